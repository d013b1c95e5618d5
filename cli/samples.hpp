#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/array.hpp"

namespace nppbatch::cli {

/// The elements of one item, which lie together.
struct Span {
  std::size_t first = 0, length = 0;
};

/// An array, and how it divides into items.
struct Samples {
  Array array;
  std::size_t items = 1;
  std::size_t width = 0;  ///< Of an image, a signal, or the longest ragged signal.
  std::size_t height = 1;
  bool image = false;
  std::vector<std::int64_t> offsets;  ///< `items` + 1 for ragged signals; otherwise none.

  [[nodiscard]] bool ragged() const { return !offsets.empty(); }
  [[nodiscard]] Span span(std::size_t item) const;

  /// Such as "100 signals of 10000 float32".
  [[nodiscard]] std::string describe() const;
};

/// Reads the file that the arguments name, or without one makes random samples, which are complex
/// by default if `complex`. Throws InputError.
Samples load_samples(const Arguments& arguments, bool complex);

}  // namespace nppbatch::cli
