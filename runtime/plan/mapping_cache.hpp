#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::plan {

/// Asks once for each allocation, as a query costs as much as planning several jobs. It must not
/// outlive one check: memory may be freed between two.
class MappingCache {
 public:
  explicit MappingCache(MemoryMap& memory) : memory_(memory) {}

  const Mapping& locate(const jobs::Range& range, std::uint32_t argument) {
    Mapping& last = recent_[argument % recent_.size()];
    if (!last.range.holds(range)) last = search(range);
    return last;
  }

 private:
  Mapping search(const jobs::Range& range) {
    for (const Mapping& mapping : earlier_) {
      if (mapping.range.holds(range)) return mapping;
    }
    return earlier_[next_++ % earlier_.size()] = memory_.locate(range);
  }

  MemoryMap& memory_;
  std::array<Mapping, max_words> recent_{};
  std::array<Mapping, 8> earlier_{};
  std::size_t next_ = 0;
};

}  // namespace nppbatch::detail::plan
