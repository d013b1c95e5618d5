#pragma once

#include <cstdint>

#include <nppbatch/detail/job/bounds.hpp>
#include <nppbatch/detail/job/per_item_jobs.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/views.hpp>

/// \file
/// Each function returns a job and never throws. Every output is an array with one entry for each
/// item of the view (for each channel of each item, in an image of several).
///
/// An index output is `int`, `std::int64_t` or, for images, `Point`; the operations with one index
/// also take `int* x, int* y`. An integer index into an image counts pixels in row-major order.
///
/// A sum, mean, deviation, norm or dot product goes to float or double, and that of integers also
/// to a signed integer of 16, 32 or 64 bits; a complex one goes to the complex form of those. A
/// double output is computed in double throughout.
///
/// Ties go to the lowest index. Minima and maxima skip NaN; all else propagates it. An empty item
/// gives 0 for a sum, norm or count, -1 for an index, and otherwise NaN (0 in an integer).
///
/// A bound, or a quantile's `q`, may be `per_item`.

namespace nppbatch {

/// The least element.
template <class T>
NPPBATCH_INLINE Job min_value(const View<T>& input, detail::Value<T>* value) {
  return detail::typed_job<detail::Op::min_value>({}, input, value);
}

/// The greatest element.
template <class T>
NPPBATCH_INLINE Job max_value(const View<T>& input, detail::Value<T>* value) {
  return detail::typed_job<detail::Op::max_value>({}, input, value);
}

/// The least and the greatest element.
template <class T>
NPPBATCH_INLINE Job min_max(const View<T>& input, detail::Value<T>* min, detail::Value<T>* max) {
  return detail::typed_job<detail::Op::min_max>({}, input, min, max);
}

/// The least element and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job min_index(const View<T>& input, detail::Value<T>* value, Index* index,
                              Y*... y) {
  return detail::typed_job<detail::Op::min_index>({}, input, value, index, y...);
}

/// The greatest element and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_index(const View<T>& input, detail::Value<T>* value, Index* index,
                              Y*... y) {
  return detail::typed_job<detail::Op::max_index>({}, input, value, index, y...);
}

/// The least and the greatest element, and where each is.
template <class T, class Index>
NPPBATCH_INLINE Job min_max_index(const View<T>& input, detail::Value<T>* min, Index* min_index,
                                  detail::Value<T>* max, Index* max_index) {
  return detail::typed_job<detail::Op::min_max_index>({}, input, min, min_index, max, max_index);
}

/// The least |x|, saturated to `T`.
template <class T>
NPPBATCH_INLINE Job min_abs(const View<T>& input, detail::Value<T>* value) {
  return detail::typed_job<detail::Op::min_abs>({}, input, value);
}

/// The greatest |x|, saturated to `T`.
template <class T>
NPPBATCH_INLINE Job max_abs(const View<T>& input, detail::Value<T>* value) {
  return detail::typed_job<detail::Op::max_abs>({}, input, value);
}

/// The least |x|, saturated to `T`, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job min_abs_index(const View<T>& input, detail::Value<T>* value, Index* index,
                                  Y*... y) {
  return detail::typed_job<detail::Op::min_abs_index>({}, input, value, index, y...);
}

/// The greatest |x|, saturated to `T`, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_abs_index(const View<T>& input, detail::Value<T>* value, Index* index,
                                  Y*... y) {
  return detail::typed_job<detail::Op::max_abs_index>({}, input, value, index, y...);
}

/// The greatest re^2 + im^2 of complex samples, and where it is.
template <class T, class Index, class... Y>
NPPBATCH_INLINE Job max_power_index(const View<T>& input, detail::RealValue<T>* power, Index* index,
                                    Y*... y) {
  return detail::typed_job<detail::Op::max_power_index>({}, input, power, index, y...);
}

/// The top of the parabola through the greatest element of a signal and its two neighbours: its
/// height, and its position in samples, as float or double. At either end, or unless all three are
/// finite, they are that element's own. An empty item gives NaN for both.
template <class T, class Out>
NPPBATCH_INLINE Job parabolic_peak(const View<T>& input, Out* value, Out* position) {
  return detail::typed_job<detail::Op::parabolic_peak>({}, input, value, position);
}

/// The middle element, or the mean of the middle two, as float or double. NaN is skipped.
template <class T, class Out>
NPPBATCH_INLINE Job median(const View<T>& input, Out* out) {
  return detail::typed_job<detail::Op::median>({}, input, out);
}

/// What lies at position `q` * (N - 1) of the N elements in order, by linear interpolation, as
/// float or double. NaN is skipped. `q` is from 0 to 1; one of an item's own that is not gives NaN.
template <class T, class Out>
NPPBATCH_INLINE Job quantile(const View<T>& input, double q, Out* out) {
  return detail::typed_job<detail::Op::quantile>({}, input, out, q);
}

/// How many elements the view selects, as `int` or `std::int64_t`: the N of a mean.
template <class T, class Out>
NPPBATCH_INLINE Job count(const View<T>& input, Out* out) {
  return detail::typed_job<detail::Op::count>({}, input, out);
}

/// The least rectangle round each of `labels`, one whatever the channels. It is all 0 for a label
/// with no pixels.
template <class T>
NPPBATCH_INLINE Job bounding_box(const DeviceShapedView<T>& labels, Rect* box) {
  return detail::typed_job<detail::Op::bounding_box>({}, labels, box);
}

