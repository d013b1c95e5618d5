#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <tuple>
#include <utility>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/job.hpp>

// A job's bytes, worked out from its members. A compiler keeps a job in registers only while
// nothing compares or copies it as bytes.
namespace nppbatch::detail {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

using FormBits = std::array<std::uint64_t, sizeof(Form) / sizeof(std::uint64_t)>;

template <class Array>
using EachOf = std::make_index_sequence<std::tuple_size_v<Array>>;

/// The members of a struct that fill 64 bits, as they lie in memory.
template <class... Member>
NPPBATCH_INLINE std::uint64_t packed(Member... member) {
  static_assert((sizeof member + ...) == sizeof(std::uint64_t));
  std::uint64_t bits = 0, shift = 0;
  ((bits |= std::uint64_t{static_cast<std::uint32_t>(member)} << shift, shift += 8 * sizeof member),
   ...);
  return bits;
}

NPPBATCH_INLINE std::uint64_t bits_of(const Word& word) {
  return packed(word.role, word.type, word.alignment, word.bytes);
}

NPPBATCH_INLINE FormBits bits_of(const Form& form) {
  const DeviceShapes& shapes = form.shapes;
  // clang-format off
  return {address_of(form.kernel), address_of(form.function), form.count,
          form.stride[0], form.stride[1], form.stride[2],
          form.stride[3], form.stride[4], form.stride[5],
          form.pitch[0], form.pitch[1], form.pitch[2],
          form.pitch[3], form.pitch[4], form.pitch[5],
          bits_of(form.word[0]), bits_of(form.word[1]), bits_of(form.word[2]),
          bits_of(form.word[3]), bits_of(form.word[4]), bits_of(form.word[5]),
          address_of(shapes.starts), address_of(shapes.lengths), address_of(shapes.count),
          address_of(shapes.report), shapes.length,
          packed(shapes.source, shapes.starts_type, shapes.lengths_type, shapes.count_type,
                 shapes.clipped),
          packed(form.scale, form.option),
          packed(form.op, form.image, form.channels, form.fault, form.fault_word,
                 form.family, form.flags, form.reserved),
          form.view_shapes};
  // clang-format on
}

/// An entry of `bits_of`, for a form that is in memory already.
NPPBATCH_INLINE std::uint64_t stored_bits(const Form& form, std::size_t index) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, reinterpret_cast<const char*>(&form) + index * sizeof bits, sizeof bits);
  return bits;
}

template <std::size_t... i>
NPPBATCH_INLINE void store_bits(const FormBits& bits, Form& form,
                                std::index_sequence<i...> /*each*/) {
  const auto store = [&form](std::size_t index, std::uint64_t entry)
      __attribute__((always_inline)) {
    std::memcpy(reinterpret_cast<char*>(&form) + index * sizeof entry, &entry, sizeof entry);
  };
  (store(i, bits[i]), ...);
}

/// A copy, made member by member.
NPPBATCH_INLINE Job spilled(const Job& job) {
  const Record& record = job.detail.record;
  const std::uint64_t* word = record.word;
  Job copy;
  store_bits(bits_of(job.detail.form), copy.detail.form, EachOf<FormBits>());
  copy.detail.record = {
      0, record.height, record.width, {word[0], word[1], word[2], word[3], word[4], word[5]}};
  return copy;
}

}  // namespace nppbatch::detail
