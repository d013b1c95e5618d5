#pragma once

#include <algorithm>
#include <cstdint>

#include <nppbatch/detail/device/functor_traits.hpp>

namespace nppbatch::detail {

/// Tells each integer's bin. The agents do the counting.
template <class T>
class IntegerHistogram : public Reads<T> {
 public:
  NPPBATCH_HOST_DEVICE explicit IntegerHistogram(const Parameters& parameters)
      : bins_(parameters.result_bytes / sizeof(int)),
        lower_(parameters.scalar<std::uint32_t>(1)),
        range_(parameters.scalar<std::uint32_t>(2) - lower_) {
    if (parameters.scalar<int>(2) <= parameters.scalar<int>(1)) {
      range_ = 0;  // An item's own bounds are not checked before.
      return;
    }
    // Bins for each value, with 64 bits after the point and rounded up, by long division.
    whole_ = bins_ / range_;
    const std::uint64_t rest = std::uint64_t{bins_ % range_} << 32U;
    fraction_ = (rest / range_ << 32U) + ceil_div<std::uint64_t>(rest % range_ << 32U, range_);
  }

  NPPBATCH_HOST_DEVICE std::uint32_t bins() const { return bins_; }

  /// The bin of `x`, or -1.
  NPPBATCH_HOST_DEVICE int bin(int x) const {
    const std::uint32_t offset = static_cast<std::uint32_t>(x) - lower_;
    // The fraction is too large by under 2^-64, which times an offset is under 1 / `range_`.
    const std::uint64_t low = offset * (fraction_ & 0xffffffffU);
    const auto part =
        static_cast<std::uint32_t>((offset * (fraction_ >> 32U) + (low >> 32U)) >> 32U);
    return offset < range_ ? static_cast<int>(offset * whole_ + part) : -1;
  }

  /// Whether `bin_or_end` may be used.
  NPPBATCH_HOST_DEVICE bool has_short_range() const { return range_ - 1 < 1U << 16U; }

  /// The bin of `x`, or `bins()`. A short range needs only half of the fraction.
  NPPBATCH_HOST_DEVICE std::uint32_t bin_or_end(int x) const {
    const std::uint32_t offset = lesser(static_cast<std::uint32_t>(x) - lower_, range_);
    const auto fraction = static_cast<std::uint32_t>((fraction_ + 0xffffffffU) >> 32U);
    return offset * whole_ + high_product(offset, fraction);
  }

 private:
  std::uint32_t bins_, lower_, range_, whole_ = 0;
  std::uint64_t fraction_ = 0;
};

/// The same for floats. A bin is what the formula gives in double.
template <class T>
class FloatHistogram : public Reads<T> {
 public:
  NPPBATCH_HOST_DEVICE explicit FloatHistogram(const Parameters& parameters)
      : bins_(parameters.result_bytes / sizeof(int)),
        lower_(parameters.scalar<T>(1)),
        upper_(parameters.scalar<T>(2)) {
    if (!is_finite(lower_) || !is_finite(upper_)) upper_ = lower_;
    scale_ = static_cast<T>(bins_) / (upper_ - lower_);
    // It may have lost digits.
    if (!(scale_ >= 8 / largest_power<T>) || !is_finite(scale_)) scale_ = not_a_number();
  }

  NPPBATCH_HOST_DEVICE std::uint32_t bins() const { return bins_; }

  struct Estimate {
    int bin;        ///< -1 if there is none, or it is in doubt.
    bool in_doubt;  ///< It lies near an edge between two, and only a division can tell.
  };

  /// With no branch.
  NPPBATCH_HOST_DEVICE Estimate estimate(T x) const {
    const T place = (x - lower_) * scale_;  // Four roundings from the truth.
    const T least = biased_floor(place, T{1 - 0x1P-21F}),
            most = biased_floor(place, T{1 + 0x1P-21F});
    const bool inside = (x >= lower_) & (x < upper_), clear = least == most;
    const int bin = from_bits<std::int32_t>(least) & 0x7fffff;
    return {inside & clear ? bin : -1, static_cast<bool>(inside & !clear)};
  }

  /// Of an `x` that has one.
  NPPBATCH_HOST_DEVICE int exact_bin(T x) const { return exact_bin(x, lower_, upper_, bins_); }

  /// The bin of `x`, or -1.
  NPPBATCH_HOST_DEVICE int bin(T x) const {
    const Estimate first = estimate(x);
    return first.in_doubt ? exact_bin(x) : first.bin;
  }

 private:
  /// The floor of the product, plus the power of two that leaves it in the lowest bits. A GPU's
  /// roundings to integers have an eighth of the speed of its additions.
  NPPBATCH_HOST_DEVICE static T biased_floor(T a, T b) {
    constexpr T bias = sizeof(T) == 4 ? 0x1P23 : 0x1P52;
#ifdef __CUDA_ARCH__
    if constexpr (sizeof(T) == 4) {
      return __fmaf_rd(a, b, bias);
    } else {
      return __fma_rd(a, b, bias);
    }
#else
    return std::floor(a * b) + bias;
#endif
  }

  NPPBATCH_OUT_OF_LINE static int exact_bin(double x, double lower, double upper,
                                            std::uint32_t bins) {
    const double shrink = upper - lower < 0x1P1000 ? 1 : 0x1P-32;  // Or a product could overflow.
    const double place = (x * shrink - lower * shrink) * bins / (upper * shrink - lower * shrink);
    return static_cast<int>(lesser(static_cast<std::uint32_t>(place), bins - 1));
  }

  std::uint32_t bins_;
  T lower_, upper_, scale_;
};

template <class T>
using Histogram = std::conditional_t<is_integer<T>, IntegerHistogram<T>, FloatHistogram<T>>;

namespace host {

/// Counts a whole item, since its tiles would share the bins.
template <class F>
void count_bins(const Item& item, const void* /*partials*/, std::uint32_t /*count*/,
                const Item& /*member*/) {
  const Parameters parameters = parameters_of<F>(item);
  const F functor(parameters);
  auto* counts = reinterpret_cast<int*>(parameters.word[0]);
  std::fill_n(counts, functor.bins(), 0);
  for (std::uint32_t y = 0; y < item.record.height; ++y) {
    const auto* row =
        reinterpret_cast<const typename F::A*>(item.record.word[0] + y * item.form.pitch[0]);
    for (std::uint64_t x = 0; x < item.record.width; ++x) {
      const std::uint32_t bin = [&]() -> std::uint32_t {
        if constexpr (is_integer<typename F::A>) {
          if (functor.has_short_range()) return functor.bin_or_end(row[x]);
        }
        return functor.bin(row[x]);
      }();
      if (bin < functor.bins()) ++counts[bin];
    }
  }
}

}  // namespace host
}  // namespace nppbatch::detail
