#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/filters.hpp"
#include "kernels/image/pixel_access.hpp"

// A thread's part of a resize, warp or remap: one pixel of each of its rows. A filter sums each row
// of its taps first, and then the rows. An `Access` reads and writes pixels, as a PixelAccess does.
namespace nppbatch::detail::kernels::image {

/// The output's rows whose loads are in flight together, as far as the registers allow.
template <class Access, Taps taps>
inline constexpr int rows_together = Weights<taps>::count > 2                      ? 1
                                     : taps == Taps::linear&& Access::channels > 1 ? 2
                                                                                   : 4;

/// The sums of the rows under one place. As that moves down, only the new rows are read.
template <class Access, Taps taps>
class RowSums {
  static constexpr int count = Weights<taps>::count, channels = Access::channels;
  using Pixel = typename Access::Pixel;

 public:
  NPPBATCH_HOST_DEVICE RowSums(const Work& work, const Access& access, Place place,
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
    int fresh = advance < count ? static_cast<int>(advance) : count;
    if constexpr (taps == Taps::cubic) {
      const bool inside = !has_fill_ && rows_.holds(down.first, count);
      NPPBATCH_NO_UNROLL
      for (; inside && fresh >= 2; fresh -= 2) append_two(down.first + count - fresh + rows_.shift);
    }
    NPPBATCH_NO_UNROLL
    for (; fresh > 0; --fresh) append(rows_.index_of(down.first + count - fresh));
    down.sum(sums_, second_first, result);
    // Weights need not add up to just 1.
    if (has_fill_ && rows_of_fill_ >= count) access_.read_fill(result);
  }

  /// Several places at once, in rising order. False, with nothing done, unless all their taps are
  /// in the image.
  template <int places>
  NPPBATCH_HOST_DEVICE bool interpolate_inside(const Weights<taps> (&down)[places],
                                               Pixel (&results)[places]) const {
    if (has_fill_ || down[0].first < rows_.first || down[places - 1].first + count > rows_.end)
      return false;
    Pixel sums[places][count];
    NPPBATCH_UNROLL
    for (int i = 0; i < places * count; ++i)
      sum_row(down[i / count].first + rows_.shift + i % count, sums[i / count][i % count]);
    NPPBATCH_UNROLL
    for (int i = 0; i < places; ++i) down[i].sum(sums[i], /*second_first=*/true, results[i]);
    return true;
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

  NPPBATCH_HOST_DEVICE void sum_row(std::int32_t y, Pixel& sum) const {
    Pixel pixels[count];
    access_.read_columns(columns_, y, pixels);
    across_.sum(pixels, second_first_, sum);
  }

  template <int rows>
  NPPBATCH_HOST_DEVICE void drop() {
    NPPBATCH_UNROLL
    for (int i = 0; i < (count - rows) * channels; ++i)
      sums_[i / channels][i % channels] = sums_[i / channels + rows][i % channels];
  }

  /// Their loads are in flight together. Both lie in the image.
  NPPBATCH_HOST_DEVICE void append_two(std::int32_t y) {
    drop<2>();
    sum_row(y, sums_[count - 2]);
    sum_row(y + 1, sums_[count - 1]);
  }

  NPPBATCH_HOST_DEVICE void append(std::int32_t y) {
    drop<1>();
    Pixel& sum = sums_[count - 1];
    if ((y | columns_[0]) < 0) {
      has_fill_ = true;
      ++rows_of_fill_;
      return access_.read_fill(sum);
    }
    sum_row(y, sum);
    if (!has_fill_) return;
    rows_of_fill_ = 0;
    if (share_of_fill_ == 0) return;
    Pixel fill;
    access_.read_fill(fill);
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) sum[c] = fmaf(share_of_fill_, fill[c], sum[c]);
  }

  const Access& access_;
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

/// A thread's column of the output, and its rows.
struct Column : Rows {
  std::int32_t x;

  NPPBATCH_HOST_DEVICE Column(std::int32_t its_x, Rows rows) : Rows(rows), x(its_x) {}

  NPPBATCH_HOST_DEVICE Column(const Work& work, Spot spot)
      : Rows(work, spot), x(static_cast<std::int32_t>(spot.column)) {
    if (x >= work.size[0]) bottom = top;
  }

  /// Writes the fill outside the picture, and keeps the rows inside it. False if there are none.
  template <class Access>
  NPPBATCH_HOST_DEVICE bool keep_picture(const Work& work, const Access& access) {
    const Interval across = work.picture[0], down = work.picture[1];
    const bool inside = x >= across.start && x - across.start < across.size;
    const std::int32_t from = inside ? clamped(down.start, top, bottom) : bottom;
    const std::int32_t to = clamped(down.start + down.size, from, bottom);
    if (to - from != bottom - top) {
      typename Access::Pixel fill;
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

}  // namespace nppbatch::detail::kernels::image
