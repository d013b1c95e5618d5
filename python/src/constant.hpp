#pragma once

#include <cstdint>

#include "python/src/array.hpp"
#include "runtime/jobs/named_operations.hpp"

// Arguments that are read when a call is made: numbers, lists of them, and words.
namespace nppbatch::python {

inline bool is_list(nb::handle object) {
  return PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
}

/// Whether it is a list, or an array that is more than one number.
bool has_axes(nb::handle object);

/// A word is valid while the object lives. If the call is `recorded`, arrays are refused.
detail::jobs::Given constant_of(nb::handle object, detail::jobs::Parameter::Kind kind,
                                bool recorded);

/// One that overflows is saturated.
std::int64_t integer_of(nb::handle number);

}  // namespace nppbatch::python
