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
    const Step* next = chain_.body.steps + chain_.body.first_step;
    NPPBATCH_NO_UNROLL
    for (const Step* const end = chain_.body.steps + chain_.body.end_step; next != end;) {
      const Step step = *next++;
      if (step.code > Code::clear) {
        change(step, values);
        continue;
      }
      // The operand lives only here, so it takes no registers from the other steps.
      Values made;
      make(step, values, made);
      if (next != end && next->code >= Code::combine_floats &&
          next->code <= Code::combine_catalogue) {
        combine(*next++, made, values);
      } else {
        copy(made, values);
      }
    }
  }

 private:
  NPPBATCH_HOST_DEVICE static void copy(const Values& from, Values& to) {
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) to[i] = from[i];
  }

  NPPBATCH_HOST_DEVICE image::Quads quads_of(const PixelFormat& format) const {
    const std::uint32_t enabled = afresh(cells_.enabled);
    if (pixels_)
      return image::quads_of(views_, format, afresh(cells_.x[0]), afresh(cells_.y[0]),
                             enabled & 15U);
    const Plane plane = views_.planes[format.view];
    image::Quads quads{{}, enabled};
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      quads.address[q] = image::advanced(plane.row(static_cast<std::uint32_t>(cells_.y[q])),
                                         cells_.x[q], format.element_bytes);
    }
    return quads;
  }

  NPPBATCH_HOST_DEVICE void make(const Step& step, const Values& values, Values& made) const {
    const PixelFormat& format = step.format;
    if (step.code == Code::load) {
      image::spread(fetch(quads_of(format), format.element_bytes, made), format.element_bytes,
                    made);
      if (pixels_) image::rearrange<true>(format, made);
    } else if (any_layout && step.code == Code::load_subsampled) {
      load_subsampled(format, made);
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < 16; ++i) made[i] = step.code == Code::duplicate ? values[i] : 0;
    }
    if (step.decoding != Decoding::none)
      image::decode(made, 16, format, step.decoding == Decoding::to_floats);
  }

  NPPBATCH_HOST_DEVICE void combine(const Step step, Values& operand, Values& values) const {
    if (step.swaps) {
      Values other;
      copy(operand, other), copy(values, operand), copy(other, values);
    }
    const image::Constants k{chain_.constants + step.instruction.constants, 0};
    if (step.code == Code::combine_floats) return run_on_floats(step, k, operand, values);
    if (step.code == Code::combine_catalogue)
      return run_catalogue(step.instruction, k, operand, values);
    run_on_integers(step.input, step.format, step.instruction, k, operand, values);
  }

  NPPBATCH_HOST_DEVICE void change(const Step& step, Values& values) const {
    const PixelFormat& format = step.format;
    // With one channel, its constants serve for all four quads.
    const image::Constants k{chain_.constants + step.instruction.constants,
                             pixels_ ? image::channels_in_order : 0};
    if (step.code <= Code::on_catalogue) {
      const std::uint32_t first[4] = {k.bits(0, 0), k.bits(0, 1), k.bits(0, 2), k.bits(0, 3)};
      if (step.code == Code::on_floats) return run_on_floats(step, k, first, values);
      if (step.code == Code::on_catalogue) return run_catalogue(step.instruction, k, first, values);
      return run_on_integers(step.input, format, step.instruction, k, first, values);
    }
    if (step.code == Code::store) {
      const image::Quads quads = quads_of(format);
      Values stored;
      copy(values, stored);
      if (pixels_) image::rearrange<false>(format, stored);
      return store(quads, format.element_bytes, stored);
    }
    if (step.code == Code::decode) {
      image::change_bits(values, [&](std::uint32_t v, int /*i*/) {
        return v & UINT32_MAX >> (32 - 8 * format.element_bytes);
      });
      return image::decode(values, 16, format, step.decoding == Decoding::to_floats);
    }
    if (step.code == Code::encode) return image::encode(values, 16, format, step.round);
    if constexpr (any_layout) {
      step.code == Code::on_pixels ? image::run_on_pixels(step.instruction, k.first, values)
                                   : run_on_bytes(step, k.first, values);
    }
  }

  NPPBATCH_HOST_DEVICE void load_subsampled(const PixelFormat& format, Values& values) const {
    const std::int32_t x = afresh(cells_.x[0]), y = afresh(cells_.y[0]);
    const std::uint32_t enabled = afresh(cells_.enabled);
    std::uint32_t pixels[4] = {};
    NPPBATCH_UNROLL
    for (int p = 0; p < 4; ++p) {
      if ((enabled >> p & 1U) != 0) pixels[p] = load_pixel(views_, format, x + p, y);
    }
    unpack(pixels, values);
  }

  /// A division is long, and far longer for the zeros in the channels that a pixel lacks.
  template <int size>
  NPPBATCH_HOST_DEVICE void run_on_floats(const Step& step, const image::Constants& k,
                                          const std::uint32_t (&operand)[size],
                                          Values& values) const {
    if (step.instruction.opcode != Opcode::divide)
      return image::run_on_floats(step.instruction, k, operand, values);
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) {
      if (pixels_ && c >= step.format.channels) break;
      NPPBATCH_UNROLL
      for (int i = c; i < 16; i += 4)
        values[i] = as_bits(as_float(values[i]) / as_float(operand[i % size]));
    }
  }

  NPPBATCH_HOST_DEVICE static void run_on_bytes(const Step& step, const std::uint32_t* constants,
                                                Values& values) {
    std::uint32_t pixels[4];
    NPPBATCH_UNROLL
    for (int p = 0; p < 4; ++p) pixels[p] = image::quad_of<std::uint8_t>(values + 4 * p).word[0];
    image::run_on_bytes(step.instruction, constants, step.decoding == Decoding::to_floats,
                        step.round, pixels);
    unpack(pixels, values);
  }

  const Views& views_;
  const Chain& chain_;
  const Cells& cells_;
  bool pixels_;
};

}  // namespace nppbatch::detail::kernels::chain
