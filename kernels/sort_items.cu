#include "kernels/sort_items.hpp"

#include <cub/block/block_scan.cuh>

#include <nppbatch/detail/items.hpp>
#include <nppbatch/shapes.hpp>

namespace nppbatch::detail {
namespace {

constexpr unsigned whole_warp = 0xffffffffU;
constexpr std::uint32_t warp_threads = 32;

__device__ Tiling tiling_of_item(const SortItems& job, const Shape& shape,
                                 std::uint32_t coarsening) {
  return tiling_of(extent_of(job.form, shape.width, shape.height), job.element_bytes, coarsening);
}

/// Appends this thread's item to its class. The order within a class does not affect any result.
/// A warp counts first, then a block, so that few atomics reach global memory.
__device__ void file_item(const SortItems& job, std::uint32_t items) {
  __shared__ std::uint32_t in_block[size_classes];
  if (threadIdx.x < size_classes) in_block[threadIdx.x] = 0;

  const std::uint32_t item = blockIdx.x * sort_threads + threadIdx.x;
  Shape shape{};
  std::uint32_t size_class = size_classes;
  if (item < items) {
    shape = shape_of(job.form.shapes, job.record, item);
    size_class = class_of(tiling_of_item(job, shape, 0));
  }
  const unsigned lane = threadIdx.x % warp_threads;
  const unsigned lower_lanes = (1U << lane) - 1;
  const unsigned bad = __ballot_sync(whole_warp, shape.bad);
  if (shape.bad && (bad & lower_lanes) == 0) {
    atomicAdd(&job.counters->bad, __popc(bad));
    atomicMax(&job.counters->last_from_first_bad, ~item);
  }
  __syncthreads();

  const unsigned peers = __match_any_sync(whole_warp, size_class);
  std::uint32_t place = 0;
  if (item < items && (peers & lower_lanes) == 0)
    place = atomicAdd(&in_block[size_class], __popc(peers));
  place = __shfl_sync(whole_warp, place, __ffs(static_cast<int>(peers)) - 1) +
          __popc(peers & lower_lanes);
  __syncthreads();

  if (threadIdx.x < size_classes && in_block[threadIdx.x] != 0) {
    in_block[threadIdx.x] = atomicAdd(&job.counters->items[threadIdx.x], in_block[threadIdx.x]);
  }
  __syncthreads();
  if (item < items) job.items[size_class * job.form.count + in_block[size_class] + place] = item;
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
        tiling = tiling_of_item(job, shape, coarsening);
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

  Grid grid{counters.items[split_class], span_split_items(job, counters.items[split_class])};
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
  *job.grid = grid;
  if (auto* report = static_cast<ShapeReport*>(job.form.shapes.report)) {
    *report =
        report_of(count, static_cast<std::int64_t>(counters.bad), ~counters.last_from_first_bad);
  }
}

__global__ void __launch_bounds__(sort_threads) sort_items(const SortItems job) {
  const ItemCount count = count_of(job.form);
  if (blockIdx.x * sort_threads < count.items) file_item(job, count.items);

  __syncthreads();
  bool last = gridDim.x == 1;
  if (threadIdx.x == 0 && !last) {
    __threadfence();
    last = atomicAdd(&job.counters->blocks_done, 1) == gridDim.x - 1;
    if (last) __threadfence();
  }
  if (__syncthreads_or(last) != 0) finish(job, count);
}

}  // namespace

const void* sort_items_kernel() { return reinterpret_cast<const void*>(sort_items); }

}  // namespace nppbatch::detail
