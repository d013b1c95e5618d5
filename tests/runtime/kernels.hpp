#pragma once

#include <cuda_runtime_api.h>

#include <chrono>

namespace nppbatch::test {

/// Shared with a spinning kernel, in pinned memory.
struct GateState {
  volatile int open;
  volatile int timed_out;
};

/// Holds `stream` until `state` is open or the time is up. A null `state` never opens.
cudaError_t launch_spin(GateState* state, std::chrono::nanoseconds timeout, cudaStream_t stream);

/// Launches a short kernel, for which a wait on `event` is a programmatic dependency. Needs Hopper.
cudaError_t launch_with_programmatic_event(cudaEvent_t event, cudaStream_t stream);

/// Loads the kernel of `launch_trap`, which behind a gate would be too late.
cudaError_t load_trap();

/// Faults the device, which no later CUDA call of this process recovers from.
cudaError_t launch_trap(cudaStream_t stream);

}  // namespace nppbatch::test
