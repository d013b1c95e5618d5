#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include <nppbatch/detail/job/image_request.hpp>
#include <nppbatch/pixels.hpp>

/// \file
/// Operations on whole pixels. Each returns a job and never throws. An input is an `image`,
/// `planes`, a PixelView or, where pixels are sampled, `regions`; an input of one item serves every
/// item of `out`. Elements are uint8_t, uint16_t, int16_t, half or float, and the two sides may
/// differ: values are converted and not scaled, and an integer is rounded to the nearest and
/// saturated.
///
/// The arithmetic takes a PerChannel, and works in float. The channels may be arranged differently
/// on the two sides, and `out` may be exactly the input. Between two `image` or `planes` views of
/// float, plain numbers choose the element-wise operation of the same name.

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

/// One number for all the channels of `out`, or one for each, in its order: `114`, `{1, 2, 3}` or
/// an array of float. A job with any other count is refused. A plain value.
class PerChannel {
 public:
  /// The same number for every channel.
  PerChannel(float all = 0) : values_{all}, size_(1) {}
  /// For two channels.
  PerChannel(float a, float b) : values_{a, b}, size_(2) {}
  /// For three channels.
  PerChannel(float a, float b, float c) : values_{a, b, c}, size_(3) {}
  /// For four channels.
  PerChannel(float a, float b, float c, float d) : values_{a, b, c, d}, size_(4) {}
  /// From 1 to 4 numbers.
  template <std::size_t count>
  PerChannel(const std::array<float, count>& numbers) {
    take<count>(numbers.data());
  }
  /// The same, from a built-in array.
  template <class T, std::size_t count, std::enable_if_t<std::is_same_v<T, float>, bool> = true>
  PerChannel(const T (&numbers)[count]) {
    take<count>(numbers);
  }

  /// \cond INTERNAL
  PerChannel(const std::array<float, 4>& numbers, int count) : values_(numbers), size_(count) {}
  int size() const { return size_; }
  /// \endcond

  /// The number for a channel from 0 to 3. It is 0 past the last of several.
  float operator[](int channel) const { return values_[size_ == 1 ? 0 : channel]; }

 private:
  template <std::size_t count>
  void take(const float* numbers) {
    static_assert(count >= 1 && count <= 4, "nppbatch: an image has 1 to 4 channels");
    for (std::size_t i = 0; i < count; ++i) values_[i] = numbers[i];
    size_ = count;
  }

  std::array<float, 4> values_{};
  int size_ = 1;
};

/// How a resize, warp or remap reads its input.
struct Sampling {
  Interpolation interpolation = Interpolation::linear;  ///< Between pixels.
  Border border = Border::constant;                     ///< Outside the input.
  PerChannel fill{};  ///< The constant border, a letterbox's bars, and bad items.
  /// Only for `resize`: a linear or cubic filter is widened by as much as the image shrinks.
  bool antialias = false;
  /// Only for `resize`: the input keeps its aspect ratio, in the middle of the fill.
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
    std::array<double, 9> numbers{};        ///< A matrix.
    std::array<PerChannel, 2> constants{};  ///< Only `normalize` has a second.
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

inline ImageJob channel_job(ImageOp op, const Pixels& source, const PerChannel& first,
                            const PerChannel& second, const Pixels& out) {
  ImageJob job{{op, source, out}};
  job.detail.constants[0] = first;
  job.detail.constants[1] = second;
  return job;
}
}  // namespace detail

/// Stretches each item to the size of `out`, with their outer edges matched. Nothing outside an
/// item is read; the border serves for the part of a region that overhangs its image. With
/// `area` or `antialias`, no side may pass `limits::max_averaged_side`.
inline ImageJob resize(const detail::SourcePixels& input, const detail::OutputPixels& out,
                       const Sampling& sampling = {}) {
  return {{detail::ImageOp::resize, input, out, sampling}};
}

/// `matrix` takes the centre of an input pixel, (x, y, 1), to its place in `out`. The first pixel's
/// centre is (0, 0), in a region too. Every pixel of `out` is written.
inline ImageJob warp_affine(const detail::SourcePixels& input, const double (&matrix)[2][3],
                            const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return detail::warp_job(input, matrix, out, sampling);
}

