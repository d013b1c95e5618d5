#pragma once

#include <cstdint>

#include <nppbatch/detail/functor_traits.hpp>
#include <nppbatch/detail/ops/rounds.hpp>

// How a group of threads walks a window: whole aligned vectors in the body of each row, several in
// flight, and single elements at its edges. No load reaches outside the window.

namespace nppbatch::detail::gpu {

/// The threads that share a window.
struct Group {
  std::uint32_t lane, lanes;
};

enum class Memory {
  read_only,  ///< Global, and not written by this kernel.
  global,
  any,
};

template <int bytes>
using Vector = typename NthType<(bytes > 1) + (bytes > 2) + (bytes > 4) + (bytes > 8),
                                unsigned char, unsigned short, unsigned, uint2, uint4>::type;

template <class Unit, Memory memory>
__device__ NPPBATCH_INLINE Unit* pointer_to(std::uint64_t address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  if constexpr (memory == Memory::any) return reinterpret_cast<Unit*>(address);
  return static_cast<Unit*>(__cvta_global_to_generic(address));
}

/// For Window::cache_policy. Turing has none.
__device__ NPPBATCH_INLINE std::uint64_t cache_policy([[maybe_unused]] bool evict_first) {
  std::uint64_t policy = 0;
#if __CUDA_ARCH__ >= 800
  if (evict_first) {
    asm("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(policy));
  } else {
    asm("createpolicy.fractional.L2::evict_normal.b64 %0, 1.0;" : "=l"(policy));
  }
#endif
  return policy;
}

template <class Unit>
__device__ NPPBATCH_INLINE Unit read_only(const Unit* unit, std::uint64_t /*policy*/) {
  return __ldg(unit);
}

#if __CUDA_ARCH__ >= 800
__device__ NPPBATCH_INLINE uint4 read_only(const uint4* unit, std::uint64_t policy) {
  uint4 value;
  asm volatile("ld.global.nc.L2::cache_hint.v4.u32 {%0, %1, %2, %3}, [%4], %5;"
               : "=r"(value.x), "=r"(value.y), "=r"(value.z), "=r"(value.w)
               : "l"(__cvta_generic_to_global(unit)), "l"(policy));
  return value;
}
#endif

template <class Unit, Memory memory, class T, int N>
__device__ NPPBATCH_INLINE Pack<T, N> load_as(std::uint64_t address, std::uint64_t policy) {
  const Unit* units = pointer_to<const Unit, memory>(address);
  Pack<T, N> pack{};
  NPPBATCH_UNROLL
  for (int i = 0; i < Pack<T, N>::bytes / static_cast<int>(sizeof(Unit)); ++i) {
    pack.put(i, memory == Memory::read_only ? read_only(units + i, policy) : units[i]);
  }
  return pack;
}

template <class Unit, class T, int N>
__device__ NPPBATCH_INLINE void store_as(std::uint64_t address, const Pack<T, N>& pack) {
  Unit* units = pointer_to<Unit, Memory::global>(address);
  NPPBATCH_UNROLL
  for (int i = 0; i < Pack<T, N>::bytes / static_cast<int>(sizeof(Unit)); ++i) {
    units[i] = pack.template get<Unit>(i);
  }
}

/// The two ways to move a pack: in the widest units that divide it, or component by component.
template <class T, int N, bool anchor>
struct Units {
  static constexpr int wide = unit_of(Pack<T, N>::bytes);
  static constexpr int narrow = alignof(T) < vector_bytes ? alignof(T) : vector_bytes;
  /// The anchor's packs are placed on vectors, unless its elements can straddle them all.
  static constexpr bool always_wide =
      wide == narrow || (anchor && N > 1 && unit_of(sizeof(T)) == narrow);
  using Wide = Vector<wide>;
  using Narrow = Vector<narrow>;
};

template <Memory memory, bool anchor, class T, int N>
__device__ NPPBATCH_INLINE void load(Pack<T, N>& pack, const Window& window, int view,
                                     std::uint32_t x, std::uint32_t y) {
  if constexpr (is_present<T>) {
    using U = Units<T, N, anchor>;
    const std::uint64_t address = window.at<T>(view, x, y);
    if (U::always_wide || address % U::wide == 0) {
      pack = load_as<typename U::Wide, memory, T, N>(address, window.cache_policy);
    } else {
      pack = load_as<typename U::Narrow, memory, T, N>(address, window.cache_policy);
    }
  }
}

template <bool anchor, class T, int N>
__device__ NPPBATCH_INLINE void store(const Pack<T, N>& pack, std::uint64_t address) {
  using U = Units<T, N, anchor>;
  if (U::always_wide || address % U::wide == 0) {
    store_as<typename U::Wide>(address, pack);
  } else {
    store_as<typename U::Narrow>(address, pack);
  }
}

/// Deals the cells of a table of `columns` to the lanes of a group, in row-major order.
template <bool pitched>
class Cursor {
 public:
  __device__ Cursor(Group group, std::uint32_t columns, std::uint32_t rows)
      : column(group.lane), columns_(columns), rows_(rows), column_step_(group.lanes) {
    if constexpr (pitched) {
      if (columns == 0) {
        row = rows;
      } else if (rows > 1) {
        row = group.lane / columns;
        column -= row * columns;
        row_step_ = group.lanes / columns;
        column_step_ -= row_step_ * columns;
      } else if (column >= columns) {
        row = 1;
      }
    }
  }

  __device__ bool inside() const { return pitched ? row < rows_ : column < columns_; }

  __device__ void advance() {
    column += column_step_;
    if constexpr (pitched) {
      row += row_step_;
      if (column >= columns_) {
        column -= columns_;
        ++row;
      }
    }
  }

  std::uint32_t column, row = 0;

 private:
  std::uint32_t columns_, rows_, column_step_, row_step_ = 0;
};

/// Unless `pitched`, the window is one row. Both forms walk one row alike.
template <class F, bool pitched, Memory memory>
class Sweep {
  using L = Layout<F>;
  using Anchor = typename L::Anchor;
  static constexpr std::uint32_t pack = L::pack;
  using Body = typename F::template ChunkOf<pack>;
  using Edge = typename F::template ChunkOf<1>;

  /// Chunks loaded before the first is used: about 64 bytes a thread, which on Hopper beat
  /// both half and twice that. An image can have many edge
  /// elements for each thread, but each one in flight costs registers.
  static constexpr int in_flight = sizeof(Body) <= 24 ? 4 : 2;
  static constexpr int edges_in_flight = pitched && sizeof(Anchor) <= 2 && F::reads == 1 ? 6 : 2;

 public:
  __device__ Sweep(const Window& window, Group group) : window_(window), group_(group) {
    if (!pitched || window.height == 1 || window.pitch[L::anchor] % vector_bytes == 0) {
      packs_ = (window.width - head(0)) / pack;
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

  /// Calls `body(round, places)` for this lane's whole packs, then `edges(round, places)` for its
  /// share of the other elements, each in rising order. Returns whether the window has any of
  /// those.
  template <class VisitBody, class VisitEdges>
  __device__ NPPBATCH_INLINE bool run(VisitBody body, VisitEdges edges) const {
    // Most lanes have one edge element at the most. It is on its way while the body is walked.
    const bool has_edges = pack > 1 && edges_ != 0;
    Cursor<pitched> edge_cursor(group_, has_edges ? edges_ : 0, window_.height);
    Round<Edge, 1> first_edge{};
    Place first_place[1]{};
    if (has_edges) fetch_round<false>(edge_cursor, first_edge, first_place);

    walk<true, Body, in_flight>(Cursor<pitched>(group_, packs_, window_.height), body);
    if (!has_edges) return false;
    edges(first_edge, first_place);
    walk<false, Edge, edges_in_flight>(edge_cursor, edges);
    return true;
  }

 private:
  template <bool body, class Loaded, int K, class Visit>
  __device__ NPPBATCH_INLINE void walk(Cursor<pitched> cursor, Visit visit) const {
#pragma unroll 1
    while (cursor.inside()) {
      Round<Loaded, K> round{};
      Place places[K];
      fetch_round<body>(cursor, round, places);
      visit(round, places);
    }
  }

  template <bool body, class Loaded, int K>
  __device__ NPPBATCH_INLINE void fetch_round(Cursor<pitched>& cursor, Round<Loaded, K>& round,
                                              Place (&places)[K]) const {
    round.first_index = window_.first_index;
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i, cursor.advance()) {
      const std::uint32_t first = head(cursor.row);
      const std::uint32_t packed = (window_.width - first) / pack * pack;
      const std::uint32_t x = body ? first + cursor.column * pack
                                   : cursor.column + (cursor.column < first ? 0 : packed);
      places[i] = {x, cursor.row};
      round.offset[i] = window_.offset(x, cursor.row);
      round.valid[i] = cursor.inside() && (!pitched || x + (body ? pack : 1) <= window_.width);
      if (round.valid[i]) fetch<body>(round.chunk[i], places[i]);
    }
  }

  /// The elements of row `y` before its first vector; 0 if no element ever begins one.
  __device__ std::uint32_t head(std::uint32_t y) const {
    constexpr std::uint32_t unit = vector_bytes / pack;
    // An odd number is inverted modulo 16 by its cube.
    constexpr std::uint32_t odd = sizeof(Anchor) / unit, inverse = odd * odd * odd;
    const auto gap = static_cast<std::uint32_t>(-window_.template at<Anchor>(L::anchor, 0, y));
    if (unit > alignof(Anchor) && gap % unit != 0) return 0;
    return lesser(gap / unit * inverse % pack, window_.width);
  }

  template <bool body, class Loaded>
  __device__ NPPBATCH_INLINE void fetch(Loaded& chunk, const Place& at) const {
    load<memory, body && L::anchor == 0>(chunk.a, window_, 0, at.x, at.y);
    load<memory, body && L::anchor == 1>(chunk.b, window_, 1, at.x, at.y);
    load<memory, body && L::anchor == 2>(chunk.c, window_, 2, at.x, at.y);
  }

  const Window& window_;
  Group group_;
  std::uint32_t packs_, edges_;
};

/// This lane's partial of a window.
template <bool pitched, Memory memory, class F>
__device__ NPPBATCH_INLINE typename F::Partial reduce_lane(const F& functor, const Window& window,
                                                           Group group) {
  auto body = start_rounds<Layout<F>::pack>(functor);
  auto edges = functor.identity();
  const bool has_edges =
      Sweep<F, pitched, memory>(window, group)
          .run([&](const auto& round, const auto& /*places*/) { take_round(functor, body, round); },
               [&](const auto& round, const auto& /*places*/) {
                 absorb_each(functor, edges, round);
               });
  const auto sealed = seal_rounds(functor, body, window.first_index);
  return has_edges ? functor.combine(sealed, edges) : sealed;
}

/// Calls `visit(chunk, x, y)` for each of this lane's chunks, of a pack or of one element.
template <class F, Memory memory, class Visit>
__device__ NPPBATCH_INLINE void for_each_chunk(const Window& window, Group group, Visit visit) {
  const auto each = [&](const auto& round, const auto& places) {
    NPPBATCH_UNROLL
    for (int i = 0; i < round.size; ++i) {
      if (round.valid[i]) visit(round.chunk[i], places[i].x, places[i].y);
    }
  };
  Sweep<F, true, memory>(window, group).run(each, each);
}

}  // namespace nppbatch::detail::gpu
