#pragma once

#include <cstddef>

#include <nppbatch/strategy.hpp>

#include "runtime/plan/hazards.hpp"
#include "runtime/plan/loop_order.hpp"
#include "runtime/plan/rename.hpp"
#include "runtime/plan/waves.hpp"

namespace nppbatch::detail::plan {

/// Has a checked job run as its NPP equivalent, unless the calls for its items are to overlap in
/// time and NPP would rewrite one's bytes with another's.
void route_to_npp(const jobs::Recording& recording, std::size_t job, Strategy strategy,
                  Analysis& analysis);

/// Finds a batch's hazards, renames what it can, and puts the jobs in waves. It keeps its storage
/// from one batch to the next.
class Orderer {
 public:
  /// The analysis must come from checking this batch. It may have been ordered before.
  void order(const jobs::Recording& recording, const RenamingRules& rules, Analysis& analysis);

 private:
  LoopOrderer loops_;
  HazardFinder finder_;
  Hazards hazards_;
  Renamer renamer_;
  WaveAssigner renamed_, in_place_;
};

}  // namespace nppbatch::detail::plan
