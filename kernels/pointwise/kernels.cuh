#pragma once

#include <nppbatch/detail/device/gather.cuh>
#include <nppbatch/detail/device/ops/variants.hpp>

#include "kernels/family.hpp"

namespace nppbatch::detail::gpu {

/// A launch this small takes as long as its longest chain of instructions, which in `map_kernel` is
/// finding its tile and laying out its packs.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads) map_single_kernel(const Launch launch) {
  const Item item{launch.record, launch.form};
  const auto width = static_cast<std::uint32_t>(item.record.width);
  const std::uint32_t index = blockIdx.x * tuning::block_threads + threadIdx.x;
  const std::uint32_t y = item.record.height == 1 ? 0 : index / width, x = index - y * width;
  if (x >= width || y >= item.record.height) return;

  const Window window = window_of<F>(item, {0, 0, width, item.record.height});
  typename F::template ChunkOf<1> chunk{};
  load<Memory::global>(chunk.a, window, 0, x, y);
  load<Memory::global>(chunk.b, window, 1, x, y);
  load<Memory::global>(chunk.c, window, 2, x, y);
  store<false>(F::apply(F(parameters_of<F>(item)), chunk),
               window.at<typename F::Out>(Packing<F>::output, x, y));
}

}  // namespace nppbatch::detail::gpu

namespace nppbatch::detail::kernels {

template <>
struct DeviceForm<Family::pointwise> {
  template <class F>
  static Kernel::Device of() {
    Kernel::Device kernels{};
    if constexpr (is_gathered<F>) {
      kernels.any = gpu::entry_of(gpu::gather_map_kernel<typename F::Functor>);
    } else {
      kernels.any = gpu::entry_of(gpu::map_kernel<F>);
      kernels.single = gpu::entry_of(gpu::map_single_kernel<F>);
    }
    return kernels;
  }
};

}  // namespace nppbatch::detail::kernels
