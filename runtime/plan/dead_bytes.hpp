#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/jobs/rows.hpp"

namespace nppbatch::detail::plan {

/// The bytes of a cluster that are overwritten before anything can see them, or do not matter. It
/// may forget some, which only costs a needless write-back. It keeps its storage when cleared.
///
/// They are rectangles until two with different pitches meet, and ranges from then on.
class DeadBytes {
 public:
  /// Ragged sizes leave a staircase of about ln(n) steps, beside the parts of one version.
  static constexpr std::size_t max_rectangles = 96;

  void clear() {
    rectangles_.clear();
    ranges_.clear();
  }

  /// For a set that has had no `overwrite` since it was cleared.
  void add(const jobs::Rows& rows) { rectangles_.push_back(rows); }
  bool full() const { return rectangles_.size() >= max_rectangles; }

  /// Adds these bytes, and appends to `live` pieces that hold all of them that were not dead.
  NPPBATCH_INLINE void overwrite(const jobs::Rows& written, std::vector<jobs::Rows>& live) {
    for (const jobs::Rows& dead : rectangles_) {
      if (contains(dead, written)) return;
    }
    add_new(written, live);
  }

 private:
  void add_new(const jobs::Rows& written, std::vector<jobs::Rows>& live);
  void add_rectangle(const jobs::Rows& written, std::vector<jobs::Rows>& live);
  void add_rows(const jobs::Rows& written, std::vector<jobs::Rows>* live);

  std::vector<jobs::Rows> rectangles_;  ///< The largest first: those are likeliest to hold others.
  std::vector<jobs::Range> ranges_, merged_;  ///< In order, with gaps between them.
};

}  // namespace nppbatch::detail::plan
