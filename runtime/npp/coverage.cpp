#include "runtime/npp/coverage.hpp"

#include <algorithm>

#include "runtime/npp/binding.hpp"
#include "runtime/npp/installed.hpp"

namespace nppbatch::detail::npp {

std::vector<Coverage> coverage() {
  const std::vector<const Binding*>& bindings = fused_bindings();
  std::vector<Coverage> all;
  for (const char* name : installed_names()) {
    const bool fused = std::any_of(bindings.begin(), bindings.end(),
                                   [&](const Binding* binding) { return binding->name == name; });
    const Description* row = find_description(name);
    const bool footprint = row != nullptr && !row->interface->operands.empty();
    const bool safe = footprint && row->concurrency == jobs::Concurrency::safe;
    all.push_back({name, fused, footprint, fused || safe});
  }
  return all;
}

}  // namespace nppbatch::detail::npp
