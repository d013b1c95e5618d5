// Image calls in loops: what is fused, renamed and rebound, and where NPP is not followed.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tests/image/fixture.hpp"

namespace nppbatch::test {
namespace {

class ImageLoops : public ImageTest {};

TEST_P(ImageLoops, CropsThroughReusedTemporariesAreAFewLaunchesWithTheLoopsBytes) {
  constexpr int count = 12, width = 96, height = 64, pixels = 8 * 16;
  const Buffer<Byte> frame = noise(width * height * 3 / 2);
  std::vector<Rect> boxes(count);
  for (Rect& box : boxes) {
    const auto side = [&](int most) { return static_cast<int>(random.below(most)); };
    box = {side(50), side(30), 2 + side(44), 2 + side(32)};
  }
  const auto crops = [&](bool as_one_batch) {
    Buffer<Byte> rgb = upload(Bytes(3 * width * height)), small = upload(Bytes(3 * pixels));
    Buffer<float> floats = upload(std::vector<float>((count + 1) * 3 * pixels));
    float* const wide = floats.data() + count * 3 * pixels;
    const Byte* planes[2] = {frame.data(), frame.data() + width * height};
    const float mean[3] = {123.7F, 116.3F, 103.5F}, deviation[3] = {58.4F, 57.1F, 57.4F};
    Batch batch;
    batch.call<nppiNV12ToRGB_8u_P2C3R_Ctx>(planes, width, rgb.data(), 3 * width, {width, height});
    for (int i = 0; i < count; ++i) {
      float* const first = floats.data() + i * 3 * pixels;
      float* const out[3] = {first, first + pixels, first + 2 * pixels};
      batch.call<nppiResize_8u_C3R_Ctx>(rgb.data(), 3 * width, {width, height}, boxes[i],
                                        small.data(), 24, {8, 16}, {0, 0, 8, 16},
                                        NPPI_INTER_LINEAR);
      batch.call<nppiConvert_8u32f_C3R_Ctx>(small.data(), 24, wide, 96, {8, 16});
      batch.call<nppiSubC_32f_C3IR_Ctx>(mean, wide, 96, {8, 16});
      batch.call<nppiDivC_32f_C3IR_Ctx>(deviation, wide, 96, {8, 16});
      batch.call<nppiCopy_32f_C3P3R_Ctx>(wide, 96, out, 32, {8, 16});
    }
    const Plan plan = runtime().plan(batch, as_one_batch ? strategy() : Strategy::sequential);
    if (as_one_batch && (strategy() == Strategy::fused || strategy() == Strategy::automatic)) {
      EXPECT_EQ(plan.summary().launches, 2U) << plan.explain();
    }
    plan.launch(nullptr).wait();
    return std::make_pair(floats.download(), small.download());
  };
  EXPECT_EQ(crops(true), crops(false));
}

TEST_P(ImageLoops, AWarpOverwritesWhereItsCornersShowThatOrTheCallerSaysSo) {
  const std::size_t renamed = strategy() == Strategy::sequential ? 0 : 19;
  Buffer<Byte> source = noise(64 * 64), reused = noise(64), peaks = noise(20);
  const auto versions = [&](double shift, bool promised) {
    const double matrix[2][3] = {{1, 0.1, shift}, {0, 1, -9}};
    Batch batch;
    for (std::size_t i = 0; i < peaks.size(); ++i) {
      const Call call = batch.call<nppiWarpAffine_8u_C1R_Ctx>(
          source.data(), {64, 64}, 64, {0, 0, 64, 64}, reused.data(), 8, {0, 0, 8, 8}, matrix,
          NPPI_INTER_LINEAR);
      batch.add(max_value(tight(reused, 8, 8), peaks.data() + i));
      if (promised) call.overwrites(tight(reused, 8, 8));
    }
    return runtime().plan(batch, strategy()).summary().versions;
  };
  EXPECT_EQ(versions(-9, false), renamed);
  EXPECT_EQ(versions(3, false), 0U);
  EXPECT_EQ(versions(3, true), renamed);
}

TEST_P(ImageLoops, APlanFollowsItsPlanesWhenItIsRebound) {
  Buffer<Byte> first = noise(48), second = noise(48), out = noise(48);
  const Byte* planes[3] = {first.data(), first.data() + 16, first.data() + 32};
  Batch batch;
  batch.call<nppiCopy_8u_P3C3R_Ctx>(planes, 4, out.data(), 12, {4, 4});
  Plan plan = runtime().plan(batch, strategy());
  batch.clear();
  plan.rebind({Move(first.data(), second.data(), 48)});
  plan.launch(nullptr).wait();
  const Bytes planar = second.download(), packed = out.download();
  for (std::size_t i = 0; i < 48; ++i) ASSERT_EQ(packed[i], planar[i % 3 * 16 + i / 3]);
}

TEST_P(ImageLoops, AWarpsRegionsMayRunPastWhatItTouches) {
  Buffer<Byte> source = noise(32), first = noise(32), second = noise(32);
  const double same[2][3] = {{1, 0, 0}, {0, 1, 0}};
  Batch batch;
  batch.call<nppiWarpAffine_8u_C1R_Ctx>(source.data(), {8, 8}, 8, {0, 0, 8, 4}, first.data(), 8,
                                        {0, 0, 8, 8}, same, NPPI_INTER_NN);
  Plan plan = runtime().plan(batch, strategy());
  plan.rebind({Move(first.data(), second.data(), 32)});
  plan.launch(nullptr).wait();
  EXPECT_EQ(second.download(), source.download());
}

TEST_P(ImageLoops, ALaunchOfSeveralFunctionsIsNotNamedAfterOne) {
  Buffer<Byte> first = noise(64), second = noise(64);
  Batch batch;
  batch.call<nppiNot_8u_C1IR_Ctx>(first.data(), 8, {8, 8});
  batch.call<nppiAndC_8u_C1IR_Ctx>(3, second.data(), 8, {8, 8});
  EXPECT_THAT(runtime().plan(batch, Strategy::fused).explain(),
              testing::HasSubstr("1 launch: several image operations (2 jobs"));
}

// Misaligned pixels are kept from NPP, which can fault the device on them.
TEST_P(ImageLoops, ThreeChannelArithmeticTakesAnyAlignment) {
  const Byte terms[3] = {1, 2, 3};
  for (const int width : {32, 104, 256}) {
    for (const std::size_t offset : {1, 2, 3}) {
      Buffer<Byte> pixels = upload(Bytes(offset + 3 * width * 4, 10));
      Batch batch;
      batch.call<nppiAddC_8u_C3IRSfs_Ctx>(terms, pixels.data() + offset, 3 * width, {width, 4}, 0);
      batch.call<nppiNot_8u_C3IR_Ctx>(pixels.data() + offset, 3 * width, {width, 4});
      run(batch);
      const Bytes got = pixels.download();
      for (std::size_t i = 0; i < got.size(); ++i)
        ASSERT_EQ(got[i], i < offset ? 10 : 244 - (i - offset) % 3) << width << ", " << offset;
    }
  }
}

// NPP faults the device on this, whose rows are an odd number of words apart.
TEST_P(ImageLoops, ThreeChannelArithmeticTakesAnyStep) {
  Buffer<Byte> pixels = upload(Bytes(300 * 100, 10));
  Batch batch;
  batch.call<nppiNot_8u_C3IR_Ctx>(pixels.data(), 300, {100, 100});
  run(batch);
  EXPECT_EQ(pixels.download(), Bytes(300 * 100, 245));
}

// NPP lets the sign of one channel spread over the next.
TEST_P(ImageLoops, ASetKeepsSignedChannelsApart) {
  Buffer<std::int16_t> pixels = upload(std::vector<std::int16_t>(64));
  const Npp16s value[2] = {-402, 7};
  Batch batch;
  batch.call<nppiSet_16s_C2R_Ctx>(value, pixels.data(), 128, {32, 1});
  run(batch);
  const std::vector<std::int16_t> set = pixels.download();
  for (std::size_t i = 0; i < set.size(); ++i) ASSERT_EQ(set[i], value[i % 2]);
}

// NPP mixes up the bytes of the third row, whose source lies 9 bytes past the output's alignment.
TEST_P(ImageLoops, AnAbsoluteDifferenceTakesSourcesAnywhere) {
  Bytes ramp(4 * 260);
  std::iota(ramp.begin(), ramp.end(), Byte{0});
  Buffer<Byte> source = upload(ramp), zeros = upload(Bytes(ramp.size()));
  Buffer<Byte> distances = upload(Bytes(3 * 512));
  Batch batch;
  batch.call<nppiAbsDiff_8u_C1R_Ctx>(zeros.data(), 260, source.data() + 1, 260, distances.data(),
                                     512, {256, 3});
  run(batch);
  const Bytes found = distances.download();
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 256; ++x) ASSERT_EQ(found[512 * y + x], ramp[260 * y + x + 1]);
  }
}

