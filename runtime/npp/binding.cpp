#include "runtime/npp/binding.hpp"

#include <deque>
#include <mutex>

#include <nppbatch/call.hpp>
#include <nppbatch/device.hpp>

#include "runtime/npp/installed.hpp"

namespace nppbatch::detail {

Binding::Binding(const Callee& function, bool own)
    : spelling_(function.name),
      callee{spelling_, function.function, function.signature},
      parts(parse_name(spelling_)),
      family(family_of(parts)),
      scratch(scratch_parameters(spelling_, *callee.signature)),
      layout(lay_out(*callee.signature, parts, family.geometry, scratch)),
      size_queries(find_size_queries(*callee.signature, parts, layout, scratch)),
      fusion(own ? Fusion::prepare(*this) : std::nullopt) {
  name = spelling_;
  npps_own = own;
  if (own) concurrency = is_known_unsafe(parts) ? Concurrency::unsafe : Concurrency::safe;
}

// Each caller keeps its binding in a static of its own. Sharing them by name would leave one
// module's thunk in use after that module has been unloaded.
const NppFunction& bind_function(const Callee& callee, bool npps_own) {
  struct Registry {
    std::mutex mutex;
    std::deque<Binding> bindings;
  };
  // Never destroyed: the destructor of a static may still run a batch.
  static Registry& registry = *new Registry;
  const std::lock_guard lock(registry.mutex);
  return registry.bindings.emplace_back(callee, npps_own);
}

const std::vector<const Binding*>& fused_bindings() {
  static const std::vector<const Binding*>& fused = *[] {
    auto* found = new std::vector<const Binding*>;
    for (const Callee& candidate : installed_candidates()) {
      const Binding& binding = Binding::of(bind_function(candidate, /*npps_own=*/true));
      if (binding.fusion) found->push_back(&binding);
    }
    return found;
  }();
  return fused;
}

}  // namespace nppbatch::detail

namespace nppbatch {

std::vector<std::string> fused_npp_functions() {
  std::vector<std::string> names;
  for (const detail::Binding* binding : detail::fused_bindings()) names.emplace_back(binding->name);
  return names;
}

}  // namespace nppbatch
