#pragma once

#include <cstdint>

#include <nppbatch/detail/device/functor_traits.hpp>

#include "kernels/labels/totals.hpp"

// The statistics of labels. The pixels that one label has in a small part of the image are a piece.
// A tally folds a piece in a fixed order, and turns the result into Totals:
//
//     Value value_of(T x);                                  // Unless Value is Absent.
//     Partial of(Value, Value pivot, Place, bool kept);     // Of one pixel, or of none.
//     Partial combine(Partial, Partial);
//     First first(Piece);
//     Second second(Piece, First);                          // Given all the first totals.
//     void finish(State, Item);
//
// Only a tally whose `Second` is not Absent has a second pass. A Partial of no pixels is all zeros,
// and the pivot is one value of the piece, or 0.
namespace nppbatch::detail::labels {

template <class T>
struct Tag {
  using type = T;
};

/// Calls `visit(Tag<T>())` for the C++ type of an integer Type, or of any real one.
template <bool floats = true, class Visit>
NPPBATCH_HOST_DEVICE void with_type(Type type, Visit visit) {
  switch (type) {  // clang-format off
    case Type::u8: return visit(Tag<std::uint8_t>());
    case Type::s8: return visit(Tag<std::int8_t>());
    case Type::u16: return visit(Tag<std::uint16_t>());
    case Type::s16: return visit(Tag<std::int16_t>());
    case Type::u32: return visit(Tag<std::uint32_t>());
    case Type::s32: return visit(Tag<std::int32_t>());
    case Type::s64: return visit(Tag<std::int64_t>());
    default: break;
  }
  if constexpr (floats) {
    switch (type) {
      case Type::f16: return visit(Tag<__half>());
      case Type::bf16: return visit(Tag<__nv_bfloat16>());
      case Type::f32: return visit(Tag<float>());
      default: return visit(Tag<double>());
    }  // clang-format on
  }
}

NPPBATCH_HOST_DEVICE bool has_integers(const Form& form) { return form.word[0].type <= Type::s64; }

struct Place {
  std::uint32_t x, y, index;
};

template <class Tally>
struct alignas(16) Piece {
  typename Tally::Partial partial;
  typename Tally::Value pivot;
  std::uint32_t entry;  ///< Its item and channel, as a place among the job's results.
};

template <class Tally>
struct State {
  typename Tally::First first;
  typename Tally::Second second;
};

/// What a tally has unless it says otherwise.
struct BasicTally {
  using Value = Absent;
  using Second = Absent;
  static constexpr bool pivots = false;

  NPPBATCH_HOST_DEVICE explicit BasicTally(const Form& /*form*/) {}

  /// Whether a label with these first totals may have very many pieces.
  template <class First>
  NPPBATCH_HOST_DEVICE static bool may_be_huge(const First& /*label*/) {
    return true;
  }

  /// The results follow the image and its labels.
  NPPBATCH_HOST_DEVICE static Parameters results_of(const Item& item, Total count = 0) {
    Parameters out = parameters_from<2>(item);
    out.count = count;
    return out;
  }
};

struct CountTally : BasicTally {
  using BasicTally::BasicTally;
  using Partial = std::uint32_t;
  using First = Totals<1, 0, 0>;

  NPPBATCH_HOST_DEVICE static Partial of(Value, Value, Place, bool kept) { return kept ? 1 : 0; }
  NPPBATCH_HOST_DEVICE static Partial combine(Partial a, Partial b) { return a + b; }
  NPPBATCH_HOST_DEVICE static First first(const Piece<CountTally>& piece) {
    return {{piece.partial}};
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<CountTally>& state, const Item& item) {
    results_of(item).store_index(0, static_cast<std::int64_t>(state.first.word[0]), false);
  }
};

struct BoxTally : BasicTally {
  using BasicTally::BasicTally;
  struct Partial {
    std::uint32_t not_left, not_top, right, bottom;  ///< The last two are past the end.
  };
  using First = Totals<0, 4, 0>;

  NPPBATCH_HOST_DEVICE static Partial of(Value, Value, Place at, bool kept) {
    return kept ? Partial{~at.x, ~at.y, at.x + 1, at.y + 1} : Partial{};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    return {greater(a.not_left, b.not_left), greater(a.not_top, b.not_top),
            greater(a.right, b.right), greater(a.bottom, b.bottom)};
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<BoxTally>& piece) {
    const Partial& box = piece.partial;
    return {{box.not_left, box.not_top, box.right, box.bottom}};
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<BoxTally>& state, const Item& item) {
    const Total* sides = state.first.word;
    for (int axis = 0; axis < 2; ++axis) {
      const int start = sides[2] == 0 ? 0 : ~static_cast<int>(sides[axis]);
      results_of(item).store(0, start, axis);
      results_of(item).store(0, static_cast<int>(sides[2 + axis]) - start, 2 + axis);
    }
  }
};

struct CentroidTally : BasicTally {
  using BasicTally::BasicTally;
  struct Partial {
    Total count, x, y;
  };
  using First = Totals<3, 0, 0>;

  NPPBATCH_HOST_DEVICE static Partial of(Value, Value, Place at, bool kept) {
    return {kept ? 1U : 0U, kept ? at.x : 0, kept ? at.y : 0};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    return {a.count + b.count, a.x + b.x, a.y + b.y};
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<CentroidTally>& piece) {
    return {{piece.partial.count, piece.partial.x, piece.partial.y}};
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<CentroidTally>& state, const Item& item) {
    const Parameters out = results_of(item, state.first.word[0]);
    out.store_mean(0, static_cast<double>(state.first.word[1]));
    out.store_mean(1, static_cast<double>(state.first.word[2]));
  }
};

/// Sums and means of integers, which are exact.
struct IntegerSumTally : BasicTally {
  using BasicTally::BasicTally;
  using Value = std::int64_t;
  struct Partial {
    std::int64_t low, high;  ///< The sums of the low and the high halves.
    Total count;
  };
  using First = Totals<1, 0, 1>;

  template <class T>
  NPPBATCH_HOST_DEVICE static Value value_of(T x) {
    return as<Value>(x);
  }

  NPPBATCH_HOST_DEVICE static Partial of(Value x, Value, Place, bool kept) {
    return kept ? Partial{x & 0xffffffff, x >> 32, 1} : Partial{};
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    return {a.low + b.low, a.high + b.high, a.count + b.count};
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<IntegerSumTally>& piece) {
    First totals{{piece.partial.count}};
    totals.set_wide(0, Int128{piece.partial.high} * (Int128{1} << 32U) + piece.partial.low);
    return totals;
  }

  NPPBATCH_HOST_DEVICE static void finish(const State<IntegerSumTally>& state, const Item& item) {
    const Parameters out = results_of(item, state.first.word[0]);
    const auto total = static_cast<Int128>(state.first.wide(0));
    out.op == Op::sum ? out.store_total(0, total) : out.store_wide_mean(0, total);
  }
};

}  // namespace nppbatch::detail::labels
