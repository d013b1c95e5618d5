#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/extremes.hpp>

#include "kernels/labels/tallies.hpp"

namespace nppbatch::detail::labels {

/// Stores the extremes of an item, given the complements of their indices or 0. Each value is read
/// again from its place.
NPPBATCH_HOST_DEVICE void store_extremes(const Item& item, Total not_least, Total not_greatest) {
  with_type(item.form.word[0].type, [&](auto tag) {
    using T = typename decltype(tag)::type;
    const Extremes<T> functor;
    auto both = functor.identity();
    const auto take = [&](auto& end, Total not_index) {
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

/// What both tallies of extremes share: their values are keys, which sort as the pixels do.
template <class Key>
class KeyTally : public BasicTally {
 public:
  using Value = Key;

  NPPBATCH_HOST_DEVICE explicit KeyTally(const Form& form)
      : BasicTally(form), mirror_(has_integers(form) ? ~Value{0} : 0) {}

  template <class T>
  NPPBATCH_HOST_DEVICE static Value value_of(T x) {
    return key_of<Value>(x);
  }

 protected:
  /// A key in the opposite order, so that a maximum finds the least. That of NaN stays 0.
  NPPBATCH_HOST_DEVICE Value reversed(Value key) const { return mirror_ - key; }

 private:
  Value mirror_;
};

/// Extremes of up to 32 bits. One word holds a key above the complement of its index, so its
/// maximum is the first pixel that is furthest.
struct ExtremesTally : KeyTally<std::uint32_t> {
  using KeyTally::KeyTally;
  using First = Totals<0, 2, 0>;
  using Partial = First;

  NPPBATCH_HOST_DEVICE Partial of(Value x, Value, Place at, bool kept) const {
    return kept ? Partial{{Total{reversed(x)} << 32U | ~at.index, Total{x} << 32U | ~at.index}}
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
};

/// Extremes of 64 bits. The first pass finds them, and the second their first places.
struct WideExtremesTally : KeyTally<Total> {
  using KeyTally::KeyTally;
  struct Partial {
    Total key[2];  ///< Of the least and of the greatest; the higher the further.
    std::uint32_t not_index[2];
  };
  using First = Totals<0, 2, 0>;
  using Second = Totals<0, 2, 0>;

  NPPBATCH_HOST_DEVICE Partial of(Value x, Value, Place at, bool kept) const {
    return kept ? Partial{{reversed(x), x}, {~at.index, ~at.index}} : Partial{};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(Partial a, const Partial& b) {
    NPPBATCH_UNROLL
    for (int side = 0; side < 2; ++side) {
      if (b.key[side] > a.key[side] ||
          (b.key[side] == a.key[side] && b.not_index[side] > a.not_index[side])) {
        a.key[side] = b.key[side];
        a.not_index[side] = b.not_index[side];
      }
    }
    return a;
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<WideExtremesTally>& piece) {
    return {{piece.partial.key[0], piece.partial.key[1]}};
  }

  NPPBATCH_HOST_DEVICE static Second second(const Piece<WideExtremesTally>& piece,
                                            const First& keys) {
    const Partial& own = piece.partial;
    return {{own.key[0] == keys.word[0] ? own.not_index[0] : 0,
             own.key[1] == keys.word[1] ? own.not_index[1] : 0}};
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<WideExtremesTally>& state, const Item& item) {
    store_extremes(item, state.second.word[0], state.second.word[1]);
  }
};

}  // namespace nppbatch::detail::labels
