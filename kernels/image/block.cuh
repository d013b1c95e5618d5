#pragma once

#include <cstdint>

#include "kernels/image/block.hpp"

// How a block on the GPU finds its work.
namespace nppbatch::detail::kernels::image {

/// The last of the spans whose `first_block` is not past `block`. Each round of the search looks at
/// as many as the block has threads.
template <class Span>
__device__ NPPBATCH_INLINE std::uint32_t find_span(const Span* spans, std::uint32_t count,
                                                   std::uint32_t block,
                                                   std::uint32_t threads = block_threads) {
  std::uint32_t first = 0;
  for (std::uint32_t left = count; left > 1;) {
    const std::uint32_t step = ceil_div(left, threads), own = threadIdx.x * step;
    const std::uint32_t passed =
        __syncthreads_count(own < left && spans[first + own].first_block <= block) - 1;
    first += passed * step;
    left = min(step, left - passed * step);
  }
  return first;
}

__device__ NPPBATCH_INLINE std::uint32_t job_of_block(const ImageLaunch& launch,
                                                      std::uint32_t block = blockIdx.x) {
  if (launch.jobs == 1) return 0;
  if (launch.blocks_per_job != 0) return block / launch.blocks_per_job;
  return find_span(launch.spans, launch.jobs, block);
}

/// Fills the work, which is in shared memory.
__device__ NPPBATCH_INLINE void stage(const ImageLaunch& launch, const Block& block, Work& work) {
  constexpr std::uint32_t words = sizeof(ImageProgram) / sizeof(std::uint32_t);
  static_assert(words <= 64 && block_threads >= 128, "each part has warps of its own");
  if (threadIdx.x < words) {
    reinterpret_cast<std::uint32_t*>(&work.program)[threadIdx.x] =
        reinterpret_cast<const std::uint32_t*>(block.program)[threadIdx.x];
  } else if (threadIdx.x - 64 < max_words) {
    work.planes[threadIdx.x - 64] = block.plane(threadIdx.x - 64);
  } else if (threadIdx.x == 96) {
    block.take_sizes(launch, work);
  }
  __syncthreads();
}

}  // namespace nppbatch::detail::kernels::image
