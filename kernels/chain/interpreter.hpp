#pragma once

#include <cstdint>

#include "kernels/chain/catalogue_instructions.hpp"
#include "kernels/chain/work.hpp"
#include "kernels/image/bytes.hpp"
#include "kernels/image/pixels.hpp"

// Takes a thread's 16 values through the steps of a chain. Between two jobs they are elements, as
// they would be in memory, so they are rounded and saturated just as if they had been stored.
namespace nppbatch::detail::kernels::chain {

/// Where the values lie: four quads of one channel, or else the first quad, of four pixels.
struct Cells {
  std::int32_t x[4], y[4];
  std::uint32_t enabled;  ///< A bit for each element or pixel that may be touched.

  /// Takes a quad of a row that is `width` long.
  NPPBATCH_HOST_DEVICE void set(int quad, std::int32_t its_x, std::int32_t its_y, bool exists,
                                std::int32_t width) {
    x[quad] = its_x, y[quad] = its_y;
    const std::int32_t count = exists ? image::clamped(width - its_x, 0, 4) : 0;
    enabled |= ((1U << count) - 1) << 4 * quad;
  }
};

/// A pixel of bytes in any packing, with its first channel in the low byte.
NPPBATCH_HOST_DEVICE std::uint32_t load_pixel(const Views& views, const PixelFormat& format,
                                              std::int32_t x, std::int32_t y) {
  const Packing packing = format.packing;
  const auto byte = [](std::uint64_t address) -> std::uint32_t {
    return image::load<std::uint8_t>(address);
  };
  const std::uint64_t row = views.planes[format.view].row(y);
  if (packing == Packing::nv12) {
    const std::uint64_t chroma = views.planes[format.view + 1].row(y >> 1) + (x & ~1);
    return byte(row + x) | byte(chroma) << 8U | byte(chroma + 1) << 16U;
  }
  if (packing == Packing::yuyv || packing == Packing::uyvy) {
    const std::uint64_t luma = packing == Packing::uyvy ? 1 : 0;
    const std::uint64_t chroma = image::advanced(row + 1 - luma, x >> 1, 4);
    return byte(image::advanced(row + luma, x, 2)) | byte(chroma) << 8U | byte(chroma + 2) << 16U;
  }
  std::uint32_t pixel = 0;
  NPPBATCH_UNROLL
  for (int c = 0; c < 4; ++c) {
    if (c >= format.channels) break;
    const int across = c > 0 && format.shares_across() ? 1 : 0;
    const int down = c > 0 && format.shares_down() ? 1 : 0;
    pixel |= byte(packing == Packing::interleaved
                      ? image::advanced(row + c, x, format.channels)
                      : image::plane_of(views, format, c).row(y >> down) + (x >> across))
             << 8 * c;
  }
  return pixel;
}

NPPBATCH_HOST_DEVICE void unpack(const std::uint32_t (&pixels)[4], Values& values) {
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) values[i] = pixels[i / 4] >> i % 4 * 8 & 0xffU;
}

/// Without `any_layout` it has no code for pixels.
template <bool any_layout>
class Interpreter {
 public:
  NPPBATCH_HOST_DEVICE Interpreter(const Views& views, const Cells& cells)
      : views_(views),
        chain_(views.planes.chain),
        cells_(cells),
        pixels_(any_layout && chain_.body.pixels) {}

  NPPBATCH_HOST_DEVICE void run(Values& values) const {
    Values operand{};
    NPPBATCH_NO_UNROLL
    for (int next = chain_.body.first_step, end = chain_.body.end_step; next < end; ++next) {
      const Step step = chain_.body.steps[next];
      if (step.code < Code::on_floats) {
        move(step, operand, values);
      } else {
        compute(step, operand, values);
      }
    }
  }

