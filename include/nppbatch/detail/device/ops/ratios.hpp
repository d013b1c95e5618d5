#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/terms.hpp>

// Relative errors of packs of 8- and 16-bit integers on the GPU. They stay exact fractions for as
// long as integers hold them, since a division in double takes longer than reading its operands.
namespace nppbatch::detail {

#ifdef __CUDACC__
/// The greater of |a| and |b| of four bytes, as unsigned bytes.
template <class T>
__device__ NPPBATCH_INLINE std::uint32_t byte_sizes(std::uint32_t a, std::uint32_t b) {
  if constexpr (std::is_signed_v<T>) {
    return byte_sizes<std::uint8_t>(byte_distances<T>(a, 0), byte_distances<T>(b, 0));
  } else {
    // a + b + |a - b| is twice the greater, so halving undoes the carries between bytes.
    return static_cast<std::uint32_t>((std::uint64_t{a} + b + byte_distances<T>(a, b)) / 2);
  }
}

struct Fraction {
  std::uint32_t distance, size;
};

/// |a - b| over the greater of |a| and |b|, for element `i`.
template <int N, class T>
__device__ NPPBATCH_INLINE Fraction fraction_at(const Chunk<N, T, T>& chunk, int i) {
  if constexpr (sizeof(T) == 1) {
    const std::uint32_t a = chunk.a.word[i / 4], b = chunk.b.word[i / 4], byte = 0x4440 + i % 4;
    return {__byte_perm(byte_distances<T>(a, b), 0, byte),
            __byte_perm(byte_sizes<T>(a, b), 0, byte)};
  } else {
    const int a = chunk.a[i], b = chunk.b[i];
    return {static_cast<std::uint32_t>(modulus(a - b)),
            static_cast<std::uint32_t>(greater(modulus(a), modulus(b)))};
  }
}

/// The sum of the fractions in half `i` of the pack's words, with 0/0 as 0/1.
template <int N, class T>
__device__ NPPBATCH_INLINE Fraction sum_of_half(const Chunk<N, T, T>& chunk, int i) {
  if constexpr (sizeof(T) == 1) {
    const std::uint32_t a = chunk.a.word[i / 2], b = chunk.b.word[i / 2];
    const std::uint32_t sizes = byte_sizes<T>(a, b) | (nonzero_bytes(a | b) ^ four_ones);
    const std::uint32_t swapped = __byte_perm(sizes, 0, i % 2 == 0 ? 0x4401 : 0x2344);
    return {__dp4a(byte_distances<T>(a, b), swapped, 0U), __dp4a(sizes, swapped, 0U) / 2};
  } else {
    const Fraction one = fraction_at(chunk, i);
    return {one.distance, greater(one.size, 1U)};
  }
}

/// One division for each word: the product of its sizes fits in one.
template <int N, class T>
__device__ NPPBATCH_INLINE double sum_of_ratios(const Chunk<N, T, T>& chunk) {
  double total = 0;
  NPPBATCH_UNROLL
  for (int i = 0; i < chunk.a.words; ++i) {
    const Fraction x = sum_of_half(chunk, 2 * i), y = sum_of_half(chunk, 2 * i + 1);
    const auto both = std::uint64_t{x.distance} * y.size + std::uint64_t{y.distance} * x.size;
    total += ordinary_quotient(static_cast<double>(both), x.size * y.size);
  }
  return total;
}

/// One division in all: products compare the fractions, and 0/0 beats none.
template <int N, class T>
__device__ NPPBATCH_INLINE double greatest_ratio(const Chunk<N, T, T>& chunk) {
  Fraction best{0, 1};
  NPPBATCH_UNROLL
  for (int i = 0; i < N; ++i) {
    const Fraction next = fraction_at(chunk, i);
    if (next.distance * best.size > best.distance * next.size) best = next;
  }
  return ordinary_quotient(best.distance, best.size);
}
#endif

}  // namespace nppbatch::detail
