#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/job/array.hpp>

#include "runtime/jobs/rows.hpp"

namespace nppbatch::detail::plan {

/// The first wave that may follow a reference, above that reference's number. 0 stands for none.
using Stamp = std::uint64_t;

inline Stamp stamp_of(std::uint32_t next_wave, std::size_t reference) {
  return std::uint64_t{next_wave} << 32U | reference;
}
inline std::uint32_t next_wave(Stamp stamp) { return static_cast<std::uint32_t>(stamp >> 32U); }
inline std::uint32_t reference_of(Stamp stamp) { return static_cast<std::uint32_t>(stamp); }

/// Bounding volume hierarchies of stamped rectangles, in one array. A node has the bounds and the
/// latest stamp of the leaves that have been set below it, so a search skips what is far away and
/// what is too early to matter. It is quick if neighbouring leaves are near each other.
class RectangleTrees {
 public:
  struct Tree {
    std::size_t base;  ///< Its nodes are numbered from 1 here, as in a heap.
    std::uint32_t leaves;
  };

  /// Keeps the storage.
  void clear() { nodes_.clear(); }

  Tree add_tree(std::uint32_t leaves);
  void set(const Tree& tree, std::uint32_t leaf, const jobs::Rectangle& rectangle, Stamp stamp);

  /// The stamp of a rectangle in the latest wave among those that overlap `rectangle`, or `floor`
  /// if that is as late.
  Stamp latest(const Tree& tree, const jobs::Rectangle& rectangle, Stamp floor) const {
    return tree.leaves != 0 && matters(nodes_[tree.base + 1], rectangle, floor)
               ? search(tree, rectangle, floor)
               : floor;
  }

 private:
  struct Node {
    jobs::Rectangle bounds;
    Stamp stamp;
  };

  static bool matters(const Node& node, const jobs::Rectangle& rectangle, Stamp floor) {
    return next_wave(node.stamp) > next_wave(floor) && node.bounds.overlaps(rectangle);
  }

  Stamp search(const Tree& tree, const jobs::Rectangle& rectangle, Stamp floor) const;

  Array<Node> nodes_;
};

}  // namespace nppbatch::detail::plan
