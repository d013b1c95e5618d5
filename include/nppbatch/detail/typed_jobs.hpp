#pragma once

#include <type_traits>

#include <nppbatch/detail/job_builder.hpp>
#include <nppbatch/detail/type_of.hpp>
#include <nppbatch/views.hpp>

// The few shapes that typed operations come in, with their checks at compile time.
namespace nppbatch::detail {

template <class T>
struct Identity {
  using type = T;
};

/// A scalar operand for views of `T`. It takes no part in deduction, so `2` serves for a float.
template <class T>
using Value = typename Identity<std::remove_cv_t<T>>::type;

template <class T>
struct RealPart : Identity<T> {};
template <class T>
struct RealPart<std::complex<T>> : Identity<T> {};
template <>
struct RealPart<Npp32fc> : Identity<float> {};
template <>
struct RealPart<float2> : Identity<float> {};
template <>
struct RealPart<Npp64fc> : Identity<double> {};
template <>
struct RealPart<double2> : Identity<double> {};

/// A real scalar operand for views of `T`, which may be complex.
template <class T>
using RealValue = typename RealPart<std::remove_cv_t<T>>::type;

template <Op op, class A, class B = A, class Out = A>
constexpr void require_support() {
  static_assert(supported({op, type_of<A>, type_of<B>, type_of<Out>, Variant::plain}),
                "nppbatch: this operation does not take these element types; the manual's support "
                "table lists those it does");
}

template <class Out, TypeSet allowed>
constexpr Type result_type() {
  static_assert(!std::is_const_v<Out>, "nppbatch: an output cannot be const");
  static_assert(contains(allowed, type_of<Out>),
                "nppbatch: this output cannot have this type; see the operation's comment");
  return type_of<Out>;
}

inline constexpr TypeSet count_types = types::s32 | types::s64;
inline constexpr TypeSet index_types = count_types | set_of(Type::point);

/// Where a sum, mean, deviation or norm of `A` can go.
template <class A>
inline constexpr TypeSet real_results = types::floats |
                                        (contains(types::integers | types::s64, type_of<A>)
                                             ? types::s16 | count_types
                                             : 0);

template <class A>
inline constexpr TypeSet linear_results = contains(types::complex_floats, type_of<A>)
                                              ? types::complex_floats
                                          : contains(types::complex_integers, type_of<A>)
                                              ? types::complexes
                                              : real_results<A>;

template <Op op, class A>
NPPBATCH_INLINE JobBuilder reduction(Job& job, const View<A>& input) {
  require_support<op, A>();
  return JobBuilder(job, op).view(Role::input, input.operand(), type_of<A>).mask();
}

template <Op op, class A, class B>
NPPBATCH_INLINE JobBuilder reduction(Job& job, const View<A>& a, const View<B>& b) {
  require_support<op, A, B>();
  return JobBuilder(job, op)
      .view(Role::input, a.operand(), type_of<A>)
      .view(Role::input, b.operand(), type_of<B>)
      .mask();
}

/// A reduction to one number an item.
template <Op op, TypeSet allowed, class Out, class... Inputs>
NPPBATCH_INLINE Job number_job(Out* out, Scale scale, const Inputs&... inputs) {
  Job job = blank_job();
  reduction<op>(job, inputs...).result(out, result_type<Out, allowed>()).scale(scale);
  return job;
}

/// A reduction to an extreme value, followed by no index, by one, or by x and y.
template <Op op, class A, class Out, class... Index>
NPPBATCH_INLINE Job extreme_job(const View<A>& input, Out* value, Index*... index) {
  static_assert(sizeof...(Index) <= 2, "nppbatch: an index is one output, or x and y");
  constexpr bool split = sizeof...(Index) == 2;
  Job job = blank_job();
  JobBuilder builder = reduction<op>(job, input);
  builder.result(value, type_of<Out>).require(!split || builder.image(), Fault::not_an_image);
  (builder.result(index, result_type < Index, split ? types::s32 : index_types > ()), ...);
  return job;
}

/// An element-wise job: its inputs, then its output. Scalars follow through the builder.
template <Op op, Role role = Role::output, class Out, class... In>
NPPBATCH_INLINE JobBuilder elementwise(Job& job, const HostShapedView<Out>& out,
                                       const HostShapedView<In>&... inputs) {
  static_assert(!std::is_const_v<Out>, "nppbatch: an output cannot be const");
  JobBuilder builder(job, op);
  (builder.view(Role::input, inputs.operand(), type_of<In>), ...);
  builder.view(role, out.operand(), type_of<Out>).flatten_channels();
  return builder.require(!builder.masked(), Fault::unequal_masks);
}

template <Op op, Role role = Role::output, class A, class Out, class... Scalars>
NPPBATCH_INLINE Job unary_job(const HostShapedView<A>& a, const HostShapedView<Out>& out,
                              const Scalars&... scalars) {
  require_support<op, A, A, Out>();
  Job job = blank_job();
  [[maybe_unused]] JobBuilder builder = elementwise<op, role>(job, out, a);
  (builder.scalar(&scalars, sizeof scalars, type_of<Scalars>), ...);
  return job;
}

template <Op op, Role role = Role::output, class A, class B, class Out>
NPPBATCH_INLINE Job binary_job(const HostShapedView<A>& a, const HostShapedView<B>& b,
                               const HostShapedView<Out>& out) {
  require_support<op, A, B, Out>();
  Job job = blank_job();
  elementwise<op, role>(job, out, a, b);
  return job;
}

}  // namespace nppbatch::detail
