#pragma once

#include <cstdint>

#include "kernels/chain/work.hpp"
#include "kernels/image/block.cuh"

// How a block on the GPU finds its work, and copies it to shared memory.
namespace nppbatch::detail::kernels::chain {

__device__ NPPBATCH_INLINE Span span_of_block(const ChainLaunch& launch) {
  if (launch.span_count == 1) return read_entry(launch.spans);
  return read_entry(launch.spans + (launch.blocks_per_span != 0
                                        ? blockIdx.x / launch.blocks_per_span
                                        : image::find_span(launch.spans, launch.span_count,
                                                           blockIdx.x, blockDim.x)));
}

__device__ NPPBATCH_INLINE void stage(const ChainLaunch& launch, Chain& chain) {
  copy_chain(launch, span_of_block(launch), threadIdx.x, blockDim.x, chain);
  __syncthreads();
}

/// The caller synchronizes the block.
__device__ NPPBATCH_INLINE void stage(const ChainLaunch& launch, const Span& span,
                                      const image::Block& block, HeadWork& work) {
  constexpr std::uint32_t words = sizeof(ImageProgram) / sizeof(std::uint32_t);
  static_assert(words == 64 && image::block_threads == 128, "each part has warps of its own");
  if (threadIdx.x < words) {
    const std::uint32_t word = reinterpret_cast<const std::uint32_t*>(block.program)[threadIdx.x];
    copy_chain(launch, span, threadIdx.x, words, work.chain);
    reinterpret_cast<std::uint32_t*>(&work.program)[threadIdx.x] = word;
  } else if (threadIdx.x - words < max_words || threadIdx.x == 96) {
    work.take(launch, launch.heads[span.head], block, threadIdx.x - words);
  }
}

}  // namespace nppbatch::detail::kernels::chain
