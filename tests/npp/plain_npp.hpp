#pragma once

#include <vector>

#include "tests/npp/trials.hpp"

namespace nppbatch::test {

/// Calls NPP for each trial in turn on the current GPU, with no batch and no runtime. Throws
/// std::runtime_error if CUDA fails.
std::vector<Outcome> run_in_plain_npp(const Trials& trials);

}  // namespace nppbatch::test
