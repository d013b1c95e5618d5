#pragma once

#include <nppbatch/detail/device/host_agents.hpp>
#include <nppbatch/detail/device/ops/counts.hpp>
#include <nppbatch/detail/device/ops/extremes.hpp>
#include <nppbatch/detail/device/ops/folds.hpp>
#include <nppbatch/detail/device/ops/moments.hpp>
#include <nppbatch/detail/device/ops/variants.hpp>

#include "kernels/family.hpp"
#include "kernels/reduce/gather.hpp"
#include "kernels/reduce/parabolic_peak.hpp"
#include "kernels/reduce/shared_pass.hpp"

namespace nppbatch::detail::kernels {

NPPBATCH_FUNCTOR(min_value, Least<A, V>);
NPPBATCH_FUNCTOR(max_value, Greatest<A, V>);
NPPBATCH_FUNCTOR(min_max, BothSides<A, V>);
NPPBATCH_FUNCTOR(min_index, Least<A, V>);
NPPBATCH_FUNCTOR(max_index, Greatest<A, V>);
NPPBATCH_FUNCTOR(min_max_index, Extremes<A>);
NPPBATCH_FUNCTOR(min_abs, AbsExtreme<A, Side::min>);
NPPBATCH_FUNCTOR(max_abs, AbsExtreme<A, Side::max>);
NPPBATCH_FUNCTOR(min_abs_index, AbsExtreme<A, Side::min>);
NPPBATCH_FUNCTOR(max_abs_index, AbsExtreme<A, Side::max>);
NPPBATCH_FUNCTOR(max_power_index, PeakPower<A>);
NPPBATCH_FUNCTOR(sum, Sum<A>);
NPPBATCH_FUNCTOR(mean, Sum<A>);
NPPBATCH_FUNCTOR(stddev, Moments<A>);
NPPBATCH_FUNCTOR(mean_stddev, Moments<A>);
NPPBATCH_FUNCTOR(norm_inf, NormInf<A>);
NPPBATCH_FUNCTOR(norm_l1, NormL1<A>);
NPPBATCH_FUNCTOR(norm_l2, NormL2<A>);
NPPBATCH_FUNCTOR(norm_l2_squared, NormL2<A>);
NPPBATCH_FUNCTOR(norm_diff_inf, NormDiffInf<A>);
NPPBATCH_FUNCTOR(norm_diff_l1, NormDiffL1<A>);
NPPBATCH_FUNCTOR(norm_diff_l2, NormDiffL2<A>);
NPPBATCH_FUNCTOR(norm_diff_l2_squared, NormDiffL2<A>);
NPPBATCH_FUNCTOR(max_error, NormDiffInf<A>);
NPPBATCH_FUNCTOR(mean_error, NormDiffL1<A>);
NPPBATCH_FUNCTOR(max_relative_error, MaxRelativeError<A>);
NPPBATCH_FUNCTOR(mean_relative_error, MeanRelativeError<A>);
NPPBATCH_FUNCTOR(dot, Dot<A, B>);
NPPBATCH_FUNCTOR(count_in_range, CountInRange<A>);
NPPBATCH_FUNCTOR(zero_crossings, ZeroCrossings<A>);
// Integers are all finite, so their values do not matter.
NPPBATCH_FUNCTOR(
    count, Gathered<Participants<std::conditional_t<is_integer<Component<A>>, std::uint8_t, A>>>);
NPPBATCH_FUNCTOR(parabolic_peak, ParabolicPeak<A>);
NPPBATCH_FUNCTOR(shared_pass, SharedPass<A>);

template <>
struct HostForm<Family::reduce> {
  template <class F>
  static constexpr Kernel of() {
    if constexpr (is_gathered<F>) {
      return host::gather_reduce_kernel_of<typename F::Functor>();
    } else {
      return host::kernel_of<F>();
    }
  }
};

}  // namespace nppbatch::detail::kernels
