#pragma once

#include <cstddef>
#include <vector>

#include "tests/operations/keys.hpp"
#include "tests/operations/settings.hpp"
#include "tests/support/numbers.hpp"

// What each reduction means, written from the public comments as naively as it can be.
namespace nppbatch::test {

/// One channel of one item, less what its mask, its labels or `finite` leave out.
struct Samples {
  std::vector<Number> a, b;
  std::vector<std::size_t> positions;  ///< Row-major; empty where nothing is left out.
  std::size_t width = 0;
};

struct Question {
  const Key& key;
  const Settings& settings;
  const Samples& samples;
  bool npp_accuracy;  ///< NPP promises no bound, and sums some double outputs in float.
};

bool has_reduction_reference(Op op);

Signature signature_of(Op op);

/// One entry an output, a bin, or a member of a box.
std::vector<Expected> reduce(const Question& question);

}  // namespace nppbatch::test
