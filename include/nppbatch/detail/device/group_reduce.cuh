#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <cub/util_ptx.cuh>

#include <nppbatch/detail/device/sweep.cuh>
#include <nppbatch/detail/device/threads.cuh>
#include <nppbatch/detail/job/typed_jobs.hpp>

// A functor run by threads of the user's own kernel; see device.cuh.
namespace nppbatch::detail::gpu {

template <class T>
using ElementOf = Element<type_of<T>>;

template <class Given, class Default>
using Or = std::conditional_t<std::is_void_v<Given>, Default, Given>;

template <class T, TypeSet set>
inline constexpr bool is_in = contains(set, type_of<T>);

template <class T>
using DefaultReal =
    std::conditional_t<is_in<T, types::halves | types::f32 | types::cf32>, float, double>;
template <class T>
using DefaultMean = std::conditional_t<
    is_in<T, types::complex_floats>, T,
    std::conditional_t<is_in<T, types::complex_integers>, Npp64fc, DefaultReal<T>>>;
template <class T>
using DefaultTotal = std::conditional_t<
    is_in<T, types::integers | types::s64>, std::int64_t,
    std::conditional_t<is_in<T, types::complex_integers>, Npp64sc, DefaultMean<T>>>;

template <class Out, TypeSet allowed>
__device__ constexpr void require_result() {
  static_assert(is_in<Out, allowed>, "nppbatch: this result cannot have this type");
}

template <Op op, class A, class B>
inline constexpr bool takes = supported({op, type_of<A>, type_of<B>, type_of<A>, Variant::plain});

__device__ NPPBATCH_INLINE std::uint32_t thread_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/// Folds the partials of a warp's first `threads` threads, which are all it has. Thread 0 has the
/// result.
template <class F, class Partial>
__device__ NPPBATCH_INLINE Partial fold_warp(const F& functor, Partial partial,
                                             std::uint32_t threads) {
  NPPBATCH_UNROLL
  for (int offset = 16; offset != 0; offset /= 2) {
    const Partial other = from_later_thread(partial, offset, threads);
    if (thread_in_block() % warp_threads + offset < threads)
      partial = functor.combine(partial, other);
  }
  return partial;
}

// Each kind of group tells a thread its place, and gives every thread the fold of their partials.

struct OneThread {
  __device__ static Group place() { return {0, 1}; }

  template <class F, class Partial>
  __device__ static Partial fold(const F& /*functor*/, Partial partial) {
    return partial;
  }
};

struct OneWarp {
  __device__ static Group place() { return {thread_in_block() % warp_threads, warp_threads}; }

  template <class F, class Partial>
  __device__ static Partial fold(const F& functor, Partial partial) {
    return cub::ShuffleIndex<warp_threads>(fold_warp(functor, partial, warp_threads), 0,
                                           whole_warp);
  }
};

struct OneBlock {
  __device__ static Group place() {
    return {thread_in_block(), blockDim.x * blockDim.y * blockDim.z};
  }

  template <class F, class Partial>
  __device__ static Partial fold(const F& functor, Partial partial) {
    __shared__ Partial of_warp[warp_threads];
    const Group group = place();
    const std::uint32_t warp = group.rank / warp_threads;
    partial = fold_warp(functor, partial, lesser(group.size - warp * warp_threads, warp_threads));
    if (group.rank % warp_threads == 0) of_warp[warp] = partial;
    __syncthreads();
    partial = of_warp[0];
    for (std::uint32_t i = 1; i * warp_threads < group.size; ++i)
      partial = functor.combine(partial, of_warp[i]);
    __syncthreads();  // The next call may write there at once.
    return partial;
  }
};

/// Parameters whose outputs are these variables.
template <class... Out>
__device__ NPPBATCH_INLINE Parameters outputs(Out&... out) {
  return {{reinterpret_cast<std::uint64_t>(&out)...}, {type_of<Out>...}, 0, 0, 0, 0, 0, 0, {}};
}

/// A functor with one input ignores `b`.
template <Op op, class F, class Threads, class A, class B>
__device__ NPPBATCH_INLINE void reduce(Threads /*threads*/, const A* a, const B* b,
                                       std::size_t count, Parameters parameters) {
  static_assert(takes<op, A, B>, "nppbatch: this operation does not take these element types");
  parameters.op = op;
  parameters.width = parameters.count = count;
  const F functor(parameters);

  // In pieces, so that no thread's chain of roundings is longer than in a batch.
  const Group group = Threads::place();
  const std::size_t piece = std::size_t{1024} * group.size;
  auto partial = functor.identity();
#pragma unroll 1
  for (std::size_t first = 0; first < count; first += piece) {
    const Window window{
        {reinterpret_cast<std::uint64_t>(a + first), reinterpret_cast<std::uint64_t>(b + first), 0},
        {},
        static_cast<std::uint32_t>(lesser(count - first, piece)),
        1,
        static_cast<std::int64_t>(first),
        0};
    partial = functor.combine(partial, reduce_share<false, Memory::any>(functor, window, group));
  }
  functor.finish(Threads::fold(functor, partial), parameters);
}

template <Op op, class F, class Out, TypeSet allowed, class Threads, class A, class B>
__device__ NPPBATCH_INLINE Out number(Threads threads, const A* a, const B* b, std::size_t count) {
  require_result<Out, allowed>();
  Out out;
  reduce<op, F>(threads, a, b, count, outputs(out));
  return out;
}

}  // namespace nppbatch::detail::gpu
