#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/numbers.hpp>
#include <nppbatch/detail/device/ops/pack.hpp>
#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/job.hpp>

namespace nppbatch::detail {

/// What a functor is told of one item, and how it stores that item's results.
struct Parameters {
  static constexpr int words = max_words - 1;

  /// The job's words from its first output on, moved to this item.
  std::uint64_t word[words];
  Type type[words];
  std::uint32_t result_bytes;  ///< Of this item's entry in the first output.
  std::uint64_t width;
  std::uint64_t count;  ///< Of the elements that took part.
  std::int32_t option, scale;
  std::int32_t channel;
  Op op;
  std::uint32_t per_item = 0;  ///< A bit for each word that is the address of a scalar.
  /// Of a signal: where it is, the bytes from one element to the next, and all its elements.
  std::uint64_t input = 0, input_step = 0, length = 0;

  /// The scalar that begins at word `index`.
  template <class T>
  NPPBATCH_HOST_DEVICE T scalar(int index) const {
    if ((per_item >> index & 1U) != 0) return *reinterpret_cast<const T*>(word[index]);
    std::uint64_t bits[(sizeof(T) + 7) / 8];
    NPPBATCH_UNROLL
    for (int i = 0; i < static_cast<int>(sizeof(T) + 7) / 8; ++i) bits[i] = word[index + i];
    return from_bits<T>(bits);
  }

  /// Whether the first output asks for double precision throughout.
  NPPBATCH_HOST_DEVICE bool precise() const {
    return type[0] == Type::f64 || type[0] == Type::cf64;
  }

  NPPBATCH_HOST_DEVICE bool follows_npp() const { return (option & npp_conventions) != 0; }

  /// Stores to output `index`; `part` 1 is the imaginary part of a complex result.
  template <class T>
  NPPBATCH_HOST_DEVICE void store(int index, T value, int part = 0) const {
    reinterpret_cast<T*>(word[index])[channel + part] = value;
  }

  /// Scales and stores a number. Only where `from_integers` can the output be an integer.
  template <bool from_integers>
  NPPBATCH_HOST_DEVICE void store_real(int index, double value, int part = 0) const {
    if (from_integers && follows_npp() && !is_floating(index)) value = std::rint(value);
    value *= power_of_two(-scale);
    if (is(index, Type::f32, Type::cf32)) {
      store(index, static_cast<float>(value), part);
    } else if (!from_integers || is(index, Type::f64, Type::cf64)) {
      store(index, value, part);
    } else {
      store_integer(index, saturate<std::int64_t>(std::rint(value)), part);
    }
  }

  /// Scales and stores a total, which stays exact if it is an integer and goes to one.
  template <class T>
  NPPBATCH_HOST_DEVICE void store_total(int index, T total, int part = 0) const {
    if constexpr (is_integer<T>) {
      if (!is_floating(index)) {
        store_integer(index, scale_integer(total, scale, Rounding::nearest_even), part);
        return;
      }
    }
    store_real<false>(index, as<double>(total), part);
  }

  /// Scales and stores `total` / `count`.
  template <class T>
  NPPBATCH_HOST_DEVICE void store_mean(int index, T total, int part = 0) const {
    const auto n = count == 0 && follows_npp() ? 1.0 : static_cast<double>(count);
    double mean = as<double>(total) / n;
    if constexpr (is_integer<T>) {
      // The division may have rounded to a tie that the exact mean only comes close to.
      const double excess = std::fma(-mean, n, as<double>(total));
      if (!is_floating(index) && excess != 0) mean += std::copysign(mean * 0x1P-52, excess);
    }
    store_real<is_integer<T>>(index, mean, part);
  }

  /// The same for a mean that a double cannot hold, which stays exact if it goes to an integer.
  NPPBATCH_HOST_DEVICE void store_wide_mean(int index, Int128 total) const {
    if (is_floating(index) || count == 0) return store_mean(index, total);
    Int128 size = modulus(total), divisor = count;
    if (scale < 0) {
      size = lesser(size, Int128{1} << (126 + scale)) << -scale;  // What is cut off saturates.
    } else {
      divisor <<= scale;
    }
    Int128 mean = size / divisor;
    // The low bit sends a tie to the even side.
    if (2 * (size - mean * divisor) + (mean & 1) > divisor) ++mean;
    store_integer(index, saturate<std::int64_t>(total < 0 ? -mean : mean), 0);
  }