/// The same with a matrix for each item. One that has no inverse gives the fill, and is reported.
inline ImageJob warp_affine(const detail::SourcePixels& input, const Matrices& matrices,
                            const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return {{detail::ImageOp::warp_affine, input, out, sampling, {}, matrices}};
}

/// As `warp_affine`, but the place is divided by the product with the third row.
inline ImageJob warp_perspective(const detail::SourcePixels& input, const double (&matrix)[3][3],
                                 const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return detail::warp_job(input, matrix, out, sampling);
}

/// The same with a matrix for each item.
inline ImageJob warp_perspective(const detail::SourcePixels& input, const Matrices& matrices,
                                 const detail::OutputPixels& out, const Sampling& sampling = {}) {
  return {{detail::ImageOp::warp_perspective, input, out, sampling, {}, matrices}};
}

/// Each pixel of `out` is the input at the place that `map` has for it. The map has the size of
/// `out` and two channels, x and y; one map may serve every item. A NaN gives the fill.
template <class T>
ImageJob remap(const detail::SourcePixels& input, const ImageView<T>& map,
               const detail::OutputPixels& out, const Sampling& sampling = {}) {
  static_assert(detail::type_of<T> == detail::Type::f32, "nppbatch: a map holds float");
  return {{detail::ImageOp::remap, input, out, sampling, detail::pixels_of(map)}};
}

/// Writes the input's pixels as `out` has them: gray (1 channel), RGB or BGR with or without an
/// alpha, interleaved or planar, NV12 or 4:2:0. Colours run from 0 to 255 in every type, and a new
/// alpha is 255. Chroma is the mean of its pixels, and is repeated for them when read.
inline ImageJob convert_color(const detail::SourcePixels& input, const detail::OutputPixels& out) {
  return {{detail::ImageOp::convert_color, input, out}};
}

/// out = a + b.
inline ImageJob add(const detail::SourcePixels& a, const PerChannel& b,
                    const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::add, a, b, {}, out);
}

/// out = a - b.
inline ImageJob subtract(const detail::SourcePixels& a, const PerChannel& b,
                         const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::subtract, a, b, {}, out);
}

/// out = a * b.
inline ImageJob multiply(const detail::SourcePixels& a, const PerChannel& b,
                         const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::multiply, a, b, {}, out);
}

/// out = a / b.
inline ImageJob divide(const detail::SourcePixels& a, const PerChannel& b,
                       const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::divide, a, b, {}, out);
}

/// out = (input - offset) / divisor.
inline ImageJob normalize(const detail::SourcePixels& input, const PerChannel& offset,
                          const PerChannel& divisor, const detail::OutputPixels& out) {
  return detail::channel_job(detail::ImageOp::normalize, input, offset, divisor, out);
}

/// \cond INTERNAL
// Without these, a plain number would choose an element-wise operation that refuses the types.
#define NPPBATCH_OF_IMAGE_AND_NUMBER(name)                                                        \
  template <detail::Deduced..., class T, class Out, detail::IfOnlyPixelArithmetic<T, Out> = true> \
  ImageJob name(const ImageView<T>& a, float b, const ImageView<Out>& out) {                      \
    return name(detail::SourcePixels(a), PerChannel(b), out);                                     \
  }
NPPBATCH_OF_IMAGE_AND_NUMBER(add)
NPPBATCH_OF_IMAGE_AND_NUMBER(subtract)
NPPBATCH_OF_IMAGE_AND_NUMBER(multiply)
NPPBATCH_OF_IMAGE_AND_NUMBER(divide)
#undef NPPBATCH_OF_IMAGE_AND_NUMBER

template <detail::Deduced..., class T, class Out, detail::IfOnlyPixelArithmetic<T, Out> = true>
ImageJob normalize(const ImageView<T>& input, float offset, float divisor,
                   const ImageView<Out>& out) {
  return normalize(detail::SourcePixels(input), PerChannel(offset), PerChannel(divisor), out);
}
/// \endcond

}  // namespace nppbatch
