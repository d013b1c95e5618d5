// Items, totals and batches that pass what 32 bits can count. They need a large GPU.
#include <cuda_runtime_api.h>

#include <cmath>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

using Longs = std::vector<std::int64_t>;

constexpr std::int64_t two_31 = std::int64_t{1} << 31, two_32 = 2 * two_31;

/// Samples that are all 2, but for one 1 and two peaks of 9.
class Large : public TypedTest {
 protected:
  static constexpr std::int64_t length = two_32 + (1 << 20) + 3;
  static constexpr std::int64_t dip = two_31 + 5, peak = two_32 + 7, second_peak = length - 1;
  static constexpr std::int64_t total = 2 * length - 1 + 2 * 7;

  void SetUp() override {
    TypedTest::SetUp();
    if (IsSkipped() || HasFatalFailure()) return;
    std::size_t free = 0, capacity = 0;
    ASSERT_EQ(cudaMemGetInfo(&free, &capacity), cudaSuccess);
    if (free < std::size_t{12} << 30) GTEST_SKIP() << "needs 12 GiB of free GPU memory";
    samples_ = runtime().allocate<std::uint8_t>(length + 1);
    x = samples_.data() + 1;
    Batch batch;
    batch.add(fill(2, signal(x, length)));
    batch.add(fill(1, signal(x + dip, 1)));
    for (std::int64_t at : {peak, second_peak}) batch.add(fill(9, signal(x + at, 1)));
    run(batch);
  }

  std::uint8_t* x = nullptr;

 private:
  Buffer<std::uint8_t> samples_;
};

TEST_P(Large, OneSignal) {
  const auto whole = signal(x, length);
  auto *low = output<std::uint8_t>(), *high = output<std::uint8_t>();
  auto *first = output<std::int64_t>(), *second = output<std::int64_t>();
  EXPECT_EQ(result(min_max_index(whole, low, first, high, second), first), dip);
  EXPECT_EQ(one(second), peak);
  EXPECT_EQ(result(max_index(whole, high, first), first), peak);
  EXPECT_EQ(one(high), 9);
  EXPECT_EQ(result(sum(whole, first), first), total);
  EXPECT_EQ(result(count_in_range(whole, 2, 2, first), first), length - 3);
  EXPECT_EQ(result(dot(whole, whole, first), first), 4 * (length - 3) + 1 + 2 * 81);

  auto *centre = output<double>(), *spread = output<double>();
  const double excess = 13.0 / length, deviation = std::sqrt(99.0 / length - excess * excess);
  EXPECT_NEAR(result(mean_stddev(whole, centre, spread), centre), 2 + excess, 0x1p-41);
  EXPECT_NEAR(one(spread), deviation, deviation * 0x1p-36);
}

TEST_P(Large, TheLongestItemThatAnIntIndexes) {
  auto* value = output<std::uint8_t>();
  auto* index = output<int>();
  const auto longest = signal(x + dip + 2 - two_31, two_31 - 1);
  EXPECT_EQ(result(min_index(longest, value, index), index), two_31 - 2);
  EXPECT_THROW(run(min_index(signal(x, two_31 + 1), value, index)), InvalidArgument);
}

TEST_P(Large, OneImage) {
  constexpr std::int64_t width = 65'521, pitch = 65'529, height = length / pitch;
  static_assert(width * height > two_32 && peak % pitch < width && dip % pitch < width);
  static_assert(peak / pitch < height);
  const auto whole = image(x, pitch, width, height);
  auto* value = output<std::uint8_t>();
  auto* point = output<Point>();
  auto* number = output<std::int64_t>();
  EXPECT_EQ(result(max_index(whole, value, point), point).x, peak % pitch);
  EXPECT_EQ(one(point).y, peak / pitch);
  EXPECT_EQ(result(max_index(whole, value, number), number), peak / pitch * width + peak % pitch);
  EXPECT_EQ(result(sum(whole.masked(whole), number), number), 2 * width * height - 1 + 7);
}

