#include "runtime/cuda/driver_api.hpp"

#include <dlfcn.h>

#include "runtime/cuda/status.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// The runtime's own query cannot serve: before CUDA 12.5 it takes no version, and answers with the
/// signatures of whichever runtime is loaded.
decltype(&cuGetProcAddress) driver_query() {
  void* const library = dlopen("libcuda.so.1", RTLD_LAZY);
  void* const query = library != nullptr ? dlsym(library, "cuGetProcAddress_v2") : nullptr;
  if (query == nullptr) throw_cuda_error(cudaErrorInsufficientDriver, "finding cuGetProcAddress");
  return reinterpret_cast<decltype(&cuGetProcAddress)>(query);
}

template <class Function>
void look_up(const char* name, Function*& function) {
  constexpr int signatures_as_of = 12000;
  static const auto query = driver_query();
  void* address = nullptr;
  check_driver(query(name, &address, signatures_as_of, CU_GET_PROC_ADDRESS_DEFAULT, nullptr), name);
  if (address == nullptr) throw_cuda_error(cudaErrorSymbolNotFound, name);
  function = reinterpret_cast<Function*>(address);
}

}  // namespace

const DriverApi& driver_api() {
  static const DriverApi api = [] {
    DriverApi found{};
    look_up("cuCtxGetCurrent", found.get_context);
    look_up("cuCtxSetCurrent", found.set_context);
    look_up("cuStreamGetCtx", found.stream_context);
    look_up("cuStreamGetId", found.stream_id);
    look_up("cuThreadExchangeStreamCaptureMode", found.exchange_capture_mode);
    look_up("cuDeviceGet", found.get_device);
    look_up("cuDevicePrimaryCtxRetain", found.retain_primary);
    look_up("cuDevicePrimaryCtxRelease", found.release_primary);
    look_up("cuPointerGetAttributes", found.pointer_attributes);
    look_up("cuMemRetainAllocationHandle", found.retain_handle);
    look_up("cuMemRelease", found.release_handle);
    look_up("cuMemGetAccess", found.get_access);
    return found;
  }();
  return api;
}

void check_driver(CUresult status, const char* action) {
  check_cuda(static_cast<cudaError_t>(status), action);
}

}  // namespace nppbatch::detail::cuda
