#include <algorithm>
#include <stdexcept>
#include <thread>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using Routing = testing::TestWithParam<Strategy>;

TEST_P(Routing, EachJobRunsOnItsMemorysDeviceBetweenTheCallersWork) {
  for (const bool planned : {false, true}) {
    for (int home = 0; home < 3; ++home) {
      Rig rig(3);
      rig.gpus().set_device(1);
      const auto state = rig.gpus().thread_state();
      Runtime runtime = rig.runtime();
      Batch batch;
      float* outputs[3];
      for (const int device : {2, 0, 1}) outputs[device] = rig.add_work(batch, device);
      const Plan plan = planned ? runtime.plan(batch, GetParam()) : Plan();

      for (cudaStream_t stream : {rig.stream(home), cudaStreamLegacy, cudaStreamPerThread}) {
        runtime.synchronize();
        rig.gpus().hold(stream);
        const std::size_t before = rig.gpus().enqueue(stream);
        planned ? plan.launch(stream) : runtime.submit(batch, stream, GetParam());
        const std::size_t after = rig.gpus().enqueue(stream);
        for (const std::size_t id : rig.timeline().named("")) {
          if (id <= before || id >= after) continue;
          EXPECT_TRUE(rig.timeline().precedes(before, id) && rig.timeline().precedes(id, after));
        }
        for (int device = 0; device < 3; ++device) {
          EXPECT_GT(rig.timeline().last_to_touch(outputs[device], true), before);
          EXPECT_EQ(rig.writer_of(outputs[device]).device, device);
        }
        EXPECT_EQ(rig.gpus().thread_state(), state);
      }
    }
  }
}

TEST_P(Routing, DevicesWorkSideBySideUnlessSequential) {
  Rig rig(2);
  Batch batch;
  float* outputs[] = {rig.memory(1, 0), rig.memory(1, 1)};
  for (const int device : {0, 1}) batch.add(sum(signal(rig.memory(8, device), 8), outputs[device]));
  rig.runtime().submit(batch, rig.stream(), GetParam());
  const Timeline& timeline = rig.timeline();
  EXPECT_EQ(timeline.precedes(timeline.last_to_touch(outputs[0], true),
                              timeline.last_to_touch(outputs[1], true)),
            GetParam() == Strategy::sequential);
}

TEST_P(Routing, AJobThatMixesDevicesIsRefusedWithNothingEnqueued) {
  Rig rig(2);
  Runtime runtime = rig.runtime();
  float *here = rig.memory(16, 0), *there = rig.memory(16, 1);
  std::vector<Batch> batches(4);
  for (Batch& batch : batches) batch.add(fill(0.0F, signal(here, 16)));
  batches[0].add(sum(signal(here, 16), there));
  batches[1].add(copy(signal(here, 16), signal(there, 16)));
  batches[2].add(task(writes(here, 16), [](const Lane& /*lane*/) {}).on_device(1));
  add_filter(batches[3], here, there);
  for (const Batch& batch : batches) {
    const auto error =
        thrown_by<InvalidArgument>([&] { runtime.submit(batch, rig.stream(), GetParam()); });
    EXPECT_EQ(error.job(), 1U);
    EXPECT_TRUE(mentions(error.what(), "mix devices"));
  }
  EXPECT_TRUE(rig.timeline().all().empty());
}

TEST_P(Routing, ADependencyCrossesDevicesThroughPinnedMemory) {
  for (int home = 0; home < 3; ++home) {
    Rig rig(3);
    float *first = rig.memory(16, 1), *relay = rig.pinned(16), *second = rig.memory(17, 2);
    std::fill_n(first, 16, 7.0F);
    Batch batch;
    batch.add(copy(signal(first, 16), signal(relay, 16)));
    batch.add(copy(signal(relay, 16), signal(second, 16)));
    batch.add(sum(signal(second, 16), second + 16));
    rig.runtime().submit(batch, rig.stream(home), GetParam());

    const Timeline& timeline = rig.timeline();
    EXPECT_TRUE(timeline.precedes(timeline.last_to_touch(relay, true),
                                  timeline.last_to_touch(relay, false)));
    EXPECT_EQ(rig.writer_of(relay).device, 1);
    EXPECT_EQ(rig.writer_of(second).device, 2);
    EXPECT_EQ(second[15], 7.0F);
  }
}

TEST_P(Routing, ATaskRunsWhereItSaysOrElseOnTheStreamsDevice) {
  Rig rig(3);
  std::vector<int> devices;
  const auto note = [&](const Lane& lane) { devices.push_back(lane.device()); };
  Batch batch;
  batch.add(task({}, note).on_device(DeviceId{2}));
  batch.add(task({}, note));
  rig.runtime().submit(batch, rig.stream(1), GetParam());
  EXPECT_EQ(devices, (std::vector{2, 1}));
}

TEST_P(Routing, ATaskThatThrowsLeavesEveryStreamJoined) {
  Rig rig(2);
  const auto state = rig.gpus().thread_state();
  Runtime runtime = rig.runtime();
  Batch batch;
  for (const int device : {0, 1}) rig.add_work(batch, device);
  batch.add(task(independent(), [](const Lane& /*lane*/) {
              throw std::runtime_error("no fix");
            }).on_device(1));
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  const auto error = thrown_by<TaskError>([&] { runtime.submit(batch, stream, GetParam()); });
  EXPECT_EQ(error.job(), batch.size() - 1);
  EXPECT_TRUE(mentions(error.what(), "no fix"));
  EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
  EXPECT_EQ(rig.gpus().thread_state(), state);
}

TEST_P(Routing, APlanCanBeReboundToAnotherDevice) {
  Rig rig(2);
  float *from = rig.memory(64, 0), *to = rig.memory(64, 1);
  Batch batch;
  add_filter(batch, from, from + 16);
  add_filter(batch, from, from + 32);
  batch.add(sum(signal(from + 16, 32), from + 48));
  Plan plan = rig.runtime().plan(batch, GetParam());
  cudaStream_t stream = rig.stream();
  plan.launch(stream);
  plan.rebind({{from, to, 64}});
  plan.launch(stream);
  EXPECT_EQ(rig.writer_of(to + 48).device, 1);
}

TEST_P(Routing, OneRuntimeServesManyThreads) {
  Rig rig(2);
  Runtime runtime = rig.runtime();
  std::vector<Batch> batches(4);
  std::vector<cudaStream_t> streams;
  for (Batch& batch : batches) {
    for (const int device : {0, 1}) rig.add_work(batch, device);
    streams.push_back(rig.stream(static_cast<int>(streams.size() % 2)));
  }
  std::vector<std::thread> threads;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    threads.emplace_back([&, i, strategy = GetParam()] {
      for (int round = 0; round < 50; ++round) runtime.submit(batches[i], streams[i], strategy);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(rig.timeline().named("task").size(), 4U * 50 * 2);
}

INSTANTIATE_TEST_SUITE_P(, Routing, testing::ValuesIn(every_strategy_on_gpus), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
