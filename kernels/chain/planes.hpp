#pragma once

#include <cstdint>

#include "kernels/chain/interpreter.hpp"
#include "kernels/chain/tile_access.hpp"

// The steps of a sampler's chain that only scales its pixels into planes, as a network's input is
// made. The tile has planes too, so a thread can take 16 values of one channel, with one constant
// for each step. That takes under half the instructions of the interpreter.
namespace nppbatch::detail::kernels::chain {

NPPBATCH_HOST_DEVICE void scale_quads(const HeadWork& work, std::uint32_t channel,
                                      const Cells& cells, Values& values) {
  const Chain& chain = work.chain;
  const Step* step = chain.body.steps + chain.body.first_step;
  if (step->code == Code::decode) decode_step(*step++, values);
  NPPBATCH_NO_UNROLL
  for (; step->code < Code::store; ++step) {
    const std::uint32_t k[1] = {chain.constants[step->instruction.constants + channel]};
    if (run_arithmetic(step->code, k, values) || (on_device && divide_quickly(1, k, values)))
      continue;
    image::change_floats(values, [&](float v, int /*i*/) { return v / as_float(k[0]); });
  }
  if (step->code == Code::encode) {
    image::encode(values, 16, step->format, step->round);
    ++step;
  }
  Step store = *step;
  store.format.view += channel;
  with_access<Reach::one_channel>({chain, work.item}, store, cells,
                                  [&](const auto& access) { access.store(values); });
}

/// A warp takes 16 rows of a plane at a time.
NPPBATCH_HOST_DEVICE void scale_planes(const HeadWork& work, std::uint32_t thread) {
  constexpr std::int32_t across = tile_columns / 4, down = image::warp_threads / across;
  constexpr std::int32_t warps = image::block_threads / image::warp_threads, band = 4 * down;
  const auto own = static_cast<std::int32_t>(thread);
  const std::int32_t x = own % across * 4;
  const auto rows = static_cast<std::int32_t>(tile_rows(work.thread_rows));
  std::uint32_t channel = 0;
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = own / (across * down) * band + own / across % down;; y += warps * band) {
    image::forget_memory();
    NPPBATCH_NO_UNROLL
    for (; y >= rows; y -= rows) ++channel;
    if (channel >= work.program.out.channels) return;
    const std::int32_t* const size = work.chain.span.size;
    const std::uint32_t bits = Cells::bits_for(size[0] - work.corner.x - x);
    const std::uint32_t* const first = work.tile() + (channel * rows + y) * tile_columns + x;
    Cells cells{};
    Values values;
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      cells.x[q] = work.corner.x + x, cells.y[q] = work.corner.y + y + q * down;
      if (cells.y[q] < size[1]) cells.enabled |= bits << 4 * q;
      image::read_quad(first + q * down * tile_columns, values + 4 * q);
    }
    if (cells.enabled != 0) scale_quads(work, channel, cells, values);
  }
}

}  // namespace nppbatch::detail::kernels::chain
