#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/extremes.hpp>

namespace nppbatch::detail {

/// The top of the parabola through a signal's greatest element and its neighbours, which it reads
/// again at the end.
template <class T>
struct ParabolicPeak : Extreme<T, Side::max> {
  using Extreme<T, Side::max>::Extreme;

  NPPBATCH_HOST_DEVICE void finish(const typename ParabolicPeak::Partial& best,
                                   const Parameters& out) const {
    const auto sample = [&](std::int64_t index) {
      return as<double>(*reinterpret_cast<const T*>(out.input + index * out.input_step));
    };
    double height = not_a_number(), position = not_a_number();
    if (best.index >= 0) {
      height = as<double>(best.rank);
      position = static_cast<double>(best.index);
    }
    if (best.index > 0 && best.index + 1 < static_cast<std::int64_t>(out.length)) {
      const double before = sample(best.index - 1), after = sample(best.index + 1);
      const double unit = is_finite((height - before) + (height - after)) ? 1 : 4;
      // Ties go to the first, so the rise is not 0.
      const double rise = height / unit - before / unit, fall = height / unit - after / unit;
      if (is_finite(rise + fall)) {
        const double offset = 0.5 * (rise - fall) / (rise + fall);
        position += offset;
        height += 0.25 * unit * offset * (rise - fall);
      }
    }
    out.store_real<false>(0, height);
    out.store_real<false>(1, position);
  }
};

}  // namespace nppbatch::detail
