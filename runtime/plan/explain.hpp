#pragma once

#include <string>

#include "runtime/plan/recording.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail {

/// The most lanes in use at once.
std::size_t widest(const Schedule& schedule);

/// The schedule as text.
std::string explain(const Recording& recording, const Schedule& schedule, bool on_gpu);

/// The schedule as Graphviz DOT: a cluster for each stage, with a node for each lane.
std::string to_dot(const Recording& recording, const Schedule& schedule);

}  // namespace nppbatch::detail
