#include "runtime/cuda/status.hpp"

#include <nppbatch/error.hpp>

namespace nppbatch::detail {
namespace {

/// Error 35 stands both for no driver and for one that is too old; only the second has a version.
bool no_driver() {
  int version = 0;
  return cudaDriverGetVersion(&version) != cudaSuccess || version == 0;
}

}  // namespace

void throw_cuda_error(cudaError_t status, const std::string& action) {
  const bool driverless =
      status == cudaErrorStubLibrary || (status == cudaErrorInsufficientDriver && no_driver());
  static_cast<void>(cudaGetLastError());
  if (driverless) throw NoDevice("no NVIDIA driver is installed", status);
  if (status == cudaErrorNoDevice) throw NoDevice("the NVIDIA driver sees no GPU", status);
  const std::string message =
      action + " failed: " + cudaGetErrorString(status) + " (" + cudaGetErrorName(status) + ")";
  if (status == cudaErrorMemoryAllocation) throw OutOfMemory(message, status);
  throw CudaError(message, status);
}

}  // namespace nppbatch::detail
