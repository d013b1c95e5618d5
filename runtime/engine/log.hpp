#pragma once

#include <memory>
#include <string_view>

#include <nppbatch/options.hpp>

namespace nppbatch::detail::engine {

/// One runtime's log. It never touches spdlog's registry. Thread safe.
class Log {
 public:
  /// Throws InvalidArgument if NPPBATCH_LOG_LEVEL names no level.
  explicit Log(const Options& options);

  bool wants(LogLevel level) const noexcept { return level >= level_; }
  void write(LogLevel level, std::string_view message) const noexcept;

 private:
  struct Logger;

  LogLevel level_;
  std::shared_ptr<Logger> logger_;
};

}  // namespace nppbatch::detail::engine
