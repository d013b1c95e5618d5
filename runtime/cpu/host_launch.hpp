#pragma once

#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail {

/// Runs a launch on the host's threads, from the tables that a GPU would read.
void run_on_host(const KernelLaunch& launch, const Bases& bases);

}  // namespace nppbatch::detail
