#pragma once

#include <cstdint>

#include "kernels/stencil/combine.hpp"

// From the source to a tile in shared memory. A thread takes one column of one channel, so a warp's
// loads adjoin whatever the type, the channels and the alignment are.
namespace nppbatch::detail::kernels::stencil {

/// Along an axis, where the source view has the entry `index` of the first window's row or column.
/// That may lie outside `work.region`, where the border is.
NPPBATCH_HOST_DEVICE std::int32_t source_place(const Work& work, int axis, std::int32_t index) {
  const Geometry& geometry = work.program.geometry;
  return index - (axis == 0 ? geometry.left : geometry.top);
}

/// The row or column that is read for it. For the fill, any.
NPPBATCH_HOST_DEVICE std::int32_t read_place(const Work& work, int axis, std::int32_t index) {
  const Interval known = work.region[axis];
  const Edge edge = work.program.geometry.edge;
  const std::int32_t place = source_place(work, axis, index) - known.start;
  return known.start + (edge <= Edge::replicate ? clamped(place, 0, known.size - 1)
                                                : folded(place, known.size, edge));
}

template <bool floats>
class SourceColumn {
 public:
  /// `x` and `top` count from the corner of the first window.
  NPPBATCH_HOST_DEVICE SourceColumn(const Work& work, const std::int32_t* rows, std::int32_t x,
                                    std::int32_t top, int channel)
      : work_(work), rows_(rows), x_(x), top_(top), channel_(channel) {
    const PixelFormat& format = work.program.a;
    const Plane source = work.planes[0];
    const bool stacked = format.packing == Packing::stacked;
    const int size = format.element_bytes;
    address_ = stacked ? source.row(channel * work.source_size[1])
                       : advanced(source.address, channel, size);
    address_ = advanced(address_, read_place(work, 0, x), stacked ? size : size * format.channels);
    pitch_ = static_cast<std::int32_t>(source.pitch);
  }

  /// From the row `first` on, which is a multiple of 4.
  template <int count>
  NPPBATCH_HOST_DEVICE void read(int first, std::uint32_t (&values)[count]) const {
    const PixelFormat& format = work_.program.a;
    with_element(format.element_bytes, [&](auto element) {
      NPPBATCH_UNROLL
      for (int i = 0; i < count; i += 4) {
        std::int32_t rows[4];
        read_quad(rows_ + first + i, rows);
        NPPBATCH_UNROLL
        for (int k = 0; k < 4; ++k)
          values[i + k] = load<decltype(element)>(advanced(address_, rows[k], pitch_));
      }
    });
    decode(values, count, format, floats);
    if (!floats || work_.program.geometry.edge != Edge::constant) return;
    const std::uint32_t fill = work_.program.constants[ImageProgram::fill_constants + channel_];
    const bool inside = work_.region[0].has(source_place(work_, 0, x_));
    const std::int32_t y = source_place(work_, 1, top_ + first);
    NPPBATCH_UNROLL
    for (int i = 0; i < count; ++i)
      values[i] = inside && work_.region[1].has(y + i) ? values[i] : fill;
  }

 private:
  const Work& work_;
  const std::int32_t* rows_;
  std::int32_t x_, top_;
  int channel_;
  std::uint64_t address_;
  std::int32_t pitch_;
};

/// Gives the results of a separable window's column, for the rows from `first` on.
template <Combine combine, class Column>
NPPBATCH_HOST_DEVICE void combine_column(const Column& column, int first, const Stencil& stencil,
                                         const std::uint32_t* weights,
                                         std::uint32_t (&results)[combined_rows]) {
  std::uint32_t values[loaded_rows];
  column.read(first, values);
  const auto take = [&](int tap, int offset) {
    const std::uint32_t weight = weights[tap];
    NPPBATCH_UNROLL
    for (int y = 0; y < combined_rows; ++y)
      results[y] = with_tap<combine, true>(results[y], values[y + offset], weight);
  };
  NPPBATCH_UNROLL
  for (std::uint32_t& result : results) result = stencil.initial;
  const int taps = stencil.size[1];
  if (combine == Combine::sum && stencil.order == Order::second_first) {
    take(1, 1), take(0, 0);
  } else {
    take(0, 0);
    if (taps > 1) take(1, 1);
  }
  if (taps > 2) take(2, 2);
  if (taps > 3) take(3, 3);
  if (taps > 4) take(4, 4);

  NPPBATCH_NO_UNROLL
  for (int tap = 5; tap < taps; tap += 4) {
    std::uint32_t fresh[4];
    column.read(first + tap - 1 + combined_rows, fresh);
    NPPBATCH_UNROLL
    for (int i = 0; i < loaded_rows; ++i)
      values[i] = i < combined_rows ? values[i + 4] : fresh[i % 4];
    NPPBATCH_UNROLL
    for (int i = 0; i < 4; ++i) {
      if (tap + i < taps) take(tap + i, 1 + i);
    }
  }
}

/// How many of the source's rows `load_tile` looks up.
template <bool separable>
NPPBATCH_HOST_DEVICE int source_rows_for(const Stencil& stencil, int rows) {
  return separable ? round_up(rows, combined_rows) + round_up<int>(stencil.size[1], 4)
                   : round_up(rows, loaded_rows);
}

/// Fills the tile's memory with what `band` rows of the windows cover, from their `first_row` on.
template <Combine combine, bool separable>
NPPBATCH_HOST_DEVICE void load_tile(const Work& work, const Lookups& lookups, int first_row,
                                    int band, std::uint32_t thread, std::uint32_t* pixels) {
  constexpr int strip = separable ? combined_rows : loaded_rows;
  const Stencil& stencil = work.program.stencil;
  const Tile& tile = lookups.tile;
  NPPBATCH_NO_UNROLL
  for (std::uint32_t unit = thread;; unit += block_threads) {
    forget_memory();
    const std::uint32_t strips = tile.loaded_columns.quotient_of(unit);
    const auto first = static_cast<int>(strips * strip);
    if (first >= tile.height + band - 1) return;
    const std::uint32_t element = unit - strips * tile.loaded_columns.value;
    const auto x = static_cast<int>(tile.planes == 3 ? element / 3 : element >> tile.planes / 2);
    const int channel = static_cast<int>(element) - x * tile.planes;
    const int place = channel * tile.plane_words + first * tile.pitch + x;
    const SourceColumn<combine != Combine::integer_sum> column(
        work, lookups.source_rows, tile.left + x, tile.top + first_row, channel);
    std::uint32_t values[strip];
    if constexpr (separable) {
      combine_column<combine>(column, first, stencil, lookups.weights + column_weights, values);
    } else {
      column.read(first, values);
    }
    const int pitch = tile.pitch, rows = tile.height + band - 1 - first;
    std::uint32_t* to = pixels + place;
    NPPBATCH_UNROLL
    for (int y = 0; y < strip; ++y, to += pitch) {
      if (y != 0 && y % 4 == 0 && y >= rows) break;
      *to = values[y];
    }
  }
}

}  // namespace nppbatch::detail::kernels::stencil
