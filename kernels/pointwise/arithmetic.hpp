#pragma once

#include <cfloat>

#include <nppbatch/detail/device/ops/mapper.hpp>

namespace nppbatch::detail {

template <class T>
struct Add : Mapper<T, T, T> {
  using Mapper<T, T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T a, T b) const { return a + b; }
};

template <class T>
struct Subtract : Mapper<T, T, T> {
  using Mapper<T, T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T a, T b) const { return a - b; }
};

template <class T>
struct Divide : Mapper<T, T, T> {
  using Mapper<T, T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T a, T b) const { return a / b; }
};

template <class A, class B>
struct Multiply : Mapper<B, A, B> {
  using Mapper<B, A, B>::Mapper;
  NPPBATCH_HOST_DEVICE B operator()(A a, B b) const { return a * b; }
};

template <class T>
struct MultiplyConjugate : Mapper<T, T, T> {
  using Mapper<T, T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T a, T b) const { return a * T{b.re, -b.im}; }
};

template <class T, Side side>
struct Pick : Mapper<T, T, T> {
  using Mapper<T, T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T a, T b) const { return beats<side>(b, a) ? b : a; }
};

template <class T>
struct AddProduct : Mapper<T, T, T, T> {
  using Mapper<T, T, T, T>::Mapper;
  static constexpr bool updates = true;

  NPPBATCH_HOST_DEVICE T operator()(T a, T b, T accumulator) const {
    if constexpr (is_complex<T>) {
      return accumulator + a * b;
    } else {
      return multiply_add(a, b, accumulator);
    }
  }
};

template <class T>
struct Abs : Mapper<T, T> {
  using Mapper<T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T x) const { return modulus(x); }
};

template <class T>
struct Square : Mapper<T, T> {
  using Mapper<T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T x) const { return x * x; }
};

template <class T, class Out>
struct Exp : Mapper<Out, T> {
  NPPBATCH_HOST_DEVICE explicit Exp(const Parameters& parameters)
      : saturates(parameters.follows_npp()) {}

  NPPBATCH_HOST_DEVICE Out operator()(T x) const {
    constexpr bool single = std::is_same_v<Out, float>;
    constexpr auto least = static_cast<Out>(single ? FLT_MIN : DBL_MIN);
    constexpr auto most = static_cast<Out>(single ? FLT_MAX : DBL_MAX);
    const Out power = std::exp(static_cast<Out>(x));
    return saturates ? lesser(greater(power, least), most) : power;
  }

  bool saturates;
};

template <class T, class Out>
struct Log : Mapper<Out, T> {
  static constexpr int resident_blocks = sizeof(T) > sizeof(Out) ? 4 : 0;

  using Mapper<Out, T>::Mapper;
  NPPBATCH_HOST_DEVICE Out operator()(T x) const { return static_cast<Out>(std::log(x)); }
};

template <class T>
struct Power : Mapper<Component<T>, T> {
  using Mapper<Component<T>, T>::Mapper;
  NPPBATCH_HOST_DEVICE Component<T> operator()(T x) const { return squared_modulus(x); }
};

template <class T>
struct Magnitude : Mapper<Component<T>, T> {
  using Mapper<Component<T>, T>::Mapper;
  NPPBATCH_HOST_DEVICE Component<T> operator()(T x) const { return modulus(x); }
};

template <class T>
struct Sqrt : Mapper<T, T> {
  using Mapper<T, T>::Mapper;
  NPPBATCH_HOST_DEVICE T operator()(T x) const {
    if constexpr (is_complex<T>) {
      // The larger part of the root. A power of four brings extreme operands into range, exactly.
      using Real = Component<T>;
      const Real size = modulus(x.re) + modulus(x.im);
      const bool huge = size > largest_power<Real> / 2, tiny = size < 0x1P10F / largest_power<Real>;
      const T scaled = Real{huge ? 0x1P-2F : (tiny ? 0x1P64F : 1)} * x;
      const Real unscale = huge ? 2 : (tiny ? 0x1P-32F : 1);
      const Real large = std::sqrt((modulus(scaled) + modulus(scaled.re)) / 2) * unscale;
      const Real small = large == 0 ? 0 : modulus(x.im) / (2 * large);
      return x.re < 0 ? T{small, std::copysign(large, x.im)} : T{large, std::copysign(small, x.im)};
    } else {
      return std::sqrt(x);
    }
  }
};

/// A binary functor whose second operand is the job's scalar.
template <class Binary, class T = typename Binary::Out>
struct ScalarSecond : Mapper<T, T> {
  NPPBATCH_HOST_DEVICE explicit ScalarSecond(const Parameters& parameters)
      : scalar(parameters.scalar<T>(1)) {}
  NPPBATCH_HOST_DEVICE T operator()(T x) const { return Binary()(x, scalar); }

  T scalar;
};

template <class Binary, class T = typename Binary::Out>
struct ScalarFirst : ScalarSecond<Binary> {
  using ScalarSecond<Binary>::ScalarSecond;
  NPPBATCH_HOST_DEVICE T operator()(T x) const { return Binary()(this->scalar, x); }
};

