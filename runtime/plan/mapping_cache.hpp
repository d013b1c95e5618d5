#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::plan {

/// Asks once for each allocation, as a query costs as much as planning several jobs. It must not
/// outlive one check: memory may be freed between two.
class MappingCache {
 public:
  explicit MappingCache(MemoryMap& memory) : memory_(memory) {}

  const Mapping& locate(const jobs::Range& range, std::uint32_t argument) {
    Mapping& last = recent_[argument % recent_.size()];
    if (!last.range.holds(range)) search(range, last);
    return last;
  }

 private:
  /// An answer is made in its place, and joins the earlier ones only at the next search: a copy
  /// that followed at once would wait for the stores that made it.
  void search(const jobs::Range& range, Mapping& found) {
    if (newest_ != nullptr) earlier_[next_++ % earlier_.size()] = *std::exchange(newest_, nullptr);
    for (const Mapping& mapping : earlier_) {
      if (!mapping.range.holds(range)) continue;
      found = mapping;
      return;
    }
    newest_ = new (&found) Mapping(memory_.locate(range));
  }

  MemoryMap& memory_;
  std::array<Mapping, max_words> recent_{};
  std::array<Mapping, 8> earlier_{};
  const Mapping* newest_ = nullptr;
  std::size_t next_ = 0;
};

}  // namespace nppbatch::detail::plan
