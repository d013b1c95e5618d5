#pragma once

#include <cstdint>

#include "runtime/npp/binding.hpp"
#include "runtime/plan/recording.hpp"

namespace nppbatch::detail {

/// Gives a call the footprint that the table has for these arguments, or a fault. The host arrays
/// among them must be readable. Returns false if the call has nothing to write.
bool declare_footprint(const Binding& binding, const std::uint64_t* arguments, Opaque& call);

}  // namespace nppbatch::detail
