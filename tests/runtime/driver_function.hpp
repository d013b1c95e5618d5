#pragma once

#include <cuda.h>
#include <dlfcn.h>

#include "tests/runtime/cuda_handles.hpp"

/// A function of the driver, without linking to it, so that the tests start where there is none.
#define NPPBATCH_DRIVER(name) ::nppbatch::test::driver_function<decltype(name)>(#name)

namespace nppbatch::test {

/// With the signature that it had in CUDA 12.0.
template <class Function>
Function* driver_function(const char* name) {
  static void* const query = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuGetProcAddress_v2");
  void* address = nullptr;
  NPPBATCH_CUDA_OK(reinterpret_cast<decltype(&cuGetProcAddress)>(query)(
      name, &address, 12000, CU_GET_PROC_ADDRESS_DEFAULT, nullptr));
  return reinterpret_cast<Function*>(address);
}

}  // namespace nppbatch::test
