#include "runtime/npp/installed.hpp"

#include <npp.h>

#include <algorithm>
#include <iterator>

namespace nppbatch::detail::npp {

// Not make_callee: written out, each table is constant data and needs no code to fill it.
#define NPPBATCH_FUNCTION(name) \
  {std::string_view(#name, sizeof #name - 1), nullptr, &Prototype<decltype(&name)>::signature},

Entries<Callee> installed_functions() {
  static const Callee table[] = {
#include "npp_functions.inc"
  };
  return table;
}

Entries<Callee> installed_size_queries() {
  static const Callee table[] = {
#include "npp_size_queries.inc"
  };
  return table;
}

#undef NPPBATCH_FUNCTION
#define NPPBATCH_FUNCTION(name) #name,

std::vector<Callee> installed_candidates() {
  static const char* const names[] = {
#include "npp_candidates.inc"
  };
  std::vector<Callee> candidates;
  candidates.reserve(std::size(names));
  for (const char* name : names) candidates.push_back(*find_installed(name));
  return candidates;
}

const Callee* find_installed(std::string_view name) {
  const Entries<Callee> all = installed_functions();
  const Callee* found = std::partition_point(all.begin(), all.end(),
                                             [&](const Callee& one) { return one.name < name; });
  return found != all.end() && found->name == name ? found : nullptr;
}

}  // namespace nppbatch::detail::npp
