#pragma once

#include <memory>

#include "runtime/cuda/driver.hpp"

namespace nppbatch::detail::cuda {

/// The real driver. Making it calls no CUDA.
std::shared_ptr<Driver> make_cuda_driver();

}  // namespace nppbatch::detail::cuda
