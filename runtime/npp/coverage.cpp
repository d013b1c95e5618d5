#include "runtime/npp/coverage.hpp"

#include <algorithm>

#include <nppbatch/device.hpp>

#include "runtime/npp/installed.hpp"

namespace nppbatch::detail::npp {

std::vector<Coverage> coverage() {
  const std::vector<std::string> fused_names = fused_npp_functions();
  std::vector<Coverage> all;
  for (const Callee& function : installed_functions()) {
    const char* const name = function.name.data();  // A whole literal.
    const bool fused = std::binary_search(fused_names.begin(), fused_names.end(), name);
    const Description* row = find_description(name);
    const bool footprint = row != nullptr && !row->interface->operands.empty();
    const bool safe = footprint && row->concurrency == jobs::Concurrency::safe;
    all.push_back({name, fused, footprint, fused || safe});
  }
  return all;
}

}  // namespace nppbatch::detail::npp
