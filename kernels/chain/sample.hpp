#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/chain/interpreter.hpp"
#include "kernels/chain/linear_resize.hpp"
#include "kernels/chain/planes.hpp"
#include "kernels/chain/tile_access.hpp"
#include "kernels/chain/video_access.hpp"
#include "kernels/image/pixels.hpp"
#include "kernels/image/resize.hpp"
#include "kernels/image/warp.hpp"

// A block's part of a chain that begins with a resize or a warp. The sampler writes a tile of
// elements to shared memory, a column for each thread, and the steps take them from there in quads.
namespace nppbatch::detail::kernels::chain {

using image::Sampler, image::SamplingKernel;

/// Each is a function of its own, since one that spills would slow all the others.
template <void (*sample)(const image::Work&, image::Column)>
NPPBATCH_OUT_OF_LINE void call_sampler(const HeadWork& work, image::Column column) {
  image::assume_shared(&work);
  sample(work, column);
}

template <Reader reader>
using ReaderIs = std::integral_constant<Reader, reader>;

/// Calls `body` with a null pointer to the Access that serves the sampler. Only with `fixed` may
/// that be one for a single kind of pixel, which is up to twice as quick.
template <Taps taps, bool fixed, class Body>
NPPBATCH_HOST_DEVICE void with_tile_access(Reader reader, const HeadWork& work, Body body) {
  if constexpr (taps <= Taps::linear) {
    if (work.chain.body.first_step != 0) return body(static_cast<ConvertingAccess*>(nullptr));
  }
  const auto with = [&](auto own) __attribute__((always_inline)) {
    body(static_cast<TileAccess<decltype(own)::value>*>(nullptr));
  };
  if (reader == Reader::ycbcr) return with(ReaderIs<Reader::ycbcr>());
  if constexpr (fixed) {
    if (reader == Reader::three_bytes) return with(ReaderIs<Reader::three_bytes>());
    if (reader == Reader::one_byte) return with(ReaderIs<Reader::one_byte>());
    if (reader == Reader::one_float) return with(ReaderIs<Reader::one_float>());
    if (reader == Reader::four_bytes) return with(ReaderIs<Reader::four_bytes>());
    if (reader == Reader::one_short) return with(ReaderIs<Reader::one_short>());
    if (reader == Reader::three_floats) return with(ReaderIs<Reader::three_floats>());
  }
  const int bytes = work.program.a.element_bytes;
  bytes == 1   ? with(ReaderIs<Reader::bytes>())
  : bytes == 2 ? with(ReaderIs<Reader::shorts>())
               : with(ReaderIs<Reader::floats>());
}

template <Taps taps>
NPPBATCH_HOST_DEVICE void sample_column(SamplingKernel kernel, const HeadWork& work,
                                        image::Column column) {
  if constexpr (taps != Taps::window) {
    if (kernel.sampler == Sampler::warp) {
      return with_tile_access<taps, true>(kernel.reader, work, [&](auto* access) {
        call_sampler<image::warp<std::remove_pointer_t<decltype(access)>, taps>>(work, column);
      });
    }
  }
  // Nearly all linear resizes go by a table.
  with_tile_access<taps, taps != Taps::linear>(kernel.reader, work, [&](auto* access) {
    call_sampler<image::resize<std::remove_pointer_t<decltype(access)>, taps>>(work, column);
  });
}

/// Fills a thread's column of the tile, and samples the part of it that is in the output.
template <bool heavy>
NPPBATCH_HOST_DEVICE void make_column(SamplingKernel kernel, bool by_table, const SamplerWork& work,
                                      std::uint32_t thread) {
  const auto rows = static_cast<std::int32_t>(work.thread_rows);
  const auto column = static_cast<std::int32_t>(thread % tile_columns);
  const std::int32_t first = static_cast<std::int32_t>(thread / tile_columns) * rows;
  if (const int fill = work.chain.body.fill; fill != Body::no_fill) {
    for (std::uint32_t c = 0; c < work.program.out.channels; ++c) {
      for (std::int32_t row = first; row < first + rows; ++row) {
        work.tile()[(c * tile_rows(rows) + row) * tile_columns + column] =
            work.chain.constants[fill + c];
      }
    }
  }
  const std::int32_t x = work.origin.x + column, top = work.origin.y + first;
  const image::Column own(x, {greater(top, 0), lesser(top + rows, work.size[1])});
  if (x < 0 || x >= work.size[0] || own.top >= own.bottom) return;
  if (by_table) {
    if (heavy && VideoAccess::serves(kernel.reader, work.chain.body))
      return resize_by_table<VideoAccess>(work, own);
    return with_tile_access<Taps::linear, true>(
        kernel.reader, work, [&](auto* access) __attribute__((always_inline)) {
          resize_by_table<std::remove_pointer_t<decltype(access)>>(work, own);
        });
  }
  if constexpr (heavy) {
    if (kernel.taps == Taps::cubic) return sample_column<Taps::cubic>(kernel, work, own);
    if (kernel.taps == Taps::window) return sample_column<Taps::window>(kernel, work, own);
  }
  kernel.taps == Taps::linear ? sample_column<Taps::linear>(kernel, work, own)
                              : sample_column<Taps::nearest>(kernel, work, own);
}

/// Runs the steps on a thread's quads of the tile.
NPPBATCH_HOST_DEVICE void finish_tile(const HeadWork& work, std::uint32_t thread) {
  constexpr std::int32_t across = tile_columns / 4, down = image::block_threads / across;
  const Corner& corner = work.corner;
  const std::int32_t* const size = work.chain.span.size;
  const auto rows = static_cast<std::int32_t>(tile_rows(work.thread_rows));
  const std::int32_t x = static_cast<std::int32_t>(thread) % across * 4;
  const std::uint32_t bits = Cells::bits_for(size[0] - corner.x - x);
  const std::int32_t end = bits != 0 ? lesser(rows, size[1] - corner.y) : 0;
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = static_cast<std::int32_t>(thread) / across; y < end;) {
    const std::uint32_t* const first = work.tile() + y * std::int32_t{tile_columns} + x;
    Cells cells = Cells::of_pixels(corner.x + x, corner.y + y, bits);
    Values values{};
    if (work.chain.body.pixels) {
      NPPBATCH_UNROLL
      for (int c = 0; c < 4; ++c) {
        if (c == 0 || c < work.program.out.channels)
          image::read_quad(first + c * rows * tile_columns, values + 4 * c);
      }
      image::rearrange<true>(PixelFormat{}, values);
      y += down;
    } else {
      NPPBATCH_UNROLL
      for (int q = 0; q < 4; ++q, y += down) {
        cells.x[q] = cells.x[0], cells.y[q] = corner.y + y;
        if (y < end) image::read_quad(first + q * down * tile_columns, values + 4 * q);
        if (y >= end) cells.enabled &= ~(15U << 4 * q);
      }
    }
    Interpreter<Reach::any>({work.chain, work.item}, cells).run(values);
  }
}

