// Each typed image operation, on random views of every kind, against its naive reference.

#include "tests/image/reference.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/image/reference_fixture.hpp"

namespace nppbatch::test {
namespace {

class ImageReference : public ReferenceTest {
 protected:
  /// In the output's channels, which are saturated where they come from YCbCr.
  static Picture as_sampled(const StoredPicture& source, const StoredPicture& out) {
    Picture picture = convert_reference(source.read(), source.format, out.format);
    if (!is_ycbcr(source)) return picture;
    for (double& value : picture.values) value = std::clamp(value, 0.0, 255.0);
    return picture;
  }

  void try_sampling(ImageOp op) {
    for (std::uint64_t seed = 0; seed < trials() && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      Draw draw(seed + 1000 * static_cast<std::uint64_t>(op));
      const int count = draw.from_to(1, 3), channels = draw.pick({1, 2, 3, 3, 4});
      const bool boxed = draw.one_in(2);
      const Type type = draw.type();
      const StoredPicture source =
          draw.picture(draw.shape(boxed || draw.one_in(3) ? 1 : count, channels), true, type);
      const int kept = channels == 4 && draw.one_in(3)      ? 3
                       : is_ycbcr(source) && draw.one_in(4) ? 1
                                                            : channels;
      Picture expected = draw.shape(count, kept);
      StoredPicture out = draw.picture(expected, false, draw.one_in(2) ? type : draw.type());
      const Picture picture = as_sampled(source, out);
      ImageJob job{{op, {}, {}, draw.sampling(op == ImageOp::resize)}};

      std::vector<Rect> rects(count, {0, 0, picture.width, picture.height});
      std::vector<float> entries;
      std::vector<float> map(expected.values.size() / kept * 2);
      const bool on_device = draw.one_in(2);
      for (int item = 0; item < count; ++item) {
        if (boxed)
          rects[item] = {draw.from_to(-4, picture.width), draw.from_to(-4, picture.height),
                         draw.from_to(1, 25), draw.from_to(1, 14)};
        const SourceItem from{picture, picture.count == 1 ? 0 : item, rects[item]};
        if (op == ImageOp::resize) {
          resize_reference(from, job.detail.sampling, expected, item);
          continue;
        }
        if (item == 0 || on_device)
          job.detail.numbers = draw.matrix(op == ImageOp::warp_perspective);
        entries.insert(entries.end(), job.detail.numbers.begin(),
                       job.detail.numbers.end() - (op == ImageOp::warp_affine ? 3 : 0));
        for (int i = 0; i < expected.width * expected.height; ++i) {
          const int x = i % expected.width, y = i / expected.width;
          std::array<double, 2> place = preimage(job.detail.numbers, x, y);
          for (std::size_t axis = 0; op == ImageOp::remap && axis < 2; ++axis)
            place[axis] =
                map[2 * (std::size_t{1} * item * expected.width * expected.height + i) + axis] =
                    static_cast<float>(draw.real(-5, 25));
          for (int c = 0; c < kept; ++c)
            expected.at(item, x, y, c) =
                sample_reference(from, job.detail.sampling, place[0], place[1], c);
        }
      }

      const Buffer<Rect> boxes = upload(rects);
      const Buffer<float> numbers = upload(op == ImageOp::remap ? map : entries);
      const std::size_t pitch = 2 * sizeof(float) * expected.width;
      if (boxed) job.detail.source.image = regions(image(&type, 0, 0, 0), boxes, count).operand();
      if (op == ImageOp::remap) {
        job.detail.second =
            detail::pixels_of(planes(image(numbers, pitch, expected.width, expected.height, 2),
                                     count, pitch * expected.height));
      } else if (op != ImageOp::resize && on_device) {
        job.detail.matrices = matrices(numbers, count);
      }
      expect_to_give(job, source, out, expected,
                     range_of(source) * (op == ImageOp::resize ? 3e-5 : 2e-4));
    }
  }
};

TEST_P(ImageReference, Resize) { try_sampling(ImageOp::resize); }
TEST_P(ImageReference, WarpAffine) { try_sampling(ImageOp::warp_affine); }
TEST_P(ImageReference, WarpPerspective) { try_sampling(ImageOp::warp_perspective); }
TEST_P(ImageReference, Remap) { try_sampling(ImageOp::remap); }

TEST_P(ImageReference, ConvertColor) {
  for (std::uint64_t seed = 0; seed < 2 * trials() && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Draw draw(seed);
    Picture shape = draw.shape(draw.from_to(1, 2), draw.pick({1, 3, 3, 4}));
    const StoredPicture source = draw.picture(shape, true, draw.one_in(2) ? Type::u8 : draw.type());
    shape.channels = draw.pick({1, 3, 3, 4});
    const bool of_bytes = draw.one_in(2) || (is_ycbcr(source) && shape.channels == 4);
    StoredPicture out =
        draw.picture(shape, source.format.type == Type::u8, of_bytes ? Type::u8 : draw.type());
    Picture expected = is_ycbcr(out) ? convert_reference(source.read(), source.format, out.format)
                                     : as_sampled(source, out);
    if (is_ycbcr(out)) share_chroma(expected);
    // Each pixel's chroma is rounded before the mean is.
    expect_to_give({{ImageOp::convert_color, {}, {}}}, source, out, expected,
                   is_ycbcr(out) ? 0.501 : range_of(source) * 1e-6);
  }
}

TEST_P(ImageReference, ConstantsForEachChannel) {
  for (std::uint64_t seed = 0; seed < trials() && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Draw draw(seed);
    const Picture shape = draw.shape(draw.from_to(1, 2), draw.from_to(1, 4));
    const StoredPicture source = draw.picture(shape, false, draw.type());
    StoredPicture out = draw.picture(shape, false, draw.type());
    const ImageOp op = draw.pick(
        {ImageOp::add, ImageOp::subtract, ImageOp::multiply, ImageOp::divide, ImageOp::normalize});
    ImageJob job{{op, {}, {}}};
    std::array<float, 4> numbers[2]{};
    for (int i = 0; i < (op == ImageOp::normalize ? 2 : 1); ++i) {
      for (float& number : numbers[i]) number = static_cast<float>(draw.from_to(2, 40)) / 4;
      const bool one_for_all = draw.one_in(3);
      job.detail.constants[i] = {numbers[i], one_for_all ? 1 : shape.channels};
      if (one_for_all) numbers[i].fill(numbers[i].front());
    }
    Picture expected = as_sampled(source, out);
    for (std::size_t i = 0; i < expected.values.size(); ++i) {
      const double first = numbers[0][i % shape.channels], second = numbers[1][i % shape.channels];
      double& v = expected.values[i];
      v = op == ImageOp::add        ? v + first
          : op == ImageOp::subtract ? v - first
          : op == ImageOp::multiply ? v * first
          : op == ImageOp::divide   ? v / first
                                    : (v - first) / second;
    }
    expect_to_give(job, source, out, expected, range_of(source) * 1e-6);
  }
}

NPPBATCH_TEST_ON(ImageReference, fused_targets());

}  // namespace
}  // namespace nppbatch::test
