#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/filters.hpp"
#include "kernels/image/instructions.hpp"

// A thread's part of a resize, warp or remap: one pixel of each of its rows.
namespace nppbatch::detail::kernels::image {

/// Reads and writes single pixels as floats.
template <Reader reader>
class PixelAccess {
  static constexpr bool fixed = reader > Reader::ycbcr;
  static constexpr bool of_floats =
      reader == Reader::floats || reader == Reader::one_float || reader == Reader::three_floats;
  static constexpr bool of_shorts = reader == Reader::shorts || reader == Reader::one_short;
  using Element = std::conditional_t<of_floats, std::uint32_t,
                                     std::conditional_t<of_shorts, std::uint16_t, std::uint8_t>>;

 public:
  static constexpr int channels =
      reader == Reader::three_bytes || reader == Reader::three_floats || reader == Reader::ycbcr ? 3
      : !fixed || reader == Reader::four_bytes                                                   ? 4
                                               : 1;
  using Pixel = float[channels];

  NPPBATCH_HOST_DEVICE explicit PixelAccess(const Work& work)
      : work_(work),
        a_(work.program.a),
        out_(work.program.out),
        source_(work.planes[0]),
        target_(work.planes[out_.view]) {
    if (!fixed) return;
    a_.packing = out_.packing = Packing::interleaved;
    a_.type = out_.type = of_floats ? Type::f32 : of_shorts ? Type::u16 : Type::u8;
    a_.element_bytes = out_.element_bytes = sizeof(Element);
    a_.channels = out_.channels = channels;
    a_.used = out_.used = (1U << channels) - 1;
  }

  NPPBATCH_HOST_DEVICE void read(std::int32_t x, std::int32_t y, Pixel& pixel) const {
    if constexpr (reader == Reader::ycbcr) {
      return read_ycbcr(x, y, pixel);
    } else {
      const bool stacked = a_.packing == Packing::stacked;
      const std::uint64_t address =
          source_.row(y) +
          std::uint64_t{static_cast<std::uint32_t>(x)} *
              (static_cast<std::uint32_t>(sizeof(Element)) * (stacked ? 1 : a_.channels));
      const std::uint64_t step = stacked ? work_.source_size[1] * source_.pitch : sizeof(Element);
      std::uint32_t values[channels] = {};
      const std::uint32_t word = reader == Reader::four_bytes ? load<std::uint32_t>(address) : 0;
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) {
        if (reader == Reader::four_bytes) {
          values[c] = word >> 8 * c & 0xffU;
        } else if (c == 0 || (out_.used >> c & 1U) != 0) {
          values[c] = load<Element>(address + c * step);
        }
      }
      PixelFormat format = a_;
      if (!of_shorts) format.type = of_floats ? Type::f32 : Type::u8;
      decode(values, channels, format, /*floats=*/true);
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) pixel[c] = as_float(values[c]);
    }
  }

  /// In the order of the source's channels, as a pixel that is read has them.
  NPPBATCH_HOST_DEVICE float fill(int channel) const {
    return as_float(work_.program.constants[ImageProgram::fill_constants + channel]);
  }

  NPPBATCH_HOST_DEVICE void write(std::int32_t x, std::int32_t y, const Pixel& pixel) const {
    std::uint32_t values[channels];
    const bool swaps = !fixed && work_.program.geometry.swaps_red_and_blue;
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c)
      values[c] = as_bits(swaps && c % 2 == 0 ? pixel[(2 - c) % channels] : pixel[c]);
    encode(values, channels, out_, work_.program.round);

    const bool stacked = out_.packing == Packing::stacked;
    const std::uint32_t size = out_.element_bytes;
    const std::uint64_t address = target_.row(y) + std::uint64_t{static_cast<std::uint32_t>(x)} *
                                                       (size * (stacked ? 1 : out_.channels));
    if (reader == Reader::four_bytes) {
      std::uint32_t word = 0;
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) word |= values[c] << 8 * c;
      return store(address, word);
    }
    const std::uint64_t step = stacked ? work_.size[1] * target_.pitch : size;
    with_element(out_.element_bytes, [&](auto element) {
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c) {
        if ((out_.used >> c & 1U) != 0)
          store(address + c * step, static_cast<decltype(element)>(values[c]));
      }
    });
  }

 private:
  NPPBATCH_HOST_DEVICE void read_ycbcr(std::int32_t x, std::int32_t y, Pixel& pixel) const {
    const bool paired = a_.packing == Packing::nv12;
    const std::uint64_t cb = work_.planes[1].row(y >> 1) + (paired ? x & ~1 : x >> 1);
    const std::uint64_t cr = paired ? cb + 1 : work_.planes[2].row(y >> 1) + (x >> 1);
    const float coded[4] = {small_to_float(load<std::uint8_t>(source_.row(y) + x)),
                            small_to_float(load<std::uint8_t>(cb)),
                            small_to_float(load<std::uint8_t>(cr)), 0};
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) {
      const std::uint32_t* row = work_.program.constants + ImageProgram::decoding_constants + 5 * c;
      pixel[c] = fminf(fmaxf(weighted(row, coded, 3) + as_float(row[4]), 0), 255);
    }
  }

  const Work& work_;
  PixelFormat a_, out_;
  Plane source_, target_;
};

