#pragma once

#include <cstdint>

#include <nppbatch/detail/device/agents.cuh>

// The kernel for regions of narrow integers. Their reductions are exact, so any order will do, and
// a thread can keep to one column of a window: each load then costs one addition, where a cursor in
// row-major order costs some twenty instructions. That is most of the work on a small region.
namespace nppbatch::detail::gpu {

template <class T>
inline constexpr bool has_narrow_channels = is_narrow<T>;
template <class T, int channels>
inline constexpr bool has_narrow_channels<Pixel<T, channels>> = is_narrow<T>;

template <class F>
inline constexpr bool takes_any_order = F::reads == 1 && has_narrow_channels<typename F::A>;

class DownColumns {
 public:
  template <class F>
  __device__ static typename F::Partial share(const F& functor, const Window& window, Group group) {
    if (window.height == 1) return reduce_share<false, Memory::read_only>(functor, window, group);
    constexpr int pack = Packing<F>::pack;
    auto total = functor.identity();
    constexpr std::uint32_t line = tuning::log_line_threads;
    add_columns<pack>(functor, window, group, greater(log_of(window.width / pack), line), total);
    add_columns<1>(functor, window, group, lesser(log_of(window.width), line), total);
    return total;
  }

 private:
  /// Rounded down; 0 for 0.
  __device__ static std::uint32_t log_of(std::uint32_t number) { return 31 - __clz(number | 1U); }

  /// Takes the window's packs, or if `N` is 1 the elements at its edges. The group's threads lie in
  /// rows of up to 2^`log_across`.
  template <int N, class F>
  __device__ NPPBATCH_INLINE static void add_columns(const F& functor, const Window& window,
                                                     Group group, std::uint32_t log_across,
                                                     typename F::Partial& total) {
    constexpr std::uint32_t pack = Packing<F>::pack;
    log_across = lesser(log_across, log_of(group.size));
    // Rows that are `period` apart have their packs in the same places.
    const auto pitch = static_cast<std::uint32_t>(window.pitch[0]) | vector_bytes;
    const std::uint32_t period = vector_bytes >> (__ffs(pitch) - 1);
    const std::uint32_t down = group.size >> log_across, step = greater(down, period);
#pragma unroll 1
    for (std::uint32_t y = group.rank >> log_across; y < lesser(step, window.height); y += down) {
      const std::uint32_t head = head_of<F>(window, y);
      const std::uint32_t packed = (window.width - head) / pack * pack;
      const std::uint32_t columns = N == 1 ? window.width - packed : packed / pack;
#pragma unroll 1
      for (std::uint32_t i = group.rank & ((1U << log_across) - 1); i < columns;
           i += 1U << log_across) {
        const std::uint32_t x = N > 1 ? head + i * pack : i < head ? i : packed + i;
        total = functor.combine(total, reduce_column<N>(functor, window, x, y, step));
      }
    }
  }

  /// Of the chunks from (x, y) down, `step` rows apart.
  template <int N, class F>
  __device__ NPPBATCH_INLINE static typename F::Partial reduce_column(
      const F& functor, Window window, std::uint32_t x, std::uint32_t y, std::uint32_t step) {
    using A = typename F::A;
    // More than four packs or eight elements of one channel were slower, as registers spill.
    constexpr int channels = sizeof(A) / alignof(A);
    constexpr int in_flight =
        N > 1 ? (sizeof(A) * N > vector_bytes ? 1 : 4) : (channels > 1 ? 4 : 8);
    const std::uint64_t stride = step * window.pitch[0];
    window.address[0] = window.at<A>(0, x, y);
    auto state = start_rounds<N>(functor);
#pragma unroll 1
    for (; y < window.height; y += in_flight * step) {
      Round<Chunk<N, A>, in_flight> round{};
      round.first_index = window.first_index;
      NPPBATCH_UNROLL
      for (int k = 0; k < in_flight; ++k, window.address[0] += stride) {
        round.offset[k] = window.offset(x, y + k * step);
        round.valid[k] = k * step < window.height - y;
        if (!round.valid[k]) continue;
        load<Memory::read_only, Units<A, N, true>::always_wide>(round.chunk[k].a, window, 0, 0, 0);
      }
      keep_loads_together();
      take_round(functor, state, round);
    }
    return seal_rounds(functor, state, window.first_index);
  }
};

template <class F>
__global__ void __launch_bounds__(tuning::block_threads, has_small_state<F> ? 4 : 3)
    region_kernel(const Launch launch) {
  const std::uint64_t policy = cache_policy(launch.streams_past_cache);
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    ReduceAgent<F, Reach::any, DownColumns>::run(launch, work_of<Reach::any>(launch, span, block),
                                                 policy);
  });
}

}  // namespace nppbatch::detail::gpu
