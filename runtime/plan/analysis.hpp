#pragma once

#include <cstdint>
#include <vector>

#include <nppbatch/detail/device/launch.hpp>

#include "runtime/plan/aliases.hpp"
#include "runtime/plan/summary.hpp"

namespace nppbatch::detail::plan {

enum class Route : std::uint8_t {
  kernel,    ///< The project's own.
  npp,       ///< The NPP function of the same meaning, once for each item.
  transfer,  ///< A copy to or from the host.
  opaque,
};

/// Why a job must keep out of the runtime's graphs. The last three also keep it from overlapping
/// others.
enum class Restraint : std::uint8_t {
  none,
  uncapturable_task,
  capture_not_allowed,
  pageable_memory,
  unproven_function,
  unsafe_function
};

/// Where and how one job runs.
struct Site {
  std::int16_t device;
  Route route;
  Restraint restraint;
};

/// What is found out about a batch before it is scheduled. Moving its buffers leaves this true.
struct Analysis {
  std::vector<const Kernel*> kernels;  ///< For each form; null for an opaque one.
  std::vector<Site> sites;             ///< For each job.
  std::vector<std::uint32_t> wave;     ///< For each job; empty where there is only one.
  std::uint32_t waves = 1;
  Summary summary;             ///< The exception: it moves with them.
  std::vector<Alias> aliases;  ///< From the check, for the order that follows it.
};

}  // namespace nppbatch::detail::plan