  /// Scales and stores a standard deviation.
  template <bool from_integers>
  NPPBATCH_HOST_DEVICE void store_deviation(int index, double value) const {
    if (follows_npp() && count == 0) value = 0;
    if (from_integers && follows_npp() && !is_floating(index)) value = std::trunc(value);
    store_real<from_integers>(index, value);
  }

  /// Stores a position in row-major order, or -1, in whichever form output `index` has.
  NPPBATCH_HOST_DEVICE void store_index(int index, std::int64_t position, bool split) const {
    if (type[index] == Type::s64) return store(index, position);
    if (type[index] == Type::s32 && !split) return store(index, static_cast<int>(position));
    const std::int64_t y = position < 0 ? -1 : position / static_cast<std::int64_t>(width);
    const std::int64_t x = position < 0 ? -1 : position - y * static_cast<std::int64_t>(width);
    store(index, static_cast<int>(x));
    if (split) return store(index + 1, static_cast<int>(y));
    store(index, static_cast<int>(y), 1);
  }

  /// `value` * 2^-`scale`, rounded and saturated.
  NPPBATCH_HOST_DEVICE static std::int64_t scale_integer(Int128 value, int scale, Rounding mode) {
    const bool negative = value < 0;
    Int128 size = negative ? -value : value;
    if (scale < 0) {
      size = lesser(size, Int128{1} << 62U) << -scale;  // What is cut off saturates either way.
    } else if (scale > 0) {
      const Int128 half = Int128{1} << (scale - 1);
      if (mode == Rounding::nearest_even) size += half - 1 + ((size >> scale) & 1);
      if (mode == Rounding::nearest_away) size += half;
      size >>= scale;
    }
    return saturate<std::int64_t>(negative ? -size : size);
  }

 private:
  NPPBATCH_HOST_DEVICE bool is(int index, Type real, Type complex) const {
    return type[index] == real || type[index] == complex;
  }

  NPPBATCH_HOST_DEVICE bool is_floating(int index) const {
    return is(index, Type::f32, Type::cf32) || is(index, Type::f64, Type::cf64);
  }

  NPPBATCH_HOST_DEVICE void store_integer(int index, std::int64_t value, int part) const {
    if (is(index, Type::s16, Type::cs16)) return store(index, saturate<std::int16_t>(value), part);
    if (is(index, Type::s32, Type::cs32)) return store(index, saturate<std::int32_t>(value), part);
    store(index, value, part);
  }
};

/// The base of a reduction's functor, which is made from an item's Parameters and adds:
///
///     Partial identity();
///     void absorb(Partial&, const ChunkOf<N>&, std::int64_t first_index);  // Map and combine.
///     Partial combine(Partial, Partial);                                   // Commutative.
///     void finish(Partial, const Parameters&);
///
/// One partial absorbs chunks in rising order of index.
template <class A, class B = Absent, class C = Absent>
struct Reducer : Reads<A, B, C> {
  /// Whether elements that are 0 in every input leave the partial as it is.
  static constexpr bool ignores_zeros = false;
  /// Whether `take` has a form with a third argument, a Keeps, for rounds under a mask.
  static constexpr bool takes_masks = false;
  /// Whether `b` is no view of its own but the element after `a`. Only its last element is loaded.
  static constexpr bool adjacent = false;
  /// Whether a round needs far more registers than what is carried from one to the next.
  static constexpr bool many_temporaries = false;
  /// Whether it has a quicker way than a tree of `combine` to fold the partials of a whole warp:
  /// `fold_warp(partial, in_tree)`, which may leave a part to `in_tree(its_functor, its_partial)`.
  /// Some threads may hold copies of others' partials.
  static constexpr bool folds_warps = false;
};

enum class Side { min, max };

/// Whether `a` is strictly further to that side. A NaN loses to everything else.
template <Side side, class T>
NPPBATCH_HOST_DEVICE bool beats(T a, T b) {
  return !(side == Side::max ? a <= b : a >= b) && !is_nan(a);
}

/// The further of the two to that side; a NaN only if both are.
template <Side side, class T>
NPPBATCH_HOST_DEVICE T further(T a, T b) {
#ifdef __CUDA_ARCH__
  if constexpr (!is_integer<T>) return side == Side::max ? std::fmax(a, b) : std::fmin(a, b);
#endif
  return beats<side>(b, a) ? b : a;
}

}  // namespace nppbatch::detail
