#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/chain/tile_access.hpp"

namespace nppbatch::detail::kernels::chain {

/// A ConvertingAccess for the commonest conversion, from NV12 to RGB or BGR. It has the same bits,
/// but reads the steps once for all its pixels, and never packs them.
class VideoAccess : public TileAccess<Reader::three_bytes> {
 public:
  NPPBATCH_HOST_DEVICE static bool serves(Reader reader, const Body& body) {
    const Step* const steps = body.steps;
    return reader == Reader::three_bytes && (body.first_step == 2 || ends_in_swap(body)) &&
           steps[0].format.packing == Packing::nv12 &&
           steps[1].instruction.opcode == Opcode::decode;
  }

  NPPBATCH_HOST_DEVICE VideoAccess(const image::Work& work, Taps taps) : TileAccess(work, taps) {
    const Chain& chain = work_.chain;
    const Views views{chain, work_.item};
    const int view = chain.body.steps[0].format.view;
    luma_ = views[view], chroma_ = views[view + 1];
    const Instruction decoding = chain.body.steps[1].instruction;
    const auto k = [&](int i) { return as_float(chain.constants[decoding.constants + i]); };
    const bool bgr = chain.body.first_step == 3, cr_first = decoding.option == 1;
    black_ = k(0), gain_ = k(1);
    green_[0] = k(cr_first ? 4 : 3), green_[1] = k(cr_first ? 3 : 4);
    outer_[0] = k(bgr ? 5 : 2), outer_[1] = k(bgr ? 2 : 5);
    cr_first_ = cr_first, bgr_ = bgr;
  }

  template <int count, int height>
  NPPBATCH_HOST_DEVICE void read_rows(const std::int32_t (&columns)[count],
                                      const std::int32_t (&rows)[height],
                                      Pixel (&pixels)[height][count]) const {
    NPPBATCH_UNROLL
    for (int j = 0; j < height; ++j) {
      NPPBATCH_UNROLL
      for (int i = 0; i < count; ++i)
        convert(work_.source.x + columns[i], work_.source.y + rows[j], pixels[j][i]);
    }
  }

 private:
  NPPBATCH_HOST_DEVICE static bool ends_in_swap(const Body& body) {
    constexpr int three_channels = 0777, reversed = 0012;  // Each source is an octal digit.
    const Instruction last = body.steps[2].instruction;
    return body.first_step == 3 && last.opcode == Opcode::reorder &&
           (last.option & three_channels) == reversed;
  }

  /// Saturated to a byte, and rounded toward zero.
  NPPBATCH_HOST_DEVICE static float as_byte(float value) {
#ifdef __CUDA_ARCH__
    return __fadd_rz(image::within_bytes(value), 0x1p23F) - 0x1p23F;
#else
    return static_cast<float>(static_cast<int>(image::within_bytes(value)));
#endif
  }

  NPPBATCH_HOST_DEVICE void convert(std::int32_t x, std::int32_t y, Pixel& pixel) const {
    const auto byte = [](std::uint64_t address) {
      return image::small_to_float(image::load<std::uint8_t>(address));
    };
    const std::uint64_t pair =
        advanced(advanced(chroma_.address, x >> 1, 2), y >> 1, chroma_.pitch);
    const float luma =
        gain_ * (byte(advanced(advanced(luma_.address, x, 1), y, luma_.pitch)) - black_);
    const float cb = byte(pair) - 128, cr = byte(pair + 1) - 128;
    pixel[0] = as_byte(fmaf(outer_[0], bgr_ ? cb : cr, luma));
    pixel[1] =
        as_byte(fmaf(green_[1], cr_first_ ? cb : cr, fmaf(green_[0], cr_first_ ? cr : cb, luma)));
    pixel[2] = as_byte(fmaf(outer_[1], bgr_ ? cr : cb, luma));
  }

  View luma_, chroma_;
  float black_, gain_;
  float green_[2];  ///< The factors of its chroma, in the order in which they are added.
  float outer_[2];  ///< Those of the first and the third channel.
  bool cr_first_, bgr_;
};

}  // namespace nppbatch::detail::kernels::chain
