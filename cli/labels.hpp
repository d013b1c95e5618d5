#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/array.hpp"

namespace nppbatch::cli {

/// A label image, in which 0 is the background and the greatest label is the count.
class Labels {
 public:
  /// Throws InputError unless `image` is labels for an image of that size.
  Labels(Array image, std::size_t width, std::size_t height);

  [[nodiscard]] const Array& image() const { return image_; }
  [[nodiscard]] std::size_t count() const { return ends_.size() - 1; }

  /// The row-major places of a label from 1 to the count, in order.
  [[nodiscard]] std::vector<std::size_t> places(std::size_t label) const;

 private:
  Array image_;
  std::vector<std::size_t> places_;  ///< Of all but the background, label after label.
  std::vector<std::size_t> ends_;    ///< Of each label in `places_`.
};

/// Reads a .npy file of labels. Throws InputError, with the file's name in its message.
Labels read_labels(const std::string& path, std::size_t width, std::size_t height);

}  // namespace nppbatch::cli
