#include "runtime/npp/flaws.hpp"

#include <cstdint>

#include <nppbatch/job.hpp>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/translation.hpp"

namespace nppbatch::detail::npp {
namespace {

/// The bits of the addresses at which the job's items, and their rows, begin in word `i`.
std::uint64_t start_bits(const Form& form, const Record& record, int i) {
  const bool has_rows = form.image && form.word[i].role != Role::result;
  return record.word[i] | (form.count > 1 ? form.stride[i] : 0) | (has_rows ? form.pitch[i] : 0);
}

/// NPP loads and stores a complex number, a point and a pixel of four channels as one vector.
std::uint64_t vector_bytes(const Form& form, const Word& word) {
  return form.channels == 4 && !is_elementwise(form) ? word.bytes : facts_of(word.type).bytes;
}

/// nppi's MinEvery and MaxEvery rewrite whole 32-bit words, which races with the next row.
bool rewrites_neighbours(const Form& form, const Record& record) {
  constexpr int out = 2;
  if (!form.image || (form.op != Op::minimum && form.op != Op::maximum)) return false;
  const std::uint64_t row_bytes = record.width * form.word[out].bytes;
  return (start_bits(form, record, out) | row_bytes) % sizeof(std::uint32_t) != 0;
}

}  // namespace

bool harms_memory_in_npp(const Form& form, const Record& record) {
  for (int i = 0; i < max_words; ++i) {
    const Word& word = form.word[i];
    if (!jobs::is_pointer(word.role)) break;
    if ((start_bits(form, record, i) & (vector_bytes(form, word) - 1)) != 0) return true;
  }
  return rewrites_neighbours(form, record);
}

bool is_wrong_in_npp(const Form& form) {
  using namespace types;
  const Type a = form.word[0].type, second = form.word[1].type;
  switch (form.op) {
    case Op::min_index:
    case Op::max_index:
    case Op::min_max_index:  // Among equal extremes, x and y can be of different ones.
      return form.image;
    case Op::mean_stddev:  // The variance can cancel to below zero.
      return form.image && a == Type::f32;
    case Op::norm_diff_inf:  // An empty mask gives -DBL_MAX.
      return form.word[2].role == Role::mask;
    case Op::mean_error:
    case Op::mean_relative_error:  // The greatest error over N.
      return !form.image;
    case Op::max_relative_error:  // The divisor is max(a, b), with their signs.
      return !form.image && contains(s8 | s16 | s32 | s64 | floats, a);
    case Op::dot:  // The sum wraps at 64 bits.
      return !form.image && contains(s32 | cs32, a);
    case Op::log:  // Rounded to a whole number.
      return a == Type::f64 && second == Type::f32;
    case Op::clamp_below:
    case Op::replace_below:  // A zero is left as it is.
      return contains(complexes, a);
    case Op::convert:  // Negative halves go up.
      return form.scale > 0 && form.option == static_cast<int>(Rounding::nearest_away) &&
             (form.image ? a == Type::s32 && second == Type::s16 : a == Type::s64);
    default:
      return false;
  }
}

}  // namespace nppbatch::detail::npp
