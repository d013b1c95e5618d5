// Filters and matches whose values are known without a reference, alone and in loops.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>

#include "tests/image/fixture.hpp"

namespace nppbatch::test {
namespace {

using testing::Each, testing::ElementsAre, testing::FloatNear, testing::IsNan, testing::Pointwise;

class WindowCases : public ImageTest {
 protected:
  template <class T>
  Buffer<T> thrice(std::vector<T> row) {
    const std::vector<T> one = row;
    for (int i = 0; i < 2; ++i) row.insert(row.end(), one.begin(), one.end());
    return upload(row);
  }

  /// Of three equal rows each. The typed operation and a fused call must agree.
  template <auto F, class T>
  std::vector<float> correlation(const std::vector<T>& row, const std::vector<T>& taps) {
    Buffer<T> area = thrice(row), pattern = thrice(taps);
    Buffer<float> typed = upload(std::vector<float>(3, 5)), called = upload(typed.download());
    Batch batch;
    batch.add(match_template(tight(area, 5, 3), tight(pattern, 3, 3), tight(typed, 3, 1)));
    batch.call<F>(area.data(), 5 * int{sizeof(T)}, {5, 3}, pattern.data(), 3 * int{sizeof(T)},
                  {3, 3}, called.data(), 12);
    run(batch);
    if (!GetParam().runs_npp()) {
      EXPECT_EQ(called.download(), typed.download());
    }
    return typed.download();
  }

