#pragma once

#include <cstdint>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// Gives the call that is being recorded the footprint that the table has for these arguments, or a
/// fault, and notes what follows from that. The host arrays among them must be readable.
void declare_footprint(jobs::Recording& recording, const std::uint64_t* arguments,
                       jobs::Opaque& call);

}  // namespace nppbatch::detail::npp
