#pragma once

#include <array>
#include <cstddef>

#include <nppbatch/detail/job/image_request.hpp>
#include <nppbatch/pixels.hpp>

/// \file
/// Operations on whole pixels. Each returns a job and never throws. A source is an `image`,
/// `planes`, a PixelView or, where pixels are sampled, `regions`; a source of one item serves every
/// item of `out`. Elements are uint8_t, uint16_t, int16_t, half or float, and the two sides may
/// differ: values are converted and not scaled, and an integer is rounded to the nearest and
/// saturated.
///
/// The arithmetic takes a number for each channel of `out`, in its order, and works in float. The
/// channels may be arranged differently on the two sides, and `out` may be exactly the source.

namespace nppbatch {

/// How a value is made for a place between pixels.
enum class Interpolation {
  nearest,  ///< The nearest pixel.
  linear,   ///< Bilinear, from 2 x 2 pixels.
  cubic,    ///< Catmull-Rom.
  area,     ///< The mean of what each output pixel covers. Only for `resize`.
};

/// What lies outside an image whose row is `abcd`.
enum class Border {
  constant,   ///< The fill.
  replicate,  ///< aaa|abcd|ddd
  reflect,    ///< dcb|abcd|cba
  wrap,       ///< bcd|abcd|abc
};

/// How a resize, warp or remap reads its source.
struct Sampling {
  Interpolation interpolation = Interpolation::linear;  ///< Between pixels.
  Border border = Border::constant;                     ///< Outside the source.
  std::array<float, 4> fill{};  ///< For each channel of the output, in its order.
  /// Only for `resize`: a linear or cubic filter is widened by as much as the image shrinks.
  bool antialias = false;
  /// Only for `resize`: the source keeps its aspect ratio, in the middle of the fill.
  bool letterbox = false;
};

/// Matrices that are read on the device at each launch; see `matrices`. A plain value.
class Matrices {
 public:
  /// \cond INTERNAL
  Matrices() = default;
  detail::Operand array;
  detail::Type type = detail::Type::none;
  /// \endcond

