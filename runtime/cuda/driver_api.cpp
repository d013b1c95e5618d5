#include "runtime/cuda/driver_api.hpp"

#include "runtime/cuda/status.hpp"

namespace nppbatch::detail {
namespace {

template <class Function>
void look_up(const char* name, Function*& function) {
  void* address = nullptr;
#if CUDART_VERSION >= 12050
  constexpr unsigned signatures_as_of = 12000;
  check_cuda(cudaGetDriverEntryPointByVersion(name, &address, signatures_as_of, cudaEnableDefault,
                                              nullptr),
             name);
#else
  check_cuda(cudaGetDriverEntryPoint(name, &address, cudaEnableDefault, nullptr), name);
#endif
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
    look_up("cuDeviceGet", found.get_device);
    look_up("cuDevicePrimaryCtxRetain", found.retain_primary);
    look_up("cuDevicePrimaryCtxRelease", found.release_primary);
    look_up("cuPointerGetAttributes", found.pointer_attributes);
    look_up("cuMemRetainAllocationHandle", found.retain_handle);
    look_up("cuMemRelease", found.release_handle);
    return found;
  }();
  return api;
}

void check_driver(CUresult status, const char* action) {
  check_cuda(static_cast<cudaError_t>(status), action);
}

}  // namespace nppbatch::detail
