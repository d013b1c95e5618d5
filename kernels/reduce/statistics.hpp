#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail {

/// What a shared pass can gather, as bits of its Form::option.
enum Statistic : std::int32_t {
  needs_min = 1 << 0,
  needs_max = 1 << 1,
  needs_sum = 1 << 2,
  needs_spread = 1 << 3,
  needs_inf = 1 << 4,
  needs_l1 = 1 << 5,
  needs_l2 = 1 << 6,
  needs_double = 1 << 7,
};

/// The input types that have a shared pass.
inline constexpr TypeSet shared_pass_types =
    types::u8 | types::u16 | types::s16 | types::s32 | types::floats;

/// What `op` takes from a shared pass; 0 if it cannot be part of one.
NPPBATCH_HOST_DEVICE std::int32_t statistics_of(Op op) {
  switch (op) {
    case Op::min_value:
    case Op::min_index:
      return needs_min;
    case Op::max_value:
    case Op::max_index:
      return needs_max;
    case Op::min_max:
    case Op::min_max_index:
      return needs_min | needs_max;
    case Op::sum:
    case Op::mean:
      return needs_sum;
    case Op::stddev:
    case Op::mean_stddev:
      return needs_sum | needs_spread;
    case Op::norm_inf:
      return needs_inf;
    case Op::norm_l1:
      return needs_l1;
    case Op::norm_l2:
    case Op::norm_l2_squared:
      return needs_l2;
    default:
      return 0;
  }
}

inline bool can_share(const Form& form) {
  return statistics_of(form.op) != 0 && contains(shared_pass_types, form.word[0].type) &&
         form.word[1].role == Role::result && form.channels == 1 && form.count != 0 &&
         form.shapes.source == ShapeSource::host && form.flags == 0;
}

/// A pass over floats computes either quickly (-1) or in double (1). Extremes fit both (0).
inline int precision_of(const Form& form) {
  if (form.word[0].type != Type::f32 || statistics_of(form.op) < needs_sum) return 0;
  return form.word[1].type == Type::f64 ? 1 : -1;
}

}  // namespace nppbatch::detail
