#pragma once

#include <cstdint>

#include <nppbatch/detail/device/access.cuh>

// Shared memory that a block's loads arrive in while it computes. Each thread has slots of its own,
// so none waits for another.
namespace nppbatch::detail::gpu {

/// A slot for each thread's pack of one view.
template <int view, class T, int N>
class Slots {
  using U = Units<T, N, false>;
  static constexpr int units = Pack<T, N>::bytes / U::wide;

 public:
  /// Asynchronous copies move no less than a word.
  static constexpr bool usable = U::wide >= 4;

  /// Starts to copy the window's first pack, which lies on wide units; zeros, unless `wanted`.
  __device__ NPPBATCH_INLINE void request(const Window& window, bool wanted) {
    NPPBATCH_UNROLL
    for (int i = 0; i < units; ++i) {
      start_copy<U::wide>(shared_address(&slots_[threadIdx.x][i]),
                          window.address[view] + i * U::wide, wanted, window.cache_policy);
    }
  }

  __device__ NPPBATCH_INLINE void read(Pack<T, N>& pack) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < units; ++i) pack.put(i, slots_[threadIdx.x][i]);
  }

 private:
  typename U::Wide slots_[tuning::block_threads][units];
};

template <int view, int N>
struct Slots<view, Absent, N> {
  static constexpr bool usable = true;

  __device__ void request(const Window& /*window*/, bool /*wanted*/) {}
  __device__ void read(Pack<Absent, N>& /*pack*/) const {}
};

/// The slots of each thread's chunk. As bases, those of absent views take no room.
template <class F, int N, class A = Slots<0, typename F::A, N>,
          class B = Slots<1, typename F::B, N>, class C = Slots<2, typename F::C, N>>
struct ChunkSlots : A, B, C {
  static constexpr bool usable = A::usable && B::usable && C::usable;

  __device__ NPPBATCH_INLINE void request(const Window& window, bool wanted) {
    A::request(window, wanted);
    B::request(window, wanted);
    C::request(window, wanted);
  }

  __device__ NPPBATCH_INLINE void read(typename F::template ChunkOf<N>& chunk) const {
    A::read(chunk.a);
    B::read(chunk.b);
    C::read(chunk.c);
  }
};

}  // namespace nppbatch::detail::gpu