 private:
  NPPBATCH_HOST_DEVICE image::Quads quads_of(const PixelFormat& format) const {
    if (pixels_)
      return image::quads_of(views_, format, cells_.x[0], cells_.y[0], cells_.enabled & 15U);
    const Plane plane = views_.planes[format.view];
    image::Quads quads{{}, cells_.enabled};
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q)
      quads.address[q] = image::advanced(plane.row(cells_.y[q]), cells_.x[q], format.element_bytes);
    return quads;
  }

  NPPBATCH_HOST_DEVICE void move(const Step& step, Values& operand, Values& values) const {
    const PixelFormat& format = step.format;
    const auto each = [](auto body) {
      NPPBATCH_UNROLL
      for (int i = 0; i < 16; ++i) body(i);
    };
    switch (step.code) {
      case Code::load:
        image::spread(fetch(quads_of(format), format.element_bytes, values), format.element_bytes,
                      values);
        if (pixels_) image::rearrange<true>(format, values);
        return;
      case Code::load_subsampled:
        if constexpr (any_layout) load_subsampled(format, values);
        return;
      case Code::clear:
        return each([&](int i) { values[i] = 0; });
      case Code::keep:
        return each([&](int i) { operand[i] = values[i]; });
      case Code::swap:
        return each([&](int i) {
          const std::uint32_t other = operand[i];
          operand[i] = values[i];
          values[i] = other;
        });
      case Code::decode:
        each([&](int i) { values[i] &= UINT32_MAX >> (32 - 8 * format.element_bytes); });
        return image::decode(values, 16, format, step.floats);
      case Code::encode:
        return image::encode(values, 16, format, step.round);
      default: {
        Values stored;
        each([&](int i) { stored[i] = values[i]; });
        if (pixels_) image::rearrange<false>(format, stored);
        store(quads_of(format), format.element_bytes, stored);
      }
    }
  }

  NPPBATCH_HOST_DEVICE void load_subsampled(const PixelFormat& format, Values& values) const {
    std::uint32_t pixels[4] = {};
    NPPBATCH_UNROLL
    for (int p = 0; p < 4; ++p) {
      if ((cells_.enabled >> p & 1U) != 0)
        pixels[p] = load_pixel(views_, format, cells_.x[0] + p, cells_.y[0]);
    }
    unpack(pixels, values);
  }

  NPPBATCH_HOST_DEVICE void compute(const Step& step, const Values& operand, Values& values) const {
    const Instruction& instruction = step.instruction;
    const image::Constants k{chain_.constants + instruction.constants, 0};
    switch (step.code) {  // clang-format off
      case Code::combine_floats: return run_on_floats(instruction, k, operand, values);
      case Code::combine_integers: return run_on_integers(step.input, step.format, instruction, k, operand, values);
      case Code::combine_catalogue: return run_catalogue(instruction, k, operand, values);
      default: break;
    }  // clang-format on
    if constexpr (any_layout) {
      if (step.code == Code::on_pixels) return image::run_on_pixels(instruction, k.first, values);
      if (step.code == Code::on_bytes) return run_on_bytes(step, k.first, values);
    }
    // With one channel, its constants serve for all four quads.
    const image::Constants own{k.first, pixels_ ? image::channels_in_order : 0};
    const std::uint32_t first[4] = {own.bits(0, 0), own.bits(0, 1), own.bits(0, 2), own.bits(0, 3)};
    if (step.code == Code::on_floats) return run_on_floats(instruction, own, first, values);
    if (step.code == Code::on_catalogue) return run_catalogue(instruction, own, first, values);
    run_on_integers(step.input, step.format, instruction, own, first, values);
  }

  NPPBATCH_HOST_DEVICE static void run_on_bytes(const Step& step, const std::uint32_t* constants,
                                                Values& values) {
    std::uint32_t pixels[4];
    NPPBATCH_UNROLL
    for (int p = 0; p < 4; ++p) pixels[p] = image::quad_of<std::uint8_t>(values + 4 * p).word[0];
    image::run_on_bytes(step.instruction, constants, step.floats, step.round, pixels);
    unpack(pixels, values);
  }

  const Views& views_;
  const Chain& chain_;
  const Cells& cells_;
  bool pixels_;
};

}  // namespace nppbatch::detail::kernels::chain
