#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/folds.hpp>

namespace nppbatch::detail {

/// The sum of squared deviations, from sums about a pivot that follows the mean. Nothing large is
/// ever subtracted, so a large mean with a small spread costs no digits, and neither does an
/// outlier.
template <class T>
class Spread {
 public:
  struct Partial {
    double count, pivot;
    double first, second;  ///< The sums of x - pivot and of its square.
  };

  NPPBATCH_HOST_DEVICE explicit Spread(bool precise) : precise_(precise) {}

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& sums, const Chunk<N, T>& chunk,
                                   std::int64_t /*first*/) const {
    take(sums, Round<Chunk<N, T>, 1>{{chunk}, {0}, {true}, 0});
  }

  /// `kept(k, i)` says whether element `i` of chunk `k` counts. Those that do not are zero.
  template <int N, int K, class Kept = KeepsAll>
  NPPBATCH_HOST_DEVICE void take(Partial& sums, const Round<Chunk<N, T>, K>& round,
                                 Kept kept = {}) const {
    if constexpr (N > 1 && !is_integer<T> && sizeof(T) <= 4) {
      if (!precise_ && round.valid[0] && take_quickly(sums, round, kept)) return;
    }
    if constexpr (keeps_all<Kept>) count_all(sums, round);
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) {
      if (!round.valid[k]) continue;
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        if (!kept(k, i)) continue;
        const double x = as<double>(round.chunk[k].a[i]);
        if (!keeps_all<Kept> && sums.count++ == 0) sums.pivot = x;
        const double deviation = x - sums.pivot;
        sums.first += deviation;
        sums.second = multiply_add(deviation, deviation, sums.second);
      }
    }
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    // Any pivot near the mean will do, so a rough reciprocal spares a division in double.
    const double count = a.count + b.count;
    const double excess = multiply_add(b.count, b.pivot - a.pivot, a.first + b.first);
    Partial both{count, multiply_add(excess, rough_reciprocal(count), a.pivot), 0, 0};
    add_sums(both, a);
    add_sums(both, b);
    // Chosen last, with no branch, so that the GPU overlaps the work of several channels.
    return b.count == 0 ? a : (a.count == 0 ? b : both);
  }

  NPPBATCH_HOST_DEVICE static double squared_deviations(const Partial& sums) {
    const double total = sums.second - sums.first * (sums.first / sums.count);
    return total < 0 ? 0 : total;
  }

 private:
  /// Counts a round's elements. The first of all becomes the pivot.
  template <int N, int K>
  NPPBATCH_HOST_DEVICE static void count_all(Partial& sums, const Round<Chunk<N, T>, K>& round) {
    std::uint32_t count = 0;
    T first{};
    NPPBATCH_UNROLL
    for (int k = K - 1; k >= 0; --k) {
      if (!round.valid[k]) continue;
      count += N;
      first = round.chunk[k].a[0];
    }
    if (sums.count == 0) sums.pivot = as<double>(first);
    sums.count += count;
  }

  /// A number near the round's mean: that of its first chunk or, under a mask, of all it keeps.
  template <int N, int K, class Kept>
  NPPBATCH_HOST_DEVICE static float lead_of(const Round<Chunk<N, T>, K>& round, float count) {
    const float share = keeps_all<Kept> ? 1.0F / N : rough_reciprocal(count);
    float lead = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < (keeps_all<Kept> ? N : N * K); ++i) {
      lead = multiply_add(as<float>(round.chunk[i / N].a[i % N]), share, lead);
    }
    return lead;
  }

  /// In float, about the round's lead. False if that leaves float's range.
  template <int N, int K, class Kept>
  NPPBATCH_HOST_DEVICE static bool take_quickly(Partial& sums, const Round<Chunk<N, T>, K>& round,
                                                Kept kept) {
    float count = 0, first = 0, second = 0;
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) count += round.valid[k] ? kept.template count<N>(k) : 0;
    const float lead = lead_of<N, K, Kept>(round, count);
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) {
      float chunk_first = 0, chunk_second = 0;
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        const float deviation = kept(k, i) ? as<float>(round.chunk[k].a[i]) - lead : 0;
        chunk_first = i == 0 ? deviation : chunk_first + deviation;
        chunk_second = multiply_add(deviation, deviation, chunk_second);
      }
      if (!round.valid[k]) continue;
      first += chunk_first;
      second += chunk_second;
    }
    if (!(second >= SquaredDistanceTerm<T>::floor && second <= highest_float)) return false;
    // A masked lead is a few units in the last place off, which may be more than the spread.
    if (!keeps_all<Kept> && first * rough_reciprocal(count) * first > 0.75F * second) return false;
    if (sums.count == 0) sums.pivot = lead;
    sums.count += count;
    add_sums(sums, {count, lead, first, second});
    return true;
  }

  /// Adds the sums of `part`, moved to the pivot of `sums`.
  NPPBATCH_HOST_DEVICE static void add_sums(Partial& sums, const Partial& part) {
    const double shift = part.pivot - sums.pivot;
    const double first = multiply_add(part.count, shift, part.first);
    sums.first += first;
    sums.second += multiply_add(shift, part.first + first, part.second);
  }

  template <class Real>
  NPPBATCH_HOST_DEVICE static Real rough_reciprocal(Real x) {
#ifdef __CUDA_ARCH__
    return __fdividef(1.0F, static_cast<float>(x));
#else
    return 1 / x;
#endif
  }

  bool precise_;
};

