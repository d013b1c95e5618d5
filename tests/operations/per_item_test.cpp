// Values for each item as a user spells them, and views of every kind in loops that reuse their
// memory.
#include <cuda_fp16.h>
#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <complex>

#include <nppbatch/nppbatch.hpp>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

using testing::ElementsAre;
using Bytes = std::vector<std::uint8_t>;
using Complex = std::complex<double>;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

class PerItemValues : public TypedTest {
 protected:
  static constexpr std::size_t steps = 24, length = 64;

  /// Row i is i + 1 times -1, 3, -1, 3 and so on, whose mean is 1.
  float* frames() {
    Floats values;
    for (std::size_t i = 0; i < steps * length; ++i)
      values.push_back(multiples(i % 2 == 0 ? -1 : 3)[i / length]);
    return data(values);
  }

  /// `factor` times 1, 2, 3 and so on.
  static Floats multiples(float factor) {
    Floats values;
    for (std::size_t i = 1; i <= steps; ++i) values.push_back(factor * static_cast<float>(i));
    return values;
  }
};

TEST_P(PerItemValues, AreComputedEarlierInTheBatch) {
  const auto x = rows(data(Floats{1, 3, 10, 30, -4, 4}), 3, 2);
  auto *means = output<float>(3), *spreads = output<float>(3), *out = output<float>(6);
  auto* above = output<int>(3);
  Batch batch;
  batch.add(mean(x, means));
  batch.add(norm_inf(x, spreads));
  batch.add(count_in_range(x, per_item(means), 20, above));
  batch.add(subtract(x, per_item(means), rows(out, 3, 2)));
  batch.add(multiply(rows(out, 3, 2), per_item(spreads), rows(out, 3, 2)));
  batch.add(fill(0, signal(means, 3)));
  run(batch);
  EXPECT_THAT(all(out), ElementsAre(-3, 3, -300, 300, -16, 16));
  EXPECT_THAT(all(above), ElementsAre(1, 0, 1));
}

// Two jobs are a run, whose threads past its end would read at multiples of the distance between
// the two bounds.
TEST_P(PerItemValues, OfTwoJobsMayLieFarApart) {
  const std::size_t distance = 4 << 20;
  Floats bounds(distance + 1, 2);
  bounds.back() = 6;
  const float *x = data(Floats{1, 2, 3, 4, 5, 6}), *lower = data(bounds);
  auto* counts = output<int>(2);
  Batch batch;
  for (std::size_t i = 0; i < 2; ++i)
    batch.add(count_in_range(signal(x + 3 * i, 3), per_item(lower + i * distance), 9, counts + i));
  run(batch);
  EXPECT_THAT(all(counts), ElementsAre(2, 1));
}

TEST_P(PerItemValues, LeaveAPlainScalarToConvertAtTheCall) {
  const std::atomic<float> gain = 3;
  auto* out = output<float>(2);
  EXPECT_THAT(results(multiply(signal_of(Floats{1, 2}), gain, signal(out, 2)), out),
              ElementsAre(3, 6));
}

TEST_P(PerItemValues, ThresholdEachRegionAtItsOwnLevel) {
  std::uint8_t* pixels = data(Bytes{1, 9, 7, 200, 5, 3, 7, 100});
  auto* report = output<ShapeReport>();
  const auto boxes =
      regions(image(pixels, 4, 4, 2), data<Rect>({{0, 0, 2, 2}, {3, 0, 9, 9}}), 2).clipped();
  auto* peaks = output<std::uint8_t>(2);
  Batch batch;
  batch.add(max_value(boxes, peaks));
  batch.add(replace_below(boxes, per_item(peaks), 0, boxes.reporting(report)));
  run(batch);
  EXPECT_THAT(all(pixels), ElementsAre(0, 9, 7, 200, 0, 0, 7, 0));
  EXPECT_EQ(one(report).bad, 0);
}

TEST_P(PerItemValues, MixWithPlainScalarsOfEveryWidth) {
  const auto z = rows(data<Complex>({{1, 2}, {3, 4}}), 2, 1);
  const auto own = per_item(data<Complex>({{1, 0}, {0, 2}}));
  const auto levels = per_item(data<double>({2, 8}));
  auto* out = output<Complex>(2);
  const auto to = rows(out, 2, 1);
  EXPECT_THAT(results(normalize(z, own, 2, to), out), ElementsAre(Complex(0, 1), Complex(1.5, 1)));
  EXPECT_THAT(results(normalize(z, {1, 2}, levels, to), out),
              ElementsAre(Complex(), Complex(0.25, 0.25)));
  EXPECT_THAT(results(replace_below(z, levels, own, to), out),
              ElementsAre(Complex(1, 2), Complex(0, 2)));
  EXPECT_THAT(results(subtract(own, z, to), out), ElementsAre(Complex(0, -2), Complex(-3, -2)));
}

