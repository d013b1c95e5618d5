#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/buffer.hpp>
#include <nppbatch/detail/job/pixel_refusals.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>
#include <nppbatch/views.hpp>

/// \file
/// Views for the image operations, of pixels that are not simply interleaved RGB. Like all views
/// they are plain values, and making one never throws.

namespace nppbatch {

/// What YCbCr means. Video range has Y from 16 to 235, and chroma from 16 to 240. Full range has
/// both from 0 to 255.
enum class ColorSpace {
  bt601,       ///< ITU-R BT.601, with video range.
  bt709,       ///< ITU-R BT.709, with video range.
  bt601_full,  ///< BT.601 with full range, as in JPEG.
  bt709_full   ///< BT.709 with full range.
};

namespace detail {

enum class Arrangement : std::uint8_t { interleaved, planar, nv12, yuv420 };

/// Any view that an image operation takes.
struct Pixels {
  Operand image;  ///< Of several planes, the first.
  Type type = Type::none;
  Arrangement arrangement = Arrangement::interleaved;
  int channels = 1;
  bool bgr = false;
  ColorSpace space = ColorSpace::bt601;
  std::uint64_t chroma[2]{}, chroma_pitch = 0;
};

template <class T>
Pixels pixels_of(const View<T>& view) {
  Pixels pixels;
  pixels.image = view.operand();
  pixels.type = type_of<T>;
  pixels.channels = pixels.image.channels;
  return pixels;
}

template <class T>
Pixels with_chroma(const ImageView<T>& luma, Arrangement arrangement, const void* first,
                   const void* second, std::size_t pitch, ColorSpace space) {
  static_assert(type_of<T> == Type::u8, "nppbatch: NV12 and 4:2:0 images hold uint8_t");
  return {luma.operand(),
          Type::u8,
          arrangement,
          3,
          false,
          space,
          {address_of(first), address_of(second)},
          pitch};
}

}  // namespace detail

/// One image or several; see `planar`, `nv12`, `yuv420` and `bgr`. Only image operations take it.
template <class T>
class PixelView {
 public:
  /// \cond INTERNAL
  explicit PixelView(const detail::Pixels& pixels) : pixels_(pixels) {}
  const detail::Pixels& pixels() const { return pixels_; }
  /// \endcond

  /// As DeviceShapedView::reporting, for `regions`.
  PixelView reporting(ShapeReport* report) const { return with(shaped().reporting(report)); }
  /// As DeviceShapedView::clipped.
  PixelView clipped() const { return with(shaped().clipped()); }

 private:
  DeviceShapedView<T> shaped() const { return DeviceShapedView<T>(pixels_.image); }
  PixelView with(const View<T>& image) const {
    PixelView changed = *this;
    changed.pixels_.image = image.operand();
    return changed;
  }

  template <detail::Deduced..., class U>
  friend PixelView<U> regions(const PixelView<U>& whole, const Rect* boxes, Count count);

  detail::Pixels pixels_;
};

/// Images of 1 to 4 `channels`, each a plane of its own. `first` is the first plane of each image,
/// and has one channel; the next plane begins in the row below its last. So `first` has all of a
/// plane's rows: to sample a part of the image, take its `regions`.
template <class T>
PixelView<T> planar(const ImageView<T>& first, int channels) {
  detail::Pixels pixels = detail::pixels_of(first);
  pixels.arrangement = detail::Arrangement::planar;
  pixels.channels = channels;
  return PixelView<T>(pixels);
}

/// `count` such images with no gaps: a tensor in NCHW order. An operation leaves out the items past
/// a `device_count`.
template <class T>
PixelView<T> planar(T* data, NppiSize size, int channels, Count count = 1) {
  const std::size_t pitch = static_cast<std::size_t>(size.width) * sizeof(T);
  const std::size_t plane =
      detail::saturating_product(pitch, static_cast<std::size_t>(size.height));
  const std::size_t stride = detail::saturating_product(plane, static_cast<std::size_t>(channels));
  const detail::Operand counted = detail::ShapedViews::counted(count);
  detail::Operand first = planes(image(data, pitch, size), counted.count, stride).operand();
  first.shapes = counted.shapes;
  return planar(ImageView<T>(first), channels);
}

/// The same, from the start of a Buffer.
template <class B, detail::IfBuffer<B> = true>
auto planar(B& buffer, NppiSize size, int channels, Count count = 1) {
  return planar(buffer.data(), size, channels, count);
}

/// A plane of Y, and one of Cb and Cr in pairs, with a pair for each 2 x 2 pixels. An odd size has
/// chroma for its last row and column too. Several images have the stride of `luma` in both planes.
template <class T>
PixelView<T> nv12(const ImageView<T>& luma, typename detail::Identity<T>::type* chroma,
                  std::size_t chroma_pitch, ColorSpace space = ColorSpace::bt601) {
  return PixelView<T>(
      detail::with_chroma(luma, detail::Arrangement::nv12, chroma, nullptr, chroma_pitch, space));
}

/// As `nv12`, but with a plane each for Cb and Cr.
template <class T>
PixelView<T> yuv420(const ImageView<T>& luma, typename detail::Identity<T>::type* cb,
                    typename detail::Identity<T>::type* cr, std::size_t chroma_pitch,
                    ColorSpace space = ColorSpace::bt601) {
  return PixelView<T>(
      detail::with_chroma(luma, detail::Arrangement::yuv420, cb, cr, chroma_pitch, space));
}

/// `nv12` with chroma from the start of a Buffer.
template <class T, class B, detail::IfBuffer<B> = true>
PixelView<T> nv12(const ImageView<T>& luma, B& chroma, std::size_t chroma_pitch,
                  ColorSpace space = ColorSpace::bt601) {
  return nv12(luma, chroma.data(), chroma_pitch, space);
}

/// `yuv420` with Cb and Cr from the starts of Buffers.
template <class T, class B, detail::IfBuffer<B> = true>
PixelView<T> yuv420(const ImageView<T>& luma, B& cb, B& cr, std::size_t chroma_pitch,
                    ColorSpace space = ColorSpace::bt601) {
  return yuv420(luma, cb.data(), cr.data(), chroma_pitch, space);
}

/// Says that blue comes first in these pixels, of 3 or 4 channels. Otherwise red does.
template <class T>
PixelView<T> bgr(const PixelView<T>& view) {
  detail::Pixels pixels = view.pixels();
  pixels.bgr = true;
  return PixelView<T>(pixels);
}

/// The same of interleaved pixels.
template <class T>
PixelView<T> bgr(const View<T>& view) {
  return bgr(PixelView<T>(detail::pixels_of(view)));
}

/// Rectangles of one image: item i is `boxes[i]`, which is read on the device.
template <detail::Deduced..., class T>
PixelView<T> regions(const PixelView<T>& whole, const Rect* boxes, Count count) {
  return whole.with(regions(ImageView<T>(whole.pixels().image), boxes, count));
}

}  // namespace nppbatch
