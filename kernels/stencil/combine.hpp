#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/memory.hpp"
#include "kernels/stencil/tile.hpp"

// The arithmetic of windows.
namespace nppbatch::detail::kernels::stencil {

/// Takes one more value into a result. Of equal extremes, a window that is not separable keeps the
/// first, as NPP does; that shows in the sign of a zero.
template <Combine combine, bool separable>
NPPBATCH_HOST_DEVICE std::uint32_t with_tap(std::uint32_t result, std::uint32_t value,
                                            std::uint32_t weight) {
  const float so_far = as_float(result), next = as_float(value);
  if (combine == Combine::integer_sum) return result + value * weight;
  if (combine == Combine::sum) return as_bits(fmaf(as_float(weight), next, so_far));
#ifdef __CUDA_ARCH__
  if (separable)
    return as_bits(combine == Combine::least ? fminf(so_far, next) : fmaxf(so_far, next));
#endif
  const bool beats = combine == Combine::least ? next < so_far : next > so_far;
  return weight != 0 && beats ? value : result;
}

/// A thread's four lines in shared memory, at one row of its windows.
struct Lines {
  const std::uint32_t* first;
  int step, count;
};

/// Takes `taps` adjoining taps of a row, which begin on a quad.
template <Combine combine, bool separable, int taps, Order order>
NPPBATCH_HOST_DEVICE void take_taps(const Lines& lines, const std::uint32_t* row_weights,
                                    Values& results) {
  std::uint32_t weights[round_up(taps, 4)];
  NPPBATCH_UNROLL
  for (int i = 0; i < taps; i += 4) read_quad(row_weights + i, weights + i);
  NPPBATCH_UNROLL
  for (int line = 0; line < 4; ++line) {
    if (line >= 2 && line >= lines.count) break;
    std::uint32_t values[round_up(taps + 3, 4)];
    NPPBATCH_UNROLL
    for (int i = 0; i < taps + 3; i += 4)
      read_quad(lines.first + line * lines.step + i, values + i);
    NPPBATCH_UNROLL
    for (int turn = 0; turn < taps; ++turn) {
      const int tap = order == Order::backward                   ? taps - 1 - turn
                      : order == Order::second_first && turn < 2 ? 1 - turn
                                                                 : turn;
      NPPBATCH_UNROLL
      for (int x = 0; x < 4; ++x) {
        std::uint32_t& result = results[4 * line + x];
        result = with_tap<combine, separable>(result, values[x + tap], weights[tap]);
      }
    }
  }
}

/// Takes a whole row of the windows, up to 8 taps at a time. Any `order` but the one that the
/// kernel has code for is forward.
template <Combine combine, bool separable>
NPPBATCH_HOST_DEVICE void take_row(Lines lines, const std::uint32_t* weights, int width,
                                   Order order, Values& results) {
  const auto pass = [&](int taps) { lines.first += taps, weights += taps, width -= taps; };
  constexpr Order forward = Order::forward,
                  other = separable ? Order::second_first : Order::backward;
  if constexpr (combine == Combine::sum) {
    if (order == other && width > 1) {
      if (width == 3) return take_taps<combine, separable, 3, other>(lines, weights, results);
      if (width == 5) return take_taps<combine, separable, 5, other>(lines, weights, results);
      if (width == 7) return take_taps<combine, separable, 7, other>(lines, weights, results);
      if constexpr (separable)
        take_taps<combine, separable, 8, other>(lines, weights, results), pass(8);
    }
  }
  NPPBATCH_NO_UNROLL
  for (; width >= 8; pass(8)) take_taps<combine, separable, 8, forward>(lines, weights, results);
  if (width == 5) return take_taps<combine, separable, 5, forward>(lines, weights, results);
  if (width >= 4) take_taps<combine, separable, 4, forward>(lines, weights, results), pass(4);
  if (width == 3) return take_taps<combine, separable, 3, forward>(lines, weights, results);
  if (width == 2) return take_taps<combine, separable, 2, forward>(lines, weights, results);
  if (width == 1) take_taps<combine, separable, 1, forward>(lines, weights, results);
}

/// From integer sums to floats.
NPPBATCH_HOST_DEVICE void finish_integers(const Stencil& stencil, Values& results) {
  NPPBATCH_UNROLL
  for (std::uint32_t& sum : results) {
    if (stencil.multiplier == 0) {
      sum = as_bits(static_cast<float>(static_cast<std::int32_t>(sum)));
      continue;
    }
    const bool negative = sum > INT32_MAX;
    const std::uint64_t product = std::uint64_t{negative ? 0 - sum : sum} * stencil.multiplier;
    const auto quotient = static_cast<float>(static_cast<std::uint32_t>(product >> stencil.shift));
    sum = as_bits(negative != stencil.negates ? -quotient : quotient);
  }
}

}  // namespace nppbatch::detail::kernels::stencil
