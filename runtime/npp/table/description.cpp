#include "runtime/npp/table/description.hpp"

#include <algorithm>

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail::npp {
namespace {

using namespace areas;
using jobs::Concurrency;

#include "runtime/npp/table/table.inc"

bool fits(const Interface& interface, const Signature& signature) {
  if (signature.count != interface.parameters.size() + 1) return false;
  for (int i = 0; i < interface.parameters.size(); ++i) {
    const Part part = interface.parameters[i].part;
    const bool pointer = part == Part::memory || part == Part::host_array || part == Part::buffer;
    if (part != Part::other && pointer != signature[i].is_pointer()) return false;
  }
  return true;
}

}  // namespace

Entries<Description> all_descriptions() { return descriptions; }

const Description* find_description(std::string_view name) {
  const Entries<Description> all = all_descriptions();
  const Description* found = std::partition_point(
      all.begin(), all.end(), [&](const Description& entry) { return entry.name < name; });
  return found != all.end() && found->name == name ? found : nullptr;
}

const Description* find_description(std::string_view name, const Signature& signature) {
  const Description* found = find_description(name);
  return found != nullptr && fits(*found->interface, signature) ? found : nullptr;
}

}  // namespace nppbatch::detail::npp
