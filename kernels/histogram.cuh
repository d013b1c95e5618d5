#pragma once

#include <cstdint>

#include <nppbatch/detail/agents.cuh>
#include <nppbatch/detail/ops/counts.hpp>

namespace nppbatch::detail::gpu {

__device__ NPPBATCH_INLINE int* bins_of(const Parameters& parameters) {
  return pointer_to<int, Memory::global>(parameters.word[0]);
}

/// A launch of its own, since the tiles of an item add to its bins in any order.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads) clear_bins_kernel(const Launch launch) {
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    const Work work = work_of<Reach::any>(launch, span, block);
    if (work.idle || (work.tiles > 1 && work.tile_index != 0)) return;
    const Parameters parameters = parameters_of<F>(work.item);
    for (std::uint32_t bin = work.group.lane; bin < parameters.result_bytes / sizeof(int);
         bin += work.group.lanes) {
      bins_of(parameters)[bin] = 0;
    }
  });
}

/// Calls `count(x)` for this lane's elements.
template <class F, class Count>
__device__ NPPBATCH_INLINE void for_each_element(const Work& work, Count count) {
  const Window window = window_of<F>(work.item, work.tile);

  const auto visit = [&](const auto& chunk, std::uint32_t /*x*/, std::uint32_t /*y*/) {
    NPPBATCH_UNROLL
    for (int i = 0; i < chunk.a.bytes / static_cast<int>(sizeof(typename F::A)); ++i) {
      count(chunk.a[i]);
    }
  };
  for_each_chunk<F, Memory::global>(window, work.group, visit);
}

/// A block counts in shared memory where that has room: bytes by their value, so that a bin is
/// worked out once for each of the 256, and wider elements by their bin. Up to a warp's lanes have
/// a copy each, in a bank of its own, since atomics that meet in a bank go one after another.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads, 4) histogram_kernel(const Launch launch) {
  constexpr bool by_value = sizeof(typename F::A) == 1;
  constexpr std::uint32_t room = tuning::compiled.stages > 0 ? 8192 : 4096;
  // What lies in no bin is counted past the last, which is quicker than a branch.
  __shared__ int counts[room + warp_threads];

  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    const Work work = work_of<Reach::any>(launch, span, block);
    const Parameters parameters = parameters_of<F>(work.item);
    const F functor(parameters);
    const std::uint32_t used = by_value ? 256 : functor.bins();
    if (!work.whole_block() || used > room) {
      for_each_element<F>(work, [&](int x) {
        if (const int bin = functor.bin(x); bin >= 0) atomicAdd(bins_of(parameters) + bin, 1);
      });
      return;
    }
    std::uint32_t copies = warp_threads;
    while (used * copies > room) copies /= 2;

    __syncthreads();  // The last tile's counts may still be being read.
    for (std::uint32_t i = threadIdx.x; i < used * copies; i += tuning::block_threads)
      counts[i] = 0;
    __syncthreads();
    int* const mine = counts + (threadIdx.x & (copies - 1));
    for_each_element<F>(work, [&](int x) {
      atomicAdd(mine + (by_value ? x : lesser<std::uint32_t>(functor.bin(x), used)) * copies, 1);
    });
    __syncthreads();
    for (std::uint32_t i = threadIdx.x; i < used; i += tuning::block_threads) {
      int count = 0;
      // Neighbours begin at different copies, and so in different banks.
      for (std::uint32_t k = 0; k < copies; ++k)
        count += counts[i * copies + ((i + k) & (copies - 1))];
      const int bin = by_value ? functor.bin(static_cast<int>(i)) : static_cast<int>(i);
      if (bin >= 0 && count != 0) atomicAdd(bins_of(parameters) + bin, count);
    }
  });
}

}  // namespace nppbatch::detail::gpu
