#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "runtime/jobs/rows.hpp"

namespace nppbatch::detail::plan {

/// A write-back is an image of bytes, whose sides are `int`.
inline constexpr std::uint64_t max_version_bytes = INT32_MAX;

/// Lays versions out one after another. Those that fill little of their pitch, such as boxes in a
/// temporary the size of a frame, stand side by side.
class Packer {
 public:
  /// Each returns the offset of the first byte.
  std::uint64_t add(const jobs::Range& bounds) {
    const std::uint64_t bytes = bounds.end - bounds.begin;
    const std::uint64_t alignment = bytes < large_bytes ? kept_alignment : large_alignment;
    const std::uint64_t offset = round_up(size_, alignment) + (bounds.begin & (alignment - 1));
    size_ = offset + bytes;
    pitch_ = 0;
    return offset;
  }

  std::uint64_t add(const jobs::Rows& rows) {
    const std::uint64_t lead = rows.begin % kept_alignment;
    const std::uint64_t width = round_up(lead + rows.width, kept_alignment);
    if (rows.height == 1 || rows.pitch % kept_alignment != 0 || 4 * width > rows.pitch)
      return add(rows.bounds());
    if (rows.pitch != pitch_ || x_ + width > pitch_) {
      band_ = round_up(size_, kept_alignment);
      pitch_ = rows.pitch;
      x_ = 0;
    }
    size_ = std::max(size_, band_ + rows.height * pitch_);
    return band_ + std::exchange(x_, x_ + width) + lead;
  }

  std::uint64_t size() const { return round_up(size_, large_alignment); }

 private:
  /// A version keeps its address modulo this: the order of a sum depends on alignment, and so do
  /// some of NPP's filters. A large one keeps its cache lines too.
  static constexpr std::uint64_t kept_alignment = 64, large_alignment = 256, large_bytes = 2048;

  static std::uint64_t round_up(std::uint64_t bytes, std::uint64_t unit) {
    return (bytes + unit - 1) & ~(unit - 1);
  }

  std::uint64_t size_ = 0;
  std::uint64_t band_ = 0, pitch_ = 0, x_ = 0;
};

}  // namespace nppbatch::detail::plan
