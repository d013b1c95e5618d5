#pragma once

#include <vector>

#include <nppbatch/detail/call_signature.hpp>

// Functions that CMake found in NPP's headers. Both lists are sorted by name.
namespace nppbatch::detail {

/// Every function that has a fused kernel, and a few more.
std::vector<Callee> installed_candidates();

/// The size queries of npps and of the image statistics.
std::vector<Callee> installed_size_queries();

}  // namespace nppbatch::detail
