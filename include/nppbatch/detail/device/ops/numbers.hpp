#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/type.hpp>

// The element types as functors see them, and arithmetic that means the same on host and device.
namespace nppbatch::detail {

#ifdef __CUDA_ARCH__
inline constexpr bool on_device = true;
#else
inline constexpr bool on_device = false;
#endif

__extension__ using Int128 = __int128;

template <class T>
struct Complex {
  T re, im;
};

template <class T, int channels>
struct Pixel {
  T channel[channels];
};

template <int index, class First, class... Rest>
struct NthType : NthType<index - 1, Rest...> {};
template <class First, class... Rest>
struct NthType<0, First, Rest...> {
  using type = First;
};

/// The C++ type that holds a Type.
template <Type type>
using Element =
    typename NthType<static_cast<int>(type), void, std::uint8_t, std::int8_t, std::uint16_t,
                     std::int16_t, std::uint32_t, std::int32_t, std::int64_t, __half, __nv_bfloat16,
                     float, double, Complex<std::int16_t>, Complex<std::int32_t>,
                     Complex<std::int64_t>, Complex<float>, Complex<double>>::type;

template <class T>
struct ComponentOf {
  using type = T;
};
template <class T>
struct ComponentOf<Complex<T>> {
  using type = T;
};
template <class T>
using Component = typename ComponentOf<T>::type;

template <class T>
inline constexpr bool is_complex = !std::is_same_v<T, Component<T>>;
template <class T>
inline constexpr bool is_integer = std::is_integral_v<T> || std::is_same_v<T, Int128>;
template <class T>
inline constexpr bool is_half = std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16>;
template <class T>
inline constexpr bool is_narrow = std::is_integral_v<T> && sizeof(T) <= 2;

inline constexpr float highest_float = 0x1.fffffeP+127F;

template <class T>
inline constexpr T largest_power = 0x1P1023;
template <>
inline constexpr float largest_power<float> = 0x1P127F;

template <class To, class From>
NPPBATCH_HOST_DEVICE To from_bits(const From& from) {
  static_assert(sizeof(To) <= sizeof(From));
  To to;
  memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

NPPBATCH_HOST_DEVICE float not_a_number() { return from_bits<float>(0x7fc00000U); }

NPPBATCH_HOST_DEVICE double power_of_two(int exponent) {
  return from_bits<double>(static_cast<std::uint64_t>(1023 + exponent) << 52U);
}

template <class T>
NPPBATCH_HOST_DEVICE bool is_nan(T x) {
  if constexpr (is_integer<T>) {
    return false;
  } else {
    return x != x;
  }
}

/// Whether no component is NaN or infinite.
template <class T>
NPPBATCH_HOST_DEVICE bool is_finite(T x) {
  if constexpr (is_complex<T>) {
    return is_finite(x.re) && is_finite(x.im);
  } else if constexpr (is_half<T>) {
    return is_finite(static_cast<float>(x));
  } else if constexpr (is_integer<T>) {
    return true;
  } else {
    return std::fabs(x) < static_cast<T>(INFINITY);
  }
}

template <class T>
NPPBATCH_HOST_DEVICE T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
NPPBATCH_HOST_DEVICE T greater(T a, T b) {
  return a < b ? b : a;
}

NPPBATCH_HOST_DEVICE std::uint32_t count_ones(std::uint32_t bits) {
#ifdef __CUDA_ARCH__
  return __popc(bits);
#else
  return __builtin_popcount(bits);
#endif
}

/// The high half of a * b.
NPPBATCH_HOST_DEVICE std::uint32_t high_product(std::uint32_t a, std::uint32_t b) {
#ifdef __CUDA_ARCH__
  return __umulhi(a, b);
#else
  return static_cast<std::uint32_t>(std::uint64_t{a} * b >> 32U);
#endif
}

/// `address + count * step`, in one instruction. The compiler would widen the factors first, and
/// need five; ptxas makes three of a `mad.wide`.
NPPBATCH_HOST_DEVICE std::uint64_t advanced(std::uint64_t address, std::int32_t count,
                                            std::int32_t step) {
#ifdef __CUDA_ARCH__
  asm("{ .reg .b32 low, high;"
      "  mov.b64 {low, high}, %0;"
      "  mad.lo.cc.s32 low, %1, %2, low;"
      "  madc.hi.s32 high, %1, %2, high;"
      "  mov.b64 %0, {low, high}; }"
      : "+l"(address)
      : "r"(count), "r"(step));
  return address;
#else
  return address + static_cast<std::uint64_t>(std::int64_t{count} * step);
#endif
}

/// `x` with each component converted to `N`.
template <class N, class T>
NPPBATCH_HOST_DEVICE auto as(T x) {
  if constexpr (is_complex<T>) {
    return Complex<N>{as<N>(x.re), as<N>(x.im)};
  } else if constexpr (is_half<T>) {
    return static_cast<N>(static_cast<float>(x));
  } else if constexpr (std::is_same_v<T, Int128> && !is_integer<N>) {
    const auto low = static_cast<std::int64_t>(x);
    const auto high = static_cast<std::int64_t>((x - low) >> 64U);
    return static_cast<N>(static_cast<double>(high) * 0x1P64 + static_cast<double>(low));
  } else {
    return static_cast<N>(x);
  }
}

/// a * b + c. The kernels are compiled without contraction, so that a functor rounds alike in every
/// kernel it is part of; this is how one asks for the fused instruction.
template <class T>
NPPBATCH_HOST_DEVICE T multiply_add(T a, T b, T c) {
#ifdef __CUDA_ARCH__
  if constexpr (!is_integer<T>) return std::fma(a, b, c);
#endif
  return a * b + c;
}

/// a / b, where `b` and its reciprocal are normal numbers or NaN, or both are infinite. With no
/// branch for the other cases, a GPU thread overlaps its divisions.
NPPBATCH_HOST_DEVICE double ordinary_quotient(double a, double b) {
#ifdef __CUDA_ARCH__
  double reciprocal = 0;
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(reciprocal) : "d"(b));
  const double error = std::fma(-b, reciprocal, 1.0);
  reciprocal = std::fma(std::fma(error, error, error), reciprocal, reciprocal);
  const double quotient = a * reciprocal;
  return std::fma(std::fma(-b, quotient, a), reciprocal, quotient);
#else
  return a / b;
#endif
}

/// The square root of a normal number, 0 or NaN, likewise with no branch.
NPPBATCH_HOST_DEVICE double ordinary_root(double x) {
#ifdef __CUDA_ARCH__
  double reciprocal = 0;
  asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(reciprocal) : "d"(x == 0 ? 1 : x));
  const double error = std::fma(-x * reciprocal, reciprocal, 1.0);
  reciprocal = std::fma(std::fma(error, 0.375, 0.5), error * reciprocal, reciprocal);
  const double root = x * reciprocal;
  return std::fma(std::fma(-root, root, x), 0.5 * reciprocal, root);
#else
  return std::sqrt(x);
#endif
}

