#pragma once

#include <cstdint>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// Gives a call the footprint that the table has for these arguments, or a fault. The host arrays
/// among them must be readable. Returns false if the call has nothing to write.
bool declare_footprint(const Binding& binding, const std::uint64_t* arguments, jobs::Opaque& call);

}  // namespace nppbatch::detail::npp
