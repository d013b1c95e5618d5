#pragma once

#include <algorithm>
#include <cstddef>

#include "bench/gpu.hpp"

// Grid-stride loops, for the kernels that are not timed.
namespace nppbatch::bench {

inline constexpr int plain_block = 256;

__device__ inline std::size_t grid_thread() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ inline std::size_t grid_threads() { return std::size_t{gridDim.x} * blockDim.x; }

/// Launches `kernel(count, arguments...)`, which loops over `count` elements.
template <class Kernel, class... Arguments>
void launch_over(Kernel kernel, std::size_t count, cudaStream_t stream, Arguments... arguments) {
  const auto blocks = static_cast<unsigned>(std::min<std::size_t>(count / plain_block + 1, 4096));
  kernel<<<blocks, plain_block, 0, stream>>>(count, arguments...);
  check_cuda(cudaGetLastError(), "launching a kernel");
}

}  // namespace nppbatch::bench