NPPBATCH_OUT_OF_LINE bool begin_sampling(const image::Block block, image::Work& work) {
  return block.begin_sampling(work);
}

template <bool heavy>
NPPBATCH_HOST_DEVICE void sample_tile(const ChainLaunch& launch, const Span& span,
                                      const image::Block& block, SamplerWork& work) {
  const Head& head = launch.heads[span.head];
  const auto kernel = SamplingKernel::numbered(head.kernel);
  const std::uint32_t row = block.block_of_item / span.tiling.across;
  const Corner corner{
      static_cast<std::int32_t>((block.block_of_item - row * span.tiling.across) * tile_columns),
      static_cast<std::int32_t>(row * tile_rows(launch.thread_rows))};
  image::on_first_thread([&] {
    work.corner = corner;
    work.origin = {corner.x - head.target.x, corner.y - head.target.y};
  });
  image::synchronize();
  if (work.awaits_item ? !begin_sampling(block, work) : work.size[1] == 0) return;
  const bool by_table = has_tap_table(kernel, work);
  if (by_table) {
    image::for_each_thread([&](std::uint32_t thread) { list_taps(work, thread); });
    image::synchronize();
  }
  image::for_each_thread([&](std::uint32_t thread) __attribute__((always_inline)) {
    make_column<heavy>(kernel, by_table, work, thread);
  });
  image::synchronize();
  image::for_each_thread([&](std::uint32_t thread) {
    work.chain.body.scales_planes ? scale_planes(work, thread) : finish_tile(work, thread);
  });
}

}  // namespace nppbatch::detail::kernels::chain
