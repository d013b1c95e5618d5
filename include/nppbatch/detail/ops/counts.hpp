#pragma once

#include <cstdint>

#include <nppbatch/detail/ops/parameters.hpp>

namespace nppbatch::detail {

/// Adds up the small number that `Derived::count(a, b)` gives for each element.
template <class Derived, class A, class B = Absent>
struct Counter : Reducer<A, B> {
  using Partial = std::int64_t;

  NPPBATCH_HOST_DEVICE Partial identity() const { return 0; }
  NPPBATCH_HOST_DEVICE Partial combine(Partial a, Partial b) const { return a + b; }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& total, const Chunk<N, A, B>& chunk,
                                   std::int64_t /*first*/) const {
    int count = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) {
      count += static_cast<const Derived*>(this)->count(chunk.a[i], chunk.b[i]);
    }
    total += count;
  }
};

template <class T>
class CountInRange : public Counter<CountInRange<T>, T> {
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

  NPPBATCH_HOST_DEVICE int count(T x, Absent /*b*/) const { return lower_ <= x && x <= upper_; }

  NPPBATCH_HOST_DEVICE void finish(std::int64_t total, const Parameters& out) const {
    out.store_index(0, total, false);
  }

 private:
  Bound lower_, upper_;
};

/// Counts in halves, which Crossing::half_steps needs.
template <class T>
class ZeroCrossings : public Counter<ZeroCrossings<T>, T, T> {
 public:
  static constexpr bool adjacent = true;

  NPPBATCH_HOST_DEVICE explicit ZeroCrossings(const Parameters& parameters)
      : crossing_(static_cast<Crossing>(parameters.option)) {}

  NPPBATCH_HOST_DEVICE int count(T x, T next) const {
    const bool negative_changes = (x < 0) != (next < 0);
    const bool positive_changes = (x > 0) != (next > 0);
    if (crossing_ == Crossing::half_steps) return negative_changes + positive_changes;
    return negative_changes && (positive_changes || crossing_ == Crossing::sign_change) ? 2 : 0;
  }

  NPPBATCH_HOST_DEVICE void finish(std::int64_t halves, const Parameters& out) const {
    out.store_real<false>(0, 0.5 * static_cast<double>(halves));
  }

 private:
  Crossing crossing_;
};

/// Tells each value's bin. The agents do the counting.
template <class T>
class Histogram : public Reads<T> {
 public:
  NPPBATCH_HOST_DEVICE explicit Histogram(const Parameters& parameters)
      : bins_(parameters.result_bytes / sizeof(int)),
        lower_(parameters.scalar<int>(1)),
        range_(static_cast<std::uint32_t>(parameters.scalar<int>(2) - lower_)),
        bins_per_value_((std::uint64_t{bins_} << 32U) / range_) {}

  NPPBATCH_HOST_DEVICE std::uint32_t bins() const { return bins_; }

  /// The bin of `x`, or -1.
  NPPBATCH_HOST_DEVICE int bin(int x) const {
    const auto offset = static_cast<std::uint64_t>(x - lower_);
    if (offset >= range_) return -1;
    // The fixed-point quotient is right or one short.
    const std::uint64_t guess = offset * bins_per_value_ >> 32U;
    return static_cast<int>(guess + ((guess + 1) * range_ <= offset * bins_ ? 1 : 0));
  }

 private:
  std::uint32_t bins_;
  std::int64_t lower_;
  std::uint32_t range_;
  std::uint64_t bins_per_value_;
};

}  // namespace nppbatch::detail
