#pragma once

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

inline constexpr TypeSet pixel_types = types::pixels | set_of(Type::f16);

template <class T>
constexpr void require_pixel_type() {
  static_assert(contains(pixel_types, type_of<T>),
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

/// Whether arithmetic between images of these types is an image operation even with plain numbers,
/// since no element-wise operation takes them.
template <class T, class Out>
using IfOnlyPixelArithmetic =
    std::enable_if_t<contains(pixel_types, type_of<T>) && contains(pixel_types, type_of<Out>) &&
                         !supported({Op::add_scalar, type_of<T>, type_of<T>, type_of<Out>,
                                     Variant::plain}),
                     bool>;

}  // namespace nppbatch::detail
