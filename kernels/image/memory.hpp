#pragma once

#include <cuda_fp16.h>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <nppbatch/detail/device/ops/numbers.hpp>

#include "kernels/image_program.hpp"

#ifdef __CUDA_ARCH__
#define NPPBATCH_NO_UNROLL _Pragma("unroll 1")
#else
#define NPPBATCH_NO_UNROLL
#endif

// Loads and stores, and the conversions on the way. A thread's values are four quads, each of four
// elements that follow each other in memory.
namespace nppbatch::detail::kernels::image {

// These tell the compiler that an address is in global memory, and so is not what the block shares.
// With `__cvta_global_to_generic` in their place nvcc 13.0 never finishes, and `__ldca` is ordered.

template <class T>
NPPBATCH_HOST_DEVICE T load(std::uint64_t address) {
  T value;
#ifdef __CUDA_ARCH__
  std::uint32_t w[4];
  if constexpr (sizeof(T) == 1) asm volatile("ld.global.u8 %0, [%1];" : "=r"(w[0]) : "l"(address));
  if constexpr (sizeof(T) == 2) asm volatile("ld.global.u16 %0, [%1];" : "=r"(w[0]) : "l"(address));
  if constexpr (sizeof(T) == 4) asm volatile("ld.global.u32 %0, [%1];" : "=r"(w[0]) : "l"(address));
  if constexpr (sizeof(T) == 8)
    asm volatile("ld.global.v2.u32 {%0, %1}, [%2];" : "=r"(w[0]), "=r"(w[1]) : "l"(address));
  if constexpr (sizeof(T) == 16) {
    asm volatile("ld.global.v4.u32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3])
                 : "l"(address));
  }
  if constexpr (sizeof(T) < 4) __builtin_assume(w[0] >> 8 * sizeof(T) == 0);
  memcpy(&value, w, sizeof value);
#else
  std::memcpy(&value, reinterpret_cast<const void*>(address), sizeof value);
#endif
  return value;
}

template <class T>
NPPBATCH_HOST_DEVICE void store(std::uint64_t address, T value) {
#ifdef __CUDA_ARCH__
  std::uint32_t w[4] = {};
  memcpy(w, &value, sizeof value);
  if constexpr (sizeof(T) == 1) asm("st.global.u8 [%0], %1;" ::"l"(address), "r"(w[0]) : "memory");
  if constexpr (sizeof(T) == 2) asm("st.global.u16 [%0], %1;" ::"l"(address), "r"(w[0]) : "memory");
  if constexpr (sizeof(T) == 4) asm("st.global.u32 [%0], %1;" ::"l"(address), "r"(w[0]) : "memory");
  if constexpr (sizeof(T) == 8)
    asm("st.global.v2.u32 [%0], {%1, %2};" ::"l"(address), "r"(w[0]), "r"(w[1]) : "memory");
  if constexpr (sizeof(T) == 16) {
    asm("st.global.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(address), "r"(w[0]), "r"(w[1]), "r"(w[2]),
        "r"(w[3])
        : "memory");
  }
#else
  std::memcpy(reinterpret_cast<void*>(address), &value, sizeof value);
#endif
}

/// Has the compiler read memory again from here on, and not hold in registers what it knows of it.
NPPBATCH_HOST_DEVICE void forget_memory() {
#ifdef __CUDA_ARCH__
  asm volatile("" ::: "memory");
#endif
}

/// Asks for the memory to be brought to the L2 cache.
NPPBATCH_HOST_DEVICE void prefetch([[maybe_unused]] std::uint64_t address) {
#ifdef __CUDA_ARCH__
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

/// Each of the selector's four hexadecimal digits names a byte, of `low` and then of `high`.
NPPBATCH_HOST_DEVICE std::uint32_t permuted(std::uint32_t low, std::uint32_t high,
                                            std::uint32_t selector) {
#ifdef __CUDA_ARCH__
  return __byte_perm(low, high, selector);
#else
  const std::uint64_t both = std::uint64_t{high} << 32U | low;
  std::uint32_t word = 0;
  for (int i = 0; i < 4; ++i) word |= (both >> 8 * (selector >> 4 * i & 7U) & 0xffU) << 8 * i;
  return word;
#endif
}

/// One unsigned element of a word, as a float, less a small whole number.
template <int bytes>
NPPBATCH_HOST_DEVICE float element_of(std::uint32_t word, int index, float less = 0) {
  const std::uint32_t selector = bytes == 1 ? 0x7440 + index : 0x7410 + 0x22 * index;
  return as_float(permuted(word, 0x4b000000, selector)) - (0x1p23F + less);
}

/// Calls `body` with a value of the unsigned type that has 1, 2 or 4 bytes.
template <class Body>
NPPBATCH_HOST_DEVICE void with_element(int bytes, Body body) {
  if (bytes == 1) return body(std::uint8_t{});
  if (bytes == 2) return body(std::uint16_t{});
  body(std::uint32_t{});
}

/// Of an integer below 2^23. A GPU's conversions of narrow integers are slow, and before sm_86 all
/// are.
NPPBATCH_HOST_DEVICE float small_to_float(std::uint32_t value) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 860
  float converted;
  asm("cvt.rn.f32.u32 %0, %1;" : "=f"(converted) : "r"(value));
  return converted;
#else
  return as_float(0x4b000000U | value) - 0x1p23F;
#endif
}

NPPBATCH_HOST_DEVICE float half_to_float(std::uint32_t bits) {
  return __half2float(__half_raw{static_cast<std::uint16_t>(bits)});
}

/// With NaN as 0, and saturated.
template <Round round>
NPPBATCH_HOST_DEVICE std::int32_t to_integer(float value) {
  if (round == Round::half_away) value = roundf(value);
  if (round == Round::plus_half) value += copysignf(0.5F, value);
#ifdef __CUDA_ARCH__
  return round == Round::half_even ? __float2int_rn(value) : __float2int_rz(value);
#else
  if (!(std::fabs(value) < 0x1p31F)) return value > 0 ? INT32_MAX : value < 0 ? INT32_MIN : 0;
  return static_cast<std::int32_t>(round == Round::half_even ? std::rint(value) : value);
#endif
}

NPPBATCH_HOST_DEVICE bool is_signed(Type type) {
  return type == Type::s8 || type == Type::s16 || type == Type::s32;
}

template <class T>
NPPBATCH_HOST_DEVICE T clamped(T value, T least, T most) {
  value = value < least ? least : value;
  return value > most ? most : value;
}

/// Truncated and saturated.
NPPBATCH_HOST_DEVICE std::uint32_t to_byte(float value) {
#ifdef __CUDA_ARCH__
  std::uint32_t byte;
  asm("cvt.rzi.u8.f32 %0, %1;" : "=r"(byte) : "f"(value));
  return byte;
#else
  return static_cast<std::uint32_t>(clamped(to_integer<Round::toward_zero>(value), 0, 255));
#endif
}

/// Saturates two integers to unsigned elements, and shifts them into a word from below.
template <int bytes>
NPPBATCH_HOST_DEVICE std::uint32_t shifted_in(std::int32_t first, std::int32_t second,
                                              std::uint32_t word) {
#ifdef __CUDA_ARCH__
  if (bytes == 1) {
    asm("cvt.pack.sat.u8.s32.b32 %0, %2, %1, %0;" : "+r"(word) : "r"(first), "r"(second));
  } else {
    asm("cvt.pack.sat.u16.s32 %0, %2, %1;" : "=r"(word) : "r"(first), "r"(second));
  }
  return word;
#else
  constexpr int bits = 8 * bytes, most = (1 << bits) - 1;
  return static_cast<std::uint32_t>(
      (std::uint64_t{word} << bits | clamped(second, 0, most)) << bits | clamped(first, 0, most));
#endif
}

/// Calls `body` with the mode as a `std::integral_constant`.
template <class Body>
NPPBATCH_HOST_DEVICE void with_rounding(Round round, Body body) {
  switch (round) {  // clang-format off
    case Round::half_even: return body(std::integral_constant<Round, Round::half_even>());
    case Round::half_away: return body(std::integral_constant<Round, Round::half_away>());
    case Round::plus_half: return body(std::integral_constant<Round, Round::plus_half>());
    default: return body(std::integral_constant<Round, Round::toward_zero>());
  }  // clang-format on
}

/// Calls `body(value)` for the first `count` of an array. That is 4, 8, 12 or all.
template <int size, class Body>
NPPBATCH_HOST_DEVICE void for_first(std::uint32_t (&values)[size], int count, Body body) {
  NPPBATCH_UNROLL
  for (int first = 0; first < size; first += 4) {
    if (first != 0 && first >= count) break;
    NPPBATCH_UNROLL
    for (int i = first; i < first + 4 && i < size; ++i) body(values[i]);
  }
}

/// From elements, with zeros above them, to floats or to 32-bit integers.
template <int size>
NPPBATCH_HOST_DEVICE void decode(std::uint32_t (&values)[size], int count,
                                 const PixelFormat& format, bool floats) {
  const Type type = format.type;
  if (type == Type::s8 || type == Type::s16) {
    const std::uint32_t sign = type == Type::s8 ? 0x80 : 0x8000;
    for_first(values, count, [&](std::uint32_t& v) { v = (v ^ sign) - sign; });
  }
  if (!floats || type == Type::f32) return;
  if (type == Type::u8 || type == Type::u16) {
    for_first(values, count, [](std::uint32_t& v) { v = as_bits(small_to_float(v)); });
  } else if (type == Type::f16) {
    for_first(values, count, [](std::uint32_t& v) { v = as_bits(half_to_float(v)); });
  } else {
    for_first(values, count, [](std::uint32_t& v) {
      v = as_bits(static_cast<float>(static_cast<std::int32_t>(v)));
    });
  }
}

/// From floats to elements, with any bits above them.
template <int size>
NPPBATCH_HOST_DEVICE void encode(std::uint32_t (&values)[size], int count,
                                 const PixelFormat& format, Round round) {
  if (format.type == Type::f32) {
    if (!format.finite) return;
    // The bits before an infinity's are those of the greatest finite number.
    return for_first(values, count,
                     [](std::uint32_t& v) { v -= fabsf(as_float(v)) == INFINITY ? 1 : 0; });
  }
  if (format.type == Type::f16) {
    return for_first(values, count, [](std::uint32_t& v) {
      v = static_cast<__half_raw>(__float2half_rn(as_float(v))).x;
    });
  }
  const std::uint32_t all = UINT32_MAX >> (32 - 8 * format.element_bytes);
  const auto most = static_cast<std::int32_t>(is_signed(format.type) ? all / 2 : all);
  const std::int32_t least = is_signed(format.type) ? -most - 1 : 0;
  with_rounding(round, [&](auto mode) {
    for_first(values, count, [&](std::uint32_t& v) {
      v = clamped(to_integer<decltype(mode)::value>(as_float(v)), least, most);
    });
  });
}

using Values = std::uint32_t[16];

/// Where the four quads are, and a bit for each element that may be touched.
struct Quads {
  std::uint64_t address[4];
  std::uint32_t enabled;

