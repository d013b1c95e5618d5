#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/record.hpp>

namespace nppbatch::detail {

/// A bound of count_in_range. For integers it is a double, so that 256 or 0.5 is not narrowed
/// unseen on its way in.
template <class T>
using Bound = std::conditional_t<std::is_integral_v<T>, double, std::remove_cv_t<T>>;

template <class T>
inline constexpr double least_of = static_cast<double>(std::numeric_limits<T>::lowest());
template <class T>
inline constexpr double greatest_of = static_cast<double>(std::numeric_limits<T>::max());

/// Bounds of type `T` that admit the same elements as those given.
template <class T>
struct Interval {
  NPPBATCH_HOST_DEVICE Interval(Bound<T> from, Bound<T> to) {
    if constexpr (std::is_integral_v<T>) {
      from = from < least_of<T> ? least_of<T> : std::ceil(from);
      to = to > greatest_of<T> ? greatest_of<T> : std::floor(to);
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
