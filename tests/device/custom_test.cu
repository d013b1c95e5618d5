#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include <nppbatch/custom.cuh>
#include <nppbatch/nppbatch.hpp>

#include "tests/support/targets.hpp"

namespace nppbatch::test {

/// Changes if any element is missed, repeated, or given the wrong index.
struct Checksum {
  std::int64_t bias;

  __host__ __device__ std::int64_t identity() const { return 0; }
  __host__ __device__ std::int64_t map(int x, std::int64_t i) const { return x * (i + bias); }
  __host__ __device__ std::int64_t map(int x, std::int64_t i, int factor) const {
    return factor * map(x, i);
  }
  __host__ __device__ std::int64_t combine(std::int64_t a, std::int64_t b) const { return a + b; }
  __host__ __device__ std::int64_t finish(std::int64_t total, std::int64_t count) const {
    return total - count;
  }
};

/// Has the largest partial that is allowed.
struct CommonestResidue {
  struct Counts {
    int of[64];
  };

  __host__ __device__ Counts identity() const { return {}; }
  __host__ __device__ Counts map(int x, std::int64_t /*i*/) const {
    Counts counts{};
    counts.of[x % 64] = 1;
    return counts;
  }
  __host__ __device__ Counts combine(Counts a, const Counts& b) const {
    for (int i = 0; i < 64; ++i) a.of[i] += b.of[i];
    return a;
  }
  __host__ __device__ int finish(const Counts& counts, std::int64_t /*count*/) const {
    int best = 0;
    for (int i = 1; i < 64; ++i) best = counts.of[i] > counts.of[best] ? i : best;
    return best;
  }
};

struct Affine {
  float gain, offset;
  __host__ __device__ float operator()(std::uint8_t x) const { return gain * x + offset; }
};

// The address of a function of release 0.1 keeps its type.
static_assert(
    std::is_same_v<decltype(&nppbatch::transform<std::uint8_t, Affine, float>),
                   nppbatch::Job (*)(const nppbatch::HostShapedView<std::uint8_t>&, const Affine&,
                                     const nppbatch::HostShapedView<float>&)>);

struct Above {
  __host__ __device__ std::uint8_t operator()(float a, std::uint8_t b) const { return a > b; }
};

namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes pattern(std::size_t count) {
  Bytes bytes(count);
  for (std::size_t i = 0; i < count; ++i) bytes[i] = static_cast<std::uint8_t>(i * 37 % 251);
  return bytes;
}

std::int64_t checksum(const Bytes& bytes, std::size_t first, std::size_t count, int bias,
                      int factor = 1) {
  std::int64_t total = 0;
  for (std::size_t i = 0; i < count; ++i)
    total += std::int64_t{factor} * bytes[first + i] * static_cast<std::int64_t>(i + bias);
  return total - static_cast<std::int64_t>(count);
}

class Custom : public TargetTest {};

TEST_P(Custom, ItemsOfEverySizeShareOneLaunch) {
  const std::vector<std::size_t> lengths{0, 1, 15, 17, 100, 1'000, 7'000, 20'000, 60'000, 300'001};
  const Bytes bytes = pattern(310'000);
  const auto x = upload(bytes);
  auto out = upload(std::vector<std::int64_t>(lengths.size(), -1));
  Batch batch;
  std::vector<std::int64_t> expected;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    batch.add(
        reduce(signal(x.data() + i, lengths[i]), Checksum{static_cast<int>(i)}, out.data() + i));
    expected.push_back(checksum(bytes, i, lengths[i], static_cast<int>(i)));
  }
  run(batch);
  EXPECT_EQ(out.download(), expected);
  EXPECT_EQ(runtime().plan(batch, Strategy::fused).summary().launches, 1U);
}

TEST_P(Custom, APartialMayHave256Bytes) {
  std::vector<int> values(70'400);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<int>(i);
  values.back() = 37;
  const auto x = upload(values);
  auto out = upload(std::vector<int>{-1});
  run(reduce(signal(x), CommonestResidue{}, out.data()));
  EXPECT_EQ(out.download(), std::vector<int>{37});
}

TEST_P(Custom, PerItemArgumentsFollowTheJobThatWritesThem) {
  const Bytes bytes = pattern(280'000);
  const auto x = upload(bytes);
  const auto offsets = upload(std::vector<int>{0, 5, 5, 280'000});
  const auto source = upload(std::vector<int>{2, 3, -4});
  auto factors = upload(std::vector<int>(3));
  auto out = upload(std::vector<std::int64_t>(3, -1));
  Batch batch;
  batch.add(copy(signal(source.data(), 3), signal(factors.data(), 3)));
  batch.add(reduce(segments(signal(x.data(), x.size()), offsets.data(), 3), factors.data(),
                   Checksum{1}, out.data()));
  run(batch);
  EXPECT_EQ(out.download(), (std::vector<std::int64_t>{checksum(bytes, 0, 5, 1, 2), 0,
                                                       checksum(bytes, 5, 279'995, 1, -4)}));
}

TEST_P(Custom, MaskedRegionsCountPixelsInRowMajorOrder) {
  constexpr int side = 64;
  constexpr Rect rect{3, 2, 41, 9};
  const Bytes bytes = pattern(std::size_t{side} * side);
  Bytes flags(bytes.size());
  for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = i % 5 == 0 ? 0 : 200;
  std::int64_t expected = 0;
  for (int i = 0; i < rect.width * rect.height; ++i) {
    const int at = (rect.y + i / rect.width) * side + rect.x + i % rect.width;
    if (flags[at] != 0) expected += bytes[at] * (i + 1) - 1;
  }
  const auto x = upload(bytes), mask = upload(flags);
  auto out = upload(std::vector<std::int64_t>(1));
  run(reduce(
      image(x.data(), side, side, side).masked(image(mask.data(), side, side, side)).region(rect),
      Checksum{1}, out.data()));
  EXPECT_EQ(out.download()[0], expected);
}

TEST_P(Custom, TransformsChain) {
  constexpr std::size_t count = 100'003;
  const Bytes bytes = pattern(count + 1);
  const auto x = upload(bytes);
  auto scaled = upload(std::vector<float>(count));
  auto above = upload(Bytes(count, 7));
  Batch batch;
  batch.add(transform(signal(x.data() + 1, count), Affine{2, -100}, signal(scaled.data(), count)));
  batch.add(transform(signal(scaled.data(), count), signal(x.data(), count), Above{},
                      signal(above.data(), count)));
  run(batch);
  Bytes expected(count);
  for (std::size_t i = 0; i < count; ++i) expected[i] = 2 * bytes[i + 1] - 100 > bytes[i] ? 1 : 0;
  EXPECT_EQ(above.download(), expected);
}

TEST_P(Custom, TransformsTakeShapesOnTheDevice) {
  constexpr std::size_t count = 40'000;
  const Bytes bytes = pattern(count);
  const auto x = upload(bytes);
  const auto offsets = upload(std::vector<int>{2, 7, count - 3});
  const auto rects = upload(std::vector<Rect>{{1, 0, 2, 2}, {2, 1, 2, 2}, {0, 2, 1, 1}});
  auto scaled = upload(std::vector<float>(count, -1));
  auto boxes = upload(std::vector<float>(24, -1));
  auto report = upload(std::vector<ShapeReport>(1));
  Batch batch;
  batch.add(transform(segments(signal(x), offsets.data(), 2), Affine{2, 1},
                      segments(signal(scaled), offsets.data(), 2)));
  batch.add(transform(
      regions(image(x.data(), 8, 4, 3, 2), rects.data(), 3), Affine{1, 0},
      regions(image(boxes.data(), 32, 4, 3, 2), rects.data(), 3).reporting(report.data())));
  run(batch);
  std::vector<float> expected(count, -1);
  for (std::size_t i = 2; i < count - 3; ++i) expected[i] = 2.0F * bytes[i] + 1;
  EXPECT_EQ(scaled.download(), expected);
  expected.assign(24, -1);
  for (int i : {2, 3, 4, 5, 10, 11, 12, 13, 16, 17}) expected[i] = bytes[i];
  EXPECT_EQ(boxes.download(), expected);
  EXPECT_EQ(report.download()[0].bad, 1);
  EXPECT_EQ(report.download()[0].first, 1);
}

TEST_P(Custom, TakeColumns) {
  const auto x = upload(Bytes{1, 2, 3, 4, 5, 6});
  auto turned = upload(std::vector<float>(6));
  auto sums = upload(std::vector<std::int64_t>(2));
  run(transform(columns(x.data(), 2, 3), Affine{2, 0}, rows(turned.data(), 2, 3)));
  EXPECT_EQ(turned.download(), (std::vector<float>{2, 6, 10, 4, 8, 12}));
  run(reduce(columns(x.data(), 2, 3), Checksum{1}, sums.data()));
  EXPECT_EQ(sums.download(), (std::vector<std::int64_t>{19, 25}));
}

TEST_P(Custom, ReductionsRefuseLabelsAndFinite) {
  const auto x = upload(std::vector<int>{1, 1});
  const auto floats = upload(std::vector<float>{1, 1});
  auto out = upload(std::vector<std::int64_t>(1));
  const auto picture = image(x.data(), 8, 2, 1);
  EXPECT_THROW(run(reduce(labels(picture, picture, 1), Checksum{0}, out.data())), InvalidArgument);
  EXPECT_THROW(run(reduce(signal(floats).finite(), Checksum{0}, out.data())), InvalidArgument);
}

TEST_P(Custom, ArgumentsAreChecked) {
  const auto x = upload(pattern(8));
  try {
    run(reduce(signal(x.data(), 8), Checksum{0}, static_cast<std::int64_t*>(nullptr)));
    FAIL() << "a null output was accepted";
  } catch (const InvalidArgument& error) {
    EXPECT_STREQ(error.what(), "job 0 (custom operation), argument `out`: null pointer");
  }
}

NPPBATCH_TEST_ON(Custom, all_targets());

}  // namespace
}  // namespace nppbatch::test
