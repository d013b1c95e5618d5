#pragma once

#include <cstdint>

#include "runtime/npp/binding.hpp"
#include "runtime/plan/recording.hpp"

namespace nppbatch::detail {

/// Sets the footprint and access names of a call whose geometry is known, or its fault. The host
/// arrays among `arguments` must be readable.
void declare_footprint(const Binding& binding, const std::uint64_t* arguments, Opaque& call);

}  // namespace nppbatch::detail
