#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/extremes.hpp>

#include "kernels/labels/tallies.hpp"

namespace nppbatch::detail::labels {

/// What sorts as the elements do, in the fewest bits that can. Both zeros have one rank, and NaN
/// has 0.
template <class Rank, class T>
NPPBATCH_HOST_DEVICE Rank rank_of(T x) {
  constexpr Rank top_bit = Rank{1} << (8 * sizeof(Rank) - 1);
  if constexpr (is_integer<T>) {
    return static_cast<Rank>(std::int64_t{x}) ^ (std::is_signed_v<T> ? top_bit : 0);
  } else {
    using Real = std::conditional_t<sizeof(Rank) == 4, float, double>;
    const Real real = as<Real>(x) + 0;
    const auto bits = from_bits<Rank>(real);
    return is_nan(real) ? 0 : bits >= top_bit ? ~bits : bits | top_bit;
  }
}

/// Stores the extremes of an item, given the complements of their indices or 0. Each value is read
/// again from its place.
NPPBATCH_HOST_DEVICE void store_extremes(const Item& item, Word not_least, Word not_greatest) {
  with_type(item.form.word[0].type, [&](auto tag) {
    using T = typename decltype(tag)::type;
    const Extremes<T> functor;
    auto both = functor.identity();
    const auto take = [&](auto& end, Word not_index) {
      if (not_index == 0) return;
      const std::uint32_t index = ~static_cast<std::uint32_t>(not_index);
      const auto width = static_cast<std::uint32_t>(item.record.width);
      const std::uint64_t pixel = item.record.word[0] + index / width * item.form.pitch[0] +
                                  std::uint64_t{index % width} * item.form.word[0].bytes;
      end = {ByValue<T>::of(*reinterpret_cast<const T*>(pixel)), index};
    };
    take(both.min, not_least);
    take(both.max, not_greatest);
    functor.finish(both, BasicTally::results_of(item));
  });
}

/// Extremes of up to 32 bits. One word holds a rank above the complement of its index, so its
/// maximum is the first pixel that is furthest.
class ExtremesTally : public BasicTally {
 public:
  using Value = std::uint32_t;
  using First = Totals<0, 2, 0>;
  using Partial = First;

  NPPBATCH_HOST_DEVICE explicit ExtremesTally(const Form& form)
      : BasicTally(form), mirror_(has_integers(form) ? ~Value{0} : 0) {}

  template <class T>
  NPPBATCH_HOST_DEVICE static Value value_of(T x) {
    return rank_of<Value>(x);
  }

  NPPBATCH_HOST_DEVICE Partial of(Value x, Value, Place at, bool kept) const {
    return kept ? Partial{{Word{mirror_ - x} << 32U | ~at.index, Word{x} << 32U | ~at.index}}
                : Partial{};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    return {{greater(a.word[0], b.word[0]), greater(a.word[1], b.word[1])}};
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<ExtremesTally>& piece) {
    return piece.partial;
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<ExtremesTally>& state, const Item& item) {
    store_extremes(item, state.first.word[0], state.first.word[1]);
  }

 private:
  Value mirror_;  ///< Less a rank, this reverses its order, and leaves NaN at 0.
};

/// Extremes of 64 bits. The first pass finds them, and the second their first places.
class WideExtremesTally : public BasicTally {
 public:
  using Value = Word;
  struct Partial {
    Word rank[2];  ///< Of the least and of the greatest; the higher the further.
    std::uint32_t not_index[2];
  };
  using First = Totals<0, 2, 0>;
  using Second = Totals<0, 2, 0>;

  NPPBATCH_HOST_DEVICE explicit WideExtremesTally(const Form& form)
      : BasicTally(form), mirror_(has_integers(form) ? ~Value{0} : 0) {}

  template <class T>
  NPPBATCH_HOST_DEVICE static Value value_of(T x) {
    return rank_of<Value>(x);
  }

  NPPBATCH_HOST_DEVICE Partial of(Value x, Value, Place at, bool kept) const {
    return kept ? Partial{{mirror_ - x, x}, {~at.index, ~at.index}} : Partial{};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(Partial a, const Partial& b) {
    NPPBATCH_UNROLL
    for (int side = 0; side < 2; ++side) {
      if (b.rank[side] > a.rank[side] ||
          (b.rank[side] == a.rank[side] && b.not_index[side] > a.not_index[side])) {
        a.rank[side] = b.rank[side];
        a.not_index[side] = b.not_index[side];
      }
    }
    return a;
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<WideExtremesTally>& piece) {
    return {{piece.partial.rank[0], piece.partial.rank[1]}};
  }

  NPPBATCH_HOST_DEVICE static Second second(const Piece<WideExtremesTally>& piece,
                                            const First& ranks) {
    const Partial& own = piece.partial;
    return {{own.rank[0] == ranks.word[0] ? own.not_index[0] : 0,
             own.rank[1] == ranks.word[1] ? own.not_index[1] : 0}};
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<WideExtremesTally>& state, const Item& item) {
    store_extremes(item, state.second.word[0], state.second.word[1]);
  }

 private:
  Value mirror_;  ///< As in ExtremesTally.
};

}  // namespace nppbatch::detail::labels
