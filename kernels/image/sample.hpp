#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/filters.hpp"
#include "kernels/image/pixel_access.hpp"

// A thread's part of a resize, warp or remap: one pixel of each of its rows. A filter sums each row
// of its taps first, and then the rows.
namespace nppbatch::detail::kernels::image {

/// The sums of the rows under one place. As that moves down, only the new rows are read.
template <Reader reader, Taps taps>
class RowSums {
  static constexpr int count = Weights<taps>::count, channels = PixelAccess<reader>::channels;
  using Pixel = typename PixelAccess<reader>::Pixel;

 public:
  NPPBATCH_HOST_DEVICE RowSums(const Work& work, const PixelAccess<reader>& access, Place place,
                               bool second_first)
      : access_(access), rows_(work, 1), across_(work, place), second_first_(second_first) {
    const Axis axis(work, 0);
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) columns_[k] = across_.first + k + axis.shift;
    if (!axis.holds(across_.first, count)) meet_edge(work);
  }

  NPPBATCH_HOST_DEVICE void interpolate(const Weights<taps>& down, bool second_first,
                                        Pixel& result) {
    const std::uint32_t advance = static_cast<std::uint32_t>(down.first) - first_row_;
    first_row_ = down.first;
    if (count <= 2 && advance >= count && !has_fill_ && rows_.holds(down.first, count)) {
      // All the loads are in flight together.
      NPPBATCH_UNROLL
      for (int j = 0; j < count; ++j) sum_row(down.first + rows_.shift, j, sums_[j]);
    } else {
      NPPBATCH_NO_UNROLL
      for (auto fresh = advance < count ? static_cast<int>(advance) : count; fresh > 0; --fresh)
        append(rows_.index_of(down.first + count - fresh));
    }
    down.sum(sums_, second_first, result);
    // Weights need not add up to just 1.
    if (has_fill_ && rows_of_fill_ >= count) access_.read_fill(result);
  }

 private:
  /// The taps on the fill lose their weight to it, and take the column of one that is not.
  NPPBATCH_HOST_DEVICE void meet_edge(const Work& work) {
    std::int32_t inside = -1;
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) {
      columns_[k] = resolve_at_edge(work, 0, across_.first + k);
      inside = columns_[k] < 0 ? inside : columns_[k];
    }
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) {
      if (columns_[k] >= 0) continue;
      has_fill_ = true;
      share_of_fill_ += across_.weight[k];
      across_.weight[k] = 0;
      columns_[k] = inside;
    }
  }

  NPPBATCH_HOST_DEVICE void sum_row(std::int32_t y, int down, Pixel& sum) const {
    Pixel pixels[count];
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) access_.read(columns_[k], y, pixels[k], 0, down);
    across_.sum(pixels, second_first_, sum);
  }

  NPPBATCH_HOST_DEVICE void append(std::int32_t y) {
    NPPBATCH_UNROLL
    for (int i = 0; i < (count - 1) * channels; ++i)
      sums_[i / channels][i % channels] = sums_[i / channels + 1][i % channels];
    Pixel& sum = sums_[count - 1];
    if ((y | columns_[0]) < 0) {
      has_fill_ = true;
      ++rows_of_fill_;
      return access_.read_fill(sum);
    }
    sum_row(y, 0, sum);
    if (!has_fill_) return;
    rows_of_fill_ = 0;
    if (share_of_fill_ == 0) return;
    Pixel fill;
    access_.read_fill(fill);
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) sum[c] = fmaf(share_of_fill_, fill[c], sum[c]);
  }

  const PixelAccess<reader>& access_;
  Axis rows_;
  Weights<taps> across_;
  bool second_first_;
  std::int32_t columns_[count];
  Pixel sums_[count] = {};
  std::uint32_t first_row_ = 1U << 31U;  ///< The tap of the first sum, or at first far from any.
  bool has_fill_ = false;                ///< Some tap has met it.
  float share_of_fill_ = 0;              ///< In each row.
  int rows_of_fill_ = 0;                 ///< Of the last rows, those that have nothing else.
};

