#pragma once

#include <cstdint>

#include <cub/block/block_reduce.cuh>
#include <cub/util_ptx.cuh>

#include <nppbatch/detail/items.hpp>
#include <nppbatch/detail/sweep.cuh>
#include <nppbatch/detail/threads.cuh>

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

/// One thread's part in a block.
struct Work {
  Item item;
  Tile tile;
  Group group;
  ItemId id;
  std::uint32_t tile_index, tiles, first_slot;
  bool idle;  ///< Past the span's last item. Its tile is empty, but it joins in shuffles.

  __device__ bool whole_block() const { return group.lanes == tuning::block_threads; }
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
  std::uint32_t unit = (offset << (tuning::log_block_threads - tiling.log_lanes)) +
                       (threadIdx.x >> tiling.log_lanes);
  if (tiling.tiles > 1) unit = span.count == 1 ? 0 : offset / tiling.tiles;
  work.tiles = tiling.tiles;
  work.tile_index = offset - unit * tiling.tiles;
  work.first_slot = span.first_slot + unit * tiling.tiles;
  work.group.lanes = 1U << tiling.log_lanes;
  work.group.lane = threadIdx.x & (work.group.lanes - 1);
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

/// Calls `agent(work)` for each block of the launch that falls to this one. That is one, unless the
/// shapes are on the device and the host could not know how many there would be.
template <Reach reach, class Agent>
__device__ NPPBATCH_INLINE void for_each_block(const Launch& launch, Agent agent) {
  if constexpr (reaches_device_shapes<reach>) {
    const Grid grid = launch.found_grid != nullptr ? read_entry(launch.found_grid) : launch.grid;
#pragma unroll 1
    for (std::uint32_t turn = blockIdx.x; turn < grid.blocks; turn += gridDim.x) {
      if (turn != blockIdx.x) __syncthreads();  // Shared memory is used again.
      const std::uint32_t block = block_in_turn(grid, turn);
      agent(work_of<reach>(launch, span_of(launch, grid.spans, block), block));
    }
  } else {
    agent(work_of<reach>(launch, span_of(launch, launch.grid.spans, blockIdx.x), blockIdx.x));
  }
}

/// Folds the partials of groups of up to a warp. The first lane of each has its result.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial fold_lanes(const F& functor,
                                                          typename F::Partial partial,
                                                          std::uint32_t lanes) {
#pragma unroll 1
  for (int offset = static_cast<int>(lanes / 2); offset != 0; offset /= 2) {
    partial = functor.combine(
        partial, cub::ShuffleDown<warp_threads>(Words<typename F::Partial>::of(partial), offset,
                                                warp_threads - 1, whole_warp)
                     .partial());
  }
  return partial;
}

template <class F, Reach reach>
class ReduceAgent {
  using Partial = typename F::Partial;
  using Moved = Words<Partial>;
  using BlockReduce = cub::BlockReduce<Moved, tuning::block_threads>;

