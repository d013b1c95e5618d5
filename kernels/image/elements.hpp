#pragma once

#include <cstdint>

#include "kernels/image/block.hpp"
#include "kernels/image/instructions.hpp"

// A thread's part of a job that treats all channels alike: four quads of interleaved elements.
namespace nppbatch::detail::kernels::image {

/// The quads are one below the other. An image of fewer rows has them a quarter of a row apart,
/// which is a whole number of pixels.
struct Patch {
  std::uint32_t x, y, across, down;
  std::uint32_t enabled = 0;

  NPPBATCH_HOST_DEVICE Patch(const Work& work, Spot spot, bool in_quarters)
      : x(4 * spot.column),
        y(in_quarters ? spot.row : strip_rows * spot.row),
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

  /// Whether the image has so many elements from the start of each quad on.
  NPPBATCH_HOST_DEVICE bool is_whole(const Work& work, std::uint32_t elements) const {
    const auto width = static_cast<std::uint32_t>(work.size[0]) * work.program.out.channels;
    return x + 3 * across + elements <= width &&
           y + 3 * down < static_cast<std::uint32_t>(work.size[1]);
  }
};

/// The channels of the quad that begins with the element `x` of a row, as Constants has them.
NPPBATCH_HOST_DEVICE std::uint32_t channels_from(std::uint32_t x, std::uint32_t count) {
  return count == 4   ? channels_in_order
         : count == 3 ? 0b10'01'00'10'01'00U >> 2 * (x % 3)
         : count == 2 ? 0b01'00'01'00U
                      : 0;
}

NPPBATCH_HOST_DEVICE bool is_in_quarters(std::int64_t height) { return height < strip_rows; }

/// Runs the instruction that takes the second image.
NPPBATCH_HOST_DEVICE void combine(const ImageProgram& program, const Values& operand,
                                  Values& values) {
  const Constants constants{program.constants, 0};
  program.floats ? run_on_floats(program.instructions[0], constants, operand, values)
                 : run_on_integers(program.a.type, program.out, program.instructions[0], constants,
                                   operand, values);
}

/// Runs the others, on quads that begin with the element `x` of their rows.
NPPBATCH_HOST_DEVICE void finish(const ImageProgram& program, std::uint32_t x, Values& values) {
  run<on_floats | on_integers>(program, program.b.exists() ? 1 : 0,
                               channels_from(x, program.out.channels), values);
}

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
    combine(program, operand, values);
  }
  finish(program, patch.x, values);
  if (program.floats) encode(values, 16, out, program.round);
  store(patch.in(work, out), out.element_bytes, values);
}

}  // namespace nppbatch::detail::kernels::image