template <Reader reader, int channels>
NPPBATCH_HOST_DEVICE void average(const PixelAccess<reader>& access, const Work& work,
                                  const Window& across, const Window& down,
                                  float (&result)[channels]) {
  const Axis columns(work, 0), rows(work, 1);
  float total = 0, pixel[channels];
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c) result[c] = 0;
  for (std::int32_t j = down.first; j < down.end; ++j) {
    const std::int32_t y = rows.index_of(j);
    const float row_weight = down.weight(j);
    for (std::int32_t i = across.first; i < across.end; ++i) {
      const std::int32_t x = columns.index_of(i);
      const float weight = row_weight * across.weight(i);
      if (weight == 0) continue;
      (x | y) >= 0 ? access.read(x, y, pixel) : access.read_fill(pixel);
      total += weight;
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) result[c] = fmaf(weight, pixel[c], result[c]);
    }
  }
  const Geometry& geometry = work.program.geometry;
  const float factor = 1 / (geometry.m[0] * geometry.m[4]);
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c)
    result[c] = geometry.textbook ? result[c] / total : result[c] * factor;
}

/// The places of a resize along one axis, from the output's column or row `index` on.
class Scaling {
 public:
  NPPBATCH_HOST_DEVICE Scaling(const Work& work, int axis, std::int32_t index) {
    const Geometry& geometry = work.program.geometry;
    if (geometry.mapping == Mapping::scaled) {
      whole_ = index + (axis == 0 ? geometry.first_column : geometry.first_row);
      factor_ = geometry.m[4 * axis];
      term_ = geometry.m[3 * axis + 2];
      least_ = geometry.least[axis];
      return;
    }
    const auto from = static_cast<std::uint32_t>(work.region[axis].size);
    const auto to = static_cast<std::uint32_t>(work.picture[axis].size);
    const auto i = static_cast<std::uint64_t>(index - work.picture[axis].start);
    const std::uint64_t one_further = (2 * i + 1) * from + to;
    divisor_ = 2 * to;
    whole_ = static_cast<std::int32_t>(one_further / divisor_) - 1;
    rest_ = static_cast<std::uint32_t>(one_further % divisor_);
    step_ = from / to;
    rest_to_carry_ = divisor_ - 2 * (from % to);
    factor_ = 1 / static_cast<float>(divisor_);
  }

  NPPBATCH_HOST_DEVICE Place next() {
    // As `scaled_place`.
    if (divisor_ == 0)
      return {0, fmaxf(fmaf(static_cast<float>(whole_++), factor_, term_), least_)};
    const Place place{whole_, rest_ == divisor_ / 2 ? 0.5F : static_cast<float>(rest_) * factor_};
    const bool carries = rest_ >= rest_to_carry_;
    whole_ = static_cast<std::int32_t>(whole_ + step_ + (carries ? 1 : 0));
    rest_ += (carries ? 0 : divisor_) - rest_to_carry_;
    return place;
  }

 private:
  /// A stretched image's place is exactly `whole_` and `rest_` over `divisor_`. NPP's has no
  /// divisor, and `whole_` is the index.
  std::int32_t whole_;
  std::uint32_t rest_ = 0, divisor_ = 0, step_ = 0, rest_to_carry_ = 0;
  float factor_, term_ = 0, least_ = 0;
};

/// A thread's column of the output, and its rows.
struct Column {
  std::int32_t x, top = 0, bottom = 0;

  NPPBATCH_HOST_DEVICE Column(const Work& work, Spot spot)
      : x(static_cast<std::int32_t>(spot.column)) {
    const std::int64_t first = std::int64_t{work.sampled_rows} * spot.row;
    if (first >= work.size[1] || x >= work.size[0]) return;
    const std::int64_t end = first + work.sampled_rows;
    top = static_cast<std::int32_t>(first);
    bottom = static_cast<std::int32_t>(end < work.size[1] ? end : work.size[1]);
  }

  /// Writes the fill outside the picture, and keeps the rows inside it. False if there are none.
  template <Reader reader>
  NPPBATCH_HOST_DEVICE bool keep_picture(const Work& work, const PixelAccess<reader>& access) {
    const Interval across = work.picture[0], down = work.picture[1];
    const bool inside = x >= across.start && x - across.start < across.size;
    const std::int32_t from = inside ? clamped(down.start, top, bottom) : bottom;
    const std::int32_t to = clamped(down.start + down.size, from, bottom);
    if (to - from != bottom - top) {
      typename PixelAccess<reader>::Pixel fill;
      access.read_fill(fill);
      NPPBATCH_NO_UNROLL
      for (std::int32_t y = top; y < bottom; ++y) {
        if (y < from || y >= to) access.write(x, y, fill);
      }
    }
    top = from, bottom = to;
    return top < bottom;
  }
};

