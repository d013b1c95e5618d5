#pragma once

#include <cstdint>

#include <nppbatch/detail/device/items.hpp>
#include <nppbatch/detail/device/sweep.cuh>
#include <nppbatch/detail/device/threads.cuh>

// The GPU's form of a functor: what one block does, and the thin kernels round that.
namespace nppbatch::detail::gpu {

/// The span that holds `block`. Each step of the search is one load by the whole warp.
__device__ NPPBATCH_INLINE Span span_of(const Launch& launch, std::uint32_t spans,
                                        std::uint32_t block) {
  if (launch.spans == nullptr) return launch.span;
  std::uint32_t first = 0;
#pragma unroll 1
  while (spans > 1) {
    const std::uint32_t step = ceil_div(spans, warp_threads);
    const std::uint32_t probe = threadIdx.x % warp_threads * step;
    const bool reached = probe < spans && __ldg(&launch.spans[first + probe].first_block) <= block;
    const std::uint32_t passed = (__popc(__ballot_sync(whole_warp, reached)) - 1) * step;
    first += passed;
    spans = lesser(step, spans - passed);
  }
  return read_entry(launch.spans + first);
}

/// Where a thread's results go.
struct alignas(16) Destination {
  ItemId id;
  std::uint32_t tile_index, first_slot;
};

/// One thread's part in a block.
struct Work : Destination {
  Item item;
  Tile tile;
  Group group;
  std::uint32_t tiles;
  bool idle;  ///< Past the span's last item. Its tile is empty, but it joins in shuffles.

