// Labels, quantiles, finite values and columns as a user spells them, with answers worked by hand.
#include <gmock/gmock.h>

#include <cmath>

#include <nppbatch/nppbatch.hpp>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

using testing::ElementsAre;
using testing::IsNan;
using Bytes = std::vector<std::uint8_t>;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

class TypedStatistics : public TypedTest {
 protected:
  template <class T>
  ImageView<T> image_of(std::size_t width, const std::vector<T>& values, int channels = 1) {
    const std::size_t row = width * channels;
    return image(data(values), row * sizeof(T), width, values.size() / row, channels);
  }

  /// Rectangles, points or a report, as their members.
  template <class Member, class T>
  std::vector<Member> members(const T* first) {
    return all(reinterpret_cast<const Member*>(first));
  }
};

TEST_P(TypedStatistics, AnotherLabelInsideTheBoxDoesNotCount) {
  const auto parts = labels(image_of(3, Floats{4, 9, 0, 4, 0, 0, 4, 4, 4}),
                            image_of(3, Ints{1, 2, 0, 1, 0, 0, 1, 1, 1}), 2);
  auto* value = output<float>(2);
  auto* place = output<Point>(2);
  EXPECT_THAT(results(max_index(parts, value, place), value), ElementsAre(4, 9));
  EXPECT_THAT(members<int>(place), ElementsAre(0, 0, 1, 0));
}

TEST_P(TypedStatistics, InvalidDepthsAreLeftOut) {
  const auto depths = signal_of(Floats{1, NAN, 3, INFINITY, 2, -INFINITY, NAN, 6});
  auto* out = output<float>(6);
  auto* used = output<int>(2);
  Batch batch;
  batch.add(mean(depths.finite(), out));
  batch.add(min_max(depths.finite(), out + 1, out + 2));
  batch.add(median(depths.finite(), out + 3));
  batch.add(count(depths.finite(), used));
  // These read the same memory, and must not share a pass with those.
  batch.add(mean(depths, out + 4));
  batch.add(quantile(depths, 1, out + 5));
  batch.add(count(depths, used + 1));
  run(batch);
  const Floats got = all(out);
  EXPECT_THAT(Floats(got.begin(), got.begin() + 4), ElementsAre(3, 1, 6, 2.5));
  EXPECT_THAT(got[4], IsNan());
  EXPECT_EQ(got[5], INFINITY);
  EXPECT_THAT(all(used), ElementsAre(4, 8));
}

TEST_P(TypedStatistics, ColourUnderAMaskIsOneJob) {
  const auto colour = image_of(2, Bytes{10, 20, 30, 99, 99, 99, 99, 99, 99, 20, 50, 31}, 3);
  auto* means = output<double>(3);
  EXPECT_THAT(results(mean(colour.masked(image_of(2, Bytes{1, 0, 0, 255})), means), means),
              ElementsAre(15, 35, 30.5));
}

TEST_P(TypedStatistics, FiniteOnEitherInputLeavesOutTheHolesOfBoth) {
  const auto a = signal_of(Floats{1, NAN, 3, 4}), b = signal_of(Floats{2, 5, INFINITY, 10});
  auto* out = output<float>();
  EXPECT_EQ(result(dot(a.finite(), b, out), out), 42);
  EXPECT_EQ(result(dot(a, b.finite(), out), out), 42);
}

TEST_P(TypedStatistics, FiniteOutlivesRegionsMasksPlanesAndShapes) {
  const Floats values{1, NAN, 2, INFINITY, 4, 8};
  const auto line = signal_of(values).finite();
  const auto picture = image_of(3, values).finite();
  auto* out = output<float>();
  EXPECT_EQ(result(sum(picture.region({0, 0, 2, 2}), out), out), 5);
  EXPECT_EQ(result(sum(picture.masked(image_of(3, Bytes{1, 1, 0, 1, 0, 1})), out), out), 9);
  EXPECT_EQ(result(sum(planes(picture, 1, 0), out), out), 15);
  EXPECT_EQ(result(sum(segments(line, data(Ints{1, 5}), 1), out), out), 6);
  EXPECT_EQ(result(sum(labels(picture, image_of(3, Ints{0, 1, 1, 1, 0, 1}), 1), out), out), 10);
  auto* counts = output<int>(2);
  EXPECT_THAT(results(histogram(line, 0, 8, 2, counts), counts), ElementsAre(2, 1));
}

TEST_P(TypedStatistics, QuantilesAreNumPys) {
  const auto x = signal_of(Ints{7, 1, 10, 4});
  auto* out = output<double>();
  EXPECT_EQ(result(median(x, out), out), 5.5);
  EXPECT_EQ(result(quantile(x, 0.25, out), out), 3.25);
  EXPECT_EQ(result(quantile(x, 0, out), out), 1);
  EXPECT_EQ(result(quantile(x, 1.0F, out), out), 10);
  EXPECT_EQ(result(median(signal_of<double>({1.5e308, 1.7e308}), out), out), 1.6e308);
  EXPECT_EQ(result(quantile(signal_of<double>({-1e308, 1e308}), 0.75, out), out), 5e307);
  auto* each = output<float>(3);
  const auto thrice = rows(data(Floats{7, NAN, 1, 4}), 3, 4, 0);
  EXPECT_THAT(results(quantile(thrice, per_item(data<double>({0.25, 2, 1})), each), each),
              ElementsAre(2.5, IsNan(), 7));
}

