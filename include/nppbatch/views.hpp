#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/detail/job/type_of.hpp>
#include <nppbatch/shapes.hpp>

/// \file
/// Views are plain values that name memory and own none. Making one never throws and touches no
/// memory; a bad view is refused when a batch that uses it is checked.

namespace nppbatch {

using Rect = NppiRect;    ///< `{x, y, width, height}`, in pixels.
using Point = NppiPoint;  ///< `{x, y}`, from the corner of the item it was found in.

/// Any view of items whose elements are `T`. Reductions and element-wise operations take these.
template <class T>
class View {
 public:
  /// \cond INTERNAL
  explicit View(const detail::Operand& operand) : operand_(operand) {}
  const detail::Operand& operand() const { return operand_; }
  /// \endcond

  /// For a reduction: only the elements that are neither NaN nor infinite, in each channel apart.
  /// With two inputs, only the places where both are. Indices still count every element.
  View finite() const {
    detail::Operand operand = operand_;
    operand.finite = true;
    return View(operand);
  }

 private:
  detail::Operand operand_;
};

/// A view whose shape is known on the host. Footprints take these.
template <class T>
class HostShapedView : public View<T> {
 public:
  using View<T>::View;

  /// As View::finite.
  HostShapedView finite() const { return HostShapedView(View<T>::finite().operand()); }
};

/// One signal; see `signal`.
template <class T>
class SignalView : public HostShapedView<T> {
 public:
  using HostShapedView<T>::HostShapedView;

  /// As View::finite.
  SignalView finite() const { return SignalView(View<T>::finite().operand()); }
};

/// One image or several of one shape; see `image` and `planes`.
template <class T>
class ImageView : public HostShapedView<T> {
 public:
  using HostShapedView<T>::HostShapedView;

  /// As View::finite.
  ImageView finite() const { return ImageView(View<T>::finite().operand()); }

  /// That rectangle of each image, and of its mask. It must lie inside.
  ImageView region(const Rect& rect) const {
    detail::Operand part = this->operand();
    const auto x = static_cast<std::uint64_t>(rect.x), y = static_cast<std::uint64_t>(rect.y);
    const auto width = static_cast<std::uint64_t>(rect.width);
    const auto height = static_cast<std::uint64_t>(rect.height);
    if ((rect.x | rect.y | rect.width | rect.height) < 0 || x + width > part.width ||
        y + height > part.height) {
      part.fault = detail::Fault::region_outside;
      return ImageView(part);
    }
    if (part.data.address != 0) {
      part.data.address += y * part.data.pitch + x * part.channels * sizeof(T);
    }
    if (part.mask.address != 0) part.mask.address += y * part.mask.pitch + x;
    part.width = width;
    part.height = height;
    return ImageView(part);
  }

  /// Only the pixels whose byte in `mask` is not zero. The mask has this width and height, and is
  /// either one image for all items or one for each. A view has one mask at the most.
  template <class Byte>
  ImageView masked(const ImageView<Byte>& mask) const {
    static_assert(detail::type_of<Byte> == detail::Type::u8, "nppbatch: a mask holds uint8_t");
    detail::Operand both = this->operand();
    const detail::Operand& bytes = mask.operand();
    if (both.masked || bytes.fault != detail::Fault::none || bytes.width != both.width ||
        bytes.height != both.height || bytes.channels != 1 || bytes.masked ||
        (bytes.count != 1 && bytes.count != both.count)) {
      both.fault = detail::Fault::unequal_masks;
    }
    both.masked = true;
    both.mask = bytes.data;
    if (bytes.count == 1) both.mask.stride = 0;
    return ImageView(both);
  }
};

/// Items whose shapes are read on the device at each launch; see `segments`, `windows`,
/// `regions` and `labels`. A bad shape is never read through: its item gives the empty result.
template <class T>
class DeviceShapedView : public View<T> {
 public:
  using View<T>::View;

  /// As View::finite.
  DeviceShapedView finite() const { return DeviceShapedView(View<T>::finite().operand()); }

  /// Each launch also writes what it met to `report`, which lies where the outputs do.
  DeviceShapedView reporting(ShapeReport* report) const {
    detail::Operand operand = this->operand();
    operand.shapes.report = report;
    return DeviceShapedView(operand);
  }

  /// Of `regions`: each rectangle is cut to its image, and so may overhang. One that lies wholly
  /// outside is empty, and an index counts from the corner of what is left.
  DeviceShapedView clipped() const {
    detail::Operand operand = this->operand();
    operand.shapes.clipped = 1;
    if (operand.shapes.source != detail::ShapeSource::regions)
      operand.fault = detail::Fault::not_regions;
    return DeviceShapedView(operand);
  }
};

namespace detail {
struct ShapedViews;
}

/// The number of items in a device-shaped view: a plain number, or a `device_count`.
class Count {
 public:
  /// That many at every launch.
  Count(std::size_t count) : capacity_(count) {}

