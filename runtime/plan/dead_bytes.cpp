#include "runtime/plan/dead_bytes.hpp"

#include <algorithm>
#include <functional>

namespace nppbatch::detail::plan {
namespace {

/// These bound the work for one version.
constexpr std::uint64_t max_rows = 1 << 13;
constexpr std::size_t max_ranges = 1 << 14;

/// Appends a part of one row, as one more row of the last piece where it lies just below that.
void append(const jobs::Range& part, std::uint64_t pitch, std::size_t first,
            std::vector<jobs::Rows>& pieces) {
  jobs::Rows* last = pieces.size() > first ? &pieces.back() : nullptr;
  const std::uint64_t width = part.end - part.begin;
  if (last != nullptr && last->width == width && last->begin + last->height * pitch == part.begin) {
    ++last->height;
  } else {
    pieces.push_back({part.begin, width, 1, pitch});
  }
}

}  // namespace

void DeadBytes::add_new(const jobs::Rows& written, std::vector<jobs::Rows>& live) {
  const auto is_tall = [](const jobs::Rows& rows) { return rows.height > max_rows; };
  const auto crosses = [&](const jobs::Rows& dead) {
    return dead.height > 1 && written.height > 1 && dead.pitch != written.pitch &&
           dead.bounds().overlaps(written.bounds());
  };
  if (is_tall(written) ||
      (ranges_.empty() && std::none_of(rectangles_.begin(), rectangles_.end(), crosses)))
    return add_rectangle(written, live);

  for (const jobs::Rows& dead : rectangles_) {
    if (!is_tall(dead)) add_rows(dead, nullptr);
  }
  rectangles_.erase(std::remove_if(rectangles_.begin(), rectangles_.end(), std::not_fn(is_tall)),
                    rectangles_.end());
  add_rows(written, &live);
}

void DeadBytes::add_rectangle(const jobs::Rows& written, std::vector<jobs::Rows>& live) {
  const std::size_t first = live.size();
  live.push_back(written);
  for (const jobs::Rows& dead : rectangles_) subtract(live, first, dead);
  if (live.size() == first) return;
  const auto within = [&](const jobs::Rows& dead) { return contains(written, dead); };
  rectangles_.erase(std::remove_if(rectangles_.begin(), rectangles_.end(), within),
                    rectangles_.end());
  const auto smaller = [&](const jobs::Rows& dead) { return dead.bytes() < written.bytes(); };
  rectangles_.insert(std::find_if(rectangles_.begin(), rectangles_.end(), smaller), written);
  if (rectangles_.size() > max_rectangles) rectangles_.pop_back();
}

/// Merges the rows into the ranges. `live` may be null.
void DeadBytes::add_rows(const jobs::Rows& written, std::vector<jobs::Rows>* live) {
  auto next = std::partition_point(ranges_.begin(), ranges_.end(), [&](const jobs::Range& dead) {
    return dead.end < written.begin;
  });
  if (next != ranges_.end() && next->holds(written.bounds())) return;

  const std::size_t first = live != nullptr ? live->size() : 0;
  merged_.assign(ranges_.begin(), next);
  const auto merge = [&](const jobs::Range& range) {
    if (merged_.empty() || merged_.back().end < range.begin) return merged_.push_back(range);
    merged_.back().end = std::max(merged_.back().end, range.end);
  };
  for (std::uint64_t y = 0; y < written.height; ++y) {
    const std::uint64_t end = written.begin + y * written.pitch + written.width;
    for (std::uint64_t at = end - written.width; at < end;) {
      for (; next != ranges_.end() && next->begin <= at; ++next) merge(*next);
      if (merged_.empty() || merged_.back().end <= at) {
        const jobs::Range part{at, next != ranges_.end() ? std::min(end, next->begin) : end};
        if (live != nullptr) append(part, written.pitch, first, *live);
        merge(part);
      }
      at = merged_.back().end;
    }
  }
  std::for_each(next, ranges_.end(), merge);
  merged_.resize(std::min(merged_.size(), max_ranges));
  ranges_.swap(merged_);
}

}  // namespace nppbatch::detail::plan
