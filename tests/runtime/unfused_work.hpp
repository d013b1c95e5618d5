#pragma once

#include <nppbatch/runtime.hpp>

// Small batches of NPP calls that have no fused kernel. Each runs one on buffers of its own, and
// throws if the result is wrong.
namespace nppbatch::test {

/// Submits one batch of safe calls often enough for a graph cache to build and keep its graph.
void repeat_safe_calls(Runtime& runtime, Stream stream);

/// Runs a median filter, which may neither overlap nor be captured.
void run_unsafe_call(Runtime& runtime, Stream stream);

}  // namespace nppbatch::test