template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator+(Complex<T> a, Complex<T> b) {
  return {a.re + b.re, a.im + b.im};
}

template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator-(Complex<T> a, Complex<T> b) {
  return {a.re - b.re, a.im - b.im};
}

template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator*(T a, Complex<T> b) {
  return {a * b.re, a * b.im};
}

template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator*(Complex<T> a, Complex<T> b) {
  return {multiply_add(a.re, b.re, -(a.im * b.im)), multiply_add(a.re, b.im, a.im * b.re)};
}

template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator/(Complex<T> a, T b) {
  return {a.re / b, a.im / b};
}

/// Smith's method, which does not overflow where the quotient is in range.
template <class T>
NPPBATCH_HOST_DEVICE Complex<T> operator/(Complex<T> a, Complex<T> b) {
  const auto huge = [](Complex<T> x) {
    return std::fabs(x.re) + std::fabs(x.im) > largest_power<T>;
  };
  if (huge(a) || huge(b)) {
    a = T{0.5} * a;
    b = T{0.5} * b;
  }
  if (std::fabs(b.re) < std::fabs(b.im)) {
    a = {a.im, -a.re};
    b = {b.im, -b.re};
  }
  const T ratio = b.im == 0 ? 0 : b.im / b.re;
  return Complex<T>{multiply_add(a.im, ratio, a.re), multiply_add(-a.re, ratio, a.im)} /
         multiply_add(b.im, ratio, b.re);
}

template <class T>
NPPBATCH_HOST_DEVICE auto squared_modulus(T x) {
  if constexpr (is_complex<T>) {
    return multiply_add(x.re, x.re, x.im * x.im);
  } else {
    return x * x;
  }
}

/// |x|, with no overflow on the way.
template <class T>
NPPBATCH_HOST_DEVICE auto modulus(T x) {
  if constexpr (is_complex<T>) {
    return std::hypot(x.re, x.im);
  } else if constexpr (is_integer<T>) {
    return x < 0 ? -x : x;
  } else {
    return std::fabs(x);
  }
}

/// The whole number `x`, held to the range of the integer `Out`; 0 for NaN.
template <class Out, class T>
NPPBATCH_HOST_DEVICE Out saturate(T x) {
  if (x >= static_cast<T>(highest<Out>)) return highest<Out>;
  if (x <= static_cast<T>(lowest<Out>)) return lowest<Out>;
  return is_nan(x) ? Out{0} : static_cast<Out>(x);
}

}  // namespace nppbatch::detail
