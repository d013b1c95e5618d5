#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"

namespace nppbatch::detail::plan {

/// Job `to` conflicts with the earlier job `from`.
struct Dependence {
  std::uint32_t from, to;
};

/// The edges from each job's last writers, and from the readers since, which imply every other
/// conflict. They are sorted by `to`, then `from`. There can be as many as the square of the jobs,
/// so waves are found without them, and the list ends at the first job that takes it past `limit`.
std::vector<Dependence> find_dependences(const jobs::Recording& recording, Analysis analysis,
                                         std::size_t limit = SIZE_MAX);

}  // namespace nppbatch::detail::plan
