#pragma once

#include <atomic>
#include <string_view>

#include <nppbatch/detail/call/signature.hpp>

// The library does not link NPP, so that fused work runs where NPP is not installed.
namespace nppbatch::detail::npp {

/// Loads NPP's libraries until one has the function. Null if none does. Thread safe.
AnyFunction find_function(std::string_view name) noexcept;

/// A function of whatever NPP the process has already, of any version; or null.
AnyFunction find_loaded_function(const char* name) noexcept;

/// A function whose address, unless it is given, is looked up when it is first needed.
class Symbol {
 public:
  explicit Symbol(const Callee& callee)
      : name(callee.name), signature(callee.signature), function_(callee.function) {}

  bool is_installed() const { return address() != nullptr; }

  /// Throws Unsupported unless it is installed.
  Callee callee() const {
    const AnyFunction function = function_;
    return {name, function != nullptr ? function : required_address(), signature};
  }

  const std::string_view name;
  const Signature* const signature;

 private:
  AnyFunction address() const;
  AnyFunction required_address() const;

  mutable std::atomic<AnyFunction> function_;
  mutable std::atomic<bool> missing_{false};
};

}  // namespace nppbatch::detail::npp
