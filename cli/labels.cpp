#include "cli/labels.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "cli/input_error.hpp"
#include "cli/reader.hpp"

namespace nppbatch::cli {
namespace {

/// Every label up to the greatest costs memory and a row, so a stray one must not pass. This many
/// are allowed however small the image, so that a crop of any 16-bit labels does.
constexpr std::size_t labels_always_allowed = UINT16_MAX;

std::size_t greatest_label(const Array& image) {
  const std::size_t pixels = image.size(), width = image.shape[1];
  const std::size_t limit = std::max(pixels, labels_always_allowed);
  std::size_t greatest = 0;
  for (std::size_t i = 0; i < pixels; ++i) {
    const long double label = image.number(i);
    const auto refuse = [&](const std::string& text, const std::string& cause) {
      throw InputError("label " + text + " at x " + std::to_string(i % width) + ", y " +
                       std::to_string(i / width) + " " + cause);
    };
    if (label < 0) {
      refuse(std::to_string(static_cast<std::int64_t>(label)), "is negative; the background is 0");
    }
    const auto value = static_cast<std::size_t>(label);
    if (value > limit) {
      refuse(std::to_string(value), "is above the limit of " + std::to_string(limit) +
                                        " for an image of this size; number the labels from 1");
    }
    greatest = std::max(greatest, value);
  }
  return greatest;
}

}  // namespace

Labels::Labels(Array image, std::size_t width, std::size_t height) : image_(std::move(image)) {
  const DtypeInfo& type = info_of(image_.dtype);
  if (!type.is_integer()) throw InputError("labels are integers, not " + std::string(type.name));
  const std::vector<std::size_t> shape = {height, width};
  if (image_.shape != shape) {
    throw InputError("labels need the image's height and width, " + to_string(shape) +
                     ", not shape " + to_string(image_.shape));
  }

  // A counting sort, whose cursors go from each label's start to its end.
  ends_.resize(greatest_label(image_) + 1);
  const std::size_t pixels = image_.size();
  const auto label_at = [&](std::size_t i) { return static_cast<std::size_t>(image_.number(i)); };
  for (std::size_t i = 0; i < pixels; ++i) ++ends_[label_at(i)];
  places_.resize(pixels - std::exchange(ends_[0], 0));
  std::size_t start = 0;
  for (std::size_t& cursor : ends_) start += std::exchange(cursor, start);
  for (std::size_t i = 0; i < pixels; ++i) {
    if (const std::size_t label = label_at(i); label != 0) places_[ends_[label]++] = i;
  }
}

std::vector<std::size_t> Labels::places(std::size_t label) const {
  return {places_.data() + ends_[label - 1], places_.data() + ends_[label]};
}

Labels read_labels(const std::string& path, std::size_t width, std::size_t height) {
  Array image = read_file(path);
  try {
    return {std::move(image), width, height};
  } catch (const InputError& error) {
    throw InputError(file_label(path) + ": " + error.what());
  }
}

}  // namespace nppbatch::cli
