#pragma once

#include <gtest/gtest.h>

#include <chrono>

#include "tests/runtime/cuda_handles.hpp"
#include "tests/runtime/kernels.hpp"

namespace nppbatch::test {

/// Holds a stream until it is opened, or times out. What runs meanwhile must be warm, since loading
/// a kernel may wait for the whole device.
class Gate {
 public:
  explicit Gate(cudaStream_t stream);
  ~Gate();
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;

  /// Fails if the gate timed out first, which means that something waited for it.
  testing::AssertionResult open();

 private:
  CudaMemory<GateState> state_;
};

/// Holds a stream for a while: for keeping work in flight across calls that may wait for it.
void stall(cudaStream_t stream, std::chrono::microseconds time = std::chrono::milliseconds(10));

}  // namespace nppbatch::test
