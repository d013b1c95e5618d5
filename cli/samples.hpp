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

__extension__ using Int128 = __int128;

/// An array, and how it divides into items. Each channel of an image is an item here, a plane of
/// its own, so that every reduction of images serves for channels too.
struct Samples {
  Array array;
  std::size_t items = 1;
  std::size_t width = 0;  ///< Of an image, a signal, or the longest ragged signal.
  std::size_t height = 1;
  bool image = false;
  std::size_t channels = 0;           ///< 0 if the file had no axis for them.
  std::vector<std::int64_t> offsets;  ///< `items` + 1 for ragged signals; otherwise none.

  [[nodiscard]] bool ragged() const { return !offsets.empty(); }
  [[nodiscard]] Span span(std::size_t item) const;

  /// The signals or images, as the user counts them.
  [[nodiscard]] std::size_t count() const { return channels == 0 ? items : items / channels; }

  /// The user's number for that item and, after `separator`, its channel if it has one.
  [[nodiscard]] std::string label(std::size_t item, const char* separator) const;

  /// The exact sum of an item of integers.
  [[nodiscard]] Int128 integer_sum(std::size_t item) const;

  /// Such as "100 signals of 10000 float32".
  [[nodiscard]] std::string describe() const;
};

/// Reads the file that the arguments name, or without one makes random samples, which are complex
/// by default if `complex`. Throws InputError.
Samples load_samples(const Arguments& arguments, bool complex);

}  // namespace nppbatch::cli
