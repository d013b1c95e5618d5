#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail {

/// A bound of count_in_range. For integers it is a double, so that 256 or 0.5 is not narrowed
/// unseen on its way in.
template <class T>
using Bound = std::conditional_t<std::is_integral_v<T>, double, std::remove_cv_t<T>>;

/// A bound of a histogram.
template <class T>
using Edge = std::conditional_t<std::is_integral_v<T>, int, std::remove_cv_t<T>>;

/// Bounds of type `T` that admit the same elements as those given.
template <class T>
struct Interval {
  NPPBATCH_HOST_DEVICE Interval(Bound<T> from, Bound<T> to) {
    if constexpr (std::is_integral_v<T>) {
      from = from < lowest<T> ? lowest<T> : std::ceil(from);
      to = to > highest<T> ? highest<T> : std::floor(to);
      if (!(from <= to)) {
        bounds = bounds_excluded;
        return;
      }
    }
    lower = static_cast<T>(from);
    upper = static_cast<T>(to);
  }

  T lower = 0, upper = 0;
  Bounds bounds = bounds_included;
};

}  // namespace nppbatch::detail
