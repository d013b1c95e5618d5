#pragma once

#include <vector>

#include "python/src/work.hpp"
#include "runtime/jobs/named_operations.hpp"

namespace nppbatch::python {

using detail::jobs::NamedOperation, detail::jobs::Parameter;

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

/// Gives `work` the request's jobs, and returns their results. Raises TypeError or ValueError.
nb::object record(const Request& request, Work& work);

}  // namespace nppbatch::python
