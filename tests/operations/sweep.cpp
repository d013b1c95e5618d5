#include "tests/operations/sweep.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include <nppbatch/error.hpp>

namespace nppbatch::test {
namespace {

constexpr std::size_t lines_per_key = 2, lines_per_test = 40;

/// Prime, so that a quick sweep does not keep meeting the same type.
constexpr std::size_t quick_step = 13;

std::uint64_t hash_of(const std::string& text) {
  std::uint64_t hash = 0;
  for (const char c : text) hash = hash * 131 + static_cast<unsigned char>(c);
  return hash;
}

std::size_t power_of_two_from(std::size_t bytes) {
  std::size_t power = 4096;
  while (power < bytes) power *= 2;
  return power;
}

}  // namespace

void Report::add(const Key& key, const std::function<std::string()>& describe) {
  const std::string name = text_of(key);
  if (++counts_[name] <= lines_per_key) lines_.push_back(name + ": " + describe());
}

void Report::fail_test_if_any() const {
  if (lines_.empty()) return;
  std::ostringstream text;
  text << counts_.size() << " keys went wrong";
  // Spread over the whole list, so that one broken operation does not hide the others.
  const std::size_t shown = std::min(lines_.size(), lines_per_test);
  for (std::size_t i = 0; i < shown; ++i) text << '\n' << lines_[i * lines_.size() / shown];
  ADD_FAILURE() << text.str();
}

Trial::Trial(Rig& rig, const Key& key) : rig_(rig), key_(key), random_(hash_of(text_of(key))) {}

Layout Trial::any_layout(Spacing spacing) {
  return {random_.one_in(3) ? 0 : random_.below(16), random_.below(20), spacing};
}

Grid Trial::array(Type type, const Positions& values) {
  const Grid grid = before_.place(type, {values.size()}, any_layout());
  rewrite(grid, values);
  return grid;
}

void Trial::rewrite(const Grid& grid, const Positions& values) {
  before_.write(grid, 0, 0, {values.begin(), values.end()});
}

ShapeArrays Trial::segments(Type type, const Positions& offsets) {
  return {ShapeSource::segments, offsets.size() - 1, 0, array(type, offsets), {}, {}, true};
}

ShapeArrays Trial::windows(Type type, const Positions& starts, std::size_t length) {
  return {ShapeSource::windows, starts.size(), length, array(type, starts), {}, {}, true};
}

ShapeArrays Trial::windows(Type type, const Positions& starts, Type length_type,
                           const Positions& lengths) {
  ShapeArrays shapes = windows(type, starts, 0);
  shapes.lengths = array(length_type, lengths);
  return shapes;
}

ShapeArrays Trial::regions(const Positions& rects) {
  return {ShapeSource::regions, rects.size() / 4, 0, array(Type::s32, rects), {}, {}, true};
}

Grid Trial::values_for_items(Type type, std::size_t items, std::size_t channels,
                             const std::function<Number()>& draw) {
  const Grid grid = before_.place(type, {channels, 1, items}, any_layout(Spacing::packed));
  for (std::size_t i = 0; i < items * channels; ++i)
    store(type, draw(), before_.at(grid.at(0, i, 0)));
  return grid;
}

Buffer<std::uint8_t>& Trial::buffer(std::size_t block) {
  return block == 0 ? rig_.shared_blocks[before_.blocks()[0].size()] : own_blocks_[block - 1];
}

void Trial::upload() {
  std::vector<Memory::Block>& blocks = before_.blocks();
  blocks[0].resize(power_of_two_from(blocks[0].size()));
  own_blocks_.resize(blocks.size() - 1);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (buffer(i).empty()) buffer(i) = rig_.runtime.allocate<std::uint8_t>(blocks[i].size());
    buffer(i).upload(blocks[i]);
  }
}

void Trial::download() {
  after_.blocks().resize(before_.blocks().size());
  for (std::size_t i = 0; i < after_.blocks().size(); ++i)
    after_.blocks()[i] = buffer(i).download();
}

std::uint8_t* Trial::pointer(Address address) {
  return buffer(address.block).data() + address.offset;
}

