#pragma once

#include <vector>

#include "python/src/array.hpp"
#include "runtime/jobs/named_operations.hpp"

namespace nppbatch::python {

using detail::jobs::NamedOperation, detail::jobs::Parameter;

inline constexpr const char* peak_fields[] = {"x", "y", "dx", "dy", "score", "ratio"};

/// What the functions that generate.py writes pass on. None stands for what was not given.
struct Request {
  const NamedOperation& operation;
  nb::tuple arguments;  ///< For each parameter that is no output.
  nb::handle out, dtype, size, channels;
};

inline bool is_output(const Parameter& parameter) {
  return parameter.kind == Parameter::Kind::output || parameter.kind == Parameter::Kind::result;
}

/// The names of the arrays that a call returns.
const std::vector<const char*>& results_of(const NamedOperation& operation);

/// Whether the caller may choose the type of a result.
bool takes_dtype(const NamedOperation& operation);

/// Whether its arrays may lie on both the host and a GPU.
bool transfers(const NamedOperation& operation);

/// Whether a result of integers is exact, and so by default an integer too.
bool is_total(const detail::Slot& slot);

/// Of a result whose type the caller has not chosen.
Type usual_type(const detail::Slot& slot, const detail::Key& key);

}  // namespace nppbatch::python