TEST_P(PerItemValues, BoundIntegersBesideAnyNumber) {
  const auto x = rows(data(Bytes{0, 2, 3, 255}), 2, 4, 0);
  const auto own = per_item(data(Bytes{2, 255}));
  auto* counts = output<int>(2);
  EXPECT_THAT(results(count_in_range(x, -5, own, counts), counts), ElementsAre(2, 4));
  EXPECT_THAT(results(count_in_range(x, 2.5, own, counts), counts), ElementsAre(0, 2));
  EXPECT_THAT(results(count_in_range(x, own, 1e9, counts), counts), ElementsAre(3, 1));
  EXPECT_THAT(results(count_in_range(x, 256, own, counts), counts), ElementsAre(0, 0));
  EXPECT_THAT(results(count_in_range(x, own, -1, counts), counts), ElementsAre(0, 0));
  EXPECT_THAT(results(histogram(x, 0, per_item(data(Ints{3, 0})), 1, counts), counts),
              ElementsAre(2, 0));
}

TEST_P(PerItemValues, LeavePlainScalarsTheirSpellings) {
  auto* real = data(Floats{1});
  const auto x = signal(real, 1);
  run(add(x, 2, x));
  run(multiply(x, 1.5, x));
  run(subtract({10}, x, x));
  run(replace_outside(x, {}, 0U, 9L, {7}, x));
  EXPECT_EQ(result(add(x, __float2half(0.5F), x), real), 6);

  auto* pair = data<std::complex<float>>({{1, 1}});
  const auto z = signal(pair, 1);
  run(add(z, {1, 2}, z));
  run(multiply(z, std::complex<float>(0, 1), z));
  run(divide(z, 0.5F, z));
  EXPECT_EQ(result(subtract(1, z, z), pair), std::complex<float>(7, -4));

  auto* npp = output<Npp32fc>();
  run(fill({1, 2}, signal(npp, 1)));
  EXPECT_EQ(result(add(signal(npp, 1), Npp32fc{3, 4}, signal(npp, 1)), npp).im, 6);
  auto* half = output<__half>();
  EXPECT_EQ(__half2float(result(fill(__float2half(3), signal(half, 1)), half)), 3);
  EXPECT_EQ(__half2float(result(fill(2.5F, signal(half, 1)), half)), 2.5F);
  auto* counts = output<int>();
  EXPECT_EQ(result(count_in_range(x, {}, 6.0, counts), counts), 1);
  EXPECT_EQ(result(histogram(signal_of(Bytes{1, 9}), {}, std::size_t{4}, 1, counts), counts), 1);
}

TEST_P(PerItemValues, PassThroughReusedTemporariesAndFollowARebind) {
  for (const bool declared : {false, true}) {
    const float* x = frames();
    auto *level = output<float>(), *centred = output<float>(length), *out = output<float>(steps);
    Batch batch;
    for (std::size_t i = 0; i < steps; ++i) {
      const auto frame = signal(x + i * length, length);
      batch.add(mean(frame, level));
      batch.add(subtract(frame, per_item(level), signal(centred, length)));
      batch.add(norm_l1(signal(centred, length), out + i));
    }
    if (declared) batch.temporary(level, 1);
    Plan plan = runtime().plan(batch, strategy());
    plan.launch(cudaStreamPerThread).wait();
    EXPECT_TRUE(same_elements(all(out), multiples(2 * length)));
    EXPECT_EQ(one(centred), -2.0F * steps);

    auto *other_level = output<float>(), *other_out = output<float>(steps);
    run(fill(NAN, signal(level, 1)));
    plan.rebind({{level, other_level, 1}, {out, other_out, steps}});
    plan.launch(cudaStreamPerThread).wait();
    EXPECT_TRUE(same_elements(all(other_out), multiples(2 * length)));
    EXPECT_TRUE(declared || one(other_level) == steps);
    EXPECT_TRUE(std::isnan(one(level)));
  }
}

TEST_P(PerItemValues, WeighTheStepsOfAnAccumulation) {
  const float *x = frames(), *weights = data(multiples(1));
  auto* total = data(Floats(length));
  Batch batch;
  for (std::size_t i = 0; i < steps; ++i) {
    batch.add(
        add_product(signal(x + i * length, length), per_item(weights + i), signal(total, length)));
  }
  run(batch);
  constexpr int squares = steps * (steps + 1) * (2 * steps + 1) / 6;
  EXPECT_EQ(all(total).front(), -squares);
  EXPECT_EQ(all(total).back(), 3 * squares);
}

