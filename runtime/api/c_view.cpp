#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/api/c_batch.hpp"
#include "runtime/api/c_status.hpp"

// Views are made by the C++ functions, of bytes: an Operand does not depend on its element type.
namespace nppbatch::detail::api {
namespace {

using Byte = const std::uint8_t;

/// One bit for each nppbatch_layout.
namespace layouts {
constexpr unsigned signal = 1U << NPPBATCH_LAYOUT_SIGNAL, rows = 1U << NPPBATCH_LAYOUT_ROWS,
                   columns = 1U << NPPBATCH_LAYOUT_COLUMNS, image = 1U << NPPBATCH_LAYOUT_IMAGE,
                   planes = 1U << NPPBATCH_LAYOUT_PLANES, segments = 1U << NPPBATCH_LAYOUT_SEGMENTS,
                   windows = 1U << NPPBATCH_LAYOUT_WINDOWS, regions = 1U << NPPBATCH_LAYOUT_REGIONS,
                   labels = 1U << NPPBATCH_LAYOUT_LABELS, matrices = 1U << NPPBATCH_LAYOUT_MATRICES;
constexpr unsigned pixels = image | planes | regions;
constexpr unsigned images = pixels | labels;
constexpr unsigned shaped = segments | windows | regions | labels;
}  // namespace layouts

[[noreturn]] void refuse_member(const char* member, const std::string& cause) {
  throw InvalidArgument(std::string("`") + member + "` " + cause);
}

Type type_among(TypeSet allowed, nppbatch_type given, const char* member, const char* noun) {
  const Type type = element_type(given, member);
  if (!contains(allowed, type)) refuse_member(member, std::string("must be ") + noun);
  return type;
}

Type position_type(nppbatch_type given, const char* member) {
  return type_among(types::s32 | types::u32 | types::s64, given, member, "int32, uint32 or int64");
}

bool is_ycbcr(const nppbatch_view& view) {
  return view.arrangement == NPPBATCH_ARRANGEMENT_NV12 ||
         view.arrangement == NPPBATCH_ARRANGEMENT_YUV420;
}

/// A member that would be ignored is most likely a mistake, and may get a meaning later.
void check_unused(const nppbatch_view& view) {
  using namespace layouts;
  if (view.layout < NPPBATCH_LAYOUT_SIGNAL || view.layout > NPPBATCH_LAYOUT_MATRICES)
    refuse_constant("layout", view.layout);
  const auto used = [&](const char* member, auto value, unsigned by, bool provided = true) {
    if (value != decltype(value){} && !(provided && (by >> view.layout & 1U) != 0))
      refuse_member(member, "must be 0, as this view does not use it");
  };
  const unsigned counted =
      shaped | matrices | (view.arrangement == NPPBATCH_ARRANGEMENT_PLANAR ? planes : 0);
  used("width", view.width, ~(columns | matrices));
  used("height", view.height, images | columns);
  used("pitch", view.pitch, images | columns);
  used("count", view.count, ~(layouts::signal | layouts::image));
  used("stride", view.stride, layouts::rows | layouts::planes);
  used("channels", view.channels != 0 && view.channels != 1, images, !is_ycbcr(view));
  used("flags: FINITE", view.flags & NPPBATCH_VIEW_FINITE, ~matrices);
  used("flags: CLIPPED", view.flags & NPPBATCH_VIEW_CLIPPED, layouts::regions);
  used("flags: BGR", view.flags & NPPBATCH_VIEW_BGR, pixels);
  used("flags: an unknown bit", view.flags / (2 * NPPBATCH_VIEW_BGR), 0);
  used("mask", view.mask, pixels);
  used("mask_pitch", view.mask_pitch, pixels, view.mask != nullptr);
  used("mask_stride", view.mask_stride, layouts::planes, view.mask != nullptr);
  used("arrangement", view.arrangement, pixels);
  used("color_space", view.color_space, pixels, is_ycbcr(view));
  used("chroma[0]", view.chroma[0], pixels, is_ycbcr(view));
  used("chroma[1]", view.chroma[1], pixels, view.arrangement == NPPBATCH_ARRANGEMENT_YUV420);
  used("chroma_pitch", view.chroma_pitch, pixels, is_ycbcr(view));
  used("shapes", view.shapes, shaped);
  used("shapes_pitch", view.shapes_pitch, layouts::labels);
  used("shapes_type", view.shapes_type, shaped);
  used("lengths", view.lengths, layouts::windows);
  used("lengths_type", view.lengths_type, layouts::windows, view.lengths != nullptr);
  used("length", view.length, layouts::windows, view.lengths == nullptr);
  used("device_count", view.device_count, counted);
  used("device_count_type", view.device_count_type, counted, view.device_count != nullptr);
  used("report", view.report, shaped | matrices);
  for (const std::uint32_t word : view.reserved) used("reserved", word, 0);
}

/// Unlike a pitch of 0 in the pixels, one here is most likely a member that was left out.
void check_pitches(const nppbatch_view& view) {
  if (view.height <= 1) return;
  if (view.mask != nullptr && view.mask_pitch == 0)
    refuse_member("mask_pitch", "must not be 0, as the mask has more than one row");
  if (view.layout == NPPBATCH_LAYOUT_LABELS && view.shapes_pitch == 0)
    refuse_member("shapes_pitch", "must not be 0, as the label image has more than one row");
}

Count count_of(const nppbatch_view& view) {
  const void* count = view.device_count;
  if (count == nullptr) return view.count;
  const Type type = position_type(view.device_count_type, "device_count_type");
  if (type == Type::s32) return device_count(static_cast<const std::int32_t*>(count), view.count);
  if (type == Type::u32) return device_count(static_cast<const std::uint32_t*>(count), view.count);
  return device_count(static_cast<const std::int64_t*>(count), view.count);
}

ImageView<Byte> image_at(const void* data, std::ptrdiff_t pitch, const nppbatch_view& view,
                         int channels = 1) {
  return image(static_cast<Byte*>(data), static_cast<std::size_t>(pitch), view.width, view.height,
               channels);
}

/// The image or images, before any is cut into items. Of several planes, the first.
ImageView<Byte> whole_images(const nppbatch_view& view) {
  const bool interleaved = view.arrangement == NPPBATCH_ARRANGEMENT_INTERLEAVED;
  ImageView<Byte> whole =
      image_at(view.data, view.pitch, view, interleaved && view.channels != 0 ? view.channels : 1);
  ImageView<Byte> mask = image_at(view.mask, view.mask_pitch, view);
  if (view.layout == NPPBATCH_LAYOUT_PLANES) {
    whole = planes(whole, view.count, view.stride);
    mask = planes(mask, view.count, view.mask_stride);
  }
  return view.mask != nullptr ? whole.masked(mask) : whole;
}

Operand columns_of(const nppbatch_view& view, Type type) {
  const int bytes = facts_of(type).bytes;
  if (view.pitch < 0 || view.pitch % bytes != 0)
    refuse_member("pitch", "must be a whole number of elements, and not negative");
  const auto stride = static_cast<std::size_t>(view.pitch / bytes);
  Operand operand =
      columns(static_cast<Byte*>(view.data), view.count, view.height, stride).operand();
  operand.data.stride *= bytes;
  operand.data.pitch *= bytes;
  return operand;
}

Operand parts_of_signal(const nppbatch_view& view) {
  DeviceShapes shapes{};
  shapes.source =
      view.layout == NPPBATCH_LAYOUT_SEGMENTS ? ShapeSource::segments : ShapeSource::windows;
  shapes.starts_type = position_type(view.shapes_type, "shapes_type");
  shapes.length = view.length;
  shapes.lengths = view.lengths;
  if (view.lengths != nullptr)
    shapes.lengths_type = position_type(view.lengths_type, "lengths_type");
  const auto whole = signal(static_cast<Byte*>(view.data), view.width);
  return ShapedViews::make(whole, shapes, view.shapes, count_of(view)).operand();
}

Operand items_of(const nppbatch_view& view, Type type) {
  Byte* const data = static_cast<Byte*>(view.data);
  switch (view.layout) {
    case NPPBATCH_LAYOUT_SIGNAL:
      return signal(data, view.width).operand();
    case NPPBATCH_LAYOUT_ROWS:
      return rows(data, view.count, view.width, view.stride).operand();
    case NPPBATCH_LAYOUT_COLUMNS:
      return columns_of(view, type);
    case NPPBATCH_LAYOUT_SEGMENTS:
    case NPPBATCH_LAYOUT_WINDOWS:
      return parts_of_signal(view);
    case NPPBATCH_LAYOUT_REGIONS: {
      if (view.shapes_type != NPPBATCH_TYPE_NONE && view.shapes_type != NPPBATCH_TYPE_RECT)
        refuse_member("shapes_type", "must be NPPBATCH_TYPE_RECT or 0");
      const auto cut =
          regions(whole_images(view), static_cast<const Rect*>(view.shapes), count_of(view));
      return ((view.flags & NPPBATCH_VIEW_CLIPPED) != 0 ? cut.clipped() : cut).operand();
    }
    case NPPBATCH_LAYOUT_LABELS:
      return with_labels(
          whole_images(view).operand(), image_at(view.shapes, view.shapes_pitch, view).operand(),
          type_among(types::integers | types::s64, view.shapes_type, "shapes_type", "an integer"),
          count_of(view));
    default: {
      Operand operand = whole_images(view).operand();
      operand.shapes = ShapedViews::counted(count_of(view)).shapes;
      return operand;
    }
  }
}

}  // namespace

Type element_type(nppbatch_type type, const char* member) {
  using T = Type;
  static constexpr Type meanings[] = {T::none, T::u8,   T::s8,   T::u16,   T::s16, T::u32,  T::s32,
                                      T::s64,  T::f16,  T::bf16, T::f32,   T::f64, T::cs16, T::cs32,
                                      T::cs64, T::cf32, T::cf64, T::point, T::rect};
  static_assert(std::size(meanings) == type_count, "give the new type a constant in nppbatch.h");
  return decoded(type, meanings, member);
}

std::variant<Pixels, Matrices> translate(const nppbatch_view& view) {
  check_unused(view);
  check_pitches(view);
  auto* const report = reinterpret_cast<ShapeReport*>(view.report);
  if (view.layout == NPPBATCH_LAYOUT_MATRICES) {
    Matrices made = matrices(static_cast<const float*>(view.data), count_of(view));
    made.type = type_among(types::floats, view.type, "type", "float or double");
    return made.reporting(report);
  }

  Pixels pixels;
  pixels.type = is_ycbcr(view) ? type_among(types::u8, view.type, "type", "uint8 for YCbCr")
                               : type_among(types::all, view.type, "type", "that of a number");
  pixels.image = items_of(view, pixels.type);
  pixels.image.finite = (view.flags & NPPBATCH_VIEW_FINITE) != 0;
  pixels.image.shapes.report = report;
  pixels.arrangement = decoded<Arrangement>(
      view.arrangement,
      {Arrangement::interleaved, Arrangement::planar, Arrangement::nv12, Arrangement::yuv420},
      "arrangement");
  pixels.channels = is_ycbcr(view) ? 3
                    : pixels.arrangement == Arrangement::planar
                        ? (view.channels != 0 ? view.channels : 1)
                        : pixels.image.channels;
  pixels.bgr = (view.flags & NPPBATCH_VIEW_BGR) != 0;
  pixels.space = decoded<ColorSpace>(
      view.color_space,
      {ColorSpace::bt601, ColorSpace::bt709, ColorSpace::bt601_full, ColorSpace::bt709_full},
      "color_space");
  std::transform(std::begin(view.chroma), std::end(view.chroma), pixels.chroma, address_of);
  pixels.chroma_pitch = static_cast<std::uint64_t>(view.chroma_pitch);
  return pixels;
}

}  // namespace nppbatch::detail::api
