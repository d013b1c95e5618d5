#include "kernels/tiled/sort_items.hpp"

#include <cub/block/block_scan.cuh>

#include <nppbatch/detail/device/items.hpp>
#include <nppbatch/detail/device/threads.cuh>
#include <nppbatch/shapes.hpp>

#include "kernels/tiled/written_shapes.hpp"

namespace nppbatch::detail::kernels {
namespace {

using gpu::warp_threads, gpu::whole_warp;

/// What `class_of` gives for the item's tiling, without the divisions that find its tiles.
__device__ std::uint32_t class_of_item(const SortItems& job, const Shape& shape) {
  const Extent extent = extent_of(job.form, shape.width, shape.height);
  const std::uint64_t bytes = row_cost(extent, job.element_bytes) * extent.height;
  return bytes > job.split.whole ? split_class : class_of({log_threads_for(bytes), 1, 1, 0, 0});
}

/// Counts the warp's items into `in_block`, and returns this one's place among those of its class.
__device__ std::uint32_t count_item(const SortItems& job, std::uint32_t item, bool bad,
                                    std::uint32_t size_class, std::uint32_t* in_block) {
  const unsigned lower_threads = (1U << threadIdx.x % warp_threads) - 1;
  const unsigned bad_threads = __ballot_sync(whole_warp, bad);
  if (bad && (bad_threads & lower_threads) == 0) {
    atomicAdd(&job.counters->bad, __popc(bad_threads));
    atomicMax(&job.counters->last_from_first_bad, ~item);
  }
  const unsigned peers = __match_any_sync(whole_warp, size_class);
  std::uint32_t first = 0;
  if (size_class < size_classes && (peers & lower_threads) == 0)
    first = atomicAdd(in_block + size_class, __popc(peers));
  return __shfl_sync(whole_warp, first, __ffs(static_cast<int>(peers)) - 1) +
         __popc(peers & lower_threads);
}

/// Item `i` of this thread.
__device__ std::uint32_t own_item(std::uint32_t i) {
  return (i * gridDim.x + blockIdx.x) * sort_threads + threadIdx.x;
}

__device__ bool is_left_out(const SortItems& job, const Shape& shape) {
  return job.leaves_short_items && shape.width * job.element_bytes <= short_item_bytes;
}

/// Whether all the block's items are good and left out, which takes a fifth of the work of filing.
__device__ bool has_only_short_items(const SortItems& job, std::uint32_t items) {
  // Where they are long on the whole, asking would only cost time.
  if (!job.leaves_short_items ||
      (job.form.shapes.source == ShapeSource::segments &&
       job.record.width * job.element_bytes > job.form.count * short_item_bytes))
    return false;
  static_assert(most_thread_items == 4);
  const DeviceShapes& shapes = job.form.shapes;
  const auto bounds_of = [&](std::uint32_t i) {
    return SignalBounds(shapes, min(own_item(i), items - 1));
  };
  const SignalBounds loaded[] = {bounds_of(0), bounds_of(1), bounds_of(2), bounds_of(3)};
  bool all = true;
  NPPBATCH_UNROLL
  for (std::uint32_t i = 0; i < most_thread_items; ++i) {
    const Shape shape = loaded[i].shape(shapes, job.record);
    all &= (own_item(i) >= items) | (!shape.bad & is_left_out(job, shape));
  }
  return __syncthreads_and(all) != 0;
}

/// Appends each of the block's items to its class. The order within a class does not affect any
/// result. A warp counts first, then a block, so that few atomics reach global memory.
__device__ void file_items(const SortItems& job, std::uint32_t items) {
  __shared__ std::uint32_t in_block[size_classes];
  if (threadIdx.x < size_classes) in_block[threadIdx.x] = 0;
  const auto any = [&](std::uint32_t i) { return own_item(i) - threadIdx.x < items; };

  Shape shapes[most_thread_items];
  NPPBATCH_UNROLL
  for (std::uint32_t i = 0; i < most_thread_items && any(i); ++i) {
    shapes[i] = fitting_shape_of(job.form, job.record, min(own_item(i), items - 1));
    if (job.overlaps != nullptr && own_item(i) < items && job.overlaps[own_item(i)] != 0) {
      job.overlaps[own_item(i)] = 0;
      shapes[i].bad = true;
    }
  }
  __syncthreads();

  std::uint32_t classes[most_thread_items], places[most_thread_items];
  bool any_short = false;
  NPPBATCH_UNROLL
  for (std::uint32_t i = 0; i < most_thread_items && any(i); ++i) {
    // A reduction gives a bad item the empty result; an element-wise job has nothing to do for it.
    const bool filed = own_item(i) < items && !(shapes[i].bad && maps(job.form));
    const bool left_out = filed && is_left_out(job, shapes[i]);
    any_short |= left_out;
    classes[i] = filed && !left_out ? class_of_item(job, shapes[i]) : size_classes;
    places[i] =
        count_item(job, own_item(i), own_item(i) < items && shapes[i].bad, classes[i], in_block);
  }
  if (__syncthreads_or(any_short) != 0 && threadIdx.x == 0) job.counters->any_short = 1;

  if (threadIdx.x < size_classes && in_block[threadIdx.x] != 0) {
    in_block[threadIdx.x] = atomicAdd(&job.counters->items[threadIdx.x], in_block[threadIdx.x]);
  }
  __syncthreads();
  NPPBATCH_UNROLL
  for (std::uint32_t i = 0; i < most_thread_items && any(i); ++i) {
    if (classes[i] == size_classes) continue;
    job.items[classes[i] * job.form.count + in_block[classes[i]] + places[i]] = own_item(i);
  }
}

/// Gives each split item a span, and returns their blocks in all. Tiles double until their partials
/// fit.
__device__ std::uint32_t span_split_items(const SortItems& job, std::uint32_t count) {
  // Blocks in the low half and slots in the high, each far below 2^32 for as long as it matters.
  using Scan = cub::BlockScan<std::uint64_t, sort_threads>;
  __shared__ Scan::TempStorage storage;

  for (std::uint32_t coarsening = 0;; ++coarsening) {
    std::uint64_t before = 0;
    for (std::uint32_t first = 0; first < count && before >> 32U <= job.slots;
         first += sort_threads) {
      const std::uint32_t i = first + threadIdx.x;
      Tiling tiling{};
      if (i < count) {
        const Shape shape = shape_of(job.form.shapes, job.record, __ldcg(job.items + i));
        tiling = tiling_of(extent_of(job.form, shape.width, shape.height), job.element_bytes,
                           coarsening, job.split);
      }
      std::uint64_t mine = tiling.tiles | std::uint64_t{tiling.tiles > 1 ? tiling.tiles : 0} << 32U;
      std::uint64_t total = 0;
      Scan(storage).ExclusiveSum(mine, mine, total);
      __syncthreads();
      mine += before;
      before += total;
      if (i < count) {
        job.spans[i] = {static_cast<std::uint32_t>(mine),        1,     0, 0, i,
                        static_cast<std::uint32_t>(mine >> 32U), tiling};
      }
    }
    if (before >> 32U <= job.slots) return static_cast<std::uint32_t>(before);
  }
}

/// The last block's work, once every item is filed.
__device__ void finish(const SortItems& job, ItemCount count) {
  __shared__ SortCounters counters;
  auto* words = reinterpret_cast<std::uint32_t*>(job.counters);
  if (threadIdx.x < sizeof counters / sizeof *words) {
    reinterpret_cast<std::uint32_t*>(&counters)[threadIdx.x] = atomicExch(words + threadIdx.x, 0);
  }
  __syncthreads();

  const std::uint32_t split_blocks = span_split_items(job, counters.items[split_class]);
  Grid grid{counters.items[split_class], split_blocks, split_blocks};
  if (threadIdx.x != 0) return;
  for (std::uint32_t size_class = split_class + 1; size_class < size_classes; ++size_class) {
    const Span span{grid.blocks,
                    counters.items[size_class],
                    0,
                    0,
                    static_cast<std::uint32_t>(size_class * job.form.count),
                    0,
                    tiling_of_class(size_class)};
    if (span.count == 0) continue;
    job.spans[grid.spans++] = span;
    grid.blocks += static_cast<std::uint32_t>(span.blocks());
  }
  auto bad = static_cast<std::int64_t>(counters.bad);
  grid.end_item = end_of_written(job.form, count.items, bad, ~counters.last_from_first_bad);
  grid.end_of_short = counters.any_short != 0 ? count.items : 0;
  *job.grid = grid;
  if (auto* report = static_cast<ShapeReport*>(job.form.shapes.report)) {
    *report = report_of(count, bad, ~counters.last_from_first_bad);
  }
}

__global__ void __launch_bounds__(sort_threads) sort_items(const SortItems job) {
  const ItemCount count = count_of(job.form);
  if (blockIdx.x * sort_threads < count.items) {
    if (!has_only_short_items(job, count.items)) {
      file_items(job, count.items);
    } else if (threadIdx.x == 0) {
      job.counters->any_short = 1;
    }
  }

  __syncthreads();
  if (gridDim.x == 1 || gpu::is_last(&job.counters->blocks_done, gridDim.x)) finish(job, count);
}

}  // namespace

const void* sort_items_kernel() { return reinterpret_cast<const void*>(sort_items); }

}  // namespace nppbatch::detail::kernels
