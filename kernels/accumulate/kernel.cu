#include "kernels/accumulate/block.hpp"
#include "kernels/image/block.cuh"

namespace nppbatch::detail::kernels::accumulate {
namespace {

__global__ void __launch_bounds__(image::block_threads, 6)
    accumulate_kernel(const __grid_constant__ AccumulateLaunch launch) {
  __shared__ Accumulation own;
  const Accumulation* const found =
      launch.accumulations + image::find_span(launch.accumulations, launch.count, blockIdx.x);
  if (threadIdx.x < sizeof own / sizeof(uint4))
    reinterpret_cast<uint4*>(&own)[threadIdx.x] =
        reinterpret_cast<const uint4*>(found)[threadIdx.x];
  __syncthreads();
  run_block(own, launch.terms, blockIdx.x);
}

}  // namespace

const void* entry() { return reinterpret_cast<const void*>(accumulate_kernel); }

}  // namespace nppbatch::detail::kernels::accumulate
