#include <array>
#include <utility>

#include "kernels/image/block.cuh"
#include "kernels/stencil/filter.hpp"

namespace nppbatch::detail::kernels::stencil {
namespace {

template <Combine combine, bool separable>
__global__ void __launch_bounds__(block_threads, 8)
    stencil_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  __shared__ Lookups lookups;
  extern __shared__ uint4 pixels[];
  const Block block(launch, job_of_block(launch), blockIdx.x);
  stage(launch, block, work);
  if (!begin_filtering(block, work)) return;
  filter<combine, separable>(work, TileShape::of(block.layout), block.block_of_item, lookups,
                             reinterpret_cast<std::uint32_t*>(pixels));
}

template <Combine combine, bool separable>
__global__ void __launch_bounds__(block_threads, lone_resident_blocks(combine == Combine::fixed))
    lone_stencil_kernel(const __grid_constant__ LoneLaunch launch) {
  __shared__ Lookups lookups;
  extern __shared__ uint4 pixels[];
  filter<combine, separable>(launch.work, TileShape::of(launch.layout), blockIdx.x, lookups,
                             reinterpret_cast<std::uint32_t*>(pixels));
}

template <std::uint32_t number>
Entries entries_of() {
  constexpr auto kernel = StencilKernel::numbered(number);
  return {reinterpret_cast<const void*>(stencil_kernel<kernel.combine, kernel.separable>),
          reinterpret_cast<const void*>(lone_stencil_kernel<kernel.combine, kernel.separable>)};
}

template <std::uint32_t... i>
std::array<Entries, sizeof...(i)> all_entries(std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return {entries_of<i>()...};
}

}  // namespace

Entries entries_of(std::uint32_t kernel) {
  static const auto entries =
      all_entries(std::make_integer_sequence<std::uint32_t, StencilKernel::count>{});
  return entries[kernel];
}

}  // namespace nppbatch::detail::kernels::stencil
