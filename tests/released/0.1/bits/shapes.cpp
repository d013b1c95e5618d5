#include "shapes.hpp"

namespace bits {

std::vector<Shape> signal_shapes(const Element& element, std::size_t split_bytes) {
  const std::size_t size = element.bytes(), split = split_bytes / size;
  std::vector<Shape> shapes;
  const auto add = [&](Layout layout, Values values, std::size_t length, std::size_t count,
                       std::size_t offset, std::size_t gap) {
    shapes.push_back({layout, values, length, 1, count, offset, gap});
  };
  add(Layout::rows, Values::ordinary, 0, 2, 0, 1);
  add(Layout::rows, Values::special, 1, 70, 0, 0);
  for (const std::size_t bytes : {48, 112, 240, 496, 1200, 2800, 5600, 11200, 22400}) {
    add(Layout::rows, Values::ordinary, bytes / size, bytes < 5000 ? 3 : 1, 0, 0);
    add(Layout::rows, Values::ordinary, bytes / size + 1, bytes < 5000 ? 3 : 1, bytes % 7, 2);
  }
  for (const Values values : {Values::wide, Values::special, Values::offset}) {
    add(Layout::rows, values, 5, 300, 1, 0);
    add(Layout::rows, values, 37, 20, 0, 3);
    add(Layout::rows, values, 1031, 2, 3, 0);
  }
  add(Layout::rows, Values::ordinary, split, 1, 0, 0);
  add(Layout::rows, Values::ordinary, split * 8 / 5 + 1, 1, 1, 0);
  add(Layout::segments, Values::ordinary, split * 9 / 8, 12, 1, 0);
  add(Layout::equal_windows, Values::ordinary, 4000, 12, 0, 0);
  add(Layout::windows, Values::special, 4000, 12, 2, 0);
  return shapes;
}

std::vector<Shape> image_shapes(const Element& element, std::size_t split_bytes, int channels,
                                bool masked) {
  const std::size_t pixel = element.bytes() * channels;
  std::vector<Shape> shapes;
  const auto add = [&](Layout layout, Values values, std::size_t width, std::size_t height,
                       std::size_t count, std::size_t offset, std::size_t gap) {
    shapes.push_back({layout, values, width, height, count, offset, gap, channels, masked});
  };
  add(Layout::planes, Values::ordinary, 1, 1, 8, 0, 0);
  add(Layout::planes, Values::ordinary, 1, 50, 2, 1, 2);
  add(Layout::planes, Values::ordinary, 16, 16, 3, 0, 0);
  add(Layout::planes, Values::ordinary, 64, 20, 2, 0, 16);
  add(Layout::planes, Values::ordinary, 67, 31, 1, 3, 13);
  for (const Values values : {Values::wide, Values::special, Values::offset}) {
    add(Layout::planes, values, 7, 5, 9, 1, 1);
  }
  const std::size_t width = 1100 / pixel;
  add(Layout::planes, Values::ordinary, width, split_bytes / 1024, 1, 0, 5);
  add(Layout::regions, Values::ordinary, 90, 60, 12, 0, 6);
  return shapes;
}

}  // namespace bits
