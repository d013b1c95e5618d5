#pragma once

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch {

/// What a typed operation returns, for Batch::add. A plain value that borrows the memory it names.
/// Building one never throws: its arguments are checked when its batch is planned or submitted.
struct [[nodiscard]] Job {
  /// \cond INTERNAL
  struct Detail {
    detail::Form form;
    detail::Record record;
  } detail;
  /// \endcond
};

/// NPP's integer scale factor: the result is multiplied by 2^-`exponent` before it is stored. An
/// integer output is then rounded, half to even, and saturated. From -64 to 64.
struct Scale {
  int exponent = 0;  ///< With 0 the result is not scaled.
};

/// How `convert` rounds to an integer.
enum class Rounding {
  nearest_even,  ///< To the nearest, with halves to the even integer.
  nearest_away,  ///< To the nearest, with halves away from zero.
  toward_zero    ///< The fraction is dropped.
};

/// What `zero_crossings` counts over each pair of neighbouring samples.
enum class Crossing {
  opposite_signs,  ///< 1 where one is negative and the other positive (NPP's nppZCR).
  sign_change,     ///< 1 where exactly one is negative (nppZCXor).
  half_steps,      ///< Half the change of sign(x), so 1/2 to or from a zero (nppZCC).
};

}  // namespace nppbatch
