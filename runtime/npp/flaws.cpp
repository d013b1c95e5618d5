#include "runtime/npp/flaws.hpp"

#include <cstdint>

#include <nppbatch/job.hpp>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/translation.hpp"

namespace nppbatch::detail::npp {
namespace {

std::uint64_t stride_of(const Form& form, std::uint32_t i) {
  return form.count > 1 ? form.stride[i] : 0;
}

/// The bits of the addresses at which the job's items, and their rows, begin in word `i`.
std::uint64_t start_bits(const Form& form, const Record& record, int i) {
  const bool has_rows = form.image && form.word[i].role != Role::result;
  return record.word[i] | stride_of(form, i) | (has_rows ? form.pitch[i] : 0);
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

bool writes_rows_wrongly(const Form& form, const Record& record) {
  if (!form.image || !is_elementwise(form)) return false;
  std::uint32_t out = 0;
  while (!jobs::is_written(form.word[out].role)) ++out;
  const auto is_bytes = [&](std::uint32_t i) { return facts_of(form.word[i].type).bytes == 1; };
  return rows_share_words(form, record, out) ||
         (is_bytes(0) && is_bytes(out) && has_skewed_source(form, record, out));
}

}  // namespace

bool rows_share_words(const Form& form, const Record& record, std::uint32_t out) {
  const ViewShape shape = shape_of_view(form, record, out);
  const std::uint64_t pitch = form.pitch[out];
  // Items that are not whole words apart can begin anywhere in one.
  const std::uint64_t lead = stride_of(form, out) % 4 == 0 ? record.word[out] % 4 : 3;
  return shape.height > 1 && pitch % 4 == 0 && lead + shape.width * form.word[out].bytes > pitch;
}

bool has_skewed_source(const Form& form, const Record& record, std::uint32_t out) {
  const std::uint64_t row_bytes = shape_of_view(form, record, out).width * form.word[out].bytes;
  if (form.pitch[out] % 128 != 0 || row_bytes < 128) return false;
  for (std::uint32_t source = 0; source < out; ++source) {
    const std::uint64_t skew =
        (record.word[source] - record.word[out]) | (stride_of(form, source) - stride_of(form, out));
    if ((skew | form.pitch[source]) % 4 != 0) return true;
  }
  return false;
}

bool npp_fails_at_addresses(const Form& form, const Record& record) {
  for (int i = 0; i < max_words; ++i) {
    const Word& word = form.word[i];
    if (!jobs::is_pointer(word.role)) break;
    if ((start_bits(form, record, i) & (vector_bytes(form, word) - 1)) != 0) return true;
  }
  return rewrites_neighbours(form, record) || writes_rows_wrongly(form, record);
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
