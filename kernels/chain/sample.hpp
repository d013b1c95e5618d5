#pragma once

#include <cstdint>
#include <utility>

#include "kernels/chain/interpreter.hpp"
#include "kernels/image/pixels.hpp"
#include "kernels/image/resize.hpp"
#include "kernels/image/warp.hpp"

// A block's part of a chain that begins with a resize or a warp. The sampler writes a tile of
// elements to shared memory, a column for each thread, and the steps take them from there in quads.
namespace nppbatch::detail::kernels::chain {

using image::Reader, image::Sampler, image::SamplingKernel, image::Taps;

NPPBATCH_HOST_DEVICE std::uint32_t tile_rows(std::uint32_t thread_rows) {
  return image::block_threads / tile_columns * thread_rows;
}

/// Writes to the tile in place of the sampler's output.
template <Reader reader>
class TileAccess : public image::PixelAccess<reader> {
  using Base = image::PixelAccess<reader>;

 public:
  NPPBATCH_HOST_DEVICE TileAccess(const image::Work& work, Taps taps)
      : Base(work, taps),
        work_(static_cast<const HeadWork&>(work)),
        origin_(static_cast<std::uint32_t>(work_.origin.y) * tile_columns + work_.origin.x),
        plane_words_(static_cast<std::int32_t>(tile_columns * tile_rows(work.thread_rows))),
        written_(work.program.out.channels) {}

  NPPBATCH_HOST_DEVICE void write(std::int32_t x, std::int32_t y,
                                  const typename Base::Pixel& pixel) const {
    std::uint32_t elements[Base::channels];
    this->to_elements(pixel, elements);
    std::uint32_t* const first =
        work_.tile() + (static_cast<std::uint32_t>(y) * tile_columns + x - origin_);
    NPPBATCH_UNROLL
    for (int c = 0; c < Base::channels; ++c) {
      if (c == 0 || c < written_) first[c * plane_words_] = elements[c];
    }
  }

 protected:
  const HeadWork& work_;

 private:
  std::uint32_t origin_;  ///< The place that the tile would have in an output as wide as itself.
  std::int32_t plane_words_, written_;
};

/// Also reads the input of a conversion of bytes in place of its output.
class ConvertingAccess : public TileAccess<Reader::bytes> {
 public:
  using TileAccess::TileAccess;

  template <int count>
  NPPBATCH_HOST_DEVICE void read_columns(const std::int32_t (&columns)[count], std::int32_t y,
                                         Pixel (&pixels)[count]) const {
    const Chain& chain = work_.chain;
    std::int32_t own[count];
    NPPBATCH_UNROLL
    for (int i = 0; i < count; ++i) own[i] = work_.source.x + columns[i];
    std::uint32_t words[count];
    load_pixels({chain, work_.item}, chain.body.steps[0].format, own, work_.source.y + y, words);
    NPPBATCH_NO_UNROLL
    for (int next = 1; next < chain.body.first_step; ++next) {
      const Step& step = chain.body.steps[next];
      image::run_on_bytes(step.instruction, chain.constants + step.instruction.constants,
                          step.decoding == Decoding::to_floats, step.round, words);
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < count * channels; ++i)
      pixels[i / channels][i % channels] = image::element_of<1>(words[i / channels], i % channels);
  }

  template <int count>
  NPPBATCH_HOST_DEVICE void read_run(std::int32_t x, std::int32_t y, Pixel (&pixels)[count]) const {
    std::int32_t columns[count];
    NPPBATCH_UNROLL
    for (int i = 0; i < count; ++i) columns[i] = x + i;
    read_columns(columns, y, pixels);
  }

  NPPBATCH_HOST_DEVICE void prefetch_at(std::int32_t /*x*/, std::int32_t /*y*/) const {}
};

/// Each is a function of its own, since one that spills would slow all the others.
template <void (*sample)(const image::Work&, image::Column)>
NPPBATCH_OUT_OF_LINE void call_sampler(const HeadWork& work, image::Column column) {
  image::assume_shared(&work);
  sample(work, column);
}

template <class Access, Taps taps>
NPPBATCH_HOST_DEVICE void sample_with(Sampler sampler, const HeadWork& work, image::Column column) {
  if constexpr (taps != Taps::window) {
    if (sampler == Sampler::warp) return call_sampler<image::warp<Access, taps>>(work, column);
  }
  call_sampler<image::resize<Access, taps>>(work, column);
}

/// Only linear samplers have the readers that are made for one kind of pixel.
template <Taps taps>
NPPBATCH_HOST_DEVICE void sample_column(SamplingKernel kernel, const HeadWork& work,
                                        image::Column column) {
  const Sampler sampler = kernel.sampler;
  if constexpr (taps <= Taps::linear) {
    if (work.chain.body.first_step != 0)
      return sample_with<ConvertingAccess, taps>(sampler, work, column);
  }
  if constexpr (taps == Taps::linear) {
    switch (kernel.reader) {  // clang-format off
      case Reader::one_byte: return sample_with<TileAccess<Reader::one_byte>, taps>(sampler, work, column);
      case Reader::three_bytes: return sample_with<TileAccess<Reader::three_bytes>, taps>(sampler, work, column);
      case Reader::one_float: return sample_with<TileAccess<Reader::one_float>, taps>(sampler, work, column);
      default: break;
    }  // clang-format on
  }
  if (kernel.reader == Reader::ycbcr)
    return sample_with<TileAccess<Reader::ycbcr>, taps>(sampler, work, column);
  switch (work.program.a.element_bytes) {  // clang-format off
    case 1: return sample_with<TileAccess<Reader::bytes>, taps>(sampler, work, column);
    case 2: return sample_with<TileAccess<Reader::shorts>, taps>(sampler, work, column);
    default: return sample_with<TileAccess<Reader::floats>, taps>(sampler, work, column);
  }  // clang-format on
}

/// Fills a thread's column of the tile, and samples the part of it that is in the output.
template <bool heavy>
NPPBATCH_HOST_DEVICE void make_column(SamplingKernel kernel, const HeadWork& work,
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
                                      const image::Block& block, HeadWork& work) {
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
  if (work.program.geometry.textbook && !begin_sampling(block, work)) return;
  image::for_each_thread([&](std::uint32_t thread) { make_column<heavy>(kernel, work, thread); });
  image::synchronize();
  image::for_each_thread([&](std::uint32_t thread) { finish_tile(work, thread); });
}

}  // namespace nppbatch::detail::kernels::chain
