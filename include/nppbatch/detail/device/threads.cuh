#pragma once

#include <cstdint>

#include <cub/util_ptx.cuh>

#include <nppbatch/detail/device/ops/numbers.hpp>
#include <nppbatch/detail/device/tiling.hpp>

namespace nppbatch::detail::gpu {

inline constexpr std::uint32_t warp_threads = 1U << tuning::log_warp_threads;
inline constexpr unsigned whole_warp = 0xffffffffU;

/// A partial as CUB moves it. Given a 128-bit integer, it would go through local memory.
template <class Partial>
struct Words {
  std::uint32_t word[(sizeof(Partial) + 3) / 4];

  __device__ static Words of(const Partial& partial) {
    Words words{};
    memcpy(&words, &partial, sizeof partial);
    return words;
  }

  __device__ Partial partial() const { return from_bits<Partial>(*this); }
};

/// The partial of the thread `offset` threads on, in a warp that has `threads` threads; past the
/// last, this thread's own.
template <class Partial>
__device__ NPPBATCH_INLINE Partial from_later_thread(const Partial& partial, int offset,
                                                     std::uint32_t threads = warp_threads) {
  return cub::ShuffleDown<warp_threads>(Words<Partial>::of(partial), offset,
                                        static_cast<int>(threads) - 1,
                                        whole_warp >> (warp_threads - threads))
      .partial();
}

/// Takes one of `count` tickets. Whoever takes the last sees all that the others wrote before
/// theirs, and leaves the counter at zero for the next launch. Only that one acquires, since doing
/// so empties its multiprocessor's cache.
__device__ NPPBATCH_INLINE bool takes_last_ticket(std::uint32_t* counter, std::uint32_t count) {
  std::uint32_t ticket = 0;
  asm volatile("atom.release.gpu.global.inc.u32 %0, [%1], %2;"
               : "=r"(ticket)
               : "l"(counter), "r"(count - 1)
               : "memory");
  if (ticket != count - 1) return false;
  asm volatile("fence.acq_rel.gpu;" ::: "memory");
  return true;
}

/// The same for a whole block, after all that its threads have written. `counter` is that of its
/// first thread.
__device__ NPPBATCH_INLINE bool is_last(std::uint32_t* counter, std::uint32_t count) {
  __syncthreads();
  return __syncthreads_or(threadIdx.x == 0 && takes_last_ticket(counter, count)) != 0;
}

}  // namespace nppbatch::detail::gpu