/// Mean and standard deviation. The mean has the bits that Sum gives. For 8- and 16-bit integers
/// the deviation comes from exact sums.
template <class T>
struct Moments : Reducer<T> {
  using Second = std::conditional_t<is_narrow<T>, NormL2<T>, Spread<T>>;

  struct Partial {
    typename Sum<T>::Partial sum;
    typename Second::Partial second;
  };

  static constexpr bool ignores_zeros = is_narrow<T>;
  static constexpr bool takes_masks = !ignores_zeros;
  static constexpr bool many_temporaries = is_half<T>;

  NPPBATCH_HOST_DEVICE explicit Moments(bool precise) : sum(precise), second(precise) {}
  NPPBATCH_HOST_DEVICE explicit Moments(const Parameters& parameters)
      : Moments(parameters.precise()) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return {}; }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& partial, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    sum.absorb(partial.sum, chunk, first);
    second.absorb(partial.second, chunk, first);
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(Partial& partial, const Round<Chunk<N, T>, K>& round) const {
    sum.take(partial.sum, round);
    second.take(partial.second, round);
  }

  template <int N, int K, class Kept>
  NPPBATCH_HOST_DEVICE void take(Partial& partial, const Round<Chunk<N, T>, K>& round,
                                 Kept kept) const {
    sum.take(partial.sum, round);
    second.take(partial.second, round, kept);
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return {sum.combine(a.sum, b.sum), second.combine(a.second, b.second)};
  }

  NPPBATCH_HOST_DEVICE static double deviation(const Partial& partial, std::uint64_t count,
                                               int ddof) {
    const auto n = static_cast<double>(count);
    if (n <= ddof) return not_a_number();
    if constexpr (is_narrow<T>) {
      const Int128 scaled = Int128{partial.second} * count - Int128{partial.sum} * partial.sum;
      return std::sqrt(as<double>(scaled) / (n * (n - ddof)));
    } else {
      return std::sqrt(Second::squared_deviations(partial.second) / (n - ddof));
    }
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& partial, const Parameters& out) const {
    const double stddev = deviation(partial, out.count, out.option & ~npp_conventions);
    if (out.op == Op::stddev) return out.store_deviation<is_integer<T>>(0, stddev);
    out.store_mean(0, partial.sum);
    out.store_deviation<is_integer<T>>(1, stddev);
  }

  Sum<T> sum;
  Second second;
};

}  // namespace nppbatch::detail
