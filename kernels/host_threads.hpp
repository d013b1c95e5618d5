#pragma once

#include <cstdint>
#include <functional>

namespace nppbatch::detail::kernels {

/// Calls `run(parallel)`, which says whether OpenMP's threads should share work on that many bytes.
/// It is safe in the child of a fork.
void with_threads(std::uint64_t bytes, const std::function<void(bool)>& run);

}  // namespace nppbatch::detail::kernels
