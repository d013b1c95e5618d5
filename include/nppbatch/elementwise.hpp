#pragma once

#include <nppbatch/detail/job/refuse_device_shapes.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/views.hpp>

// Each function returns a job and never throws. All its views have one shape, but an input of one
// item serves every item. `out` may be exactly an input; any other overlap with one is refused.
// The channels of an image are all treated alike, and a masked image is refused.
namespace nppbatch {

/// out = a + b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job add(const HostShapedView<A>& a, const HostShapedView<B>& b,
                        const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::add>({}, a, b, out);
}

/// out = a + b, for a scalar `b`.
template <class T, class Out>
NPPBATCH_INLINE Job add(const HostShapedView<T>& a, detail::Value<T> b,
                        const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::add_scalar>({}, a, out, b);
}

/// out = a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job subtract(const HostShapedView<A>& a, const HostShapedView<B>& b,
                             const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::subtract>({}, a, b, out);
}

/// out = a - b, for a scalar `b`.
template <class T, class Out>
NPPBATCH_INLINE Job subtract(const HostShapedView<T>& a, detail::Value<T> b,
                             const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::subtract_scalar>({}, a, out, b);
}

/// out = a - b, for a scalar `a`.
template <class T, class Out>
NPPBATCH_INLINE Job subtract(detail::Value<T> a, const HostShapedView<T>& b,
                             const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::scalar_subtract>({}, b, out, a);
}

/// out = a * b. `a` may be real where `b` is complex.
template <class A, class B, class Out>
NPPBATCH_INLINE Job multiply(const HostShapedView<A>& a, const HostShapedView<B>& b,
                             const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::multiply>({}, a, b, out);
}

/// out = a * b, for a scalar `b`.
template <class T, class Out>
NPPBATCH_INLINE Job multiply(const HostShapedView<T>& a, detail::Value<T> b,
                             const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::multiply_scalar>({}, a, out, b);
}

/// out = a / b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job divide(const HostShapedView<A>& a, const HostShapedView<B>& b,
                           const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::divide>({}, a, b, out);
}

/// out = a / b, for a scalar `b`.
template <class T, class Out>
NPPBATCH_INLINE Job divide(const HostShapedView<T>& a, detail::Value<T> b,
                           const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::divide_scalar>({}, a, out, b);
}

/// out = a / b, for a scalar `a`.
template <class T, class Out>
NPPBATCH_INLINE Job divide(detail::Value<T> a, const HostShapedView<T>& b,
                           const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::scalar_divide>({}, b, out, a);
}

/// accumulator += a * b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job add_product(const HostShapedView<A>& a, const HostShapedView<B>& b,
                                const HostShapedView<Out>& accumulator) {
  return detail::typed_job<detail::Op::add_product>({}, a, b, accumulator);
}

/// accumulator += a * b, for a scalar `b`.
template <class T, class Out>
NPPBATCH_INLINE Job add_product(const HostShapedView<T>& a, detail::Value<T> b,
                                const HostShapedView<Out>& accumulator) {
  return detail::typed_job<detail::Op::add_product_scalar>({}, a, accumulator, b);
}

/// out = a * conj(b).
template <class A, class B, class Out>
NPPBATCH_INLINE Job multiply_conjugate(const HostShapedView<A>& a, const HostShapedView<B>& b,
                                       const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::multiply_conjugate>({}, a, b, out);
}

/// The lesser of a and b; where one is NaN, the other.
template <class A, class B, class Out>
NPPBATCH_INLINE Job minimum(const HostShapedView<A>& a, const HostShapedView<B>& b,
                            const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::minimum>({}, a, b, out);
}

/// The greater of a and b; where one is NaN, the other.
template <class A, class B, class Out>
NPPBATCH_INLINE Job maximum(const HostShapedView<A>& a, const HostShapedView<B>& b,
                            const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::maximum>({}, a, b, out);
}

/// out = |x|, of real numbers.
template <class T, class Out>
NPPBATCH_INLINE Job abs(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::abs>({}, input, out);
}

/// out = x * x.
template <class T, class Out>
NPPBATCH_INLINE Job square(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::square>({}, input, out);
}

/// The square root; the principal one of a complex number.
template <class T, class Out>
NPPBATCH_INLINE Job sqrt(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::sqrt>({}, input, out);
}

/// out = e^x.
template <class T, class Out>
NPPBATCH_INLINE Job exp(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::exp>({}, input, out);
}

/// The natural logarithm.
template <class T, class Out>
NPPBATCH_INLINE Job log(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::log>({}, input, out);
}

/// re^2 + im^2 of complex samples, into a real view.
template <class T, class Out>
NPPBATCH_INLINE Job power(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::power>({}, input, out);
}

/// |x| of complex samples, into a real view.
template <class T, class Out>
NPPBATCH_INLINE Job magnitude(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::magnitude>({}, input, out);
}

