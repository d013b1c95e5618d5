#pragma once

#include <cstdint>

#include <nppbatch/detail/device/access.cuh>
#include <nppbatch/detail/device/cursor.cuh>
#include <nppbatch/detail/device/items.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>
#include <nppbatch/detail/device/stage.cuh>

// How a group of threads walks a window: whole aligned vectors in the body of each row, several in
// flight, and single elements at its edges. No load reaches outside the window.

namespace nppbatch::detail::gpu {

/// What a cursor's cells are. Packs are regular where they begin at the same place in every row,
/// and lie on wide units in every view. Their table must also be small for a CellCounter, and the
/// gaps between its rows fit an `int`. That is the usual case, and needs no tests of alignment.
enum class Cells { edges, packs, regular_packs };

/// The elements of row `y` before its first vector; 0 if no element ever begins one.
template <class F>
__device__ NPPBATCH_INLINE std::uint32_t head_of(const Window& window, std::uint32_t y) {
  using L = Packing<F>;
  using Anchor = typename L::Anchor;
  constexpr std::uint32_t pack = L::pack, unit = vector_bytes / pack;
  // An odd number is inverted modulo 16 by its cube.
  constexpr std::uint32_t odd = sizeof(Anchor) / unit, inverse = odd * odd * odd;
  const auto gap = static_cast<std::uint32_t>(-window.at<Anchor>(L::anchor, 0, y));
  if (unit > alignof(Anchor) && gap % unit != 0) return 0;
  return lesser(gap / unit * inverse % pack, window.width);
}

/// Unless `pitched`, the window is one row. Both forms walk one row alike.
template <class F, bool pitched, Memory memory>
class Sweep {
  using L = Packing<F>;
  using Anchor = typename L::Anchor;
  static constexpr std::uint32_t pack = L::pack;
  using Body = typename F::template ChunkOf<pack>;
  using Edge = typename F::template ChunkOf<1>;
  using Counter = CellCounter<pitched>;

  /// Chunks loaded before the first is used. Integers can go one at a time
  /// where there is no latency to hide.
  static constexpr int in_flight = [] {
    if (memory == Memory::shared && is_narrow<Anchor>) return 1;
    return sizeof(Body) <= tuning::small_chunk_bytes || L::adjacent
               ? tuning::small_chunks_in_flight
               : tuning::large_chunks_in_flight;
  }();
  /// An image can have many edge elements for each thread, but each in flight costs registers.
  static constexpr int edges_in_flight = [] {
    if (memory == Memory::shared) return 1;
    const bool narrow_image = pitched && sizeof(Anchor) <= 2 && F::reads == 1;
    return narrow_image ? tuning::narrow_edges_in_flight : tuning::edges_in_flight;
  }();

  /// Whether the body goes through shared memory, so that later rounds arrive while this one is
  /// used.
  static constexpr bool staged = tuning::compiled.stages > 0 && (memory == Memory::staged) &&
                                 !L::adjacent && ChunkSlots<F, pack>::usable;

  template <int view>
  using ElementOf = typename NthType<view, typename F::A, typename F::B, typename F::C>::type;
  /// Whether whole packs of a view are loaded. Of an adjacent `b`, only one element is.
  template <int view>
  static constexpr bool has_packs = is_present<ElementOf<view>> && !(view == 1 && L::adjacent);

  template <int view>
  __device__ static constexpr bool always_wide() {
    if constexpr (has_packs<view>) {
      return Units<ElementOf<view>, pack, L::anchor == view>::always_wide;
    }
    return true;
  }
  static constexpr bool always_regular =
      !pitched && always_wide<0>() && always_wide<1>() && always_wide<2>();

 public:
  __device__ Sweep(const Window& window, Group group)
      : window_(window), group_(group), first_head_(head(0)) {
    if (!pitched || window.pitch[L::anchor] % vector_bytes == 0) {
      packs_ = (window.width - first_head_) / pack;
      regular_ = is_regular<0>() && is_regular<1>() && is_regular<2>() &&
                 Counter::is_small(packs_, window.height);
      edges_ = window.width - packs_ * pack;
    } else {
      // Rows begin at different alignments, so these are the most that any has.
      packs_ = window.width / pack;
      edges_ = lesser(window.width, window.width % pack + pack);
    }
  }

