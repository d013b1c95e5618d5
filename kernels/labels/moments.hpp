#pragma once

#include <cstdint>

#include "kernels/labels/tallies.hpp"

namespace nppbatch::detail::labels {

/// Sums and means of floats, and with `spread` the deviation of any type. A piece is summed in
/// double. The first pass finds how large a label's pieces are, which sets the unit of a
/// fixed-point number of 128 bits, and the second adds them in that.
///
/// For the deviation, each piece's mean is rounded to a whole count of another unit, from the low
/// end of the label's range. The sums of those and of their squares are exact, so nothing cancels.
///
/// Values are held as `Real`. Where that is float, a deviation's sum comes from those about the
/// pivot, which is quicker; it is exact for narrow integers, and good enough for a result that is a
/// float.
template <class Real, bool spread>
class MomentsTally : public BasicTally {
  static constexpr bool derives_sum = spread && std::is_same_v<Real, float>;

  struct Sum {
    double sum;
    std::uint32_t count;
  };
  struct Spread {
    double first, second;  ///< The sums of x - pivot and of its square.
    std::uint32_t count;
  };
  struct SumAndSpread {
    double sum, first, second;
    std::uint32_t count;
  };

  enum FirstWord { count_word, magnitude_word, not_low_word, high_word };
  enum SecondWord { sum_word, means_word, squares_word };

  /// With 2^31 pixels, these leave each sum within 128 bits.
  static constexpr int sum_bits = 95, mean_bits = 47;

 public:
  using Value = Real;
  using Partial =
      std::conditional_t<derives_sum, Spread, std::conditional_t<spread, SumAndSpread, Sum>>;
  using First = Totals<1, spread ? 3 : 1, 0>;
  using Second = Totals<0, 0, spread ? 3 : 1>;
  static constexpr bool pivots = spread;

  NPPBATCH_HOST_DEVICE explicit MomentsTally(const Form& form)
      : BasicTally(form), integers_(has_integers(form)) {}

  template <class T>
  NPPBATCH_HOST_DEVICE static Value value_of(T x) {
    return as<Real>(x);
  }

  NPPBATCH_HOST_DEVICE static bool may_be_huge(const First& label) {
    return label.word[count_word] > 1U << 13U;
  }

  NPPBATCH_HOST_DEVICE static Partial of(Real x, Real pivot, Place, bool kept) {
    Partial own{};
    own.count = kept ? 1 : 0;
    add_uncounted(own, x, pivot, kept);
    return own;
  }

  NPPBATCH_HOST_DEVICE static void add_uncounted(Partial& sums, Real x, [[maybe_unused]] Real pivot,
                                                 bool kept) {
    if constexpr (!derives_sum) sums.sum += kept ? x : 0;
    if constexpr (spread) {
      const double deviation = static_cast<double>(kept ? x : pivot) - pivot;
      sums.first += deviation;
      sums.second = multiply_add(deviation, deviation, sums.second);
    }
  }

  NPPBATCH_HOST_DEVICE static Partial combine(Partial a, const Partial& b) {
    a.count += b.count;
    if constexpr (!derives_sum) a.sum += b.sum;
    if constexpr (spread) {
      a.first += b.first;
      a.second += b.second;
    }
    return a;
  }

  NPPBATCH_HOST_DEVICE static First first(const Piece<MomentsTally>& piece) {
    const Partial& sums = piece.partial;
    First totals{{sums.count, from_bits<Total>(std::fabs(sum_of(piece)))}};
    if constexpr (spread) {
      // The second term is for doubles whose squares underflow.
      double reach = greater(std::sqrt(sums.second), std::fabs(sums.first));
      if (!is_finite(reach)) reach = INFINITY;
      totals.word[not_low_word] = ~key_of(piece.pivot - reach);
      totals.word[high_word] = key_of(piece.pivot + reach);
    }
    return totals;
  }

