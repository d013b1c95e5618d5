#pragma once

#include <cstdint>

#include "runtime/jobs/regions.hpp"

namespace nppbatch::detail::plan {

enum class MemoryKind : std::uint8_t {
  device,
  managed,
  pinned,
  pageable,  ///< Or unknown to CUDA. Its extent is not known.
};

/// What the GPU may do at some addresses.
enum class Permission : std::uint8_t {
  none,
  transfer,  ///< Only copy: this is registered memory that kernels know by another address.
  read,
  write,
};

struct Mapping {
  jobs::Range range;
  MemoryKind kind;
  int device;  ///< Of MemoryKind::device.
  /// Names the physical memory under the first piece, if other addresses may lead to it too.
  std::uint64_t block = 0;
  Permission permission = Permission::write;  ///< The least of its pieces'.
  bool joined = false;                        ///< It has several pieces.

  /// Whether a kernel may.
  bool permits(bool write) const {
    return permission >= (write ? Permission::write : Permission::read);
  }

  /// Whether its kind, device and range are all that a check could learn of it.
  bool is_ordinary() const { return block == 0 && permission == Permission::write; }
};

/// What the checks ask of a backend.
class MemoryMap {
 public:
  /// The allocation in which `range` begins. Pieces of virtual memory that adjoin it are taken in
  /// as far as `range` needs.
  virtual Mapping locate(const jobs::Range& range) = 0;

 protected:
  ~MemoryMap() = default;
};

}  // namespace nppbatch::detail::plan
