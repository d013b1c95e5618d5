#include "tests/runtime/cuda_handles.hpp"

#include <stdexcept>
#include <string>

namespace nppbatch::test {

void require_success(int status, const char* call, const char* file, int line) {
  if (status == 0) return;
  cudaGetLastError();
  throw std::runtime_error(std::string(file) + ":" + std::to_string(line) + ": " + call + " gave " +
                           cudaGetErrorName(static_cast<cudaError_t>(status)) + " (" +
                           std::to_string(status) + ")");
}

void copy_async(void* to, const void* from, std::size_t bytes, cudaStream_t stream) {
  NPPBATCH_CUDA_OK(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream));
}

void synchronize(cudaStream_t stream) { NPPBATCH_CUDA_OK(cudaStreamSynchronize(stream)); }

OwnStream::OwnStream(unsigned flags) {
  NPPBATCH_CUDA_OK(cudaStreamCreateWithFlags(&stream_, flags));
}

OwnStream::~OwnStream() { cudaStreamDestroy(stream_); }

Capture::Capture(cudaStream_t stream) : stream_(stream) {
  NPPBATCH_CUDA_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
}

Capture::~Capture() {
  if (active_ && cudaStreamEndCapture(stream_, &graph_) != cudaSuccess) cudaGetLastError();
  if (executable_ != nullptr) cudaGraphExecDestroy(executable_);
  if (graph_ != nullptr) cudaGraphDestroy(graph_);
}

std::size_t Capture::end() {
  active_ = false;
  NPPBATCH_CUDA_OK(cudaStreamEndCapture(stream_, &graph_));
  // A host may clone its graph, which a stream-ordered allocation in it would forbid.
  cudaGraph_t clone = nullptr;
  NPPBATCH_CUDA_OK(cudaGraphClone(&clone, graph_));
  NPPBATCH_CUDA_OK(cudaGraphDestroy(graph_));
  graph_ = clone;
  NPPBATCH_CUDA_OK(cudaGraphInstantiate(&executable_, graph_, 0));
  std::size_t nodes = 0;
  NPPBATCH_CUDA_OK(cudaGraphGetNodes(graph_, nullptr, &nodes));
  return nodes;
}

void Capture::replay() const {
  NPPBATCH_CUDA_OK(cudaGraphLaunch(executable_, stream_));
  synchronize(stream_);
}

}  // namespace nppbatch::test
