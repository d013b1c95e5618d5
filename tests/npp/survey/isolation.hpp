#pragma once

#include <vector>

#include "tests/npp/survey/examiner.hpp"

namespace nppbatch::test::survey {

struct Examination {
  const detail::npp::Binding* function;
  Placement placement;
};

/// Whether there is a GPU. It asks in another process, so that this one can still fork.
bool gpu_in_children();

/// The findings of each examination. They are made in a child process, and in a new one whenever
/// NPP crashes that or faults the device.
std::vector<Findings> examine_all(const std::vector<Examination>& examinations);

}  // namespace nppbatch::test::survey
