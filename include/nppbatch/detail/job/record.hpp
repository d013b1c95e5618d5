#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/catalogue.hpp>
#include <nppbatch/detail/job/type.hpp>

// How a job is stored, in a batch and on the device alike. What differs from job to job is a small
// Record; what a loop repeats is a Form, which its records share.
//
// A record's words follow the slots of its operation's schema, less the optional ones that the job
// lacks. A view or an array is one word, the address of its first item. A scalar is in the low
// bytes of a word, and goes on in the next if it has more than 8; one that has a value for each
// item takes as many words, of which the first is an array. After the scalars comes a word for each
// view with a shape of its own. `slot_of` gives the slot of a word.
namespace nppbatch::detail {

struct Kernel;
namespace jobs {
struct NppFunction;
}

inline constexpr int max_words = 6;
/// Of an operation with a schema: two inputs and a mask, or two inputs and an output. An image job
/// has a view for each plane, in any number of words.
inline constexpr int max_views = 3;

/// Describes one word of a record.
struct Word {
  Role role;
  Type type;
  std::uint16_t alignment;
  std::uint32_t bytes;  ///< Of one element with all its channels, or of one item's entry.
};

/// With `counted`, no shape is on the device, but a count, matrices or a report are. With `labels`,
/// the job's mask is the label image.
enum class ShapeSource : std::uint8_t { host, segments, windows, regions, counted, labels };

/// Where items' shapes are read at launch. The record then describes the whole signal or image.
struct DeviceShapes {
  const void* starts;    ///< Offsets, starts or rectangles.
  const void* lengths;   ///< Of windows; null where they are all `length` long.
  const void* count;     ///< Null where there are exactly Form::count items.
  void* report;          ///< A ShapeReport, or null.
  std::uint64_t length;  ///< Also the shape of the views that are `not_cut`; see `uncut_shape`.
  ShapeSource source;
  Type starts_type, lengths_type, count_type;
  std::uint32_t clipped;  ///< 1 if regions are cut to their image.
};

/// How a job of the catalogue departs from the usual. Such a job joins no chain, shares no pass and
/// has no equivalent in NPP.
enum FormFlag : std::uint8_t {
  finite_only = 1,
  in_columns = 2,       ///< Each item is a signal, held as an image of one column.
  per_item_values = 4,  ///< Some scalars are arrays.
};

/// Has no padding, so that two forms compare as bytes.
struct Form {
  const Kernel* kernel;               ///< Of Op::custom.
  const jobs::NppFunction* function;  ///< Set where the job was recorded as an NPP call.
  std::uint64_t count;              ///< Of items; their capacity where the count is on the device.
  std::uint64_t stride[max_words];  ///< Bytes from one item to the next, for each word.
  std::uint64_t pitch[max_words];   ///< Bytes to the next row, modulo 2^64; 0 for a signal.
  Word word[max_words];
  DeviceShapes shapes;
  std::int32_t scale;   ///< Results are multiplied by 2^-scale.
  std::int32_t option;  ///< What the schema's OptionRule names.
  Op op;
  bool image;
  std::uint8_t channels;
  Fault fault;
  std::uint8_t fault_word;
  Family family;       ///< Of Op::image.
  std::uint8_t flags;  ///< FormFlag bits.
  std::uint8_t reserved;
  std::uint64_t view_shapes;  ///< A byte of ViewShapeBits for each view.

