#pragma once

#include <nppbatch/detail/job/host_shaped_jobs.hpp>
#include <nppbatch/detail/job/per_item_jobs.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/views.hpp>

/// \file
/// Each function returns a job and never throws. All its views have one shape, but an input of one
/// item serves every item. `out` may be exactly an input; any other overlap with one is refused.
/// The channels of an image are all treated alike; masks, labels and `finite` are refused. Any
/// scalar may be `per_item`.
///
/// Views with shapes on the device name the same shape arrays, over signals or images of one size.
/// Beside them, a view with its shape on the host holds each item from its own corner, and an item
/// that does not fit is bad. A bad item is skipped. An output of `windows` or `regions` must be
/// `reporting`, since an item that overlaps an earlier one is bad too; in an output of `segments`,
/// so is every item after a bad one.

namespace nppbatch {

/// out = a + b.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job add(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::add>({}, a, b, out);
}

/// out = a + b, for a scalar `b`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job add(const View<T>& a, detail::Value<T> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::add_scalar>({}, a, out, b);
}

/// out = a - b.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job subtract(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::subtract>({}, a, b, out);
}

/// out = a - b, for a scalar `b`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job subtract(const View<T>& a, detail::Value<T> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::subtract_scalar>({}, a, out, b);
}

/// out = a - b, for a scalar `a`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job subtract(detail::Value<T> a, const View<T>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::scalar_subtract>({}, b, out, a);
}

/// out = a * b. `a` may be real where `b` is complex.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job multiply(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::multiply>({}, a, b, out);
}

/// out = a * b, for a scalar `b`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job multiply(const View<T>& a, detail::Value<T> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::multiply_scalar>({}, a, out, b);
}

/// out = a / b.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job divide(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::divide>({}, a, b, out);
}

/// out = a / b, for a scalar `b`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job divide(const View<T>& a, detail::Value<T> b, const View<Out>& out) {
  return detail::typed_job<detail::Op::divide_scalar>({}, a, out, b);
}

/// out = a / b, for a scalar `a`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job divide(detail::Value<T> a, const View<T>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::scalar_divide>({}, b, out, a);
}

/// accumulator += a * b.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job add_product(const View<A>& a, const View<B>& b, const View<Out>& accumulator) {
  return detail::typed_job<detail::Op::add_product>({}, a, b, accumulator);
}

/// accumulator += a * b, for a scalar `b`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job add_product(const View<T>& a, detail::Value<T> b,
                                const View<Out>& accumulator) {
  return detail::typed_job<detail::Op::add_product_scalar>({}, a, accumulator, b);
}

/// out = a * conj(b).
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job multiply_conjugate(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::multiply_conjugate>({}, a, b, out);
}

/// The lesser of a and b; where one is NaN, the other.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job minimum(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::minimum>({}, a, b, out);
}

/// The greater of a and b; where one is NaN, the other.
template <detail::Deduced..., class A, class B, class Out>
NPPBATCH_INLINE Job maximum(const View<A>& a, const View<B>& b, const View<Out>& out) {
  return detail::typed_job<detail::Op::maximum>({}, a, b, out);
}

/// out = |x|, of real numbers.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job abs(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::abs>({}, input, out);
}

/// out = x * x.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job square(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::square>({}, input, out);
}

/// The square root; the principal one of a complex number.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job sqrt(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::sqrt>({}, input, out);
}

/// out = e^x.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job exp(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::exp>({}, input, out);
}

/// The natural logarithm.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job log(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::log>({}, input, out);
}

/// re^2 + im^2 of complex samples, into a real view.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job power(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::power>({}, input, out);
}

/// |x| of complex samples, into a real view.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job magnitude(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::magnitude>({}, input, out);
}

/// out = (x - offset) / divisor.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job normalize(const View<T>& input, detail::Value<T> offset,
                              detail::RealValue<T> divisor, const View<Out>& out) {
  return detail::typed_job<detail::Op::normalize>({}, input, out, offset, divisor);
}

/// Raises what is below `level` to it. A complex sample is compared and scaled by its magnitude.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job clamp_below(const View<T>& input, detail::RealValue<T> level,
                                const View<Out>& out) {
  return detail::typed_job<detail::Op::clamp_below>({}, input, out, level);
}

/// Lowers what is above `level` to it. A complex sample is compared and scaled by its magnitude.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job clamp_above(const View<T>& input, detail::RealValue<T> level,
                                const View<Out>& out) {
  return detail::typed_job<detail::Op::clamp_above>({}, input, out, level);
}

/// Puts `value` where x, or the magnitude of a complex x, is below `level`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job replace_below(const View<T>& input, detail::RealValue<T> level,
                                  detail::Value<T> value, const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_below>({}, input, out, level, value);
}

/// Puts `value` where x, or the magnitude of a complex x, is above `level`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job replace_above(const View<T>& input, detail::RealValue<T> level,
                                  detail::Value<T> value, const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_above>({}, input, out, level, value);
}

/// Puts `low_value` where x is below `lower`, and `high_value` where it is above `upper`.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job replace_outside(const View<T>& input, detail::Value<T> lower,
                                    detail::Value<T> low_value, detail::Value<T> upper,
                                    detail::Value<T> high_value, const View<Out>& out) {
  return detail::typed_job<detail::Op::replace_outside>({}, input, out, lower, low_value, upper,
                                                        high_value);
}

/// Sets every element to `value`.
template <detail::Deduced..., class T>
NPPBATCH_INLINE Job fill(detail::Value<T> value, const View<T>& out) {
  return detail::typed_job<detail::Op::fill>({}, out, value);
}

/// out = x. With shapes on the host, either side may be host memory, which makes this a transfer.
/// Transfers of pinned memory overlap with other jobs; those of pageable memory may block and
/// cannot be captured.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job copy(const View<T>& input, const View<Out>& out) {
  return detail::typed_job<detail::Op::copy>({}, input, out);
}

/// out = x * 2^-scale in another type. An integer output is rounded and saturated, and NaN gives 0;
/// a floating-point one is rounded to nearest.
template <detail::Deduced..., class T, class Out>
NPPBATCH_INLINE Job convert(const View<T>& input, const View<Out>& out,
                            Rounding rounding = Rounding::nearest_even, Scale scale = {}) {
  return detail::typed_job<detail::Op::convert>({static_cast<int>(rounding), scale}, input, out);
}

}  // namespace nppbatch
