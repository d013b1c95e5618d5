#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/ranks.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>
#include <nppbatch/detail/device/ops/value_range.hpp>

namespace nppbatch::detail {

/// The first element that ranks furthest to one side.
template <class T, Side side, class By = ByValue<T>>
struct Extreme : Reducer<T> {
  using Rank = typename By::Rank;

  struct Partial {
    Rank rank;
    std::int64_t index;  ///< -1 until there is an element.
  };

  Extreme() = default;
  NPPBATCH_HOST_DEVICE explicit Extreme(const Parameters& /*parameters*/) {}

  NPPBATCH_HOST_DEVICE Partial identity() const {
    if constexpr (is_integer<Rank>) {
      return {side == Side::max ? lowest<Rank> : highest<Rank>, -1};
    } else {
      return {not_a_number(), -1};
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& best, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    const Local local = best_of(chunk.a);
    if (beats<side>(local.rank, best.rank) || best.index < 0) {
      best = {local.rank, first + local.at};
    }
  }

  /// The host's way: most arrays hold nothing better, and need no search for its place.
  void absorb_array(Partial& best, const T* data, std::uint32_t count, std::int64_t first) const {
    const Rank top = top_of<side, By>(data, count);
    if (!beats<side>(top, best.rank) && best.index >= 0) return;
    std::uint32_t at = 0;
    while (!is_nan(top) && By::of(data[at]) != top) ++at;
    best = {By::of(data[at]), first + at};
  }

  /// A GPU thread keeps its best chunk, and looks for the place in it only at the end.
  template <int N>
  struct State {
    static constexpr std::uint32_t none = ~0U;

    Rank rank;
    std::uint32_t offset;
    Chunk<N, T> chunk;

    NPPBATCH_HOST_DEVICE bool empty() const { return offset == none; }
  };

  template <int N>
  NPPBATCH_HOST_DEVICE State<N> start() const {
    return {identity().rank, State<N>::none, {}};
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(State<N>& best, const Round<Chunk<N, T>, K>& round) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i) {
      const Rank top = top_of<side, By>(round.chunk[i].a);
      if (round.valid[i] & (beats<side>(top, best.rank) | best.empty())) {
        best = {top, round.offset[i], round.chunk[i]};
      }
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE Partial seal(const State<N>& best, std::int64_t first_index) const {
    const Local local = best_of(best.chunk.a);
    return best.empty() ? identity() : Partial{local.rank, first_index + (best.offset + local.at)};
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    const bool earlier = static_cast<std::uint64_t>(b.index) < static_cast<std::uint64_t>(a.index);
    const bool wins = beats<side>(b.rank, a.rank), loses = beats<side>(a.rank, b.rank);
    const bool takes_b = wins | (earlier & !loses);  // With no branch.
    return {takes_b ? b.rank : a.rank, takes_b ? b.index : a.index};
  }

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  static constexpr bool folds_warps = sizeof(Rank) == 4;

  /// The best rank, then the least index that has it, each in one instruction.
  template <class InTree>
  __device__ Partial fold_warp(const Partial& own, InTree /*in_tree*/) const {
    constexpr unsigned all = ~0U;
    const std::uint32_t key = key_of(own.rank);
    bool best = key == __reduce_max_sync(all, key);
    std::uint32_t halves[2];
    memcpy(halves, &own.index, sizeof halves);
    NPPBATCH_UNROLL
    for (int half = 1; half >= 0; --half) {
      const std::uint32_t least = __reduce_min_sync(all, best ? halves[half] : UINT32_MAX);
      best &= halves[half] == least;
      halves[half] = least;
    }
    const int winner = __ffs(static_cast<int>(__ballot_sync(all, best))) - 1;
    return {__shfl_sync(all, own.rank, winner), from_bits<std::int64_t>(halves)};
  }

  /// Greater for a rank that beats another, and equal for those that tie.
  __device__ static std::uint32_t key_of(Rank rank) {
    constexpr std::uint32_t sign = 1U << 31U;
    auto key = from_bits<std::uint32_t>(rank + Rank{0});  // Which turns -0 into 0.
    if (!is_integer<Rank> && key >= sign) key ^= ~sign;
    if (std::is_signed_v<Rank>) key ^= sign;
    return is_nan(rank) ? 0 : side == Side::max ? key : ~key;
  }
#endif

  NPPBATCH_HOST_DEVICE static typename By::Result value(const Partial& best) {
    return By::result(is_integer<Rank> && best.index < 0 ? Rank{0} : best.rank);
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& best, const Parameters& out) const {
    out.store(0, value(best));
    if (out.type[1] != Type::none) out.store_index(1, best.index, out.type[2] != Type::none);
  }

 private:
  struct Local {
    Rank rank;
    int at;
  };

  template <int N>
  NPPBATCH_HOST_DEVICE static Local best_of(const Pack<T, N>& pack) {
    if constexpr (N > 1 && is_narrow<T> && std::is_same_v<By, ByValue<T>>) {
      return best_by_tags(pack);
    } else {
      const Rank top = top_of<side, By>(pack);
      // Take the element and not `top`, which may be the other zero.
      Local local{By::of(pack[0]), 0};
      NPPBATCH_UNROLL
      for (int i = N - 1; i >= 0; --i) {
        if (By::of(pack[i]) == top) local = {By::of(pack[i]), i};
      }
      return local;
    }
  }

  /// Puts each element's position below its value, so that one unsigned maximum finds both.
  template <int N>
  NPPBATCH_HOST_DEVICE static Local best_by_tags(const Pack<T, N>& pack) {
    constexpr std::uint32_t ones = sizeof(T) == 1 ? 0xffU : 0xffffU;
    constexpr std::uint32_t flip =
        (std::is_signed_v<T> ? ones / 2 + 1 : 0) ^ (side == Side::min ? ones : 0);
    using Raw = std::make_unsigned_t<T>;
    constexpr unsigned bits = 8 * sizeof(T);
    std::uint32_t top = 0;
#ifdef __CUDA_ARCH__
    if constexpr (sizeof(T) == 1 && N % 4 == 0) {
      NPPBATCH_UNROLL
      for (int i = 0; i < N / 4; ++i) {
        const std::uint32_t values = pack.word[i] ^ flip * 0x01010101U;
        const std::uint32_t tags = 0xfcfdfeffU - i * 0x04040404U;
        top = __vmaxu2(top, __byte_perm(values, tags, 0x1504));
        top = __vmaxu2(top, __byte_perm(values, tags, 0x3726));
      }
      top = greater(top >> 16U, top & 0xffffU);
    } else
#endif
    {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        top = greater(top, (pack.template get<Raw>(i) ^ flip) << bits | (ones - i));
      }
    }
    return {static_cast<T>((top >> bits) ^ flip), static_cast<int>(~top & ones)};
  }
};

/// Both extremes. It also serves an operation that wants only one of them.
template <class T>
struct Extremes : Reducer<T> {
  using Min = Extreme<T, Side::min>;
  using Max = Extreme<T, Side::max>;