using ReusedMemory = PerItemValues;

TEST_P(ReusedMemory, ReadAReusedTemporary) {
  const float* x = frames();
  auto* holed = output<float>(length);
  auto *middles = output<float>(steps), *sums = output<float>(steps), *odd = output<float>(steps);
  auto* marks = output<int>(length);
  auto* parts = output<float>(steps);
  const auto temporary = signal(holed, length);
  const auto square_of = [](auto* first) { return image(first, 8 * sizeof *first, 8, 8); };
  Batch batch;
  for (std::size_t i = 0; i < steps; ++i) {
    batch.add(replace_below(signal(x + i * length, length), 0, NAN, temporary));
    batch.add(sum(temporary.finite(), sums + i));
    batch.add(median(temporary, middles + i));
    batch.add(sum(columns(holed + 1, 1, length / 2, 2), odd + i));
    batch.add(fill(static_cast<int>(i % 2), signal(marks, length)));
    batch.add(sum(labels(square_of(holed), square_of(marks), 1).finite(), parts + i));
  }
  batch.temporary(temporary);
  batch.temporary(marks, length);
  run(batch);
  Floats expected = multiples(1.5 * length);
  EXPECT_TRUE(same_elements(all(middles), multiples(3)));
  EXPECT_TRUE(same_elements(all(sums), expected));
  EXPECT_TRUE(same_elements(all(odd), expected));
  for (std::size_t i = 0; i < steps; i += 2) expected[i] = 0;
  EXPECT_TRUE(same_elements(all(parts), expected));
}

TEST_P(ReusedMemory, KeepWhatAPartialWriteLeaves) {
  Ints offsets;
  for (int i = 0; i <= int{steps}; ++i) offsets.push_back(i);
  const int* edges = data(offsets);
  auto *kept = data(Floats(length)), *wide = data(Floats(2 * steps));
  auto* sums = output<float>(steps);
  auto* column_sums = output<float>(steps);
  Batch batch;
  for (std::size_t i = 0; i < steps; ++i) {
    batch.add(fill(2, segments(signal(kept, length), edges + i, 1)));
    batch.add(sum(signal(kept, length), sums + i));
    batch.add(fill(2, columns(wide + i, 1, 2, steps)));
    batch.add(sum(signal(wide, 2 * steps), column_sums + i));
  }
  run(batch);
  EXPECT_TRUE(same_elements(all(sums), multiples(2)));
  EXPECT_TRUE(same_elements(all(column_sums), multiples(4)));
}

TEST_P(ReusedMemory, KeepWhatAShortItemLeavesOfItsRow) {
  const float* x = data(multiples(1));
  Ints offsets;
  for (int i = 0; i < int{steps}; ++i) offsets.insert(offsets.end(), {i, int{steps}});
  const int* edges = data(offsets);
  auto *row = output<float>(steps), *least = output<float>(steps), *last = output<float>(steps);
  Batch batch;
  for (std::size_t i = 0; i < steps; ++i) {
    batch.add(copy(segments(signal(x, steps), edges + 2 * i, 1), signal(row, steps)));
    batch.add(min_value(signal(row, steps), least + i));
    batch.add(copy(signal(row + steps - 1, 1), signal(last + i, 1)));
  }
  run(batch);
  EXPECT_TRUE(same_elements(all(least), multiples(1)));
  EXPECT_TRUE(same_elements(all(last), Floats(steps, steps)));
}

TEST_P(ReusedMemory, FollowARebindOfLabelsAndTheirCount) {
  const auto picture = image(data(Floats{1, 2, 4, 8}), 8, 2, 2);
  const int *marks = data(Ints{1, 1, 2, 0}), *other_marks = data(Ints{2, 1, 1, 1});
  const int *number = data(Ints{2}), *other_number = data(Ints{1});
  auto *sums = output<float>(2), *middles = output<float>(2);
  const auto parts = labels(picture, image(marks, 8, 2, 2), device_count(number, 2));
  Batch batch;
  batch.add(sum(parts, sums));
  batch.add(median(parts, middles));
  Plan plan = runtime().plan(batch, strategy());
  plan.launch(cudaStreamPerThread).wait();
  EXPECT_THAT(all(middles), ElementsAre(1.5, 4));
  plan.rebind({{marks, other_marks, 4}, {number, other_number, 1}});
  plan.launch(cudaStreamPerThread).wait();
  EXPECT_THAT(all(sums), ElementsAre(14, 4));
  EXPECT_THAT(all(middles), ElementsAre(4, 4));
}

NPPBATCH_TEST_ON(PerItemValues, all_targets());
NPPBATCH_TEST_ON(ReusedMemory, all_targets());

}  // namespace
}  // namespace nppbatch::test
