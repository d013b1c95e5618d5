#pragma once

#include <cstdint>

#include <nppbatch/detail/device/gather.cuh>

#include "kernels/reduce/gather.hpp"

// The GPU's kernel for reductions of Variant::gathered.
namespace nppbatch::detail::gpu {

template <class Inner>
class GatherAgent {
  using G = GatheredReduction<Inner>;
  using Functor = typename G::Functor;
  using Partial = typename G::Partial;
  using Partials = typename G::Partials;

 public:
  /// An item's threads are dealt to its channels, so that neighbours read the same cache lines.
  /// With too few, it takes several passes.
  __device__ static void run(const Launch& launch, const Span& span, std::uint32_t block) {
    const Share share(launch, span, block);
    const std::uint32_t tiles = span.tiling.tiles, log_threads = span.tiling.log_threads;
    const std::uint32_t passes = (launch.channels + share.group.size - 1) >> log_threads;
    Partials* const slots = static_cast<Partials*>(launch.partials) + share.first_slot;

    // Twice for the last block of split items: its own tile, then every tile's partial.
#pragma unroll 1
    for (bool merges = false;; merges = true) {
#pragma unroll 1
      for (std::uint32_t pass = 0; pass < passes; ++pass) {
        Item item = item_of(launch, share.id);
        const std::uint32_t log_ways =
            lesser<std::uint32_t>(lesser<std::uint32_t>(item.form.channels - 1, 2), log_threads);
        const std::uint32_t channel =
            (pass << log_ways) + (share.group.rank & ((1U << log_ways) - 1));
        const Group group{share.group.rank >> log_ways, share.group.size >> log_ways};
        const bool wanted = !share.idle && channel < item.form.channels;
        move_to_channel(item, wanted ? channel : 0);
        const Functor functor(parameters_after<G::inputs>(item));
        Partial partial = functor.identity();
        if (wanted) {
          partial = merges ? merge(functor, slots, channel, tiles, group)
                           : sweep(functor, item, share.tile_in(item, span), group);
        }
        partial = fold(functor, partial, share, 1U << log_ways);
        if (!wanted || group.rank != 0) continue;
        if (merges || tiles == 1) {
          finish(launch, share.id, channel, functor, partial);
        } else {
          slots[share.tile_index].channel[channel] = partial;
        }
      }
      if (merges || tiles == 1 || !is_last(launch.tickets + share.first_slot, tiles)) return;
    }
  }

 private:
  static constexpr int widest = sizeof(typename Packing<Inner>::Anchor);
  static constexpr int in_flight =
      tuning::gathered_reduce_bytes / (G::inputs * G::pack * (widest < 4 ? 4 : widest));

  __device__ static Partial sweep(const Functor& functor, const Item& item, const Tile& tile,
                                  Group group) {
    const Strided views = strided_of(item, tile);
    const bool masked = has_mask<G::inputs>(item.form), finite = item.form.has(finite_only);
    auto state = start_rounds<G::pack>(functor);
    Cursor cursor(group, ceil_div<std::uint32_t>(views.width, G::pack), views.height);

    // Where every element of one row counts, as in a column, whole rounds need no tests or flags.
    if (G::inputs == 1 && !is_complex<typename G::A> && views.height == 1 && !masked && !finite) {
      const std::uint32_t reach = (in_flight - 1) * group.size, packs = views.width / G::pack;
#pragma unroll 1
      for (; cursor.column + reach < packs; cursor.column += reach + group.size) {
        take(functor, state, views, false, false, [&](int k) {
          return Place{(cursor.column + k * group.size) * G::pack, 0, G::pack};
        });
      }
      if (cursor.column * G::pack >= views.width) cursor.row = 1;
    }

#pragma unroll 1
    while (cursor.inside()) {
      take(functor, state, views, masked, finite, [&](int /*k*/) {
        const std::uint32_t x = cursor.column * G::pack;
        const Place place{x, cursor.row,
                          cursor.inside() ? lesser<std::uint32_t>(views.width - x, G::pack) : 0};
        cursor.advance();
        return place;
      });
    }
    return seal_rounds(functor, state, views.first_index);
  }

  /// Where a pack begins, and how many elements it has.
  struct Place {
    std::uint32_t x, y, count;
  };

  /// One round, whose packs are at `place_of(0)`, `place_of(1)` and so on.
  template <class State, class PlaceOf>
  __device__ NPPBATCH_INLINE static void take(const Functor& functor, State& state,
                                              const Strided& views, bool masked, bool finite,
                                              PlaceOf place_of) {
    typename G::Elements elements[in_flight];
    Place places[in_flight];
    NPPBATCH_UNROLL
    for (int k = 0; k < in_flight; ++k) {
      places[k] = place_of(k);
      elements[k].load(views, places[k].x, places[k].y, places[k].count);
    }
    if (masked) {
      NPPBATCH_UNROLL
      for (int k = 0; k < in_flight; ++k)
        elements[k].load_mask(views, places[k].x, places[k].y, places[k].count);
    }
    keep_loads_together();

    Round<typename G::Loaded, in_flight> round;
    round.first_index = views.first_index;
    NPPBATCH_UNROLL
    for (int k = 0; k < in_flight; ++k) {
      round.chunk[k] = elements[k].packed();
      round.valid[k] = places[k].count != 0;
      round.offset[k] = places[k].y * views.width + places[k].x;
    }
    if (finite) {
      NPPBATCH_UNROLL
      for (auto& chunk : round.chunk) G::keep_finite(chunk);
    }
    take_round(functor, state, round);
  }

  __device__ static Partial merge(const Functor& functor, const Partials* slots,
                                  std::uint32_t channel, std::uint32_t tiles, Group group) {
    Partial total = functor.identity();
#pragma unroll 2
    for (std::uint32_t tile = group.rank; tile < tiles; tile += group.size)
      total = functor.combine(total, read_past_l1(&slots[tile].channel[channel]));
    return total;
  }

  /// In a tree, through shared memory. The first `ways` threads of each group have the results.
  __device__ static Partial fold(const Functor& functor, Partial partial, const Share& share,
                                 std::uint32_t ways) {
    __shared__ Words<Partial> of_thread[tuning::block_threads];
    __syncthreads();  // The last fold may still be reading.
#pragma unroll 1
    for (std::uint32_t half = share.group.size / 2; half != 0; half /= 2) {
      if (share.group.rank - half < half) of_thread[threadIdx.x] = Words<Partial>::of(partial);
      __syncthreads();
      if (share.group.rank < half && half >= ways)
        partial = functor.combine(partial, of_thread[threadIdx.x + half * share.spacing].partial());
    }
    return partial;
  }

  /// Reads the item again, out of the compiler's sight, or its outputs would hold registers
  /// throughout.
  __device__ static void finish(const Launch& launch, ItemId id, std::uint32_t channel,
                                const Functor& functor, const Partial& partial) {
    id = {afresh(id.record), afresh(id.index)};
    Item item = item_of(launch, id);
    move_to_channel(item, channel);
    functor.finish(partial, parameters_after<G::inputs>(item));
  }
};

template <class Inner>
__global__ void __launch_bounds__(tuning::block_threads, 3)
    gather_reduce_kernel(const Launch launch) {
  for_each_block<Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    GatherAgent<Inner>::run(launch, span, block);
  });
}

}  // namespace nppbatch::detail::gpu
