#pragma once

#include <nppbatch/detail/device/ops/variants.hpp>

#include "kernels/family.hpp"
#include "kernels/select/select.hpp"

namespace nppbatch::detail::kernels {

/// The kernels depend only on an element's size, and every Variant has the same ones.
template <std::uint32_t size>
struct Selection {
  static constexpr std::uint32_t bytes = size;
};

NPPBATCH_FUNCTOR(median, Gathered<Selection<sizeof(A)>>);
NPPBATCH_FUNCTOR(quantile, Gathered<Selection<sizeof(A)>>);

template <>
struct HostForm<Family::select> {
  template <class F>
  static constexpr Kernel of() {
    return {{nullptr, select::select_on_host},    {},    select::key_cost(F::Functor::bytes), 0,
            select::split_for(F::Functor::bytes), false, sizeof(select::SplitState)};
  }
};

}  // namespace nppbatch::detail::kernels
