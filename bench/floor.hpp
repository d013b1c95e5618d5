#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

#include "bench/contender.hpp"

namespace nppbatch::bench {

/// The bytes that a workload has to move. `input` is aligned and padded to 16.
struct Traffic {
  const void* input = nullptr;
  std::size_t read = 0, written = 0;
};

/// One kernel that only moves those bytes, in several shapes, launched directly and as a graph. It
/// writes to memory of its own.
Forms floor_forms(const Traffic& traffic, cudaStream_t stream);

}  // namespace nppbatch::bench
