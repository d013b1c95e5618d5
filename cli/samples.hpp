#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/array.hpp"
#include "cli/labels.hpp"

namespace nppbatch::cli {

/// The elements of one item, which lie together; or of the plane that a label is in.
struct Span {
  std::size_t first = 0, length = 0;
};

__extension__ using Int128 = __int128;

/// An array, and how it divides into items. Each channel of an image is an item here, a plane of
/// its own, so that every reduction of images serves for channels too. With labels, the items
/// are the labels of each plane in turn.
struct Samples {
  Array array;
  std::size_t items = 1;
  std::size_t width = 0;  ///< Of an image, a signal, or the longest ragged signal.
  std::size_t height = 1;
  bool image = false;
  std::size_t channels = 0;           ///< 0 if the file had no axis for them.
  std::vector<std::int64_t> offsets;  ///< `items` + 1 for ragged signals; otherwise none.
  std::optional<Labels> labels;       ///< The same for every plane.

  [[nodiscard]] bool ragged() const { return !offsets.empty(); }
  [[nodiscard]] Span span(std::size_t item) const;

  /// The places in its span that an item has, if it is a label.
  [[nodiscard]] std::optional<std::vector<std::size_t>> places(std::size_t item) const;

  /// The signals or images, as the user counts them.
  [[nodiscard]] std::size_t count() const;

  /// The columns that tell items apart: "item", then "channel" and "label" if there are those.
  [[nodiscard]] std::vector<std::string> key_columns() const;

  /// That item's numbers in those columns.
  [[nodiscard]] std::vector<std::size_t> key(std::size_t item) const;

  /// The exact sum of an item of integers.
  [[nodiscard]] Int128 integer_sum(std::size_t item) const;

  /// Such as "100 signals of 10000 float32".
  [[nodiscard]] std::string describe() const;
};

/// Reads the file that the arguments name, or without one makes random samples, which are complex
/// by default if `complex`. Throws InputError.
Samples load_samples(const Arguments& arguments, bool complex);

}  // namespace nppbatch::cli
