#pragma once

#include <cstdint>

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail {

/// Where the items of one view lie.
struct Placement {
  std::uint64_t address = 0, pitch = 0, stride = 0;
};

/// Any view, without its element type.
struct Operand {
  Placement data;
  std::uint64_t width = 0, height = 1, count = 1;
  Placement mask;
  DeviceShapes shapes{};
  std::uint8_t channels = 1;
  bool image = false;
  bool masked = false;
  Type mask_type = Type::u8;  ///< Another only for labels.
  bool finite = false;
  Fault fault = Fault::none;

  bool in_columns() const { return !image && height > 1; }
  bool on_host() const { return shapes.source == ShapeSource::host; }
};

inline std::uint64_t address_of(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

/// An overflow gives a size that no check accepts.
inline std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

}  // namespace nppbatch::detail
