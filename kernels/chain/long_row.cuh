#pragma once

#include <cstdint>

#include <nppbatch/detail/device/access.cuh>
#include <nppbatch/detail/device/ops/folds.hpp>

#include "kernels/chain/interpreter.hpp"

// The sum of a chain over one long row, which should run at the speed of memory. It takes the packs
// and the edges that a Sweep gives each of a block's threads, but keeps so little from round to
// round that four blocks fit a multiprocessor.
namespace nppbatch::detail::kernels::chain {

/// What the first step loads in a thread's next round, on its way to shared memory. The thread
/// would otherwise wait for memory before it could begin any step.
class StagedLoad {
 public:
  __device__ NPPBATCH_INLINE static void request(std::uint64_t first, bool streams_past_cache) {
    const std::uint64_t policy = gpu::cache_policy(streams_past_cache);
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      gpu::start_copy<sizeof(uint4)>(gpu::shared_address(slot(q)),
                                     first + q * long_row_step * sizeof(float), true, policy);
    }
    gpu::group_copies();
  }

  __device__ NPPBATCH_INLINE static void take(Values& values) {
    gpu::await_copies<0>();
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) image::read_quad(&slot(q)->x, values + 4 * q);
  }

 private:
  __device__ static uint4* slot(int quad) {
    return dynamic_shared + quad * tuning::block_threads + threadIdx.x;
  }
};

/// This thread's partial.
__device__ NPPBATCH_INLINE double sum_long_row(const ChainLaunch& launch, const Chain& chain,
                                               const Share& share, const Sum<float>& functor) {
  constexpr std::int32_t round_step = 4 * long_row_step;
  const Views views{chain, share.item};
  const Tile tile = tile_of(chain.span.extent(), chain.span.tiling, share.tile);
  const auto left = static_cast<std::int32_t>(tile.x), rank = static_cast<std::int32_t>(share.rank);
  const auto head = static_cast<std::int32_t>(lesser<std::uint64_t>(
      -views[chain.body.reduced.view].address / sizeof(float) % 4, tile.width));
  const auto packed = static_cast<std::int32_t>((tile.width - head) / 4 * 4);
  const std::int32_t end = left + head + packed;
  const std::int32_t edge = rank >= static_cast<std::int32_t>(tile.width) - packed
                                ? -1
                                : left + rank + (rank < head ? 0 : packed);

  double total = 0;
  bool staged = false;
  NPPBATCH_NO_UNROLL
  for (std::int32_t x = left + head + 4 * rank; x < end || edge >= 0; x += round_step) {
    const bool at_edge = x >= end;
    const std::int32_t quads = lesser(ceil_div(end - x, long_row_step), 4);
    const Cells cells{{at_edge ? edge : x}, {}, at_edge ? 1U : Cells::all >> 4 * (4 - quads)};
    Values values{};
    const int first_step = staged ? 1 : 0;
    if constexpr (tuning::compiled.stages > 0) {
      if (staged) StagedLoad::take(values);
      const Step& load = chain.body.steps[0];
      const std::uint64_t next = advanced(views[0].address, x + round_step, sizeof(float));
      staged = x + round_step + 3 * long_row_step < end && load.code == Code::load &&
               load.format.type == Type::f32 && next % sizeof(uint4) == 0;
      if (staged) StagedLoad::request(next, launch.streams_past_cache);
    }
    Interpreter<Reach::long_row>(views, cells).run(first_step, values);

    if (at_edge) return total + as_float(values[0]);
    detail::Round<Chunk<4, float>, 4> round{};
    if (cells.enabled != Cells::all) {
      NPPBATCH_UNROLL
      for (int i = 4; i < 16; ++i) values[i] = (cells.enabled >> i & 1U) != 0 ? values[i] : 0;
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) round.chunk[i / 4].a.word[i % 4] = values[i];
    functor.take(total, round);
  }
  return total;
}

}  // namespace nppbatch::detail::kernels::chain
