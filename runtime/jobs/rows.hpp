#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "runtime/jobs/regions.hpp"

// Rows of bytes as rectangles, which can be compared in a time that does not grow with their
// height.
namespace nppbatch::detail::jobs {

/// At least one byte. Several rows have gaps between them; the pitch of one row means nothing.
struct Rows {
  std::uint64_t begin, width, height, pitch;

  std::uint64_t end() const { return begin + (height - 1) * pitch + width; }
  Range bounds() const { return {begin, end()}; }
  std::uint64_t bytes() const { return width * height; }
  Region region() const { return {begin, width, height, pitch, 1, 0}; }
};

NPPBATCH_INLINE Rows rows_of(std::uint64_t begin, std::uint64_t width, std::uint64_t height,
                             std::uint64_t pitch) {
  if (pitch > width) return {begin, width, height, pitch};
  return {begin, width + (height - 1) * pitch, 1, pitch};
}

/// Of the first block of an ascending region.
inline Rows rows_of(const Region& region) {
  return rows_of(region.base, region.width, region.height, region.pitch);
}

inline Rows rows_of(const Range& range) { return {range.begin, range.end - range.begin, 1, 0}; }

/// Whether `outer` has every byte of `inner`. It may say no where their pitches differ.
NPPBATCH_INLINE bool contains(const Rows& outer, const Rows& inner) {
  if (outer.height == 1) return outer.bounds().holds(inner.bounds());
  if (inner.begin < outer.begin || (inner.height > 1 && inner.pitch != outer.pitch)) return false;
  const std::uint64_t offset = inner.begin - outer.begin;
  const std::uint64_t y = offset < outer.pitch ? 0 : offset / outer.pitch;
  return offset - y * outer.pitch + inner.width <= outer.width && y + inner.height <= outer.height;
}

/// The job that fills the rows from others, laid out alike, that begin at `from`.
Job copy_to(const Rows& rows, std::uint64_t from);

struct Rectangle {
  std::uint64_t left, top, right, bottom;

  bool overlaps(const Rectangle& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

/// The memory from `origin` on, seen as one image whose rows are `pitch` long.
struct Plane {
  std::uint64_t origin, pitch;

  /// Calls `take(Rectangle)` up to three times. Several rows must have the plane's pitch.
  template <class Take>
  NPPBATCH_INLINE void cut(const Rows& rows, Take take) const {
    const std::uint64_t x = (rows.begin - origin) % pitch, y = (rows.begin - origin) / pitch;
    take(Rectangle{x, y, std::min(x + rows.width, pitch), y + rows.height});
    if (x + rows.width <= pitch) return;
    // The rest goes on at the left edge.
    const std::uint64_t rest = x + rows.width - pitch, whole = rest / pitch;
    if (whole != 0) take(Rectangle{0, y + 1, pitch, y + 1 + whole});
    if (rest % pitch != 0)
      take(Rectangle{0, y + 1 + whole, rest % pitch, y + 1 + whole + rows.height});
  }

  Rows rows_in(const Rectangle& part) const {
    return rows_of(origin + part.top * pitch + part.left, part.right - part.left,
                   part.bottom - part.top, pitch);
  }
};

/// Takes the bytes of `removed` out of the pieces from `first` on. It leaves a piece whole if their
/// pitches differ, or if there are many pieces already.
void subtract(std::vector<Rows>& pieces, std::size_t first, const Rows& removed);

}  // namespace nppbatch::detail::jobs
