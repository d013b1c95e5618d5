#pragma once

#include <vector>

#include <nppbatch/matching.hpp>

// Template matching as the manual defines it, in double and with none of the library's code.
namespace nppbatch::test {

struct Grid {
  int width, height;
  std::vector<double> values = std::vector<double>(static_cast<std::size_t>(width) * height);

  double at(int x, int y, double outside = 0) const {
    return x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x] : outside;
  }

  /// What overhangs is 0.
  Grid part(const Rect& rect) const;
};

/// With `normalized`, a squared distance is over the norms of both, as NPP has it.
Grid surface_reference(const Grid& area, const Grid& pattern, const Matching& matching,
                       bool normalized = false);

Peak peak_reference(const Grid& surface, const Matching& matching);

}  // namespace nppbatch::test
