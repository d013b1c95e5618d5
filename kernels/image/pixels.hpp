#pragma once

#include <cstdint>

#include "kernels/image/block.hpp"
#include "kernels/image/instructions.hpp"

// A thread's part of any other job that mixes or rearranges channels, or has a mask: four pixels of
// each of its rows in turn. No format here shares its chroma.
namespace nppbatch::detail::kernels::image {

/// The quads of one row. `pixels` has a bit for each pixel that is touched.
NPPBATCH_HOST_DEVICE Quads quads_of(const Work& work, const PixelFormat& format, std::uint32_t x,
                                    std::int32_t y, std::uint32_t pixels) {
  const std::uint64_t size = format.element_bytes;
  const std::uint32_t step = format.channels;
  Quads quads{};
  if (format.packing == Packing::interleaved) {
    const std::uint64_t first = work.planes[format.view].row(y) + x * size * step;
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < 4; ++i) {
      quads.address[i] = first + 4 * i * size;
      quads.enabled |= (pixels >> i & 1U) * format.used << i * step;
    }
    return quads;
  }
  NPPBATCH_UNROLL
  for (int c = 0; c < 4; ++c) {
    if (c >= format.channels) break;
    quads.address[c] = plane_of(work, format, c).row(y) + x * size;
    quads.enabled |= pixels << 4 * c;
  }
  return quads;
}

/// From the order of the quads to four pixels of four channels, or back.
template <bool to_pixels>
NPPBATCH_HOST_DEVICE void rearrange(const PixelFormat& format, Values& values) {
  const int step = format.packing == Packing::interleaved ? format.channels : 1;
  const auto with = [&](int across, int between_channels, int channels) {
    Values before;
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) before[i] = values[i];
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      const int place = i / 4 * across + i % 4 * between_channels;
      if (i % 4 < channels) values[to_pixels ? i : place] = before[to_pixels ? place : i];
    }
  };
  if (step == 1) with(1, 4, 4);
  if (step == 2) with(2, 1, 2);
  if (step == 3) with(3, 1, 3);
}

NPPBATCH_HOST_DEVICE void load_pixels(const Work& work, const PixelFormat& format,
                                      const FourColumns& own, std::int32_t y, Values& values) {
  const Quads quads = quads_of(work, format, own.x, y, (1U << own.pixels) - 1);
  const Fetched fetched = fetch(quads, format.element_bytes, values);
  spread(fetched, format.element_bytes, values);
  decode(values, 4 * format.channels, format, work.program.floats);
  rearrange<true>(format, values);
}

/// Only a comparison has a second image.
NPPBATCH_HOST_DEVICE void map_pixels(const Work& work, Spot spot) {
  const ImageProgram& program = work.program;
  const FourColumns own(work, spot);
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = own.top; y < own.bottom; ++y) {
    std::uint32_t pixels = (1U << own.pixels) - 1;
    NPPBATCH_UNROLL
    for (std::uint32_t p = 0; p < 4; ++p) {
      if (!program.mask.exists() || p >= own.pixels) break;
      if (load<std::uint8_t>(work.planes[program.mask.view].row(y) + own.x + p) == 0)
        pixels &= ~(1U << p);
    }
    Values values{};
    if (program.a.exists()) load_pixels(work, program.a, own, y, values);
    if (program.b.exists()) {
      Values operand;
      load_pixels(work, program.b, own, y, operand);
      compare(program.instructions[0].option, operand, values);
    }
    run<on_floats | on_pixels>(program, program.b.exists() ? 1 : 0, channels_in_order, values);

    const PixelFormat out = program.out;
    rearrange<false>(out, values);
    if (program.floats) encode(values, 4 * out.channels, out, program.round);
    store(quads_of(work, out, own.x, y, pixels), out.element_bytes, values);
  }
}

}  // namespace nppbatch::detail::kernels::image
