#include "runtime/plan/aliases.hpp"

#include <algorithm>
#include <tuple>

namespace nppbatch::detail::plan {

Mapping AliasFinder::locate(const jobs::Range& range) {
  const Mapping mapping = memory_.locate(range);
  if (mapping.block == 0) return mapping;
  if (!mapping.joined) {
    aliases_.push_back({mapping.range, mapping.block});
    return mapping;
  }
  // Each piece has a block of its own. The two halves of a mirrored ring have the same.
  for (std::uint64_t address = mapping.range.begin; address < mapping.range.end;) {
    const Mapping piece = memory_.locate({address, address + 1});
    if (piece.block == 0) break;
    aliases_.push_back({piece.range, piece.block});
    address = piece.range.end;
  }
  return mapping;
}

void AliasFinder::finish() {
  std::sort(aliases_.begin(), aliases_.end(), [](const Alias& a, const Alias& b) {
    return std::tie(a.block, a.range.begin) < std::tie(b.block, b.range.begin);
  });
  const auto same = [](const Alias& a, const Alias& b) { return a.range.begin == b.range.begin; };
  aliases_.erase(std::unique(aliases_.begin(), aliases_.end(), same), aliases_.end());

  auto kept = aliases_.begin();
  std::uint64_t blocks = 0;
  for (auto first = aliases_.begin(), end = first; first != aliases_.end(); first = end) {
    while (end != aliases_.end() && end->block == first->block) ++end;
    if (end - first == 1) continue;
    for (; first != end; ++first) *kept++ = {first->range, blocks};
    ++blocks;
  }
  aliases_.erase(kept, aliases_.end());
  std::sort(aliases_.begin(), aliases_.end(),
            [](const Alias& a, const Alias& b) { return a.range.begin < b.range.begin; });
}

}  // namespace nppbatch::detail::plan
