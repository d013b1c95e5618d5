#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include <nppbatch/detail/job/record.hpp>

#include "kernels/image_program.hpp"

// What the planner and the families of chains and accumulations tell each other. A chain is jobs
// that follow each other in their batch and run as one kernel, each thread taking its pixels
// through all of them. The chain's *value* is the output of the job before, which is in registers.
namespace nppbatch::detail::kernels {

/// Of one chain. A step is an instruction of its kernel, and a slot is a view or a result.
inline constexpr int max_chain_steps = 40, max_chain_slots = 16, max_chain_constants = 96,
                     max_chain_reductions = 4;
inline constexpr std::uint64_t max_chain_pixels = 1U << 29U;

/// What a job can be in a chain.
enum class Part : std::uint8_t {
  none,
  map,        ///< Each pixel comes from those in its place.
  fill,       ///< The same, with no input.
  sampler,    ///< It reads other places, so only a conversion or a fill comes before it.
  filter,     ///< It reads other places, and comes first.
  reduction,  ///< Only reductions come after it.
};

/// How a sampler can do a map's work as it reads.
enum class Conversion : std::uint8_t { none, widens, recolors };

struct ChainTraits {
  Part part;
  /// Their views are words of the job. A reduction has only `a`.
  PixelFormat a, b, out;
  /// The most that it adds to a chain, beside loading its inputs.
  std::uint8_t steps, constants;
  Conversion conversion;
  /// Of a sampler: the pixels that it reads for each that it writes, or 0 if that varies.
  std::uint8_t taps;
  std::int8_t precision;  ///< Reductions can share a chain unless these have opposite signs.
  bool sets_channels;     ///< It is a fill, whose first constants are the elements of its pixel.
  bool accumulates;       ///< It combines images, and can be a term of an accumulation.
};

/// `program` is that of an image job, and otherwise null.
ChainTraits chain_traits_of(const Form& form, const ImageProgram* program);

/// Whether the programs of two jobs with one form have the same traits, and the same steps.
inline bool have_same_steps(const ImageProgram& a, const ImageProgram& b) {
  return &a == &b ||
         (std::memcmp(&a, &b, offsetof(ImageProgram, constants)) == 0 &&
          a.geometry.mapping == b.geometry.mapping && a.geometry.filter == b.geometry.filter);
}

/// Whether a batch's `jobs` of a form are done sooner by a kernel of their own than as part of a
/// chain. None has items of over `pixels`.
bool is_quicker_apart(const ChainTraits& traits, const Form& form, std::uint64_t pixels,
                      std::uint64_t jobs);

/// How many words a format has, from its `view` on.
inline int views_in(const PixelFormat& format) {
  if (format.packing == Packing::planes) return format.channels;
  if (format.packing >= Packing::planes_422) return format.packing == Packing::nv12 ? 2 : 3;
  return format.exists() ? 1 : 0;
}

/// How many slots of a chain it takes, where each plane has one.
inline int slots_in(const PixelFormat& format) {
  return format.packing == Packing::stacked ? format.channels : views_in(format);
}

/// A bit for each of its words.
inline std::uint8_t words_in(const PixelFormat& format) {
  return static_cast<std::uint8_t>(((1U << views_in(format)) - 1) << format.view);
}

enum class Member : std::uint8_t {
  none,
  term,    ///< Of an accumulation, and so in no chain.
  source,  ///< The first of a chain: a conversion that its sampler does too.
  first,
  next,
  inset,  ///< The next after a fill, and a sampler that writes inside that.
};

enum class Store : std::uint8_t {
  needed,
  superseded,  ///< A later job of its chain stores the same view.
  dropped,     ///< Nothing outside the chain can see it.
};

/// What the planner decides for a job.
struct alignas(4) Link {
  Member member;
  std::uint8_t forwarded;  ///< A bit for each word that it reads from the chain's value.
  /// The same for each word that needs no memory, provided that no other job's needs the same.
  std::uint8_t held;
  Store store;

  bool joins() const { return member >= Member::next; }
  bool holds(std::uint32_t words) const { return words != 0 && (words & ~held) == 0; }

  friend bool operator==(Link a, Link b) { return std::memcmp(&a, &b, sizeof a) == 0; }
};

/// One view of a job.
struct ViewOf {
  const Form& form;
  const Record& record;
  std::uint32_t word;
};

struct Corner {
  std::int32_t x, y;
};

/// Where each item of `inner` begins in that of `outer`, if it is a rectangle of its pixels.
inline std::optional<Corner> corner_in(const ViewOf& outer, const ViewOf& inner) {
  const std::uint64_t pitch = outer.form.pitch[outer.word];
  const std::uint64_t bytes = outer.form.word[outer.word].bytes;
  const std::uint64_t offset = inner.record.word[inner.word] - outer.record.word[outer.word];
  if (pitch == 0 || pitch != inner.form.pitch[inner.word] || outer.form.count != inner.form.count ||
      (outer.form.count > 1 && outer.form.stride[outer.word] != inner.form.stride[inner.word]))
    return {};
  const std::uint64_t x = offset % pitch / bytes, y = offset / pitch;
  const ViewShape shape = shape_of_view(inner.form, inner.record, inner.word);
  if (y * pitch + x * bytes != offset || x + shape.width > outer.record.width ||
      y >= outer.record.height || y + shape.height > outer.record.height)
    return {};
  return Corner{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
}

/// The last of a job's views, which an element-wise one writes.
inline std::uint32_t last_view_of(const Form& form) {
  std::uint32_t word = 0;
  while (word + 1 < max_words && is_view(form.word[word + 1].role)) ++word;
  return word;
}

/// A bit for each word through which an element-wise job reads its own output.
inline std::uint32_t words_in_place(const Form& form, const Record& record, std::uint32_t out) {
  std::uint32_t words = form.word[out].role == Role::update ? 1U << out : 0;
  for (std::uint32_t word = 0; word < out; ++word)
    words |= record.word[word] == record.word[out] ? 1U << word : 0;
  return words;
}

}  // namespace nppbatch::detail::kernels
