#pragma once

#include <cuda_runtime_api.h>

#include <functional>

#include "bench/contender.hpp"

namespace nppbatch::bench {

/// Captures what `enqueue` puts on the stream, and returns a function that launches that graph.
std::function<void()> replay_of(const std::function<void()>& enqueue, cudaStream_t stream);

/// Each form as it is, and again as a graph. CUDA starts a graph sooner than a kernel, and a plan
/// may be either, so a baseline gets both too.
Forms direct_and_replayed(Forms forms, cudaStream_t stream);

}  // namespace nppbatch::bench
