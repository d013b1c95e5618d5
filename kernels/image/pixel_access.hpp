#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "kernels/image/block.hpp"
#include "kernels/image/instructions.hpp"

namespace nppbatch::detail::kernels::image {

/// Floats that are not negative are ordered as their bits are, and Hopper clamps integers in one
/// instruction.
NPPBATCH_HOST_DEVICE float within_bytes(float value) {
#ifdef __CUDA_ARCH__
  return __int_as_float(__vimin_s32_relu(__float_as_int(value), __float_as_int(255.0F)));
#else
  return value > 0 ? std::fmin(value, 255.0F) : 0;
#endif
}

/// Reads pixels of YCbCr with shared chroma as RGB, from 0 to 255. Its pitches are under 2 GiB.
class Decoder {
 public:
  NPPBATCH_HOST_DEVICE explicit Decoder(const Work& work)
      : luma_(work.planes[0].address),
        cb_(work.planes[1].address),
        cr_(work.program.a.packing == Packing::nv12 ? cb_ + 1 : work.planes[2].address),
        luma_pitch_(static_cast<std::int32_t>(work.planes[0].pitch)),
        chroma_pitch_(static_cast<std::int32_t>(work.planes[1].pitch)),
        chroma_step_(work.program.a.packing == Packing::nv12 ? 2 : 1) {
    const auto k = [&](int i) {
      return as_float(work.program.constants[ImageProgram::decoding_constants + i]);
    };
    k_ = {k(0), k(1), k(2), k(3), k(4), k(5), {k(6), k(7), k(8)}};
  }

  NPPBATCH_HOST_DEVICE void read(std::int32_t x, std::int32_t y, float (&pixel)[3]) const {
    // The column comes first, since a resize has the same one in every row.
    const auto chroma = [&](std::uint64_t plane) {
      return small_to_float(load<std::uint8_t>(
          advanced(advanced(plane, x >> 1, chroma_step_), y >> 1, chroma_pitch_)));
    };
    const float luma =
        small_to_float(load<std::uint8_t>(advanced(advanced(luma_, x, 1), y, luma_pitch_)));
    const float cb = chroma(cb_), cr = chroma(cr_);
    pixel[0] =
        within_bytes(fmaf(k_.gain, luma, fmaf(k_.red_cb, cb, fmaf(k_.red_cr, cr, k_.terms[0]))));
    pixel[1] = within_bytes(
        fmaf(k_.gain, luma, fmaf(k_.green_cb, cb, fmaf(k_.green_cr, cr, k_.terms[1]))));
    pixel[2] = within_bytes(fmaf(k_.gain, luma, fmaf(k_.blue_cb, cb, k_.terms[2])));
  }

 private:
  std::uint64_t luma_, cb_, cr_;
  std::int32_t luma_pitch_, chroma_pitch_, chroma_step_;
  FromYCbCr k_;
};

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

  NPPBATCH_HOST_DEVICE PixelAccess(const Work& work, Taps taps)
      : work_(work),
        a_(work.program.a),
        out_(work.program.out),
        source_(work.planes[0]),
        target_(work.planes[out_.view]),
        decoder_(work) {
    // It is never set for the narrow filters; saying so drops its test from their kernels.
    out_.finite = out_.finite && taps > Taps::linear;
    if (!fixed) return;
    a_.packing = out_.packing = Packing::interleaved;
    a_.type = out_.type = of_floats ? Type::f32 : of_shorts ? Type::u16 : Type::u8;
    a_.element_bytes = out_.element_bytes = sizeof(Element);
    a_.channels = out_.channels = channels;
    a_.used = out_.used = (1U << channels) - 1;
  }

  /// Of (x + right, y). With constant offsets, neighbours share the work on their address.
  NPPBATCH_HOST_DEVICE void read(std::int32_t x, std::int32_t y, Pixel& pixel,
                                 int right = 0) const {
    if constexpr (reader == Reader::ycbcr) {
      return decoder_.read(x + right, y, pixel);
    } else {
      const bool stacked = a_.packing == Packing::stacked;
      const std::uint32_t pixel_bytes = sizeof(Element) * (stacked ? 1 : a_.channels);
      const std::uint64_t address =
          address_in(source_, x, y, pixel_bytes) + std::uint64_t{pixel_bytes} * right;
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

  template <int count>
  NPPBATCH_HOST_DEVICE void read_columns(const std::int32_t (&columns)[count], std::int32_t y,
                                         Pixel (&pixels)[count]) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < count; ++i) read(columns[i], y, pixels[i]);
  }

