#include "cli/samples.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include <nppbatch/batch.hpp>

#include "cli/input_error.hpp"
#include "cli/reader.hpp"

namespace nppbatch::cli {
namespace {

Array read_input(const Arguments& arguments) {
  if (arguments.jobs) throw InputError("--jobs sizes random data, so it cannot go with a file");
  if (arguments.dtype) {
    return read_file(*arguments.file, RawFormat{dtype_named(*arguments.dtype), arguments.length});
  }
  if (arguments.length) throw InputError("--length divides raw samples, so it needs --dtype");
  return read_file(*arguments.file);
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
  const Dtype dtype = dtype_named(arguments.dtype.value_or(complex ? "complex64" : "float32"));
  const std::size_t length = arguments.length.value_or(arguments.image ? 128 : 10'000);
  std::vector<std::size_t> shape = {arguments.jobs.value_or(100), length};
  if (arguments.image) shape.push_back(length);

  Array array = zeros(dtype, shape);
  const std::uniform_real_distribution<double> uniform(-2, 2);
  if (info_of(dtype).is_integer()) {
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

Samples divide_by_shape(Array array, bool as_image) {
  const std::vector<std::size_t> shape = array.shape;
  const std::size_t rank = shape.size();
  if (rank < 1 || rank > 3) {
    throw InputError("shape " + to_string(shape) + " has " + std::to_string(rank) +
                     " dimensions; the input needs one, two or three");
  }
  if (as_image && rank == 1) {
    throw InputError("--image needs two or three dimensions, not shape " + to_string(shape));
  }
  Samples samples;
  samples.array = std::move(array);
  samples.image = as_image || rank == 3;
  samples.width = shape[rank - 1];
  if (samples.image) samples.height = shape[rank - 2];
  if (rank > (samples.image ? 2U : 1U)) samples.items = shape[0];
  if (samples.items > limits::max_items) {
    throw InputError("shape " + to_string(shape) + " has more items than the limit of " +
                     std::to_string(limits::max_items));
  }
  return samples;
}

void divide_by_offsets(Samples& samples, const std::string& path) {
  if (samples.array.shape.size() != 1) {
    throw InputError("--offsets divides one dimension, not shape " +
                     to_string(samples.array.shape));
  }
  const Array offsets = read_file(path);
  if (!info_of(offsets.dtype).is_integer() || offsets.shape.size() != 1 || offsets.size() == 0) {
    throw InputError(path + ": offsets are one or more integers in one dimension, not shape " +
                     to_string(offsets.shape) + " of " + std::string(info_of(offsets.dtype).name));
  }
  samples.items = offsets.size() - 1;
  samples.width = 0;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const auto refuse = [&](const std::string& cause) {
      throw InputError(path + ": offset " + std::to_string(i) + " " + cause);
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

}  // namespace

Span Samples::span(std::size_t item) const {
  if (!ragged()) return {item * width * height, width * height};
  return {static_cast<std::size_t>(offsets[item]),
          static_cast<std::size_t>(offsets[item + 1] - offsets[item])};
}

std::string Samples::describe() const {
  return std::to_string(items) + (image ? " image" : " signal") + (items == 1 ? "" : "s") + " of " +
         (ragged() ? "up to " : "") + std::to_string(width) +
         (image ? " x " + std::to_string(height) : "") + " " +
         std::string(info_of(array.dtype).name);
}

Samples load_samples(const Arguments& arguments, bool complex) {
  Samples samples = divide_by_shape(
      arguments.file ? read_input(arguments) : random_input(arguments, complex), arguments.image);
  if (arguments.offsets) divide_by_offsets(samples, *arguments.offsets);
  return samples;
}

}  // namespace nppbatch::cli
