#pragma once

#include <cstdint>

#include <nppbatch/detail/catalogue.hpp>
#include <nppbatch/detail/type.hpp>

// How a job is stored, in a batch and on the device alike. What differs from job to job is a small
// Record; what a loop repeats is a Form, which its records share.
namespace nppbatch::detail {

struct Kernel;
struct NppFunction;

inline constexpr int max_words = 6;
/// Only the first words can be views: two inputs and a mask, or two inputs and an output.
inline constexpr int max_views = 3;

/// What a word of a record holds. Words come in this order, but for `argument`, which follows the
/// results.
enum class Role : std::uint8_t {
  unused,
  input,     ///< A view that is read.
  mask,      ///< A view of bytes; an element counts where its byte is not zero.
  output,    ///< A view that is written.
  update,    ///< A view that is read and written.
  result,    ///< An array that is written, one entry an item.
  argument,  ///< An array that is read, one entry an item.
  scalar,    ///< A value, in the low bytes. One of more than 8 bytes goes on in the next word.
};

struct Word {
  Role role;
  Type type;
  std::uint16_t alignment;
  std::uint32_t bytes;  ///< Of one element with all its channels, or of one item's entry.
};

enum class ShapeSource : std::uint8_t { host, segments, windows, regions };

/// Where items' shapes are read at launch. The record then describes the whole signal or image.
struct DeviceShapes {
  const void* starts;   ///< Offsets, starts or rectangles.
  const void* lengths;  ///< Of windows; null where they are all `length` long.
  const void* count;    ///< Null where there are exactly Form::count items.
  void* report;         ///< A ShapeReport, or null.
  std::uint64_t length;
  ShapeSource source;
  Type starts_type, lengths_type, count_type;
  std::uint32_t reserved;
};

/// A mistake seen while a job was built. It is reported with the job's number when the batch is
/// checked, so that recording never throws.
enum class Fault : std::uint8_t {
  none,
  bad_size,
  bad_channels,
  region_outside,
  unequal_shapes,
  unequal_counts,
  unequal_masks,
  not_an_image,
  reversed_bounds,
  bad_bins,
  bad_ddof,
  bad_scale,
  bad_mode,
};

/// The meanings of Form::option for count_in_range. For the deviations it is `ddof`; for
/// zero_crossings a Crossing; for convert a Rounding.
enum Bounds : std::int32_t { bounds_included, bounds_excluded };

/// A bit of Form::option that asks for NPP's conventions: an integer result is made whole before it
/// is scaled, a deviation by truncation; a mean or deviation of nothing is 0; `exp` saturates.
inline constexpr std::int32_t npp_conventions = INT32_MIN;

/// Has no padding, so that two forms compare as bytes.
struct Form {
  const Kernel* kernel;             ///< Of Op::custom.
  const NppFunction* function;      ///< Set where the job was recorded as an NPP call.
  std::uint64_t count;              ///< Of items; their capacity where the count is on the device.
  std::uint64_t stride[max_words];  ///< Bytes from one item to the next, for each word.
  std::uint64_t pitch[max_views];   ///< Bytes to the next row, modulo 2^64; 0 for a signal.
  Word word[max_words];
  DeviceShapes shapes;
  std::int32_t scale;  ///< Results are multiplied by 2^-scale.
  std::int32_t option;
  Op op;
  bool image;
  std::uint8_t channels;
  Fault fault;
  std::uint32_t fault_word;
};

struct Record {
  std::uint32_t form;  ///< An index among the forms of its batch.
  std::uint32_t height;
  std::uint64_t width;  ///< In elements; a signal's length.
  std::uint64_t word[max_words];
};

/// Bytes that a job touches: `count` blocks, `stride` apart, of `height` rows, `pitch` apart, each
/// `width` long. A pitch is in two's complement: where it is negative, `base` is the highest row.
struct Region {
  std::uint64_t base, width, height, pitch, count, stride;
};

}  // namespace nppbatch::detail