  NPPBATCH_HOST_DEVICE std::uint32_t of(int quad) const { return enabled >> 4 * quad & 15U; }
};

/// A quad as it lies in memory.
template <class T>
struct alignas(4 * sizeof(T)) Quad {
  std::uint32_t word[sizeof(T)];
};

/// So many words, aligned as a whole.
template <int count>
using Words = Quad<std::conditional_t<count == 4, std::uint32_t,
                                      std::conditional_t<count == 2, std::uint16_t, std::uint8_t>>>;

/// How `fetch` left the values: each quad in its first words, as it lies in memory, or else an
/// element in each.
enum class Fetched { quads, elements };

/// Only issues the loads, so that more can follow before any value is needed.
NPPBATCH_HOST_DEVICE Fetched fetch(const Quads& quads, int element_bytes, Values& values) {
  const std::uint32_t firsts = quads.enabled & 0x1111U;
  const std::uint64_t bits =
      quads.address[0] | quads.address[1] | quads.address[2] | quads.address[3];
  const bool whole = quads.enabled == 15 * firsts && (bits & (4U * element_bytes - 1)) == 0;
  with_element(element_bytes, [&](auto element) {
    using T = decltype(element);
    constexpr int size = sizeof(T);
    if (whole) {
      NPPBATCH_UNROLL
      for (int q = 0; q < 4; ++q) {
        const Quad<T> quad = quads.of(q) != 0 ? load<Quad<T>>(quads.address[q]) : Quad<T>{};
        NPPBATCH_UNROLL
        for (int i = 0; i < 4; ++i) values[4 * q + i] = i < size ? quad.word[i % size] : 0;
      }
      return;
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i)
      values[i] = (quads.enabled >> i & 1U) != 0 ? load<T>(quads.address[i / 4] + i % 4 * size) : 0;
  });
  return whole && element_bytes < 4 ? Fetched::quads : Fetched::elements;
}

/// From what `fetch` left to an element in each value.
NPPBATCH_HOST_DEVICE void spread(Fetched fetched, int element_bytes, Values& values) {
  const auto of = [&](auto element) {
    constexpr int size = sizeof element;
    NPPBATCH_UNROLL
    for (int i = 15; i >= 0; --i) {
      values[i] =
          static_cast<decltype(element)>(values[i / 4 * 4 + i % 4 * size / 4] >> i * size % 4 * 8);
    }
  };
  if (fetched == Fetched::quads) element_bytes == 1 ? of(std::uint8_t{}) : of(std::uint16_t{});
}

/// Of four values with any bits above their elements.
template <class T>
NPPBATCH_HOST_DEVICE Quad<T> quad_of(const std::uint32_t* v) {
  if constexpr (sizeof(T) == 1) {
    return {{permuted(permuted(v[0], v[1], 0x40), permuted(v[2], v[3], 0x40), 0x5410)}};
  } else if constexpr (sizeof(T) == 2) {
    return {{permuted(v[0], v[1], 0x5410), permuted(v[2], v[3], 0x5410)}};
  } else {
    return {{v[0], v[1], v[2], v[3]}};
  }
}

NPPBATCH_HOST_DEVICE void store(const Quads& quads, int element_bytes, const Values& values) {
  with_element(element_bytes, [&](auto element) {
    using T = decltype(element);
    constexpr int size = sizeof(T);
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      if (quads.of(q) == 15 && quads.address[q] % sizeof(Quad<T>) == 0) {
        store(quads.address[q], quad_of<T>(values + 4 * q));
      } else if (quads.of(q) != 0) {
        NPPBATCH_UNROLL
        for (int k = 0; k < 4; ++k) {
          if ((quads.of(q) >> k & 1U) != 0)
            store(quads.address[q] + k * size, static_cast<T>(values[4 * q + k]));
        }
      }
    }
  });
}

}  // namespace nppbatch::detail::kernels::image
