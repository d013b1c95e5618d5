#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/ranks.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>

namespace nppbatch::detail {

/// Both extremes, where no operation asks for their places.
template <class T>
class ValueRange : public Reducer<T> {
  using Rank = typename ByValue<T>::Rank;
  static constexpr std::uint64_t no_zero = ~std::uint64_t{0};

  struct Ends {
    Rank min, max;
  };
  /// The two zeros tie, and the first one wins.
  struct EndsAndZero : Ends {
    std::uint64_t first_zero;  ///< Twice its index, plus its sign bit. Kept only if it is an end.
  };

 public:
  using Partial = std::conditional_t<is_integer<T>, Ends, EndsAndZero>;

  NPPBATCH_HOST_DEVICE explicit ValueRange(const Parameters& /*parameters*/) {}

  NPPBATCH_HOST_DEVICE Partial identity() const {
    if constexpr (is_integer<T>) {
      return {highest<T>, lowest<T>};
    } else {
      return {{not_a_number(), not_a_number()}, no_zero};
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& range, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    take(range, Round<Chunk<N, T>, 1>{{chunk}, {0}, {true}, first});
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(Partial& range, const Round<Chunk<N, T>, K>& round) const {
    range.min = extend<Side::min>(range.min, round);
    range.max = extend<Side::max>(range.max, round);
    if constexpr (!is_integer<T>) {
      // An end becomes zero in the round that holds the first zero, or never.
      if ((range.min == 0 || range.max == 0) && range.first_zero == no_zero) {
        range.first_zero = first_zero_in(round);
      }
    }
  }

  NPPBATCH_HOST_DEVICE Partial combine(Partial a, const Partial& b) const {
    a.min = further<Side::min>(a.min, b.min);
    a.max = further<Side::max>(a.max, b.max);
    if constexpr (!is_integer<T>) a.first_zero = lesser(a.first_zero, b.first_zero);
    return a;
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& range, const Parameters& out) const {
    const auto value = [&](Rank end) {
      if constexpr (is_integer<T>) {
        return static_cast<T>(out.count == 0 ? 0 : end);
      } else {
        return end == 0 ? std::copysign(end, range.first_zero % 2 == 0 ? T{1} : T{-1}) : end;
      }
    };
    out.store(0, value(out.op == Op::max_value ? range.max : range.min));
    if (out.op == Op::min_max) out.store(1, value(range.max));
  }

 private:
  template <Side side, int N, int K>
  NPPBATCH_HOST_DEVICE static Rank extend(Rank end, const Round<Chunk<N, T>, K>& round) {
    if constexpr (compares_in_halves<T, N>) {
      std::uint32_t halves = Pack<T, N>::filled(side == Side::max ? lowest<T> : highest<T>).word[0];
      NPPBATCH_UNROLL
      for (int k = 0; k < K; ++k) {
        if (round.valid[k]) halves = further_halves<side>(halves, round.chunk[k].a);
      }
      return further<side>(end, top_of_halves<side, T>(halves));
    } else {
      NPPBATCH_UNROLL
      for (int k = 0; k < K; ++k) {
        if (round.valid[k]) end = further<side>(end, top_of<side, ByValue<T>>(round.chunk[k].a));
      }
      return end;
    }
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE static std::uint64_t first_zero_in(const Round<Chunk<N, T>, K>& round) {
    std::uint32_t found = 0;
    NPPBATCH_UNROLL
    for (int i = N * K - 1; i >= 0; --i) {
      const T x = round.chunk[i / N].a[i % N];
      if (round.valid[i / N] && x == 0) {
        found = 2 * (round.offset[i / N] + i % N) + (std::signbit(x) ? 1 : 0);
      }
    }
    return 2 * static_cast<std::uint64_t>(round.first_index) + found;
  }
};

}  // namespace nppbatch::detail
