// Small transfers on simulated devices.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t count = 1000;

Batch single_copies(const float* from, float* to) {
  Batch batch;
  for (std::size_t i = 0; i < count; ++i)
    batch.add(copy(signal(from + i, 1), signal(to + count - 1 - i, 1)));
  return batch;
}

TEST(SmallTransfers, AreOneLaunchToOrFromEitherKindOfHostMemory) {
  Rig rig(1);
  rig.gpus().computes = true;
  Runtime runtime = rig.runtime();
  std::vector<float> pageable(count);
  float* device = rig.memory(count);
  for (float* host : {pageable.data(), rig.pinned(count)}) {
    std::iota(host, host + count, 0.0F);
    const Counters before = runtime.counters();
    runtime.run(single_copies(host, device));
    EXPECT_EQ(device[0], count - 1);
    std::fill_n(host, count, -1.0F);
    runtime.run(single_copies(device, host));
    EXPECT_TRUE(std::is_sorted(host, host + count) && host[0] == 0);
    EXPECT_EQ(runtime.counters().launches - before.launches, 2U);
    EXPECT_EQ(runtime.counters().calls, before.calls);
  }
}

TEST(SmallTransfers, OfPageableMemoryStillCannotBeCaptured) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  cudaStream_t stream = rig.stream();
  std::vector<float> pageable(count);
  const Batch batch = single_copies(rig.memory(count), pageable.data());
  EXPECT_TRUE(mentions(thrown_by<Unsupported>([&] {
                         rig.capture(stream, [&] { runtime.submit(batch, stream); });
                       }).what(),
                       "pageable"));
}

TEST(LargeTransfers, AmongSmallOnesAreLeftToCuda) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  std::vector<float> pageable(100 * count);
  const float* device = rig.memory(pageable.size());
  Batch batch = single_copies(device, pageable.data());
  batch.add(copy(signal(device + count, 99 * count), signal(&pageable[count], 99 * count)));
  const PlanSummary summary = runtime.plan(batch).summary();
  EXPECT_EQ(summary.launches, 1U);
  EXPECT_EQ(summary.calls, 1U);
}

}  // namespace
}  // namespace nppbatch::test
