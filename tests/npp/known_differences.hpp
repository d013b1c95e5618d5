#pragma once

#include <vector>

#include "runtime/npp/binding.hpp"
#include "tests/npp/cases.hpp"

namespace nppbatch::test {

/// Cases in which the project's kernels do not follow NPP.
struct Difference {
  std::vector<const char*> functions;  ///< Shell patterns.
  bool (*applies)(const Case&);
  const char* reason;
  /// Whether there is a right answer, which the naive reference then demands of the kernels.
  bool has_answer = true;
};

/// Null if the fused kernel must agree with NPP in this case.
const Difference* known_difference(const detail::npp::Binding& function, const Case& spec);

}  // namespace nppbatch::test
