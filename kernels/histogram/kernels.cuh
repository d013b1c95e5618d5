#pragma once

#include <cstdint>

#include <nppbatch/detail/device/agents.cuh>

#include "kernels/family.hpp"
#include "kernels/histogram/histogram.hpp"

namespace nppbatch::detail::gpu {

__device__ NPPBATCH_INLINE int* bins_of(const Parameters& parameters) {
  return pointer_to<int, Memory::global>(parameters.word[0]);
}

__device__ NPPBATCH_INLINE void clear_bins(const Parameters& parameters, Group group) {
  for (std::uint32_t bin = group.rank; bin < parameters.result_bytes / sizeof(int);
       bin += group.size) {
    bins_of(parameters)[bin] = 0;
  }
}

/// The tiles of a split item add to its bins in any order, so an earlier launch clears those.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads) clear_bins_kernel(const Launch launch) {
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    if (span.tiling.tiles == 1) return;
    const Work work = work_of<Reach::any>(launch, span, block);
    if (work.tile_index == 0) clear_bins(parameters_of<F>(work.item), work.group);
  });
}

/// Calls `visit(pack)` for each of this thread's packs, and for each element at an edge.
template <class F, class Visit>
__device__ NPPBATCH_INLINE void for_each_pack(const Work& work, std::uint64_t policy, Visit visit) {
  for_each_chunk<F, Memory::read_only>(
      read_only_window<F>(work, policy), work.group,
      [&](const auto& chunk, std::uint32_t /*x*/, std::uint32_t /*y*/) { visit(chunk.a); });
}

template <class T, int N, class Visit>
__device__ NPPBATCH_INLINE void for_each_index(const Pack<T, N>& /*pack*/, Visit visit) {
  NPPBATCH_UNROLL
  for (int i = 0; i < N; ++i) visit(i);
}

/// Calls `count(pack, i)` for each of this thread's elements.
template <class F, class Count>
__device__ NPPBATCH_INLINE void for_each_element(const Work& work, std::uint64_t policy,
                                                 Count count) {
  for_each_pack<F>(work, policy,
                   [&](const auto& pack) { for_each_index(pack, [&](int i) { count(pack, i); }); });
}

/// Calls `count` with each estimated bin, which may be -1, and then with the exact bin of each
/// element that was in doubt. A branch for each element would cost as much as its arithmetic.
template <class T, int N, class Count>
__device__ NPPBATCH_INLINE void count_floats(const FloatHistogram<T>& functor,
                                             const Pack<T, N>& pack, Count count) {
  bool any_in_doubt = false;
  for_each_index(pack, [&](int i) {
    const auto [bin, in_doubt] = functor.estimate(pack[i]);
    count(bin);
    any_in_doubt |= in_doubt;
  });
  if (!any_in_doubt) return;
  // Otherwise the compiler keeps every estimate from above, and the kernel spills.
  Pack<T, N> again = pack;
  NPPBATCH_UNROLL
  for (std::uint32_t& word : again.word) word = afresh(word);
  for_each_index(again, [&](int i) {
    if (functor.estimate(again[i]).in_doubt) count(functor.exact_bin(again[i]));
  });
}

/// Neighbouring threads begin at different copies, and so in different banks.
__device__ NPPBATCH_INLINE int total_of_copies(const int* first, std::uint32_t copies) {
  if (copies < 4) return copies == 1 ? first[0] : first[0] + first[1];
  int total = 0;
  for (std::uint32_t i = 0; i < copies / 4; ++i) {
    const int4 four = reinterpret_cast<const int4*>(first)[(threadIdx.x + i) & (copies / 4 - 1)];
    total += four.x + four.y + four.z + four.w;
  }
  return total;
}

/// A block counts in shared memory where that has room: bytes by their value, so that a bin is
/// worked out once for each of the 256, and wider elements by their bin. Up to a warp's threads
/// have a copy each, in a bank of its own, since atomics that meet in a bank go one after another.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads, is_integer<typename F::A> ? 4 : 3)
    histogram_kernel(const Launch launch) {
  constexpr bool by_value = std::is_same_v<typename F::A, std::uint8_t>;
  constexpr std::uint32_t room = tuning::compiled.stages > 0 ? 8192 : 4096;
  // What lies in no bin is counted past the last, which is quicker than a branch.
  alignas(uint4) __shared__ int counts[room + warp_threads];

  const std::uint64_t policy = cache_policy(launch.streams_past_cache);
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    const Work work = work_of<Reach::any>(launch, span, block);
    const Parameters parameters = parameters_of<F>(work.item);
    const F functor(parameters);
    const std::uint32_t used = by_value ? 256 : functor.bins();
    if (work.tiles == 1 && !work.idle) clear_bins(parameters, work.group);
    __syncthreads();  // Also since the last tile's counts may still be being read.
    if (!work.whole_block() || used > room) {
      for_each_element<F>(work, policy, [&](const auto& pack, int i) {
        if (const int bin = functor.bin(pack[i]); bin >= 0) atomicAdd(bins_of(parameters) + bin, 1);
      });
      return;
    }
    std::uint32_t copies = warp_threads;
    while (used * copies > room) copies /= 2;

    for (std::uint32_t i = threadIdx.x; 4 * i < used * copies; i += tuning::block_threads) {
      reinterpret_cast<uint4*>(counts)[i] = {};
    }
    __syncthreads();
    const std::uint32_t mine = shared_address(counts + (threadIdx.x & (copies - 1)));
    const std::uint32_t step = copies * sizeof(int);
    const auto count_at = [](std::uint32_t address) {
      atomicAdd(pointer_to<int, Memory::shared>(address), 1);
    };
    const auto address_of_bin = [&](int bin) {
      return mine + lesser<std::uint32_t>(bin, used) * step;
    };
    const auto count_each = [&](auto address_of) {
      for_each_element<F>(work, policy,
                          [&](const auto& pack, int i) { count_at(address_of(pack, i)); });
    };
    if constexpr (!is_integer<typename F::A>) {
      for_each_pack<F>(work, policy, [&](const auto& pack) {
        count_floats(functor, pack, [&](int bin) { count_at(address_of_bin(bin)); });
      });
    } else if constexpr (by_value) {
      // One instruction picks the byte, and scales it.
      count_each([&](const auto& pack, int i) {
        return __dp4a(pack.word[i / 4], step << i % 4 * 8, mine);
      });
    } else if (functor.has_short_range()) {
      count_each(
          [&](const auto& pack, int i) { return mine + functor.bin_or_end(pack[i]) * step; });
    } else {
      count_each([&](const auto& pack, int i) { return address_of_bin(functor.bin(pack[i])); });
    }
    __syncthreads();
    for (std::uint32_t i = threadIdx.x; i < used; i += tuning::block_threads) {
      const int count = total_of_copies(counts + i * copies, copies);
      const int bin = by_value ? functor.bin(static_cast<int>(i)) : static_cast<int>(i);
      if (bin >= 0 && count != 0) atomicAdd(bins_of(parameters) + bin, count);
    }
  });
}

}  // namespace nppbatch::detail::gpu

namespace nppbatch::detail::kernels {

template <>
struct DeviceForm<Family::histogram> {
  template <class F>
  static Kernel::Device of() {
    Kernel::Device kernels{};
    kernels.any = gpu::entry_of(gpu::histogram_kernel<F>);
    kernels.prepare = gpu::entry_of(gpu::clear_bins_kernel<F>);
    return kernels;
  }
};

}  // namespace nppbatch::detail::kernels
