#pragma once

#include <cstdint>

#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {

enum class MemoryKind : std::uint8_t {
  device,
  managed,
  pinned,
  pageable,  ///< Or unknown to CUDA. Its extent is not known.
};

struct Mapping {
  Range range;
  MemoryKind kind;
  int device;  ///< Of MemoryKind::device.
  /// Tells the allocation from any earlier one at its address.
  std::uint64_t allocation = 0;
};

/// What the checks ask of a backend.
class MemoryMap {
 public:
  /// The allocation in which `range` begins. Pieces of virtual memory that adjoin it are taken in
  /// as far as `range` needs.
  virtual Mapping locate(const Range& range) = 0;

 protected:
  ~MemoryMap() = default;
};

}  // namespace nppbatch::detail
