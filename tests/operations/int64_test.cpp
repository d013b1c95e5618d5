// Values that a double cannot tell apart, and sums that pass 64 bits on the way.
#include <cmath>
#include <cstdint>
#include <vector>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

using Longs = std::vector<std::int64_t>;

constexpr std::int64_t base = std::int64_t{1} << 60, most = INT64_MAX, least = INT64_MIN;

class Int64 : public TypedTest {
 protected:
  template <class Out = std::int64_t>
  Out sum_of(const Longs& values, int scale = 0) {
    auto* out = output<Out>();
    return result(sum(signal_of(values), out, Scale{scale}), out);
  }

  template <class Out = std::int64_t>
  Out mean_of(const Longs& values, int scale = 0) {
    auto* out = output<Out>();
    return result(mean(signal_of(values), out, Scale{scale}), out);
  }
};

TEST_P(Int64, ExtremesThatDifferInTheLastBits) {
  const auto x = signal_of(Longs{base + 1, base + 3, base + 2});
  auto* value = output<std::int64_t>();
  auto* index = output<int>();
  EXPECT_EQ(result(max_index(x, value, index), value), base + 3);
  EXPECT_EQ(one(index), 1);
  EXPECT_EQ(result(min_value(x, value), value), base + 1);
  EXPECT_EQ(result(max_index(signal_of(Longs{least, least}), value, index), value), least);
  EXPECT_EQ(one(index), 0);
  EXPECT_EQ(result(min_abs_index(signal_of(Longs{base + 2, -base - 1}), value, index), value),
            base + 1);
  EXPECT_EQ(one(index), 1);
  EXPECT_EQ(result(max_abs(signal_of(Longs{5, least}), value), value), most);
}

TEST_P(Int64, ASumIsExactUntilItIsStored) {
  EXPECT_EQ(sum_of({base + 1, base + 3, base + 2}), 3 * base + 6);
  Longs cancelling(100'000, most);
  cancelling.resize(200'000, least);
  EXPECT_EQ(sum_of(cancelling), -100'000);
  EXPECT_EQ(sum_of<double>(cancelling), -100'000);
  EXPECT_EQ(mean_of<float>(cancelling), -0.5F);
  EXPECT_EQ(sum_of({most, 1}), most);
  EXPECT_EQ(sum_of({least, -1}), least);
  EXPECT_EQ(sum_of<std::int16_t>({least, 1}), INT16_MIN);
  EXPECT_EQ(sum_of<double>({most, most, 2}), 0x1P64);
  EXPECT_EQ(sum_of({most, most, -3}, 1), most - 1);
  EXPECT_EQ(sum_of(Longs(6, least), 64), -3);
}

TEST_P(Int64, AnIntegerMeanIsRoundedOnceAndHalfToEven) {
  EXPECT_EQ(mean_of({base + 1, base + 3, base + 2}), base + 2);
  EXPECT_EQ(mean_of({base + 1, base + 2}), base + 2);
  EXPECT_EQ(mean_of({-base - 2, -base - 3}), -base - 2);
  EXPECT_EQ(mean_of({most, most, most - 2}), most - 1);
  EXPECT_EQ(mean_of({least, least}), least);
  EXPECT_EQ(mean_of({base, base, base + 1}, -2), 4 * base + 1);
  EXPECT_EQ(mean_of({1, 0, 0}, -64), 0x5555'5555'5555'5555);
  EXPECT_EQ(mean_of(Longs(9, most), -64), most);
  EXPECT_EQ(mean_of(Longs(9, least), -64), least);
  EXPECT_EQ(mean_of({least}, 64), 0);
  EXPECT_EQ(mean_of({most}, 63), 1);
}

TEST_P(Int64, TheMeanOfNothingIsNanOrZero) {
  const auto none = signal(data(Longs{7}), 0);
  auto* real = output<double>();
  auto* whole = output<std::int64_t>();
  EXPECT_TRUE(std::isnan(result(mean(none, real), real)));
  EXPECT_EQ(result(mean(none, whole), whole), 0);
}

TEST_P(Int64, ReductionsOfOneInputShareABatch) {
  const auto x = signal_of(Longs{base + 1, base + 3, base + 2});
  auto* out = output<std::int64_t>(4);
  Batch batch;
  batch.add(min_max(x, out, out + 1));
  batch.add(sum(x, out + 2));
  batch.add(mean(x, out + 3));
  run(batch);
  EXPECT_EQ(all(out), (Longs{base + 1, base + 3, 3 * base + 6, base + 2}));
}

NPPBATCH_TEST_ON(Int64, fused_targets());

}  // namespace
}  // namespace nppbatch::test
