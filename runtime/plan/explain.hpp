#pragma once

#include <string>

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail::plan {

/// The most lanes in use at once.
std::size_t widest(const Schedule& schedule);

/// The schedule as text.
std::string explain(const jobs::Recording& recording, const Schedule& schedule, bool on_gpu);

/// A line that names the first jobs of a longest chain of dependences; empty if there is one wave.
std::string explain_waves(const jobs::Recording& recording, const Analysis& analysis);

/// The schedule as Graphviz DOT: a cluster for each stage, with a node for each lane.
std::string to_dot(const jobs::Recording& recording, const Schedule& schedule);

}  // namespace nppbatch::detail::plan
