#include "runtime/npp/named_function.hpp"

#include <atomic>
#include <mutex>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/npp/binding.hpp"
#include "runtime/npp/installed.hpp"

namespace nppbatch::detail::npp {
namespace {

[[noreturn]] void refuse(const std::string& name) {
  const bool lacks_ending = find_installed(name + "_Ctx") != nullptr;
  throw InvalidArgument("`" + name + "` is no NPP function that a batch can call" +
                        (lacks_ending ? "; add _Ctx to the name" : ""));
}

}  // namespace

const BoundFunction& named_function(std::string_view name) {
  const Callee* callee = find_installed(name);
  if (callee == nullptr) refuse(std::string(name));

  // Never destroyed, as the bindings are not.
  static auto* const slots = new std::atomic<const BoundFunction*>[installed_functions().size()] {};
  std::atomic<const BoundFunction*>& slot = slots[callee - installed_functions().begin()];
  if (slot == nullptr) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (slot == nullptr) slot = new BoundFunction(bind_function(*callee, /*npps_own=*/true));
  }

  // Where the linker would have failed, fail now rather than in the middle of a batch.
  const BoundFunction& bound = *slot;
  const Binding& binding = Binding::of(bound.function);
  if (!binding.translation && !binding.image) binding.symbol.callee();
  return bound;
}

}  // namespace nppbatch::detail::npp
