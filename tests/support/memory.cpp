#include "tests/support/memory.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

namespace nppbatch::test {
namespace {

constexpr std::size_t pack_bytes = 16, guard_bytes = 32;
constexpr std::uint8_t poison_byte = 0xa5;

std::size_t stride_of(Spacing spacing, std::size_t elements) {
  if (spacing == Spacing::packed) return elements;
  if (spacing == Spacing::columns) return 1;
  if (spacing == Spacing::padded) return elements + 3;
  return spacing == Spacing::overlapped ? elements / 3 + 1 : 0;
}

void poison(const Grid& grid, std::uint8_t* first, std::size_t bytes) {
  const std::size_t size = bytes_of(grid.type), period = std::min(2 * grid.pixel_bytes(), bytes);
  for (std::size_t i = 0; i < period / size; ++i) {
    const bool low = (i / grid.channels + grid.shape.width / 2) % 2 == 0;
    const Real end = low ? bottom(grid.type) : top(grid.type);
    store(grid.type, {end, end}, first + i * size);
  }
  for (std::size_t done = period; done < bytes; done *= 2) {
    std::memcpy(first + done, first, std::min(done, bytes - done));
  }
}

}  // namespace

Grid Grid::part(std::size_t item, const Window& window) const {
  const Shape one{window.width, window.height, 1, shape.image};
  return {type, at(shape.count == 1 ? 0 : item, window.x, window.y), one, channels, pitch, 0, gap};
}

std::string text_of(const Grid& grid) {
  std::ostringstream text;
  if (grid.shape.count != 1) text << grid.shape.count << " (stride " << grid.stride << " B) of ";
  if (grid.shape.image) {
    text << "image " << grid.shape.width << "x" << grid.shape.height << " pitch " << grid.pitch;
  } else {
    text << (grid.gap == 0 ? "signal " : "column ") << grid.shape.width;
  }
  text << " at 16n+" << grid.address.offset % pack_bytes;
  return text.str();
}

Address Memory::allocate(std::size_t bytes, std::size_t shift) {
  Block& shared = blocks_.front();
  const std::size_t edge = (shared.size() + pack_bytes - 1) / pack_bytes * pack_bytes;
  const std::size_t offset = edge + guard_bytes + shift % pack_bytes;
  shared.resize(offset + bytes + guard_bytes, poison_byte);
  return {0, offset};
}

Grid Memory::place(Type type, const Shape& shape, const Layout& layout, std::size_t channels) {
  Grid grid{type, {}, shape, channels};
  if (layout.spacing == Spacing::single) grid.shape.count = 1;
  const std::size_t size = bytes_of(type), row = shape.width * channels;
  const std::size_t pitch = row + (shape.image ? layout.padding : 0);
  const std::size_t stride = stride_of(layout.spacing, pitch * shape.height);
  grid.pitch = shape.image ? pitch * size : 0;
  grid.stride = stride * size;
  if (layout.spacing == Spacing::columns && shape.count != 0)
    grid.gap = (shape.count - 1 + layout.padding) * size;

  const bool empty = row == 0 || shape.height == 0 || grid.shape.count == 0;
  const std::size_t bytes =
      empty ? 0 : grid.at(grid.shape.count - 1, shape.width - 1, shape.height - 1, channels).offset;
  const std::size_t shift = layout.shift * alignment_of(type) % pack_bytes;
  if (layout.own_allocation) {
    grid.address = {blocks_.size(), shift};
    blocks_.emplace_back(shift + bytes, poison_byte);
    poison(grid, at(grid.address), bytes);
  } else {
    grid.address = allocate(bytes, shift);
    poison(grid, at(grid.address) - guard_bytes, bytes + 2 * guard_bytes);
  }
  return grid;
}

void Memory::write(const Grid& grid, Values values, Random& random) {
  const std::size_t pixels = grid.shape.width * grid.shape.height;
  for (std::size_t item = 0; item < grid.shape.count; ++item) {
    for (std::size_t channel = 0; channel < grid.channels; ++channel) {
      write(grid, item, channel, make_values(values, grid.type, pixels, random));
    }
  }
}

void Memory::write(const Grid& grid, std::size_t item, std::size_t channel,
                   const std::vector<Number>& values) {
  const std::size_t step = grid.step();
  auto value = values.begin();
  for (std::size_t y = 0; y < grid.shape.height && value != values.end(); ++y) {
    std::uint8_t* row = at(grid.at(item, 0, y)) + channel * bytes_of(grid.type);
    for (std::size_t x = 0; x < grid.shape.width; ++x) store(grid.type, *value++, row + x * step);
  }
}

std::vector<Number> Memory::read(const Grid& grid, std::size_t channel) const {
  std::vector<Number> values;
  if (!grid || grid.shape.width == 0) return values;
  values.reserve(grid.shape.width * grid.shape.height);
  const std::size_t step = grid.step();
  for (std::size_t y = 0; y < grid.shape.height; ++y) {
    const std::uint8_t* row = at(grid.at(0, 0, y)) + channel * bytes_of(grid.type);
    for (std::size_t x = 0; x < grid.shape.width; ++x) {
      values.push_back(load(grid.type, row + x * step));
    }
  }
  return values;
}

}  // namespace nppbatch::test
