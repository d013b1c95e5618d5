#pragma once

#include <cstdint>

#include <cub/block/block_scan.cuh>

#include <nppbatch/detail/device/threads.cuh>

#include "kernels/select/source.cuh"

// The two ways in which threads search together: by bisection of keys that they hold, and by a
// histogram in shared memory. Every thread of a block calls each of these.
namespace nppbatch::detail::select {

using gpu::warp_threads, gpu::whole_warp, tuning::block_threads;

enum class Join { sum, least };

/// Gives each thread the sum or the least over its group of up to a warp of neighbours.
template <Join join, class T>
__device__ NPPBATCH_INLINE T joined_in_warp(T value, std::uint32_t threads) {
#if __CUDA_ARCH__ >= 800
  if constexpr (sizeof(T) == 4) {
    if (threads == warp_threads)
      return join == Join::sum ? __reduce_add_sync(whole_warp, value)
                               : __reduce_min_sync(whole_warp, value);
  }
#endif
#pragma unroll 1
  for (std::uint32_t half = threads / 2; half != 0; half /= 2) {
    const T other = __shfl_xor_sync(whole_warp, value, static_cast<int>(half));
    value = join == Join::sum ? value + other : lesser(value, other);
  }
  return value;
}

/// The same for a group of up to a block.
template <Join join, class T>
__device__ NPPBATCH_INLINE T joined(T value, std::uint32_t threads) {
  if (threads <= warp_threads) return joined_in_warp<join>(value, threads);
  __shared__ T of_warp[block_threads / warp_threads];
  const std::uint32_t own = threadIdx.x / warp_threads, rank = threadIdx.x % warp_threads;
  value = joined_in_warp<join>(value, warp_threads);
  __syncthreads();  // The last call may still be reading.
  if (rank == 0) of_warp[own] = value;
  __syncthreads();
  const T none = join == Join::sum ? 0 : ~T{0};
  return joined_in_warp<join>(rank * warp_threads < threads ? of_warp[own ^ rank] : none,
                              warp_threads);
}

/// The least of a group's keys from `floor` on. Those below it wrap round to the top.
template <class Key, int K>
__device__ NPPBATCH_INLINE Key least_from(const Key (&keys)[K], Key floor, std::uint32_t threads) {
  Key least = ~Key{0};
  NPPBATCH_UNROLL
  for (const Key key : keys) least = lesser<Key>(least, key - floor);
  return floor + joined<Join::least>(least, threads);
}

template <class Key, int K>
__device__ NPPBATCH_INLINE std::uint32_t count_up_to(const Key (&keys)[K], Key top,
                                                     std::uint32_t threads) {
  return joined<Join::sum>(K - count_above(keys, top), threads);
}

/// The key of that rank among those of a group, or of one up to `slack` before it. It halves a
/// bracket until that many keys are below.
template <class Key, int K>
__device__ NPPBATCH_INLINE Key bisect(const Key (&keys)[K], std::uint32_t rank,
                                      std::uint32_t threads, std::uint32_t slack = 0) {
  // One more than a key that is absent is 0, which leaves those out.
  Key not_high = ~Key{0};
  NPPBATCH_UNROLL
  for (const Key key : keys) not_high = lesser<Key>(not_high, ~(key + 1));
  Bracket<Key> bracket{least_from(keys, Key{0}, threads), ~joined<Join::least>(not_high, threads)};

#pragma unroll 1
  for (std::uint32_t below = 0;;) {
    const bool open = below + slack < rank && bracket.low < bracket.high;
    if ((threads > warp_threads ? __syncthreads_or(open) : __any_sync(whole_warp, open)) == 0)
      break;
    const Key middle = bracket.low + (bracket.high - bracket.low) / 2;
    const std::uint32_t count = count_up_to(keys, middle, threads);
    if (open && count > rank) bracket.high = middle;
    if (open && count <= rank) bracket.low = middle + 1, below = count;
  }
  return least_from(keys, bracket.low, threads);
}

/// Counts the keys of a bracket in its bins.
struct Histogram {
  static constexpr std::uint32_t bins = Bracket<std::uint32_t>::bins;
  static constexpr std::uint32_t thread_bins = bins / block_threads;

  /// A bin, with the keys before it and in it.
  struct Found {
    std::uint32_t bin, before, inside;
  };

  __device__ void clear() {
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < thread_bins; ++i) counts[i * block_threads + threadIdx.x] = 0;
    __syncthreads();
  }

  template <class Key>
  __device__ NPPBATCH_INLINE void add(Key key, const Bracket<Key>& bracket, int shift) {
    if (bracket.holds(key)) atomicAdd(&counts[(key - bracket.low) >> shift], 1);
  }

  /// The bin that holds that rank; `bins` if none does.
  __device__ Found find(std::uint32_t rank) {
    __syncthreads();
    if (threadIdx.x == 0) found = {bins, 0, 0};
    std::uint32_t own[thread_bins], before = 0;
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < thread_bins; ++i)
      before += own[i] = counts[threadIdx.x * thread_bins + i];
    Scan(scan).ExclusiveSum(before, before);
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < thread_bins; before += own[i++]) {
      if (rank - before < own[i]) found = {threadIdx.x * thread_bins + i, before, own[i]};
    }
    __syncthreads();
    return found;
  }

  using Scan = cub::BlockScan<std::uint32_t, block_threads, cub::BLOCK_SCAN_WARP_SCANS>;

  alignas(uint4) std::uint32_t counts[bins];
  Scan::TempStorage scan;
  Found found;
};

}  // namespace nppbatch::detail::select
