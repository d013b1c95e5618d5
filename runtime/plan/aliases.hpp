#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::plan {

/// One of several ranges of addresses at which a batch reaches one block of physical memory.
struct Alias {
  jobs::Range range;
  std::uint64_t block;
};

/// Passes a check's queries on, and finds among the answers the memory that is mapped twice.
class AliasFinder final : public MemoryMap {
 public:
  AliasFinder(MemoryMap& memory, std::vector<Alias>& aliases) : memory_(memory), aliases_(aliases) {
    aliases_.clear();
  }

  Mapping locate(const jobs::Range& range) override;

  /// Leaves the aliases in the order of their addresses, with their blocks numbered from 0.
  void finish();

 private:
  MemoryMap& memory_;
  std::vector<Alias>& aliases_;
};

}  // namespace nppbatch::detail::plan
