#pragma once

#include <cuda_runtime_api.h>
#include <nanobind/nanobind.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include <nppbatch/detail/job/type.hpp>

#include "python/src/dlpack.hpp"
#include "python/src/gil.hpp"

// Other libraries' arrays. Everything in this folder needs the GIL, unless it says otherwise.
namespace nppbatch::python {

namespace nb = nanobind;
using detail::Type;

/// What is wrong with an argument. Whoever knows the argument's name raises it.
struct Mistake {
  PyObject* type;
  std::string cause;
};

[[noreturn]] inline void wrong_type(std::string cause) {
  throw Mistake{PyExc_TypeError, std::move(cause)};
}
[[noreturn]] inline void wrong_value(std::string cause) {
  throw Mistake{PyExc_ValueError, std::move(cause)};
}

/// Also holds strides.
class Shape {
 public:
  static constexpr int max_rank = 8;

  Shape() = default;
  Shape(std::initializer_list<std::int64_t> sides) {
    for (const std::int64_t side : sides) append(side);
  }

  int rank() const { return rank_; }
  const std::int64_t* begin() const { return sides_.data(); }
  const std::int64_t* end() const { return sides_.data() + rank_; }

  /// As in Python, a negative axis counts from the end.
  std::int64_t& operator[](int axis) { return sides_[axis < 0 ? rank_ + axis : axis]; }
  std::int64_t operator[](int axis) const { return sides_[axis < 0 ? rank_ + axis : axis]; }

  void append(std::int64_t side) { insert(rank_, side); }
  void insert(int axis, std::int64_t side);
  void erase(int axis);
  Shape first(int axes) const;
  std::int64_t elements() const;
  std::string text() const;

  bool operator==(const Shape& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }
  bool operator!=(const Shape& other) const { return !(*this == other); }

 private:
  std::array<std::int64_t, max_rank> sides_{};
  int rank_ = 0;
};

/// The device of an array in host memory.
inline constexpr int host = -1;

/// What _libraries.py knows of one type of array.
struct Library {
  /// Null if the object is no array.
  static const Library* of(nb::handle object);

  /// Without a current stream, arrays are made ready on the legacy one.
  bool has_streams() const { return api != nullptr || !stream.is_none(); }
  cudaStream_t current_stream(int device) const;

  nb::object empty, stream, storage, is_negated, empty_on_gpu, dtypes;
  bool immutable = false;
  const dlpack::ExchangeApi* api = nullptr;
};

inline bool is_array(nb::handle object) { return Library::of(object) != nullptr; }

/// Describes an array, or a part of one, and owns nothing.
struct Array {
  /// The memory is valid while the object and `capsule` live.
  static Array import(nb::handle object, nb::object& capsule);

  /// Lays the elements out in row-major order, with no gaps.
  void pack();
  bool is_packed() const;

  /// The part at that index of an axis, which it lacks.
  Array at(int axis, std::int64_t index) const;

  /// With a new axis, along which it repeats.
  Array repeated(int axis, std::int64_t side = 1) const;

  /// From one element, or along the axes that have one.
  Array broadcast(const Shape& to) const;

  std::int64_t element_bytes() const { return detail::facts_of(type).bytes; }
  void* pointer() const { return reinterpret_cast<void*>(address); }

  std::uint64_t address = 0;
  Type type = Type::none;
  Shape shape, strides;  ///< The strides are in bytes.
  int device = host;
  bool read_only = false;
  bool is_bool = false;    ///< Its type is then u8.
  bool is_uint64 = false;  ///< Its type is then s64, which serves only for positions and labels.
  nb::handle object;
  const Library* library = nullptr;
};

/// A new array from the library of `like`, on its device.
nb::object new_array(const Array& like, const Shape& shape, Type type);

/// The type that a `dtype` of any library stands for.
Type type_named(nb::handle dtype);

}  // namespace nppbatch::python
