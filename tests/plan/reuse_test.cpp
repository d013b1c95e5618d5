#include <utility>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using Reuse = testing::TestWithParam<Strategy>;

TEST_P(Reuse, OnceWarmNothingIsQueriedAllocatedOrWaitedFor) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  rig.add_work(batch);
  const Plan plan = runtime.plan(batch, GetParam());
  cudaStream_t stream = rig.stream();
  const auto frames = [&](int count) {
    for (int i = 0; i < count; ++i) {
      runtime.submit(batch, stream, GetParam());
      if (i % 10 == 0) plan.launch(stream);
    }
  };
  frames(30);
  const SimulatedDriver::Counts warm = rig.gpus().counts;
  frames(10'000);
  EXPECT_EQ(rig.gpus().counts.queries, warm.queries);
  EXPECT_EQ(rig.gpus().counts.creations, warm.creations);
  EXPECT_EQ(rig.gpus().counts.waits, warm.waits);
  EXPECT_TRUE(GetParam() == Strategy::graph || rig.gpus().counts.captures == warm.captures);
}

// The simulation fails these for any scratch, table or staging that two submits share.
TEST_P(Reuse, HeldStreamsShareNoScratchOrStaging) {
  Rig rig(2);
  Runtime runtime = rig.runtime();
  std::vector<Submission> submissions;
  const cudaStream_t streams[] = {rig.stream(0), rig.stream(0), rig.stream(1)};
  for (cudaStream_t stream : streams) rig.gpus().hold(stream);
  for (int i = 0; i < 12; ++i) {
    Batch batch;
    for (const int device : {0, 1}) rig.add_work(batch, device);
    cudaStream_t stream = streams[i % 3];
    submissions.push_back(i % 4 == 3 ? runtime.plan(batch, GetParam()).launch(stream)
                                     : runtime.submit(batch, stream, GetParam()));
  }
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
  for (const Submission& submission : submissions) EXPECT_FALSE(submission.ready());
  for (cudaStream_t stream : streams) rig.gpus().hold(stream, false);
  for (const Submission& submission : submissions) EXPECT_TRUE(submission.ready());
}

TEST_P(Reuse, LaunchesOfOnePlanFollowEachOtherAcrossStreamsAndRebinds) {
  Rig rig(2);
  float *first = rig.memory(Rig::input_size), *second = rig.memory(Rig::input_size);
  Batch batch;
  rig.add_work(batch, first);
  Plan plan = rig.runtime().plan(batch, GetParam());
  for (int i = 0; i < 6; ++i) {
    cudaStream_t stream = rig.stream(i % 3 / 2);
    rig.gpus().hold(stream);
    const std::size_t before = rig.timeline().all().size();
    plan.launch(stream);
    EXPECT_GE(rig.timeline().last_to_touch(first, false), before);
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
    if (i % 2 == 0) continue;
    plan.rebind({{first, second, Rig::input_size}});
    std::swap(first, second);
  }
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
}

TEST_P(Reuse, AFullQueueWaitsForTheOldestAndMemoryStaysBounded) {
  Rig rig(1);
  Options options;
  options.max_in_flight = 6;
  Runtime runtime = rig.runtime(options);
  Batch batch;
  rig.add_work(batch);
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  const auto submit = [&](int count) {
    for (int i = 0; i < count; ++i) runtime.submit(batch, stream, GetParam());
  };
  const Submission oldest = runtime.submit(batch, stream, GetParam());
  const Submission next = runtime.submit(batch, stream, GetParam());
  submit(4);
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
  submit(1);
  EXPECT_EQ(rig.gpus().counts.stalls, 1U);
  EXPECT_TRUE(oldest.ready());
  EXPECT_FALSE(next.ready());

  submit(30);
  const std::size_t creations = rig.gpus().counts.creations;
  submit(200);
  EXPECT_EQ(rig.gpus().counts.creations, creations);
}

TEST_P(Reuse, AHeldStreamDoesNotHoldUpAnothersBatch) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch other;
  rig.add_work(other);
  cudaStream_t held = rig.stream();
  rig.gpus().hold(held);
  rig.gpus().enqueue(held);
  EXPECT_TRUE(runtime.submit(other, rig.stream(), GetParam()).ready());
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
}

TEST_P(Reuse, EverythingMayBeDestroyedWithWorkInFlight) {
  Rig rig(2);
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  Submission submission;
  {
    Runtime runtime = rig.runtime();
    auto input = runtime.allocate<float>(Rig::input_size, DeviceId{1});
    Batch batch;
    rig.add_work(batch, input.data(), 1);
    runtime.submit(batch, stream, GetParam());
    submission = runtime.plan(batch, GetParam()).launch(stream);
    EXPECT_FALSE(submission.ready());
  }
  EXPECT_TRUE(submission.ready());
  EXPECT_TRUE(rig.timeline().unfinished().empty());
}

INSTANTIATE_TEST_SUITE_P(, Reuse, testing::ValuesIn(every_strategy_on_gpus), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
