#pragma once

#include <nppbatch/detail/call_arguments.hpp>

#include "runtime/npp/binding.hpp"
#include "runtime/plan/recording.hpp"

namespace nppbatch::detail {

/// The job that calls NPP itself with these arguments. Mistakes in them become its `fault`.
Opaque make_opaque_call(const Binding& binding, const Arguments& arguments);

}  // namespace nppbatch::detail
