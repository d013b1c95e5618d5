#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <nppbatch/detail/device/group_reduce.cuh>
#include <nppbatch/detail/device/ops/counts.hpp>
#include <nppbatch/detail/device/ops/extremes.hpp>
#include <nppbatch/detail/device/ops/moments.hpp>
#include <nppbatch/detail/job/bounds.hpp>
#include <nppbatch/job.hpp>

/// \file
/// Most reductions of reductions.hpp, for the user's own kernels: the same functors, types and
/// rules, over `count` elements in global, shared or local memory.
///
///     const auto peak = npb::device::max_index(npb::device::warp, row, length);
///
/// The first argument says who works together. Every thread of that group makes the call, with the
/// same arguments, and every one gets the result. Writes to the data by other threads must be
/// visible before the call. An `Out` that is left out is float for float and 16-bit float input,
/// the input's type for complex floats, std::int64_t for the sum and dot product of integers, and
/// otherwise double.

/// The reductions, as functions that the user's own kernels call.
namespace nppbatch::device {

/// The calling thread alone.
inline constexpr detail::gpu::OneThread thread{};
/// All 32 threads of the calling warp.
inline constexpr detail::gpu::OneWarp warp{};
/// The whole block, of any size and shape. The call is a barrier.
inline constexpr detail::gpu::OneBlock block{};

/// An extreme and where it is; the index is -1 for no elements.
template <class T>
struct Indexed {
  T value;             ///< The extreme.
  std::int64_t index;  ///< The lowest index that has it.
};

/// What `min_max` and `min_max_index` return.
template <class T>
struct MinMax {
  T min,    ///< The least.
      max;  ///< The greatest.
};

/// What `mean_stddev` returns.
template <class T>
struct MeanStddev {
  T mean,      ///< The sum over the number of elements.
      stddev;  ///< The standard deviation.
};

// `Indexed<Result> indexed(group, data, count)`, with Result the element's real type.
#define NPPBATCH_INDEXED(indexed, ...)                                         \
  template <class Group, class T, class A = detail::gpu::ElementOf<T>>         \
  __device__ Indexed<detail::RealValue<T>> indexed(Group group, const T* data, \
                                                   std::size_t count) {        \
    Indexed<detail::RealValue<T>> out;                                         \
    detail::gpu::reduce<detail::Op::indexed, __VA_ARGS__>(                     \
        group, data, data, count, detail::gpu::outputs(out.value, out.index)); \
    return out;                                                                \
  }

/// The least element and where it is.
NPPBATCH_INDEXED(min_index, detail::Extreme<A, detail::Side::min>)
/// The greatest element and where it is.
NPPBATCH_INDEXED(max_index, detail::Extreme<A, detail::Side::max>)
/// The least |x|, saturated to `T`, and where it is.
NPPBATCH_INDEXED(min_abs_index, detail::AbsExtreme<A, detail::Side::min>)
/// The greatest |x|, saturated to `T`, and where it is.
NPPBATCH_INDEXED(max_abs_index, detail::AbsExtreme<A, detail::Side::max>)
/// The greatest re^2 + im^2 of complex samples, and where it is.
NPPBATCH_INDEXED(max_power_index, detail::PeakPower<A>)
#undef NPPBATCH_INDEXED

// `T name(group, data, count)`.
#define NPPBATCH_VALUE(name, indexed)                                \
  template <class Group, class T>                                    \
  __device__ T name(Group group, const T* data, std::size_t count) { \
    return indexed(group, data, count).value;                        \
  }

/// The least element.
NPPBATCH_VALUE(min_value, min_index)
/// The greatest element.
NPPBATCH_VALUE(max_value, max_index)
/// The least |x|, saturated to `T`.
NPPBATCH_VALUE(min_abs, min_abs_index)
/// The greatest |x|, saturated to `T`.
NPPBATCH_VALUE(max_abs, max_abs_index)
#undef NPPBATCH_VALUE

/// The least and the greatest element, and where each is.
template <class Group, class T>
__device__ MinMax<Indexed<T>> min_max_index(Group group, const T* data, std::size_t count) {
  MinMax<Indexed<T>> out;
  detail::gpu::reduce<detail::Op::min_max_index, detail::Extremes<detail::gpu::ElementOf<T>>>(
      group, data, data, count,
      detail::gpu::outputs(out.min.value, out.min.index, out.max.value, out.max.index));
  return out;
}

/// The least and the greatest element.
template <class Group, class T>
__device__ MinMax<T> min_max(Group group, const T* data, std::size_t count) {
  const MinMax<Indexed<T>> both = min_max_index(group, data, count);
  return {both.min.value, both.max.value};
}

// `Out name<Out>(group, data, count)`.
#define NPPBATCH_NUMBER(name, Functor, Default, rule)                                            \
  template <class Out = void, class Group, class T>                                              \
  __device__ auto name(Group group, const T* data, std::size_t count) {                          \
    return detail::gpu::number<detail::Op::name, detail::Functor<detail::gpu::ElementOf<T>>,     \
                               detail::gpu::Or<Out, detail::gpu::Default<T>>,                    \
                               detail::results_of<detail::TypeRule::rule, T>>(group, data, data, \
                                                                              count);            \
  }

/// The sum of the elements.
NPPBATCH_NUMBER(sum, Sum, DefaultTotal, linear)
/// The sum over the number of elements.
NPPBATCH_NUMBER(mean, Sum, DefaultMean, linear)
/// The greatest |x|.
NPPBATCH_NUMBER(norm_inf, NormInf, DefaultReal, real)
/// The sum of |x|.
NPPBATCH_NUMBER(norm_l1, NormL1, DefaultReal, real)
/// The square root of the sum of |x|^2.
NPPBATCH_NUMBER(norm_l2, NormL2, DefaultReal, real)
/// The sum of |x|^2.
NPPBATCH_NUMBER(norm_l2_squared, NormL2, DefaultReal, real)
#undef NPPBATCH_NUMBER

// `Out name<Out>(group, a, b, count)`.
#define NPPBATCH_DISTANCE(name, Functor)                                                     \
  template <class Out = void, class Group, class T>                                          \
  __device__ auto name(Group group, const T* a, const T* b, std::size_t count) {             \
    return detail::gpu::number<detail::Op::name, detail::Functor<detail::gpu::ElementOf<T>>, \
                               detail::gpu::Or<Out, detail::gpu::DefaultReal<T>>,            \
                               detail::types::floats>(group, a, b, count);                   \
  }

/// `norm_inf` of a - b.
NPPBATCH_DISTANCE(norm_diff_inf, NormDiffInf)
/// `norm_l1` of a - b.
NPPBATCH_DISTANCE(norm_diff_l1, NormDiffL1)
/// `norm_l2` of a - b.
NPPBATCH_DISTANCE(norm_diff_l2, NormDiffL2)
/// `norm_l2_squared` of a - b.
NPPBATCH_DISTANCE(norm_diff_l2_squared, NormDiffL2)
/// The greatest |a - b|.
NPPBATCH_DISTANCE(max_error, NormDiffInf)
/// The mean of |a - b|.
NPPBATCH_DISTANCE(mean_error, NormDiffL1)
/// The greatest |a - b| / max(|a|, |b|), which is 0 where both are 0.
NPPBATCH_DISTANCE(max_relative_error, MaxRelativeError)
/// The mean of |a - b| / max(|a|, |b|), which is 0 where both are 0.
NPPBATCH_DISTANCE(mean_relative_error, MeanRelativeError)
#undef NPPBATCH_DISTANCE

/// The sum of a * b, with no conjugate.
template <class Out = void, class Group, class A, class B>
__device__ auto dot(Group group, const A* a, const B* b, std::size_t count) {
  using namespace detail::gpu;
  return number<detail::Op::dot, detail::Dot<ElementOf<A>, ElementOf<B>>, Or<Out, DefaultTotal<B>>,
                detail::results_of<detail::TypeRule::linear, B>>(group, a, b, count);
}

/// `mean` and `stddev` from one read, as a MeanStddev.
template <class Out = void, class Group, class T>
__device__ auto mean_stddev(Group group, const T* data, std::size_t count, int ddof = 0) {
  using namespace detail::gpu;
  MeanStddev<Or<Out, DefaultReal<T>>> out;
  require_result<decltype(out.mean), detail::results_of<detail::TypeRule::real, T>>();
  detail::Parameters parameters = outputs(out.mean, out.stddev);
  parameters.option = ddof;
  reduce<detail::Op::mean_stddev, detail::Moments<ElementOf<T>>>(group, data, data, count,
                                                                 parameters);
  return out;
}

/// The standard deviation, dividing by `count` - `ddof`; NaN unless that is positive.
template <class Out = void, class Group, class T>
__device__ auto stddev(Group group, const T* data, std::size_t count, int ddof = 0) {
  return mean_stddev<Out>(group, data, count, ddof).stddev;
}

/// How many elements have `lower` <= x <= `upper`.
template <class Group, class T>
__device__ std::int64_t count_in_range(Group group, const T* data, std::size_t count,
                                       detail::Bound<T> lower, detail::Bound<T> upper) {
  using namespace detail::gpu;
  std::int64_t out;
  detail::Parameters parameters = outputs(out);
  const detail::Interval<T> range(lower, upper);
  parameters.option = range.bounds;
  memcpy(&parameters.word[1], &range.lower, sizeof(T));
  memcpy(&parameters.word[2], &range.upper, sizeof(T));
  reduce<detail::Op::count_in_range, detail::CountInRange<ElementOf<T>>>(group, data, data, count,
                                                                         parameters);
  return out;
}

/// How often the elements cross zero.
template <class Group, class T>
__device__ double zero_crossings(Group group, const T* data, std::size_t count,
                                 Crossing crossing = Crossing::opposite_signs) {
  using namespace detail::gpu;
  double out;
  detail::Parameters parameters = outputs(out);
  parameters.option = static_cast<int>(crossing);
  reduce<detail::Op::zero_crossings, detail::ZeroCrossings<ElementOf<T>>>(
      group, data, data + 1, count == 0 ? 0 : count - 1, parameters);
  return out;
}

}  // namespace nppbatch::device
