#pragma once

#include <cstddef>
#include <vector>

#include "elements.hpp"

namespace bits {

enum class Layout { rows, planes, segments, equal_windows, windows, regions };

/// The items of one job. Where shapes are on the device, they are cut from one item of this size.
struct Shape {
  Layout layout;
  Values values;
  std::size_t width, height, count;
  std::size_t offset;  ///< Elements from an aligned address to the first.
  std::size_t gap;     ///< Elements from the end of a row to the start of the next.
  int channels = 1;
  bool masked = false;

  bool is_image() const { return layout == Layout::planes || layout == Layout::regions; }
  bool on_device() const { return layout != Layout::rows && layout != Layout::planes; }
  std::size_t pitch() const { return width * channels + gap; }
  std::size_t elements() const { return offset + pitch() * height * (on_device() ? 1 : count); }
};

/// Shapes that meet each size class and each kernel, on both sides of `split_bytes`, past which an
/// item is cut into tiles.
std::vector<Shape> signal_shapes(const Element& element, std::size_t split_bytes);
std::vector<Shape> image_shapes(const Element& element, std::size_t split_bytes, int channels = 1,
                                bool masked = false);

inline constexpr std::size_t reduction_split = 256 << 10, elementwise_split = 64 << 10;

}  // namespace bits
