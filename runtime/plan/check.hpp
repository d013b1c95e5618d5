#pragma once

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"
#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::plan {

/// What the checks need to know of the machine.
struct Machine {
  MemoryMap& memory;
  int devices;         ///< 0 for the CPU backend.
  int default_device;  ///< For jobs whose memory belongs to none.
  bool check_memory;
  bool reaches_pageable_memory;
  bool gathers = false;  ///< Whether many small transfers may become launches of the copy kernel.
};

/// Throws for the first job that is wrong. Otherwise fills in the analysis up to its order, with
/// no job routed to an NPP equivalent or yet found unsafe.
void check(const jobs::Recording& recording, const Machine& machine, Analysis& analysis);

}  // namespace nppbatch::detail::plan
