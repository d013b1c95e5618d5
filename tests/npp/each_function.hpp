#pragma once

#include <fnmatch.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "runtime/npp/binding.hpp"

namespace nppbatch::test {

/// The fused functions; only those that match the shell pattern NPPBATCH_TEST_FUNCTIONS, if set.
inline std::vector<const detail::Binding*> functions_under_test() {
  const char* pattern = std::getenv("NPPBATCH_TEST_FUNCTIONS");
  std::vector<const detail::Binding*> chosen;
  for (const detail::Binding* function : detail::fused_bindings()) {
    if (pattern == nullptr || fnmatch(pattern, std::string(function->name).c_str(), 0) == 0) {
      chosen.push_back(function);
    }
  }
  return chosen;
}

}  // namespace nppbatch::test
