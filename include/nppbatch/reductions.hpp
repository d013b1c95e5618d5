#pragma once

#include <cstdint>

#include <nppbatch/detail/bounds.hpp>
#include <nppbatch/detail/typed_jobs.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/views.hpp>

// Each function returns a job and never throws. Every output is an array with one entry for each
// item of the view (for each channel of each item, in an image of several).
//
// An index output is `int`, `std::int64_t` or, for images, `Point`; the operations with one index
// also take `int* x, int* y`. An integer index into an image counts pixels in row-major order.
//
// A sum, mean, deviation, norm or dot product goes to float or double, and that of integers also
// to a signed integer of 16, 32 or 64 bits; a complex one goes to the complex form of those. A
// double output is computed in double throughout.
//
// Ties go to the lowest index. Minima and maxima skip NaN; all else propagates it. An empty item
// gives 0 for a sum, norm or count, -1 for an index, and otherwise NaN (0 in an integer).
namespace nppbatch {

/// The least element.
template <class T>
NPPBATCH_INLINE Job min_value(const View<T>& input, detail::Value<T>* value) {
  return detail::extreme_job<detail::Op::min_value>(input, value);
}

/// The greatest element.
template <class T>
NPPBATCH_INLINE Job max_value(const View<T>& input, detail::Value<T>* value) {
  return detail::extreme_job<detail::Op::max_value>(input, value);
}

/// The least and the greatest element.
template <class T>
NPPBATCH_INLINE Job min_max(const View<T>& input, detail::Value<T>* min, detail::Value<T>* max) {
  Job job = detail::blank_job();
  detail::reduction<detail::Op::min_max>(job, input)
      .result(min, detail::type_of<T>)
      .result(max, detail::type_of<T>);
  return job;
}

/// The least element and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job min_index(const View<T>& input, detail::Value<T>* value, Index* index,
                              Y*... y) {
  return detail::extreme_job<detail::Op::min_index>(input, value, index, y...);
}

/// The greatest element and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_index(const View<T>& input, detail::Value<T>* value, Index* index,
                              Y*... y) {
  return detail::extreme_job<detail::Op::max_index>(input, value, index, y...);
}

/// The least and the greatest element, and where each is.
template <class T, class Index>
NPPBATCH_INLINE Job min_max_index(const View<T>& input, detail::Value<T>* min, Index* min_index,
                                  detail::Value<T>* max, Index* max_index) {
  constexpr detail::Type index = detail::result_type<Index, detail::index_types>();
  Job job = detail::blank_job();
  detail::reduction<detail::Op::min_max_index>(job, input)
      .result(min, detail::type_of<T>)
      .result(min_index, index)
      .result(max, detail::type_of<T>)
      .result(max_index, index);
  return job;
}

/// The least |x|, saturated to `T`.
template <class T>
NPPBATCH_INLINE Job min_abs(const View<T>& input, detail::Value<T>* value) {
  return detail::extreme_job<detail::Op::min_abs>(input, value);
}

/// The greatest |x|, saturated to `T`.
template <class T>
NPPBATCH_INLINE Job max_abs(const View<T>& input, detail::Value<T>* value) {
  return detail::extreme_job<detail::Op::max_abs>(input, value);
}

/// The least |x|, saturated to `T`, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job min_abs_index(const View<T>& input, detail::Value<T>* value, Index* index,
                                  Y*... y) {
  return detail::extreme_job<detail::Op::min_abs_index>(input, value, index, y...);
}

/// The greatest |x|, saturated to `T`, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_abs_index(const View<T>& input, detail::Value<T>* value, Index* index,
                                  Y*... y) {
  return detail::extreme_job<detail::Op::max_abs_index>(input, value, index, y...);
}

/// The greatest re^2 + im^2 of complex samples, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_power_index(const View<T>& input, detail::RealValue<T>* power, Index* index,
                                    Y*... y) {
  return detail::extreme_job<detail::Op::max_power_index>(input, power, index, y...);
}

/// The sum of the elements. That of integers is exact until it is stored.
template <class T, class Out>
NPPBATCH_INLINE Job sum(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::sum, detail::linear_results<T>>(out, scale, input);
}

/// The sum over the number of elements.
template <class T, class Out>
NPPBATCH_INLINE Job mean(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::mean, detail::linear_results<T>>(out, scale, input);
}

/// The standard deviation of N elements, dividing by N - `ddof`; NaN unless that is positive.
template <class T, class Out>
NPPBATCH_INLINE Job stddev(const View<T>& input, Out* out, int ddof = 0, Scale scale = {}) {
  Job job = detail::blank_job();
  detail::reduction<detail::Op::stddev>(job, input)
      .result(out, detail::result_type<Out, detail::real_results<T>>())
      .require(ddof >= 0, detail::Fault::bad_ddof)
      .option(ddof)
      .scale(scale);
  return job;
}