 public:
  __device__ static void run(const Launch& launch, const Work& work) {
    __shared__ typename BlockReduce::TempStorage storage;
    const F functor(parameters_of<F>(work.item));
    Partial partial = reduce_lane<reaches_rows<reach>, Memory::read_only>(
        functor, read_only_window<F>(launch, work), work.group);

    if (work.whole_block()) {
      // Twice for the last block of a split item: its own tile, then every tile's partial.
#pragma unroll 1
      for (bool folded = work.tiles == 1;; folded = true) {
        const auto combine = [&](const Moved& a, const Moved& b) {
          return Moved::of(functor.combine(a.partial(), b.partial()));
        };
        partial = BlockReduce(storage).Reduce(Moved::of(partial), combine).partial();
        if (folded) break;
        if (!publish(launch, work, partial)) return;
        partial = gather(functor, launch, work);
      }
    } else {
      partial = fold_lanes(functor, partial, lesser(work.group.lanes, warp_threads));
      if (work.group.lanes > warp_threads) partial = fold_warps(functor, partial, work.group);
    }
    if (work.group.lane != 0 || work.idle) return;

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
  /// For a group of several warps that is less than a block. Its first lane has the result.
  __device__ static Partial fold_warps(const F& functor, Partial partial, Group group) {
    __shared__ cub::Uninitialized<Partial[tuning::block_threads / warp_threads]> of_warp;
    Partial* mine = of_warp.Alias() + threadIdx.x / warp_threads;
    if (threadIdx.x % warp_threads == 0) *mine = partial;
    __syncthreads();
#pragma unroll 1
    for (std::uint32_t i = 1; group.lane == 0 && i < group.lanes / warp_threads; ++i) {
      partial = functor.combine(partial, mine[i]);
    }
    return partial;
  }

  __device__ static Partial* slots(const Launch& launch, const Work& work) {
    return static_cast<Partial*>(launch.partials) + work.first_slot;
  }

  /// Leaves this tile's partial and takes a ticket. True in the block that takes the last.
  __device__ static bool publish(const Launch& launch, const Work& work, const Partial& partial) {
    bool last = false;
    if (threadIdx.x == 0) {
      slots(launch, work)[work.tile_index] = partial;
      last = takes_last_ticket(launch.tickets + work.first_slot, work.tiles);
    }
    return __syncthreads_or(last) != 0;
  }

  __device__ static Partial gather(const F& functor, const Launch& launch, const Work& work) {
    using Unit = Vector<unit_of(sizeof(Partial))>;
    Partial total = functor.identity();
#pragma unroll 2
    for (std::uint32_t tile = threadIdx.x; tile < work.tiles; tile += tuning::block_threads) {
      Unit units[sizeof(Partial) / sizeof(Unit)];
      const auto* from = reinterpret_cast<const Unit*>(slots(launch, work) + tile);
      NPPBATCH_UNROLL
      for (Unit& unit : units) unit = __ldcg(from++);  // Past the L1 cache, which is not coherent.
      total = functor.combine(total, from_bits<Partial>(units));
    }
    return total;
  }
};

template <class F>
__device__ NPPBATCH_INLINE void map_agent(const Work& work) {
  using L = Layout<F>;
  const F functor(parameters_of<F>(work.item));
  const Window window = window_of<F>(work.item, work.tile);
  for_each_chunk<F, Memory::global>(
      window, work.group, [&](const auto& chunk, std::uint32_t x, std::uint32_t y) {
        store<L::anchored_on_output>(F::apply(functor, chunk),
                                     window.at<typename F::Out>(L::output, x, y));
      });
}

template <class F, class = void>
inline constexpr bool divides = false;
template <class F>
inline constexpr bool divides<F, std::enable_if_t<F::divides>> = true;

/// Blocks that must fit on a multiprocessor, which caps the registers of a thread. Under 64, the
/// compiler gives up loads in flight, which on Hopper cost more than the extra blocks gained. A few
/// kernels keep up to 64 bytes on the stack at these caps; docs/performance.md says which, and why.
template <class F, Reach reach>
inline constexpr int resident_blocks = [] {
  constexpr std::size_t state = sizeof(decltype(start_rounds<Layout<F>::pack>(std::declval<F>())));
  if (is_shared_pass<F>)
    return reach == Reach::gapless && std::is_same_v<typename F::A, float> ? 3 : 2;
  if (!reaches_rows<reach>) return state <= 40 ? 4 : 3;
  return state <= 24 && !divides<F> && sizeof(typename F::template ChunkOf<Layout<F>::pack>) <= 40
             ? 3
             : 2;
}();

template <class F, Reach reach>
__global__ void __launch_bounds__(tuning::block_threads, resident_blocks<F, reach>)
    reduce_kernel(const Launch launch) {
  for_each_block<reach>(launch,
                        [&](const Work& work) { ReduceAgent<F, reach>::run(launch, work); });
}

template <class F>
__global__ void __launch_bounds__(tuning::block_threads) map_kernel(const Launch launch) {
  for_each_block<Reach::pitched>(launch, [](const Work& work) { map_agent<F>(work); });
}

template <class Function>
const void* entry_of(Function* kernel) {
  return reinterpret_cast<const void*>(kernel);
}

}  // namespace nppbatch::detail::gpu
