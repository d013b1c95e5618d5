#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>

// The plain CUDA that the baselines are written with.
namespace nppbatch::bench {

inline void check_cuda(cudaError_t status, const char* action) {
  if (status == cudaSuccess) return;
  throw std::runtime_error(std::string(action) + ": " + cudaGetErrorString(status));
}

inline void check_npp(NppStatus status, const char* function) {
  if (status >= NPP_SUCCESS) return;
  throw std::runtime_error(std::string(function) + ": NPP status " + std::to_string(status));
}

using DeviceMemory = std::shared_ptr<void>;
using OwnedStream = std::shared_ptr<CUstream_st>;
using OwnedEvent = std::shared_ptr<CUevent_st>;

/// Rounds up to 16 bytes, so that whole packs can be read and written.
inline DeviceMemory allocate_device(std::size_t bytes) {
  void* memory = nullptr;
  check_cuda(cudaMalloc(&memory, (bytes + 15) / 16 * 16), "cudaMalloc");
  return {memory, [](void* owned) { cudaFree(owned); }};
}

inline OwnedStream make_stream() {
  cudaStream_t stream = nullptr;
  check_cuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
  return {stream, [](cudaStream_t owned) { cudaStreamDestroy(owned); }};
}

inline OwnedEvent make_event() {
  cudaEvent_t event = nullptr;
  check_cuda(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  return {event, [](cudaEvent_t owned) { cudaEventDestroy(owned); }};
}

inline void synchronize(cudaStream_t stream) {
  check_cuda(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

/// Copies in any direction, in order on `stream`, and waits.
inline void copy_bytes(void* to, const void* from, std::size_t bytes, cudaStream_t stream) {
  check_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
  synchronize(stream);
}

}  // namespace nppbatch::bench
