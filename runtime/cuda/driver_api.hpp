#pragma once

#include <cuda.h>

namespace nppbatch::detail::cuda {

/// The few driver functions that the runtime API has no form of. They are looked up at run time, so
/// that a program starts where there is no libcuda.
struct DriverApi {
  decltype(&cuCtxGetCurrent) get_context;
  decltype(&cuCtxSetCurrent) set_context;
  CUresult (*stream_context)(CUstream, CUcontext*);
  /// Every launch makes these two calls, which through the runtime take 45 ns more each.
  decltype(&cuStreamGetId) stream_id;
  decltype(&cuThreadExchangeStreamCaptureMode) exchange_capture_mode;
  decltype(&cuDeviceGet) get_device;
  decltype(&cuDevicePrimaryCtxRetain) retain_primary;
  decltype(&cuDevicePrimaryCtxRelease) release_primary;
  decltype(&cuPointerGetAttributes) pointer_attributes;
  decltype(&cuMemRetainAllocationHandle) retain_handle;
  decltype(&cuMemRelease) release_handle;
  decltype(&cuMemGetAccess) get_access;
};

/// Thread safe. Throws NoDevice or CudaError.
const DriverApi& driver_api();

/// The two APIs number their errors alike.
void check_driver(CUresult status, const char* action);

}  // namespace nppbatch::detail::cuda
