#pragma once

#include <vector>

#include "runtime/cuda/device.hpp"
#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// Makes the graph of some neighbouring stages: from nodes if they have only kernels and transfers,
/// and otherwise by capture. Null if device-wide calls of other threads keep that from beginning.
/// `workspace` is null if the program needs none.
Owned<cudaGraph_t> make_graph(Device& device, const Program& program, Workspace* workspace,
                              StageIterator first, StageIterator end,
                              std::vector<Warning>& warnings);

}  // namespace nppbatch::detail
