#pragma once

#include <cstdint>
#include <optional>

#include <nppbatch/images.hpp>

/// \file
/// Operations that make each pixel from a window of its neighbours, channel by channel. Views and
/// types are as in <nppbatch/images.hpp>, but for YCbCr. Each returns a job and never throws. `out`
/// must not overlap what is read. A window that the caller sizes may be no larger than the input,
/// and any window's sides are at most `limits::max_window_side`. Each of `regions` goes to the
/// corner of its item of `out`, and the rest of that gets the fill. So does all of it if the region
/// is bad: empty, larger than that item, or outside its image.

namespace nppbatch {

/// Where a filter's window lies, and what it finds at the edges.
struct Filtering {
  Border border = Border::replicate;  ///< What the window finds past the edge.
  PerChannel fill{};                  ///< The constant border, and bad items.
  /// The part of each input item that is filtered, which has the size of `out`. Without one, all.
  /// A view that is cut with its own `region` is a whole image, and has no neighbours.
  std::optional<Rect> region{};
  /// The border begins at the edge of that region, or of each of `regions`. Otherwise a region's
  /// real neighbours are read, and the border begins at the edge of the image.
  bool isolated = false;
  /// The entry of the window that lies on the pixel. Without one, (width / 2, height / 2).
  std::optional<Point> anchor{};
};

/// The direction of a derivative.
enum class Axis {
  x,  ///< Along a row.
  y   ///< Down a column.
};

namespace detail {
inline ImageJob filter_job(ImageOp op, const Pixels& input, NppiSize window, const Pixels& out,
                           const Filtering& filtering, const Pixels& taps = {}) {
  ImageJob job{{op, input, out, {Interpolation::nearest, filtering.border, filtering.fill}, taps}};
  job.detail.filter = {window, 0, 0, filtering.region, filtering.isolated, filtering.anchor};
  return job;
}

template <class T>
Pixels mask_of(const ImageView<T>& mask) {
  static_assert(type_of<T> == Type::u8, "nppbatch: a mask holds uint8_t");
  return pixels_of(mask);
}
}  // namespace detail

/// A Gaussian blur whose deviation is `sigma` pixels. Its window reaches 4 sigma, rounded, each
/// way.
inline ImageJob gaussian(const detail::SourcePixels& input, float sigma,
                         const detail::OutputPixels& out, const Filtering& filtering = {}) {
  ImageJob job = detail::filter_job(detail::ImageOp::gaussian, input, {}, out, filtering);
  job.detail.filter.sigma = sigma;
  return job;
}

/// The mean of the window.
inline ImageJob box(const detail::SourcePixels& input, NppiSize window,
                    const detail::OutputPixels& out, const Filtering& filtering = {}) {
  return detail::filter_job(detail::ImageOp::box, input, window, out, filtering);
}

/// out(x, y) is the sum of taps(i, j) * input(x + anchor.x - i, y + anchor.y - j). The taps are
/// read on the device: one image of them for all items, or `planes` with one for each.
template <class T>
ImageJob convolve(const detail::SourcePixels& input, const ImageView<T>& taps,
                  const detail::OutputPixels& out, const Filtering& filtering = {}) {
  static_assert(detail::type_of<T> == detail::Type::f32, "nppbatch: taps are float");
  return detail::filter_job(detail::ImageOp::convolve, input, {}, out, filtering,
                            detail::pixels_of(taps));
}

/// The 3 x 3 Sobel derivative, which is 8 where the input rises by 1 a pixel along the axis.
inline ImageJob sobel(const detail::SourcePixels& input, Axis axis, const detail::OutputPixels& out,
                      const Filtering& filtering = {}) {
  ImageJob job = detail::filter_job(detail::ImageOp::sobel, input, {3, 3}, out, filtering);
  job.detail.filter.axis = static_cast<int>(axis);
  return job;
}

/// The least value in the window. NaN is skipped, and with nothing left it is infinity, saturated.
inline ImageJob erode(const detail::SourcePixels& input, NppiSize window,
                      const detail::OutputPixels& out, const Filtering& filtering = {}) {
  return detail::filter_job(detail::ImageOp::erode, input, window, out, filtering);
}

/// The same, of the pixels where `mask` is not 0. It is read as taps are, and is not mirrored.
template <class T>
ImageJob erode(const detail::SourcePixels& input, const ImageView<T>& mask,
               const detail::OutputPixels& out, const Filtering& filtering = {}) {
  return detail::filter_job(detail::ImageOp::erode, input, {}, out, filtering,
                            detail::mask_of(mask));
}

/// As `erode`, with the greatest value.
inline ImageJob dilate(const detail::SourcePixels& input, NppiSize window,
                       const detail::OutputPixels& out, const Filtering& filtering = {}) {
  return detail::filter_job(detail::ImageOp::dilate, input, window, out, filtering);
}

/// The same, under a mask.
template <class T>
ImageJob dilate(const detail::SourcePixels& input, const ImageView<T>& mask,
                const detail::OutputPixels& out, const Filtering& filtering = {}) {
  return detail::filter_job(detail::ImageOp::dilate, input, {}, out, filtering,
                            detail::mask_of(mask));
}

}  // namespace nppbatch
