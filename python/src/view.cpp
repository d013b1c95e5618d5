#include "python/src/view.hpp"

#include <nanobind/stl/string_view.h>

#include <cstdlib>
#include <optional>
#include <string_view>

#include "python/src/constant.hpp"

namespace nppbatch::python {
namespace {

using detail::Arrangement, detail::Operand, detail::Placement, detail::ShapeSource;

template <class Enum, std::size_t count>
Enum word_in(const std::string_view (&words)[count], nb::handle word) {
  return static_cast<Enum>(std::find(words, words + count, nb::cast<std::string_view>(word)) -
                           words);
}

std::uint64_t side_of(const Array& array, int axis) {
  return static_cast<std::uint64_t>(array.shape[axis]);
}

bool steps_by(const Array& array, int axis, std::int64_t bytes) {
  return array.shape[axis] <= 1 || array.strides[axis] == bytes;
}

/// The one stride that walks all the axes but the last, if there is one and it does not fall.
std::optional<std::int64_t> item_stride(const Array& array) {
  std::int64_t stride = 0, items = 1;
  for (int axis = array.shape.rank() - 2; axis >= 0; --axis) {
    if (items == 1 && array.shape[axis] > 1) stride = array.strides[axis];
    if (!steps_by(array, axis, stride * items)) return {};
    items *= array.shape[axis];
  }
  return stride >= 0 ? std::optional(stride) : std::nullopt;
}

void take_signals(Work& work, Array array, Use use, View& view) {
  if (array.shape.rank() == 0) array = array.repeated(0);
  view.items = array.shape.first(array.shape.rank() - 1);
  Operand& operand = view.pixels.image;
  operand.count = static_cast<std::uint64_t>(view.items.elements());
  operand.width = side_of(array, -1);

  const std::int64_t element = array.element_bytes();
  std::optional<std::int64_t> stride = item_stride(array);
  const bool in_rows = stride && steps_by(array, -1, element);
  const bool in_columns = !in_rows && use.takes_columns && stride && array.strides[-1] > element &&
                          (operand.count == 1 || *stride == element) && operand.width <= INT32_MAX;
  if (in_columns) {
    operand.height = std::exchange(operand.width, 1);
    operand.data.pitch = array.strides[-1];
    stride = element;
  } else if (!in_rows) {
    array = work.packed(array, use.written);
    stride = array.shape[-1] * element;
  }
  operand.data.address = array.address;
  operand.data.stride = *stride;
}

/// Gives the array the axes item, row, column and channel.
Array as_images(Array array, bool has_items) {
  if (!has_items) array = array.repeated(0);
  if (array.shape.rank() == 3) array = array.repeated(3);
  if (array.shape.rank() != 4) {
    wrong_value(std::string("its number of axes does not suit ") +
                (has_items ? "`planes`, which are N x H x W or N x H x W x C"
                           : "an image, which is H x W or H x W x C"));
  }
  if (array.shape[3] < 1 || array.shape[3] > 4)
    wrong_value("an image has 1 to 4 channels on its last axis, not " +
                std::to_string(array.shape[3]) +
                "; say `planes` for N x H x W. Only image operations take C x H x W, as `planar`; "
                "any other takes one plane at a time");
  return array;
}

/// Of an array with those four axes.
Operand images_of(Work& work, Array array, bool written) {
  const std::int64_t pixel = array.shape[3] * array.element_bytes(), row = array.shape[2] * pixel;
  if (array.shape[1] <= 1) array.strides[1] = row;
  if (array.shape[0] <= 1) array.strides[0] = 0;
  const bool fits = steps_by(array, 3, array.element_bytes()) && steps_by(array, 2, pixel) &&
                    std::abs(array.strides[1]) >= row && array.strides[0] >= 0;
  if (!fits) array = work.packed(array, written);

  Operand operand = image(static_cast<std::byte*>(array.pointer()), array.strides[1],
                          side_of(array, 2), side_of(array, 1), static_cast<int>(array.shape[3]))
                        .operand();
  operand.count = side_of(array, 0);
  operand.data.stride = array.strides[0];
  return operand;
}

void take_planar(Work& work, Array array, bool written, View& view) {
  if (array.shape.rank() == 4) view.items = {array.shape[0]};
  if (array.shape.rank() == 3) array = array.repeated(0);
  if (array.shape.rank() != 4 || array.shape[1] < 1 || array.shape[1] > 4)
    wrong_value("planar pixels are C x H x W or N x C x H x W, with 1 to 4 channels");
  const bool fits = steps_by(array, 3, array.element_bytes()) && array.shape[2] > 1 &&
                    array.strides[2] >= array.shape[3] * array.element_bytes() &&
                    steps_by(array, 1, array.shape[2] * array.strides[2]) && array.strides[0] >= 0;
  if (!fits) array = work.packed(array, written);
  view.pixels.image = images_of(work, array.at(1, 0).repeated(3), written);
  view.pixels.arrangement = Arrangement::planar;
  view.pixels.channels = static_cast<int>(array.shape[1]);
}

void take_chroma(Work& work, const ViewParts& parts, bool written, View& view) {
  detail::Pixels& pixels = view.pixels;
  const Operand& luma = pixels.image;
  const bool nv12 = parts.layout == Layout::nv12;
  if (pixels.type != Type::u8 || luma.channels != 1) wrong_type("luma is one channel of uint8");
  Shape shape = view.items;
  shape.append(static_cast<std::int64_t>(luma.height + 1) / 2);
  shape.append(static_cast<std::int64_t>(luma.width + 1) / 2);
  if (nv12) shape.append(2);

  for (int plane = 0; plane < (nv12 ? 1 : 2); ++plane) {
    Array array = work.borrow(plane == 0 ? parts.chroma : parts.second_chroma,
                              nv12         ? "chroma"
                              : plane == 0 ? "cb"
                                           : "cr",
                              written);
    if (array.type != Type::u8) wrong_type("it must be of uint8");
    if (nv12 && array.shape.rank() + 1 == shape.rank() && array.shape[-1] == 2 * shape[-2]) {
      array.shape[-1] /= 2, array.shape.append(2);
      array.strides.append(array.strides[-1]), array.strides[-2] *= 2;
    }
    if (array.shape != shape)
      wrong_value("its shape must be " + shape.text() + ", not " + array.shape.text());
    const Placement placed =
        images_of(work, as_images(array, view.items.rank() != 0), written).data;
    if (luma.count > 1 && placed.stride != luma.data.stride)
      wrong_value("its images must lie as far apart as luma's, as slices of one array do");
    if (plane == 1 && placed.pitch != pixels.chroma_pitch)
      wrong_value("its rows must lie as far apart as those of `cb`");
    pixels.chroma[plane] = placed.address;
    pixels.chroma_pitch = placed.pitch;
  }
  pixels.arrangement = nv12 ? Arrangement::nv12 : Arrangement::yuv420;
  pixels.channels = 3;
  pixels.space = parts.space;
}

/// A mask or a label image.
Operand marks_of(Work& work, const Array& array, const Operand& marked) {
  const Operand marks = images_of(work, as_images(array, array.shape.rank() == 3), false);
  if (!marked.image || marks.width != marked.width || marks.height != marked.height)
    wrong_value(
        "it must have the height and width of the image, " +
        Shape{static_cast<std::int64_t>(marked.height), static_cast<std::int64_t>(marked.width)}
            .text() +
        ", not " + array.shape.text());
  return marks;
}

void take_mask(Work& work, nb::handle mask, Operand& operand) {
  const Array array = work.borrow(mask, "mask");
  if (array.type != Type::u8) wrong_type("it must be of bool or uint8");
  const ImageView<std::uint8_t> bytes(marks_of(work, array, operand));
  operand = ImageView<std::byte>(operand).masked(bytes).operand();
}

/// Of `rank` 0 is a count, of 1 offsets, starts or lengths, and of 2 boxes.
Array positions_of(Work& work, nb::handle object, const char* argument, int rank = 1) {
  const Array array = work.borrow(object, argument);
  if (!contains(detail::types::s32 | detail::types::u32 | detail::types::s64, array.type))
    wrong_type("it must hold integers of 32 or 64 bits");
  if (rank == 0 ? array.shape.elements() != 1
                : array.shape.rank() != rank || (rank == 2 && array.shape[1] != 4)) {
    constexpr const char* wanted[] = {"have one element", "have one axis", "be N x 4"};
    wrong_value(std::string("it must ") + wanted[rank] + ", not " + array.shape.text());
  }
  return work.packed(array);
}

Array rects_of(Work& work, nb::handle boxes) {
  const Array given = positions_of(work, boxes, "boxes", 2);
  return given.type == Type::s64 ? work.narrowed(given) : given;
}

/// Cuts the view into segments, windows, regions or labels, and gives it its count.
void take_device_shapes(Work& work, const ViewParts& parts, View& view) {
  Operand& operand = view.pixels.image;
  const bool of_signal = parts.segments || parts.starts, of_image = parts.boxes || parts.labels;
  if ((of_signal || of_image) && (view.items.rank() != 0 || operand.image != of_image))
    wrong_value(of_image ? "it must be one image" : "it must be one signal, with one axis");

  detail::DeviceShapes& shapes = operand.shapes;
  auto room = static_cast<std::int64_t>(operand.count);
  const auto take_starts = [&](ShapeSource source, const Array& starts) {
    shapes.source = source;
    shapes.starts = starts.pointer();
    if (source != ShapeSource::regions) shapes.starts_type = starts.type;
    room = starts.shape[0];
  };
  if (parts.segments) {
    take_starts(ShapeSource::segments, positions_of(work, parts.segments, "offsets"));
    if (room-- == 0) wrong_value("it must have one more entry than there are segments");
  } else if (parts.starts) {
    take_starts(ShapeSource::windows, positions_of(work, parts.starts, "starts"));
    work.blamed = "lengths";
    if (!is_array(parts.lengths)) {
      const std::int64_t length = integer_of(parts.lengths);
      if (length < 0) wrong_value("it is negative");
      shapes.length = static_cast<std::uint64_t>(length);
    } else {
      const Array lengths = positions_of(work, parts.lengths, "lengths");
      if (lengths.shape[0] != room)
        wrong_value("it must be as long as `starts`, " + std::to_string(room) + ", not " +
                    std::to_string(lengths.shape[0]));
      shapes.lengths = lengths.pointer();
      shapes.lengths_type = lengths.type;
    }
  } else if (parts.boxes) {
    take_starts(ShapeSource::regions, rects_of(work, parts.boxes));
  } else if (parts.labels) {
    const Array labels = work.borrow(parts.labels, "label_image");
    if (!contains(detail::types::integers | detail::types::s64, labels.type))
      wrong_type("it must hold integers");
    operand = with_labels(operand, marks_of(work, labels, operand), labels.type, 0);
    room = limits::max_device_shaped_items;
  }

  if (parts.count) {
    work.blamed = "count";
    const std::int64_t count = integer_of(parts.count);
    if (count < 0 || count > room) wrong_value("it must be from 0 to " + std::to_string(room));
    room = count;
  }
  if (parts.device_count) {
    const Array count = positions_of(work, parts.device_count, "count", 0);
    shapes.count = count.pointer();
    shapes.count_type = count.type;
  }
  if (of_signal || of_image) operand.data.stride = operand.mask.stride = 0;
  operand.count = static_cast<std::uint64_t>(room);
  view.items = {room};
  shapes.clipped = parts.clipped ? 1 : 0;
  shapes.report = report_of(work, parts);
}

/// Null unless the object is a View.
nb::object parts_of(nb::handle object) {
  static const nb::handle name = PyUnicode_InternFromString("_nppbatch_parts");
  return nb::getattr(object, name, nb::handle());
}

}  // namespace

bool ViewParts::is_view(nb::handle object) { return parts_of(object).is_valid(); }

ViewParts ViewParts::of(nb::handle object) {
  static constexpr std::pair<std::string_view, nb::handle ViewParts::*> objects[] = {
      {"array", &ViewParts::array},       {"mask", &ViewParts::mask},
      {"chroma", &ViewParts::chroma},     {"second_chroma", &ViewParts::second_chroma},
      {"segments", &ViewParts::segments}, {"starts", &ViewParts::starts},
      {"lengths", &ViewParts::lengths},   {"boxes", &ViewParts::boxes},
      {"labels", &ViewParts::labels},     {"count", &ViewParts::count},
      {"report", &ViewParts::report},     {"device_count", &ViewParts::device_count}};
  static constexpr std::string_view layouts[] = {"bare",   "rows", "columns", "image",   "planes",
                                                 "planar", "nv12", "yuv420",  "per_item"};
  static constexpr std::string_view spaces[] = {"bt601", "bt709", "bt601_full", "bt709_full"};

  ViewParts parts;
  parts.array = object;
  const nb::object named = is_array(object) ? nb::object() : parts_of(object);
  if (!named.is_valid()) return parts;
  for (const auto [key, value] : nb::cast<nb::dict>(named)) {
    const auto name = nb::cast<std::string_view>(key);
    for (const auto& [known, member] : objects) {
      if (name == known) parts.*member = value;
    }
    if (name == "layout") parts.layout = word_in<Layout>(layouts, value);
    if (name == "space") parts.space = word_in<ColorSpace>(spaces, value);
    parts.bgr = parts.bgr || name == "bgr";
    parts.finite = parts.finite || name == "finite";
    parts.clipped = parts.clipped || name == "clipped";
  }
  return parts;
}

View make_view(Work& work, const ViewParts& parts, const Array& array, Use use) {
  if (array.is_uint64) wrong_type("no operation takes uint64");
  const bool is_cut = parts.is_cut();
  const char* argument = work.blamed;
  View view;
  view.pixels.type = array.type;
  if (parts.layout == Layout::per_item) {
    wrong_type("it must be an array or a view of one, not `per_item`");
  } else if (parts.layout == Layout::columns) {
    if (array.shape.rank() != 2) wrong_value("columns are those of an array with two axes");
    Array turned = array;
    std::swap(turned.shape[0], turned.shape[1]);
    std::swap(turned.strides[0], turned.strides[1]);
    take_signals(work, turned, use, view);
  } else if (!is_image(parts.layout)) {
    take_signals(work, array, {use.written, use.takes_columns && !is_cut}, view);
  } else if (parts.layout == Layout::planar) {
    take_planar(work, array, use.written, view);
    view.has_channel_axis = true;
  } else {
    const bool has_items =
        parts.layout == Layout::planes || (parts.chroma && array.shape.rank() > 2);
    view.pixels.image = images_of(work, as_images(array, has_items), use.written);
    view.pixels.channels = view.pixels.image.channels;
    if (has_items) view.items = {array.shape[0]};
    view.has_channel_axis = parts.chroma || array.shape.rank() == (has_items ? 4 : 3);
    if (parts.chroma) take_chroma(work, parts, use.written, view);
  }
  if (parts.mask) take_mask(work, parts.mask, view.pixels.image);
  work.blamed = argument;
  if (is_cut || parts.count) take_device_shapes(work, parts, view);
  work.blamed = argument;
  view.pixels.bgr = parts.bgr;
  view.pixels.image.finite = parts.finite;
  return view;
}

void* report_of(Work& work, const ViewParts& parts) {
  if (!parts.report) return nullptr;
  const Array report = work.borrow(parts.report, "report", true);
  if (report.type != Type::s64) wrong_type("it must be of int64");
  if (report.shape != Shape{2}) wrong_value("its shape must be (2,), not " + report.shape.text());
  return work.packed(report, true).pointer();
}

}  // namespace nppbatch::python
