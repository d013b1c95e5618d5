#include "tests/operations/shape_arrays.hpp"

#include <algorithm>

namespace nppbatch::test {

const char* text_of(const ShapeArrays& shapes) {
  constexpr const char* sources[] = {"",         "segments of ", "windows of ", "regions of ",
                                     "counted ", "labels of "};
  return sources[static_cast<int>(shapes.source)];
}

Real count_of(const ShapeArrays& shapes, const Memory& memory) {
  return shapes.count ? memory.read(shapes.count)[0].real() : shapes.capacity;
}

void Items::make_bad(std::size_t item) {
  if (is_bad(item)) return;
  bad_.resize(windows.size());
  bad_[item] = true;
  windows[item] = {0, 0, 0, 1};
  blame(item, 1);
}

void Items::blame(std::size_t first, Real count) {
  const auto item = static_cast<std::int64_t>(first);
  if (report.bad == 0 || item < report.first) report.first = item;
  report.bad += static_cast<std::int64_t>(count);
}

Items items_of(const ShapeArrays& shapes, const Shape& whole, const Memory& memory) {
  Items items;
  const auto add = [&](Real x, Real y, Real width, Real height) {
    Window& window = items.windows.emplace_back();
    if (std::min({x, y, width, height}) < 0 || x + width > whole.width || y + height > whole.height)
      return items.make_bad(items.windows.size() - 1);
    const auto size = [](Real value) { return static_cast<std::size_t>(value); };
    window = {size(x), size(y), size(width), size(height)};
  };
  const std::vector<Number> starts = memory.read(shapes.starts);
  const std::vector<Number> lengths = memory.read(shapes.lengths);
  const Real count = count_of(shapes, memory);
  const auto start = [&](std::size_t i) { return starts[i].real(); };
  for (std::size_t i = 0; i < shapes.capacity && i < count; ++i) {
    if (shapes.source == ShapeSource::regions) {
      add(start(4 * i), start(4 * i + 1), start(4 * i + 2), start(4 * i + 3));
    } else if (shapes.source == ShapeSource::segments) {
      add(start(i), 0, start(i + 1) - start(i), 1);
    } else {
      add(start(i), 0, shapes.lengths ? lengths[i].real() : shapes.length, 1);
    }
  }
  if (count < 0) items.blame(0, 1);
  if (count > shapes.capacity) items.blame(shapes.capacity, count - shapes.capacity);
  return items;
}

}  // namespace nppbatch::test
