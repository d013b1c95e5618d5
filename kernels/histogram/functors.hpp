#pragma once

#include "kernels/family.hpp"
#include "kernels/histogram/histogram.hpp"

namespace nppbatch::detail::kernels {

NPPBATCH_FUNCTOR(histogram, Histogram<A>);

template <>
struct HostForm<Family::histogram> {
  template <class F>
  static constexpr Kernel of() {
    return {{nullptr, host::count_bins<F>}, {}, sizeof(typename F::A), 0};
  }
};

}  // namespace nppbatch::detail::kernels
