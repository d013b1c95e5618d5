#pragma once

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/detail/job/catalogue.hpp>

// What the functors.hpp and kernels.cuh of a family's folder define.
namespace nppbatch::detail::kernels {

/// Has the template `Functor`, of the types and variant of a Key. NPPBATCH_FUNCTOR defines it.
template <Op op>
struct Definition;

/// Has `template <class F> static constexpr Kernel of()`: all of a functor's Kernel but `device`.
template <Family family>
struct HostForm;

/// Has `template <class F> static Kernel::Device of()`.
template <Family family>
struct DeviceForm;

}  // namespace nppbatch::detail::kernels

/// Names the functor of an operation. It may use A, B, Out and V: the types and variant of its Key.
#define NPPBATCH_FUNCTOR(name, ...)                   \
  template <>                                         \
  struct Definition<Op::name> {                       \
    template <class A, class B, class Out, Variant V> \
    using Functor = __VA_ARGS__;                      \
  }