  struct Place {
    std::uint32_t x, y;
  };

  /// Calls `body(round, places)` for this thread's whole packs, then `edges(round, places)` for its
  /// share of the other elements, each in rising order. Returns whether the window has any of
  /// those. Most threads have one at the most; with `early_edge` it is on its way while the body is
  /// walked, which takes five registers.
  template <bool early_edge, class VisitBody, class VisitEdges>
  __device__ NPPBATCH_INLINE bool run(VisitBody body, VisitEdges edges) const {
    const bool has_edges = pack > 1 && edges_ != 0;
    [[maybe_unused]] Round<Edge, 1> first_edge{};
    [[maybe_unused]] Place first_place[1]{};
    if (early_edge && has_edges) {
      Counter first(group_, edges_, window_.height);
      fetch_round<Cells::edges>(first, first_edge, first_place);
    }

    const Counter body_cursor(group_, packs_, window_.height);
    if constexpr (staged) {
      walk_staged(body_cursor, body);
    } else {
      walk<true, Body, in_flight>(body_cursor, body);
    }
    if (!has_edges) return false;

    Counter edge_cursor(group_, pitched ? afresh(edges_) : edges_, window_.height);
    if constexpr (early_edge) {
      edges(first_edge, first_place);
      edge_cursor.advance();
    }
    walk<false, Edge, edges_in_flight>(edge_cursor, edges);
    return true;
  }

 private:
  /// Whether a view's packs all lie on wide units, given that each row has the head of the first,
  /// and its gap fits an `int`.
  template <int view>
  __device__ bool is_regular() const {
    if constexpr (pitched && is_present<ElementOf<view>>) {
      if (window_.height > 1 && gap<view>() != static_cast<std::int32_t>(gap<view>())) return false;
    }
    if constexpr (!always_wide<view>()) {
      constexpr int unit = Units<ElementOf<view>, pack, false>::wide;
      const std::uint64_t pitch = pitched ? window_.pitch[view] : 0;
      return (window_.template at<ElementOf<view>>(view, first_head_, 0) | pitch) % unit == 0;
    }
    return true;
  }

  /// Calls `step` with the kind of Cells that this window's packs are, as a constant.
  template <class Step>
  __device__ NPPBATCH_INLINE void with_packs(Step step) const {
    if (always_regular || regular_) {
      step(std::integral_constant<Cells, Cells::regular_packs>());
    } else if constexpr (!always_regular) {
      step(std::integral_constant<Cells, Cells::packs>());
    }
  }

  template <bool body, class Loaded, int K, class Visit>
  __device__ NPPBATCH_INLINE void walk(Counter cursor, Visit visit) const {
#pragma unroll 1
    while (cursor.inside()) {
      Round<Loaded, K> round{};
      Place places[K];
      if constexpr (body) {
        with_packs([&](auto cells) { fetch_round<cells.value>(cursor, round, places); });
      } else {
        fetch_round<Cells::edges>(cursor, round, places);
      }
      if constexpr (body && memory != Memory::shared) keep_loads_together();
      if constexpr (body && L::adjacent) move_neighbours_last(round);
      visit(round, places);
    }
  }

