#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/catalogue.hpp>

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

}  // namespace nppbatch::detail