/// Each row is summed first, and then the rows.
template <Reader reader, Taps taps, int channels>
NPPBATCH_HOST_DEVICE void interpolate(const PixelAccess<reader>& access,
                                      const Weights<taps>& across, const Weights<taps>& down,
                                      float (&result)[channels]) {
  if (across.all_outside || down.all_outside) {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) result[c] = access.fill(c);
    return;
  }
  NPPBATCH_UNROLL
  for (int j = 0; j < Weights<taps>::count; ++j) {
    float row[channels] = {}, pixel[channels];
    NPPBATCH_UNROLL
    for (int i = 0; i < Weights<taps>::count; ++i) {
      access.read(across.index[i], down.index[j], pixel);
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c)
        row[c] = i == 0 ? across.weight[0] * pixel[c] : fmaf(across.weight[i], pixel[c], row[c]);
    }
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c)
      result[c] = j == 0 ? down.weight[0] * row[c] : fmaf(down.weight[j], row[c], result[c]);
  }
  if (taps == Taps::nearest || (across.outside == 0 && down.outside == 0)) return;
  const float share = 1 - (1 - across.outside) * (1 - down.outside);
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c) result[c] = fmaf(share, access.fill(c), result[c]);
}

template <Reader reader, int channels>
NPPBATCH_HOST_DEVICE void average(const PixelAccess<reader>& access, const Work& work,
                                  const Window& across, const Window& down,
                                  float (&result)[channels]) {
  const Axis columns(work, 0), rows(work, 1);
  const auto index_of = [&](const Axis& axis, std::int32_t tap) {
    return tap >= axis.first && tap < axis.end ? tap + axis.shift
                                               : resolve_at_edge(work, axis.axis, tap);
  };
  float total = 0, pixel[channels] = {};
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c) result[c] = 0;
  for (std::int32_t j = down.first; j < down.end; ++j) {
    const std::int32_t y = index_of(rows, j);
    const float row_weight = down.weight(j);
    for (std::int32_t i = across.first; i < across.end; ++i) {
      const std::int32_t x = index_of(columns, i);
      const float weight = row_weight * across.weight(i);
      if (weight == 0) continue;
      if ((x | y) >= 0) access.read(x, y, pixel);
      total += weight;
      NPPBATCH_UNROLL
      for (int c = 0; c < channels; ++c)
        result[c] = fmaf(weight, (x | y) >= 0 ? pixel[c] : access.fill(c), result[c]);
    }
  }
  const Geometry& geometry = work.program.geometry;
  const float factor = 1 / (geometry.m[0] * geometry.m[4]);
  NPPBATCH_UNROLL
  for (int c = 0; c < channels; ++c)
    result[c] = geometry.textbook ? result[c] / total : result[c] * factor;
}

