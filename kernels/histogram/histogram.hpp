#pragma once

#include <algorithm>
#include <cstdint>

#include <nppbatch/detail/device/functor_traits.hpp>

namespace nppbatch::detail {

/// Tells each value's bin. The agents do the counting.
template <class T>
class Histogram : public Reads<T> {
 public:
  NPPBATCH_HOST_DEVICE explicit Histogram(const Parameters& parameters)
      : bins_(parameters.result_bytes / sizeof(int)),
        lower_(parameters.scalar<std::uint32_t>(1)),
        range_(parameters.scalar<std::uint32_t>(2) - lower_) {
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
  NPPBATCH_HOST_DEVICE bool has_short_range() const { return range_ <= 1U << 16U; }

  /// The bin of `x`, or `bins()`. A short range needs only half of the fraction.
  NPPBATCH_HOST_DEVICE std::uint32_t bin_or_end(int x) const {
    const std::uint32_t offset = lesser(static_cast<std::uint32_t>(x) - lower_, range_);
    const auto fraction = static_cast<std::uint32_t>((fraction_ + 0xffffffffU) >> 32U);
    return offset * whole_ + high_product(offset, fraction);
  }

 private:
  std::uint32_t bins_, lower_, range_, whole_;
  std::uint64_t fraction_;
};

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
      const std::uint32_t bin =
          functor.has_short_range() ? functor.bin_or_end(row[x]) : functor.bin(row[x]);
      if (bin < functor.bins()) ++counts[bin];
    }
  }
}

}  // namespace host
}  // namespace nppbatch::detail
