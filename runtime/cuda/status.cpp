#include "runtime/cuda/status.hpp"

#include <nppbatch/error.hpp>

#include "runtime/cuda/fork.hpp"

namespace nppbatch::detail::cuda {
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
  std::string message =
      action + " failed: " + cudaGetErrorString(status) + " (" + cudaGetErrorName(status) + ")";
  // If only the program has used CUDA, this status is the one sign of a fork.
  if (status == cudaErrorInitializationError) message += std::string(". ") + fork_advice;
  if (status == cudaErrorMemoryAllocation) throw OutOfMemory(message, status);
  throw CudaError(message, status);
}

}  // namespace nppbatch::detail::cuda
