// Finds the windows or regions of an output that overlap an earlier one.
#include <cub/block/block_reduce.cuh>

#include <nppbatch/detail/device/ops/numbers.hpp>

#include "kernels/tiled/sort_items.hpp"
#include "kernels/tiled/written_shapes.hpp"

namespace nppbatch::detail::kernels {
namespace {

struct BoundingBox {
  __device__ Shape operator()(const Shape& a, const Shape& b) const {
    if (a.width == 0 || a.height == 0) return b;
    if (b.width == 0 || b.height == 0) return a;
    const std::uint64_t x = lesser(a.x, b.x);
    const std::uint32_t y = lesser(a.y, b.y);
    return {x, greater(a.x + a.width, b.x + b.width) - x, y,
            greater(a.y + a.height, b.y + b.height) - y, false};
  }
};

/// Of the earlier set, only those that meet the bounding box of the later one are compared with
/// each of its items. Items in any spatial order leave few.
__global__ void __launch_bounds__(overlap_threads) find_overlaps(const SortItems job) {
  const std::uint32_t items = count_of(job.form).items;
  const auto sets =
      static_cast<std::uint32_t>(ceil_div<std::uint64_t>(job.form.count, overlap_threads));
  const std::uint32_t later = blockIdx.x / sets * overlap_threads + threadIdx.x;
  const std::uint32_t earlier = blockIdx.x % sets * overlap_threads + threadIdx.x;
  if (earlier > later || later - threadIdx.x >= items) return;

  using Reduce = cub::BlockReduce<Shape, overlap_threads>;
  __shared__ Reduce::TempStorage storage;
  __shared__ Shape bounds, near[overlap_threads];
  __shared__ std::uint32_t near_items[overlap_threads], near_count;
  const auto shape = [&](std::uint32_t item) {
    return item < items ? fitting_shape_of(job.form, job.record, item) : Shape{};
  };
  const Shape own = shape(later), other = shape(earlier);
  const Shape all = Reduce(storage).Reduce(own, BoundingBox());
  if (threadIdx.x == 0) {
    bounds = all;
    near_count = 0;
  }
  __syncthreads();
  if (meet(other, bounds)) {
    const std::uint32_t place = atomicAdd(&near_count, 1);
    near[place] = other;
    near_items[place] = earlier;
  }
  __syncthreads();
  bool overlaps = false;
#pragma unroll 4
  for (std::uint32_t i = 0; i < near_count; ++i)
    overlaps |= near_items[i] < later && meet(own, near[i]);
  if (overlaps) job.overlaps[later] = 1;
}

}  // namespace

const void* find_overlaps_kernel() { return reinterpret_cast<const void*>(find_overlaps); }

}  // namespace nppbatch::detail::kernels
