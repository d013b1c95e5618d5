#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <nppbatch/pixels.hpp>

// The parameters of the image operations, which take several kinds of view alike.
namespace nppbatch::detail {

enum class ImageOp : std::uint8_t {
  resize,
  warp_affine,
  warp_perspective,
  remap,
  convert_color,
  add,
  subtract,
  multiply,
  divide,
  normalize,
  gaussian,
  box,
  convolve,
  sobel,
  erode,
  dilate,
  match_template,
  match_peak,
};

/// What a filter is asked for, beside its views and its border.
struct FilterRequest {
  NppiSize window;  ///< Unless a sigma, taps or a mask give it.
  float sigma;
  int axis;
  std::optional<Rect> region;
  bool isolated;
  std::optional<Point> anchor;
};

/// The enumerators of a Matching, and where peaks go.
struct MatchRequest {
  int score, overlap, fit;
  std::uint64_t peaks;
};

template <class T>
constexpr void require_pixel_type() {
  static_assert(contains(types::pixels | set_of(Type::f16), type_of<T>),
                "nppbatch: an image operation takes uint8_t, uint16_t, int16_t, half or float");
}

/// An image, planes, regions or a PixelView.
struct SourcePixels : Pixels {
  template <class T>
  SourcePixels(const PixelView<T>& view) : Pixels(view.pixels()) {
    require_pixel_type<T>();
  }
  template <class T>
  SourcePixels(const View<T>& view) : SourcePixels(PixelView<T>(pixels_of(view))) {}
};

/// The same but for regions, and not const.
struct OutputPixels : SourcePixels {
  template <class T>
  OutputPixels(const PixelView<T>& view) : SourcePixels(view) {
    static_assert(!std::is_const_v<T>, "nppbatch: an output cannot be const");
  }
  template <class T>
  OutputPixels(const ImageView<T>& view) : OutputPixels(PixelView<T>(pixels_of(view))) {}
};

/// A number for each channel: an array, or three or four in braces.
struct ChannelConstants {
  ChannelConstants(float a, float b, float c) : values{a, b, c}, count(3) {}
  ChannelConstants(float a, float b, float c, float d) : values{a, b, c, d}, count(4) {}
  template <std::size_t size>
  ChannelConstants(const std::array<float, size>& array)
      : ChannelConstants(array.data(), Size<size>()) {}
  template <class T, std::size_t size, std::enable_if_t<std::is_same_v<T, float>, bool> = true>
  ChannelConstants(const T (&array)[size]) : ChannelConstants(array, Size<size>()) {}

  std::array<float, 4> values{};
  int count;

 private:
  template <std::size_t size>
  using Size = std::integral_constant<std::size_t, size>;

  template <std::size_t size>
  ChannelConstants(const float* array, Size<size> /*size*/) : count(size) {
    static_assert(size >= 1 && size <= 4, "nppbatch: an image has 1 to 4 channels");
    for (std::size_t i = 0; i < size; ++i) values[i] = array[i];
  }
};

}  // namespace nppbatch::detail
