#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/sample.hpp"

// In a resize, the taps of a column are the same in every row.
namespace nppbatch::detail::kernels::image {

/// Sums a window's weighted pixels into `result`, row by row, and returns the sum of the weights.
/// `read(x, y, pixel, right)` loads a tap. `columns` taps are loaded at a time; only a box may have
/// more than one.
template <int columns, int channels, class Read>
NPPBATCH_HOST_DEVICE float sum_window(const Window& across, const Window& down, Read read,
                                      float (&result)[channels]) {
  float total = 0;
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c) result[c] = 0;
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = down.first; y < down.end; ++y) {
    std::int32_t left = across.first;
    NPPBATCH_NO_UNROLL
    do {
      float pixels[columns][channels] = {}, weights[columns];
      NPPBATCH_UNROLL
      for (int i = 0; i < columns; ++i) weights[i] = across.weight(left + i) * down.weight(y);
      NPPBATCH_UNROLL
      for (int i = 0; i < columns; ++i) {
        if (weights[i] != 0) read(left, y, pixels[i], i);
      }
      NPPBATCH_UNROLL
      for (int i = 0; i < columns; ++i) {
        total += weights[i];
        NPPBATCH_UNROLL
        for (int c = 0; c < channels; ++c) result[c] = fmaf(weights[i], pixels[i][c], result[c]);
      }
    } while ((left += columns) < across.end);
  }
  return total;
}

/// The same for a filter whose weights cost more than its taps. It takes four columns at a time,
/// which keep their weights for all the rows.
template <int channels, class Read>
NPPBATCH_HOST_DEVICE float sum_by_columns(const Window& across, const Window& down, Read read,
                                          float (&result)[channels]) {
  constexpr int columns = 4;
  float total = 0;
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c) result[c] = 0;
  NPPBATCH_NO_UNROLL
  for (std::int32_t left = across.first; left < across.end; left += columns) {
    float weights[columns], row_total = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < columns; ++i)
      row_total += weights[i] = left + i < across.end ? across.weight(left + i) : 0;
    NPPBATCH_NO_UNROLL
    for (std::int32_t y = down.first; y < down.end; ++y) {
      const float weight = down.weight(y);
      if (weight == 0) continue;
      float pixels[columns][channels] = {};
      NPPBATCH_UNROLL
      for (int i = 0; i < columns; ++i) {
        if (weights[i] != 0) read(left, y, pixels[i], i);
      }
      total = fmaf(weight, row_total, total);
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) {
        float sum = weights[0] * pixels[0][c];
        NPPBATCH_UNROLL
        for (int i = 1; i < columns; ++i) sum = fmaf(weights[i], pixels[i][c], sum);
        result[c] = fmaf(weight, sum, result[c]);
      }
    }
  }
  return total;
}

/// A box of one or two taps, with its weights in registers. The compiler would work them out again
/// for each row.
class NarrowBox {
 public:
  NPPBATCH_HOST_DEVICE explicit NarrowBox(const Window& box)
      : first_(box.first),
        taps_(box.end - box.first),
        weights_{afresh(as_bits(box.weight(first_))), afresh(as_bits(box.weight(first_ + 1)))} {}

  NPPBATCH_HOST_DEVICE bool exists() const { return taps_ == 1 || taps_ == 2; }