/// The mean place of the pixels of each of `labels`, as float or double, one whatever the channels.
/// Their values carry no weight, and the first pixel is at (0, 0).
template <class T, class Out>
NPPBATCH_INLINE Job centroid(const DeviceShapedView<T>& labels, Out* x, Out* y) {
  return detail::typed_job<detail::Op::centroid>({}, labels, x, y);
}

/// The sum of the elements. That of integers is exact until it is stored.
template <class T, class Out>
NPPBATCH_INLINE Job sum(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::sum>({0, scale}, input, out);
}

/// The sum over the number of elements.
template <class T, class Out>
NPPBATCH_INLINE Job mean(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::mean>({0, scale}, input, out);
}

/// The standard deviation of N elements, dividing by N - `ddof`; NaN unless that is positive.
template <class T, class Out>
NPPBATCH_INLINE Job stddev(const View<T>& input, Out* out, int ddof = 0, Scale scale = {}) {
  return detail::typed_job<detail::Op::stddev>({ddof, scale}, input, out);
}

/// `mean` and `stddev` from one read.
template <class T, class Out>
NPPBATCH_INLINE Job mean_stddev(const View<T>& input, Out* mean, Out* stddev, int ddof = 0,
                                Scale scale = {}) {
  return detail::typed_job<detail::Op::mean_stddev>({ddof, scale}, input, mean, stddev);
}

/// The greatest |x|. Like every norm, it propagates NaN.
template <class T, class Out>
NPPBATCH_INLINE Job norm_inf(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_inf>({0, scale}, input, out);
}

/// The sum of |x|.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l1(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_l1>({0, scale}, input, out);
}

/// The square root of the sum of |x|^2.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l2(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_l2>({0, scale}, input, out);
}

/// The sum of |x|^2.
template <class T, class Out>
NPPBATCH_INLINE Job norm_l2_squared(const View<T>& input, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_l2_squared>({0, scale}, input, out);
}

/// `norm_inf` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_inf(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_diff_inf>({0, scale}, a, b, out);
}

/// `norm_l1` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l1(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_diff_l1>({0, scale}, a, b, out);
}

/// `norm_l2` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l2(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_diff_l2>({0, scale}, a, b, out);
}

/// `norm_l2_squared` of a - b.
template <class A, class B, class Out>
NPPBATCH_INLINE Job norm_diff_l2_squared(const View<A>& a, const View<B>& b, Out* out,
                                         Scale scale = {}) {
  return detail::typed_job<detail::Op::norm_diff_l2_squared>({0, scale}, a, b, out);
}

/// The greatest |a - b|.
template <class A, class B, class Out>
NPPBATCH_INLINE Job max_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::typed_job<detail::Op::max_error>({}, a, b, out);
}

/// The mean of |a - b|.
template <class A, class B, class Out>
NPPBATCH_INLINE Job mean_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::typed_job<detail::Op::mean_error>({}, a, b, out);
}

/// The greatest |a - b| / max(|a|, |b|), which is 0 where both are 0.
template <class A, class B, class Out>
NPPBATCH_INLINE Job max_relative_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::typed_job<detail::Op::max_relative_error>({}, a, b, out);
}

/// The mean of |a - b| / max(|a|, |b|), which is 0 where both are 0.
template <class A, class B, class Out>
NPPBATCH_INLINE Job mean_relative_error(const View<A>& a, const View<B>& b, Out* out) {
  return detail::typed_job<detail::Op::mean_relative_error>({}, a, b, out);
}

/// The sum of a * b, with no conjugate. Where one operand is real and one complex, `a` is the real.
template <class A, class B, class Out>
NPPBATCH_INLINE Job dot(const View<A>& a, const View<B>& b, Out* out, Scale scale = {}) {
  return detail::typed_job<detail::Op::dot>({0, scale}, a, b, out);
}

/// How many elements have `lower` <= x <= `upper`, as `int` or `std::int64_t`. The bounds for
/// integers may be any numbers; those for floats are rounded to `T`. Those of each item are `T`.
template <class T, class Out>
NPPBATCH_INLINE Job count_in_range(const View<T>& input, detail::Bound<T> lower,
                                   detail::Bound<T> upper, Out* count) {
  const detail::Interval<detail::Value<T>> range(lower, upper);
  return detail::typed_job<detail::Op::count_in_range>(
      {lower <= upper ? range.bounds : detail::bounds_reversed}, input, count, range.lower,
      range.upper);
}

/// How often a signal crosses zero, as float or double. Images are refused.
template <class T, class Out>
NPPBATCH_INLINE Job zero_crossings(const View<T>& input, Out* count,
                                   Crossing crossing = Crossing::opposite_signs) {
  return detail::typed_job<detail::Op::zero_crossings>({static_cast<int>(crossing)}, input, count);
}

/// Counts the elements in `bins` bins of equal width that cover `lower` <= x < `upper`: x goes to
/// bin floor((x - lower) * bins / (upper - lower)). `counts` has `bins` entries for each item,
/// and `bins` is from 1 to `limits::max_bins`. The bounds are `int` for integers, and otherwise
/// `T`. Nothing is counted between bounds that are infinite, or that are an item's own and not in
/// order.
template <class T>
NPPBATCH_INLINE Job histogram(const View<T>& input, detail::Edge<T> lower, detail::Edge<T> upper,
                              int bins, int* counts) {
  return detail::typed_job<detail::Op::histogram>({bins}, input, counts, lower, upper);
}

}  // namespace nppbatch
