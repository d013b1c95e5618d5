#pragma once

#include <cstdint>

#include "kernels/chain/access.hpp"
#include "kernels/image/bytes.hpp"
#include "kernels/image/pixel_access.hpp"

// How the sampler of a chain reads and writes single pixels.
namespace nppbatch::detail::kernels::chain {

using image::Reader, image::Taps;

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
        written_(work.program.out.channels),
        red_(this->swaps() ? 2 * plane_words_ : 0) {}

  template <int count, int height>
  NPPBATCH_HOST_DEVICE void read_rows(const std::int32_t (&columns)[count],
                                      const std::int32_t (&rows)[height],
                                      typename Base::Pixel (&pixels)[height][count]) const {
    NPPBATCH_UNROLL
    for (int j = 0; j < height; ++j) this->read_columns(columns, rows[j], pixels[j]);
  }

  /// Of a pixel, in the tile's first plane.
  NPPBATCH_HOST_DEVICE std::uint32_t* place_of(std::int32_t x, std::int32_t y) const {
    return work_.tile() + (static_cast<std::uint32_t>(y) * tile_columns + x - origin_);
  }

  NPPBATCH_HOST_DEVICE void write(std::int32_t x, std::int32_t y,
                                  const typename Base::Pixel& pixel) const {
    write(place_of(x, y), pixel);
  }

  NPPBATCH_HOST_DEVICE void write(std::uint32_t* first, const typename Base::Pixel& pixel) const {
    std::uint32_t elements[Base::channels];
    this->to_elements(pixel, elements);
    NPPBATCH_UNROLL
    for (int c = 0; c < Base::channels; ++c) {
      if (c == 0 || c < written_)
        first[c == 0 ? red_ : c == 2 ? 2 * plane_words_ - red_ : c * plane_words_] = elements[c];
    }
  }

 protected:
  const HeadWork& work_;

 private:
  std::uint32_t origin_;  ///< The place that the tile would have in an output as wide as itself.
  std::int32_t plane_words_, written_;
  std::int32_t red_;  ///< Where the plane of the source's first channel begins.
};

/// Also reads the input of a conversion of bytes in place of its output.
class ConvertingAccess : public TileAccess<Reader::bytes> {
 public:
  using TileAccess::TileAccess;

  template <int count, int height>
  NPPBATCH_HOST_DEVICE void read_rows(const std::int32_t (&columns)[count],
                                      const std::int32_t (&rows)[height],
                                      Pixel (&pixels)[height][count]) const {
    const Chain& chain = work_.chain;
    std::int32_t own[count];
    NPPBATCH_UNROLL
    for (int i = 0; i < count; ++i) own[i] = work_.source.x + columns[i];
    std::int32_t own_rows[height];
    NPPBATCH_UNROLL
    for (int j = 0; j < height; ++j) own_rows[j] = work_.source.y + rows[j];
    std::uint32_t words[height * count];
    load_pixels({chain, work_.item}, chain.body.steps[0].format, own, own_rows, words);
    NPPBATCH_NO_UNROLL
    for (int next = 1; next < chain.body.first_step; ++next) {
      const Step& step = chain.body.steps[next];
      image::run_on_bytes(step.instruction, chain.constants + step.instruction.constants,
                          step.decoding == Decoding::to_floats, step.round, words);
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < height * count; ++i) {
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c)
        pixels[i / count][i % count][c] = image::element_of<1>(words[i], c);
    }
  }

  template <int count>
  NPPBATCH_HOST_DEVICE void read_columns(const std::int32_t (&columns)[count], std::int32_t y,
                                         Pixel (&pixels)[count]) const {
    Pixel row[1][count];
    read_rows(columns, {y}, row);
    memcpy(pixels, row, sizeof row);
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

}  // namespace nppbatch::detail::kernels::chain