// Its tiles have too many packs for `CellCounter::row_if_small`.
TEST_P(Large, OneLongRowThatIsRepeated) {
  constexpr std::int64_t width = (1 << 20) + 5, height = 1 << 16;
  // The dip lies in each row's first pack, which an estimate of the row before would miss.
  const auto repeated = image(x + dip - 20, 0, width, height);
  auto* number = output<std::int64_t>();
  EXPECT_EQ(result(sum(repeated, number), number), 2 * width * height - height);
  EXPECT_EQ(result(min_index(repeated, output<std::uint8_t>(), number), number), 20);
}

TEST_P(Large, RowsOver2GiBApart) {
  constexpr std::int64_t width = 1000, pitch = two_31 + 4096;
  std::uint8_t* const first = x + peak - pitch - 77;
  auto* number = output<std::int64_t>();
  auto* copied = output<std::uint8_t>(2 * width);
  for (const bool bottom_up : {false, true}) {
    const auto apart =
        bottom_up ? image(first + pitch, -pitch, width, 2) : image(first, pitch, width, 2);
    const std::int64_t place = bottom_up ? 77 : width + 77;
    EXPECT_EQ(result(max_index(apart, output<std::uint8_t>(), number), number), place);
    EXPECT_EQ(result(dot(apart, apart, number), number), 4 * (2 * width - 1) + 81);
    std::vector<std::uint8_t> expected(2 * width, 2);
    expected[place] = 9;
    EXPECT_EQ(results(copy(apart, image(copied, width, width, 2)), copied), expected);
  }
}

TEST_P(Large, ManyRows) {
  constexpr std::int64_t row = 4'099, count = length / row;
  Longs expected(count, 2 * row);
  expected[dip / row] -= 1;
  expected[peak / row] += 7;
  auto* sums = output<std::int64_t>(count);
  EXPECT_TRUE(same_elements(results(sum(rows(x, count, row), sums), sums), expected));
}

TEST_P(Large, ShapesOnTheDevice) {
  const auto whole = signal(x, length);
  auto* out = output<std::int64_t>(3);
  const auto parts = segments(whole, data<std::int64_t>({0, 3, two_32 + 9, length}), 3);
  EXPECT_EQ(results(sum(parts, out), out),
            (Longs{6, 2 * (two_32 + 6) + 6, 2 * (length - two_32 - 9) + 7}));
  EXPECT_EQ(results(max_index(parts, output<std::uint8_t>(3), out), out),
            (Longs{0, peak - 3, second_peak - two_32 - 9}));
  const auto* starts = data<std::uint32_t>({0, two_31, two_32 - 1});
  EXPECT_EQ(results(sum(windows(whole, starts, 10, 3), out), out), (Longs{20, 19, 27}));
}

TEST_P(Large, Elementwise) {
  auto copied = runtime().allocate<std::uint8_t>(length);
  const auto whole = signal(x, length), out = signal(copied.data(), length);
  auto* number = output<std::int64_t>();
  run(fill(3, out));
  run(maximum(whole, out, out));
  EXPECT_EQ(result(sum(out, number), number), 3 * length + 2 * 6);
  run(copy(whole, out));
  EXPECT_EQ(result(norm_diff_l1(whole, out, number), number), 0);
}

using ManyJobs = TypedTest;

TEST_P(ManyJobs, AMillionRaggedOnes) {
  constexpr int count = 1'000'000, slot = 8;
  std::vector<float> samples(std::size_t{count} * slot);
  std::vector<int> peaks;
  const auto length_of = [](int i) { return 1 + i % 7; };
  for (int i = 0; i < count; ++i) {
    peaks.push_back(i / 7 % length_of(i));
    samples[i * slot + peaks.back()] = 1;
    samples[i * slot + length_of(i)] = 2;
  }
  const float* x = data(samples);
  auto* value = output<float>(count);
  auto* index = output<int>(count);
  Batch batch;
  for (std::int64_t k = 0; k < count; ++k) {
    const auto i = static_cast<int>(k * 7'919 % count);
    batch.add(max_index(signal(x + i * slot, length_of(i)), value + i, index + i));
  }
  run(batch);
  EXPECT_TRUE(same_elements(all(index), peaks));
}

const std::vector<Target> gpu{{Backend::gpu, Strategy::automatic}};
NPPBATCH_TEST_ON(Large, gpu);
NPPBATCH_TEST_ON(ManyJobs, gpu);

}  // namespace
}  // namespace nppbatch::test
