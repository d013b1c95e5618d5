#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The phrases that error messages share, in the library, the command line and the Python package.
namespace nppbatch::detail::jobs {

/// "sum, argument `input`: " and the cause.
inline std::string about_argument(std::string_view subject, std::string_view argument,
                                  std::string_view cause) {
  return std::string(subject).append(", argument `").append(argument).append("`: ").append(cause);
}

/// "1 channel", or "3 channels".
inline std::string count_of(std::uint64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// "8 wide and 4 high", which reads the same to those who put the height first.
inline std::string size_of(std::uint64_t width, std::uint64_t height) {
  return std::to_string(width) + " wide and " + std::to_string(height) + " high";
}

/// Why a list of numbers does not serve an image's channels.
inline std::string not_for_each_channel(std::uint64_t numbers, std::uint64_t channels) {
  return "it has " + count_of(numbers, "number") + ", but the image has " +
         count_of(channels, "channel") + "; give one for all, or one for each";
}

/// Appends an entry to a list, with the separator before all but the first.
inline void add_to_list(std::string& list, std::string_view entry,
                        std::string_view separator = ", ") {
  if (!list.empty()) list += separator;
  list += entry;
}

}  // namespace nppbatch::detail::jobs
