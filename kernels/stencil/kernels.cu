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
  filter<combine, separable>(block, work, lookups, reinterpret_cast<std::uint32_t*>(pixels));
}

template <std::uint32_t... i>
std::array<const void*, sizeof...(i)> all_entries(
    std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return {reinterpret_cast<const void*>(
      stencil_kernel<StencilKernel::numbered(i).combine, StencilKernel::numbered(i).separable>)...};
}

}  // namespace

const void* entry_of(std::uint32_t kernel) {
  static const auto entries =
      all_entries(std::make_integer_sequence<std::uint32_t, StencilKernel::count>{});
  return entries[kernel];
}

}  // namespace nppbatch::detail::kernels::stencil
