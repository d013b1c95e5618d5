#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/jobs/regions.hpp"

namespace nppbatch::detail::plan {

/// Cells whose values only rise: a segment tree in which raising and reading a run both take
/// logarithmic time, however many earlier runs it crosses.
class RisingCells {
 public:
  RisingCells(std::vector<std::uint32_t>& storage, std::size_t cells) : nodes_(storage) {
    while (leaves_ < cells) leaves_ *= 2;
    nodes_.assign(4 * leaves_, 0);
  }

  std::uint32_t highest(const jobs::Range& run) {
    std::uint32_t value = 0;
    for_each_node(
        run, [&](std::size_t node) { value = std::max(value, within(node)); },
        [&](std::size_t node) { value = std::max(value, throughout(node)); });
    return value;
  }

  void raise(const jobs::Range& run, std::uint32_t value) {
    const auto raise_within = [&](std::size_t node) {
      within(node) = std::max(within(node), value);
    };
    for_each_node(
        run,
        [&](std::size_t node) {
          raise_within(node);
          throughout(node) = std::max(throughout(node), value);
        },
        raise_within);
  }

 private:
  std::uint32_t& within(std::size_t node) { return nodes_[2 * node]; }
  std::uint32_t& throughout(std::size_t node) { return nodes_[2 * node + 1]; }

  /// Visits the nodes that make up the run, and those above its two ends.
  template <class Inside, class Above>
  void for_each_node(const jobs::Range& run, Inside inside, Above above) {
    std::size_t left = run.begin + leaves_, right = run.end + leaves_;
    for (std::size_t a = left / 2, b = (right - 1) / 2; a != 0; a /= 2, b /= 2) {
      above(a);
      if (b != a) above(b);
    }
    for (; left < right; left /= 2, right /= 2) {
      if (left % 2 != 0) inside(left++);
      if (right % 2 != 0) inside(--right);
    }
  }

  std::vector<std::uint32_t>& nodes_;
  std::size_t leaves_ = 1;
};

}  // namespace nppbatch::detail::plan
