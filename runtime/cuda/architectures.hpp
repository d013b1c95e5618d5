#pragma once

#include <vector>

namespace nppbatch::detail::cuda {

/// Those that the library's kernels were compiled for, as CMake numbers them: 75, 90.
std::vector<int> built_architectures();

}  // namespace nppbatch::detail::cuda
