#pragma once

#include <cstdint>
#include <cstring>

#include <nppbatch/detail/device/ops/numbers.hpp>

#include "kernels/image/launch.hpp"

// What lets the threads of a block work together in code that both backends compile. Such code is
// run by every thread on the GPU, and once for the whole block on the CPU.
namespace nppbatch::detail::kernels::image {

inline constexpr std::uint32_t warp_threads = 32;

/// Calls `body(thread)`.
template <class Body>
NPPBATCH_HOST_DEVICE void for_each_thread(Body body) {
#ifdef __CUDA_ARCH__
  body(threadIdx.x);
#else
  for (std::uint32_t thread = 0; thread < block_threads; ++thread) body(thread);
#endif
}

template <class Body>
NPPBATCH_HOST_DEVICE void on_first_thread(Body body) {
#ifdef __CUDA_ARCH__
  if (threadIdx.x != 0) return;
#endif
  body();
}

NPPBATCH_HOST_DEVICE void synchronize() {
#ifdef __CUDA_ARCH__
  __syncthreads();
#endif
}

/// What each thread keeps from one `for_each_thread` to the next.
template <class T>
class PerThread {
 public:
#ifdef __CUDA_ARCH__
  NPPBATCH_HOST_DEVICE T& operator[](std::uint32_t /*thread*/) { return own_; }

 private:
  T own_;
#else
  NPPBATCH_HOST_DEVICE T& operator[](std::uint32_t thread) { return all_[thread]; }

 private:
  T all_[block_threads];
#endif
};

/// Merges `value_of(thread)` over the block, in one order on both backends, and gives every thread
/// the result. `merge` must commute. It synchronizes the block.
template <class T, class ValueOf, class Merge>
NPPBATCH_HOST_DEVICE T reduce_threads(ValueOf value_of, Merge merge) {
  static_assert(block_threads == 4 * warp_threads && sizeof(T) % sizeof(std::uint32_t) == 0);
#ifdef __CUDA_ARCH__
  __shared__ T warps[4];
  T own = value_of(threadIdx.x);
  for (std::uint32_t distance = warp_threads / 2; distance != 0; distance /= 2) {
    std::uint32_t words[sizeof(T) / sizeof(std::uint32_t)];
    memcpy(words, &own, sizeof own);
    NPPBATCH_UNROLL
    for (std::uint32_t& word : words) word = __shfl_xor_sync(UINT32_MAX, word, distance);
    T other;
    memcpy(&other, words, sizeof other);
    own = merge(own, other);
  }
  __syncthreads();  // The last result has been read.
  if (threadIdx.x % warp_threads == 0) warps[threadIdx.x / warp_threads] = own;
  __syncthreads();
#else
  T warps[4];
  for (std::uint32_t warp = 0; warp < 4; ++warp) {
    T values[warp_threads];
    for (std::uint32_t rank = 0; rank < warp_threads; ++rank)
      values[rank] = value_of(warp * warp_threads + rank);
    for (std::uint32_t distance = warp_threads / 2; distance != 0; distance /= 2) {
      for (std::uint32_t rank = 0; rank < distance; ++rank)
        values[rank] = merge(values[rank], values[rank + distance]);
    }
    warps[warp] = values[0];
  }
#endif
  return merge(merge(warps[0], warps[1]), merge(warps[2], warps[3]));
}

template <class T>
NPPBATCH_HOST_DEVICE constexpr T round_up(T value, T unit) {
  return ceil_div(value, unit) * unit;
}

/// Lets a function that is not inlined use the quicker instructions for shared memory.
template <class... T>
NPPBATCH_HOST_DEVICE void assume_shared([[maybe_unused]] const T*... pointers) {
#ifdef __CUDA_ARCH__
  (__builtin_assume(__isShared(pointers)), ...);
#endif
}

/// Of shared memory, at an address that is aligned for it.
template <class T>
NPPBATCH_HOST_DEVICE void read_quad(const T* from, T* to) {
#ifdef __CUDA_ARCH__
  const uint4 quad = *reinterpret_cast<const uint4*>(from);
  memcpy(to, &quad, sizeof quad);
#else
  std::memcpy(to, from, 4 * sizeof(T));
#endif
}

}  // namespace nppbatch::detail::kernels::image
