#pragma once

#include <nppbatch/detail/device/agents.cuh>

#include "kernels/family.hpp"

namespace nppbatch::detail::kernels {

template <>
struct DeviceForm<Family::pointwise> {
  template <class F>
  static Kernel::Device of() {
    Kernel::Device kernels{};
    kernels.any = gpu::entry_of(gpu::map_kernel<F>);
    return kernels;
  }
};

}  // namespace nppbatch::detail::kernels
