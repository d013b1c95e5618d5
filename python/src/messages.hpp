#pragma once

#include <string>
#include <string_view>

#include "python/src/operation.hpp"

// The library speaks of slots, rows and C++ types. These say what the Python caller wrote.
namespace nppbatch::python {

/// "sum, argument `dtype`: " and the cause.
std::string message_for(const Request& request, std::string_view blamed, const std::string& cause);

/// The same, from a message of the library about one of the request's jobs.
std::string reworded(const Request& request, const std::string& message);

}  // namespace nppbatch::python
