// Each typed reduction and view as a user spells it, with answers worked out by hand.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>
#include <complex>
#include <utility>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

using Complex = std::complex<float>;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

std::pair<int, int> pair_of(Point point) { return {point.x, point.y}; }

using TypedReductions = TypedTest;

TEST_P(TypedReductions, Extremes) {
  const auto x = signal_of<float>({3, -7, 9, -1, 5});
  auto *low = output<float>(), *high = output<float>();
  auto* index = output<int>();
  auto *low_at = output<std::int64_t>(), *high_at = output<std::int64_t>();
  EXPECT_EQ(result(min_value(x, low), low), -7);
  EXPECT_EQ(result(max_value(x, high), high), 9);
  EXPECT_EQ(result(min_index(x, low, index), index), 1);
  EXPECT_EQ(result(max_index(x, high, index), index), 2);

  const auto y = signal_of<float>({-8, 2, -1, 6});
  EXPECT_EQ(result(min_max(y, low, high), low), -8);
  EXPECT_EQ(one(high), 6);
  EXPECT_EQ(result(min_max_index(x, low, low_at, high, high_at), low), -7);
  EXPECT_EQ(one(low_at), 1);
  EXPECT_EQ(one(high), 9);
  EXPECT_EQ(one(high_at), 2);

  EXPECT_EQ(result(min_abs(y, low), low), 1);
  EXPECT_EQ(result(max_abs(y, high), high), 8);
  EXPECT_EQ(result(min_abs_index(y, low, index), index), 2);
  EXPECT_EQ(result(max_abs_index(y, high, index), index), 0);

  const auto z = signal_of<Complex>({{4, 0}, {-3, 4}, {1, 1}});
  EXPECT_EQ(result(max_power_index(z, high, index), high), 25);
  EXPECT_EQ(one(index), 1);
}

TEST_P(TypedReductions, SumsAndDeviations) {
  const auto x = signal_of<float>({2, 4, 4, 4, 5, 5, 7, 9});
  auto* out = output<float>();
  auto *centre = output<double>(), *spread = output<double>();
  EXPECT_EQ(result(sum(x, out), out), 40);
  EXPECT_FLOAT_EQ(result(mean(x, out), out), 5);
  EXPECT_FLOAT_EQ(result(stddev(x, out), out), 2);
  EXPECT_FLOAT_EQ(result(stddev(x, out, 1), out), std::sqrt(32.0F / 7));
  EXPECT_DOUBLE_EQ(result(mean_stddev(x, centre, spread, 6), centre), 5);
  EXPECT_DOUBLE_EQ(one(spread), 4);

  auto* total = output<Complex>();
  EXPECT_EQ(result(sum(signal_of<Complex>({{1, 2}, {3, -5}}), total), total), Complex(4, -3));
}