  /// Packs that may not lie on wide units are loaded directly.
  template <class Visit>
  __device__ NPPBATCH_INLINE void walk_staged(Counter cursor, Visit visit) const {
    using Stage = ChunkSlots<F, pack>[in_flight];
    constexpr int stages = sizeof(Stage) <= tuning::stage_bytes ? tuning::compiled.stages : 1;
    __shared__ Stage slots[stages];
    Counter ahead = cursor;
    const auto request = [&](auto cells, int stage) {
      if (ahead.inside()) {
        NPPBATCH_UNROLL
        for (int i = 0; i < in_flight; ++i, ahead.advance()) {
          const Place at = place_of<cells.value>(ahead);
          slots[stage][i].request(window_at<cells.value>(ahead, at), holds<cells.value>(ahead, at));
        }
      }
      group_copies();
    };

    with_packs([&](auto cells) {
      if constexpr (all_aligned<cells.value>) {
#pragma unroll 1
        for (int stage = 0; stage < stages; ++stage) request(cells, stage);
      }
    });
#pragma unroll 1
    for (int stage = 0; cursor.inside(); stage = stage + 1 == stages ? 0 : stage + 1) {
      Round<Body, in_flight> round{};
      Place places[in_flight];
      with_packs([&](auto cells) {
        if constexpr (all_aligned<cells.value>) {
          lay_out<cells.value>(cursor, round, places);
          await_copies<stages - 1>();
          NPPBATCH_UNROLL
          for (int i = 0; i < in_flight; ++i) slots[stage][i].read(round.chunk[i]);
          request(cells, stage);
        } else {
          fetch_round<cells.value>(cursor, round, places);
        }
      });
      visit(round, places);
    }
  }

  /// Of a regular pack, if the rows held nothing else and followed each other with no gap.
  __device__ std::uint32_t joined_x(const Counter& cursor) const {
    return first_head_ + cursor.index() * pack;
  }

  /// The bytes of a view from the end of one row's regular packs to the start of the next row's.
  template <int view>
  __device__ std::int64_t gap() const {
    return static_cast<std::int64_t>(window_.pitch[view] - sizeof(ElementOf<view>) * packs_ * pack);
  }

  template <Cells cells>
  __device__ NPPBATCH_INLINE Place place_of(const Counter& cursor) const {
    if constexpr (cells == Cells::regular_packs) {
      const std::uint32_t row = cursor.row_if_small();
      return {joined_x(cursor) - row * (packs_ * pack), row};
    } else {
      const auto [column, row] = cursor.cell();
      const std::uint32_t first = head(row), packed = (window_.width - first) / pack * pack;
      const std::uint32_t x =
          cells == Cells::packs ? first + column * pack : column + (column < first ? 0 : packed);
      // Otherwise the compiler repeats this work in a branch round each load and each store.
      return pitched ? Place{afresh(x), afresh(row)} : Place{x, row};
    }
  }

  template <Cells cells, int view>
  __device__ NPPBATCH_INLINE std::uint64_t address_of(const Counter& cursor,
                                                      const Place& at) const {
    if constexpr (pitched && cells == Cells::regular_packs) {
      return advanced(window_.at<ElementOf<view>>(view, joined_x(cursor), 0),
                      static_cast<std::int32_t>(at.y), static_cast<std::int32_t>(gap<view>()));
    } else {
      return window_.at<ElementOf<view>>(view, at.x, at.y);
    }
  }

  /// The cursor's cell, as a window of its own.
  template <Cells cells>
  __device__ NPPBATCH_INLINE Window window_at(const Counter& cursor, const Place& at) const {
    Window cell{{address_of<cells, 0>(cursor, at), address_of<cells, 1>(cursor, at),
                 address_of<cells, 2>(cursor, at)}};
    cell.cache_policy = window_.cache_policy;
    return cell;
  }

  template <Cells cells>
  __device__ NPPBATCH_INLINE bool holds(const Counter& cursor, const Place& at) const {
    constexpr std::uint32_t length = cells == Cells::edges ? 1 : pack;
    return cursor.inside() &&
           (!pitched || cells == Cells::regular_packs || at.x + length <= window_.width);
  }

  /// Fills in all of the cursor's next round but its data.
  template <Cells cells, class Loaded, int K>
  __device__ NPPBATCH_INLINE void lay_out(Counter& cursor, Round<Loaded, K>& round,
                                          Place (&places)[K]) const {
    round.first_index = window_.first_index;
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i, cursor.advance()) {
      places[i] = place_of<cells>(cursor);
      round.offset[i] = cells == Cells::regular_packs ? joined_x(cursor) + places[i].y * edges_
                                                      : window_.offset(places[i].x, places[i].y);
      round.valid[i] = holds<cells>(cursor, places[i]);
    }
  }

