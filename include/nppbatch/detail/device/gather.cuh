#pragma once

#include <cstdint>

#include <nppbatch/detail/device/agents.cuh>
#include <nppbatch/detail/device/gather.hpp>

// The GPU's form of Variant::gathered: how a block's threads are dealt to items, and the kernel for
// element-wise functors.
namespace nppbatch::detail::gpu {

/// One thread's part in a block whose span may be interleaved.
struct Share {
  ItemId id;
  Group group;
  std::uint32_t spacing;  ///< From one thread of the group to the next.
  std::uint32_t tile_index, first_slot;
  bool idle;  ///< Past the span's last item.

  __device__ Share(const Launch& launch, const Span& span, std::uint32_t block) {
    const Tiling& tiling = span.tiling;
    const std::uint32_t log_items = tuning::log_block_threads - tiling.log_threads;
    const std::uint32_t offset = block - span.first_block;
    const std::uint32_t set = tiling.tiles == 1 ? offset : offset / tiling.tiles;
    const bool interleaved = span.interleaved != 0;
    group.size = 1U << tiling.log_threads;
    group.rank = interleaved ? threadIdx.x >> log_items : threadIdx.x & (group.size - 1);
    spacing = interleaved ? 1U << log_items : 1;
    const std::uint32_t unit =
        (set << log_items) +
        (interleaved ? threadIdx.x & (spacing - 1) : threadIdx.x >> tiling.log_threads);
    tile_index = offset - set * tiling.tiles;
    first_slot = span.first_slot + unit * tiling.tiles;
    idle = unit >= span.count;
    id = id_of(launch, span, idle ? span.count - 1 : unit);
  }

  __device__ Tile tile_in(const Item& item, const Span& span) const {
    if (idle) return {0, 0, 0, 1};
    return tile_of(extent_of(item.form, item.record.width, item.record.height), span.tiling,
                   tile_index);
  }
};

template <class F>
__device__ NPPBATCH_INLINE void gather_map(const F& functor, const Strided& views, Group group) {
  using Loaded = typename F::template ChunkOf<1>;
  constexpr int widest = sizeof(typename Packing<F>::Anchor);
  constexpr int in_flight = tuning::gathered_map_bytes / (widest < 4 ? 4 : widest);
  Cursor cursor(group, views.width, views.height);

  // In one row, whole rounds need no tests, and addresses rise in even steps.
  const std::uint32_t reach = (in_flight - 1) * group.size;
#pragma unroll 1
  for (; views.height == 1 && cursor.column + reach < views.width;
       cursor.column += reach + group.size) {
    Strided round = views;
    NPPBATCH_UNROLL
    for (int i = 0; i < max_views; ++i) {
      round.address[i] = views.at(i, cursor.column, 0);
      round.step[i] *= group.size;
    }
    Loaded inputs[in_flight];
    NPPBATCH_UNROLL
    for (int i = 0; i < in_flight; ++i) inputs[i] = gather_inputs<F>(round, i, 0);
    NPPBATCH_UNROLL
    for (int i = 0; i < in_flight; ++i) map_element(functor, inputs[i], round, i, 0);
  }
  if (cursor.column >= views.width) return;

  constexpr int tested = in_flight / 2;
#pragma unroll 1
  while (cursor.inside()) {
    Loaded inputs[tested];
    Cursor ahead = cursor;
    NPPBATCH_UNROLL
    for (int i = 0; i < tested; ++i, ahead.advance()) {
      if (ahead.inside()) inputs[i] = gather_inputs<F>(views, ahead.column, ahead.row);
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < tested; ++i, cursor.advance()) {
      if (cursor.inside()) map_element(functor, inputs[i], views, cursor.column, cursor.row);
    }
  }
}

template <class F>
__global__ void __launch_bounds__(tuning::block_threads, 4) gather_map_kernel(const Launch launch) {
  const std::uint32_t end_item =
      launch.found_grid != nullptr ? __ldg(&launch.found_grid->end_item) : UINT32_MAX;
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    const Share share(launch, span, block);
    if (share.id.index >= end_item) return;
#pragma unroll 1
    for (std::uint32_t pass = 0, passes = 1; pass < passes; ++pass) {
      Item item = item_of<true, true>(launch, share.id);
      passes = passes_of_map(item.form);
      const Strided views = strided_of_map<F>(item, share.tile_in(item, span), pass);
      gather_map(F(parameters_of<F>(item)), views, share.group);
    }
  });
}

}  // namespace nppbatch::detail::gpu
