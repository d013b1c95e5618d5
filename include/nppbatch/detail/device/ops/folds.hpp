#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/parameters.hpp>
#include <nppbatch/detail/device/ops/ratios.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>
#include <nppbatch/detail/device/ops/terms.hpp>

// Sums, means, norms, dot products and error measures: each adds up one term, or keeps its
// greatest.
namespace nppbatch::detail {

enum class FoldBy { sum, greatest };

template <int bits>
using IntegerOf =
    std::conditional_t<(bits <= 32), int, std::conditional_t<(bits <= 64), std::int64_t, Int128>>;

/// Folds each round in a cheap type, and the rounds in a wide one. Integers stay exact for 2^40
/// elements. Floats take one double operation a round, since most GPUs have few double units; a
/// round whose float result is out of range is folded again in double.
template <class A, class B, template <class> class TermOf, FoldBy by = FoldBy::sum>
class Fold : public Reducer<A, B> {
  using Term = TermOf<A>;
  static constexpr bool from_integers = is_integer<Component<A>>;
  static constexpr bool exact = from_integers && Term::exact;
  static constexpr bool from_floats = !from_integers && sizeof(Component<A>) <= 4;
  static constexpr int a_bits = 8 * sizeof(Component<A>),
                       b_bits = is_present<B> ? 8 * sizeof(Component<B>) : a_bits;
  static constexpr int term_bits = Term::degree == 1 ? a_bits : a_bits + b_bits;
  static constexpr bool of_shorts = is_narrow<A> && sizeof(A) == 2 && !is_present<B>;
  static constexpr bool squares_shorts = of_shorts && std::is_same_v<Term, SquaredDistanceTerm<A>>;
  static constexpr bool sums_int64 = std::is_same_v<Term, ValueTerm<std::int64_t>>;
  using Cheap = std::conditional_t<exact, IntegerOf<term_bits + 6>, float>;
  using Wide =
      std::conditional_t<exact, IntegerOf<term_bits + (by == FoldBy::sum ? 42 : 2)>, double>;

 public:
  using Partial = decltype(Term::template of<Wide>(A{}, B{}));
  static constexpr bool ignores_zeros = true;

  NPPBATCH_HOST_DEVICE explicit Fold(bool precise) : precise_(precise) {}
  NPPBATCH_HOST_DEVICE explicit Fold(const Parameters& parameters) : Fold(parameters.precise()) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return {}; }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& total, const Chunk<N, A, B>& chunk,
                                   std::int64_t /*first*/) const {
    take(total, Round<Chunk<N, A, B>, 1>{{chunk}, {0}, {true}, 0});
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(Partial& total, const Round<Chunk<N, A, B>, K>& round) const {
    if constexpr (on_device && squares_shorts && N % 2 == 0) {
      total += sum_squares(round);
    } else if constexpr (exact) {
      total = combine(total, as<Wide>(fold<Cheap>(round)));
    } else {
      if constexpr (from_floats && N > 1) {
        if (!precise_) {
          const auto quick = fold<float>(round);
          if (in_range(quick)) {
            total = combine(total, as<Wide>(quick));
            return;
          }
        }
      }
      total = combine(total, fold<Wide>(round));
    }
  }

  template <class T>
  NPPBATCH_HOST_DEVICE static T combine(T a, T b) {
    if constexpr (by == FoldBy::sum) {
      return a + b;
    } else {
      return a > b || is_nan(a) ? a : b;
    }
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& total, const Parameters& out) const {
    if constexpr (is_complex<Partial>) {
      finish_part(total.re, out, 0);
      finish_part(total.im, out, 1);
    } else {
      finish_part(total, out, 0);
    }
  }

 private:
  /// In pairs, which keeps the chain of roundings short.
  template <class T, int N>
  NPPBATCH_HOST_DEVICE static T fold_pairs(T (&terms)[N]) {
    NPPBATCH_UNROLL
    for (int i = 1; i < N; ++i) {
      // Each step folds the next two terms or earlier results, and puts its own behind the rest.
      const int left = 2 * (i - 1);
      terms[i - 1] = combine(terms[left % N], terms[(left + 1) % N]);
    }
    return terms[N == 1 ? 0 : N - 2];
  }

  template <class Number, int N, int K>
  NPPBATCH_HOST_DEVICE static auto fold(const Round<Chunk<N, A, B>, K>& round) {
    decltype(fold<Number>(round.chunk[0])) parts[K];
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i) parts[i] = fold<Number>(round.chunk[i]);  // Zeros add nothing.
    return fold_pairs(parts);
  }

  template <class Number, int N>
  NPPBATCH_HOST_DEVICE static auto fold(const Chunk<N, A, B>& chunk) {
    if constexpr (on_device && exact && sizeof(A) == 1 && N % 4 == 0) {
      return fold_bytes(chunk);
    } else if constexpr (on_device && of_shorts && N % 2 == 0 &&
                         std::is_same_v<Term, ValueTerm<A>>) {
      return sum_shorts(chunk.a);
    } else if constexpr (on_device && is_narrow<A> && N % 4 == 0 &&
                         std::is_same_v<Term, RelativeDistanceTerm<A>>) {
      return by == FoldBy::sum ? sum_of_ratios(chunk) : greatest_ratio(chunk);
    } else if constexpr (std::is_same_v<Term, SquaredDistanceTerm<A>> && N == 4 &&
                         !is_integer<Number> && !is_complex<A>) {
      // A chain of fused steps has one rounding more than products and then pairs, and half the
      // work.
      Number total = 0;
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        const Number distance = difference<Number>(chunk.a[i], chunk.b[i]);
        total = multiply_add(distance, distance, total);
      }
      return total;
    } else {
      decltype(Term::template of<Number>(A{}, B{})) terms[N];
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) terms[i] = Term::template of<Number>(chunk.a[i], chunk.b[i]);
      return fold_pairs(terms);
    }
  }

