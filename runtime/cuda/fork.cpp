#include "runtime/cuda/fork.hpp"

#include <cuda_runtime_api.h>
#include <pthread.h>

#include <nppbatch/error.hpp>

namespace nppbatch::detail::cuda {
namespace {

/// Written only while the child has one thread.
bool forked = false;

}  // namespace

void note_cuda_in_use() {
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] { forked = true; });
}

bool forked_from_cuda() noexcept { return forked; }

void refuse_forked_child() {
  if (forked) throw CudaError(fork_advice, cudaErrorInitializationError);
}

}  // namespace nppbatch::detail::cuda
