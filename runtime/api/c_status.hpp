#pragma once

#include <nppbatch/nppbatch.h>

#include <cstddef>
#include <cstdint>
#include <string>

#include <nppbatch/error.hpp>

// The edge of the C interface: what comes in is checked, and what is thrown becomes a status.
namespace nppbatch::detail::api {

/// Of the exception that is being handled, which becomes the thread's last failure.
nppbatch_status status_of_exception() noexcept;

/// The body of each function that returns a status.
template <class Body>
nppbatch_status guarded(const Body& body) noexcept {
  try {
    body();
    return NPPBATCH_OK;
  } catch (...) {
    return status_of_exception();
  }
}

/// These throw InvalidArgument.
[[noreturn]] void refuse(const char* argument, const std::string& cause);
[[noreturn]] void refuse_constant(const char* name, std::int32_t constant);

template <class T>
T& required(T* pointer, const char* argument) {
  if (pointer == nullptr) refuse(argument, "null pointer");
  return *pointer;
}

/// The entry of a table that lists what C's constants stand for, from 0. So the numbers of the C
/// interface do not depend on the order of any enum.
template <class T, std::size_t count>
T decoded(std::int32_t constant, const T (&meanings)[count], const char* name) {
  if (static_cast<std::uint32_t>(constant) >= count) refuse_constant(name, constant);
  return meanings[constant];
}

}  // namespace nppbatch::detail::api
