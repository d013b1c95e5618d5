#pragma once

#include <nppbatch/detail/call/arguments.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// The job that calls NPP itself with these arguments. Mistakes in them become its `fault`.
jobs::Opaque make_opaque_call(const Binding& binding, const Arguments& arguments);

}  // namespace nppbatch::detail::npp
