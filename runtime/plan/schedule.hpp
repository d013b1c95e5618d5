#pragma once

#include <cstdint>
#include <vector>

#include <nppbatch/strategy.hpp>

#include "kernels/launches.hpp"
#include "runtime/plan/analysis.hpp"

namespace nppbatch::detail::plan {

/// One thing that a lane enqueues.
struct Step {
  Route route;
  std::uint16_t lane;
  std::uint32_t job;
  /// An upload or download is the host's part of `items` jobs, from `job` on.
  /// For Route::kernel an index of Schedule::launches; for Route::npp the first of `items` items.
  std::uint32_t first;
  std::uint32_t items;
};

/// Why a stage runs as it does.
enum class Reason : std::uint8_t {
  strategy,
  one_step,
  short_calls,
  replayed,
  not_replayed,
  callers_capture,
  uncapturable_task,
  capture_not_allowed,
  pageable_memory,
  staged,
  unproven_function,
  unsafe_function,
};

inline constexpr std::uint32_t no_graph = UINT32_MAX;

/// Steps of one wave and device that run side by side. Their lanes are forked before and joined
/// after, and lane 0 is the stream they fork from.
struct Stage {
  std::uint32_t wave;
  std::int16_t device;
  std::uint16_t lanes;
  std::uint32_t first_step, end_step;
  std::uint32_t graph;  ///< Neighbouring stages may share one.
  Reason reason;
};

using StageIterator = std::vector<Stage>::const_iterator;

struct Schedule : kernels::LaunchList {
  Strategy strategy = Strategy::automatic;
  /// The jobs that the steps name, if they are not just those that were recorded; otherwise empty.
  jobs::Recording rewritten;
  std::vector<Stage> stages;
  std::vector<Step> steps;
  std::uint32_t waves = 0, graphs = 0;
  std::uint64_t calls = 0;
  std::size_t first_write_back = 0;  ///< Among the jobs.
  bool one_device = true;

  /// The jobs that the steps name, given those that were recorded.
  const jobs::Recording& to_run(const jobs::Recording& recorded) const {
    return rewritten.records.empty() ? recorded : rewritten;
  }
};

}  // namespace nppbatch::detail::plan
