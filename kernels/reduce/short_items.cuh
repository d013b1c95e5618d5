#pragma once

#include <cstdint>

#include <nppbatch/detail/device/agents.cuh>

#include "kernels/tiled/size_classes.hpp"

// The kernel for segments and windows. Filing a short item by its size would cost more than
// reducing it, so the sort leaves those out, and each is taken here by one thread.
namespace nppbatch::detail::gpu {

/// One thread does the share of each of the item's threads in turn, and folds them as they would.
template <class F>
__device__ NPPBATCH_INLINE typename F::Partial reduce_alone(const F& functor,
                                                            const Window& window) {
  static_assert(kernels::short_item_bytes == 2 * tuning::thread_bytes);
  const std::uint32_t threads =
      window.width <= tuning::thread_bytes / sizeof(typename F::A) ? 1 : 2;
  // In registers it would be spilled, which slows the kernel's other items too.
  __shared__ Words<typename F::Partial> first[tuning::block_threads];
#pragma unroll 1
  for (std::uint32_t rank = 0;; ++rank) {
    const auto share = reduce_share<false, Memory::read_only>(functor, window, {rank, threads});
    if (threads == 1) return share;
    if (rank == 1) return functor.combine(first[threadIdx.x].partial(), share);
    first[threadIdx.x] = Words<typename F::Partial>::of(share);
  }
}

/// Of the first `count` items, reduces those that are short.
template <class F>
__device__ NPPBATCH_INLINE void reduce_short_items(const Launch& launch, std::uint32_t count) {
  using A = typename F::A;
#pragma unroll 1
  for (std::uint32_t index = blockIdx.x * tuning::block_threads + threadIdx.x; index < count;
       index += gridDim.x * tuning::block_threads) {
    const Shape shape =
        SignalBounds(launch.form.shapes, index).shape(launch.form.shapes, launch.record);
    if (shape.width > kernels::short_item_bytes / sizeof(A)) continue;
    const auto width = static_cast<std::uint32_t>(shape.width);
    const std::uint64_t data = launch.record.word[0] + shape.x * sizeof(A);
    const auto parameters = [&] {
      Item item{launch.record, launch.form};
      move_to(item, index);
      item.record.word[0] = data;
      item.record.width = width;
      item.record.height = 1;
      return parameters_of<F>(item);
    };
    const F functor(parameters());
    const auto total =
        reduce_alone(functor, {{data}, {}, width, 1, 0, cache_policy(launch.streams_past_cache)});
    index = afresh(index);
    functor.finish(total, parameters());
  }
}

template <class F, Reach reach = Reach::gapless_device_shapes>
__global__ void __launch_bounds__(tuning::block_threads, resident_blocks<F, reach>)
    segment_kernel(const Launch launch) {
  const std::uint64_t policy = cache_policy(launch.streams_past_cache);
  for_each_block<reach>(launch, [&](const Span& span, std::uint32_t block) {
    ReduceAgent<F, reach>::run(launch, work_of<reach>(launch, span, block), policy);
  });
  reduce_short_items<F>(launch, launch.found_grid != nullptr
                                    ? read_entry(launch.found_grid).end_of_short
                                    : launch.grid.end_of_short);
}

}  // namespace nppbatch::detail::gpu