  /// The pixels beyond its ends that `read_run` may touch.
  static constexpr int run_margin = reader == Reader::three_bytes ? 2 : 0;

  /// Of the pixels from (x, y) to the right.
  template <int count>
  NPPBATCH_HOST_DEVICE void read_run(std::int32_t x, std::int32_t y, Pixel (&pixels)[count]) const {
    if constexpr (run_margin != 0 && count > 1) {
      // A warp's threads touch several rows, so each load is dear, and words are fewer than bytes.
      constexpr int words = (3 * count + 3) / 4;
      const std::uint64_t address = address_in(source_, x, y, 3);
      const auto selector = static_cast<std::uint32_t>(0x3210 + address % 4 * 0x1111);
      std::uint32_t word[words + 1];
      NPPBATCH_UNROLL
      for (int i = 0; i <= words; ++i) word[i] = load<std::uint32_t>(address / 4 * 4 + 4 * i);
      NPPBATCH_UNROLL
      for (int i = 0; i < 3 * count; ++i)
        pixels[i / 3][i % 3] =
            element_of<1>(permuted(word[i / 4], word[i / 4 + 1], selector), i % 4);
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < count; ++i) read(x, y, pixels[i], i);
    }
  }

  /// Of the first plane.
  NPPBATCH_HOST_DEVICE void prefetch_at(std::int32_t x, std::int32_t y) const {
    prefetch(address_in(source_, x, y,
                        sizeof(Element) * (a_.packing == Packing::interleaved ? a_.channels : 1)));
  }

  /// In the order of the source's channels, as a pixel that is read has them.
  NPPBATCH_HOST_DEVICE void read_fill(Pixel& pixel) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c)
      pixel[c] = as_float(work_.program.constants[ImageProgram::fill_constants + c]);
  }

  /// Whether the output has the first and the third channel the other way round.
  NPPBATCH_HOST_DEVICE bool swaps() const {
    return !fixed && work_.program.geometry.swaps_red_and_blue;
  }

  /// The elements that stand for a pixel, in the source's order. Halves are rounded away from zero.
  NPPBATCH_HOST_DEVICE void to_elements(const Pixel& pixel,
                                        std::uint32_t (&values)[channels]) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) values[c] = as_bits(pixel[c]);
    if (out_.type == Type::f32 && !out_.finite) return;
    if (out_.type == Type::u8) {
      for_first(values, channels, [](std::uint32_t& v) { v = to_byte(as_float(v) + 0.5F); });
    } else {
      encode(values, channels, out_, Round::plus_half);
    }
  }

  NPPBATCH_HOST_DEVICE void write(std::int32_t x, std::int32_t y, const Pixel& pixel) const {
    std::uint32_t values[channels];
    to_elements(pixel, values);
    if (channels >= 3 && swaps()) {
      const std::uint32_t first = values[0];
      values[0] = values[2 % channels];
      values[2 % channels] = first;
    }
    const bool stacked = out_.packing == Packing::stacked;
    const std::uint32_t size = out_.element_bytes;
    const std::uint64_t address = address_in(target_, x, y, size * (stacked ? 1 : out_.channels));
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
  NPPBATCH_HOST_DEVICE static std::uint64_t address_in(Plane plane, std::int32_t x, std::int32_t y,
                                                       std::uint32_t pixel_bytes) {
    plane.address = advanced(plane.address, x, static_cast<std::int32_t>(pixel_bytes));
    return fixed ? advanced(plane.address, y, static_cast<std::int32_t>(plane.pitch))
                 : plane.row(y);
  }

  const Work& work_;
  PixelFormat a_, out_;
  Plane source_, target_;
  Decoder decoder_;  ///< The compiler drops it unless the source is YCbCr.
};

}  // namespace nppbatch::detail::kernels::image
