#include <nppbatch/detail/device/agents.cuh>

#include "kernels/chain/block.cuh"
#include "kernels/chain/long_row.cuh"
#include "kernels/chain/reduce.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

/// Gets the walk of a reduction of floats, but loads nothing. Narrower elements are exact in any
/// order, and are walked in the same quads.
struct Places : Mapper<float, Absent> {};

/// One thread's part of a tile.
template <class F, Reach reach>
class ReduceAgent {
  using T = typename F::A;
  using Bits = std::conditional_t<sizeof(T) == 1, std::uint8_t,
                                  std::conditional_t<sizeof(T) == 2, std::uint16_t, std::uint32_t>>;

 public:
  __device__ ReduceAgent(const Chain& chain, const Share& share)
      : views_{chain, share.item},
        tile_(tile_of(chain.span.extent(), chain.span.tiling, share.tile)) {
    if (share.idle) tile_.width = 0;
  }

  __device__ NPPBATCH_INLINE typename F::Partial reduce(const F& functor, gpu::Group group) const {
    const View reduced = views_[views_.chain.body.reduced.view];
    constexpr std::uint64_t widening = sizeof(float) / sizeof(T);
    Window window{{reduced.row(tile_.y) * widening + tile_.x * sizeof(float)},
                  {tile_.height > 1 ? reduced.pitch * widening : 0},
                  tile_.width,
                  tile_.height,
                  static_cast<std::int64_t>(tile_.y * views_.chain.span.size[0] + tile_.x)};
    auto body = start_rounds<4>(functor);
    auto edges = functor.identity();
    const bool has_edges = gpu::Sweep<Places, true, gpu::Memory::global>(window, group)
                               .template run<false>(
                                   [&](const auto& round, const auto& places) {
                                     take_round(functor, body, make<4>(round, places));
                                   },
                                   [&](const auto& round, const auto& places) {
                                     absorb_each(functor, edges, make<1>(round, places));
                                   });
    const auto sealed = seal_rounds(functor, body, window.first_index);
    return has_edges ? functor.combine(sealed, edges) : sealed;
  }

 private:
  /// A round with the chain's values, in chunks of N.
  template <int N, class Empty, class Place, int K>
  __device__ NPPBATCH_INLINE detail::Round<Chunk<N, T>, K> make(const Empty& empty,
                                                                const Place (&places)[K]) const {
    Cells cells{};
    NPPBATCH_UNROLL
    for (int q = 0; q < K; ++q) {
      cells.x[q] = static_cast<std::int32_t>(tile_.x + places[q].x);
      cells.y[q] = static_cast<std::int32_t>(tile_.y + places[q].y);
      if (empty.valid[q]) cells.enabled |= ((1U << N) - 1) << 4 * q;
    }
    Values values{};
    if constexpr (reach != Reach::any) {
      Interpreter<reach>(views_, cells).run(values);
    } else {
      std::uint32_t* const results = reinterpret_cast<std::uint32_t*>(dynamic_shared) + threadIdx.x;
      evaluate(views_.chain, views_.item, cells, results, blockDim.x);
      NPPBATCH_UNROLL
      for (int i = 0; i < N * K; ++i)
        values[i / N * 4 + i % N] = results[(i / N * 4 + i % N) * blockDim.x];
    }
    if (afresh(cells.enabled) != Cells::all) {
      NPPBATCH_UNROLL
      for (int i = 0; i < 4 * K; ++i) values[i] = empty.valid[i / 4] ? values[i] : 0;
    }

    detail::Round<Chunk<N, T>, K> round{};
    round.first_index = empty.first_index;
    NPPBATCH_UNROLL
    for (int q = 0; q < K; ++q) {
      round.offset[q] = empty.offset[q];
      round.valid[q] = empty.valid[q];
      const image::Quad<Bits> quad = image::quad_of<Bits>(values + 4 * q);
      NPPBATCH_UNROLL
      for (int w = 0; w < Pack<T, N>::words; ++w) round.chunk[q].a.word[w] = quad.word[w];
    }
    return round;
  }

  Views views_;
  Tile tile_;
};

template <class F, Reach reach = Reach::any>
__global__ void __launch_bounds__(tuning::block_threads, reach == Reach::any        ? 2
                                                         : reach == Reach::long_row ? 4
                                                                                    : 3)
    reduce_chain(const __grid_constant__ ChainLaunch launch) {
  using Partial = typename F::Partial;
  __shared__ Chain chain;
  stage(launch, chain);
  const Span& span = chain.span;
  const F functor(parameters_of_all(chain.body));
  const auto group_of = [&](const Share& share) {
    return gpu::Group{share.rank, 1U << span.tiling.log_threads};
  };
  const Share walked(launch, span, blockIdx.x, threadIdx.x);
  Partial partial;
  if constexpr (reach == Reach::long_row) {
    partial = sum_long_row(launch, chain, walked, functor);
  } else {
    partial = ReduceAgent<F, reach>(chain, walked).reduce(functor, group_of(walked));
  }

  const Share share(launch, span, afresh(blockIdx.x), afresh(threadIdx.x));
  const std::uint32_t first = span.first_partial + share.item * span.tiling.tiles;
  const gpu::TileSlots<Partial> slots{reinterpret_cast<Partial*>(launch.partials) + first,
                                      launch.tickets + first, span.tiling.tiles, share.tile};
  if (gpu::fold_item(functor, partial, group_of(share), slots) && !share.idle)
    finish_all(functor, partial, {chain, share.item});
}

}  // namespace

const void* reduce_entry(std::uint32_t kernel) {
  switch (kernel) {  // clang-format off
    case row_sum_kernel: return gpu::entry_of(reduce_chain<Sum<float>, Reach::long_row>);
    case sum_kernel: return gpu::entry_of(reduce_chain<Sum<float>, Reach::one_channel>);
    case floats_kernel: return gpu::entry_of(reduce_chain<SharedPass<float>>);
    case bytes_kernel: return gpu::entry_of(reduce_chain<SharedPass<std::uint8_t>>);
    case words_kernel: return gpu::entry_of(reduce_chain<SharedPass<std::uint16_t>>);
    default: return gpu::entry_of(reduce_chain<SharedPass<std::int16_t>>);
  }  // clang-format on
}

}  // namespace nppbatch::detail::kernels::chain
