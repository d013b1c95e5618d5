#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/parameters.hpp>

namespace nppbatch::detail {

template <class A, class B = Absent>
struct Counter : Reducer<A, B> {
  using Partial = std::int64_t;

  NPPBATCH_HOST_DEVICE Partial identity() const { return 0; }
  NPPBATCH_HOST_DEVICE Partial combine(Partial a, Partial b) const { return a + b; }
};

/// Stores how many elements took part, which whoever gives it them has counted.
template <class T>
struct Participants : Reducer<T> {
  struct Partial {};
  static constexpr bool ignores_zeros = true;

  NPPBATCH_HOST_DEVICE explicit Participants(const Parameters& /*parameters*/) {}
  NPPBATCH_HOST_DEVICE Partial identity() const { return {}; }
  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& /*none*/, const Chunk<N, T>& /*chunk*/,
                                   std::int64_t /*first*/) const {}
  template <class Loaded>
  NPPBATCH_HOST_DEVICE void take(Partial& /*none*/, const Loaded& /*round*/) const {}
  NPPBATCH_HOST_DEVICE Partial combine(Partial /*a*/, Partial /*b*/) const { return {}; }

  NPPBATCH_HOST_DEVICE void finish(Partial /*none*/, const Parameters& out) const {
    out.store_index(0, static_cast<std::int64_t>(out.count), false);
  }
};

template <class T>
class CountInRange : public Counter<T> {
  using Bound = std::conditional_t<is_narrow<T>, int, T>;

 public:
  NPPBATCH_HOST_DEVICE explicit CountInRange(const Parameters& parameters)
      : lower_(parameters.scalar<T>(1)), upper_(parameters.scalar<T>(2)) {
    // NPP excludes the bounds only of integers.
    if constexpr (is_integer<T>) {
      if (parameters.option != bounds_excluded) return;
      const bool empty = lower_ >= upper_;
      lower_ = empty ? 1 : lower_ + 1;
      upper_ = empty ? 0 : upper_ - 1;
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(std::int64_t& total, const Chunk<N, T>& chunk,
                                   std::int64_t /*first*/) const {
    std::uint32_t count = 0;
    if constexpr (std::is_same_v<T, std::uint8_t> && N == vector_bytes) {
      // Two bytes at a time, each in half a word, whose bit 8 then tells if it has passed a bound.
      const std::uint32_t to_lower = (256 - lower_) * 0x10001U,
                          to_upper = (255 - upper_) * 0x10001U;
      NPPBATCH_UNROLL
      for (int i = 0; i < N / 2; ++i) {
        const std::uint32_t pair = chunk.a.word[i / 2] >> i % 2 * 8 & 0xff00ffU;
        count += (pair + to_lower) & ~(pair + to_upper) & 0x1000100U;
      }
      count = (count + (count << 16U)) >> 24U;
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) count += lower_ <= chunk.a[i] && chunk.a[i] <= upper_;
    }
    total += count;
  }

  NPPBATCH_HOST_DEVICE void finish(std::int64_t total, const Parameters& out) const {
    out.store_index(0, total, false);
  }

 private:
  Bound lower_, upper_;
};

/// Counts in halves, which Crossing::half_steps needs.
template <class T>
class ZeroCrossings : public Counter<T, T> {
 public:
  static constexpr bool adjacent = true;

  NPPBATCH_HOST_DEVICE explicit ZeroCrossings(const Parameters& parameters)
      : crossing_(static_cast<Crossing>(parameters.option)) {}

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(std::int64_t& halves, const Chunk<N, T, T>& chunk,
                                   std::int64_t /*first*/) const {
    // A bit for each element, and then for each step from one to the next.
    std::uint32_t negative = 0, positive = 0;
    constexpr int paired = std::is_same_v<T, std::int16_t> ? N / 2 * 2 : 0;
    if constexpr (paired != 0) {
      // Two elements at a time. The bits of the odd ones gather in the high half.
      constexpr std::uint32_t signs = 0x80008000U;
      NPPBATCH_UNROLL
      for (int i = 0; i < paired; i += 2) {
        const std::uint32_t pair = chunk.a.word[i / 2];
        negative |= (pair & signs) >> (15 - i);
        positive |= (((pair & ~signs) + ~signs) & ~pair & signs) >> (15 - i);
      }
      negative = (negative | negative >> 15U) & 0xffffU;
      positive = (positive | positive >> 15U) & 0xffffU;
    }
    NPPBATCH_UNROLL
    for (int i = paired; i <= N; ++i) {
      const T x = i < N ? chunk.a[i] : chunk.b[N - 1];
      if (x < 0) negative |= 1U << i;
      if (x > 0) positive |= 1U << i;
    }
    constexpr std::uint32_t steps = (1U << N) - 1;
    std::uint32_t first = (negative ^ negative >> 1U) & steps;
    std::uint32_t second = (positive ^ positive >> 1U) & steps;
    if (crossing_ == Crossing::sign_change) second = first;
    if (crossing_ != Crossing::half_steps) first = second = first & second;
    halves += N == 1 ? first + second : count_ones(first << N | second);
  }

  NPPBATCH_HOST_DEVICE void finish(std::int64_t halves, const Parameters& out) const {
    out.store_real<false>(0, 0.5 * static_cast<double>(halves));
  }

 private:
  Crossing crossing_;
};

}  // namespace nppbatch::detail
