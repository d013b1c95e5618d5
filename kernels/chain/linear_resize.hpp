#pragma once

#include <cstdint>

#include "kernels/chain/tile_access.hpp"
#include "kernels/image/resize.hpp"

// The commonest head of a chain, with the bits of `image::resize`. All the threads of a warp have
// the same rows of a tile, and all warps the same columns. So the block works out the taps of each
// once, and a warp goes one way where a row needs the source rows of the last.
namespace nppbatch::detail::kernels::chain {

/// False if a tap may fall on the fill.
NPPBATCH_HOST_DEVICE bool has_tap_table(image::SamplingKernel kernel, const HeadWork& work) {
  if (kernel.sampler != image::Sampler::resize || kernel.taps != Taps::linear) return false;
  const auto is_inside = [&](int axis) {
    const image::Interval region = work.region[axis];
    return region.start >= 0 && region.start + region.size <= work.source_size[axis];
  };
  const Geometry& geometry = work.program.geometry;
  return geometry.edge != Edge::constant ||
         (geometry.mapping == Mapping::stretched && is_inside(0) && is_inside(1));
}

NPPBATCH_HOST_DEVICE TwoTaps taps_at(const image::Work& work, int axis, std::int32_t index) {
  const image::Weights<Taps::linear> weights(work, image::Scaling(work, axis, index).next());
  const image::Axis own(work, axis);
  return {{own.index_of(weights.first), own.index_of(weights.first + 1)},
          {weights.weight[0], weights.weight[1]}};
}

/// The first threads take a column of the tile each, and the next a row.
NPPBATCH_HOST_DEVICE void list_taps(SamplerWork& work, std::uint32_t thread) {
  static_assert(tile_columns + max_tile_rows <= image::block_threads);
  const int axis = thread < tile_columns ? 0 : 1;
  const std::uint32_t own = thread - axis * tile_columns;
  const std::int32_t index =
      static_cast<std::int32_t>(own) + (axis == 0 ? work.origin.x : work.origin.y);
  if (thread >= tile_columns + tile_rows(work.thread_rows) || work.picture[0].size == 0 ||
      !work.picture[axis].has(index))
    return;
  const TwoTaps taps = taps_at(work, axis, index);
  if (axis == 0) {
    work.columns[own] = {{taps.index[0], taps.index[1]}, taps.weight[1]};
  } else {
    work.rows[own] = taps;
  }
}

template <class Access>
NPPBATCH_HOST_DEVICE void resize_by_table(const SamplerWork& work, image::Column column) {
  using Pixel = typename Access::Pixel;
  const Access access(work, Taps::linear);
  if (!column.keep_picture(work, access)) return;
  const auto listed = work.columns[column.x - work.origin.x];
  const TwoTaps across{{listed.index[0], listed.index[1]}, {1 - listed.weight, listed.weight}};
  const auto blend = [](const TwoTaps& taps, const Pixel(&pixels)[2], Pixel& result) {
    image::Weights<Taps::linear> weights;
    weights.weight[0] = taps.weight[0], weights.weight[1] = taps.weight[1];
    weights.sum(pixels, /*second_first=*/true, result);
  };

  Pixel sums[2] = {};
  std::int32_t summed[2] = {-1, -1};
  std::uint32_t* place = access.place_of(column.x, column.top);
  const TwoTaps* row = work.rows + (column.top - work.origin.y);
  NPPBATCH_NO_UNROLL
  for (const TwoTaps* end = row + (column.bottom - column.top); row != end;
       ++row, place += tile_columns) {
    const TwoTaps down = *row;
    if (down.index[0] != summed[0] || down.index[1] != summed[1]) {
      if (down.index[0] == summed[1]) {
        Pixel pixels[1][2];
        access.read_rows(across.index, {down.index[1]}, pixels);
        memcpy(sums[0], sums[1], sizeof(Pixel));
        blend(across, pixels[0], sums[1]);
      } else {
        Pixel pixels[2][2];
        access.read_rows(across.index, down.index, pixels);
        blend(across, pixels[0], sums[0]);
        blend(across, pixels[1], sums[1]);
      }
      summed[0] = down.index[0], summed[1] = down.index[1];
    }
    Pixel result;
    blend(down, sums, result);
    access.write(place, result);
  }
}

}  // namespace nppbatch::detail::kernels::chain
