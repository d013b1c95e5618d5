// Inputs on which other reduction libraries, and NPP, have given wrong or slow answers.
#include <algorithm>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

using KnownPitfalls = TypedTest;

TEST_P(KnownPitfalls, TheIdentityIsNoAnswer) {
  auto* value = output<float>();
  auto* index = output<int>();
  EXPECT_EQ(result(min_index(signal_of(std::vector(10, infinity)), value, index), value), infinity);
  EXPECT_EQ(one(index), 0);
  EXPECT_EQ(result(max_index(signal_of<float>({-3, -1, -2}), value, index), value), -1);
  EXPECT_EQ(one(index), 1);
  EXPECT_EQ(result(max_index(signal_of(std::vector(3, -infinity)), value, index), value),
            -infinity);
  EXPECT_EQ(one(index), 0);
  EXPECT_EQ(result(max_value(signal_of<float>({2, 1, NAN}), value), value), 2);
}

TEST_P(KnownPitfalls, PowersTieAndRankOutsideTheRangeOfFloat) {
  auto* power = output<float>();
  auto* index = output<int>();
  for (int i = 1; i < 40; ++i) {
    const float re = 0.1F * static_cast<float>(i), im = 0.3F;
    EXPECT_EQ(
        result(max_power_index(signal_of<Npp32fc>({{re, im}, {im, re}}), power, index), index), 0);
    const auto doubles = signal_of<Npp64fc>({{0.1 * i, 0.3}, {0.3, 0.1 * i}});
    EXPECT_EQ(result(max_power_index(doubles, output<double>(), index), index), 0);
  }
  EXPECT_EQ(
      result(max_power_index(signal_of<Npp32fc>({{2e19F, 0}, {9e19F, 0}}), power, index), index),
      1);
  EXPECT_EQ(result(max_power_index(signal_of<Npp32fc>({{0, 0}, {1e-24F, 0}}), power, index), index),
            1);
}

TEST_P(KnownPitfalls, ComplexRootsOfPerfectSquaresAreExact) {
  using Complex = std::complex<float>;
  const std::vector<Complex> squares{{1, 0}, {4, 0},        {-1, 0},
                                     {0, 2}, {0x1P126F, 0}, {0x1P-148F, 0}};
  const std::vector<Complex> roots{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {0x1P63F, 0}, {0x1P-74F, 0}};
  auto* out = output<Complex>(squares.size());
  EXPECT_EQ(results(sqrt(signal_of(squares), signal(out, squares.size())), out), roots);
}

TEST_P(KnownPitfalls, BoundsForIntegersAreNotNarrowed) {
  const auto sevens = signal_of(std::vector<std::uint8_t>(100, 7));
  auto* count = output<int>();
  EXPECT_EQ(result(count_in_range(sevens, -1, 256, count), count), 100);
  EXPECT_EQ(result(count_in_range(sevens, 6.5, 7.5, count), count), 100);
  EXPECT_EQ(result(count_in_range(sevens, 7.2, 7.8, count), count), 0);
  EXPECT_EQ(result(count_in_range(sevens, 263, 300, count), count), 0);
}

TEST_P(KnownPitfalls, AVeryTallColumnKeepsTheErrorBound) {
  constexpr std::size_t height = 1 << 18;
  constexpr double value = 1.5344139072176506;
  auto* total = output<double>();
  const auto column = image(data(std::vector(2 * height, value)), 16, 1, height);
  EXPECT_NEAR(result(sum(column, total), total), value * height, 0x1P-42 * value * height);
}

TEST_P(KnownPitfalls, OffsetsMayBeSizes) {
  auto* totals = output<float>(3);
  const auto* offsets = data<std::size_t>({0, 1, 3, SIZE_MAX});
  EXPECT_EQ(results(sum(segments(signal_of<float>({1, 2, 4}), offsets, 3), totals), totals),
            (std::vector<float>{1, 6, 0}));
}

TEST_P(KnownPitfalls, NoMaskOrReportIsDroppedUnseen) {
  const auto pixels = image(data(std::vector<std::uint8_t>(4, 1)), 2, 2, 2);
  auto* out = output<double>();
  EXPECT_THROW(run(sum(pixels.masked(pixels).masked(pixels), out)), InvalidArgument);
  const auto items = segments(signal_of<float>({1}), data<int>({0, 1}), 1);
  auto* reports = output<ShapeReport>(2);
  EXPECT_THROW(run(dot(items.reporting(reports), items.reporting(reports + 1), out)),
               InvalidArgument);
}

