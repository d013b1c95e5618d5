#include "runtime/plan/rectangle_trees.hpp"

#include <algorithm>
#include <array>

namespace nppbatch::detail::plan {

RectangleTrees::Tree RectangleTrees::add_tree(std::uint32_t leaves) {
  const std::size_t base = nodes_.size();
  nodes_.resize(base + 2 * std::size_t{leaves});
  std::fill(nodes_.begin() + base, nodes_.end(), Node{{UINT64_MAX, UINT64_MAX, 0, 0}, 0});
  return {base, leaves};
}

void RectangleTrees::set(const Tree& tree, std::uint32_t leaf, const jobs::Rectangle& rectangle,
                         Stamp stamp) {
  for (std::size_t i = std::size_t{tree.leaves} + leaf; i != 0; i /= 2) {
    Node& node = nodes_[tree.base + i];
    const jobs::Rectangle& old = node.bounds;
    node = {{std::min(old.left, rectangle.left), std::min(old.top, rectangle.top),
             std::max(old.right, rectangle.right), std::max(old.bottom, rectangle.bottom)},
            std::max(node.stamp, stamp)};
  }
}

Stamp RectangleTrees::search(const Tree& tree, const jobs::Rectangle& rectangle,
                             Stamp floor) const {
  const Node* const nodes = nodes_.data() + tree.base;
  std::array<std::size_t, 64> put_off;  // At most one for each level.
  std::size_t count = 0;
  for (std::size_t i = 1;;) {
    if (matters(nodes[i], rectangle, floor)) {
      if (i < tree.leaves) {
        // The later child comes first, as what it finds may rule the other out.
        i = 2 * i + (nodes[2 * i + 1].stamp > nodes[2 * i].stamp ? 1 : 0);
        put_off[count++] = i ^ 1U;
        continue;
      }
      floor = nodes[i].stamp;
    }
    if (count == 0) return floor;
    i = put_off[--count];
  }
}

}  // namespace nppbatch::detail::plan
