#pragma once

#include <vector>

#include "runtime/cuda/device.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

/// Makes the graph of some neighbouring stages: from nodes if they have only kernels and transfers,
/// and otherwise by capture. Null if device-wide calls of other threads keep that from beginning.
/// `workspace` is null if the program needs none.
Owned<cudaGraph_t> make_graph(Device& device, const engine::Program& program, Workspace* workspace,
                              plan::StageIterator first, plan::StageIterator end,
                              std::vector<Warning>& warnings);

}  // namespace nppbatch::detail::cuda
