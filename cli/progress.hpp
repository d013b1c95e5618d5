#pragma once

#include <unistd.h>

#include <cstddef>
#include <iostream>
#include <string_view>

namespace nppbatch::cli {

/// One line on standard error that is rewritten in place, and only on a terminal.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (terminal_) std::cerr << clear_line;
  }

  void start(std::string_view verb, std::string_view subject) {
    if (terminal_) std::cerr << clear_line << verb << ' ' << subject << "...";
  }

  /// Cheap enough to call for every item.
  void advance(std::string_view verb, std::size_t done, std::size_t total) {
    const std::size_t percent = 100 * done / total;
    if (!terminal_ || percent == percent_) return;
    percent_ = percent;
    std::cerr << clear_line << verb << ' ' << percent << '%';
  }

 private:
  static constexpr std::string_view clear_line = "\r\033[K";
  bool terminal_ = isatty(STDERR_FILENO) != 0;
  std::size_t percent_ = 100;
};

}  // namespace nppbatch::cli
