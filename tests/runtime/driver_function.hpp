#pragma once

#include <cuda.h>

#include "tests/runtime/cuda_handles.hpp"

/// A function of the driver, without linking to it, so that the tests start where there is none.
#define NPPBATCH_DRIVER(name) ::nppbatch::test::driver_function<decltype(name)>(#name)

namespace nppbatch::test {

/// With the signature that it had in CUDA 12.0.
template <class Function>
Function* driver_function(const char* name) {
  void* address = nullptr;
#if CUDART_VERSION >= 12050
  NPPBATCH_CUDA_OK(
      cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableDefault, nullptr));
#else
  NPPBATCH_CUDA_OK(cudaGetDriverEntryPoint(name, &address, cudaEnableDefault, nullptr));
#endif
  return reinterpret_cast<Function*>(address);
}

}  // namespace nppbatch::test
