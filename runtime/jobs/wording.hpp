#pragma once

#include <string>
#include <string_view>

// The phrases that error messages share, in the library, the command line and the Python package.
namespace nppbatch::detail::jobs {

/// "sum, argument `input`: " and the cause.
inline std::string about_argument(std::string_view subject, std::string_view argument,
                                  std::string_view cause) {
  return std::string(subject).append(", argument `").append(argument).append("`: ").append(cause);
}

/// Appends an entry to a list, with the separator before all but the first.
inline void add_to_list(std::string& list, std::string_view entry,
                        std::string_view separator = ", ") {
  if (!list.empty()) list += separator;
  list += entry;
}

}  // namespace nppbatch::detail::jobs
