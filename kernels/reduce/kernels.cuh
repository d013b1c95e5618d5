#pragma once

#include <nppbatch/detail/device/agents.cuh>
#include <nppbatch/detail/device/ops/variants.hpp>

#include "kernels/family.hpp"
#include "kernels/reduce/gather.cuh"
#include "kernels/reduce/regions.cuh"
#include "kernels/reduce/runs.cuh"
#include "kernels/reduce/short_items.cuh"

namespace nppbatch::detail::kernels {

/// Small items of the everyday reductions are common enough to earn leaner kernels.
template <class F>
constexpr bool earns_gapless_kernel =
    F::reads == 1 && (is_one_of<typename F::A, float, double, std::uint8_t, std::int16_t>);

template <>
struct DeviceForm<Family::reduce> {
  template <class F>
  static Kernel::Device of() {
    if constexpr (is_gathered<F>) {
      Kernel::Device kernels{};
      kernels.any = gpu::entry_of(gpu::gather_reduce_kernel<typename F::Functor>);
      return kernels;
    } else {
      return of_packs<F>();
    }
  }

 private:
  template <class F>
  static Kernel::Device of_packs() {
    Kernel::Device kernels{};
    using gpu::entry_of, gpu::Reach;
    kernels.any = entry_of(gpu::reduce_kernel<F, Reach::any>);
    if constexpr (gpu::takes_any_order<F>) kernels.regions = entry_of(gpu::region_kernel<F>);
    kernels.repeats = gpu::repeats<F>;
    if constexpr (earns_gapless_kernel<F>) {
      kernels.gapless = entry_of(gpu::reduce_kernel<F, Reach::gapless>);
    }
    if constexpr (earns_gapless_kernel<F> && !is_shared_pass<F>) {
      kernels.run = entry_of(gpu::run_kernel<F>);
      kernels.packed_run = entry_of(gpu::packed_run_kernel<F>);
      kernels.gapless_device_shaped = entry_of(gpu::segment_kernel<F>);
    }
    return kernels;
  }
};

}  // namespace nppbatch::detail::kernels
