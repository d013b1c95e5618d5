#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/sample.hpp"

// In a warp, a rotation or a remap, each pixel has a place of its own.
namespace nppbatch::detail::kernels::image {

/// Of the output's pixel (x, y).
NPPBATCH_HOST_DEVICE Position place_of(const Work& work, const Geometry& geometry, std::int32_t x,
                                       std::int32_t y) {
  if (geometry.mapping != Mapping::mapped)
    return warped_place(geometry, geometry.first_column + x, geometry.first_row + y);
  const PixelFormat& map = work.program.b;
  const bool paired = map.packing == Packing::interleaved;
  const std::uint64_t offset = static_cast<std::uint64_t>(x) * (paired ? 8 : 4);
  const std::uint64_t first = work.planes[map.view].row(y) + offset;
  return {load<float>(first),
          load<float>(paired ? first + 4 : work.planes[map.view + 1].row(y) + offset)};
}

/// A pixel of a warp whose place may be left out, or have taps outside the image.
template <class Access, Taps taps>
NPPBATCH_OUT_OF_LINE void warp_at_edge(const Work& work, std::int32_t x, std::int32_t y) {
  const Geometry& geometry = work.program.geometry;
  const Access access(work, taps);
  typename Access::Pixel pixel;
  const Position place = place_of(work, geometry, x, y);
  if (is_kept(geometry, place)) {
    RowSums<Access, taps>(work, access, {0, fmaxf(place.x, geometry.least[0])}, taps != Taps::cubic)
        .interpolate(Weights<taps>(work, {0, fmaxf(place.y, geometry.least[1])}),
                     taps != Taps::cubic, pixel);
  } else if (geometry.textbook) {
    access.read_fill(pixel);
  } else {
    return;
  }
  access.write(x, y, pixel);
}

/// The places along one axis that are kept as they are, and whose taps are in the image with
/// `margin` more on each side.
struct Interior {
  float least, limit;
  std::int32_t shift;

  NPPBATCH_HOST_DEVICE Interior(const Work& work, int axis, int taps, int margin) {
    constexpr std::int32_t exact = 1 << 24;
    const Axis own(work, axis);
    const Geometry& geometry = work.program.geometry;
    const auto bound = [](std::int32_t tap) {
      return static_cast<float>(tap < exact ? tap : exact);
    };
    least = fmaxf(bound(own.first + (taps - 1) / 2 + margin), geometry.least[axis]);
    limit = fminf(bound(own.end - (taps + 1) / 2 - margin), geometry.most[axis]);
    shift = own.shift;
  }

  NPPBATCH_HOST_DEVICE bool holds(float place) const { return place >= least && place < limit; }
};

template <class Access, Taps taps>
NPPBATCH_HOST_DEVICE void warp(const Work& work, Column column) {
  using Pixel = typename Access::Pixel;
  constexpr int count = Weights<taps>::count, together = rows_together<Access, taps>;
  const Access access(work, taps);
  if (!column.keep_picture(work, access)) return;
  const Interior columns(work, 0, count, count > 1 ? access.run_margin : 0),
      rows(work, 1, count, 0);
  Geometry geometry = work.program.geometry;
  const Mapping mapping = geometry.mapping;

  std::uint32_t at_edge = 0;  // A bit for each of the thread's rows.
  NPPBATCH_NO_UNROLL
  for (std::int32_t done = 0; done < column.bottom - column.top; done += together) {
    const std::int32_t y = column.top + done, left = column.bottom - y;
    Position places[together];
    const auto take_places = [&](Mapping known) {
      geometry.mapping = known;
      NPPBATCH_UNROLL
      for (int i = 0; i < together; ++i)
        places[i] =
            place_of(work, geometry, column.x, clamped(y + i, INT32_MIN, column.bottom - 1));
    };
    mapping == Mapping::affine ? take_places(Mapping::affine) : take_places(mapping);

    // Lanczos's 36 taps are too much code to have twice.
    const auto is_inside = [&](Position place) {
      return taps != Taps::lanczos && columns.holds(place.x) && rows.holds(place.y);
    };
    bool all = left >= together;
    NPPBATCH_UNROLL
    for (const Position& place : places) all &= is_inside(place);
    std::uint32_t skipped = 0;
    if (!all) {
      NPPBATCH_UNROLL
      for (int i = 0; i < together; ++i) {
        if (i < left && is_inside(places[i])) continue;
        skipped |= 1U << i;
        if (i < left && (geometry.textbook || is_kept(work.program.geometry, places[i])))
          at_edge |= 1U << (done + i);
        places[i] = {columns.least, rows.least};  // Any place that is safe to read.
      }
      if (skipped == (1U << together) - 1) continue;
    }

    Pixel results[together];
    NPPBATCH_UNROLL
    for (int i = 0; i < together; ++i) {
      const Weights<taps> across(work, {columns.shift, places[i].x}),
          down(work, {rows.shift, places[i].y});
      Pixel pixels[count], sums[count];
      NPPBATCH_UNROLL
      for (int j = 0; j < count; ++j) {
        access.read_run(across.first, down.first + j, pixels);
        across.sum(pixels, taps != Taps::cubic, sums[j]);
      }
      down.sum(sums, taps != Taps::cubic, results[i]);
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < together; ++i) {
      if ((skipped >> i & 1U) == 0) access.write(column.x, y + i, results[i]);
    }
  }
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = column.top; at_edge != 0; at_edge >>= 1U, ++y) {
    if (at_edge % 2 != 0) warp_at_edge<Access, taps>(work, column.x, y);
  }
}

}  // namespace nppbatch::detail::kernels::image
