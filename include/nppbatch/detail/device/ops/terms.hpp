#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/pack.hpp>

// What a Fold adds up, or takes the greatest of. A term has:
//   of<N>(a, b)     its value, computed with components of type N;
//   degree          1 or 2: how it grows with the elements, which sizes the integers that hold it;
//   exact           whether it is an integer for integer inputs;
//   floor           the size below which a float result may have lost digits to underflow;
//   of_bytes(a, b)  on the GPU, the sum of four terms of 8-bit inputs, unless Fold has its own.
namespace nppbatch::detail {

#ifdef __CUDACC__
inline constexpr std::uint32_t four_ones = 0x01010101U;

template <class T>
__device__ NPPBATCH_INLINE int dot_bytes(std::uint32_t a, std::uint32_t b, std::uint32_t sum = 0) {
  if constexpr (std::is_signed_v<T>) {
    return __dp4a(static_cast<int>(a), static_cast<int>(b), static_cast<int>(sum));
  } else {
    return static_cast<int>(__dp4a(a, b, sum));
  }
}

/// |a - b| of four bytes, as unsigned bytes.
template <class T>
__device__ NPPBATCH_INLINE std::uint32_t byte_distances(std::uint32_t a, std::uint32_t b) {
  constexpr std::uint32_t bias = std::is_signed_v<T> ? 0x80808080U : 0;
  return __vabsdiffu4(a ^ bias, b ^ bias);
}

template <class T, int N>
__device__ NPPBATCH_INLINE int sum_shorts(const Pack<T, N>& pack) {
  std::conditional_t<std::is_signed_v<T>, int, std::uint32_t> total = 0;
  using Word = decltype(total);
  NPPBATCH_UNROLL
  for (const std::uint32_t pair : pack.word) {
    total = __dp2a_lo(static_cast<Word>(pair), Word{four_ones}, total);
  }
  return static_cast<int>(total);
}

/// Adds the squares of a word's two 16-bit elements. Each is its element times its own low byte,
/// which goes to `low`, and 256 times that by its high byte, which goes to `high`.
template <class T, class Sum>
__device__ NPPBATCH_INLINE void add_squares(std::uint32_t pair, Sum& low, Sum& high) {
  const std::uint32_t bytes = __byte_perm(pair, 0, 0x3120);
  if constexpr (std::is_signed_v<T>) {
    asm("dp2a.lo.s32.u32 %0, %1, %2, %0;" : "+r"(low) : "r"(pair), "r"(bytes));
    high = __dp2a_hi(static_cast<int>(pair), static_cast<int>(bytes), high);
  } else {
    low = __dp2a_lo(pair, bytes, low);
    high = __dp2a_hi(pair, bytes, high);
  }
}
#endif

/// a - b, or `a` where there is no `b`.
template <class N, class A, class B>
NPPBATCH_HOST_DEVICE auto difference(A a, B b) {
  if constexpr (is_present<B>) {
    return as<N>(a) - as<N>(b);
  } else {
    return as<N>(a);
  }
}

/// a * b for integers whose components have up to 32 bits, with no multiplication of 128.
template <class A, class B>
NPPBATCH_HOST_DEVICE auto wide_product(A a, B b) {
  if constexpr (is_complex<A>) {
    return Complex<Int128>{wide_product(a.re, b.re) - wide_product(a.im, b.im),
                           wide_product(a.re, b.im) + wide_product(a.im, b.re)};
  } else if constexpr (is_complex<B>) {
    return Complex<Int128>{wide_product(a, b.re), wide_product(a, b.im)};
  } else {
    using Product = std::conditional_t<std::is_signed_v<A>, std::int64_t, std::uint64_t>;
    return Int128{Product{a} * b};
  }
}

template <class A>
struct ValueTerm {
  static constexpr int degree = 1;
  static constexpr bool exact = true;
  static constexpr float floor = 0;

  template <class N>
  NPPBATCH_HOST_DEVICE static auto of(A a, Absent /*b*/) {
    return as<N>(a);
  }
};

template <class A>
struct ProductTerm {
  static constexpr int degree = 2;
  static constexpr bool exact = true;
  static constexpr float floor = 0x1P-100F;

