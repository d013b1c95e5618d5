// Values that are known without a reference, most of which other libraries have got wrong.

#include <cmath>
#include <numeric>

#include "tests/image/fixture.hpp"

namespace nppbatch::test {
namespace {

using testing::Each, testing::ElementsAre;

class ImageCases : public ImageTest {
 protected:
  template <class T>
  std::vector<T> resized(const std::vector<T>& pixels, NppiSize from, NppiSize to,
                         Interpolation interpolation) {
    Buffer<T> source = upload(pixels), out = upload(std::vector<T>(to.width * to.height));
    run(resize(tight(source, from.width, from.height), tight(out, to.width, to.height),
               {interpolation}));
    return out.download();
  }

  static std::vector<float> ramp(std::size_t length) {
    std::vector<float> values(length);
    std::iota(values.begin(), values.end(), 0.0F);
    return values;
  }
};

TEST_P(ImageCases, AResizeSamplesAtPixelCentres) {
  EXPECT_THAT(resized(ramp(25), {5, 5}, {1, 1}, Interpolation::nearest), ElementsAre(12));
  EXPECT_THAT(resized(ramp(20), {20, 1}, {4, 1}, Interpolation::nearest),
              ElementsAre(2, 7, 12, 17));
  EXPECT_THAT(resized(ramp(17), {17, 1}, {4, 1}, Interpolation::linear),
              ElementsAre(1.625, 5.875, 10.125, 14.375));
}

TEST_P(ImageCases, NothingOutsideACropBleedsIn) {
  Bytes pixels(16, 250);
  pixels[5] = pixels[6] = pixels[9] = pixels[10] = 10;
  Buffer<Byte> source = upload(pixels), out = upload(Bytes(32));
  const Buffer<Rect> box = upload<Rect>({{1, 1, 2, 2}});
  run(resize(image(source, 4, Rect{1, 1, 2, 2}), tight(out, 4, 4)));
  run(resize(regions(tight(source, 4, 4), box, 1), image(out.data() + 16, 4, {4, 4})));
  EXPECT_THAT(out.download(), Each(10));
}

TEST_P(ImageCases, OvershootSaturates) {
  EXPECT_THAT(resized<Byte>({0, 0, 0, 255, 255, 255}, {6, 1}, {12, 1}, Interpolation::cubic),
              ElementsAre(0, 0, 0, 0, 0, 52, 203, 255, 255, 255, 255, 255));
}

TEST_P(ImageCases, ABoxThatOverhangsIsClippedOrGetsTheBorder) {
  Buffer<float> eights = upload(std::vector<float>(64, 8)), out = upload(std::vector<float>(16));
  Buffer<float> means = upload(std::vector<float>(3));
  Buffer<ShapeReport> report = upload(std::vector<ShapeReport>(1));
  const Buffer<Rect> boxes = upload<Rect>({{-1, -1, 4, 4}, {8, 0, 2, 2}, {0, 0, -1, 2}});
  run(mean(regions(tight(eights, 8, 8), boxes, 3).clipped().reporting(report.data()),
           means.data()));
  EXPECT_THAT(means.download(), ElementsAre(8, testing::IsNan(), testing::IsNan()));
  EXPECT_EQ(report.download()[0].bad, 1);
  EXPECT_EQ(report.download()[0].first, 2);

  const auto box = regions(tight(eights, 8, 8), boxes, 1);
  run(resize(box, tight(out, 4, 4)));
  run(mean(signal(out), means.data()));
  EXPECT_EQ(means.download()[0], 4.5);
  run(resize(box.clipped(), tight(out, 4, 4)));
  EXPECT_THAT(out.download(), Each(8));
}

TEST_P(ImageCases, AnOddSizeHasChromaForEveryPixel) {
  Buffer<Byte> luma = upload(Bytes(15, 235)), chroma = upload(Bytes(12, 128));
  const auto white = [&](const PixelView<Byte>& source) {
    Buffer<Byte> rgb = upload(Bytes(45));
    run(convert_color(source, tight(rgb, 5, 3, 3)));
    return rgb.download();
  };
  EXPECT_THAT(white(nv12(tight(luma, 5, 3), chroma.data(), 6)), Each(255));
  EXPECT_THAT(white(yuv420(tight(luma, 5, 3), chroma.data(), chroma.data() + 6, 3)), Each(255));
}

TEST_P(ImageCases, BottomUpVideoIsResized) {
  Buffer<Byte> luma = upload<Byte>({16, 16, 16, 16, 235, 235, 235, 235});
  Buffer<Byte> chroma = upload(Bytes(4, 128)), rgb = upload(Bytes(6));
  const auto upwards = static_cast<std::size_t>(-2);
  const auto video =
      nv12(image(luma.data() + 6, upwards, NppiSize{2, 4}), chroma.data() + 2, upwards);
  run(resize(video, tight(rgb, 1, 2, 3), {Interpolation::nearest}));
  EXPECT_THAT(rgb.download(), ElementsAre(255, 255, 255, 0, 0, 0));
}

TEST_P(ImageCases, VideoRangeAndSharedChroma) {
  Buffer<Byte> frame = upload<Byte>({16, 235, 16, 235, 128, 128}), rgb = upload(Bytes(12));
  const auto video = nv12(tight(frame, 2, 2), frame.data() + 4, 2);
  run(convert_color(video, tight(rgb, 2, 2, 3)));
  EXPECT_THAT(rgb.download(), ElementsAre(0, 0, 0, 255, 255, 255, 0, 0, 0, 255, 255, 255));
  rgb.upload({255, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 255});
  run(convert_color(tight(rgb, 2, 2, 3), video));
  EXPECT_THAT(frame.download(), ElementsAre(81, 41, 81, 41, 165, 175));
}

TEST_P(ImageCases, BadBoxesAndMatricesGiveTheFillAndAreReported) {
  Buffer<Byte> source = upload(Bytes(4, 9)), out = upload(Bytes(6, 1));
  Buffer<ShapeReport> report = upload(std::vector<ShapeReport>(1));
  Buffer<int> count = upload<int>({5});
  const Buffer<Rect> boxes = upload<Rect>({{0, 0, 1, 1},
                                           {0, 0, 0, 1},
                                           {INT32_MAX, 0, INT32_MAX, 1},
                                           {INT32_MIN, INT32_MIN, 1, 1},
                                           {1, 1, 1, 1},
                                           {0, 0, 1, 1}});
  const auto pixels = planes(tight(out, 1, 1), 6, 1);
  const Sampling sampling{Interpolation::linear, Border::wrap, {7}};
  run(resize(regions(tight(source, 2, 2), boxes, device_count(count, 6)).reporting(report.data()),
             pixels, sampling));
  EXPECT_THAT(out.download(), ElementsAre(9, 7, 7, 7, 9, 1));
  EXPECT_EQ(report.download()[0].bad, 3);
  EXPECT_EQ(report.download()[0].first, 1);

  std::vector<double> entries(36);
  for (std::size_t i = 0; i < 6; ++i) entries[6 * i] = entries[6 * i + 4] = 1;
  entries[6 * 2] = 0, entries[6 * 3 + 2] = NAN, entries[6 * 4 + 1] = INFINITY;
  const Buffer<double> on_device = upload(entries);
  count.upload({8});
  run(warp_affine(tight(source, 2, 2),
                  matrices(on_device, device_count(count, 6)).reporting(report.data()), pixels,
                  sampling));
  EXPECT_THAT(out.download(), ElementsAre(9, 9, 7, 7, 7, 9));
  EXPECT_EQ(report.download()[0].bad, 3 + 2);
  EXPECT_EQ(report.download()[0].first, 2);
}

TEST_P(ImageCases, AMapOfNanOrOfFarPlacesGivesTheFill) {
  Buffer<Byte> source = upload(Bytes(4, 9)), out = upload(Bytes(4));
  Buffer<float> map = upload<float>({NAN, 0, 0, -INFINITY, 3e38F, 0, 0.5F, 0.5F});
  run(remap(tight(source, 2, 2), tight(map, 4, 1, 2), tight(out, 4, 1),
            {Interpolation::cubic, Border::reflect, {7}}));
  EXPECT_THAT(out.download(), ElementsAre(7, 7, 7, 9));
}

TEST_P(ImageCases, ANanSpoilsOnlyTheAntialiasedWindowsThatHoldIt) {
  std::vector<float> pixels(std::size_t{24} * 24, 1);
  pixels[12 * 24 + 11] = NAN;
  Buffer<float> source = upload(pixels), out = upload(std::vector<float>(64));
  Sampling sampling;
  sampling.antialias = true;
  run(resize(tight(source, 24, 24), tight(out, 8, 8), sampling));
  // Each window has 5 x 5 pixels, round those at 1, 4, 7 and so on.
  std::vector<int> spoiled;
  const std::vector<float> got = out.download();
  for (int i = 0; i < 64; ++i) {
    if (!(std::fabs(got[i] - 1) < 1e-6F)) spoiled.push_back(i);
  }
  EXPECT_THAT(spoiled, ElementsAre(27, 28, 35, 36));
}

TEST_P(ImageCases, ATensorIsNormalisedInPlace) {
  Buffer<float> tensor = upload(ramp(12));
  const auto both = planar(tensor, {2, 1}, 3, 2);
  run(normalize(both, {0, 2, 4}, {1, 2, 4}, both));
  EXPECT_THAT(tensor.download(), ElementsAre(0, 1, 0, 0.5, 0, 0.25, 6, 7, 3, 3.5, 1.5, 1.75));
}

TEST_P(ImageCases, ItemsPastATensorsCountAreLeftAlone) {
  Buffer<float> tensor = upload(ramp(6));
  const Buffer<int> count = upload<int>({1});
  const auto counted = planar(tensor, {1, 1}, 3, device_count(count, 2));
  run(add(counted, {10, 20, 30}, counted));
  EXPECT_THAT(tensor.download(), ElementsAre(10, 21, 32, 3, 4, 5));
  Buffer<float> pixel = upload<float>({7, 8, 9});
  run(resize(tight(pixel, 1, 1, 3), counted));
  EXPECT_THAT(tensor.download(), ElementsAre(7, 8, 9, 3, 4, 5));
}

TEST_P(ImageCases, ThePlacesOfAWideResizeAreExact) {
  const std::vector<float> wide = ramp(100'002);
  EXPECT_EQ(resized(wide, {100'002, 1}, {100'002, 1}, Interpolation::linear), wide);
  for (const NppiSize to : {NppiSize{50'001, 1}, NppiSize{1, 50'001}}) {
    const NppiSize from = to.width == 1 ? NppiSize{1, 100'002} : NppiSize{100'002, 1};
    const std::vector<float> halved = resized(wide, from, to, Interpolation::nearest);
    for (std::size_t i = 0; i < halved.size(); ++i) ASSERT_EQ(halved[i], wide[2 * i + 1]);
  }
}

TEST_P(ImageCases, AnAreaResizeKeepsALevelUpToItsLimitAndIsRefusedPastIt) {
  constexpr int longest = limits::max_averaged_side;
  const auto level = [&](int from, int to) {
    return resized(std::vector<float>(from, 64), {from, 1}, {to, 1}, Interpolation::area);
  };
  for (const auto& [from, to] :
       {std::pair{longest, longest / 5}, {longest, longest - 1}, {7, longest}})
    EXPECT_THAT(level(from, to), Each(testing::FloatEq(64))) << from << " to " << to;
  const auto refuses = [](const std::string& argument) {
    return testing::ThrowsMessage<LimitExceeded>(testing::HasSubstr(
        "`" + argument + "`: with `area` or `antialias`, a side is over the limit of 1048576"));
  };
  EXPECT_THAT([&] { level(longest + 1, 7); }, refuses("input"));
  EXPECT_THAT([&] { level(7, longest + 1); }, refuses("out"));
}

TEST_P(ImageCases, ChromaAndSignalsMayBeBuffers) {
  Buffer<Byte> luma = upload(Bytes(4, 235)), pair = upload(Bytes(2, 128)), out = upload(Bytes(12));
  run(convert_color(nv12(tight(luma, 2, 2), pair, 2), tight(out, 2, 2, 3)));
  EXPECT_THAT(out.download(), Each(255));
  run(convert_color(yuv420(tight(luma, 2, 2), pair, pair, 1, ColorSpace::bt601_full),
                    tight(out, 2, 2, 3)));
  EXPECT_THAT(out.download(), Each(235));
  EXPECT_EQ(signal(out, 5).operand().width, 5U);
}

NPPBATCH_TEST_ON(ImageCases, all_targets());

}  // namespace
}  // namespace nppbatch::test
