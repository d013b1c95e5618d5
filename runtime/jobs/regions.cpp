#include "runtime/jobs/regions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nppbatch::detail::jobs {
namespace {

/// Of `count` things, each `size` long and `step` after the last from `base` on, those from the
/// first index up to the second overlap `range`.
std::pair<std::uint64_t, std::uint64_t> overlapping(std::uint64_t base, std::uint64_t size,
                                                    std::uint64_t step, std::uint64_t count,
                                                    const Range& range) {
  if (range.end <= base) return {0, 0};
  if (step == 0 || count == 1) return {0, range.begin < base + size ? 1 : 0};
  const std::uint64_t first =
      range.begin < base + size ? 0 : (range.begin - base - size) / step + 1;
  return {first, std::min(count, (range.end - base - 1) / step + 1)};
}

bool touches(Region region, const Range& range) {
  // With the longer step outside, few blocks can meet the range.
  if (region.stride < region.pitch) {
    std::swap(region.count, region.height);
    std::swap(region.stride, region.pitch);
  }
  const auto [first, end] =
      overlapping(region.base, block_size(region), region.stride, region.count, range);
  for (std::uint64_t block = first; block < end; ++block) {
    const auto rows = overlapping(region.base + block * region.stride, region.width, region.pitch,
                                  region.height, range);
    if (rows.first < rows.second) return true;
  }
  return false;
}

/// `count` copies of something, `step` apart, meet a region just where the last of them meets that
/// region lengthened by as many steps. So where the region has that step, one copy can stand for
/// all.
void fold(std::uint64_t& base, std::uint64_t& count, std::uint64_t step, Region& region) {
  std::uint64_t* same = step == region.pitch    ? &region.height
                        : step == region.stride ? &region.count
                                                : nullptr;
  if (same == nullptr) return;
  base += (count - 1) * step;
  *same += std::exchange(count, 1) - 1;
}

}  // namespace

Region simplified(Region region) {
  const auto merge_rows = [&] {
    if (region.pitch > region.width) return;
    region.width = block_size(region);
    region.height = 1;
  };
  merge_rows();
  if (region.height == 1) {
    region = {region.base, region.width, region.count, region.stride, 1, 0};
    merge_rows();
  } else if (region.stride <= region.width) {
    region.width += (region.count - 1) * region.stride;
    region.count = 1;
    merge_rows();
  } else if (region.stride == region.height * region.pitch) {
    region.height *= std::exchange(region.count, 1);
  }
  return region;
}

bool overlap(const Region& a, const Region& b) {
  if (!bounds_of(a).overlaps(bounds_of(b))) return false;
  Region few = simplified(a), many = simplified(b);
  if (pieces_of(many) < pieces_of(few)) std::swap(few, many);
  fold(few.base, few.height, few.pitch, many);
  fold(few.base, few.count, few.stride, many);
  bool found = false;
  for_each_piece(few, [&](const Range& piece) { found = found || touches(many, piece); });
  return found;
}

bool blocks_overlap(const Region& region) {
  if (region.count == 1 || region.stride >= block_size(region)) return false;
  // Blocks are evenly spaced, so if any two meet, the first meets one.
  Region first = region, rest = region;
  first.count = 1;
  rest.base += region.stride;
  rest.count -= 1;
  return overlap(first, rest);
}

bool blocks_share_unit(const Region& region, std::uint64_t unit) {
  if (region.stride >= block_size(region) + unit - 1) return false;
  // Alignments repeat after this many blocks, so if any two meet, one of these meets a later one.
  const std::uint64_t period = unit / std::gcd(unit, region.stride);
  Region rest = region;
  bool found = false;
  for (std::uint64_t block = 0; block < period && rest.count > 1 && !found; ++block) {
    Region one = rest;
    one.count = 1;
    rest.base += region.stride;
    rest.count -= 1;
    for_each_piece(one,
                   [&](const Range& row) { found = found || touches(rest, widened(row, unit)); });
  }
  return found;
}

}  // namespace nppbatch::detail::jobs
