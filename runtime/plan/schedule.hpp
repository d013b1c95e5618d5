#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/launch.hpp>
#include <nppbatch/strategy.hpp>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/tables.hpp"

namespace nppbatch::detail {

/// An offset for something that a launch does not have.
inline constexpr std::size_t nowhere = SIZE_MAX;

/// The memory that a schedule needs on one device. The launches of a wave have separate parts of
/// it, and the next wave uses the same again.
struct Needs {
  Tables tables;
  std::size_t scratch = 0;
  std::size_t zeroed = 0;  ///< Scratch that is zero before each launch and after.
};

/// Where those lie.
struct Bases {
  const std::byte* tables;
  std::byte* scratch;
  std::byte* zeroed;
};

/// One launch of one kernel, with offsets in place of pointers.
struct KernelLaunch {
  const Kernel* kernel = nullptr;
  bool gapless = false;  ///< Every item is one row.
  Launch launch{};
  std::size_t spans = nowhere, records = nowhere, forms = nowhere;  ///< In the tables.
  std::size_t partials = nowhere;                                   ///< In the scratch.
  std::size_t tickets = nowhere;                                    ///< In the zeroed scratch.
  std::uint32_t slots = 0;

  /// For shapes on the device, what sorting the items needs; `launch.grid` is then only a bound.
  struct Sorting {
    std::size_t grid = nowhere, items = nowhere, spans = nowhere;  ///< In the scratch.
    std::size_t counters = nowhere;                                ///< In the zeroed scratch.
  } sorting;

  std::uint32_t first_job = 0, jobs = 0;
  std::uint64_t items = 0, bytes = 0;

  bool device_shaped() const { return launch.form.shapes.source != ShapeSource::host; }
  bool sorts() const { return sorting.grid != nowhere; }
  bool prepares() const { return kernel->device.prepare != nullptr && slots != 0; }

  /// The kernel's argument.
  Launch placed(const Bases& bases) const;
};

/// One thing that a lane enqueues.
struct Step {
  Route route;
  std::uint16_t lane;
  std::uint32_t job;
  /// For Route::kernel an index of Schedule::launches; for Route::twin the first of `items` items.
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

struct Schedule {
  Strategy strategy = Strategy::automatic;
  std::vector<Stage> stages;
  std::vector<Step> steps;
  std::vector<KernelLaunch> launches;
  std::vector<Needs> needs;  ///< For each device.
  std::uint32_t waves = 0, graphs = 0;
  std::uint64_t kernel_launches = 0, calls = 0;
  bool one_device = true;
};

}  // namespace nppbatch::detail
