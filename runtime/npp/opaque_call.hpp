#pragma once

#include <nppbatch/detail/call/arguments.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// Appends the job that calls NPP itself with these arguments. Mistakes in them become its fault.
void add_opaque_call(jobs::Recording& recording, const Binding& binding,
                     const Arguments& arguments);

}  // namespace nppbatch::detail::npp