/// Of a resize, for the output's column or row `index`.
NPPBATCH_HOST_DEVICE float resized_place(const Work& work, int axis, std::int32_t index) {
  const Geometry& geometry = work.program.geometry;
  if (geometry.mapping == Mapping::scaled) {
    const std::int32_t first = axis == 0 ? geometry.first_column : geometry.first_row;
    return fmaxf(scaled_place(geometry, axis, first + index), geometry.least[axis]);
  }
  // With one division, a centre that lies just between two pixels is found there.
  const auto pixels = static_cast<float>(work.picture[axis].size);
  return fmaf(fmaf(2, static_cast<float>(index), 1), static_cast<float>(work.region[axis].size),
              -pixels) /
         (2 * pixels);
}

NPPBATCH_HOST_DEVICE bool is_in(const Interval& interval, std::int32_t index) {
  return static_cast<std::uint32_t>(index - interval.start) <
         static_cast<std::uint32_t>(interval.size);
}

template <Reader reader, Taps taps>
NPPBATCH_HOST_DEVICE void sample(const Work& work, Spot spot) {
  const Geometry& geometry = work.program.geometry;
  const auto x = static_cast<std::int32_t>(spot.column);
  const std::int64_t top = std::int64_t{thread_rows} * spot.row;
  if (top >= work.size[1] || x >= work.size[0]) return;
  const auto bottom = static_cast<std::int32_t>(top + thread_rows < work.size[1] ? top + thread_rows
                                                                                 : work.size[1]);
  const PixelAccess<reader> access(work);
  const Interval picture_rows = is_in(work.picture[0], x) ? work.picture[1] : Interval{0, 0};
  const bool resizes = geometry.mapping <= Mapping::stretched;
  const std::int32_t column = x - work.picture[0].start;
  const float column_place = resizes && picture_rows.size != 0 ? resized_place(work, 0, column) : 0;

  using Fixed = Weights<taps == Taps::window ? Taps::nearest : taps>;
  const Axis columns(work, 0), rows(work, 1);
  Fixed across(columns, column_place);
  across.begin_with_second(true);
  NPPBATCH_NO_UNROLL
  for (auto y = static_cast<std::int32_t>(top); y < bottom; ++y) {
    const std::int32_t row = y - picture_rows.start;
    Position place{column_place, 0};
    bool kept = is_in(picture_rows, y);
    if (resizes) {
      if (kept) place.y = resized_place(work, 1, row);
    } else {
      if (geometry.mapping == Mapping::mapped) {
        const PixelFormat& map = work.program.b;
        const bool paired = map.packing == Packing::interleaved;
        const std::uint64_t offset = std::uint64_t{spot.column} * (paired ? 8 : 4);
        const std::uint64_t first = work.planes[map.view].row(y) + offset;
        place = {load<float>(first),
                 load<float>(paired ? first + 4 : work.planes[map.view + 1].row(y) + offset)};
      } else {
        place = warped_place(geometry, geometry.first_column + x, geometry.first_row + y);
      }
      kept = kept && is_kept(geometry, place);
      place = {fmaxf(place.x, geometry.least[0]), fmaxf(place.y, geometry.least[1])};
    }

    typename PixelAccess<reader>::Pixel pixel = {};
    if (!kept) {
      if (!geometry.textbook) continue;
      NPPBATCH_UNROLL
      for (int c = 0; c < access.channels; ++c) pixel[c] = access.fill(c);
    } else if constexpr (taps == Taps::window) {
      average(access, work, Window(work, 0, column, place.x), Window(work, 1, row, place.y), pixel);
    } else {
      if (!resizes) {
        across = Fixed(columns, place.x);
        across.begin_with_second(taps != Taps::cubic);
      }
      Fixed down(rows, place.y);
      // NPP's Lanczos resize of several channels does so only once in every eight rows.
      down.begin_with_second(taps == Taps::lanczos
                                 ? !resizes || work.program.a.channels == 1 || y == 0 ||
                                       (y + geometry.rows_left_out) % 8 == 0
                                 : taps != Taps::cubic);
      interpolate(access, across, down, pixel);
    }
    access.write(x, y, pixel);
  }
}

}  // namespace nppbatch::detail::kernels::image