TEST_P(TypedReductions, ScaledIntegersRoundToEvenAndSaturate) {
  auto* out = output<std::int16_t>(4);
  const auto x = rows(data<std::int16_t>({2, 3, 3, 4, -2, -3, 32'767, 32'767}), 4, 2);
  using Shorts = std::vector<std::int16_t>;
  EXPECT_EQ(results(sum(x, out), out), (Shorts{5, 7, -5, 32'767}));
  EXPECT_EQ(results(sum(x, out, Scale{1}), out), (Shorts{2, 4, -2, 32'767}));
  EXPECT_EQ(results(mean(x, out), out), (Shorts{2, 4, -2, 32'767}));
  const auto pairs = rows(data<std::int16_t>({0, 5, 0, 7, 1, 1, 0, 1}), 4, 2);
  EXPECT_EQ(results(stddev(pairs, out), out), (Shorts{2, 4, 0, 0}));
}

TEST_P(TypedReductions, Norms) {
  const auto x = signal_of<float>({3, -4, 12}), y = signal_of<float>({1, -1, 6});
  auto* out = output<float>();
  EXPECT_EQ(result(norm_inf(x, out), out), 12);
  EXPECT_EQ(result(norm_l1(x, out), out), 19);
  EXPECT_FLOAT_EQ(result(norm_l2(x, out), out), 13);
  EXPECT_EQ(result(norm_l2_squared(x, out), out), 169);
  EXPECT_EQ(result(norm_diff_inf(x, y, out), out), 6);
  EXPECT_EQ(result(norm_diff_l1(x, y, out), out), 11);
  EXPECT_FLOAT_EQ(result(norm_diff_l2(x, y, out), out), 7);
  EXPECT_EQ(result(norm_diff_l2_squared(x, y, out), out), 49);
}

TEST_P(TypedReductions, ErrorsAndDotProducts) {
  const auto a = signal_of<float>({4, -2, 5, 8}), b = signal_of<float>({1, -4, 5, 6});
  auto* out = output<double>();
  EXPECT_DOUBLE_EQ(result(max_error(a, b, out), out), 3);
  EXPECT_DOUBLE_EQ(result(mean_error(a, b, out), out), 1.75);
  EXPECT_DOUBLE_EQ(result(max_relative_error(a, b, out), out), 0.75);
  EXPECT_DOUBLE_EQ(result(mean_relative_error(a, b, out), out), 0.375);
  EXPECT_DOUBLE_EQ(result(dot(a, b, out), out), 85);

  const auto i = signal_of<Complex>({{0, 1}});
  auto* product = output<Complex>();
  EXPECT_EQ(result(dot(i, i, product), product), Complex(-1, 0));
  EXPECT_EQ(result(dot(signal_of<float>({3}), i, product), product), Complex(0, 3));
}

TEST_P(TypedReductions, Counts) {
  auto* count = output<int>();
  EXPECT_EQ(result(count_in_range(signal_of<int>({1, 2, 3, 4, 5}), 2, 4, count), count), 3);

  const auto wave = signal_of<float>({1, -1, -2, 3, -4, 5});
  auto* crossings = output<float>();
  EXPECT_EQ(result(zero_crossings(wave, crossings), crossings), 4);
  const auto touching = signal_of<float>({1, 0, 1, -1});
  EXPECT_EQ(result(zero_crossings(touching, crossings, Crossing::half_steps), crossings), 2);

  auto* bins = output<int>(3);
  const auto x = signal_of<std::uint8_t>({9, 10, 13, 14, 21, 22, 21});
  EXPECT_EQ(results(histogram(x, 10, 22, 3, bins), bins), (Ints{2, 1, 2}));
}

TEST_P(TypedReductions, HalfAndBfloat16) {
  // The bits of 1, -2 and 0.5.
  const auto* halves = reinterpret_cast<__half*>(data<std::uint16_t>({0x3c00, 0xc000, 0x3800}));
  auto* out = output<float>();
  EXPECT_EQ(result(sum(signal(halves, 3), out), out), -0.5F);
  const auto* brains =
      reinterpret_cast<__nv_bfloat16*>(data<std::uint16_t>({0x3f80, 0xc000, 0x3f00}));
  EXPECT_EQ(result(sum(signal(brains, 3), out), out), -0.5F);
}

TEST_P(TypedReductions, ImagesRegionsMasksAndChannels) {
  // clang-format off
  const auto* pixels = data<std::uint8_t>({1, 2, 3, 4, 99,
                                           5, 6, 20, 8, 99,
                                           9, 10, 11, 12, 99});
  const auto* bytes = data<std::uint8_t>({1, 1, 1, 1,
                                          1, 7, 0, 0,
                                          0, 0, 255, 0});
  // clang-format on
  const auto whole = image(pixels, 5, 4, 3);
  auto* value = output<std::uint8_t>();
  auto *x = output<int>(), *y = output<int>();
  auto* point = output<Point>();
  EXPECT_EQ(pair_of(result(max_index(whole, value, point), point)), std::pair(2, 1));
  EXPECT_EQ(result(max_index(whole, value, x), x), 6);
  EXPECT_EQ(result(max_index(whole.region({1, 1, 3, 2}), value, x, y), x), 1);
  EXPECT_EQ(one(y), 0);

  auto* out = output<double>();
  const auto masked = whole.masked(image(bytes, 4, 4, 3));
  EXPECT_EQ(result(sum(masked, out), out), 32);
  EXPECT_DOUBLE_EQ(result(mean(masked.region({1, 1, 3, 2}), out), out), 8.5);

  auto* three = output<double>(3);
  using Doubles = std::vector<double>;
  EXPECT_EQ(results(sum(planes(image(pixels, 5, 4, 1), 3, 5), three), three),
            (Doubles{10, 39, 42}));
  EXPECT_EQ(results(sum(image(pixels, 5, 1, 3, 3), three), three), (Doubles{15, 18, 34}));
}

TEST_P(TypedReductions, ShapesOnTheDevice) {
  const auto x = signal_of<float>({1, 2, 3, 4, 5, 6});
  auto* out = output<float>(3);
  auto* report = output<ShapeReport>();
  EXPECT_EQ(results(sum(segments(x, data<int>({0, 2, 2, 6}), 3), out), out), (Floats{3, 0, 18}));
  const auto* starts = data<std::int64_t>({4, 0, 1});
  EXPECT_EQ(results(sum(windows(x, starts, 2, 3), out), out), (Floats{11, 3, 5}));

  const auto ragged = windows(x, starts, data<int>({1, 7, 3}), device_count(data<int>({2}), 3));
  EXPECT_EQ(results(sum(ragged.reporting(report), out), out), (Floats{5, 0, 5}));
  EXPECT_EQ(one(report).bad, 1);
  EXPECT_EQ(one(report).first, 1);

  const auto picture = image(data<float>({1, 2, 3, 4, 5, 6}), 12, 3, 2);
  const auto* rects = data<Rect>({{0, 0, 3, 2}, {1, 0, 1, 2}, {1, 1, 2, 1}});
  EXPECT_EQ(results(sum(regions(picture, rects, 3), out), out), (Floats{21, 7, 11}));
}

TEST_P(TypedReductions, EmptyBatchesAndItemsNeedNoMemory) {
  run(Batch());
  const float* nothing = nullptr;
  auto* value = output<float>();
  auto* index = output<int>();
  EXPECT_TRUE(std::isnan(result(max_index(signal(nothing, 0), value, index), value)));
  EXPECT_EQ(one(index), -1);
  EXPECT_EQ(result(sum(signal(nothing, 0), value), value), 0);
  EXPECT_NO_THROW(run(sum(rows(nothing, 0, 5), static_cast<float*>(nullptr))));
}

NPPBATCH_TEST_ON(TypedReductions, all_targets());

}  // namespace
}  // namespace nppbatch::test