  template <Cells cells, class Loaded, int K>
  __device__ NPPBATCH_INLINE void fetch_round(Counter& cursor, Round<Loaded, K>& round,
                                              Place (&places)[K]) const {
    Counter loaded = cursor;
    lay_out<cells>(cursor, round, places);
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i, loaded.advance()) {
      if (round.valid[i]) fetch<cells>(round.chunk[i], window_at<cells>(loaded, places[i]));
    }
  }

  __device__ std::uint32_t head(std::uint32_t y) const { return head_of<F>(window_, y); }

  template <Cells cells, int view>
  static constexpr bool aligned = cells == Cells::regular_packs ||
                                  (cells == Cells::packs && always_wide<view>());

  template <Cells cells>
  static constexpr bool all_aligned = aligned<cells, 0>&& aligned<cells, 1>&& aligned<cells, 2>;

  template <Cells cells, class Loaded>
  __device__ NPPBATCH_INLINE void fetch(Loaded& chunk, const Window& from) const {
    load<memory, aligned<cells, 0>>(chunk.a, from, 0, 0, 0);
    if constexpr (cells != Cells::edges && L::adjacent) {
      Pack<Anchor, 1> next;
      load<memory>(next, from, 1, pack - 1, 0);
      chunk.b.put(0, next[0]);
    } else {
      load<memory, aligned<cells, 1>>(chunk.b, from, 1, 0, 0);
    }
    load<memory, aligned<cells, 2>>(chunk.c, from, 2, 0, 0);
  }

  /// The element after each pack was loaded to the first place of `b`, and belongs in its last.
  /// That takes a shift if it is narrow, which beside the load would make the later loads wait.
  template <class Fetched>
  __device__ NPPBATCH_INLINE static void move_neighbours_last(Fetched& round) {
    NPPBATCH_UNROLL
    for (Body& chunk : round.chunk) {
      const Anchor next = chunk.b[0];
      chunk.b = {};
      chunk.b.put(pack - 1, next);
    }
  }

  const Window& window_;
  Group group_;
  std::uint32_t first_head_, packs_, edges_;
  bool regular_ = false;
};

/// What a functor carries from round to round, and whether that leaves registers to spare.
template <class F>
inline constexpr std::size_t state_bytes =
    sizeof(decltype(start_rounds<Packing<F>::pack>(std::declval<F>())));
template <class F>
inline constexpr bool has_small_state = state_bytes<F> <= 32;

/// This thread's partial of a window.
template <bool pitched, Memory memory, class F>
__device__ NPPBATCH_INLINE typename F::Partial reduce_share(const F& functor, const Window& window,
                                                            Group group) {
  auto body = start_rounds<Packing<F>::pack>(functor);
  auto edges = functor.identity();
  constexpr bool early_edge = memory != Memory::shared && has_small_state<F>;
  const bool has_edges =
      Sweep<F, pitched, memory>(window, group)
          .template run<early_edge>(
              [&](const auto& round, const auto& /*places*/) { take_round(functor, body, round); },
              [&](const auto& round, const auto& /*places*/) {
                absorb_each(functor, edges, round);
              });
  const auto sealed = seal_rounds(functor, body, window.first_index);
  return has_edges ? functor.combine(sealed, edges) : sealed;
}

/// Calls `visit(chunk, x, y)` for each of this thread's chunks, of a pack or of one element.
template <class F, Memory memory, class Visit>
__device__ NPPBATCH_INLINE void for_each_chunk(const Window& window, Group group, Visit visit) {
  const auto each = [&](const auto& round, const auto& places) {
    NPPBATCH_UNROLL
    for (int i = 0; i < round.size; ++i) {
      if (round.valid[i]) visit(round.chunk[i], places[i].x, places[i].y);
    }
  };
  Sweep<F, true, memory>(window, group).template run<is_mapper<F>>(each, each);
}

}  // namespace nppbatch::detail::gpu
