#pragma once

#include <vector>

#include <nppbatch/detail/call/signature.hpp>

// Functions that CMake found in NPP's headers. Each list is sorted by name. A Callee here has no
// address: a Symbol finds that.
namespace nppbatch::detail::npp {

/// Every function that has a fused kernel, and a few more.
std::vector<Callee> installed_candidates();

/// The size queries of npps and of the image statistics.
std::vector<Callee> installed_size_queries();

/// Every function that Batch::call takes.
std::vector<const char*> installed_names();

}  // namespace nppbatch::detail::npp
