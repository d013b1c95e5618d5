#pragma once

#include <cstdint>

#include "kernels/chain/interpreter.hpp"

// A thread's part of a chain of element-wise jobs. The quads of an item are numbered row by row.
namespace nppbatch::detail::kernels::chain {

NPPBATCH_HOST_DEVICE std::uint32_t quads_at_once(const Body& body) { return body.pixels ? 1 : 4; }

/// `parked` is in shared memory. In registers the cells would be spilled, which costs more.
NPPBATCH_HOST_DEVICE void map(const ChainLaunch& launch, const Chain& chain, const Share& share,
                              Cells& parked) {
  const Span& span = chain.span;
  const Views views{chain, share.item};
  const std::uint32_t at_once = quads_at_once(chain.body), pass = at_once * image::block_threads;
  const std::uint32_t begin = share.tile * launch.thread_rows * pass;
  const std::uint32_t end = lesser<std::uint32_t>(
      share.idle ? 0 : ceil_div(span.size[0], 4) * span.size[1], begin + launch.thread_rows * pass);
  NPPBATCH_NO_UNROLL
  for (std::uint32_t first = begin + share.rank; first < end;
       first += quads_at_once(chain.body) * image::block_threads) {
    const std::uint32_t across = ceil_div(span.size[0], 4);
    std::uint32_t y = span.size[1] == 1 ? 0 : first / across, x = first - y * across;
    Cells cells = Cells::of_pixels(4 * x, y, Cells::bits_for(span.size[0] - 4 * x));
    if (!chain.body.pixels) {
      const std::uint32_t step = 1U << span.tiling.log_threads,
                          rows = span.size[1] == 1 ? 0 : step / across;
      cells.enabled &= 15U;
      NPPBATCH_UNROLL
      for (std::uint32_t q = 1; q < 4; ++q) {
        x += step - rows * across, y += rows;
        if (x >= across) x -= across, ++y;
        cells.x[q] = 4 * x, cells.y[q] = y;
        if (first + q * step < end) cells.enabled |= Cells::bits_for(span.size[0] - 4 * x) << 4 * q;
      }
    }
    parked = cells;
    image::forget_memory();
    Values values{};
    Interpreter<Reach::any>(views, parked).run(values);
  }
}

}  // namespace nppbatch::detail::kernels::chain
