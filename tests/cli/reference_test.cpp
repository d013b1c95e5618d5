// The other tests show that `compare` accepts right answers. These show that it refuses wrong ones.

#include "cli/reference.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <vector>

namespace nppbatch::cli {
namespace {

Problem problem_of(std::string_view operation, const std::vector<float>& values,
                   Dtype dtype = Dtype::float32) {
  Problem problem;
  problem.operation = operation_named(operation);
  problem.outputs = {{Dtype::float32, {"value"}}};
  problem.samples.width = values.size() * sizeof(float) / info_of(dtype).size;
  problem.samples.array = zeros(dtype, {problem.samples.width});
  for (std::size_t i = 0; i < values.size(); ++i) problem.samples.array.set(i, values[i]);
  return problem;
}

TEST(Reference, WantsTheFirstOfEqualPeaks) {
  const Problem problem = problem_of("max_index", {1, 7, 3, 7});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({7, 1}));
  EXPECT_FALSE(reference.accepts({7, 3}));
  EXPECT_FALSE(reference.accepts({std::nextafter(7.0F, 8.0F), 1}));
  EXPECT_EQ(reference.npp_hazard(), "");
}

TEST(Reference, AllowsASumItsRoundingAndNoMore) {
  const Problem problem = problem_of("sum", {1, 2, 3, 4});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({std::nextafter(10.0F, 11.0F)}));
  EXPECT_FALSE(reference.accepts({10.001}));
  EXPECT_FALSE(reference.accepts({NAN}));
}

TEST(Reference, WantsAnOverflowingSumToBeInfinite) {
  const Problem problem = problem_of("sum", {-3e38F, -3e38F});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({-INFINITY}));
  EXPECT_FALSE(reference.accepts({INFINITY}));
  EXPECT_FALSE(reference.accepts({-3e38F}));
}

TEST(Reference, WantsEveryBitOfAnInt64Sum) {
  constexpr std::int64_t most = INT64_MAX;
  const std::vector<std::int64_t> values{most, most, most, -most, -most, -2};
  Problem problem = problem_of("sum", std::vector<float>(2 * values.size()), Dtype::int64);
  for (std::size_t i = 0; i < values.size(); ++i) problem.samples.array.set(i, values[i]);
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({most - 2}));
  EXPECT_FALSE(reference.accepts({most - 1}));
  EXPECT_FALSE(reference.saturates());
}

TEST(Reference, AllowsOnlyAnotherSampleOfNearlyThePeakPower) {
  const Problem problem = problem_of("max_power_index", {3, 4, 5, 0, 3, 4, 1, 1}, Dtype::complex64);
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({25, 0}));
  EXPECT_TRUE(reference.accepts({25, 1}));
  for (const int index : {-1, 2, 3, 4})
    EXPECT_FALSE(reference.accepts({25, 1.0L * index})) << index;
}

TEST(Reference, WantsAMedianInDoubleThatSkipsNan) {
  const Problem problem = problem_of("median", {9, NAN, 1, 2, 3});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({2.5}));
  for (const float other : {2.0F, 3.0F, std::nextafter(2.5F, 3.0F), NAN})
    EXPECT_FALSE(reference.accepts({other})) << other;
}

TEST(Reference, WantsAPeakBetweenSamples) {
  const Problem problem = problem_of("parabolic_peak", {0, 1, 4, 3});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({4.125, 2.25}));
  EXPECT_FALSE(reference.accepts({4, 2.25}));
  EXPECT_FALSE(reference.accepts({4.125, 1.75}));
}

TEST(Reference, CountsSkippedSamplesInAnIndex) {
  Problem problem = problem_of("max_index", {INFINITY, NAN, 1, 6});
  problem.finite = true;
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({6, 3}));
  EXPECT_FALSE(reference.accepts({6, 1}));
  EXPECT_FALSE(reference.accepts({INFINITY, 0}));
}

TEST(Reference, KeepsToALabelsOwnPixels) {
  Problem problem = problem_of("max_index", {9, 4, 4, 4});
  problem.samples.image = true;
  problem.samples.width = problem.samples.height = 2;
  Array labels = zeros(Dtype::uint8, {2, 2});
  for (std::size_t i = 0; i < 4; ++i) labels.set<std::uint8_t>(i, i == 0 ? 1 : 2);
  problem.samples.labels.emplace(labels, 2, 2);
  const Reference reference(problem, 1);
  EXPECT_TRUE(reference.accepts({4, 1, 0}));
  EXPECT_FALSE(reference.accepts({4, 0, 1}));
  EXPECT_FALSE(reference.accepts({9, 0, 0}));
}

TEST(Reference, KnowsThatNppMishandlesInfinities) {
  const Problem problem = problem_of("max_index", {-INFINITY, -INFINITY, -INFINITY});
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({-INFINITY, 0}));
  EXPECT_FALSE(reference.accepts({-3.4e38F, 2147483647}));
  EXPECT_EQ(reference.npp_hazard(), "NaN or infinite samples");
}

TEST(Reference, KnowsThatNppMixesEqualPeaksOfAnImage) {
  Problem problem = problem_of("max_index", {0, 9, 9, 0});
  problem.samples.image = true;
  problem.samples.width = problem.samples.height = 2;
  const Reference reference(problem, 0);
  EXPECT_TRUE(reference.accepts({9, 1, 0}));
  EXPECT_FALSE(reference.accepts({9, 0, 0}));
  EXPECT_EQ(reference.npp_hazard(), "equal extremes in an image");
}

}  // namespace
}  // namespace nppbatch::cli
