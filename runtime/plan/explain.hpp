#pragma once

#include <string>
#include <vector>

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail::plan {

/// The most lanes in use at once.
std::size_t widest(const Schedule& schedule);

/// The schedule and its waits as text, with repeats folded. `recorded` is the batch as the caller
/// made it. A `recording` below is the one that the steps name, which may have been rewritten.
std::string explain(const jobs::Recording& recorded, const Analysis& analysis,
                    const Schedule& schedule, bool on_gpu);

/// A line for each kind of wait on the longest path, with its remedy. Empty if there is one wave.
std::vector<std::string> explain_waits(const jobs::Recording& recording, const Analysis& analysis);

/// "chain of jobs 4 to 7".
std::string chain_label(const ChainedJobs& chain);

/// A line for each kind of chain, with what ends it. Renaming would hide which views overlap.
std::vector<std::string> explain_chains(const jobs::Recording& recorded, const Analysis& analysis);

/// A line that says why, if a batch of many jobs runs almost wholly in order; otherwise empty.
std::string explain_if_serial(const jobs::Recording& recording, const Analysis& analysis,
                              const Schedule& schedule);

/// The schedule as Graphviz DOT: a cluster for each stage, with a node for each lane.
std::string to_dot(const jobs::Recording& recording, const Schedule& schedule);

}  // namespace nppbatch::detail::plan
