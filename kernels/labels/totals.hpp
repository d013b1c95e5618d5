#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/numbers.hpp>

// What is known of one label. Integers are added or maximised atomically, which gives the same bits
// in any order.
namespace nppbatch::detail::labels {

using Word = unsigned long long;  // The type of CUDA's atomics.
__extension__ using Wide = unsigned __int128;

/// Returns what was there.
NPPBATCH_HOST_DEVICE Word add_atomically(Word& total, Word term) {
#ifdef __CUDA_ARCH__
  return atomicAdd(&total, term);
#else
  return __atomic_fetch_add(&total, term, __ATOMIC_RELAXED);
#endif
}

NPPBATCH_HOST_DEVICE void raise_atomically(Word& greatest, Word value) {
#ifdef __CUDA_ARCH__
  atomicMax(&greatest, value);
#else
  Word seen = __atomic_load_n(&greatest, __ATOMIC_RELAXED);
  while (seen < value && !__atomic_compare_exchange_n(&greatest, &seen, value, true,
                                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
#endif
}

/// That many sums, then maxima, then sums of 128 bits. All begin at 0, so a minimum is kept as the
/// maximum of its complement.
template <int sums, int maxima, int wide_sums>
struct Totals {
  Word word[sums + maxima + 2 * wide_sums];

  NPPBATCH_HOST_DEVICE Wide wide(int index) const {
    const Word* halves = word + sums + maxima + 2 * index;
    return Wide{halves[1]} << 64U | halves[0];
  }

  NPPBATCH_HOST_DEVICE void set_wide(int index, Wide value) {
    Word* halves = word + sums + maxima + 2 * index;
    halves[0] = static_cast<Word>(value);
    halves[1] = static_cast<Word>(value >> 64U);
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
      Word before[wide_sums];
      NPPBATCH_UNROLL
      for (int i = 0; i < wide_sums; ++i) {
        const Word low = word[first + 2 * i];
        before[i] = low == 0 ? 0 : add_atomically(shared.word[first + 2 * i], low);
      }
      NPPBATCH_UNROLL
      for (int i = 0; i < wide_sums; ++i) {
        const Word high =
            word[first + 2 * i + 1] + (before[i] + word[first + 2 * i] < before[i] ? 1 : 0);
        if (high != 0) add_atomically(shared.word[first + 2 * i + 1], high);
      }
    }
  }
};

/// A key that sorts as doubles do, and is 0 for none of the numbers.
NPPBATCH_HOST_DEVICE Word key_of(double x) {
  const auto bits = from_bits<Word>(x);
  return bits >> 63U != 0 ? ~bits : bits | Word{1} << 63U;
}

NPPBATCH_HOST_DEVICE double double_of(Word key) {
  return from_bits<double>(key >> 63U != 0 ? key ^ Word{1} << 63U : ~key);
}

/// The integer nearest x * 2^`shift`, which must be under 2^110 in magnitude.
NPPBATCH_HOST_DEVICE Int128 fixed_point(double x, int shift) {
  x = std::ldexp(x, shift);
  const double high = std::rint(x * 0x1P-48);
  return Int128{static_cast<std::int64_t>(high)} * (Int128{1} << 48U) +
         static_cast<std::int64_t>(std::rint(x - high * 0x1P48));
}

}  // namespace nppbatch::detail::labels
