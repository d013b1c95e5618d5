#pragma once

#include <cstdint>

#include <nppbatch/detail/device/agents.cuh>

// Kernels for a launch that is one run of unsplit items. They have no tables or tiles to look up,
// which for small items is most of the work, and reduce each in the order that it has in any other
// kernel.
namespace nppbatch::detail::gpu {

__device__ NPPBATCH_INLINE std::uint32_t length_in_run(const Launch& launch) {
  return static_cast<std::uint32_t>(launch.record.width) * launch.record.height;
}

/// Reduces item `index` of the run, which begins at `data`, with a group of up to a warp unless it
/// is `wide`. Threads that are `idle` only join in the fold.
template <class F, Memory memory, bool wide = false>
__device__ NPPBATCH_INLINE void reduce_in_run(const Launch& launch, std::uint32_t index,
                                              std::uint64_t data, std::uint32_t log_threads,
                                              bool idle) {
  const Group group{threadIdx.x & ((1U << log_threads) - 1), 1U << log_threads};
  const Window window{{data}, {}, idle ? 0 : length_in_run(launch),
                      1,      0,  cache_policy(launch.streams_past_cache)};
  Item item{launch.record, launch.form};
  move_to(item, idle ? 0 : index);  // A functor may read its item's own values.
  const Parameters parameters = parameters_of<F>(item);
  const F functor(parameters);
  auto partial = reduce_share<false, memory>(functor, window, group);
  partial = wide ? fold_group(functor, partial, group) : fold_threads(functor, partial, group.size);
  if (group.rank == 0 && !idle) functor.finish(partial, parameters);
}

template <class F, bool wide>
__device__ NPPBATCH_INLINE void reduce_run(const Launch& launch) {
  const std::uint32_t log_threads = launch.span.tiling.log_threads;
#pragma unroll 1
  for (std::uint32_t block = blockIdx.x; block < launch.grid.blocks; block += gridDim.x) {
    const std::uint32_t index =
        (block << (tuning::log_block_threads - log_threads)) + (threadIdx.x >> log_threads);
    reduce_in_run<F, Memory::staged, wide>(launch, index,
                                           launch.record.word[0] + index * launch.form.stride[0],
                                           log_threads, index >= launch.span.count);
  }
}

template <class F>
__global__ void __launch_bounds__(tuning::block_threads, 4) run_kernel(const Launch launch) {
  // Compiled apart, tiny items are a twentieth quicker.
  launch.span.tiling.log_threads < tuning::log_warp_threads ? reduce_run<F, false>(launch)
                                                            : reduce_run<F, true>(launch);
}

/// Copies `bytes` of global memory to `stage`, where they keep their place within a vector.
__device__ NPPBATCH_INLINE void copy_stretch(std::uint64_t address, std::uint32_t bytes,
                                             std::uint64_t policy, uint4* stage) {
  constexpr std::uint32_t vector = vector_bytes;
  const std::uint32_t begin = address % vector, end = begin + bytes;
  const std::uint64_t from = address - begin;
  const std::uint32_t first = ceil_div(begin, vector), last = end / vector;
#pragma unroll 4
  for (std::uint32_t i = first + threadIdx.x; i < last; i += tuning::block_threads) {
    const std::uint64_t at = from + std::uint64_t{i} * vector;
    if constexpr (tuning::compiled.stages > 0) {
      start_copy<vector_bytes>(shared_address(stage + i), at, true, policy);
    } else {
      stage[i] = read_only(pointer_to<const uint4, Memory::global>(at), policy);
    }
  }

  // One warp takes the bytes before the first whole vector, and those after the last.
  const std::uint32_t head = first * vector - begin;
  const std::uint32_t edge = threadIdx.x < head
                                 ? begin + threadIdx.x
                                 : greater(first, last) * vector + (threadIdx.x - head);
  if (edge < end) {
    reinterpret_cast<unsigned char*>(stage)[edge] =
        __ldg(pointer_to<const unsigned char, Memory::global>(from + edge));
  }
  if constexpr (tuning::compiled.stages > 0) {
    group_copies();
    await_copies<0>();
  }
}

/// Reduces `count` items from `first` on, each shorter than a pack and so all edge, which begin at
/// `data` in shared memory.
template <class F>
__device__ NPPBATCH_INLINE void reduce_scraps(const Launch& launch, std::uint32_t first,
                                              std::uint32_t count, std::uint32_t data) {
  const auto stride = static_cast<std::uint32_t>(launch.form.stride[0]);
  const std::uint32_t width = length_in_run(launch);
  Item item{launch.record, launch.form};
  move_to(item, first + threadIdx.x);
#pragma unroll 1
  for (std::uint32_t index = threadIdx.x; index < count; index += tuning::block_threads) {
    const Parameters parameters = parameters_of<F>(item);
    const F functor(parameters);
    const Window window{{data + index * stride}, {}, width, 1, 0, 0};
    auto partial = functor.identity();
#pragma unroll 1
    for (std::uint32_t x = 0; x < width; ++x) {
      typename F::template ChunkOf<1> element;
      load<Memory::shared>(element.a, window, 0, x, 0);
      functor.absorb(partial, element, x);
    }
    functor.finish(partial, parameters);
    move_to(item, tuning::block_threads);
  }
}

/// Reduces `count` items from `first` on, which begin at `data` in shared memory.
template <class F>
__device__ NPPBATCH_INLINE void reduce_stretch(const Launch& launch, std::uint32_t first,
                                               std::uint32_t count, std::uint32_t data,
                                               std::uint32_t log_threads) {
  const auto stride = static_cast<std::uint32_t>(launch.form.stride[0]);
#pragma unroll 1
  for (std::uint32_t done = 0; done < count; done += tuning::block_threads >> log_threads) {
    const std::uint32_t index = done + (threadIdx.x >> log_threads);
    reduce_in_run<F, Memory::shared>(launch, first + index, data + index * stride, log_threads,
                                     index >= count);
  }
}

/// For short items with no gaps between them. Read one by one, they would keep few bytes in flight
/// and use a sliver of a cache line at a time. So a block copies a stretch of the run to shared
/// memory in whole vectors, and each group then reduces several items from there.
template <class F>
__global__ void __launch_bounds__(tuning::block_threads, 4) packed_run_kernel(const Launch launch) {
  __shared__ uint4 stage[tuning::stretch_bytes / vector_bytes + 1];
  const auto stride = static_cast<std::uint32_t>(launch.form.stride[0]);
  const auto item_bytes = static_cast<std::uint32_t>(length_in_run(launch) * sizeof(typename F::A));
  const std::uint32_t log_threads = launch.span.tiling.log_threads;
#pragma unroll 1
  for (std::uint32_t turn = blockIdx.x; std::uint64_t{turn} * launch.stretch < launch.span.count;
       turn += gridDim.x) {
    const std::uint32_t first = turn * launch.stretch;
    const std::uint32_t count = lesser(launch.stretch, launch.span.count - first);
    const std::uint64_t address = launch.record.word[0] + std::uint64_t{first} * stride;
    copy_stretch(address, (count - 1) * stride + item_bytes,
                 cache_policy(launch.streams_past_cache), stage);
    __syncthreads();
    const std::uint32_t data = shared_address(stage) + address % vector_bytes;
    // Compiled apart, an item with one thread is spared the work of a group.
    if (item_bytes < vector_bytes) {
      reduce_scraps<F>(launch, first, count, data);
    } else if (log_threads == 0) {
      reduce_stretch<F>(launch, first, count, data, 0);
    } else {
      reduce_stretch<F>(launch, first, count, data, log_threads);
    }
    __syncthreads();
  }
}

}  // namespace nppbatch::detail::gpu
