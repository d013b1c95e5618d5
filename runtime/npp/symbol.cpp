#include "runtime/npp/symbol.hpp"

#include <dlfcn.h>
#include <npp.h>

#include <cstdio>
#include <string>

#include <nppbatch/error.hpp>

namespace nppbatch::detail::npp {
namespace {

/// In the order of search, each with the prefix of its functions. All the others need the first.
constexpr struct {
  const char* name;
  std::string_view prefix;
} libraries[] = {{"nppc", "npp"},    {"npps", "npps"},    {"nppist", "nppi"}, {"nppial", "nppi"},
                 {"nppitc", "nppi"}, {"nppidei", "nppi"}, {"nppig", "nppi"},  {"nppicc", "nppi"},
                 {"nppif", "nppi"},  {"nppim", "nppi"}};

/// A library stays loaded until the process ends. A static nppbatch has no run path of its own, so
/// the folder that it was built against comes after the loader's.
void* load(const char* library) {
  void* handle = nullptr;
  for (const char* folder : {"", NPPBATCH_NPP_LIBRARY_DIR "/"}) {
    char path[sizeof NPPBATCH_NPP_LIBRARY_DIR + 32];
    std::snprintf(path, sizeof path, "%slib%s.so.%d", folder, library, NPP_VER_MAJOR);
    if (handle == nullptr) handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  }
  return handle;
}

}  // namespace

AnyFunction find_function(std::string_view name) noexcept {
  char symbol[128]{};
  name.copy(symbol, sizeof symbol - 1);
  for (const auto& library : libraries) {
    if (name.substr(0, library.prefix.size()) != library.prefix) continue;
    void* handle = load(library.name);
    if (void* found = handle != nullptr ? dlsym(handle, symbol) : nullptr) {
      return reinterpret_cast<AnyFunction>(found);
    }
  }
  return nullptr;
}

AnyFunction find_loaded_function(const char* name) noexcept {
  return reinterpret_cast<AnyFunction>(dlsym(RTLD_DEFAULT, name));
}

AnyFunction Symbol::address() const {
  AnyFunction function = function_;
  if (function != nullptr || missing_) return function;
  function_ = function = find_function(name);
  missing_ = function == nullptr;
  return function;
}

AnyFunction Symbol::required_address() const {
  if (const AnyFunction function = address()) return function;
  throw Unsupported("cannot load " + std::string(name) + ": install the libraries of NPP " +
                    std::to_string(NPP_VER_MAJOR) + ", or add their folder to LD_LIBRARY_PATH");
}

}  // namespace nppbatch::detail::npp