/// out = (x - offset) / divisor.
template <class T, class Out>
NPPBATCH_INLINE Job normalize(const HostShapedView<T>& input, detail::Value<T> offset,
                              detail::RealValue<T> divisor, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::normalize>({}, input, out, offset, divisor);
}

/// Raises what is below `level` to it. A complex sample is compared and scaled by its magnitude.
template <class T, class Out>
NPPBATCH_INLINE Job clamp_below(const HostShapedView<T>& input, detail::RealValue<T> level,
                                const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::clamp_below>({}, input, out, level);
}

/// Lowers what is above `level` to it. A complex sample is compared and scaled by its magnitude.
template <class T, class Out>
NPPBATCH_INLINE Job clamp_above(const HostShapedView<T>& input, detail::RealValue<T> level,
                                const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::clamp_above>({}, input, out, level);
}

/// Puts `value` where x, or the magnitude of a complex x, is below `level`.
template <class T, class Out>
NPPBATCH_INLINE Job replace_below(const HostShapedView<T>& input, detail::RealValue<T> level,
                                  detail::Value<T> value, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::replace_below>({}, input, out, level, value);
}

/// Puts `value` where x, or the magnitude of a complex x, is above `level`.
template <class T, class Out>
NPPBATCH_INLINE Job replace_above(const HostShapedView<T>& input, detail::RealValue<T> level,
                                  detail::Value<T> value, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::replace_above>({}, input, out, level, value);
}

/// Puts `low_value` where x is below `lower`, and `high_value` where it is above `upper`.
template <class T, class Out>
NPPBATCH_INLINE Job replace_outside(const HostShapedView<T>& input, detail::Value<T> lower,
                                    detail::Value<T> low_value, detail::Value<T> upper,
                                    detail::Value<T> high_value, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::replace_outside>({}, input, out, lower, low_value, upper,
                                                        high_value);
}

/// Sets every element to `value`.
template <class T>
NPPBATCH_INLINE Job fill(detail::Value<T> value, const HostShapedView<T>& out) {
  return detail::typed_job<detail::Op::fill>({}, out, value);
}

/// out = x. Either side may be host memory, which makes this a transfer. Transfers of pinned memory
/// overlap with other jobs; those of pageable memory may block and cannot be captured.
template <class T, class Out>
NPPBATCH_INLINE Job copy(const HostShapedView<T>& input, const HostShapedView<Out>& out) {
  return detail::typed_job<detail::Op::copy>({}, input, out);
}

/// out = x * 2^-scale in another type. An integer output is rounded and saturated, and NaN gives 0;
/// a floating-point one is rounded to nearest.
template <class T, class Out>
NPPBATCH_INLINE Job convert(const HostShapedView<T>& input, const HostShapedView<Out>& out,
                            Rounding rounding = Rounding::nearest_even, Scale scale = {}) {
  return detail::typed_job<detail::Op::convert>({static_cast<int>(rounding), scale}, input, out);
}

/// \cond INTERNAL
NPPBATCH_REFUSE_DEVICE_SHAPES(add)
NPPBATCH_REFUSE_DEVICE_SHAPES(subtract)
NPPBATCH_REFUSE_DEVICE_SHAPES(multiply)
NPPBATCH_REFUSE_DEVICE_SHAPES(divide)
NPPBATCH_REFUSE_DEVICE_SHAPES(add_product)
NPPBATCH_REFUSE_DEVICE_SHAPES(multiply_conjugate)
NPPBATCH_REFUSE_DEVICE_SHAPES(minimum)
NPPBATCH_REFUSE_DEVICE_SHAPES(maximum)
NPPBATCH_REFUSE_DEVICE_SHAPES(abs)
NPPBATCH_REFUSE_DEVICE_SHAPES(square)
NPPBATCH_REFUSE_DEVICE_SHAPES(sqrt)
NPPBATCH_REFUSE_DEVICE_SHAPES(exp)
NPPBATCH_REFUSE_DEVICE_SHAPES(log)
NPPBATCH_REFUSE_DEVICE_SHAPES(power)
NPPBATCH_REFUSE_DEVICE_SHAPES(magnitude)
NPPBATCH_REFUSE_DEVICE_SHAPES(normalize)
NPPBATCH_REFUSE_DEVICE_SHAPES(clamp_below)
NPPBATCH_REFUSE_DEVICE_SHAPES(clamp_above)
NPPBATCH_REFUSE_DEVICE_SHAPES(replace_below)
NPPBATCH_REFUSE_DEVICE_SHAPES(replace_above)
NPPBATCH_REFUSE_DEVICE_SHAPES(replace_outside)
NPPBATCH_REFUSE_DEVICE_SHAPES(fill)
NPPBATCH_REFUSE_DEVICE_SHAPES(copy)
NPPBATCH_REFUSE_DEVICE_SHAPES(convert)
/// \endcond

}  // namespace nppbatch