  static bool fuses() { return strategy() == Strategy::fused || strategy() == Strategy::automatic; }
};

TEST_P(WindowCases, ARegionHasItsRealNeighboursUnlessItIsIsolated) {
  Buffer<Byte> source = thrice<Byte>({0, 90, 30, 60, 120, 0}), out = upload(Bytes(2));
  const Buffer<Rect> rect = upload<Rect>({{2, 1, 2, 1}});
  Filtering filtering;
  for (const bool on_host : {false, true}) {
    if (on_host) filtering.region = Rect{2, 1, 2, 1};
    for (const bool isolated : {false, true}) {
      filtering.isolated = isolated;
      run(on_host
              ? box(tight(source, 6, 3), {3, 3}, tight(out, 2, 1), filtering)
              : box(regions(tight(source, 6, 3), rect, 1), {3, 3}, tight(out, 2, 1), filtering));
      EXPECT_EQ(out.download(), isolated ? (Bytes{40, 50}) : (Bytes{60, 70}));
    }
  }
}

TEST_P(WindowCases, AMeanIsRoundedThoughNppsIsTruncated) {
  Buffer<Byte> source = upload<Byte>({1, 1, 1, 1, 0, 1, 1, 1, 1}), out = upload(Bytes(2, 9));
  Batch batch;
  batch.add(box(tight(source, 3, 3), {3, 3}, tight(out, 1, 1),
                {Border::replicate, {}, Rect{1, 1, 1, 1}}));
  batch.call<nppiFilterBox_8u_C1R_Ctx>(source.data() + 4, 3, out.data() + 1, 1, {1, 1}, {3, 3},
                                       {1, 1});
  run(batch);
  EXPECT_THAT(out.download(), ElementsAre(1, 0));
}

TEST_P(WindowCases, AConvolutionOfAPointIsItsTapsAsTheyAreWhenItRuns) {
  Buffer<float> point = upload<float>({0, 0, 0, 0, 1, 0, 0, 0, 0}),
                out = upload(std::vector<float>(18));
  Buffer<float> taps = upload<float>({1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1});
  Batch batch;
  batch.add(multiply(signal(taps), 2.0F, signal(taps)));
  batch.add(convolve(tight(point, 3, 3), planes(tight(taps, 3, 3), 2, 36),
                     planes(tight(out, 3, 3), 2, 36)));
  batch.add(fill(0.0F, signal(taps)));
  run(batch);
  EXPECT_THAT(out.download(),
              ElementsAre(2, 4, 6, 8, 10, 12, 14, 16, 18, 18, 16, 14, 12, 10, 8, 6, 4, 2));
}

TEST_P(WindowCases, MorphologySkipsNan) {
  Buffer<float> source = upload<float>({3, NAN, NAN, NAN, 1}), out = upload(std::vector<float>(5));
  Buffer<Byte> mask = upload(Bytes(3, 1));
  run(erode(tight(source, 5, 1), {3, 1}, tight(out, 5, 1)));
  EXPECT_THAT(out.download(), ElementsAre(3, 3, INFINITY, 1, 1));
  run(dilate(tight(source, 5, 1), tight(mask, 3, 1), tight(out, 5, 1)));
  EXPECT_THAT(out.download(), ElementsAre(3, 3, -INFINITY, 1, 1));
}

TEST_P(WindowCases, FlatWindowsAndTemplatesScoreZeroAndBrightOnesKeepTheirDigits) {
  constexpr auto of_bytes = nppiCrossCorrValid_NormLevel_8u32f_C1R_Ctx;
  constexpr auto of_floats = nppiCrossCorrValid_NormLevel_32f_C1R_Ctx;
  const auto near = [](float a, float b, float c) {
    return Pointwise(FloatNear(3e-7F), {a, b, c});
  };
  EXPECT_THAT((correlation<of_bytes, Byte>({7, 7, 7, 9, 7}, {0, 1, 0})), near(0, -0.5F, 1));
  EXPECT_THAT((correlation<of_floats, float>({7, 7, 7, 9, 7}, {0, 1, 0})), near(0, -0.5F, 1));
  EXPECT_EQ((correlation<of_floats, float>({0.1F, 0.1F, 0.1F, 9, 7}, {0, 1, 0}))[0], 0);
  EXPECT_THAT((correlation<of_bytes, Byte>({1, 5, 2, 9, 7}, {5, 5, 5})), Each(0));
  EXPECT_THAT((correlation<of_floats, float>({1, 5, 2, 9, 7}, {0.1F, 0.1F, 0.1F})), Each(0));
  EXPECT_THAT((correlation<of_floats, float>({60000, 60001, 60000, 60000, 60001}, {0, 1, 0})),
              near(1, -0.5F, -0.5F));
}

TEST_P(WindowCases, ANanSpoilsOnlyTheWindowsThatHaveIt) {
  std::vector<float> pixels(60 * 20);
  for (float& pixel : pixels) pixel = static_cast<float>(random.below(100));
  Buffer<float> pattern = upload(pixels), out = upload(std::vector<float>(43));
  pixels[30] = NAN;
  Buffer<float> area = upload(pixels);
  Buffer<Peak> peak = upload(std::vector<Peak>(1));
  const auto sought = tight(pattern, 60, 20).region({5, 0, 18, 20});
  run(match_template(tight(area, 60, 20), sought, tight(out, 43, 1)));
  run(match_peak(tight(area, 60, 20), sought, peak.data()));
  const std::vector<float> scores = out.download();
  for (int x = 0; x < 43; ++x) EXPECT_EQ(std::isnan(scores[x]), x > 12 && x <= 30) << x;
  EXPECT_EQ(peak.download()[0].x, 5);
}

TEST_P(WindowCases, APeakLiesBetweenPixelsWhereItsCurveDoes) {
  // With a template of one pixel, the surface is the area.
  std::vector<float> bell, bowl;
  for (int i = 0; i < 200 * 90; ++i) {
    const int x = i % 200, y = i / 200;
    const double squared = std::pow(x - 120.3, 2) + std::pow(y - 37.8, 2);
    bell.push_back(static_cast<float>(8 * std::exp(-squared / 4) + (i == 450 ? 2 : 0)));
    bowl.push_back(static_cast<float>(50 - squared));
  }
  Buffer<float> first = upload(bell), second = upload(bowl), one = upload<float>({1});
  Buffer<Peak> peaks = upload(std::vector<Peak>(2));
  Batch batch;
  batch.add(match_peak(tight(first, 200, 90), tight(one, 1, 1), peaks.data(),
                       {Score::product, Overlap::valid, PeakFit::gaussian}));
  batch.add(
      match_peak(tight(second, 200, 90), tight(one, 1, 1), peaks.data() + 1, {Score::product}));
  const Plan plan = runtime().plan(batch, strategy());
  for (int launch = 0; launch < 2; ++launch) {
    peaks.upload(std::vector<Peak>(2));
    plan.launch(nullptr).wait();
    const std::vector<Peak> found = peaks.download();
    for (const Peak& peak : found) {
      EXPECT_NEAR(static_cast<float>(peak.x) + peak.dx, 120.3, 1e-4);
      EXPECT_NEAR(static_cast<float>(peak.y) + peak.dy, 37.8, 1e-4);
    }
    EXPECT_FLOAT_EQ(found[0].ratio, found[0].score / 2);
    EXPECT_EQ(found[1].ratio, INFINITY);
  }
}

TEST_P(WindowCases, BadRegionsAreReportedAndItemsPastTheCountAreLeft) {
  Buffer<Byte> frame = noise(16 * 16), out = upload(Bytes(5 * 16, 9));
  const Buffer<Rect> areas =
      upload<Rect>({{0, 0, 4, 4}, {0, 0, 0, 4}, {20, 0, 4, 4}, {0, 0, 5, 4}, {0, 0, 4, 4}});
  const Buffer<Rect> templates =
      upload<Rect>({{1, 2, 3, 2}, {0, 0, 1, 1}, {0, 0, 5, 1}, {15, 0, 2, 2}, {0, 0, 1, 1}});
  const Buffer<int> four = upload<int>({4});
  Buffer<ShapeReport> reports = upload(std::vector<ShapeReport>(2));
  Buffer<Peak> peaks = upload(std::vector<Peak>(5, {9, 9, 9, 9, 9, 9}));
  const auto whole = tight(frame, 16, 16);
  const auto boxes = regions(whole, areas, device_count(four.data(), 5));
  Batch batch;
  batch.add(dilate(boxes.reporting(reports.data()), {3, 3}, planes(tight(out, 4, 4), 5, 16),
                   {Border::replicate, {7}}));
  batch.add(
      match_peak(boxes, regions(whole, templates, 5).reporting(reports.data() + 1), peaks.data()));
  run(batch);
  for (const ShapeReport& report : reports.download()) {
    EXPECT_EQ(report.bad, 3);
    EXPECT_EQ(report.first, 1);
  }
  const Bytes pixels = out.download();
  EXPECT_THAT(Bytes(pixels.begin() + 16, pixels.begin() + 64), Each(7));
  EXPECT_THAT(Bytes(pixels.begin() + 64, pixels.end()), Each(9));
  const std::vector<Peak> found = peaks.download();
  EXPECT_THAT((std::vector{found[0].x, found[0].y, found[1].x, found[2].x, found[3].x, found[4].x}),
              ElementsAre(1, 2, -1, -1, -1, 9));
  EXPECT_THAT(found[1].score, IsNan());
}

TEST_P(WindowCases, AnInspectionLoopIsAFewLaunchesWithTheLoopsBytes) {
  constexpr int count = 20, side = 96, step = 48;
  const Buffer<Byte> frame = noise(side * side), mask = upload<Byte>({0, 1, 0, 1, 1, 1, 0, 1, 0});
  const auto inspect = [&](Strategy chosen) {
    Random boxes(2);
    Buffer<Byte> temporaries = upload(Bytes(2 * step * step));
    Buffer<double> sums = upload(std::vector<double>(count));
    Byte *const smooth = temporaries.data(), *const eroded = smooth + step * step;
    Batch batch;
    for (int i = 0; i < count; ++i) {
      const NppiSize size{4 + static_cast<int>(boxes.below(40)),
                          4 + static_cast<int>(boxes.below(40))};
      batch.call<nppiFilterGauss_8u_C1R_Ctx>(
          frame.data() + (2 + boxes.below(48)) * side + 2 + boxes.below(48), side, smooth, step,
          size, NPP_MASK_SIZE_5_X_5);
      batch.call<nppiErodeBorder_8u_C1R_Ctx>(smooth, step, size, {0, 0}, eroded, step, size,
                                             mask.data(), {3, 3}, {1, 1}, NPP_BORDER_REPLICATE);
      batch.call<nppiSum_8u_C1R_Ctx>(eroded, step, size, sums.data() + i);
    }
    const Plan plan = runtime().plan(batch, chosen);
    if (chosen == strategy() && fuses()) {
      EXPECT_LE(plan.summary().launches, 4U) << plan.explain();
    }
    plan.launch(nullptr).wait();
    return std::make_pair(sums.download(), temporaries.download());
  };
  EXPECT_EQ(inspect(strategy()), inspect(Strategy::sequential));
}

TEST_P(WindowCases, CallsThatDifferOnlyInSizeGiveWhatEachDoesAlone) {
  constexpr int count = 24, side = 64, step = 41, slot = step * step;
  const Buffer<Byte> frame = noise(side * side), mask = upload<Byte>({1, 0, 1, 1, 0, 1});
  const Byte* const middle = frame.data() + 8 * side + 8;
  using Call = std::function<void(Batch&, NppiSize, float*)>;
  const auto bytes = [](float* out) { return reinterpret_cast<Byte*>(out); };
  const Call calls[] = {
      [&](Batch& batch, NppiSize size, float* out) {
        batch.call<nppiFilterBoxBorder_8u_C1R_Ctx>(middle, side, {size.width + 2, size.height + 3},
                                                   {2, 1}, bytes(out), step, size, {5, 3}, {1, 2},
                                                   NPP_BORDER_REPLICATE);
      },
      [&](Batch& batch, NppiSize size, float* out) {
        batch.call<nppiErode_8u_C1R_Ctx>(middle, side, bytes(out), step,
                                         {size.width + 1, size.height + 2}, mask.data(), {3, 2},
                                         {0, 1});
      },
      [&](Batch& batch, NppiSize size, float* out) {
        batch.call<nppiCrossCorrValid_8u32f_C1R_Ctx>(
            middle, side, {size.width + 2, size.height + 1}, mask.data(), 3, {3, 2}, out, 4 * step);
      },
      [&](Batch& batch, NppiSize size, float* out) {
        batch.call<nppsAndC_8u_Ctx>(middle, 7, bytes(out), size.width * size.height);
      }};
  for (const Call& call : calls) {
    Buffer<float> together = upload(std::vector<float>(count * slot)),
                  alone = upload(together.download());
    Batch all;
    for (int i = 0; i < count; ++i) {
      const NppiSize size{1 + static_cast<int>(random.below(i % 2 == 0 ? 36 : 3)),
                          1 + static_cast<int>(random.below(36))};
      Batch one;
      call(one, size, alone.data() + i * slot);
      run(one);
      call(all, size, together.data() + i * slot);
    }
    run(all);
    EXPECT_EQ(std::memcmp(together.download().data(), alone.download().data(),
                          sizeof(float) * count * slot),
              0)
        << "call " << &call - calls;
  }
}

TEST_P(WindowCases, ABoxWhoseSumCouldOverflowIsNotFused) {
  constexpr int side = 182;
  const Buffer<Npp16u> white = upload(std::vector<Npp16u>(side * side, UINT16_MAX));
  Buffer<Npp16u> mean = upload<Npp16u>({0, 0});
  const auto box_of = [&](int window) {
    Batch batch;
    batch.call<nppiFilterBox_16u_C1R_Ctx>(white.data(), 2 * side, mean.data(), 2, {1, 1},
                                          {window, window}, {0, 0});
    return batch;
  };
  if (!GetParam().runs_npp()) {
    run(box_of(side - 1));
    EXPECT_EQ(mean.download()[0], UINT16_MAX);
  }
  if (runtime().backend() == Backend::cpu) {
    EXPECT_THROW(run(box_of(side)), Unsupported);
  } else {
    EXPECT_EQ(runtime().plan(box_of(side), strategy()).summary().calls, 1U);
  }
}

TEST_P(WindowCases, ACallsMarginMayRunIntoTheNextRowAndOutOfWhatARebindMoves) {
  Bytes ramp(8 * 6);
  std::iota(ramp.begin(), ramp.end(), Byte{0});
  Buffer<Byte> front = upload(Bytes(ramp.size())), back = upload(ramp), out = upload(Bytes(8));
  Batch batch;
  batch.call<nppiDilate3x3_8u_C1R_Ctx>(front.data() + 16, 8, out.data(), 8, {8, 1});
  Plan plan = runtime().plan(batch, strategy());
  EXPECT_EQ(plan.summary().calls, GetParam().runs_npp() ? 1U : 0U);
  plan.rebind({Move(front.data() + 16, back.data() + 16, 8)});
  plan.launch(nullptr).wait();
  EXPECT_THAT(out.download(), ElementsAre(25, 26, 27, 28, 29, 30, 31, 32));
}

TEST_P(WindowCases, NppsFaultsInRowFiltersAreNotCopied) {
  Bytes ramp(4 * 200);
  std::iota(ramp.begin(), ramp.end(), Byte{0});
  Buffer<Byte> source = upload(ramp), out = upload(Bytes(256));
  const Buffer<int> first = upload<int>({1, 0, 0, 0, 0}), slope = upload<int>({1, 0, -1});
  Batch batch;
  batch.call<nppiFilterRow_8u_C1R_Ctx>(source.data() + 8, 256, out.data(), 256, {192, 1},
                                       first.data(), 5, 4, 1);
  run(batch);
  EXPECT_TRUE(std::equal(ramp.begin() + 12, ramp.begin() + 204, out.download().begin()));
  if (GetParam().runs_npp()) return;
  batch.clear();
  batch.call<nppiFilterRow_8u_C4R_Ctx>(source.data() + 8, 256, out.data(), 256, {8, 1},
                                       slope.data(), 3, 1, 2);
  run(batch);
  const Bytes given = out.download();
  EXPECT_THAT(Bytes(given.begin(), given.begin() + 32), Each(4));
}

TEST_P(WindowCases, ARobertsFilterNeedsOnlyTheMarginThatItUses) {
  Buffer<Byte> source = upload<Byte>({1, 2, 4, 8, 16, 32, 64, 128, 250}), out = upload(Bytes(8));
  Batch batch;
  batch.call<nppiFilterRobertsDown_8u_C1R_Ctx>(source.data() + 4, 3, out.data(), 2, {2, 2});
  batch.call<nppiFilterRobertsUp_8u_C1R_Ctx>(source.data() + 3, 3, out.data() + 4, 2, {2, 2});
  // NPP itself may read more.
  runtime()
      .plan(batch, GetParam().runs_npp() ? Strategy::fused : strategy())
      .launch(nullptr)
      .wait();
  EXPECT_THAT(out.download(), ElementsAre(15, 30, 120, 234, 6, 12, 48, 96));
}

TEST_P(WindowCases, AHighPassRunsAtTheStepsWhereNppFaults) {
  constexpr int width = 20, step = 3 * width, source_step = 3 * (width + 2);
  Bytes green(4 * source_step);
  green[source_step + 3 * 5 + 1] = 30;
  Buffer<Byte> source = upload(green), out = upload(Bytes(2 * step, 9));
  Batch batch;
  batch.call<nppiFilterHighPass_8u_C3R_Ctx>(source.data() + source_step + 3, source_step,
                                            out.data(), step, {width, 2}, NPP_MASK_SIZE_3_X_3);
  run(batch);
  Bytes expected(2 * step);
  expected[3 * 4 + 1] = 8 * 30;
  EXPECT_EQ(out.download(), expected);
}

TEST_P(WindowCases, ALargeImageHasThePixelsOfItsParts) {
  const int width = quick() ? 300 : 2500, height = quick() ? 200 : 1700;
  Buffer<Byte> source = noise(std::size_t{1} * width * height),
               whole = upload(Bytes(source.size())), parts = upload(Bytes(source.size()));
  run(gaussian(tight(source, width, height), 0.8F, tight(whole, width, height)));
  for (int y = 0; y < height; y += 100) {
    const Rect band{0, y, width, 100};
    run(gaussian(tight(source, width, height), 0.8F, tight(parts, width, height).region(band),
                 {Border::replicate, {}, band}));
  }
  EXPECT_TRUE(whole.download() == parts.download());
}

NPPBATCH_TEST_ON(WindowCases, all_targets());

}  // namespace
}  // namespace nppbatch::test