  template <class N, class B>
  NPPBATCH_HOST_DEVICE static auto of(A a, B b) {
    if constexpr (std::is_same_v<N, Int128>) {
      return wide_product(a, b);
    } else {
      return as<N>(a) * as<N>(b);
    }
  }
#ifdef __CUDACC__
  __device__ static int of_bytes(std::uint32_t a, std::uint32_t b) { return dot_bytes<A>(a, b); }
#endif
};

template <class A>
struct DistanceTerm {
  static constexpr int degree = 1;
  static constexpr bool exact = !is_complex<A>;
  static constexpr float floor = is_complex<A> ? 0x1P-50F : 0;

  template <class N, class B>
  NPPBATCH_HOST_DEVICE static N of(A a, B b) {
    if constexpr (std::is_same_v<Component<A>, std::int64_t> && !is_integer<N>) {
      return modulus(as<N>(difference<Int128>(a, b)));  // A double cannot hold the operands.
    } else if constexpr (is_complex<A> && !std::is_same_v<A, Complex<double>>) {
      return std::sqrt(squared_modulus(difference<N>(a, b)));  // In range, or the Fold redoes it.
    } else {
      return modulus(difference<N>(a, b));
    }
  }
#ifdef __CUDACC__
  __device__ static int of_bytes(std::uint32_t a, std::uint32_t b) {
    return dot_bytes<std::uint8_t>(byte_distances<A>(a, b), four_ones);
  }
#endif
};

template <class A>
struct SquaredDistanceTerm {
  static constexpr int degree = 2;
  static constexpr bool exact = true;
  static constexpr float floor = 0x1P-100F;

  template <class N, class B>
  NPPBATCH_HOST_DEVICE static N of(A a, B b) {
    if constexpr (is_narrow<A> && sizeof(N) > 4) {
      const auto distance = static_cast<std::uint32_t>(modulus(difference<int>(a, b)));
      return static_cast<N>(std::uint64_t{distance} * distance);
    } else if constexpr (std::is_same_v<A, std::int32_t> && !is_present<B>) {
      return static_cast<N>(static_cast<std::uint64_t>(std::int64_t{a} * a));
    } else {
      return squared_modulus(difference<N>(a, b));
    }
  }
#ifdef __CUDACC__
  __device__ static int of_bytes(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t distances = byte_distances<A>(a, b);
    return dot_bytes<std::uint8_t>(distances, distances);
  }
#endif
};

template <class A>
struct RelativeDistanceTerm {
  static constexpr int degree = 1;
  static constexpr bool exact = false;
  static constexpr float floor = 0;

  /// Always in double: a quotient does not show that its operands overflowed.
  template <class N>
  NPPBATCH_HOST_DEVICE static N of(A a, A b) {
    using Distance = DistanceTerm<A>;
    if constexpr (std::is_same_v<A, Complex<std::int16_t>>) {
      // Each square fits 32 bits, but the two of a difference together may not.
      const auto square = [](std::uint32_t x) { return x * x; };
      const std::uint64_t distance = std::uint64_t{square(a.re - b.re)} + square(a.im - b.im);
      const std::uint32_t size = greater(square(a.re) + square(a.im), square(b.re) + square(b.im));
      return static_cast<N>(
          ordinary_root(ordinary_quotient(static_cast<double>(distance), greater(size, 1U))));
    } else if constexpr (is_complex<A> && sizeof(Component<A>) <= 4) {
      // Their squares are in range, so one root will do.
      const double size = greater(squared_modulus(as<double>(a)), squared_modulus(as<double>(b)));
      return static_cast<N>(ordinary_root(ratio(squared_modulus(difference<double>(a, b)), size)));
    } else if constexpr (is_narrow<A>) {
      return static_cast<N>(
          ratio(Distance::template of<int>(a, b), greater(modulus<int>(a), modulus<int>(b))));
    } else {
      const double size = greater(Distance::template of<double>(a, Absent{}),
                                  Distance::template of<double>(b, Absent{}));
      return static_cast<N>(ratio(Distance::template of<double>(a, b), size));
    }
  }

 private:
  template <class T>
  NPPBATCH_HOST_DEVICE static double ratio(T distance, T size) {
    const double divisor = distance == 0 ? 1 : size;
    if constexpr (std::is_same_v<Component<A>, double>) {
      return distance / divisor;
    } else {
      return ordinary_quotient(distance, divisor);
    }
  }
};

}  // namespace nppbatch::detail
