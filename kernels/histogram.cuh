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
  for_each_block<Reach::any>(launch, [](const Work& work) {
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
__device__ NPPBATCH_INLINE void for_each_element(const Launch& launch, const Work& work,
                                                 Count count) {
  const Window window = read_only_window<F>(launch, work);

  const auto visit = [&](const auto& chunk, std::uint32_t /*x*/, std::uint32_t /*y*/) {
    NPPBATCH_UNROLL
    for (int i = 0; i < chunk.a.bytes / static_cast<int>(sizeof(typename F::A)); ++i) {
      count(chunk.a[i]);
    }
  };
  for_each_chunk<F, Memory::read_only>(window, work.group, visit);
}

/// A block counts in shared memory where that has room: bytes by their value, so that a bin is
/// worked out once for each of the 256, and wider elements by their bin.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads) histogram_kernel(const Launch launch) {
  constexpr bool by_value = sizeof(typename F::A) == 1;
  constexpr std::uint32_t room = by_value ? 256 : 4096;
  __shared__ int counts[room];

  for_each_block<Reach::any>(launch, [&](const Work& work) {
    const Parameters parameters = parameters_of<F>(work.item);
    const F functor(parameters);
    const std::uint32_t used = by_value ? room : functor.bins();
    if (!work.whole_block() || used > room) {
      for_each_element<F>(launch, work, [&](int x) {
        if (const int bin = functor.bin(x); bin >= 0) atomicAdd(bins_of(parameters) + bin, 1);
      });
      return;
    }
    for (std::uint32_t i = threadIdx.x; i < used; i += tuning::block_threads) counts[i] = 0;
    __syncthreads();
    for_each_element<F>(launch, work, [&](int x) {
      if (const int i = by_value ? x : functor.bin(x); i >= 0) atomicAdd(counts + i, 1);
    });
    __syncthreads();
    for (std::uint32_t i = threadIdx.x; i < used; i += tuning::block_threads) {
      const int bin = by_value ? functor.bin(static_cast<int>(i)) : static_cast<int>(i);
      if (bin >= 0 && counts[i] != 0) atomicAdd(bins_of(parameters) + bin, counts[i]);
    }
  });
}

}  // namespace nppbatch::detail::gpu