// NPP mixes up the bytes of these rows at a skew of 9 to 11.
TEST_P(ImageLoops, ACopyOrThresholdOfBytesTakesItsSourceAnywhere) {
  constexpr std::size_t width = 135, height = 2, pitch = 384;
  Bytes ramp((height + 1) * pitch);
  std::iota(ramp.begin(), ramp.end(), Byte{0});
  Buffer<Byte> source = upload(ramp);
  for (std::size_t skew = 0; skew < 16; ++skew) {
    Buffer<Byte> called = upload(Bytes(height * pitch)), typed = upload(Bytes(height * pitch)),
                 clamped = upload(Bytes(height * pitch));
    const Byte* from = source.data() + skew;
    Batch batch;
    batch.call<nppiCopy_8u_C1R_Ctx>(from, pitch, called.data(), pitch, {width, height});
    batch.add(copy(image(from, pitch, width, height), image(typed.data(), pitch, width, height)));
    batch.call<nppiThreshold_GT_8u_C1R_Ctx>(from, pitch, clamped.data(), pitch, {width, height},
                                            200);
    run(batch);

    Bytes expected(height * pitch);
    for (std::size_t y = 0; y < height; ++y)
      std::copy_n(&ramp[y * pitch + skew], width, &expected[y * pitch]);
    ASSERT_EQ(called.download(), expected) << skew;
    ASSERT_EQ(typed.download(), expected) << skew;
    for (Byte& pixel : expected) pixel = std::min<Byte>(pixel, 200);
    ASSERT_EQ(clamped.download(), expected) << skew;
  }
}

