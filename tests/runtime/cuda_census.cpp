#include "tests/runtime/cuda_census.hpp"

#include <cuda_runtime_api.h>

#include <mutex>
#include <ostream>
#include <set>

#include "tests/support/stand_in.hpp"

namespace nppbatch::test {
namespace {

/// The live handles of one kind. Thread safe.
template <class Handle>
class Census {
 public:
  static Census& instance() {
    static Census& census = *new Census;  // Statics may destroy handles.
    return census;
  }

  cudaError_t note(cudaError_t status, const Handle* made) {
    const std::lock_guard lock(mutex_);
    if (status == cudaSuccess && *made != nullptr) live_.insert(*made);
    return status;
  }

  /// Before it is destroyed, since another thread may then get the same one.
  Handle forget(Handle handle) {
    const std::lock_guard lock(mutex_);
    live_.erase(handle);
    return handle;
  }

  std::size_t size() {
    const std::lock_guard lock(mutex_);
    return live_.size();
  }

 private:
  std::mutex mutex_;
  std::set<Handle> live_;
};

template <class Handle>
cudaError_t note(cudaError_t status, const Handle* made) {
  return Census<Handle>::instance().note(status, made);
}

template <class Handle>
Handle forget(Handle handle) {
  return Census<Handle>::instance().forget(handle);
}

thread_local std::size_t launches = 0;

}  // namespace

std::ostream& operator<<(std::ostream& out, const Handles& handles) {
  return out << handles.streams << " streams, " << handles.events << " events, " << handles.graphs
             << " graphs, " << handles.executables << " executable graphs";
}

Handles live_handles() {
  return {Census<cudaStream_t>::instance().size(), Census<cudaEvent_t>::instance().size(),
          Census<cudaGraph_t>::instance().size(), Census<cudaGraphExec_t>::instance().size()};
}

std::size_t graph_launches() { return launches; }

}  // namespace nppbatch::test

using nppbatch::test::forget, nppbatch::test::note;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
NPPBATCH_STAND_IN cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags,
                                                           int priority) {
  return note(NPPBATCH_REAL(cudaStreamCreateWithPriority)(stream, flags, priority), stream);
}

NPPBATCH_STAND_IN cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return NPPBATCH_REAL(cudaStreamDestroy)(forget(stream));
}

NPPBATCH_STAND_IN cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return note(NPPBATCH_REAL(cudaEventCreateWithFlags)(event, flags), event);
}

NPPBATCH_STAND_IN cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return NPPBATCH_REAL(cudaEventDestroy)(forget(event));
}

NPPBATCH_STAND_IN cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) {
  return note(NPPBATCH_REAL(cudaGraphCreate)(graph, flags), graph);
}

NPPBATCH_STAND_IN cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  return note(NPPBATCH_REAL(cudaStreamEndCapture)(stream, graph), graph);
}

NPPBATCH_STAND_IN cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  return NPPBATCH_REAL(cudaGraphDestroy)(forget(graph));
}

NPPBATCH_STAND_IN cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph,
                                                   unsigned long long flags) {
  // CUDA's C++ header overloads this name.
  return note(NPPBATCH_REAL(cudaGraphInstantiateWithFlags)(executable, graph, flags), executable);
}

NPPBATCH_STAND_IN cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) {
  return NPPBATCH_REAL(cudaGraphExecDestroy)(forget(executable));
}

NPPBATCH_STAND_IN cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream) {
  ++nppbatch::test::launches;
  return NPPBATCH_REAL(cudaGraphLaunch)(executable, stream);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
