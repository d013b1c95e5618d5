#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/parameters.hpp>

// What elements are ranked by, and the quick ways to find the best of a pack.
namespace nppbatch::detail {

/// What elements are ranked by: `of` gives it, and it is stored as `Result`.
template <class T>
struct ByValue {
  using Rank = std::conditional_t<is_half<T>, float, std::conditional_t<is_narrow<T>, int, T>>;
  using Result = T;
  NPPBATCH_HOST_DEVICE static Rank of(T x) { return as<Rank>(x); }
  NPPBATCH_HOST_DEVICE static T result(Rank rank) { return static_cast<T>(rank); }
};

template <class T>
struct ByMagnitude {
  using Unsigned = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;
  using Rank = std::conditional_t<is_integer<T>, Unsigned, T>;
  using Result = T;

  NPPBATCH_HOST_DEVICE static Rank of(T x) {
    if constexpr (is_integer<T>) {
      return lesser<Rank>(x < 0 ? 0U - static_cast<Rank>(x) : static_cast<Rank>(x), highest<T>);
    } else {
      return modulus(x);
    }
  }

  NPPBATCH_HOST_DEVICE static T result(Rank rank) { return static_cast<T>(rank); }
};

/// In double, where no float's power overflows, and with no fused step, so that samples whose parts
/// are swapped tie.
template <class T>
struct ByPower {
  using Rank = double;
  using Result = Component<T>;

  NPPBATCH_HOST_DEVICE static double of(T x) {
    const Complex<double> z = as<double>(x);
#ifdef __CUDA_ARCH__
    return __dmul_rn(z.re, z.re) + __dmul_rn(z.im, z.im);
#else
    return z.re * z.re + z.im * z.im;
#endif
  }

  NPPBATCH_HOST_DEVICE static Result result(double rank) { return static_cast<Result>(rank); }
};

/// The further of each pair of 16-bit halves. Of bytes, the high one of each half decides.
template <Side side, class T>
NPPBATCH_HOST_DEVICE std::uint32_t further_halves(std::uint32_t a, std::uint32_t b);

/// Of two signed 16-bit halves, as unsigned ones.
NPPBATCH_HOST_DEVICE std::uint32_t magnitudes_of_halves(std::uint32_t halves);

#ifdef __CUDA_ARCH__
NPPBATCH_HOST_DEVICE std::uint32_t magnitudes_of_halves(std::uint32_t halves) {
  return __viaddmax_s16x2(~halves, 0x00010001U, halves);
}

template <Side side, class T>
NPPBATCH_HOST_DEVICE std::uint32_t further_halves(std::uint32_t a, std::uint32_t b) {
  if constexpr (is_half<T>) {
    using Pair = std::conditional_t<std::is_same_v<T, __half>, __half2, __nv_bfloat162>;
    const auto x = from_bits<Pair>(a), y = from_bits<Pair>(b);
    return from_bits<std::uint32_t>(side == Side::max ? __hmax2(x, y) : __hmin2(x, y));
  } else if constexpr (std::is_signed_v<T>) {
    return side == Side::max ? __vmaxs2(a, b) : __vmins2(a, b);
  } else {
    return side == Side::max ? __vmaxu2(a, b) : __vminu2(a, b);
  }
}
#endif

/// Whether the GPU compares a pack's elements two at a time.
template <class T, int N>
inline constexpr bool compares_in_halves = on_device && sizeof(T) <= 2 && N * sizeof(T) % 4 == 0;

/// Moves each half of `halves` on to the furthest of its share of a pack.
template <Side side, class T, int N>
NPPBATCH_HOST_DEVICE std::uint32_t further_halves(std::uint32_t halves, const Pack<T, N>& pack) {
  NPPBATCH_UNROLL
  for (const std::uint32_t word : pack.word) {
    halves = further_halves<side, T>(halves, word);
    if (sizeof(T) == 1) halves = further_halves<side, T>(halves, word << 8U);
  }
  return halves;
}

/// The further of the two ranks in `halves`.
template <Side side, class T>
NPPBATCH_HOST_DEVICE typename ByValue<T>::Rank top_of_halves(std::uint32_t halves) {
  const Pack<T, 4 / sizeof(T)> top{{halves}};
  return further<side>(ByValue<T>::of(top[2 / sizeof(T) - 1]),
                       ByValue<T>::of(top[4 / sizeof(T) - 1]));
}

/// The furthest rank in a pack.
template <Side side, class By, class T, int N>
NPPBATCH_HOST_DEVICE typename By::Rank top_of(const Pack<T, N>& pack) {
  if constexpr (compares_in_halves<T, N> && std::is_same_v<By, ByValue<T>>) {
    return top_of_halves<side, T>(further_halves<side>(pack.word[0], pack));
  } else if constexpr (compares_in_halves<T, N> && std::is_same_v<By, ByMagnitude<std::int16_t>>) {
    Pack<std::uint16_t, N> magnitudes;
    NPPBATCH_UNROLL
    for (int i = 0; i < N / 2; ++i) magnitudes.word[i] = magnitudes_of_halves(pack.word[i]);
    return lesser<int>(top_of<side, ByValue<std::uint16_t>>(magnitudes), highest<T>);
  } else {
    auto top = By::of(pack[0]);
    NPPBATCH_UNROLL
    for (int i = 1; i < N; ++i) top = further<side>(top, By::of(pack[i]));
    return top;
  }
}

/// The same for the host's arrays, in a form that its compiler turns into vectors.
template <Side side, class By, class T>
typename By::Rank top_of(const T* data, std::uint32_t count) {
  using Rank = typename By::Rank;
  constexpr std::uint32_t ways = 16;
  std::uint32_t first = 0;
  while (first + 1 < count && is_nan(By::of(data[first]))) ++first;
  Rank tops[ways];
  for (Rank& top : tops) top = By::of(data[first]);
  const auto keep = [](Rank& top, Rank rank) {
    top = (side == Side::max ? rank > top : rank < top) ? rank : top;
  };
  for (; count - first >= ways; first += ways) {
    for (std::uint32_t i = 0; i < ways; ++i) keep(tops[i], By::of(data[std::size_t{first} + i]));
  }
  for (; first < count; ++first) keep(tops[0], By::of(data[first]));
  for (const Rank top : tops) keep(tops[0], top);
  return tops[0];
}

}  // namespace nppbatch::detail