  NPPBATCH_HOST_DEVICE Second second(const Piece<MomentsTally>& piece, const First& label) const {
    [[maybe_unused]] const Partial& sums = piece.partial;
    Second totals{};
    if (!is_finite(magnitude_of(label))) {
      // The two words count the infinities of each sign, and a NaN as both.
      totals.word[0] = !(sum_of(piece) < INFINITY) ? 1 : 0;
      totals.word[1] = !(sum_of(piece) > -INFINITY) ? 1 : 0;
      return totals;
    }
    totals.set_wide(sum_word, fixed_point(sum_of(piece), sum_shift(label)));
    if constexpr (spread) {
      if (!is_finite(range_of(label))) return totals;
      const int shift = shift_for(range_of(label), mean_bits);
      const double excess = sums.first / sums.count;
      const auto mean = static_cast<std::int64_t>(
          std::rint(std::ldexp(piece.pivot - low_of(label) + excess, shift)));
      const double within = greater(sums.second - sums.first * excess, 0.0);
      const Wide means = Int128{mean} * sums.count;
      totals.set_wide(means_word, means);
      totals.set_wide(squares_word, means * mean + fixed_point(within, 2 * shift));
    }
    return totals;
  }

  NPPBATCH_HOST_DEVICE void finish(const State<MomentsTally>& state, const Item& item) const {
    const Parameters out = results_of(item, state.first.word[count_word]);
    if constexpr (spread) {
      const double stddev = deviation(state, out.option);
      if (out.op == Op::stddev) return out.store_deviation<true>(0, stddev);
      out.store_deviation<true>(1, stddev);
    }
    const auto total = static_cast<Int128>(state.second.wide(sum_word));
    if (spread && integers_) return out.store_mean(0, total);
    double sum = std::ldexp(as<double>(total), -sum_shift(state.first));
    if (!is_finite(magnitude_of(state.first))) {
      const bool up = state.second.word[0] != 0, down = state.second.word[1] != 0;
      sum = up && down ? not_a_number() : up ? INFINITY : -INFINITY;
    }
    out.op == Op::sum ? out.store_total(0, sum) : out.store_mean(0, sum);
  }

 private:
  NPPBATCH_HOST_DEVICE static double sum_of(const Piece<MomentsTally>& piece) {
    if constexpr (derives_sum) {
      return piece.partial.count * double{piece.pivot} + piece.partial.first;
    } else {
      return piece.partial.sum;
    }
  }

  NPPBATCH_HOST_DEVICE static double magnitude_of(const First& label) {
    return from_bits<double>(label.word[magnitude_word]);
  }
  NPPBATCH_HOST_DEVICE static double low_of(const First& label) {
    return double_of(~label.word[not_low_word]);
  }
  NPPBATCH_HOST_DEVICE static double range_of(const First& label) {
    return double_of(label.word[high_word]) - low_of(label);
  }

  /// The power of two that takes `size` to just under 2^`bits`.
  NPPBATCH_HOST_DEVICE static int shift_for(double size, int bits) {
    return bits + 1022 - static_cast<int>(from_bits<Total>(size) >> 52U);
  }

  NPPBATCH_HOST_DEVICE int sum_shift(const First& label) const {
    return integers_ ? 0 : shift_for(magnitude_of(label), sum_bits);
  }

  NPPBATCH_HOST_DEVICE static double deviation(const State<MomentsTally>& state, int ddof) {
    const Total count = state.first.word[count_word];
    const auto n = static_cast<double>(count);
    if (n <= ddof || !is_finite(magnitude_of(state.first))) return not_a_number();
    if (!is_finite(range_of(state.first))) return INFINITY;
    // The squares are moved, exactly, to a whole number next to the mean.
    const Wide means = state.second.wide(means_word);
    const auto centre = static_cast<std::int64_t>(as<double>(static_cast<Int128>(means)) / n);
    const Wide rest = means - Wide{count} * centre;
    const Wide squares = state.second.wide(squares_word) - (means + rest) * centre;
    const double excess = as<double>(static_cast<Int128>(rest));
    const double total =
        greater(as<double>(static_cast<Int128>(squares)) - excess * excess / n, 0.0);
    return std::ldexp(std::sqrt(total / (n - ddof)), -shift_for(range_of(state.first), mean_bits));
  }

  bool integers_;
};

}  // namespace nppbatch::detail::labels