 private:
  template <class Integer>
  friend Count device_count(const Integer* count, std::size_t capacity);
  friend detail::ShapedViews;

  const void* count_ = nullptr;
  detail::Type type_ = detail::Type::none;
  std::size_t capacity_;
};

namespace detail {
template <class Integer>
constexpr Type position_type() {
  static_assert(std::is_integral_v<Integer> && (sizeof(Integer) == 4 || sizeof(Integer) == 8),
                "nppbatch: offsets, starts, lengths and counts are integers of 32 or 64 bits");
  // What is too large for int64_t reads as negative, and is as bad a shape either way.
  return sizeof(Integer) == 8 ? Type::s64 : type_of<Integer>;
}

struct ShapedViews {
  /// An operand with nothing but this count.
  static Operand counted(const Count& count) {
    Operand operand;
    operand.count = count.capacity_;
    operand.shapes.count = count.count_;
    operand.shapes.count_type = count.type_;
    return operand;
  }

  template <class T>
  static DeviceShapedView<T> make(const View<T>& whole, const DeviceShapes& shapes,
                                  const void* starts, const Count& count) {
    Operand operand = whole.operand();
    if (operand.count != 1) operand.fault = Fault::unequal_counts;
    operand.count = count.capacity_;
    operand.data.stride = operand.mask.stride = 0;
    operand.shapes = shapes;
    operand.shapes.starts = starts;
    operand.shapes.count = count.count_;
    operand.shapes.count_type = count.type_;
    return DeviceShapedView<T>(operand);
  }
};

/// A `labels` view, whose label image has that type.
inline Operand with_labels(Operand whole, const Operand& labels, Type type, const Count& count) {
  if (whole.count != 1) whole.fault = Fault::unequal_counts;
  if (whole.masked || labels.masked || labels.fault != Fault::none || labels.count != 1 ||
      labels.channels != 1 || labels.width != whole.width || labels.height != whole.height) {
    if (whole.fault == Fault::none) whole.fault = Fault::bad_labels;
  }
  const Operand counted = ShapedViews::counted(count);
  whole.count = counted.count;
  whole.shapes = counted.shapes;
  whole.shapes.source = ShapeSource::labels;
  whole.masked = true;
  whole.mask = labels.data;
  whole.mask_type = type;
  whole.data.stride = whole.mask.stride = 0;
  return whole;
}
}  // namespace detail

/// A number of items that is read from `count` at each launch. Shapes and outputs have room for
/// `capacity` items; outputs past the count are left as they are.
template <class Integer>
Count device_count(const Integer* count, std::size_t capacity) {
  Count made(capacity);
  made.count_ = count;
  made.type_ = detail::position_type<Integer>();
  return made;
}

/// `count` signals of `length` elements, each `stride` elements after the last. An input's rows
/// may overlap, or be one row (`stride` 0).
template <class T>
HostShapedView<T> rows(T* data, std::size_t count, std::size_t length, std::size_t stride) {
  detail::Operand operand;
  operand.data = {detail::address_of(data), 0, detail::saturating_product(stride, sizeof(T))};
  operand.width = length;
  operand.count = count;
  return HostShapedView<T>(operand);
}

/// `count` signals of `length` elements, back to back.
template <class T>
HostShapedView<T> rows(T* data, std::size_t count, std::size_t length) {
  return rows(data, count, length, length);
}

/// `count` signals that lie side by side, as the columns of a matrix whose `length` rows are each
/// `stride` elements after the last. Element j of item i is `data[j * stride + i]`.
template <class T>
HostShapedView<T> columns(T* data, std::size_t count, std::size_t length, std::size_t stride) {
  detail::Operand operand = rows(data, count, length, 1).operand();
  if (length <= 1 || stride == 1) return HostShapedView<T>(operand);
  operand.data.pitch = detail::saturating_product(stride, sizeof(T));
  operand.width = 1;
  operand.height = length;
  if (length > INT32_MAX || operand.data.pitch > INT64_MAX) operand.fault = detail::Fault::bad_size;
  return HostShapedView<T>(operand);
}

/// The columns of a matrix with no gaps.
template <class T>
HostShapedView<T> columns(T* data, std::size_t count, std::size_t length) {
  return columns(data, count, length, count);
}

/// One signal of `length` elements.
template <class T>
SignalView<T> signal(T* data, std::size_t length) {
  return SignalView<T>(rows(data, 1, length, 0).operand());
}

/// One image of `width` by `height` pixels, each of `channels` interleaved elements (1 to 4), with
/// rows `pitch_bytes` apart. `data` is row 0. A negative pitch, converted to `std::size_t`, gives a
/// bottom-up image; a pitch of 0 repeats one row, and is only for what is read.
template <class T>
ImageView<T> image(T* data, std::size_t pitch_bytes, std::size_t width, std::size_t height,
                   int channels = 1) {
  detail::Operand operand;
  operand.data = {detail::address_of(data), pitch_bytes, 0};
  operand.width = width;
  operand.height = height;
  operand.image = true;
  if (width > INT32_MAX || height > INT32_MAX) operand.fault = detail::Fault::bad_size;
  if (channels < 1 || channels > 4) {
    operand.fault = detail::Fault::bad_channels;
  } else {
    operand.channels = static_cast<std::uint8_t>(channels);
  }
  return ImageView<T>(operand);
}

/// The same, with NPP's size.
template <detail::Deduced..., class T>
ImageView<T> image(T* data, std::size_t pitch_bytes, NppiSize size, int channels = 1) {
  return image(data, pitch_bytes, static_cast<std::size_t>(size.width),
               static_cast<std::size_t>(size.height), channels);
}

/// The pixels of a Rect, which counts from `data`. It is a template so that `{width, height}` in
/// braces can only be a size.
template <class T, class Rectangle, std::enable_if_t<std::is_same_v<Rectangle, Rect>, bool> = true>
ImageView<T> image(T* data, std::size_t pitch_bytes, const Rectangle& rect, int channels = 1) {
  return image(data, pitch_bytes, INT32_MAX, INT32_MAX, channels).region(rect);
}

/// `count` images shaped like `first`, each `stride_bytes` after the last. They share its mask.
template <class T>
ImageView<T> planes(const ImageView<T>& first, std::size_t count, std::size_t stride_bytes) {
  detail::Operand operand = first.operand();
  if (operand.count != 1) operand.fault = detail::Fault::unequal_counts;
  operand.count = count;
  operand.data.stride = stride_bytes;
  return ImageView<T>(operand);
}

/// Ragged signals: item i is `whole` from `offsets[i]` up to `offsets[i + 1]`.
template <class T, class Offset>
DeviceShapedView<T> segments(const SignalView<T>& whole, const Offset* offsets, Count count) {
  detail::DeviceShapes shapes{};
  shapes.starts_type = detail::position_type<Offset>();
  shapes.source = detail::ShapeSource::segments;
  return detail::ShapedViews::make(whole, shapes, offsets, count);
}

/// Signals of one `length` anywhere in `whole`: item i begins at `starts[i]`. They may overlap.
template <class T, class Start>
DeviceShapedView<T> windows(const SignalView<T>& whole, const Start* starts, std::size_t length,
                            Count count) {
  detail::DeviceShapes shapes{};
  shapes.starts_type = detail::position_type<Start>();
  shapes.source = detail::ShapeSource::windows;
  shapes.length = length;
  return detail::ShapedViews::make(whole, shapes, starts, count);
}

/// Signals anywhere in `whole`: item i is `lengths[i]` elements from `starts[i]`. They may overlap.
template <class T, class Start, class Length>
DeviceShapedView<T> windows(const SignalView<T>& whole, const Start* starts, const Length* lengths,
                            Count count) {
  detail::DeviceShapes shapes = windows(whole, starts, 0, count).operand().shapes;
  shapes.lengths = lengths;
  shapes.lengths_type = detail::position_type<Length>();
  return detail::ShapedViews::make(whole, shapes, starts, count);
}

/// Rectangles of one image, and of its mask: item i is `boxes[i]`. They may overlap.
template <class T>
DeviceShapedView<T> regions(const ImageView<T>& whole, const Rect* boxes, Count count) {
  detail::DeviceShapes shapes{};
  shapes.source = detail::ShapeSource::regions;
  return detail::ShapedViews::make(whole, shapes, boxes, count);
}

/// The parts of one image that a label image of its size marks: item i is the pixels labelled
/// i + 1, wherever they lie, and 0 is the background. Places count from the image's corner. A pixel
/// whose label is negative or beyond the count is skipped, and reported. It takes no mask.
template <class T, class Label>
DeviceShapedView<T> labels(const ImageView<T>& whole, const ImageView<Label>& label_image,
                           Count count) {
  static_assert(std::is_integral_v<Label> && !std::is_same_v<std::remove_cv_t<Label>, bool> &&
                    sizeof(Label) <= 8,
                "nppbatch: labels are integers");
  return DeviceShapedView<T>(
      detail::with_labels(whole.operand(), label_image.operand(),
                          sizeof(Label) == 8 ? detail::Type::s64 : detail::type_of<Label>, count));
}

/// A scalar with a value for each item; see `per_item`.
template <class T>
class PerItem {
 public:
  /// \cond INTERNAL
  explicit PerItem(const T* values) : values_(values) {}
  const T* values() const { return values_; }
  /// \endcond

 private:
  const T* values_;
};

/// Stands wherever an operation takes a scalar, whose type `T` must be. The values are read at each
/// launch, so an earlier job can write them. They lie as a reduction's results do: one for each
/// item, or for each channel of each item.
template <class T>
PerItem<T> per_item(const T* values) {
  return PerItem<T>(values);
}

}  // namespace nppbatch
