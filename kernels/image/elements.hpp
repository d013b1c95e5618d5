#pragma once

#include <cstdint>

#include "kernels/image/instructions.hpp"
#include "kernels/image/work.hpp"

// A thread's part of a job that treats all channels alike: four quads of interleaved elements.
namespace nppbatch::detail::kernels::image {

/// The quads are one below the other. An image of fewer rows has them a quarter of a row apart,
/// which is a whole number of pixels.
struct Patch {
  std::uint32_t x, y, across, down;
  std::uint32_t enabled = 0;

  NPPBATCH_HOST_DEVICE Patch(const Work& work, Spot spot, bool in_quarters)
      : x(4 * spot.column),
        y(in_quarters ? spot.row : thread_rows * spot.row),
        across(in_quarters ? 4 * spot.columns : 0),
        down(in_quarters ? 0 : 1) {
    const auto width = static_cast<std::uint32_t>(work.size[0]) * work.program.out.channels;
    NPPBATCH_UNROLL
    for (std::uint32_t q = 0; q < 4; ++q) {
      const std::uint32_t first = x + q * across;
      if (first >= width || y + q * down >= static_cast<std::uint32_t>(work.size[1])) continue;
      enabled |= (width - first >= 4 ? 15U : (1U << (width - first)) - 1) << 4 * q;
    }
  }

  NPPBATCH_HOST_DEVICE Quads in(const Work& work, const PixelFormat& format) const {
    const Plane plane = work.planes[format.view];
    const std::uint64_t first = plane.row(y) + std::uint64_t{x} * format.element_bytes;
    const std::uint64_t step =
        down != 0 ? plane.pitch : std::uint64_t{across} * format.element_bytes;
    // With four channels a quad is a pixel, whose alpha may be left alone.
    const std::uint32_t used = format.channels == 4 ? 0x1111U * format.used : 0xffffU;
    return {{first, first + step, first + 2 * step, first + 3 * step}, enabled & used};
  }

  /// As Constants has them.
  NPPBATCH_HOST_DEVICE std::uint32_t channels(std::uint32_t count) const {
    return count == 4   ? channels_in_order
           : count == 3 ? 0b10'01'00'10'01'00U >> 2 * (x % 3)
           : count == 2 ? 0b01'00'01'00U
                        : 0;
  }
};

NPPBATCH_HOST_DEVICE bool is_in_quarters(std::int64_t height) { return height < thread_rows; }

NPPBATCH_HOST_DEVICE void map_elements(const Work& work, Spot spot) {
  const ImageProgram& program = work.program;
  const Patch patch(work, spot, is_in_quarters(work.size[1]));
  if (patch.enabled == 0) return;
  const PixelFormat a = program.a, b = program.b, out = program.out;
  Values values{}, operand;
  Fetched first = Fetched::elements, second = first;
  if (a.exists()) first = fetch(patch.in(work, a), a.element_bytes, values);
  if (b.exists()) second = fetch(patch.in(work, b), b.element_bytes, operand);
  spread(first, a.element_bytes, values);
  if (a.exists()) decode(values, 16, a, program.floats);
  if (b.exists()) {
    spread(second, b.element_bytes, operand);
    decode(operand, 16, b, program.floats);
    const Constants constants{program.constants, 0};
    program.floats ? run_on_floats(program.instructions[0], constants, operand, values)
                   : run_on_integers(program, program.instructions[0], constants, operand, values);
  }
  run<on_floats | on_integers>(program, b.exists() ? 1 : 0, patch.channels(out.channels), values);
  if (program.floats) encode(values, 16, out, program.round);
  store(patch.in(work, out), out.element_bytes, values);
}

/// Of a mirror, a transposition or a copy with a border. The offset of a source element is the sum
/// of one for its column in the output and one for its row.
NPPBATCH_HOST_DEVICE void move_elements(const Work& work, Spot spot) {
  const ImageProgram& program = work.program;
  const Geometry& geometry = program.geometry;
  const PixelFormat out = program.out;
  const Patch patch(work, spot, /*in_quarters=*/false);
  Quads target = patch.in(work, out);
  const bool transposed = geometry.mapping == Mapping::transposed;
  const Plane source = work.planes[program.a.view];
  const std::int64_t pixel_bytes = out.channels * out.element_bytes;
  const std::uint32_t channels = patch.channels(out.channels);

  std::uint64_t columns[4], rows[4];
  std::uint32_t& enabled = target.enabled;
  std::uint32_t inside = 0xffff;
  NPPBATCH_UNROLL
  for (int i = 0; i < 4; ++i) {
    const std::uint32_t element = patch.x + i;
    auto x =
        static_cast<std::int32_t>(out.channels == 3 ? element / 3 : element >> out.channels / 2);
    auto y = static_cast<std::int32_t>(patch.y + i);
    if (!transposed) {
      const std::int32_t from_x = geometry.whole[0] * x + geometry.whole[2];
      const std::int32_t from_y = geometry.whole[4] * y + geometry.whole[5];
      // Of two pixels that change places, the earlier one's thread moves both.
      if (geometry.mapping == Mapping::swapped) {
        if (from_y < y) enabled &= ~(15U << 4 * i);
        if (geometry.whole[4] > 0 && from_x < x) enabled &= ~(0x1111U << i);
      }
      x = folded(from_x, work.source_size[0], geometry.edge);
      y = folded(from_y, work.source_size[1], geometry.edge);
      if (x < 0) inside &= ~(0x1111U << i);
      if (y < 0) inside &= ~(15U << 4 * i);
    }
    columns[i] = x * (transposed ? source.pitch : pixel_bytes) +
                 (channels >> 2 * i & 3U) * out.element_bytes;
    rows[i] = source.address + y * (transposed ? pixel_bytes : source.pitch);
  }
  if (enabled == 0) return;

  const Constants fill{program.constants + ImageProgram::fill_constants, channels};
  Values values;
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) values[i] = i < 4 ? fill.bits(0, i) : values[i % 4];
  with_element(out.element_bytes, [&](auto element) {
    using T = decltype(element);
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if (((enabled & inside) >> i & 1U) != 0) values[i] = load<T>(rows[i / 4] + columns[i % 4]);
    }
    if (geometry.mapping != Mapping::swapped) return;
    Values own;
    spread(fetch(target, sizeof(T), own), sizeof(T), own);
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if ((enabled >> i & 1U) != 0) store(rows[i / 4] + columns[i % 4], static_cast<T>(own[i]));
    }
  });
  store(target, out.element_bytes, values);
}

}  // namespace nppbatch::detail::kernels::image