  __device__ bool whole_block() const { return group.size == tuning::block_threads; }
};

/// What a kernel is compiled to handle. Each step costs registers.
enum class Reach { gapless, gapless_device_shapes, pitched, any };

template <Reach reach>
inline constexpr bool reaches_rows = reach >= Reach::pitched;
template <Reach reach>
inline constexpr bool reaches_device_shapes =
    reach == Reach::gapless_device_shapes || reach == Reach::any;

template <Reach reach>
__device__ NPPBATCH_INLINE Work work_of(const Launch& launch, const Span& span,
                                        std::uint32_t block) {
  Work work;
  const Tiling& tiling = span.tiling;
  const std::uint32_t offset = block - span.first_block;
  std::uint32_t unit = (offset << (tuning::log_block_threads - tiling.log_threads)) +
                       (threadIdx.x >> tiling.log_threads);
  if (tiling.tiles > 1) unit = span.count == 1 ? 0 : offset / tiling.tiles;
  work.tiles = tiling.tiles;
  work.tile_index = offset - unit * tiling.tiles;
  work.first_slot = span.first_slot + unit * tiling.tiles;
  work.group.size = 1U << tiling.log_threads;
  work.group.rank = threadIdx.x & (work.group.size - 1);
  work.idle = unit >= span.count;
  work.id = id_of<reaches_device_shapes<reach>>(launch, span, work.idle ? span.count - 1 : unit);
  work.item = item_of<reaches_device_shapes<reach>>(launch, work.id);

  const Record& record = work.item.record;
  const Extent extent = reaches_rows<reach> ? extent_of(work.item.form, record.width, record.height)
                                            : Extent{record.width * record.height, 1};
  work.tile = tile_of(extent, tiling, work.tile_index);
  if (work.idle) work.tile.width = 0;
  return work;
}

template <class F>
__device__ NPPBATCH_INLINE Window read_only_window(const Launch& launch, const Work& work) {
  Window window = window_of<F>(work.item, work.tile);
  window.cache_policy = cache_policy(launch.streams_past_cache);
  return window;
}

/// Whose turn it is: tiles of split items and other blocks alternate while both last. A small item
/// waits for its shape before it can load, and the tiles keep memory busy meanwhile.
__device__ NPPBATCH_INLINE std::uint32_t block_in_turn(const Grid& grid, std::uint32_t turn) {
  const std::uint32_t pairs = lesser(grid.split_blocks, grid.blocks - grid.split_blocks);
  if (turn < 2 * pairs) return turn / 2 + (turn % 2 == 0 ? 0 : grid.split_blocks);
  return pairs < grid.split_blocks ? turn - pairs : turn;
}

/// Calls `agent(span, block)` for each block of the launch that falls to this one. The grid is
/// smaller than the launch where the shapes are on the device, or to keep its data in the cache,
/// which only a kernel that `repeats` allows.
template <Reach reach, bool repeats = true, class Agent>
__device__ NPPBATCH_INLINE void for_each_block(const Launch& launch, Agent agent) {
  constexpr bool sorted = reaches_device_shapes<reach>;
  const Grid grid =
      sorted && launch.found_grid != nullptr ? read_entry(launch.found_grid) : launch.grid;
#pragma unroll 1
  for (std::uint32_t turn = blockIdx.x; turn < grid.blocks; turn += gridDim.x) {
    const std::uint32_t block = sorted ? block_in_turn(grid, turn) : turn;
    agent(span_of(launch, grid.spans, block), block);
    if (!sorted && !repeats) break;
  }
}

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

/// Folds the partials of each group in a tree, first within its warps and then across them. Its
/// first thread has the result. Every thread of the block calls this.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial fold_group(const F& functor,
                                                          typename F::Partial partial,
                                                          Group group) {
  using Moved = Words<typename F::Partial>;
  __shared__ Moved of_warp[tuning::block_threads / warp_threads];
#pragma unroll 1
  for (std::uint32_t count = group.size;; count /= warp_threads) {
    partial = fold_threads(functor, partial, lesser(count, warp_threads));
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

template <class F, Reach reach, Memory memory = Memory::staged>
class ReduceAgent {
  using Partial = typename F::Partial;

 public:
  __device__ static void run(const Launch& launch, Work work) {
    const F functor(parameters_of<F>(work.item));
    Partial partial = sweep(functor, launch, work);

    const TileSlots<Partial> slots{static_cast<Partial*>(launch.partials) + work.first_slot,
                                   launch.tickets + work.first_slot, work.tiles, work.tile_index};
    if (!fold_item(functor, partial, work.group, slots) || work.idle) return;

    // Read the item again, out of the compiler's sight, or its outputs would hold registers
    // throughout.
    ItemId id = work.id;
    asm volatile("" : "+r"(id.record), "+r"(id.index));
    const Item item = item_of<reaches_device_shapes<reach>>(launch, id);
    if constexpr (is_shared_pass<F>) {
      const auto first = static_cast<std::uint32_t>(item.record.word[first_member_word]);
#pragma unroll 1
      for (std::uint32_t i = 0; i < item.record.word[member_count_word]; ++i) {
        functor.finish(partial, parameters_of<F>(item_of<false>(launch, {first + i, id.index})));
      }
    } else {
      functor.finish(partial, parameters_of<F>(item));
    }
  }

 private:
  /// What a thread needs only afterwards waits in shared memory, if registers are short. Spills to
  /// local memory are written out to DRAM, where a few bytes a thread cost a tenth of its
  /// bandwidth.
  __device__ static Partial sweep(const F& functor, const Launch& launch, Work& work) {
    const auto reduce = [&] {
      return reduce_share<reaches_rows<reach>, memory>(functor, read_only_window<F>(launch, work),
                                                       work.group);
    };
    if constexpr (reaches_rows<reach> || !has_small_state<F>) {
      __shared__ Destination parked[tuning::block_threads];
      parked[threadIdx.x] = work;
      asm volatile("" ::: "memory");
      const Partial partial = reduce();
      static_cast<Destination&>(work) = parked[threadIdx.x];
      return partial;
    } else {
      return reduce();
    }
  }
};

template <class F>
__device__ NPPBATCH_INLINE void map_agent(const Work& work) {
  using L = Packing<F>;
  const F functor(parameters_of<F>(work.item));
  const Window window = window_of<F>(work.item, work.tile);
  for_each_chunk<F, Memory::global>(
      window, work.group, [&](const auto& chunk, std::uint32_t x, std::uint32_t y) {
        store<L::anchored_on_output>(F::apply(functor, chunk),
                                     window.at<typename F::Out>(L::output, x, y));
      });
}

/// Blocks that must fit on a multiprocessor, which caps the registers of a thread. On Hopper, one
/// more than these cost more in spills than it gained.
template <class F, Reach reach>
inline constexpr int resident_blocks = [] {
  constexpr std::size_t state = state_bytes<F>;
  if (is_shared_pass<F>)
    return reach == Reach::gapless && std::is_same_v<typename F::A, float> ? 3 : 2;
  if (!reaches_rows<reach>) return state <= 40 ? 4 : 3;
  if (F::many_temporaries) return 2;
  return state <= 64 && sizeof(typename F::template ChunkOf<Packing<F>::pack>) <= 48 ? 3 : 2;
}();

/// The loop would cost a shared pass registers that it does not have.
template <class F>
inline constexpr bool repeats = !is_shared_pass<F>;

template <class F, Reach reach>
__global__ void __launch_bounds__(tuning::block_threads, resident_blocks<F, reach>)
    reduce_kernel(const Launch launch) {
  for_each_block<reach, repeats<F>>(launch, [&](Span span, std::uint32_t block) {
    if (reach == Reach::gapless_device_shapes && span.tiling.log_threads == 0) {
      // Compiled apart for a constant tiling, an item with one thread is spared tiles and folds.
      span.tiling = {0, 1, 1, 0, 0};
      ReduceAgent<F, reach, Memory::read_only>::run(launch, work_of<reach>(launch, span, block));
    } else {
      ReduceAgent<F, reach>::run(launch, work_of<reach>(launch, span, block));
    }
  });
}

template <class F>
__global__ void __launch_bounds__(tuning::block_threads) map_kernel(const Launch launch) {
  const Span span = span_of(launch, launch.grid.spans, blockIdx.x);
  map_agent<F>(work_of<Reach::pitched>(launch, span, blockIdx.x));
}

template <class Function>
const void* entry_of(Function* kernel) {
  return reinterpret_cast<const void*>(kernel);
}

}  // namespace nppbatch::detail::gpu
