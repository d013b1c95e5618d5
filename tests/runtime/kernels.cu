#include "tests/runtime/kernels.hpp"

#include <cstdint>

namespace nppbatch::test {
namespace {

__device__ std::uint64_t nanoseconds() {
  std::uint64_t now = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

__global__ void spin(GateState* state, std::uint64_t timeout) {
  const std::uint64_t start = nanoseconds();
  while (nanoseconds() - start < timeout) {
    if (state != nullptr && state->open != 0) return;
  }
  if (state != nullptr) state->timed_out = 1;
}

__global__ void trap() { __trap(); }

}  // namespace

// Not <<<>>>, whose status is only to be had by clearing the error slot that tests look at.
cudaError_t launch_spin(GateState* state, std::chrono::nanoseconds timeout, cudaStream_t stream) {
  auto count = static_cast<std::uint64_t>(timeout.count());
  void* arguments[] = {&state, &count};
  return cudaLaunchKernel(reinterpret_cast<const void*>(spin), 1, 1, arguments, 0, stream);
}

cudaError_t launch_with_programmatic_event(cudaEvent_t event, cudaStream_t stream) {
  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeProgrammaticEvent;
  attribute.val.programmaticEvent.event = event;
  const cudaLaunchConfig_t config{1, 1, 0, stream, &attribute, 1};
  return cudaLaunchKernelEx(&config, spin, static_cast<GateState*>(nullptr), std::uint64_t{0});
}

cudaError_t load_trap() {
  cudaFuncAttributes attributes{};
  return cudaFuncGetAttributes(&attributes, trap);
}

cudaError_t launch_trap(cudaStream_t stream) {
  return cudaLaunchKernel(reinterpret_cast<const void*>(trap), 1, 1, nullptr, 0, stream);
}

}  // namespace nppbatch::test