TEST_P(TypedStatistics, AParabolicPeakLiesBetweenSamples) {
  // 16 - 16 (x - 1.25)^2, then a peak at the end, then one beside a hole.
  const auto x = rows(data(Floats{-9, 15, 7, -33, 1, 2, 3, 4, 1, 5, NAN, 2}), 3, 4);
  auto *height = output<float>(3), *position = output<float>(3);
  EXPECT_THAT(results(parabolic_peak(x, height, position), height), ElementsAre(16, 4, 5));
  EXPECT_THAT(all(position), ElementsAre(1.25, 3, 1));

  // The differences of these overflow.
  auto *top = output<double>(), *place = output<double>();
  run(parabolic_peak(signal_of<double>({-1e308, 1e308, 0}), top, place));
  EXPECT_DOUBLE_EQ(one(top), 1e308 / 24 * 25);
  EXPECT_DOUBLE_EQ(one(place), 7.0 / 6);
}

TEST_P(TypedStatistics, ColumnsAreSignals) {
  const float* matrix = data(Floats{1, -2, 0, -3, 4, 0, 5, 6, 0});
  const auto two = columns(matrix, 2, 3, 3);
  auto* out = output<float>(2);
  auto* index = output<int>(2);
  EXPECT_THAT(results(sum(two, out), out), ElementsAre(3, 8));
  EXPECT_THAT(results(min_index(two, out, index), index), ElementsAre(1, 0));
  EXPECT_THAT(results(zero_crossings(two, out), out), ElementsAre(2, 1));
  EXPECT_THAT(results(dot(signal_of(Floats{1, 10, 100}), two, out), out), ElementsAre(471, 638));
  EXPECT_THAT(results(sum(columns(matrix, 2, 3, 0), out), out), ElementsAre(3, -6));
  EXPECT_THAT(results(sum(columns(matrix, 2, 3, 1), out), out), ElementsAre(-1, -5));
  auto* turned = output<float>(6);
  EXPECT_THAT(results(copy(two, rows(turned, 2, 3)), turned), ElementsAre(1, -3, 5, -2, 4, 6));
  EXPECT_THAT(results(copy(two, columns(turned, 2, 3)), turned), ElementsAre(1, -2, -3, 4, 5, 6));
}

TEST_P(TypedStatistics, RowsThatOverlapGoWithColumns) {
  auto* out = output<float>(6);
  const Job job = add(columns(data(Floats{1, 2, 3, 4, 5, 6}), 3, 2),
                      rows(data(Floats{10, 20, 30, 40}), 3, 2, 1), columns(out, 3, 2));
  EXPECT_THAT(results(job, out), ElementsAre(11, 22, 33, 24, 35, 46));
}

TEST_P(TypedStatistics, BoundingBoxesFeedRegions) {
  const auto picture = image_of(4, Floats{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048});
  const auto marks = image_of<std::uint64_t>(4, {1, 0, 0, 3, 0, 1, UINT64_MAX, 3, 0, 4, 0, 3});
  auto* report = output<ShapeReport>();
  auto* boxes = output<Rect>(3);
  auto *x = output<float>(3), *y = output<float>(3), *sums = output<float>(3);
  const auto parts = labels(picture, marks, 3);
  Batch batch;
  batch.add(bounding_box(parts.reporting(report), boxes));
  batch.add(centroid(parts, x, y));
  batch.add(sum(regions(picture, boxes, 3), sums));
  run(batch);
  EXPECT_THAT(members<int>(boxes), ElementsAre(0, 0, 2, 2, 0, 0, 0, 0, 3, 0, 1, 3));
  EXPECT_THAT(all(x), ElementsAre(0.5, IsNan(), 3));
  EXPECT_THAT(all(y), ElementsAre(0.5, IsNan(), 1));
  EXPECT_THAT(all(sums), ElementsAre(51, 0, 2184));
  EXPECT_THAT(members<std::int64_t>(report), ElementsAre(2, 6));
}

TEST_P(TypedStatistics, TheGreatestLabelMayBeTheCount) {
  const auto marks = image_of(2, Ints{2, 0, 1, 2});
  int* greatest = data(Ints{0});
  auto* areas = data(Ints(4, -7));
  Batch batch;
  batch.add(max_value(marks, greatest));
  batch.add(count(labels(marks, marks, device_count(greatest, 4)), areas));
  run(batch);
  EXPECT_THAT(all(areas), ElementsAre(1, 2, -7, -7));
}

TEST_P(TypedStatistics, LaunchesDoNotGrowWithTheCountOfLabels) {
  constexpr std::size_t most = 100'000, side = 400;
  const auto picture = image_of(side, Floats(side * side));
  const auto marks = image_of(side, Ints(side * side));
  auto* out = output<float>(3 * most);
  auto* boxes = output<Rect>(most);
  const auto launches = [&](std::size_t labelled) {
    const auto parts = labels(picture, marks, labelled);
    Batch batch;
    batch.add(mean_stddev(parts, out, out + most));
    batch.add(median(parts, out + 2 * most));
    batch.add(bounding_box(parts, boxes));
    return runtime().plan(batch, strategy()).summary().launches;
  };
  EXPECT_EQ(launches(most), launches(2));
}

TEST_P(TypedStatistics, TheExplanationCountsEachKernelOfAJob) {
  const auto parts = labels(image_of(2, Floats{1, 2, 3, 4}), image_of(2, Ints{1, 1, 2, 2}), 2);
  auto* out = output<float>(2);
  for (const Job& job : {mean(parts, out), median(parts, out)}) {
    Batch batch;
    batch.add(job);
    const Plan plan = runtime().plan(batch, strategy());
    EXPECT_THAT(plan.explain(),
                testing::HasSubstr("  " + std::to_string(plan.summary().launches) + " launches: "));
  }
}

NPPBATCH_TEST_ON(TypedStatistics, all_targets());

}  // namespace
}  // namespace nppbatch::test