detail::Operand Trial::operand(const Grid& grid) {
  detail::Operand operand;
  operand.data = {detail::address_of(pointer(grid.address)), grid.pitch, grid.stride};
  operand.width = grid.shape.width;
  operand.height = grid.shape.height;
  operand.count = grid.shape.count;
  operand.channels = static_cast<std::uint8_t>(grid.channels);
  operand.image = grid.shape.image;
  if (grid.gap != 0 && grid.shape.width > 1) {
    operand.data.pitch = grid.step();
    std::swap(operand.width, operand.height);
  }
  return operand;
}

detail::Operand Trial::operand(const Grid& whole, const ShapeArrays& shapes, Address report) {
  detail::Operand view = operand(whole);
  if (!shapes.on_device()) return view;
  const auto first = [&](const Grid& grid) { return grid ? pointer(grid.address) : nullptr; };
  view.count = shapes.capacity;
  view.data.stride = 0;
  view.shapes = {first(shapes.starts),
                 first(shapes.lengths),
                 first(shapes.count),
                 shapes.reporting ? pointer(report) : nullptr,
                 shapes.length,
                 shapes.source,
                 shapes.source == ShapeSource::regions ? Type::none : shapes.starts.type,
                 shapes.lengths.type,
                 shapes.count.type,
                 0};
  return view;
}

detail::jobs::Argument Trial::scalar(Type type, Number value, const Grid& own,
                                     std::size_t first_item) {
  if (own) return detail::jobs::Argument::array(type, pointer(own.at(first_item, 0, 0)));
  std::uint8_t bytes[sizeof(Number)];
  store(type, value, bytes);
  return detail::jobs::Argument::scalar(type, bytes);
}

Number Trial::take(Type type, Address address) {
  const Number value = load(type, after_.at(address));
  std::memcpy(after_.at(address), before_.at(address), bytes_of(type));
  return value;
}

void Trial::expect_report(Address address, const ShapeReport& wanted, const std::string& view) {
  const Number pair(wanted.bad, wanted.first), got = take(Type::cs64, address);
  if (got == pair) return;
  rig_.report.add(key_, [&] {
    return view + ": expected the report (bad, first) " + text_of(pair, Type::cs64) + ", got " +
           text_of(got, Type::cs64);
  });
}

void Trial::expect_rest_untouched() {
  for (std::size_t i = 0; i < before_.blocks().size(); ++i) {
    const Memory::Block &before = before_.blocks()[i], &after = after_.blocks()[i];
    if (before == after) continue;
    const auto stray = std::mismatch(before.begin(), before.end(), after.begin());
    rig_.report.add(key_, [&] {
      return "stray write of " + std::to_string(*stray.second) + " at byte " +
             std::to_string(stray.first - before.begin()) + " of block " + std::to_string(i);
    });
  }
}

std::vector<std::size_t> short_lengths(std::size_t size) {
  std::vector<std::size_t> lengths{0, 1, 2, 3, 5, 6};
  for (std::size_t edge = 16; edge <= 8192; edge *= 2) {
    const std::size_t length = edge / size;
    if (length > 2) lengths.insert(lengths.end(), {length - 1, length, length + 1});
  }
  // Where an item's lanes double, from 8 to 256.
  for (std::size_t edge = 1536; edge <= 24576; edge *= 2)
    lengths.insert(lengths.end(), {edge / size, edge / size + 1});
  return lengths;
}

std::vector<std::size_t> long_lengths(std::size_t size) {
  const std::size_t whole = detail::tuning::whole_bytes / size;
  return {whole / 4 + 1, whole - 1, whole, whole + 1, 2 * detail::tuning::tile_bytes / size + 17};
}

void SweepTest::sweep(const std::vector<Key>& keys,
                      const std::function<void(Rig&, const Key&)>& body) {
  ASSERT_FALSE(keys.empty());
  Rig rig{runtime(), GetParam(), {}, {}};
  // Each test takes another sample, so that together they still meet most kernels.
  const std::size_t step = quick() ? std::min(quick_step, keys.size()) : 1;
  const std::size_t first = hash_of(testing::UnitTest::GetInstance()->current_test_info()->name());
  for (std::size_t i = first % step; i < keys.size(); i += step) {
    try {
      body(rig, keys[i]);
    } catch (const CudaError& error) {
      rig.report.add(keys[i], [&] { return std::string("ended the sweep: ") + error.what(); });
      break;
    } catch (const Error& error) {
      rig.report.add(keys[i], [&] { return std::string("threw: ") + error.what(); });
    }
  }
  rig.report.fail_test_if_any();
}

}  // namespace nppbatch::test
