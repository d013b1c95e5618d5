#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/jobs/rows.hpp"

namespace nppbatch::detail::plan {

/// The union of rectangles that all have their corner at the origin. It keeps its storage when
/// cleared.
class Staircase {
 public:
  void clear() { steps_.clear(); }
  std::size_t steps() const { return steps_.size(); }

  /// Whether nothing of the rectangle is new.
  NPPBATCH_INLINE bool holds(std::uint64_t width, std::uint64_t height) const {
    // The first step that is tall enough is the widest of those.
    for (const Step& step : steps_) {
      if (step.height >= height) return step.width >= width;
    }
    return false;
  }

  /// Calls `take(Rectangle)` for each part of the rectangle that is new. No two parts overlap.
  template <class Take>
  NPPBATCH_INLINE void add(std::uint64_t width, std::uint64_t height, Take take) {
    if (holds(width, height)) return;

    std::uint64_t top = 0;
    for (const Step& step : steps_) {
      if (top < height && step.width < width)
        take(jobs::Rectangle{step.width, top, width, std::min(step.height, height)});
      top = step.height;
    }
    if (top < height) take(jobs::Rectangle{0, top, width, height});
    const auto inside = [&](const Step& step) {
      return step.width <= width && step.height <= height;
    };
    steps_.erase(std::remove_if(steps_.begin(), steps_.end(), inside), steps_.end());
    const auto is_taller = [&](const Step& step) { return step.height > height; };
    steps_.insert(std::find_if(steps_.begin(), steps_.end(), is_taller), {width, height});
  }

 private:
  struct Step {
    std::uint64_t width, height;
  };

  std::vector<Step> steps_;  ///< Each is taller and narrower than the one before.
};

}  // namespace nppbatch::detail::plan