/// `mean` and `stddev` from one read.
template <class T, class Out>
NPPBATCH_INLINE Job mean_stddev(const View<T>& input, Out* mean, Out* stddev, int ddof = 0,
                                Scale scale = {}) {
  constexpr detail::Type type = detail::result_type<Out, detail::real_results<T>>();
  Job job = detail::blank_job();
  detail::reduction<detail::Op::mean_stddev>(job, input)
      .result(mean, type)
      .result(stddev, type)
      .require(ddof >= 0, detail::Fault::bad_ddof)
      .option(ddof)
      .scale(scale);
  return job;
}

/// The greatest |x|. Like every norm, it propagates NaN.
template <class T, class Out>
NPPBATCH_INLINE Job norm_inf(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_inf, detail::real_results<T>>(out, scale, input);
}

/// The sum of |x|.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l1(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_l1, detail::real_results<T>>(out, scale, input);
}

/// The square root of the sum of |x|^2.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l2(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_l2, detail::real_results<T>>(out, scale, input);
}

/// The sum of |x|^2.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l2_squared(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_l2_squared, detail::real_results<T>>(out, scale,
                                                                                  input);
}

/// `norm_inf` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_inf(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_diff_inf, detail::real_results<A>>(out, scale, a, b);
}

/// `norm_l1` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l1(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_diff_l1, detail::real_results<A>>(out, scale, a, b);
}

/// `norm_l2` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l2(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::norm_diff_l2, detail::real_results<A>>(out, scale, a, b);
}

/// `norm_l2_squared` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l2_squared(const View<A>& a, const View<B>& b, Out* out,
                                         Scale scale = {}) {
  return detail::number_job<detail::Op::norm_diff_l2_squared, detail::real_results<A>>(out, scale,
                                                                                       a, b);
}

/// The greatest |a - b|.
template <class A, class B, class Out>
NPPBATCH_INLINE Job max_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::number_job<detail::Op::max_error, detail::types::floats>(out, {}, a, b);
}

/// The mean of |a - b|.
template <class A, class B, class Out>
NPPBATCH_INLINE Job mean_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::number_job<detail::Op::mean_error, detail::types::floats>(out, {}, a, b);
}

/// The greatest |a - b| / max(|a|, |b|), which is 0 where both are 0.
template <class A, class B, class Out>
NPPBATCH_INLINE Job max_relative_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::number_job<detail::Op::max_relative_error, detail::types::floats>(out, {}, a, b);
}

/// The mean of |a - b| / max(|a|, |b|), which is 0 where both are 0.
template <class A, class B, class Out>
NPPBATCH_INLINE Job mean_relative_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::number_job<detail::Op::mean_relative_error, detail::types::floats>(out, {}, a, b);
}

/// The sum of a * b, with no conjugate. Where one operand is real and one complex, `a` is the real.
template <class A, class B, class Out>
NPPBATCH_INLINE Job dot(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::number_job<detail::Op::dot, detail::linear_results<B>>(out, scale, a, b);
}

/// How many elements have `lower` <= x <= `upper`, as `int` or `std::int64_t`. The bounds for
/// integers may be any numbers; those for floats are rounded to `T`.
template <class T, class Out>
NPPBATCH_INLINE Job count_in_range(const View<T>& input, detail::Bound<T> lower,
                                   detail::Bound<T> upper, Out* count) {
  const detail::Interval<detail::Value<T>> range(lower, upper);
  Job job = detail::blank_job();
  detail::reduction<detail::Op::count_in_range>(job, input)
      .result(count, detail::result_type<Out, detail::count_types>())
      .require(lower <= upper, detail::Fault::reversed_bounds)
      .option(range.bounds)
      .scalar(&range.lower, sizeof(T), detail::type_of<T>)
      .scalar(&range.upper, sizeof(T), detail::type_of<T>);
  return job;
}

/// How often a signal crosses zero, as float or double. Images are refused.
template <class T, class Out>
NPPBATCH_INLINE Job zero_crossings(const View<T>& input, Out* count,
                                   Crossing crossing = Crossing::opposite_signs) {
  Job job = detail::blank_job();
  detail::reduction<detail::Op::zero_crossings>(job, input)
      .result(count, detail::result_type<Out, detail::types::floats>())
      .option(static_cast<int>(crossing));
  return job;
}

/// Counts the elements in `bins` bins of equal width that cover `lower` <= x < `upper`: x goes to
/// bin floor((x - lower) * bins / (upper - lower)). `counts` has `bins` entries for each item,
/// and `bins` is from 1 to `limits::max_bins`.
template <class T>
NPPBATCH_INLINE Job histogram(const View<T>& input, int lower, int upper, int bins, int* counts) {
  Job job = detail::blank_job();
  detail::reduction<detail::Op::histogram>(job, input)
      .require(bins >= 1, detail::Fault::bad_bins)
      // One bin past the limit is enough to be refused, and cannot overflow the entry's size.
      .result(counts, detail::Type::s32,
              static_cast<std::uint32_t>(bins > limits::max_bins ? limits::max_bins + 1 : bins))
      .require(lower < upper, detail::Fault::reversed_bounds)
      .scalar(&lower, sizeof lower, detail::Type::s32)
      .scalar(&upper, sizeof upper, detail::Type::s32);
  return job;
}

}  // namespace nppbatch