TEST_P(ImageLoops, AShiftOrTwistOfBytesTakesASkewedSource) {
  constexpr int width = 208, pitch = 256;
  constexpr NppiSize size{width, 2};
  constexpr Npp32f doubling[3][4] = {{2, 0, 0, 0}};
  Bytes ramp(3 * pitch);
  for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<Byte>(i % 127);
  Buffer<Byte> source = upload(ramp);
  for (const int skew : {9, 10, 11}) {
    Buffer<Byte> halved = upload(Bytes(2 * pitch)), doubled = upload(Bytes(2 * pitch));
    const Byte* from = source.data() + skew;
    Batch batch;
    batch.call<nppiRShiftC_8s_C1R_Ctx>(reinterpret_cast<const Npp8s*>(from), pitch, 1,
                                       reinterpret_cast<Npp8s*>(halved.data()), pitch, size);
    batch.call<nppiColorTwist32f_8u_C1R_Ctx>(from, pitch, doubled.data(), pitch, size, doubling);
    run(batch);
    const Bytes halves = halved.download(), doubles = doubled.download();
    for (int y = 0; y < size.height; ++y) {
      for (int at = y * pitch; at < y * pitch + width; ++at) {
        ASSERT_EQ(halves[at], ramp[at + skew] / 2) << skew << ", " << at;
        ASSERT_EQ(doubles[at], ramp[at + skew] * 2) << skew << ", " << at;
      }
    }
  }
}

