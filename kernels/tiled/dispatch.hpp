#pragma once

#include <cstdint>
#include <functional>

#include <nppbatch/device.hpp>

#include "kernels/launches.hpp"

namespace nppbatch::detail::kernels {

/// How one GPU runs a launch. None of these choices changes a result.
struct Dispatch {
  const void* kernel;  ///< The leanest of the functor's kernels that can do it.
  std::uint32_t blocks;
  Launch argument;
};

/// `resident_blocks` tells how many blocks of a kernel the device holds at once.
Dispatch dispatch(const KernelLaunch& launch, const Bases& bases, const DeviceInfo& info,
                  const std::function<int(const void*)>& resident_blocks);

}  // namespace nppbatch::detail::kernels
