#pragma once

#include <cstdint>

#include <nppbatch/detail/ops/folds.hpp>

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
    const auto lead = as<double>(chunk.a[0]);
    if (sums.count == 0) sums.pivot = lead;
    sums.count += N;
    if constexpr (N > 1 && !is_integer<T> && sizeof(T) <= 4) {
      if (!precise_) {
        float first = 0, second = 0;
        NPPBATCH_UNROLL
        for (int i = 1; i < N; ++i) {
          const float deviation = as<float>(chunk.a[i]) - as<float>(chunk.a[0]);
          first += deviation;
          second = multiply_add(deviation, deviation, second);
        }
        if (second >= SquaredDistanceTerm<T>::floor && second <= highest_float) {
          return add_sums(sums, {N, lead, first, second});
        }
      }
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) {
      const double deviation = as<double>(chunk.a[i]) - sums.pivot;
      sums.first += deviation;
      sums.second = multiply_add(deviation, deviation, sums.second);
    }
  }

  NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
    if (b.count == 0) return a;
    if (a.count == 0) return b;
    // Any pivot near the mean will do, so a rough reciprocal spares a division in double.
    const double count = a.count + b.count;
    const double excess = multiply_add(b.count, b.pivot - a.pivot, a.first + b.first);
    Partial both{count, multiply_add(excess, rough_reciprocal(count), a.pivot), 0, 0};
    add_sums(both, a);
    add_sums(both, b);
    return both;
  }

  NPPBATCH_HOST_DEVICE static double squared_deviations(const Partial& sums) {
    const double total = sums.second - sums.first * (sums.first / sums.count);
    return total < 0 ? 0 : total;
  }

 private:
  /// Adds the sums of `part`, moved to the pivot of `sums`.
  NPPBATCH_HOST_DEVICE static void add_sums(Partial& sums, const Partial& part) {
    const double shift = part.pivot - sums.pivot;
    const double first = multiply_add(part.count, shift, part.first);
    sums.first += first;
    sums.second += multiply_add(shift, part.first + first, part.second);
  }

  NPPBATCH_HOST_DEVICE static double rough_reciprocal(double x) {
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
    const double stddev = deviation(partial, out.count, out.option);
    if (out.op == Op::stddev) return out.store_real<is_integer<T>>(0, stddev);
    out.store_mean(0, partial.sum);
    out.store_real<is_integer<T>>(1, stddev);
  }

  Sum<T> sum;
  Second second;
};

}  // namespace nppbatch::detail
