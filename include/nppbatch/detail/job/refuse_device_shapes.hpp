#pragma once

#include <type_traits>

#include <nppbatch/job.hpp>
#include <nppbatch/views.hpp>

// An element-wise function takes no view whose shapes are on the device. Each has one more
// overload that says so, in place of the compiler's list of candidates.
namespace nppbatch::detail {

/// Stands for an argument that is absent, or in braces and so of no type.
struct Undeduced {
  template <class... T>
  Undeduced(const T&... /*values*/) {}
};

template <class T>
inline constexpr bool is_device_shaped = false;
template <class T>
inline constexpr bool is_device_shaped<DeviceShapedView<T>> = true;

template <class... T>
inline constexpr bool any_device_shaped = (is_device_shaped<T> || ...);

template <bool refused>
Job refuse_device_shapes() {
  static_assert(!refused,
                "nppbatch: an element-wise job cannot take regions, segments or windows, whose "
                "shapes are on the device; only reductions can");
  return {};
}

}  // namespace nppbatch::detail

#define NPPBATCH_REFUSE_DEVICE_SHAPES(function)                                                    \
  template <class A = detail::Undeduced, class B = detail::Undeduced, class C = detail::Undeduced, \
            class D = detail::Undeduced, class E = detail::Undeduced, class F = detail::Undeduced, \
            std::enable_if_t<detail::any_device_shaped<A, B, C, D, E, F>, bool> refused = true>    \
  Job function(const A&, const B&, const C& = {}, const D& = {}, const E& = {}, const F& = {}) {   \
    return detail::refuse_device_shapes<refused>();                                                \
  }
