#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/numbers.hpp>

namespace nppbatch::detail {

/// `N` neighbouring elements. Held as words, so that sixteen bytes take four registers and not
/// sixteen. Index it with constants only.
template <class T, int N>
struct Pack {
  static constexpr int bytes = N * static_cast<int>(sizeof(T));
  static constexpr int words = (bytes + 3) / 4;

  std::uint32_t word[words];

  NPPBATCH_HOST_DEVICE static Pack filled(T value) {
    Pack pack{};
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) pack.put(i, value);
    return pack;
  }

  /// Part `index`, where the pack is seen as an array of `Part`.
  template <class Part>
  NPPBATCH_HOST_DEVICE Part get(int index) const {
    constexpr int size = sizeof(Part);
    if constexpr (size < 4) {
      return from_bits<Part>(word[index * size / 4] >> (index * size % 4 * 8));
    } else {
      std::uint32_t part[size / 4];
      NPPBATCH_UNROLL
      for (int i = 0; i < size / 4; ++i) part[i] = word[index * (size / 4) + i];
      return from_bits<Part>(part);
    }
  }

  /// Sets a part that is still zero.
  template <class Part>
  NPPBATCH_HOST_DEVICE void put(int index, Part value) {
    constexpr int size = sizeof(Part);
    if constexpr (size < 4) {
      using Raw = std::conditional_t<size == 1, std::uint8_t, std::uint16_t>;
      word[index * size / 4] |= std::uint32_t{from_bits<Raw>(value)} << (index * size % 4 * 8);
    } else {
      const auto part = from_bits<Pack<Part, 1>>(value);
      NPPBATCH_UNROLL
      for (int i = 0; i < size / 4; ++i) word[index * (size / 4) + i] = part.word[i];
    }
  }

  NPPBATCH_HOST_DEVICE T operator[](int index) const { return get<T>(index); }
};

/// With each byte that is not 0 turned into 1.
NPPBATCH_HOST_DEVICE std::uint32_t nonzero_bytes(std::uint32_t word) {
  return (((word & 0x7f7f7f7fU) + 0x7f7f7f7fU) | word) >> 7U & 0x01010101U;
}

/// Stands for an operand that an operation does not have.
struct Absent {};

template <int N>
struct Pack<Absent, N> {
  NPPBATCH_HOST_DEVICE Absent operator[](int /*index*/) const { return {}; }
};

template <class T>
inline constexpr bool is_present = !std::is_same_v<T, Absent>;

/// The same `N` positions of every operand that is read.
template <int N, class A, class B = Absent, class C = Absent>
struct Chunk {
  Pack<A, N> a;
  Pack<B, N> b;
  Pack<C, N> c;
};

/// The element types of the views that a functor reads, in the order of its job's words.
template <class First, class Second = Absent, class Third = Absent>
struct Reads {
  using A = First;
  using B = Second;
  using C = Third;

  template <int N>
  using ChunkOf = Chunk<N, A, B, C>;

  static constexpr int reads = is_present<A> + is_present<B> + is_present<C>;
};

/// The greatest power of two that divides `bytes`, up to the widest load.
NPPBATCH_HOST_DEVICE constexpr int unit_of(int bytes) {
  return (bytes & -bytes) < vector_bytes ? bytes & -bytes : vector_bytes;
}

/// The fewest elements that fill whole vectors.
template <class T>
inline constexpr int pack_length = vector_bytes / unit_of(sizeof(T));

}  // namespace nppbatch::detail
