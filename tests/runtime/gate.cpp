#include "tests/runtime/gate.hpp"

#include <cstdlib>

namespace nppbatch::test {
namespace {

constexpr std::chrono::seconds gate_timeout{2};

// A held stream holds up those that share its hardware queue, and by default there are only 8.
[[maybe_unused]] const int more_queues = setenv("CUDA_DEVICE_MAX_CONNECTIONS", "32", 0);

}  // namespace

Gate::Gate(cudaStream_t stream) : state_(pinned_memory<GateState>(1)) {
  state_[0].open = 0;
  state_[0].timed_out = 0;
  NPPBATCH_CUDA_OK(launch_spin(state_.get(), gate_timeout, stream));
}

Gate::~Gate() {
  state_[0].open = 1;
  cudaDeviceSynchronize();
}

testing::AssertionResult Gate::open() {
  const bool held = state_[0].timed_out == 0;
  state_[0].open = 1;
  if (held) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the gate timed out: something waited for the held stream";
}

void stall(cudaStream_t stream, std::chrono::microseconds time) {
  NPPBATCH_CUDA_OK(launch_spin(nullptr, time, stream));
}

}  // namespace nppbatch::test