#ifdef __CUDA_ARCH__
  template <int N, int K>
  __device__ static std::uint64_t sum_squares(const Round<Chunk<N, A, B>, K>& round) {
    static_assert(N * K <= 128, "each product has 24 bits");
    std::conditional_t<std::is_signed_v<A>, int, std::uint32_t> low = 0, high = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < K * N / 2; ++i) add_squares<A>(round.chunk[i % K].a.word[i / K], low, high);
    return std::int64_t{high} * 256 + low;
  }

  template <int N>
  __device__ static int fold_bytes(const Chunk<N, A, B>& chunk) {
    std::uint32_t total = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < N / 4; ++i) {
      std::uint32_t b = 0;
      if constexpr (is_present<B>) b = chunk.b.word[i];
      if constexpr (!is_present<B> && std::is_same_v<Term, SquaredDistanceTerm<A>>) {
        total = dot_bytes<A>(chunk.a.word[i], chunk.a.word[i], total);
      } else if constexpr (std::is_same_v<Term, ValueTerm<A>>) {
        total = dot_bytes<A>(chunk.a.word[i], four_ones, total);
      } else if constexpr (by == FoldBy::sum) {
        total += Term::of_bytes(chunk.a.word[i], b);
      } else {
        // The high byte of each half decides its comparison.
        const std::uint32_t distances = byte_distances<A>(chunk.a.word[i], b);
        total = __vmaxu2(__vmaxu2(total, distances), distances << 8U);
      }
    }
    return static_cast<int>(by == FoldBy::sum ? total : greater(total >> 24U, total >> 8U & 0xffU));
  }
#endif

  template <class T>
  NPPBATCH_HOST_DEVICE static bool in_range(T quick) {
    if constexpr (is_complex<T>) {
      return in_range(modulus(quick.re) + modulus(quick.im));
    } else {
      return modulus(quick) <= highest_float && (Term::floor == 0 || modulus(quick) >= Term::floor);
    }
  }

  NPPBATCH_HOST_DEVICE static void finish_part(Wide total, const Parameters& out, int part) {
    if constexpr (by == FoldBy::greatest) {
      if (out.count == 0 && (out.op == Op::max_error || out.op == Op::max_relative_error)) {
        return out.store_real<false>(0, not_a_number());
      }
    } else if constexpr (sums_int64) {
      if (out.op == Op::mean) return out.store_wide_mean(0, total);
    } else if constexpr (Term::degree == 1) {
      if (out.op == Op::mean || out.op == Op::mean_error || out.op == Op::mean_relative_error) {
        return out.store_mean(0, total, part);
      }
    } else if constexpr (std::is_same_v<Term, SquaredDistanceTerm<A>>) {
      if (out.op == Op::norm_l2 || out.op == Op::norm_diff_l2) {
        return out.store_real<exact>(0, std::sqrt(as<double>(total)));
      }
    }
    out.store_total(0, total, part);
  }

  bool precise_;
};

template <class T>
using Sum = Fold<T, Absent, ValueTerm>;
template <class A, class B>
using Dot = Fold<A, B, ProductTerm>;
template <class T>
using NormInf = Fold<T, Absent, DistanceTerm, FoldBy::greatest>;
template <class T>
using NormL1 = Fold<T, Absent, DistanceTerm>;
template <class T>
using NormL2 = Fold<T, Absent, SquaredDistanceTerm>;
template <class T>
using NormDiffInf = Fold<T, T, DistanceTerm, FoldBy::greatest>;
template <class T>
using NormDiffL1 = Fold<T, T, DistanceTerm>;
template <class T>
using NormDiffL2 = Fold<T, T, SquaredDistanceTerm>;
template <class T>
using MaxRelativeError = Fold<T, T, RelativeDistanceTerm, FoldBy::greatest>;
template <class T>
using MeanRelativeError = Fold<T, T, RelativeDistanceTerm>;

}  // namespace nppbatch::detail
