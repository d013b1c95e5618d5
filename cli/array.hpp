#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace nppbatch::cli {

/// An element type that the readers understand, named as NumPy names it if it has it.
enum class Dtype {
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  uint64,
  float16,
  float32,
  float64,
  complex64,
  complex128,
  complex_int8,
  complex_int16,
};

struct DtypeInfo {
  Dtype dtype;
  std::string_view name;
  std::string_view code;  ///< As in a .npy header, less the byte order; empty if NumPy has none.
  std::size_t size;

  /// Whether an element is a pair of integers, as a radio records them.
  [[nodiscard]] constexpr bool is_iq() const { return code.empty(); }
  [[nodiscard]] constexpr bool is_complex() const { return is_iq() || code[0] == 'c'; }
  [[nodiscard]] constexpr bool is_integer() const { return !is_complex() && code[0] != 'f'; }
};

inline constexpr DtypeInfo dtypes[] = {
    {Dtype::int8, "int8", "i1", 1},
    {Dtype::uint8, "uint8", "u1", 1},
    {Dtype::int16, "int16", "i2", 2},
    {Dtype::uint16, "uint16", "u2", 2},
    {Dtype::int32, "int32", "i4", 4},
    {Dtype::uint32, "uint32", "u4", 4},
    {Dtype::int64, "int64", "i8", 8},
    {Dtype::uint64, "uint64", "u8", 8},
    {Dtype::float16, "float16", "f2", 2},
    {Dtype::float32, "float32", "f4", 4},
    {Dtype::float64, "float64", "f8", 8},
    {Dtype::complex64, "complex64", "c8", 8},
    {Dtype::complex128, "complex128", "c16", 16},
    {Dtype::complex_int8, "complex_int8", "", 2},
    {Dtype::complex_int16, "complex_int16", "", 4},
};

constexpr const DtypeInfo& info_of(Dtype dtype) { return dtypes[static_cast<std::size_t>(dtype)]; }

/// Throws InputError, with the known names, for any other.
Dtype dtype_named(std::string_view name);

/// Samples on the host, in C order and this machine's byte order.
struct Array {
  Dtype dtype = Dtype::float32;
  std::vector<std::size_t> shape;
  std::vector<std::byte> bytes;

  [[nodiscard]] std::size_t size() const { return bytes.size() / info_of(dtype).size; }

  /// The `index`th `T` of the bytes.
  template <class T>
  [[nodiscard]] T get(std::size_t index) const {
    T value;
    std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
    return value;
  }

  /// The `index`th element, exactly. A complex element counts as two.
  [[nodiscard]] long double number(std::size_t index) const;

  template <class T>
  void set(std::size_t index, T value) {
    std::memcpy(bytes.data() + index * sizeof(T), &value, sizeof(T));
  }
};

/// The bytes that an array of this shape takes. Throws InputError if that overflows.
std::size_t byte_count(Dtype dtype, const std::vector<std::size_t>& shape);

/// The size of this machine's memory. With overcommit a larger allocation would succeed, and the
/// kernel would then kill the process.
std::size_t memory_bytes();

/// An array of zeros. Throws InputError if it is larger than this machine's memory.
Array zeros(Dtype dtype, const std::vector<std::size_t>& shape);

/// A copy whose axis `i` is the array's axis `axes[i]`.
Array transposed(const Array& array, const std::vector<std::size_t>& axes);

/// A complex array's values as complex128. Throws InputError if that is larger than memory.
Array widened(const Array& array);

/// The shape as Python prints it.
std::string to_string(const std::vector<std::size_t>& shape);

}  // namespace nppbatch::cli
