#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/stencil/combine.hpp"

// The formulas of the FixedMasks. The order of each sum shows in a float's last bit and in a zero's
// sign.
namespace nppbatch::detail::kernels::stencil {

inline constexpr int fixed_mask_side = 3;

/// The nine pixels of a window, by the points of the compass, with north at the top.
struct Neighbors {
  float nw, n, ne, w, centre, e, sw, s, se;
};

/// Gives each of a patch's results as `formula(Neighbors)`. With `one_channel`, each line is the
/// row below the last, and has two of its three rows in common with that.
template <bool one_channel, class Formula>
NPPBATCH_HOST_DEVICE void take_neighbors(const Lines& lines, int pitch, Values& results,
                                         Formula formula) {
  std::uint32_t rows[one_channel ? 6 : 3][8];
  NPPBATCH_UNROLL
  for (int line = 0; line < 4; ++line) {
    if (!one_channel && line >= 2 && line >= lines.count) break;
    const int top = one_channel ? line : 0;
    NPPBATCH_UNROLL
    for (int row = top == 0 ? 0 : 2; row < 3; ++row) {
      const std::uint32_t* first = lines.first + line * lines.step + row * pitch;
      read_quad(first, rows[top + row]);
      read_quad(first + 4, rows[top + row] + 4);
    }
    NPPBATCH_UNROLL
    for (int x = 0; x < 4; ++x) {
      const auto at = [&](int i) { return as_float(rows[top + i / 3][x + i % 3]); };
      results[4 * line + x] = as_bits(
          formula(Neighbors{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)}));
    }
  }
}

NPPBATCH_HOST_DEVICE void take_fixed_mask(const Stencil& stencil, const Lines& lines, int pitch,
                                          Values& results) {
  const auto take = [&](auto formula) {
    // Lines of several channels are a whole plane apart.
    lines.step == pitch ? take_neighbors<true>(lines, pitch, results, formula)
                        : take_neighbors<false>(lines, pitch, results, formula);
  };
  // The pixel times `weight`, less its neighbours.
  const auto contrast = [initial = as_float(stencil.initial)](float weight, Neighbors p) {
    return fmaf(weight, p.centre, initial - p.nw - p.n - p.ne - p.e) - p.w - p.sw - p.s - p.se;
  };
  switch (stencil.mask) {
    case FixedMask::sobel_x:
      return take(
          [](Neighbors p) { return fmaf(2, p.e, fmaf(-2, p.w, -p.nw) - p.sw + p.se) + p.ne; });
    case FixedMask::sobel_y:
      return take(
          [](Neighbors p) { return fmaf(2, p.s, fmaf(-2, p.n, -p.nw) - p.ne + p.se) + p.sw; });
    case FixedMask::prewitt_x:
      return take([](Neighbors p) { return (p.ne + p.e + p.se) - (p.nw + p.w + p.sw); });
    case FixedMask::prewitt_y:
      return take([](Neighbors p) { return (p.sw - p.nw) + (p.s - p.n) + (p.se - p.ne); });
    case FixedMask::scharr_x:
      return take(
          [](Neighbors p) { return fmaf(3, -p.nw - p.sw + p.se + p.ne, 10 * (p.e - p.w)); });
    case FixedMask::scharr_y:
      return take(
          [](Neighbors p) { return fmaf(10, p.s - p.n, -3 * (p.nw + p.ne - p.se - p.sw)); });
    case FixedMask::roberts_down:
      return take([](Neighbors p) { return p.centre - p.nw; });
    case FixedMask::roberts_up:
      return take([](Neighbors p) { return p.centre - p.ne; });
    case FixedMask::high_pass:
      return take([&](Neighbors p) { return contrast(8, p); });
    case FixedMask::sharpen:
      return take([&](Neighbors p) { return contrast(16, p) * 0.125F; });
  }
}

}  // namespace nppbatch::detail::kernels::stencil
