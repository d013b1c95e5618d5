#pragma once

#include <cstdint>

#include "python/src/array.hpp"
#include "runtime/jobs/named_operations.hpp"

// Arguments that are read when a call is made: numbers, lists of them, and words.
namespace nppbatch::python {

inline bool is_list(nb::handle object) {
  return PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
}

/// A word is valid while the object lives.
detail::jobs::Given constant_of(nb::handle object, detail::jobs::Parameter::Kind kind);

/// One that overflows is saturated.
std::int64_t integer_of(nb::handle number);

}  // namespace nppbatch::python