  struct Partial {
    typename Min::Partial min;
    typename Max::Partial max;
  };

  Extremes() = default;
  NPPBATCH_HOST_DEVICE explicit Extremes(const Parameters& /*parameters*/) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return {Min().identity(), Max().identity()}; }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& both, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    Min().absorb(both.min, chunk, first);
    Max().absorb(both.max, chunk, first);
  }

  void absorb_array(Partial& both, const T* data, std::uint32_t count, std::int64_t first) const {
    Min().absorb_array(both.min, data, count, first);
    Max().absorb_array(both.max, data, count, first);
  }

  template <int N>
  struct State {
    typename Min::template State<N> min;
    typename Max::template State<N> max;
  };

  template <int N>
  NPPBATCH_HOST_DEVICE State<N> start() const {
    return {Min().template start<N>(), Max().template start<N>()};
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(State<N>& both, const Round<Chunk<N, T>, K>& round) const {
    Min().take(both.min, round);
    Max().take(both.max, round);
  }

  template <int N>
  NPPBATCH_HOST_DEVICE Partial seal(const State<N>& both, std::int64_t first_index) const {
    return {Min().seal(both.min, first_index), Max().seal(both.max, first_index)};
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return {Min().combine(a.min, b.min), Max().combine(a.max, b.max)};
  }

  static constexpr bool folds_warps = Min::folds_warps;

  template <class InTree>
  NPPBATCH_HOST_DEVICE Partial fold_warp(const Partial& both, InTree in_tree) const {
    return {Min().fold_warp(both.min, in_tree), Max().fold_warp(both.max, in_tree)};
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& both, const Parameters& out) const {
    if (out.op == Op::min_max) {
      out.store(0, Min::value(both.min));
      out.store(1, Max::value(both.max));
      return;
    }
    const bool wants_max = out.op == Op::max_value || out.op == Op::max_index;
    const bool wants_both = out.op == Op::min_max_index;
    out.store(0, wants_max ? Max::value(both.max) : Min::value(both.min));
    if (out.type[1] == Type::none) return;
    out.store_index(1, wants_max ? both.max.index : both.min.index,
                    !wants_both && out.type[2] != Type::none);
    if (!wants_both) return;
    out.store(2, Max::value(both.max));
    out.store_index(3, both.max.index, false);
  }
};

// The rarer variants share one kernel for both sides, which keeps the build short.
template <class T, Variant variant>
using BothSides =
    std::conditional_t<variant == Variant::three_channels || variant == Variant::four_channels,
                       ValueRange<T>, Extremes<T>>;
template <class T, Variant variant>
using Least =
    std::conditional_t<variant == Variant::plain, Extreme<T, Side::min>, BothSides<T, variant>>;
template <class T, Variant variant>
using Greatest =
    std::conditional_t<variant == Variant::plain, Extreme<T, Side::max>, BothSides<T, variant>>;

template <class T, Side side>
using AbsExtreme = Extreme<T, side, ByMagnitude<T>>;

template <class T>
using PeakPower = Extreme<T, Side::max, ByPower<T>>;

}  // namespace nppbatch::detail
