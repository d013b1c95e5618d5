#pragma once

#include "kernels/family.hpp"
#include "kernels/select/select.hpp"

namespace nppbatch::detail::kernels {

template <>
struct DeviceForm<Family::select> {
  template <class F>
  static Kernel::Device of() {
    return select::device_kernels(F::Functor::bytes);
  }
};

}  // namespace nppbatch::detail::kernels