  NPPBATCH_HOST_DEVICE constexpr bool has(FormFlag flag) const { return (flags & flag) != 0; }
};

/// How a view's shape differs from its record's.
enum ViewShapeBits : std::uint8_t {
  shape_word_bits = 7,  ///< The word with its own width and height, or 0.
  half_width = 8,       ///< Of subsampled chroma. Both round up.
  half_height = 16,
  one_more_plane = 32,  ///< Up to three times: planes lie one below the other.
  /// In an element-wise job with shapes on the device, a view whose shape is on the host. Each of
  /// the job's items begins at the corner of one of its own.
  not_cut = 128,
};

NPPBATCH_HOST_DEVICE constexpr std::uint32_t shape_bits(const Form& form, std::uint32_t view) {
  return form.view_shapes >> 8 * view & 0xffU;
}

NPPBATCH_HOST_DEVICE constexpr std::uint32_t shape_word(const Form& form, std::uint32_t view) {
  return shape_bits(form, view) & shape_word_bits;
}

NPPBATCH_INLINE void add_shape_bits(Form& form, std::uint32_t view, std::uint64_t bits) {
  form.view_shapes |= bits << 8 * view;
}

struct Record {
  std::uint32_t form;  ///< An index among the forms of its batch.
  std::uint32_t height;
  std::uint64_t width;  ///< In elements; a signal's length.
  std::uint64_t word[max_words];
};

/// The width, in elements, and the height of a view.
struct ViewShape {
  std::uint64_t width;
  std::uint32_t height;
};

/// Of a view that has those ViewShapeBits.
NPPBATCH_HOST_DEVICE ViewShape shape_with(std::uint32_t bits, const Record& record) {
  ViewShape shape{record.width, record.height};
  if (bits == 0) return shape;
  if (const std::uint32_t word = bits & shape_word_bits; word != 0)
    shape = {record.word[word] & UINT32_MAX, static_cast<std::uint32_t>(record.word[word] >> 32U)};
  if ((bits & half_width) != 0) shape.width = (shape.width + 1) / 2;
  if ((bits & half_height) != 0) shape.height = (shape.height + 1) / 2;
  shape.height *= 1 + bits / one_more_plane;
  return shape;
}

NPPBATCH_HOST_DEVICE constexpr bool has_uncut_views(const Form& form) {
  return (form.view_shapes & 0x010101ULL * not_cut) != 0;
}

/// The shape of an item in a form's views that are `not_cut`.
NPPBATCH_HOST_DEVICE ViewShape uncut_shape(const Form& form) {
  const std::uint64_t word = form.shapes.length;
  if (!form.image) return {word, 1};
  return {word & UINT32_MAX, static_cast<std::uint32_t>(word >> 32U)};
}

NPPBATCH_HOST_DEVICE ViewShape shape_of_view(const Form& form, const Record& record,
                                             std::uint32_t view) {
  const std::uint32_t bits = shape_bits(form, view);
  return bits == not_cut ? uncut_shape(form) : shape_with(bits, record);
}

/// The word of a view's own shape.
NPPBATCH_HOST_DEVICE constexpr std::uint64_t shape_as_word(std::uint64_t width,
                                                           std::uint64_t height) {
  return width | height << 32U;
}

constexpr bool has_own_shapes(const Form& form) { return form.view_shapes != 0; }

/// Whether an output may be exactly an input: each pixel comes from the one in its place.
constexpr bool works_in_place(const Form& form) {
  return (form.view_shapes & 0x0101010101010101ULL * shape_word_bits) == 0;
}

NPPBATCH_HOST_DEVICE bool is_view(Role role) { return role >= Role::input && role <= Role::update; }

/// Whether a job of the catalogue writes this word's segments, windows or regions.
NPPBATCH_HOST_DEVICE constexpr bool writes_cut(const Form& form, std::uint32_t word) {
  const Role role = form.word[word].role;
  return (role == Role::output || role == Role::update) && form.op != Op::image &&
         form.shapes.source != ShapeSource::host && shape_bits(form, word) != not_cut;
}

/// Whether it has such a word.
NPPBATCH_HOST_DEVICE constexpr bool writes_cut(const Form& form) {
  return writes_cut(form, 0) || writes_cut(form, 1) || writes_cut(form, 2);
}

/// Whether it has one whose items may lie anywhere, and so on top of each other.
constexpr bool may_write_twice(const Form& form) {
  return writes_cut(form) && form.shapes.source != ShapeSource::segments;
}

/// Whether its items are windows of one length.
NPPBATCH_HOST_DEVICE constexpr bool has_one_length(const DeviceShapes& shapes) {
  return shapes.source == ShapeSource::windows && shapes.lengths_type == Type::none;
}

/// The most elements that an item of a job can have.
constexpr std::uint64_t longest_item(const Form& form, const Record& record) {
  return has_one_length(form.shapes) ? form.shapes.length : record.width * record.height;
}

/// Whether a job needs a `gathered` kernel to write its output.
constexpr bool maps_by_gathering(const Form& form) {
  return form.shapes.source != ShapeSource::host || form.has(in_columns) || form.channels > 1;
}

/// The slot that a word of a job fills; null for one past its scalars. The job must have a schema.
constexpr const Slot* slot_of(const Form& form, int word) {
  int next = 0;
  for (const Slot& slot : schema_of(form.op).operands) {
    if (next == max_words) break;
    const Word& own = form.word[next];
    if ((own.role == Role::argument ? Role::scalar : own.role) != slot.role) continue;
    next += slot.role == Role::scalar && facts_of(own.type).bytes > sizeof(std::uint64_t) ? 2 : 1;
    if (word < next) return &slot;
  }
  return nullptr;
}

/// Whether the word is an index with a y after it, and so the x of a place in an image.
constexpr bool is_x(const Form& form, int word) {
  const Slot* next = slot_of(form, word + 1);
  return next != nullptr && next->role == Role::result && next->optional;
}

/// Bytes that a job touches: `count` blocks, `stride` apart, of `height` rows, `pitch` apart, each
/// `width` long. A pitch is in two's complement: where it is negative, `base` is the highest row.
struct Region {
  std::uint64_t base, width, height, pitch, count, stride;
};

}  // namespace nppbatch::detail
