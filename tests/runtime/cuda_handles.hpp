#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <memory>

/// Throws, naming the call and its place, if a CUDA call of the test's own fails.
#define NPPBATCH_CUDA_OK(call) ::nppbatch::test::require_success((call), #call, __FILE__, __LINE__)

// What a host program would own.
namespace nppbatch::test {

void require_success(int status, const char* call, const char* file, int line);

template <class T>
using CudaMemory = std::unique_ptr<T[], cudaError_t (*)(void*)>;

template <class T>
CudaMemory<T> pinned_memory(std::size_t count) {
  void* memory = nullptr;
  NPPBATCH_CUDA_OK(cudaMallocHost(&memory, count * sizeof(T)));
  return {static_cast<T*>(memory), cudaFreeHost};
}

template <class T>
CudaMemory<T> device_memory(std::size_t count) {
  void* memory = nullptr;
  NPPBATCH_CUDA_OK(cudaMalloc(&memory, count * sizeof(T)));
  return {static_cast<T*>(memory), cudaFree};
}

void copy_async(void* to, const void* from, std::size_t bytes, cudaStream_t stream);
void synchronize(cudaStream_t stream);

class OwnStream {
 public:
  explicit OwnStream(unsigned flags = cudaStreamNonBlocking);
  ~OwnStream();
  OwnStream(const OwnStream&) = delete;
  OwnStream& operator=(const OwnStream&) = delete;

  cudaStream_t get() const { return stream_; }

 private:
  cudaStream_t stream_ = nullptr;
};

/// A capture in global mode, the strictest, and then the graph that it made.
class Capture {
 public:
  explicit Capture(cudaStream_t stream);
  ~Capture();
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  /// Throws if the capture was harmed. Returns the number of nodes.
  std::size_t end();

  /// Launches the graph on the stream, and waits for it.
  void replay() const;

 private:
  cudaStream_t stream_;
  bool active_ = true;
  cudaGraph_t graph_ = nullptr;
  cudaGraphExec_t executable_ = nullptr;
};

}  // namespace nppbatch::test