TEST_P(KnownPitfalls, TiesGoToTheFirst) {
  std::vector<float> samples(200 * 100);
  samples[31] = samples[4'096] = samples[9'999] = 5;
  auto* value = output<float>();
  auto *x = output<int>(), *y = output<int>();
  EXPECT_EQ(result(max_index(signal(data(samples), 10'000), value, x), x), 31);

  samples[3 * 200 + 150] = samples[70 * 200 + 20] = 6;
  EXPECT_EQ(result(max_index(image(data(samples), 800, 200, 100), value, x, y), x), 150);
  EXPECT_EQ(one(y), 3);
}

TEST_P(KnownPitfalls, WideLoadsStayInsideARegion) {
  constexpr int pitch = 32, height = 5, plane = pitch * (height + 2), count = 6 * 4;
  std::vector<std::uint8_t> pixels(count * plane, 255);
  std::vector<Rect> rects;
  std::vector<int> areas;
  for (int i = 0; i < count; ++i) {
    const Rect rect{i / 4, i * (height + 2) + 1, 16 + i % 4, height};
    for (int y = rect.y; y < rect.y + height; ++y) {
      std::fill_n(&pixels[y * pitch + rect.x], rect.width, 1);
    }
    rects.push_back(rect);
    areas.push_back(rect.width * height);
  }
  const auto whole = image(data(pixels), pitch, pitch, pixels.size() / pitch);
  auto* greatest = output<std::uint8_t>(count);
  auto* total = output<int>(count);
  Batch batch;
  for (int i = 0; i < count; ++i) {
    batch.add(max_value(whole.region(rects[i]), greatest + i));
    batch.add(sum(whole.region(rects[i]), total + i));
  }
  run(batch);
  EXPECT_EQ(all(greatest), std::vector<std::uint8_t>(count, 1));
  EXPECT_EQ(all(total), areas);
}

TEST_P(KnownPitfalls, AMillionTinyItems) {
  const int count = quick() ? 5'000 : 1'000'000;
  std::vector<float> samples(count * std::size_t{8});
  std::vector<int> peaks;
  for (int i = 0; i < count; ++i) {
    peaks.push_back(i % 8);
    samples[i * 8 + i % 8] = 1;
  }
  auto* index = output<int>(count);
  const Job job = max_index(rows(data(samples), count, 8), output<float>(count), index);
  EXPECT_TRUE(same_elements(results(job, index), peaks));
}

TEST_P(KnownPitfalls, OneLongItemAmongShortOnes) {
  const int length = quick() ? 100'000 : 10'000'000, count = 1'000;
  std::vector<float> samples((count - 1) * 100 + length);
  std::vector<int> peaks;
  for (int i = 0; i < count; ++i) {
    peaks.push_back(i + 1 < count ? i % 100 : length - 3);
    samples[i * 100 + peaks.back()] = 1;
  }
  const float* x = data(samples);
  auto* value = output<float>(count);
  auto* index = output<int>(count);
  Batch batch;
  for (int i = 0; i < count; ++i) {
    batch.add(max_index(signal(x + i * 100, i + 1 < count ? 100 : length), value + i, index + i));
  }
  run(batch);
  EXPECT_TRUE(same_elements(all(index), peaks));
}

TEST_P(KnownPitfalls, LaunchesDoNotGrowWithTheRegions) {
  constexpr int count = 5'000, columns = 100, cell = 12, width = columns * cell;
  std::vector<std::uint8_t> pixels(std::size_t{width} * count / columns * cell, 255);
  std::vector<Rect> rects;
  std::vector<double> means;
  for (int i = 0; i < count; ++i) {
    const Rect rect{i % columns * cell, i / columns * cell, 3 + i % 9, 2 + i % 7};
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
      std::fill_n(&pixels[y * width + rect.x], rect.width, i % 251);
    }
    rects.push_back(rect);
    means.push_back(i % 251);
  }
  const auto whole = image(data(pixels), width, width, pixels.size() / width);
  auto* out = output<double>(count);
  const auto plan_of = [&](int regions) {
    Batch batch;
    for (int i = 0; i < regions; ++i) batch.add(mean(whole.region(rects[i]), out + i));
    return runtime().plan(batch, strategy());
  };
  const Plan plan = plan_of(count);
  plan.launch(cudaStreamPerThread).wait();
  EXPECT_TRUE(same_elements(all(out), means));
  EXPECT_EQ(plan.summary().launches, plan_of(100).summary().launches);
  EXPECT_EQ(plan.summary().calls, 0U);
}

TEST_P(KnownPitfalls, LongIntegerSumsStayExact) {
  // Each total is odd and past 2^53, or past 2^32 from 8 bits, so no float or narrow sum holds it.
  const std::int64_t count = quick() ? 100'001 : 5'000'001;
  auto* total = output<std::int64_t>();
  const auto large = signal_of(std::vector<int>(count, INT_MAX));
  EXPECT_EQ(result(sum(large, total), total), count * INT_MAX);
  EXPECT_EQ(result(norm_l1(large, total), total), count * INT_MAX);
  const auto words = signal_of(std::vector<std::uint16_t>(count, 65'535));
  EXPECT_EQ(result(dot(words, words, total), total), count * 65'535 * 65'535);
  EXPECT_EQ(result(norm_l2_squared(words, total), total), count * 65'535 * 65'535);
  const std::int64_t more = count * 5;
  EXPECT_EQ(result(sum(signal_of(std::vector<std::uint8_t>(more, 255)), total), total), more * 255);
}

TEST_P(KnownPitfalls, LongFloatSumsDoNotDrift) {
  const std::size_t count = quick() ? 100'000 : 5'000'000;
  const auto x = signal_of(std::vector(count, 0.1F));
  const double exact = static_cast<double>(count) * 0.1F;
  auto *total = output<float>(), *spread = output<float>();
  EXPECT_NEAR(result(sum(x, total), total), exact, exact * 0x1p-21);
  EXPECT_EQ(result(mean_stddev(x, total, spread), spread), 0);
  EXPECT_NEAR(one(total), 0.1F, 0.1 * 0x1p-21);
}

NPPBATCH_TEST_ON(KnownPitfalls, on_both_backends({Strategy::automatic, Strategy::fused}));

}  // namespace
}  // namespace nppbatch::test
