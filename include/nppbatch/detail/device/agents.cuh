#pragma once

#include <cstdint>

#include <nppbatch/detail/device/fold.cuh>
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
__device__ NPPBATCH_INLINE Window read_only_window(const Work& work, std::uint64_t policy) {
  Window window = window_of<F>(work.item, work.tile);
  window.cache_policy = policy;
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

/// How a group reduces a window: in the order that every kernel keeps where the result depends on
/// it.
template <Reach reach>
struct InOrder {
  template <class F>
  __device__ static typename F::Partial share(const F& functor, const Window& window, Group group) {
    return reduce_share<reaches_rows<reach>, Memory::staged>(functor, window, group);
  }
};

template <class F, Reach reach, class Walk = InOrder<reach>>
class ReduceAgent {
  using Partial = typename F::Partial;

 public:
  __device__ static void run(const Launch& launch, Work work, std::uint64_t policy) {
    const F functor(parameters_of<F>(work.item));
    Partial partial = sweep(functor, policy, work);

    const TileSlots<Partial> slots{static_cast<Partial*>(launch.partials) + work.first_slot,
                                   launch.tickets + work.first_slot, work.tiles, work.tile_index};
    const bool holds = fold_item(functor, partial, work.group, slots) && !work.idle;
    if constexpr (is_shared_pass<F>) {
      finish_members(functor, launch, work, holds, partial);
    } else if (holds) {
      functor.finish(partial, parameters_of<F>(item_afresh(launch, work.id)));
    }
  }

 private:
  /// Out of the compiler's sight, or the item's outputs would hold registers throughout.
  __device__ static Item item_afresh(const Launch& launch, ItemId id) {
    return item_of<reaches_device_shapes<reach>>(launch, {afresh(id.record), afresh(id.index)});
  }

  /// A member takes two trips to memory and often a root in double, so the warps of a group take
  /// one each. One thread of the group `holds` the partial, or none does.
  __device__ static void finish_members(const F& functor, const Launch& launch, const Work& work,
                                        bool holds, Partial partial) {
    const std::uint32_t warp = work.group.rank / warp_threads;
    if (work.group.size > warp_threads) {
      __shared__ Words<Partial> totals[tuning::block_threads / warp_threads];
      Words<Partial>& total = totals[threadIdx.x / warp_threads - warp];
      if (holds) total = Words<Partial>::of(partial);
      holds = __syncthreads_or(holds) != 0 && !work.idle && threadIdx.x % warp_threads == 0;
      if (holds) partial = total.partial();
    }
    if (!holds) return;
    const Record pass = item_afresh(launch, work.id).record;
    const auto first = static_cast<std::uint32_t>(pass.word[first_member_word]);
#pragma unroll 1
    for (std::uint32_t i = warp; i < pass.word[member_count_word];
         i += ceil_div(work.group.size, warp_threads)) {
      functor.finish(partial, parameters_of<F>(item_of<false>(launch, {first + i, work.id.index})));
    }
  }

  /// What a thread needs only afterwards waits in shared memory, if registers are short. Spills to
  /// local memory are written out to DRAM, where a few bytes a thread cost a tenth of its
  /// bandwidth.
  __device__ static Partial sweep(const F& functor, std::uint64_t policy, Work& work) {
    const auto reduce = [&] {
      return Walk::share(functor, read_only_window<F>(work, policy), work.group);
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
  const std::uint64_t policy = cache_policy(launch.streams_past_cache);
  for_each_block<reach, repeats<F>>(launch, [&](const Span& span, std::uint32_t block) {
    ReduceAgent<F, reach>::run(launch, work_of<reach>(launch, span, block), policy);
  });
}

template <class F>
__global__ void __launch_bounds__(tuning::block_threads, F::resident_blocks)
    map_kernel(const Launch launch) {
  const Span span = span_of(launch, launch.grid.spans, blockIdx.x);
  map_agent<F>(work_of<Reach::pitched>(launch, span, blockIdx.x));
}

template <class Function>
const void* entry_of(Function* kernel) {
  return reinterpret_cast<const void*>(kernel);
}

}  // namespace nppbatch::detail::gpu
