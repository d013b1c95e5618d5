#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {

struct Relocation {
  Range from;
  std::uint64_t to;

  Range target() const { return {to, to + (from.end - from.begin)}; }
};

/// Points the jobs of a checked batch at the new memory. Returns whether their alignments and their
/// overlaps are sure to be as before. Throws as Plan::rebind says, and then leaves the recording
/// half moved.
bool relocate(Recording& recording, const std::vector<Relocation>& moves);

}  // namespace nppbatch::detail
