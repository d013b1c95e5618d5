#pragma once

#include <fnmatch.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "runtime/npp/binding.hpp"

namespace nppbatch::test {

/// Only those that match the shell pattern NPPBATCH_TEST_FUNCTIONS, if it is set.
inline std::vector<const detail::npp::Binding*> under_test(
    const std::vector<const detail::npp::Binding*>& functions) {
  const char* pattern = std::getenv("NPPBATCH_TEST_FUNCTIONS");
  std::vector<const detail::npp::Binding*> chosen;
  for (const detail::npp::Binding* function : functions) {
    if (pattern == nullptr || fnmatch(pattern, std::string(function->name).c_str(), 0) == 0) {
      chosen.push_back(function);
    }
  }
  return chosen;
}

/// The fused functions.
inline std::vector<const detail::npp::Binding*> functions_under_test() {
  return under_test(detail::npp::fused_bindings());
}

}  // namespace nppbatch::test
