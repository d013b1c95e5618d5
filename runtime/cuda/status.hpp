#pragma once

#include <cuda_runtime_api.h>

#include <string>

namespace nppbatch::detail::cuda {

/// Clears the last-error slot and throws the kind of CudaError that fits.
[[noreturn]] void throw_cuda_error(cudaError_t status, const std::string& action);

inline void check_cuda(cudaError_t status, const char* action) {
  if (status != cudaSuccess) throw_cuda_error(status, action);
}

/// For destructors: only clears the slot.
inline void ignore_cuda(cudaError_t status) noexcept {
  if (status != cudaSuccess) static_cast<void>(cudaGetLastError());
}

}  // namespace nppbatch::detail::cuda