template <Reader reader, Taps taps>
NPPBATCH_HOST_DEVICE void resize(const Work& work, Spot spot) {
  const PixelAccess<reader> access(work);
  Column column(work, spot);
  if (!column.keep_picture(work, access)) return;
  const Place place = Scaling(work, 0, column.x).next();
  Scaling rows(work, 1, column.top);
  typename PixelAccess<reader>::Pixel pixel;

  if constexpr (taps == Taps::window) {
    const Window across(work, 0, column.x - work.picture[0].start, place.sum());
    for (std::int32_t y = column.top; y < column.bottom; ++y) {
      average(access, work, across, Window(work, 1, y - work.picture[1].start, rows.next().sum()),
              pixel);
      access.write(column.x, y, pixel);
    }
  } else {
    RowSums<reader, taps> sums(work, access, place, /*second_first=*/true);
    NPPBATCH_NO_UNROLL
    for (std::int32_t y = column.top; y < column.bottom; ++y) {
      // NPP's Lanczos resize of several channels does so only once in every eight rows.
      const bool second_first = taps == Taps::lanczos
                                    ? work.program.a.channels == 1 || y == 0 ||
                                          (y + work.program.geometry.rows_left_out) % 8 == 0
                                    : taps != Taps::cubic;
      sums.interpolate(Weights<taps>(work, rows.next()), second_first, pixel);
      access.write(column.x, y, pixel);
    }
  }
}

/// The pixel of a warp that is left out, or whose taps are not all in the image.
template <Reader reader, Taps taps>
NPPBATCH_OUT_OF_LINE void warp_at_edge(const Work& work, std::int32_t x, std::int32_t y,
                                       Position place, bool kept) {
  const PixelAccess<reader> access(work);
  typename PixelAccess<reader>::Pixel pixel;
  if (kept) {
    RowSums<reader, taps>(work, access, {0, place.x}, taps != Taps::cubic)
        .interpolate(Weights<taps>(work, {0, place.y}), taps != Taps::cubic, pixel);
  } else {
    access.read_fill(pixel);
  }
  access.write(x, y, pixel);
}

NPPBATCH_HOST_DEVICE Position mapped_place(const Work& work, std::uint32_t x, std::int32_t y) {
  const PixelFormat& map = work.program.b;
  const bool paired = map.packing == Packing::interleaved;
  const std::uint64_t offset = std::uint64_t{x} * (paired ? 8 : 4);
  const std::uint64_t first = work.planes[map.view].row(y) + offset;
  return {load<float>(first),
          load<float>(paired ? first + 4 : work.planes[map.view + 1].row(y) + offset)};
}

template <Reader reader, Taps taps>
NPPBATCH_HOST_DEVICE void warp(const Work& work, Spot spot) {
  constexpr int count = Weights<taps>::count;
  const PixelAccess<reader> access(work);
  Column column(work, spot);
  if (!column.keep_picture(work, access)) return;
  const Geometry geometry = work.program.geometry;
  const Axis columns(work, 0), rows(work, 1);

  NPPBATCH_NO_UNROLL
  for (std::int32_t y = column.top; y < column.bottom; ++y) {
    Position place =
        geometry.mapping == Mapping::mapped
            ? mapped_place(work, spot.column, y)
            : warped_place(geometry, geometry.first_column + column.x, geometry.first_row + y);
    const bool kept = is_kept(geometry, place);
    if (!kept && !geometry.textbook) continue;
    place = {fmaxf(place.x, geometry.least[0]), fmaxf(place.y, geometry.least[1])};

    // Lanczos's 36 taps are too much code to have twice.
    if (kept && taps != Taps::lanczos) {
      const Weights<taps> across(work, {0, place.x}), down(work, {0, place.y});
      if (columns.holds(across.first, count) && rows.holds(down.first, count)) {
        typename PixelAccess<reader>::Pixel pixels[count], sums[count], pixel;
        NPPBATCH_UNROLL
        for (int j = 0; j < count; ++j) {
          NPPBATCH_UNROLL
          for (int i = 0; i < count; ++i)
            access.read(across.first + columns.shift, down.first + rows.shift, pixels[i], i, j);
          across.sum(pixels, taps != Taps::cubic, sums[j]);
        }
        down.sum(sums, taps != Taps::cubic, pixel);
        access.write(column.x, y, pixel);
        continue;
      }
    }
    warp_at_edge<reader, taps>(work, column.x, y, place, kept);
  }
}

}  // namespace nppbatch::detail::kernels::image
