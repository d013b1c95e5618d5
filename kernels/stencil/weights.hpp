#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/image/memory.hpp"
#include "kernels/stencil/tile.hpp"

namespace nppbatch::detail::kernels::stencil {

/// By products alone, so that both backends round alike.
NPPBATCH_HOST_DEVICE float gaussian_weight(const std::uint32_t* constants, int distance) {
  double base, weight;
  memcpy(&base, constants, sizeof base);
  memcpy(&weight, constants + 2, sizeof weight);
  for (int exponent = distance * distance; exponent != 0; exponent /= 2, base *= base) {
    if (exponent % 2 != 0) weight *= base;
  }
  return static_cast<float>(weight);
}

template <Combine combine>
NPPBATCH_HOST_DEVICE std::uint32_t one() {
  return combine == Combine::sum ? as_bits(1) : 1;
}

/// Of a separable window's row and column.
template <Combine combine>
NPPBATCH_HOST_DEVICE void list_line_weights(const ImageProgram& program, int thread,
                                            std::uint32_t* weights) {
  const Stencil& stencil = program.stencil;
  const std::uint32_t* constants = program.constants + ImageProgram::weight_constants;
  NPPBATCH_NO_UNROLL
  for (int entry = thread; entry < stencil.size[0] + stencil.size[1]; entry += block_threads) {
    const int axis = entry < stencil.size[0] ? 0 : 1, i = entry - axis * stencil.size[0];
    const int from_edge = lesser(i, stencil.size[axis] - 1 - i);
    std::uint32_t weight = one<combine>();
    if (combine == Combine::sum && stencil.weighting == Weighting::gaussian) {
      weight = as_bits(gaussian_weight(constants, stencil.size[axis] / 2 - from_edge));
    } else if (combine == Combine::sum && stencil.weighting == Weighting::listed) {
      weight = constants[axis * ImageProgram::listed_weights + from_edge];
      if ((stencil.odd_axes >> axis & 1U) != 0 && i != from_edge) weight ^= 1U << 31U;
    }
    weights[axis * column_weights + i] = weight;
  }
}

/// Of `rows` rows of any other, from `first_row` on. Each row begins on a quad.
template <Combine combine>
NPPBATCH_HOST_DEVICE void list_band_weights(const Work& work, int first_row, int rows, int thread,
                                            std::uint32_t* weights) {
  const Stencil& stencil = work.program.stencil;
  const int width = stencil.size[0];
  const bool mirrored = stencil.weighting == Weighting::mirrored_taps;
  NPPBATCH_NO_UNROLL
  for (int entry = thread; entry < rows * width; entry += block_threads) {
    const int row = entry / width, column = entry - row * width;
    std::uint32_t weight = one<combine>();
    if (combine == Combine::sum && stencil.weighting == Weighting::tabulated) {
      const int tap = first_row * width + entry;
      const std::uint32_t word = work.program.constants[ImageProgram::weight_constants + tap / 4];
      weight = as_bits(static_cast<std::int8_t>(word >> tap % 4 * 8));
    } else if (stencil.weighting != Weighting::ones) {
      const std::uint64_t taps = work.planes[work.program.b.view].row(
          mirrored ? stencil.size[1] - 1 - first_row - row : first_row + row);
      const std::uint64_t i = mirrored ? width - 1 - column : column;
      weight = combine <= Combine::integer_sum ? load<std::uint32_t>(taps + 4 * i)
                                               : load<std::uint8_t>(taps + i);
    }
    weights[row * round_up(width, 4) + column] = weight;
  }
}

}  // namespace nppbatch::detail::kernels::stencil