  /// As `sum_window`, two rows at a time. A tap past the box reads the last one again and drops it,
  /// so that no test parts the loads.
  template <int channels, class Read>
  NPPBATCH_HOST_DEVICE float sum(const Window& down, Read read, float (&result)[channels]) const {
    float total = 0;
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) result[c] = 0;
    NPPBATCH_NO_UNROLL
    for (std::int32_t top = down.first; top < down.end; top += 2) {
      float pixels[4][channels];
      NPPBATCH_UNROLL
      for (int k = 0; k < 4; ++k)
        read(first_ + k % 2 * (taps_ - 1), lesser(top + k / 2, down.end - 1), pixels[k], 0);
      NPPBATCH_UNROLL
      for (int k = 0; k < 4; ++k) {
        const float weight = as_float(weights_[k % 2]) * down.weight(top + k / 2);
        total += weight;
        NPPBATCH_UNROLL
        for (int c = 0; c < channels; ++c)
          result[c] = fmaf(weight, weight != 0 ? pixels[k][c] : 0, result[c]);
      }
    }
    return total;
  }

 private:
  std::int32_t first_, taps_;
  std::uint32_t weights_[2];
};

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

  /// From one place to the next.
  NPPBATCH_HOST_DEVICE float step() const {
    return divisor_ == 0
               ? factor_
               : static_cast<float>(step_ + 1) - static_cast<float>(rest_to_carry_) * factor_;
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

/// A thread waits for its rows in turn, so those that it will need are asked for beforehand:
/// the rows within `reach` of the places.
template <class Access>
NPPBATCH_HOST_DEVICE void prefetch_rows(const Access& access, const Work& work,
                                        const Column& column, Place across, Scaling down,
                                        float reach) {
  const Axis columns(work, 0), rows(work, 1);
  const auto x = static_cast<std::int32_t>(across.sum());
  const float step = down.step(), first = down.next().sum();
  if (!columns.holds(x, 1) || step > 2 * reach) return;
  const float last = first + step * static_cast<float>(column.bottom - column.top - 1);
  const auto within = [&](float place) {
    return clamped(to_integer<Round::toward_zero>(place), rows.first, rows.end) + rows.shift;
  };
  NPPBATCH_NO_UNROLL
  for (std::int32_t y = within(first - reach + 1), end = within(last + reach + 1); y < end; ++y)
    access.prefetch_at(x + columns.shift, y);
}

template <class Access>
NPPBATCH_HOST_DEVICE void resize_by_windows(const Access& access, const Work& work,
                                            const Column& column, Place place, Scaling scaling) {
  using Pixel = typename Access::Pixel;
  const Geometry& geometry = work.program.geometry;
  // The compiler would work these out again for each tap.
  Axis columns(work, 0), rows(work, 1);
  rows.first = afresh(rows.first), rows.end = afresh(rows.end);
  columns.shift = afresh(columns.shift), rows.shift = afresh(rows.shift);
  const Window across(work, 0, column.x - work.picture[0].start, place.sum());
  const NarrowBox narrow(across.as_box());
  const bool inside = columns.holds(across.first, across.end - across.first);
  const float factor = 1 / (geometry.m[0] * geometry.m[4]);
  prefetch_rows(access, work, column, place, scaling, scaling.step());
  const auto read_inside = [&](std::int32_t x, std::int32_t y, Pixel& pixel, int right) {
    access.read(x + columns.shift, y + rows.shift, pixel, right);
  };
  const auto read_anywhere = [&](std::int32_t x, std::int32_t y, Pixel& pixel, int right) {
    x = columns.index_of(x + right), y = rows.index_of(y);
    (x | y) >= 0 ? access.read(x, y, pixel) : access.read_fill(pixel);
  };

  NPPBATCH_NO_UNROLL
  for (std::int32_t y = column.top; y < column.bottom; ++y) {
    const Window down(work, 1, y - work.picture[1].start, scaling.next().sum());
    Pixel sum;
    float total;
    if (!inside || !rows.holds(down.first, down.end - down.first)) {
      total = sum_window<1>(across, down, read_anywhere, sum);
    } else if (across.filter != Filter::box) {
      total = sum_by_columns(across, down, read_inside, sum);
    } else if (narrow.exists()) {
      total = narrow.sum(down.as_box(), read_inside, sum);
    } else {
      total = sum_window<3>(across.as_box(), down.as_box(), read_inside, sum);
    }
    NPPBATCH_UNROLL
    for (float& value : sum) value = geometry.textbook ? value / total : value * factor;
    access.write(column.x, y, sum);
  }
}

template <class Access, Taps taps>
NPPBATCH_HOST_DEVICE void resize_by_taps(const Access& access, const Work& work,
                                         const Column& column, Place place, Scaling scaling) {
  constexpr int together = rows_together<Access, taps>;
  RowSums<Access, taps> sums(work, access, place, /*second_first=*/true);
  if (together == 1)
    prefetch_rows(access, work, column, place, scaling, Weights<taps>::count * 0.5F);
  std::int32_t y = column.top;
  NPPBATCH_NO_UNROLL
  while (y < column.bottom) {
    typename Access::Pixel pixels[together];
    if (together > 1 && column.bottom - y >= together) {
      Scaling ahead = scaling;
      Weights<taps> down[together];
      NPPBATCH_UNROLL
      for (Weights<taps>& weights : down) weights = Weights<taps>(work, ahead.next());
      if (sums.interpolate_inside(down, pixels)) {
        NPPBATCH_UNROLL
        for (const auto& pixel : pixels) access.write(column.x, y++, pixel);
        scaling = ahead;
        continue;
      }
    }
    // NPP's Lanczos resize of several channels begins with the second tap in one row of eight.
    const bool second_first = taps == Taps::lanczos
                                  ? work.program.a.channels == 1 || y == 0 ||
                                        (y + work.program.geometry.rows_left_out) % 8 == 0
                                  : taps != Taps::cubic;
    sums.interpolate(Weights<taps>(work, scaling.next()), second_first, pixels[0]);
    access.write(column.x, y++, pixels[0]);
  }
}

template <class Access, Taps taps>
NPPBATCH_HOST_DEVICE void resize(const Work& work, Column column) {
  const Access access(work, taps);
  if (!column.keep_picture(work, access)) return;
  const Place place = Scaling(work, 0, column.x).next();
  const Scaling scaling(work, 1, column.top);
  if constexpr (taps == Taps::window) {
    resize_by_windows(access, work, column, place, scaling);
  } else {
    resize_by_taps<Access, taps>(access, work, column, place, scaling);
  }
}

}  // namespace nppbatch::detail::kernels::image
