#pragma once

#include <cstdint>

// The parts of DLPack's binary interface, version 1, that a consumer reads.
namespace nppbatch::python::dlpack {

enum DeviceType : std::int32_t { cpu = 1, cuda = 2, cuda_host = 3, cuda_managed = 13 };

enum TypeCode : std::uint8_t {
  signed_integer = 0,
  unsigned_integer = 1,
  floating = 2,
  brain_floating = 4,
  complex = 5,
  boolean = 6,
};

struct Tensor {
  void* data;
  DeviceType device_type;
  std::int32_t device;
  std::int32_t rank;
  TypeCode code;
  std::uint8_t bits;
  std::uint16_t lanes;
  const std::int64_t* shape;
  const std::int64_t* strides;  ///< In elements; null if there are no gaps.
  std::uint64_t byte_offset;
};

/// In a capsule named "dltensor_versioned". One named "dltensor" begins with its Tensor.
struct VersionedTensor {
  static constexpr std::uint64_t read_only = 1;

  std::uint32_t major, minor;
  void* manager;
  void (*deleter)(VersionedTensor*);
  std::uint64_t flags;
  Tensor tensor;
};

/// A type's `__dlpack_c_exchange_api__`. Its functions set a Python error unless they return 0.
struct ExchangeApi {
  std::uint32_t major, minor;
  const void* older;
  void (*unused[3])();
  int (*describe)(void* object, Tensor* tensor);  ///< May be null.
  int (*current_stream)(DeviceType type, std::int32_t device, void** stream);
};

}  // namespace nppbatch::python::dlpack
