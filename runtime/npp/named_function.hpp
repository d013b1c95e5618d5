#pragma once

#include <string_view>

#include <nppbatch/call.hpp>

namespace nppbatch::detail::npp {

/// What `bound_function<F>` is to the function of this name. Throws InvalidArgument if NPP's
/// headers had none that Batch::call takes, and Unsupported if it has no kernel and cannot be
/// loaded. Thread safe.
const BoundFunction& named_function(std::string_view name);

}  // namespace nppbatch::detail::npp
