#pragma once

#include <cstdint>

#include <nppbatch/detail/device/access.cuh>
#include <nppbatch/detail/device/cursor.cuh>
#include <nppbatch/detail/device/threads.cuh>

// From the partials of threads to that of their item: within warps, across them, and across tiles.
namespace nppbatch::detail::gpu {

/// Folds the partials of groups of up to a warp. The first thread of each has its result.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial fold_threads(const F& functor,
                                                            typename F::Partial partial,
                                                            std::uint32_t threads) {
#pragma unroll 1
  for (int offset = static_cast<int>(threads / 2); offset != 0; offset /= 2) {
    partial = functor.combine(partial, from_later_thread(partial, offset));
  }
  return partial;
}

/// The same where a warp is in one group. Its threads after the first `threads` repeat those.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial fold_whole_warp(const F& functor,
                                                               const typename F::Partial& partial,
                                                               std::uint32_t threads) {
  const auto in_tree = [threads](const auto& part, const auto& own) {
    return fold_threads(part, own, threads);
  };
  if constexpr (F::folds_warps) {
    return functor.fold_warp(partial, in_tree);
  } else {
    return in_tree(functor, partial);
  }
}

/// Folds the partials of each group in a tree, first within its warps and then across them. Its
/// first thread has the result. Every thread of the block calls this.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial fold_group(const F& functor,
                                                          typename F::Partial partial,
                                                          Group group) {
  using Moved = Words<typename F::Partial>;
  __shared__ Moved of_warp[tuning::block_threads / warp_threads];
  if (F::folds_warps && group.size < warp_threads)
    return fold_threads(functor, partial, group.size);
#pragma unroll 1
  for (std::uint32_t count = group.size;; count /= warp_threads) {
    partial = fold_whole_warp(functor, partial, lesser(count, warp_threads));
    if (count <= warp_threads) return partial;
    Moved* mine = of_warp + threadIdx.x / warp_threads;
    __syncthreads();  // The last fold may still be reading.
    if (threadIdx.x % warp_threads == 0) *mine = Moved::of(partial);
    __syncthreads();
    if (group.rank >= warp_threads) return partial;
    partial = mine[group.rank & (count / warp_threads - 1)].partial();
  }
}

/// Reads what another block wrote. The L1 cache is not coherent.
template <class T>
__device__ NPPBATCH_INLINE T read_past_l1(const T* value) {
  using Unit = Vector<unit_of(sizeof(T))>;
  Unit units[sizeof(T) / sizeof(Unit)];
  const auto* from = reinterpret_cast<const Unit*>(value);
  NPPBATCH_UNROLL
  for (Unit& unit : units) unit = __ldcg(from++);
  return from_bits<T>(units);
}

/// Where the tiles of a split item leave their partials.
template <class Partial>
struct TileSlots {
  Partial* partials;
  std::uint32_t* ticket;
  std::uint32_t tiles, own;

  /// Leaves this tile's partial and takes a ticket. True in the block that takes the last.
  __device__ bool publish(const Partial& partial) const {
    bool last = false;
    if (threadIdx.x == 0) {
      partials[own] = partial;
      last = takes_last_ticket(ticket, tiles);
    }
    return __syncthreads_or(last) != 0;
  }

  template <class F>
  __device__ Partial gather(const F& functor) const {
    Partial total = functor.identity();
#pragma unroll 2
    for (std::uint32_t tile = threadIdx.x; tile < tiles; tile += tuning::block_threads) {
      total = functor.combine(total, read_past_l1(partials + tile));
    }
    return total;
  }
};

/// Folds the partials of an item's threads. True in the one thread that then has the item's.
template <class F>
__device__ NPPBATCH_INLINE bool fold_item(const F& functor, typename F::Partial& partial,
                                          Group group,
                                          const TileSlots<typename F::Partial>& slots) {
  // Twice for the last block of a split item: its own tile, then every tile's partial.
#pragma unroll 1
  for (bool folded = slots.tiles == 1;; folded = true) {
    partial = fold_group(functor, partial, group);
    if (folded) return group.rank == 0;
    if (!slots.publish(partial)) return false;
    partial = slots.gather(functor);
    // Threads past the last tile hold nothing, and need no folding.
    group.size = lesser(group.size, 1U << (32 - __clz(slots.tiles - 1)));
  }
}

}  // namespace nppbatch::detail::gpu
