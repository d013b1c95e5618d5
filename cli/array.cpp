#include "cli/array.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <limits>

#include "cli/input_error.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::cli {
namespace {

float half_to_float(std::uint16_t bits) {
  const int exponent = (bits >> 10) & 0x1f;
  const auto fraction = static_cast<float>(bits & 0x3ff);
  float magnitude = std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 0) magnitude = std::ldexp(fraction, -24);
  if (exponent == 0x1f) magnitude = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace

long double Array::number(std::size_t index) const {
  switch (dtype) {  // clang-format off
    case Dtype::int8: case Dtype::complex_int8: return get<std::int8_t>(index);
    case Dtype::uint8: return get<std::uint8_t>(index);
    case Dtype::int16: case Dtype::complex_int16: return get<std::int16_t>(index);
    case Dtype::uint16: return get<std::uint16_t>(index);
    case Dtype::int32: return get<std::int32_t>(index);
    case Dtype::uint32: return get<std::uint32_t>(index);
    case Dtype::int64: return get<std::int64_t>(index);
    case Dtype::uint64: return get<std::uint64_t>(index);
    case Dtype::float16: return half_to_float(get<std::uint16_t>(index));
    case Dtype::float32: case Dtype::complex64: return get<float>(index);
    case Dtype::float64: case Dtype::complex128: break;
  }  // clang-format on
  return get<double>(index);
}

Dtype dtype_named(std::string_view name) {
  std::string known;
  for (const DtypeInfo& info : dtypes) {
    if (info.name == name) return info.dtype;
    detail::jobs::add_to_list(known, info.name);
  }
  throw InputError("unsupported dtype '" + std::string(name) + "'; choose from " + known);
}

std::size_t byte_count(Dtype dtype, const std::vector<std::size_t>& shape) {
  constexpr auto limit = static_cast<std::size_t>(std::numeric_limits<std::ptrdiff_t>::max());
  std::size_t bytes = info_of(dtype).size;
  bool empty = false;
  // An empty axis does not excuse the others: they still become lengths and pitches.
  for (const std::size_t extent : shape) {
    if (extent == 0) {
      empty = true;
    } else if (bytes > limit / extent) {
      throw InputError("shape " + to_string(shape) + " is too large: its size overflows");
    } else {
      bytes *= extent;
    }
  }
  return empty ? 0 : bytes;
}

std::size_t memory_bytes() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}

Array zeros(Dtype dtype, const std::vector<std::size_t>& shape) {
  const std::size_t bytes = byte_count(dtype, shape);
  if (bytes > memory_bytes()) {
    throw InputError("an array of shape " + to_string(shape) + " needs " + std::to_string(bytes) +
                     " bytes, more memory than this machine has");
  }
  return {dtype, shape, std::vector<std::byte>(bytes)};
}

Array transposed(const Array& array, const std::vector<std::size_t>& axes) {
  const std::size_t element = info_of(array.dtype).size;
  std::vector<std::size_t> shape, strides;
  for (const std::size_t axis : axes) {
    shape.push_back(array.shape[axis]);
    std::size_t& stride = strides.emplace_back(element);
    for (std::size_t inner = axis + 1; inner < axes.size(); ++inner) stride *= array.shape[inner];
  }

  Array result = zeros(array.dtype, shape);
  std::vector<std::size_t> index(shape.size());
  std::size_t from = 0;
  for (std::size_t to = 0; to < result.bytes.size(); to += element) {
    std::memcpy(result.bytes.data() + to, array.bytes.data() + from, element);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      from += strides[axis];
      if (++index[axis] < shape[axis]) break;
      from -= strides[axis] * shape[axis];
      index[axis] = 0;
    }
  }
  return result;
}

Array widened(const Array& array) {
  Array result = zeros(Dtype::complex128, array.shape);
  const std::size_t parts = 2 * array.size();
  for (std::size_t i = 0; i < parts; ++i) result.set(i, static_cast<double>(array.number(i)));
  return result;
}

std::string to_string(const std::vector<std::size_t>& shape) {
  std::string text;
  for (const std::size_t extent : shape) detail::jobs::add_to_list(text, std::to_string(extent));
  return "(" + text + (shape.size() == 1 ? ",)" : ")");
}

}  // namespace nppbatch::cli
