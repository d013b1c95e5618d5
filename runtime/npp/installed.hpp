#pragma once

#include <string_view>
#include <vector>

#include <nppbatch/detail/call/signature.hpp>

#include "runtime/npp/table/description.hpp"

// Functions that CMake found in NPP's headers. Each list is sorted by name. A Callee here has no
// address: a Symbol finds that.
namespace nppbatch::detail::npp {

/// Every function that Batch::call takes.
Entries<Callee> installed_functions();

/// One of those, or null.
const Callee* find_installed(std::string_view name);

/// Every function that has a fused kernel, and a few more.
std::vector<Callee> installed_candidates();

/// The size queries of npps and of the image statistics.
Entries<Callee> installed_size_queries();

}  // namespace nppbatch::detail::npp