template <class T>
struct AddScaled : Mapper<T, T, T> {
  static constexpr bool updates = true;

  NPPBATCH_HOST_DEVICE explicit AddScaled(const Parameters& parameters)
      : factor(parameters.scalar<T>(1)) {}
  NPPBATCH_HOST_DEVICE T operator()(T x, T accumulator) const {
    return AddProduct<T>()(x, factor, accumulator);
  }

  T factor;
};

template <class T>
struct Normalize : Mapper<T, T> {
  NPPBATCH_HOST_DEVICE explicit Normalize(const Parameters& parameters)
      : offset(parameters.scalar<T>(1)),
        divisor(parameters.scalar<Component<T>>(sizeof(T) > 8 ? 3 : 2)) {}
  NPPBATCH_HOST_DEVICE T operator()(T x) const { return (x - offset) / divisor; }

  T offset;
  Component<T> divisor;
};

/// Bytes are compared a word at a time, or their arithmetic would take longer than their loads.
template <class T, int N>
inline constexpr bool goes_by_words = std::is_same_v<T, std::uint8_t>&& N % 4 == 0;

/// All ones in each byte that is at least `least`, which is up to 256.
NPPBATCH_HOST_DEVICE std::uint32_t bytes_from(std::uint32_t word, std::uint32_t least) {
  constexpr std::uint32_t even = 0xff00ffU, carries = 0x1000100U;
  const std::uint32_t step = (256 - least) * 0x10001U;
  return ((((word & even) + step) & carries) >> 8U | (((word >> 8U & even) + step) & carries)) *
         0xffU;
}

/// The word with `byte` in each place where `mask` is all ones.
NPPBATCH_HOST_DEVICE std::uint32_t with_bytes(std::uint32_t word, std::uint32_t mask,
                                              std::uint8_t byte) {
  return (word & ~mask) | (byte * 0x01010101U & mask);
}

/// The four operations with one level. NaN is beyond no level, and so stays.
template <class T>
struct Threshold : Mapper<T, T> {
  NPPBATCH_HOST_DEVICE explicit Threshold(const Parameters& parameters)
      : level(parameters.scalar<Component<T>>(1)),
        value(parameters.scalar<T>(2)),
        below(parameters.op == Op::clamp_below || parameters.op == Op::replace_below),
        clamps(parameters.op == Op::clamp_below || parameters.op == Op::clamp_above) {}

  NPPBATCH_HOST_DEVICE T operator()(T x) const {
    if constexpr (is_complex<T>) {
      const auto size = modulus(x);
      if (!beyond(size)) return x;
      if (!clamps) return value;
      if (size == 0) return {level, 0};
      if (size <= largest_power<Component<T>>) return level * (x / size);
      x = Component<T>{0.5} * x;  // Its size may have overflowed.
      return level * (x / modulus(x));
    } else {
      return beyond(x) ? (clamps ? level : value) : x;
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE static Pack<T, N> apply(const Threshold& self, const Chunk<N, T>& chunk) {
    if constexpr (goes_by_words<T, N>) {
      const std::uint32_t least = self.level + (self.below ? 0 : 1), flip = self.below ? ~0U : 0;
      Pack<T, N> out = chunk.a;
      NPPBATCH_UNROLL
      for (std::uint32_t& word : out.word)
        word =
            with_bytes(word, bytes_from(word, least) ^ flip, self.clamps ? self.level : self.value);
      return out;
    } else {
      return Mapper<T, T>::apply(self, chunk);
    }
  }

  NPPBATCH_HOST_DEVICE bool beyond(Component<T> x) const { return below ? x < level : x > level; }

  Component<T> level;
  T value;
  bool below, clamps;
};

template <class T>
struct ReplaceOutside : Mapper<T, T> {
  NPPBATCH_HOST_DEVICE explicit ReplaceOutside(const Parameters& parameters)
      : lower(parameters.scalar<T>(1)),
        low_value(parameters.scalar<T>(2)),
        upper(parameters.scalar<T>(3)),
        high_value(parameters.scalar<T>(4)) {}

  NPPBATCH_HOST_DEVICE T operator()(T x) const {
    if (x < lower) return low_value;
    return x > upper ? high_value : x;
  }

  template <int N>
  NPPBATCH_HOST_DEVICE static Pack<T, N> apply(const ReplaceOutside& self,
                                               const Chunk<N, T>& chunk) {
    if constexpr (goes_by_words<T, N>) {
      Pack<T, N> out = chunk.a;
      NPPBATCH_UNROLL
      for (std::uint32_t& word : out.word) {
        const std::uint32_t low = ~bytes_from(word, self.lower),
                            high = bytes_from(word, self.upper + 1);
        word = with_bytes(with_bytes(word, high, self.high_value), low, self.low_value);
      }
      return out;
    } else {
      return Mapper<T, T>::apply(self, chunk);
    }
  }

  T lower, low_value, upper, high_value;
};

}  // namespace nppbatch::detail
