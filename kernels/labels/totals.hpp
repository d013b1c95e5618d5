#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/numbers.hpp>

// What is known of one label. Integers are added or maximised atomically, which gives the same bits
// in any order.
namespace nppbatch::detail::labels {

using Total = unsigned long long;  // The type of CUDA's atomics.
__extension__ using Wide = unsigned __int128;

/// Returns what was there.
NPPBATCH_HOST_DEVICE Total add_atomically(Total& total, Total term) {
#ifdef __CUDA_ARCH__
  return atomicAdd(&total, term);
#else
  return __atomic_fetch_add(&total, term, __ATOMIC_RELAXED);
#endif
}

NPPBATCH_HOST_DEVICE void raise_atomically(Total& greatest, Total value) {
#ifdef __CUDA_ARCH__
  atomicMax(&greatest, value);
#else
  Total seen = __atomic_load_n(&greatest, __ATOMIC_RELAXED);
  while (seen < value && !__atomic_compare_exchange_n(&greatest, &seen, value, true,
                                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
#endif
}

/// That many sums, then maxima, then sums of 128 bits. All begin at 0, so a minimum is kept as the
/// maximum of its complement.
template <int sums, int maxima, int wide_sums>
struct Totals {
  Total word[sums + maxima + 2 * wide_sums];

  NPPBATCH_HOST_DEVICE Wide wide(int index) const {
    const Total* halves = word + sums + maxima + 2 * index;
    return Wide{halves[1]} << 64U | halves[0];
  }

  NPPBATCH_HOST_DEVICE void set_wide(int index, Wide value) {
    Total* halves = word + sums + maxima + 2 * index;
    halves[0] = static_cast<Total>(value);
    halves[1] = static_cast<Total>(value >> 64U);
  }

  NPPBATCH_HOST_DEVICE void merge_into(Totals& shared) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < sums + maxima; ++i) {
      if (word[i] == 0) continue;
      i < sums ? static_cast<void>(add_atomically(shared.word[i], word[i]))
               : raise_atomically(shared.word[i], word[i]);
    }
    if constexpr (wide_sums != 0) {
      // Whoever makes a low half wrap round adds the carry.
      constexpr int first = sums + maxima;
      Total before[wide_sums];
      NPPBATCH_UNROLL
      for (int i = 0; i < wide_sums; ++i) {
        const Total low = word[first + 2 * i];
        before[i] = low == 0 ? 0 : add_atomically(shared.word[first + 2 * i], low);
      }
      NPPBATCH_UNROLL
      for (int i = 0; i < wide_sums; ++i) {
        const Total high =
            word[first + 2 * i + 1] + (before[i] + word[first + 2 * i] < before[i] ? 1 : 0);
        if (high != 0) add_atomically(shared.word[first + 2 * i + 1], high);
      }
    }
  }
};

/// A key that sorts as the numbers do. Both zeros have one key, and NaN has 0.
template <class Key = Total, class T>
NPPBATCH_HOST_DEVICE Key key_of(T x) {
  constexpr Key top_bit = Key{1} << (8 * sizeof(Key) - 1);
  if constexpr (is_integer<T>) {
    return static_cast<Key>(std::int64_t{x}) ^ (std::is_signed_v<T> ? top_bit : 0);
  } else {
    using Real = std::conditional_t<sizeof(Key) == 4, float, double>;
    const Real real = as<Real>(x) + 0;
    const auto bits = from_bits<Key>(real);
    return is_nan(real) ? 0 : bits >= top_bit ? ~bits : bits | top_bit;
  }
}

NPPBATCH_HOST_DEVICE double double_of(Total key) {
  return from_bits<double>(key >> 63U != 0 ? key ^ Total{1} << 63U : ~key);
}

/// The integer nearest x * 2^`shift`, which must be under 2^110 in magnitude.
NPPBATCH_HOST_DEVICE Int128 fixed_point(double x, int shift) {
  x = std::ldexp(x, shift);
  const double high = std::rint(x * 0x1P-48);
  return Int128{static_cast<std::int64_t>(high)} * (Int128{1} << 48U) +
         static_cast<std::int64_t>(std::rint(x - high * 0x1P48));
}

}  // namespace nppbatch::detail::labels
