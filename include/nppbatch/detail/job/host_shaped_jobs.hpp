#pragma once

#include <nppbatch/detail/job/typed_jobs.hpp>

// The functions of elementwise.hpp as release 0.1 declared them, on a `HostShapedView`, for
// programs that take their addresses. Each calls its namesake, which takes any `View`.
namespace nppbatch {
namespace detail {

template <class T>
NPPBATCH_INLINE const View<T>& any_view(const HostShapedView<T>& view) {
  return view;
}

}  // namespace detail

#define NPPBATCH_OF_ONE_VIEW(name)                                                           \
  template <class T, class Out>                                                              \
  NPPBATCH_INLINE Job name(const HostShapedView<T>& input, const HostShapedView<Out>& out) { \
    return name(detail::any_view(input), detail::any_view(out));                             \
  }

#define NPPBATCH_OF_TWO_VIEWS(name)                                                \
  template <class A, class B, class Out>                                           \
  NPPBATCH_INLINE Job name(const HostShapedView<A>& a, const HostShapedView<B>& b, \
                           const HostShapedView<Out>& out) {                       \
    return name(detail::any_view(a), detail::any_view(b), detail::any_view(out));  \
  }

#define NPPBATCH_OF_VIEW_AND_SCALAR(name, Scalar)                           \
  template <class T, class Out>                                             \
  NPPBATCH_INLINE Job name(const HostShapedView<T>& a, detail::Scalar<T> b, \
                           const HostShapedView<Out>& out) {                \
    return name(detail::any_view(a), b, detail::any_view(out));             \
  }

#define NPPBATCH_OF_SCALAR_AND_VIEW(name)                                  \
  template <class T, class Out>                                            \
  NPPBATCH_INLINE Job name(detail::Value<T> a, const HostShapedView<T>& b, \
                           const HostShapedView<Out>& out) {               \
    return name(a, detail::any_view(b), detail::any_view(out));            \
  }

#define NPPBATCH_OF_VIEW_AND_TWO_SCALARS(name, First, Second)                          \
  template <class T, class Out>                                                        \
  NPPBATCH_INLINE Job name(const HostShapedView<T>& input, detail::First<T> first,     \
                           detail::Second<T> second, const HostShapedView<Out>& out) { \
    return name(detail::any_view(input), first, second, detail::any_view(out));        \
  }

NPPBATCH_OF_ONE_VIEW(abs)
NPPBATCH_OF_ONE_VIEW(square)
NPPBATCH_OF_ONE_VIEW(sqrt)
NPPBATCH_OF_ONE_VIEW(exp)
NPPBATCH_OF_ONE_VIEW(log)
NPPBATCH_OF_ONE_VIEW(power)
NPPBATCH_OF_ONE_VIEW(magnitude)
NPPBATCH_OF_ONE_VIEW(copy)
NPPBATCH_OF_TWO_VIEWS(add)
NPPBATCH_OF_TWO_VIEWS(subtract)
NPPBATCH_OF_TWO_VIEWS(multiply)
NPPBATCH_OF_TWO_VIEWS(divide)
NPPBATCH_OF_TWO_VIEWS(add_product)
NPPBATCH_OF_TWO_VIEWS(multiply_conjugate)
NPPBATCH_OF_TWO_VIEWS(minimum)
NPPBATCH_OF_TWO_VIEWS(maximum)
NPPBATCH_OF_VIEW_AND_SCALAR(add, Value)
NPPBATCH_OF_VIEW_AND_SCALAR(subtract, Value)
NPPBATCH_OF_VIEW_AND_SCALAR(multiply, Value)
NPPBATCH_OF_VIEW_AND_SCALAR(divide, Value)
NPPBATCH_OF_VIEW_AND_SCALAR(add_product, Value)
NPPBATCH_OF_VIEW_AND_SCALAR(clamp_below, RealValue)
NPPBATCH_OF_VIEW_AND_SCALAR(clamp_above, RealValue)
NPPBATCH_OF_SCALAR_AND_VIEW(subtract)
NPPBATCH_OF_SCALAR_AND_VIEW(divide)
NPPBATCH_OF_VIEW_AND_TWO_SCALARS(normalize, Value, RealValue)
NPPBATCH_OF_VIEW_AND_TWO_SCALARS(replace_below, RealValue, Value)
NPPBATCH_OF_VIEW_AND_TWO_SCALARS(replace_above, RealValue, Value)

#undef NPPBATCH_OF_ONE_VIEW
#undef NPPBATCH_OF_TWO_VIEWS
#undef NPPBATCH_OF_VIEW_AND_SCALAR
#undef NPPBATCH_OF_SCALAR_AND_VIEW
#undef NPPBATCH_OF_VIEW_AND_TWO_SCALARS

template <class T, class Out>
NPPBATCH_INLINE Job replace_outside(const HostShapedView<T>& input, detail::Value<T> lower,
                                    detail::Value<T> low_value, detail::Value<T> upper,
                                    detail::Value<T> high_value, const HostShapedView<Out>& out) {
  return replace_outside(detail::any_view(input), lower, low_value, upper, high_value,
                         detail::any_view(out));
}

template <class T>
NPPBATCH_INLINE Job fill(detail::Value<T> value, const HostShapedView<T>& out) {
  return fill(value, detail::any_view(out));
}

template <class T, class Out>
NPPBATCH_INLINE Job convert(const HostShapedView<T>& input, const HostShapedView<Out>& out,
                            Rounding rounding = Rounding::nearest_even, Scale scale = {}) {
  return convert(detail::any_view(input), detail::any_view(out), rounding, scale);
}

}  // namespace nppbatch
