#include "cli/samples.hpp"

#include <algorithm>
#include <iostream>
#include <random>
#include <utility>

#include <nppbatch/batch.hpp>

#include "cli/input_error.hpp"
#include "cli/reader.hpp"

namespace nppbatch::cli {
namespace {

/// Whether the bytes are lines with no other control characters, as binary samples hardly ever are.
bool looks_like_text(const std::vector<std::byte>& bytes) {
  const auto is_text = [](std::byte byte) {
    const auto c = std::to_integer<unsigned char>(byte);
    return c >= ' ' || c == '\t' || c == '\r' || c == '\n';
  };
  return std::all_of(bytes.begin(), bytes.end(), is_text) &&
         std::find(bytes.begin(), bytes.end(), std::byte{'\n'}) != bytes.end();
}

Array read_input(const Arguments& arguments) {
  if (arguments.jobs) throw InputError("--jobs sizes random data, so it cannot go with a file");
  const std::string& path = *arguments.file;
  if (path == standard_input && arguments.offsets == standard_input) {
    throw InputError("FILE and --offsets cannot both be standard input");
  }
  if (path == standard_input && arguments.labels == standard_input) {
    throw InputError("FILE and --labels cannot both be standard input");
  }
  if (!arguments.dtype) {
    Array array = read_file(path);
    if (arguments.length) throw InputError("a .npy file states its own shape; drop --length");
    return array;
  }
  Array array = read_file(path, RawFormat{dtype_named(*arguments.dtype), arguments.length});
  if (looks_like_text(array.bytes)) {
    std::cerr << "nppbatch: warning: " << file_label(path)
              << " looks like text, but --dtype takes its bytes as binary samples; convert text "
                 "with numpy.loadtxt and numpy.save\n";
  }
  return array;
}

template <class T, class Draw>
void fill_with(Array& array, Draw draw) {
  std::mt19937_64 engine;  // the default seed, so that runs can be compared
  for (std::size_t i = 0; i < array.bytes.size() / sizeof(T); ++i) {
    array.set(i, static_cast<T>(draw(engine)));
  }
}

/// Floating-point samples lie within -2 to 2; integers cover their whole range.
Array random_input(const Arguments& arguments, bool complex) {
  if (arguments.offsets) throw InputError("--offsets needs a file to divide");
  if (arguments.labels) throw InputError("--labels needs a file to divide");
  const Dtype dtype = dtype_named(arguments.dtype.value_or(complex ? "complex64" : "float32"));
  const std::size_t length = arguments.length.value_or(arguments.image ? 128 : 10'000);
  std::vector<std::size_t> shape = {arguments.jobs.value_or(100), length};
  if (arguments.image) shape.push_back(length);

  Array array = zeros(dtype, shape);
  const std::uniform_real_distribution<double> uniform(-2, 2);
  if (info_of(dtype).is_integer() || info_of(dtype).is_iq()) {
    fill_with<std::uint8_t>(array, [](auto& engine) { return engine(); });
  } else if (dtype == Dtype::float16) {
    // With the top bit of its exponent clear, any half is finite and below 2.
    fill_with<std::uint16_t>(array, [](auto& engine) { return engine() & 0xbfffU; });
  } else if (dtype == Dtype::float32 || dtype == Dtype::complex64) {
    fill_with<float>(array, uniform);
  } else {
    fill_with<double>(array, uniform);
  }
  return array;
}

/// Whether this is the shape of one image or several whose pixels have 1 to 4 channels.
bool ends_in_channels(const std::vector<std::size_t>& shape, bool labelled) {
  if (shape.size() != 3 && shape.size() != 4) return false;
  // Released commands take these as planes.
  if (shape.size() == 3 && shape.back() == 2 && !labelled) return false;
  return shape.back() >= 1 && shape.back() <= 4;
}

/// Makes a plane of each channel of each image.
Array split_channels(Array array) {
  if (array.shape.size() == 3) array.shape.insert(array.shape.begin(), 1);
  Array planes = transposed(array, {0, 3, 1, 2});
  planes.shape = {planes.shape[0] * planes.shape[1], planes.shape[2], planes.shape[3]};
  return planes;
}

Samples divide_by_shape(Array array, const Arguments& arguments) {
  const std::string given = "shape " + to_string(array.shape);
  Samples samples;
  // Random images have no channels, however narrow they are.
  if (arguments.file && arguments.image &&
      ends_in_channels(array.shape, arguments.labels.has_value())) {
    samples.channels = array.shape.back();
    array = split_channels(std::move(array));
  }
  const std::vector<std::size_t> shape = array.shape;
  const std::size_t rank = shape.size();
  if (rank < 1 || rank > 3) {
    throw InputError(given + " has " + std::to_string(rank) +
                     " dimensions; the input needs one, two or three, or with --image four, of "
                     "which the last is 1 to 4 channels");
  }
  if (arguments.image && rank == 1) {
    throw InputError("--image needs two or more dimensions, not " + given);
  }
  if (arguments.offsets && rank != 1) {
    throw InputError("--offsets divides one dimension, not " + given);
  }
  samples.array = std::move(array);
  samples.image = arguments.image || rank == 3;
  samples.width = shape[rank - 1];
  if (samples.image) samples.height = shape[rank - 2];
  if (rank > (samples.image ? 2U : 1U)) samples.items = shape[0];
  if (samples.items > limits::max_items) {
    throw InputError(given + " has more items than the limit of " +
                     std::to_string(limits::max_items));
  }
  return samples;
}

void divide_by_offsets(Samples& samples, const std::string& path) {
  const std::string label = file_label(path);
  const Array offsets = read_file(path);
  if (!info_of(offsets.dtype).is_integer() || offsets.shape.size() != 1 || offsets.size() == 0) {
    throw InputError(label + ": offsets are one or more integers in one dimension, not shape " +
                     to_string(offsets.shape) + " of " + std::string(info_of(offsets.dtype).name));
  }
  samples.items = offsets.size() - 1;
  samples.width = 0;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const auto refuse = [&](const std::string& cause) {
      throw InputError(label + ": offset " + std::to_string(i) + " " + cause);
    };
    const long double offset = offsets.number(i);
    if (offset < 0) refuse("is negative");
    if (offset > samples.array.size()) {
      refuse("lies past the end of the " + std::to_string(samples.array.size()) + " samples");
    }
    samples.offsets.push_back(static_cast<std::int64_t>(offset));
    if (i == 0) continue;
    if (samples.offsets[i] < samples.offsets[i - 1]) refuse("is less than the one before it");
    samples.width = std::max(samples.width, samples.span(i - 1).length);
  }
}

void divide_by_labels(Samples& samples, const std::string& path) {
  samples.labels = read_labels(path, samples.width, samples.height);
  samples.items *= samples.labels->count();
}

}  // namespace

Span Samples::span(std::size_t item) const {
  const std::size_t plane = labels ? item / labels->count() : item;
  if (!ragged()) return {plane * width * height, width * height};
  return {static_cast<std::size_t>(offsets[item]),
          static_cast<std::size_t>(offsets[item + 1] - offsets[item])};
}

std::optional<std::vector<std::size_t>> Samples::places(std::size_t item) const {
  if (!labels) return std::nullopt;
  return labels->places(item % labels->count() + 1);
}

std::size_t Samples::count() const {
  if (!image) return items;
  return array.shape.size() == 2 ? 1 : array.shape[0] / std::max<std::size_t>(channels, 1);
}

std::vector<std::string> Samples::key_columns() const {
  std::vector<std::string> columns;
  columns.emplace_back("item");
  if (channels != 0) columns.emplace_back("channel");
  if (labels) columns.emplace_back("label");
  return columns;
}

std::vector<std::size_t> Samples::key(std::size_t item) const {
  const std::size_t plane = labels ? item / labels->count() : item;
  std::vector<std::size_t> key = {plane};
  if (channels != 0) key = {plane / channels, plane % channels};
  if (labels) key.push_back(item % labels->count() + 1);
  return key;
}

Int128 Samples::integer_sum(std::size_t item) const {
  const auto [first, length] = span(item);
  const auto own = places(item);
  Int128 sum = 0;
  for (std::size_t i = 0; i < (own ? own->size() : length); ++i)
    sum += static_cast<std::int64_t>(array.number(first + (own ? (*own)[i] : i)));
  return sum;
}

std::string Samples::describe() const {
  const auto times = [](std::size_t extent) { return " x " + std::to_string(extent); };
  const auto counted = [](std::size_t number, const char* noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
  };
  return counted(count(), image ? "image" : "signal") + " of " + (ragged() ? "up to " : "") +
         std::to_string(width) + (image ? times(height) : "") +
         (channels != 0 ? times(channels) : "") + " " + std::string(info_of(array.dtype).name) +
         (labels ? " with " + counted(labels->count(), "label") : "");
}

Samples load_samples(const Arguments& arguments, bool complex) {
  if (arguments.labels && !arguments.image) throw InputError("--labels needs --image");
  Samples samples = divide_by_shape(
      arguments.file ? read_input(arguments) : random_input(arguments, complex), arguments);
  if (arguments.offsets) divide_by_offsets(samples, *arguments.offsets);
  if (arguments.labels) divide_by_labels(samples, *arguments.labels);
  return samples;
}

}  // namespace nppbatch::cli
