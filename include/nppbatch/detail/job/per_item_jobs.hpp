#pragma once

#include <cmath>
#include <type_traits>

#include <nppbatch/detail/job/bounds.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>

// Each function of elementwise.hpp and reductions.hpp that takes a scalar, again for `per_item`. As
// overloads of their own, they leave plain numbers to be converted, and warned of, at the call.
namespace nppbatch {
namespace detail {

template <class... Given>
using IfPerItem = std::enable_if_t<(is_per_item<Given> || ...), bool>;

/// What stands for a scalar of type `T`, as `typed_job` takes it.
template <class T, class Given>
NPPBATCH_INLINE T scalar_of(const Given& number) {
  static_assert(std::is_convertible_v<Given, T>, "nppbatch: a scalar is a number, or `per_item`");
  return static_cast<T>(number);
}
template <class T, class Given>
NPPBATCH_INLINE PerItem<Given> scalar_of(const PerItem<Given>& values) {
  static_assert(type_of<Given> == type_of<T>,
                "nppbatch: values for each item must have the type of the scalar that they stand "
                "for, which is mostly the element's; `convert` them first");
  return values;
}

/// A bound of count_in_range, or `widest` if each item has its own.
template <class T, class Given>
NPPBATCH_INLINE Bound<T> known_bound(const Given& bound, [[maybe_unused]] float widest) {
  if constexpr (is_per_item<Given>) {
    return static_cast<Bound<T>>(widest);
  } else {
    return static_cast<Bound<T>>(bound);
  }
}

template <class Given, class T>
NPPBATCH_INLINE auto own_or(const Given& bound, [[maybe_unused]] T shared) {
  if constexpr (is_per_item<Given>) {
    return scalar_of<T>(bound);
  } else {
    return shared;
  }
}

}  // namespace detail

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job add(const View<T>& a, PerItem<Given> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::add_scalar>({}, a, out,
                                                   detail::scalar_of<detail::Value<T>>(b));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job subtract(const View<T>& a, PerItem<Given> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::subtract_scalar>({}, a, out,
                                                        detail::scalar_of<detail::Value<T>>(b));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job subtract(PerItem<Given> a, const View<T>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::scalar_subtract>({}, b, out,
                                                        detail::scalar_of<detail::Value<T>>(a));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job multiply(const View<T>& a, PerItem<Given> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::multiply_scalar>({}, a, out,
                                                        detail::scalar_of<detail::Value<T>>(b));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job divide(const View<T>& a, PerItem<Given> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::divide_scalar>({}, a, out,
                                                      detail::scalar_of<detail::Value<T>>(b));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job divide(PerItem<Given> a, const View<T>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::scalar_divide>({}, b, out,
                                                      detail::scalar_of<detail::Value<T>>(a));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job add_product(const View<T>& a, PerItem<Given> b, const View<Out>& accumulator) {
  return detail::typed_job<detail::Op::add_product_scalar>({}, a, accumulator,
                                                           detail::scalar_of<detail::Value<T>>(b));
}

template <detail::Deduced..., class T, class Out, class Offset = detail::Value<T>,
          class Divisor = detail::RealValue<T>, detail::IfPerItem<Offset, Divisor> = true>
NPPBATCH_INLINE Job normalize(const View<T>& input, Offset offset, Divisor divisor,
                              const View<Out>& out) {
  return detail::typed_job<detail::Op::normalize>({}, input, out,
                                                  detail::scalar_of<detail::Value<T>>(offset),
                                                  detail::scalar_of<detail::RealValue<T>>(divisor));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job clamp_below(const View<T>& input, PerItem<Given> level, const View<Out>& out) {
  return detail::typed_job<detail::Op::clamp_below>({}, input, out,
                                                    detail::scalar_of<detail::RealValue<T>>(level));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job clamp_above(const View<T>& input, PerItem<Given> level, const View<Out>& out) {
  return detail::typed_job<detail::Op::clamp_above>({}, input, out,
                                                    detail::scalar_of<detail::RealValue<T>>(level));
}

template <detail::Deduced..., class T, class Out, class Level = detail::RealValue<T>,
          class Filler = detail::Value<T>, detail::IfPerItem<Level, Filler> = true>
NPPBATCH_INLINE Job replace_below(const View<T>& input, Level level, Filler value,
                                  const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_below>(
      {}, input, out, detail::scalar_of<detail::RealValue<T>>(level),
      detail::scalar_of<detail::Value<T>>(value));
}

template <detail::Deduced..., class T, class Out, class Level = detail::RealValue<T>,
          class Filler = detail::Value<T>, detail::IfPerItem<Level, Filler> = true>
NPPBATCH_INLINE Job replace_above(const View<T>& input, Level level, Filler value,
                                  const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_above>(
      {}, input, out, detail::scalar_of<detail::RealValue<T>>(level),
      detail::scalar_of<detail::Value<T>>(value));
}

template <detail::Deduced..., class T, class Out, class Lower = detail::Value<T>,
          class LowValue = detail::Value<T>, class Upper = detail::Value<T>,
          class HighValue = detail::Value<T>,
          detail::IfPerItem<Lower, LowValue, Upper, HighValue> = true>
NPPBATCH_INLINE Job replace_outside(const View<T>& input, Lower lower, LowValue low_value,
                                    Upper upper, HighValue high_value, const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_outside>(
      {}, input, out, detail::scalar_of<detail::Value<T>>(lower),
      detail::scalar_of<detail::Value<T>>(low_value), detail::scalar_of<detail::Value<T>>(upper),
      detail::scalar_of<detail::Value<T>>(high_value));
}

template <detail::Deduced..., class T, class Given>
NPPBATCH_INLINE Job fill(PerItem<Given> value, const View<T>& out) {
  return detail::typed_job<detail::Op::fill>({}, out, detail::scalar_of<detail::Value<T>>(value));
}

template <detail::Deduced..., class T, class Out, class Given>
NPPBATCH_INLINE Job quantile(const View<T>& input, PerItem<Given> q, Out* out) {
  return detail::typed_job<detail::Op::quantile>({}, input, out, detail::scalar_of<double>(q));
}

template <detail::Deduced..., class T, class Out, class Lower, class Upper,
          detail::IfPerItem<Lower, Upper> = true>
NPPBATCH_INLINE Job count_in_range(const View<T>& input, Lower lower, Upper upper, Out* count) {
  using Element = detail::Value<T>;
  const auto from = detail::known_bound<Element>(lower, -INFINITY);
  const auto to = detail::known_bound<Element>(upper, INFINITY);
  const detail::Interval<Element> range(from, to);
  const detail::Bounds bounds = from <= to ? range.bounds : detail::bounds_reversed;
  // The plain bound may admit nothing by itself.
  if (bounds != detail::bounds_included)
    return detail::typed_job<detail::Op::count_in_range>({bounds}, input, count, range.lower,
                                                         range.upper);
  return detail::typed_job<detail::Op::count_in_range>(
      {}, input, count, detail::own_or(lower, range.lower), detail::own_or(upper, range.upper));
}

template <detail::Deduced..., class T, class Lower, class Upper,
          detail::IfPerItem<Lower, Upper> = true>
NPPBATCH_INLINE Job histogram(const View<T>& input, Lower lower, Upper upper, int bins,
                              int* counts) {
  return detail::typed_job<detail::Op::histogram>({bins}, input, counts,
                                                  detail::scalar_of<detail::Edge<T>>(lower),
                                                  detail::scalar_of<detail::Edge<T>>(upper));
}

}  // namespace nppbatch
