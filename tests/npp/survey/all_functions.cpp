#include "tests/npp/survey/all_functions.hpp"

#include <dlfcn.h>
#include <npp.h>

#include <nppbatch/call.hpp>

namespace nppbatch::test::survey {

// NPP declares a few functions that it does not export, so they are looked up and not linked.
#define NPPBATCH_FUNCTION(name) {#name, &detail::Prototype<decltype(&name)>::signature},

std::vector<const detail::npp::Binding*> all_functions() {
  static const struct {
    const char* name;
    const detail::Signature* signature;
  } declared[] = {
#include "npp_functions.inc"
  };
  std::vector<const detail::npp::Binding*> bindings;
  for (const auto& [name, signature] : declared) {
    const auto function = reinterpret_cast<detail::AnyFunction>(dlsym(RTLD_DEFAULT, name));
    if (function == nullptr) continue;
    bindings.push_back(&detail::npp::Binding::of(
        detail::bind_function({name, function, signature}, /*npps_own=*/true)));
  }
  return bindings;
}

}  // namespace nppbatch::test::survey
