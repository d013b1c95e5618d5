#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "tests/image/picture.hpp"
#include "tests/support/targets.hpp"

// What the tests of typed image operations on random views share.
namespace nppbatch::test {

using detail::Arrangement, detail::ImageOp, detail::Type;

inline bool is_ycbcr(const StoredPicture& picture) {
  return picture.format.arrangement >= Arrangement::nv12;
}

/// Draws the views and the parameters of one job.
class Draw : public Random {
 public:
  using Random::Random;

  int from_to(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  double real(double low, double high) { return static_cast<double>(between(low, high)); }
  Type type() {
    return pick({Type::u8, Type::u8, Type::u16, Type::s16, Type::f16, Type::f32, Type::f32});
  }

  Picture shape(int count, int channels) {
    return {count, one_in(8) ? from_to(100, 150) : from_to(1, 21), from_to(1, 11), channels};
  }

  /// Of three channels, it may be YCbCr.
  StoredPicture picture(const Picture& shape, bool may_be_ycbcr, Type of_type) {
    const bool ycbcr = may_be_ycbcr && shape.channels == 3 && one_in(2);
    StoredPicture made(
        ycbcr ? pick({Arrangement::nv12, Arrangement::yuv420})
              : pick({Arrangement::interleaved, Arrangement::interleaved, Arrangement::planar}),
        ycbcr ? Type::u8 : of_type, shape, *this);
    made.format.space = static_cast<ColorSpace>(below(4));
    made.format.bgr = !ycbcr && shape.channels >= 3 && one_in(4);
    return made;
  }

  /// Its fill is for 4 channels, which `expect_to_give` cuts to those of the output.
  Sampling sampling(bool resizes) {
    Sampling made{static_cast<Interpolation>(below(resizes ? 4 : 3)),
                  static_cast<Border>(below(4))};
    std::array<float, 4> fill{};
    for (float& value : fill) value = static_cast<float>(below(256));
    made.fill = fill;
    made.antialias = resizes && one_in(3);
    made.letterbox = resizes && one_in(3);
    return made;
  }

  std::array<double, 9> matrix(bool perspective) {
    // Whole numbers of 1/256, which a float holds as well.
    const auto entry = [&](double low, double high) {
      return std::round(real(low, high) * 256) / 256;
    };
    return {entry(0.5, 2) * pick({-1, 1, 1}),
            entry(-0.3, 0.3),
            entry(-4, 8),
            entry(-0.3, 0.3),
            entry(0.5, 2),
            entry(-4, 8),
            perspective ? entry(-0.2, 0.2) / 256 : 0,
            perspective ? entry(-2, 2) / 256 : 0,
            1};
  }
};

class ReferenceTest : public TargetTest {
 protected:
  static std::uint64_t trials() { return quick() ? 40 : 600; }

  /// `slack` is what rounding in the source's range may add to that of the output's type.
  void expect_to_give(ImageJob job, const StoredPicture& source, StoredPicture& out,
                      const Picture& expected, double slack) {
    const Buffer<std::uint8_t> from = upload(source.bytes), to = upload(out.bytes);
    const detail::Operand items = job.detail.source.image;
    job.detail.source = source.view(from.data());
    job.detail.out = out.view(to.data());
    PerChannel& fill = job.detail.sampling.fill;
    fill = {{fill[0], fill[1], fill[2], fill[3]}, job.detail.out.channels};
    if (items.shapes.source == detail::ShapeSource::regions) {
      job.detail.source.image.shapes = items.shapes;
      job.detail.source.image.count = items.count;
      job.detail.source.image.data.stride = 0;
    }
    Batch batch;
    batch.add(job);
    run(batch);
    const std::vector<std::uint8_t> before = std::exchange(out.bytes, to.download());
    ASSERT_TRUE(out.same_outside(before));

    const Picture actual = out.read();
    const Type type = out.format.type;
    const bool is_float = type == Type::f32 || type == Type::f16;
    for (std::size_t i = 0; i < actual.values.size(); ++i) {
      double value = expected.values[i];
      if (std::isnan(value) || (type == Type::f16 && std::abs(value) > 65000)) continue;
      if (!is_float)
        value = std::clamp(value, type == Type::s16 ? -32768.0 : 0,
                           type == Type::u8    ? 255
                           : type == Type::s16 ? 32767
                                               : 65535.0);
      const double rounding =
          !is_float ? 0.5 : std::abs(value) * (type == Type::f16 ? 0x1p-11 : 0x1p-22);
      ASSERT_NEAR(actual.values[i], value, rounding + slack) << "element " << i;
    }
  }

  static double range_of(const StoredPicture& source) {
    return source.format.type == Type::u16 || source.format.type == Type::s16 ? 65536 : 300;
  }
};

}  // namespace nppbatch::test
