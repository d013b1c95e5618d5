#pragma once

#include <cstdint>

namespace nppbatch::detail::npp {

/// How the image kernels compute a function. Each group has a file in runtime/npp/image/.
enum class Recipe : std::uint8_t {
  none,
  // arithmetic.cpp. With no second image, the operand is a constant.
  add,
  subtract,
  subtract_from,
  multiply,
  divide,
  divide_into,
  distance,
  square,
  square_root,
  add_square,
  add_weighted,
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  compare,
  threshold_below,  ///< Or above, if it takes a comparison that says so.
  threshold_above,
  threshold_outside,
  convert,
  scale,
  // channels.cpp
  copy,
  set,
  duplicate,
  swap_channels,
  gray,
  twist,
  // color.cpp, between RGB and each of NPP's meanings of YCbCr.
  from_yuv,
  from_ycbcr,
  from_709_yuv,
  from_709_video,
  from_709_full,
  from_jpeg,
  from_nv21,
  to_yuv,
  to_ycbcr,
  to_709_video,
  to_709_full,
  to_jpeg,
  // geometry.cpp
  constant_border,
  replicated_border,
  wrapped_border,
  mirror,
  transpose,
  resize,
  resize_square_pixel,
  warp,
  warp_back,
  rotate,
  remap,
  // filters.cpp
  gauss,
  box,
  convolve,
  convolve_row,
  convolve_column,
  erode,  ///< With no mask, of the whole window.
  dilate,
  sobel_horizontal,
  sobel_vertical,
  sobel_horizontal_second,
  sobel_vertical_second,
  sobel_cross,
  prewitt_horizontal,
  prewitt_vertical,
  scharr_horizontal,
  scharr_vertical,
  roberts_down,
  roberts_up,
  low_pass,
  high_pass,
  laplace,
  sharpen,
  // matching.cpp
  correlation,
  normalized_correlation,
  level_correlation,
  normalized_distance,
};

/// Whether an output pixel may come from other places of the source than its own.
constexpr bool has_geometry(Recipe recipe) { return recipe >= Recipe::constant_border; }

/// Whether it filters or matches, so that any second input is taps, a mask or a template.
constexpr bool has_window(Recipe recipe) { return recipe >= Recipe::gauss; }

}  // namespace nppbatch::detail::npp