// At a round pitch NPP gets some of these wrong; those seen have a misaligned output.
TEST_P(ImageLoops, AReplicatedBorderOfBytesHasAnyWidth) {
  constexpr int height = 3, most_rows = 8;
  Bytes ramp(most_rows * 5376);
  for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<Byte>(i % 251);
  const Buffer<Byte> source = upload(ramp);
  for (int trial = 0; trial < 400; ++trial) {
    const int from = random.integer(0, 15), misaligned = random.integer(0, 1);
    const int to = misaligned * random.integer(0, 15);
    const int least_width = random.pick({208, 256, 600});
    const int width = random.integer(least_width, least_width + 7);
    const int source_pitch = random.pick({5376, 5312, 5320}), pitch = random.pick({5376, 5312});
    const int left = random.integer(0, 19), right = random.integer(0, 19);
    const int top = random.integer(0, 2);
    const NppiSize size{left + width + right, height + 2 * top};
    Bytes expected(ramp.size());
    Buffer<Byte> framed = upload(expected);
    Batch batch;
    batch.call<nppiCopyReplicateBorder_8u_C1R_Ctx>(source.data() + from, source_pitch,
                                                   {width, height}, framed.data() + to, pitch, size,
                                                   top, left);
    run(batch);
    for (int y = 0; y < size.height; ++y) {
      const Byte* row = &ramp[from + std::clamp(y - top, 0, height - 1) * source_pitch];
      for (int x = 0; x < size.width; ++x)
        expected[to + y * pitch + x] = row[std::clamp(x - left, 0, width - 1)];
    }
    ASSERT_TRUE(framed.download() == expected) << "trial " << trial;
  }
}

TEST_P(ImageLoops, AnAbsoluteDifferenceOfFloatsKeepsTheSignOfZeroAsNppDoes) {
  Buffer<float> first = upload<float>({-0.0F, 1}), second = upload<float>({0, 3});
  Buffer<float> distances = upload<float>({7, 7});
  Batch batch;
  batch.call<nppiAbsDiff_32f_C1R_Ctx>(first.data(), 8, second.data(), 8, distances.data(), 8,
                                      {2, 1});
  run(batch);
  const std::vector<float> found = distances.download();
  EXPECT_THAT(found, testing::ElementsAre(0, 2));
  EXPECT_TRUE(std::signbit(found[0]));
}

// In float the first product would round up to 87.
TEST_P(ImageLoops, AScaleToBytesWorksInDouble) {
  Buffer<float> source = upload<float>({0x1.060606p0F, -1, 1.5F, 4});
  Buffer<Byte> scaled = upload(Bytes(4, 7));
  Batch batch;
  batch.call<nppiScale_32f8u_C1R_Ctx>(source.data(), 16, scaled.data(), 4, {4, 1}, 0, 3);
  run(batch);
  EXPECT_THAT(scaled.download(), testing::ElementsAre(86, 0, 127, 255));
}

// NPP's threads race for the words that two of these rows share.
TEST_P(ImageLoops, RowsThatShareWordsAreWrittenWhole) {
  Buffer<float> source = upload(std::vector<float>(56 * 39, 1));
  Buffer<Byte> mask = upload(Bytes(56 * 39 + 1));
  Batch batch;
  batch.call<nppiCompareC_32f_C1R_Ctx>(source.data(), 224, 2, mask.data() + 1, 56, {56, 39},
                                       NPP_CMP_LESS);
  run(batch);
  const Bytes marks = mask.download();
  EXPECT_EQ(std::count(marks.begin(), marks.end(), 255), 56 * 39);
}

// NPP skips pixels of this.
TEST_P(ImageLoops, ACubicSquarePixelResizeFillsARegionThatIsNotAtTheOrigin) {
  Buffer<Byte> source = upload(Bytes(32 * 32, 7)), out = upload(Bytes(64 * 64));
  Batch batch;
  batch.call<nppiResizeSqrPixel_8u_C1R_Ctx>(source.data(), {32, 32}, 32, {0, 0, 32, 32}, out.data(),
                                            64, {20, 20, 24, 24}, 2, 2, 0, 0, NPPI_INTER_CUBIC);
  run(batch);
  const Bytes pixels = out.download();
  EXPECT_EQ(std::accumulate(pixels.begin(), pixels.end(), 0), 7 * 24 * 24);
}

// NPP wraps the first of these round to -32,768.
TEST_P(ImageLoops, ADifferenceThatRoundsPastTheTopSaturates) {
  Buffer<std::int16_t> low = upload<std::int16_t>({INT16_MIN, 1}),
                       high = upload<std::int16_t>({INT16_MAX, 4});
  Batch batch;
  batch.call<nppiSub_16s_C1IRSfs_Ctx>(low.data(), 4, high.data(), 4, {2, 1}, 1);
  runtime().run(batch, Strategy::fused);
  EXPECT_THAT(high.download(), testing::ElementsAre(INT16_MAX, 2));
}

NPPBATCH_TEST_ON(ImageLoops, all_targets());

}  // namespace
}  // namespace nppbatch::test