  /// Each launch also writes to `report` which matrices, or boxes, were bad.
  Matrices reporting(ShapeReport* report) const {
    Matrices changed = *this;
    changed.array.shapes.report = report;
    return changed;
  }
};

/// One matrix for each item, row by row with no gaps: 6 floats or doubles for `warp_affine`, and 9
/// for `warp_perspective`.
template <class T>
Matrices matrices(const T* data, Count count) {
  static_assert(detail::is_one_of<T, float, double>, "nppbatch: a matrix holds float or double");
  Matrices made;
  made.array = detail::ShapedViews::counted(count);
  made.array.data.address = detail::address_of(data);
  made.type = detail::type_of<T>;
  return made;
}

/// The same, from the start of a Buffer.
template <class B, detail::IfBuffer<B> = true>
Matrices matrices(B& buffer, Count count) {
  return matrices(buffer.data(), count);
}

/// What an image operation returns, for Batch::add. A plain value, as a Job is.
struct [[nodiscard]] ImageJob {
  /// \cond INTERNAL
  struct Detail {
    detail::ImageOp op;
    detail::Pixels source, out;
    Sampling sampling{};
    detail::Pixels second{};  ///< A map, taps, a mask or templates.
    Matrices matrices{};
    std::array<double, 9> numbers{};  ///< A matrix, or up to two numbers for each of 4 channels.
    int channels = 0;                 ///< That the numbers are for.
    detail::FilterRequest filter{};
    detail::MatchRequest match{};
  } detail;
  /// \endcond
};

namespace detail {
template <std::size_t rows>
ImageJob warp_job(const Pixels& source, const double (&matrix)[rows][3], const Pixels& out,
                  const Sampling& sampling) {
  ImageJob job{
      {rows == 2 ? ImageOp::warp_affine : ImageOp::warp_perspective, source, out, sampling}};
  for (std::size_t i = 0; i < 3 * rows; ++i) job.detail.numbers[i] = matrix[i / 3][i % 3];
  return job;
}

inline ImageJob channel_job(ImageOp op, const Pixels& source, const ChannelConstants& first,
                            const ChannelConstants& second, const Pixels& out) {
  ImageJob job{{op, source, out}};
  for (std::size_t i = 0; i < 4; ++i) {
    job.detail.numbers[i] = first.values[i];
    job.detail.numbers[4 + i] = second.values[i];
  }
  job.detail.channels = first.count == second.count ? first.count : 0;
  return job;
}
}  // namespace detail

/// Stretches each item to the size of `out`, with their outer edges matched. Nothing outside an
/// item is read; the border serves for the part of a region that overhangs its image.
inline ImageJob resize(const detail::SourcePixels& source, const detail::OutputPixels& out,
                       const Sampling& sampling = {}) {
  return {{detail::ImageOp::resize, source, out, sampling}};
}

/// `matrix` takes the centre of a source pixel, (x, y, 1), to its place in `out`. The first pixel's
/// centre is (0, 0), in a region too. Every pixel of `out` is written.
inline ImageJob warp_affine(const detail::SourcePixels& source, const double (&matrix)[2][3],
                            const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return detail::warp_job(source, matrix, out, sampling);
}

/// The same with a matrix for each item. One that has no inverse gives the fill, and is reported.
inline ImageJob warp_affine(const detail::SourcePixels& source, const Matrices& matrices,
                            const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return {{detail::ImageOp::warp_affine, source, out, sampling, {}, matrices}};
}

/// As `warp_affine`, but the place is divided by the product with the third row.
inline ImageJob warp_perspective(const detail::SourcePixels& source, const double (&matrix)[3][3],
                                 const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return detail::warp_job(source, matrix, out, sampling);
}

/// The same with a matrix for each item.
inline ImageJob warp_perspective(const detail::SourcePixels& source, const Matrices& matrices,
                                 const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return {{detail::ImageOp::warp_perspective, source, out, sampling, {}, matrices}};
}

/// Each pixel of `out` is the source at the place that `map` has for it. The map has the size of
/// `out` and two channels, x and y; one map may serve every item. A NaN gives the fill.
template <class T>
ImageJob remap(const detail::SourcePixels& source, const ImageView<T>& map,
               const detail::OutputPixels& out, const Sampling& sampling = {}) {
  static_assert(detail::type_of<T> == detail::Type::f32, "nppbatch: a map holds float");
  return {{detail::ImageOp::remap, source, out, sampling, detail::pixels_of(map)}};
}

/// Writes the source's pixels as `out` has them: gray (1 channel), RGB or BGR with or without an
/// alpha, interleaved or planar, NV12 or 4:2:0. Colours run from 0 to 255 in every type, and a new
/// alpha is 255. Chroma is the mean of its pixels, and is repeated for them when read.
inline ImageJob convert_color(const detail::SourcePixels& source, const detail::OutputPixels& out) {
  return {{detail::ImageOp::convert_color, source, out}};
}

/// out = source + terms.
inline ImageJob add(const detail::SourcePixels& source, const detail::ChannelConstants& terms,
                    const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::add, source, terms, terms, out);
}

/// out = source - terms.
inline ImageJob subtract(const detail::SourcePixels& source, const detail::ChannelConstants& terms,
                         const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::subtract, source, terms, terms, out);
}

/// out = source * factors.
inline ImageJob multiply(const detail::SourcePixels& source,
                         const detail::ChannelConstants& factors, const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::multiply, source, factors, factors, out);
}

/// out = source / divisors.
inline ImageJob divide(const detail::SourcePixels& source, const detail::ChannelConstants& divisors,
                       const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::divide, source, divisors, divisors, out);
}

/// out = (source - offsets) / divisors.
inline ImageJob normalize(const detail::SourcePixels& source,
                          const detail::ChannelConstants& offsets,
                          const detail::ChannelConstants& divisors,
                          const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::normalize, source, offsets, divisors, out);
}

}  // namespace nppbatch
