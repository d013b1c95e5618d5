#include <nppi_statistics_functions.h>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

class Capturing : public RuntimeTest {
 protected:
  static void expect_replays(const Capture& capture, Peaks& peaks) {
    for (const int frame : {1, 2}) {
      peaks.load(frame);
      capture.replay();
      EXPECT_TRUE(peaks.found(frame));
    }
  }

  /// Refuses `action` in the midst of a capture, which must then go on.
  void expect_refusal(std::string_view cause, const std::function<void()>& action) {
    Peaks peaks(runtime(), 3);
    Capture capture(stream());
    EXPECT_TRUE(throws<Unsupported>(cause, action));
    runtime().submit(peaks.batch(), stream(), strategy());
    capture.end();
    expect_replays(capture, peaks);
  }

  /// All that a host might do with a new runtime, on a stream that is not under capture.
  static void live_a_whole_life(cudaStream_t on) {
    Runtime runtime(options());
    Peaks peaks(runtime);
    runtime.submit(peaks.batch(), on, strategy()).wait();
    EXPECT_TRUE(peaks.found(0));
    peaks.load(1);
    runtime.plan(peaks.batch(), strategy()).launch(on);
    EXPECT_TRUE(peaks.found(1));
    runtime.lease().scratch(100);
    runtime.trim();
  }
};

TEST_P(Capturing, AColdSubmitBecomesPartOfTheGraphAndDoesNotRun) {
  Options settings = options();
  settings.streams = 8;
  Runtime pooled(settings);
  Peaks peaks(pooled, 3);
  Capture capture(stream());
  EXPECT_TRUE(pooled.submit(peaks.batch(), stream(), strategy()).ready());
  EXPECT_GT(capture.end(), 0U);
  NPPBATCH_CUDA_OK(cudaDeviceSynchronize());
  EXPECT_TRUE(peaks.untouched());
  expect_replays(capture, peaks);
}

TEST_P(Capturing, ALaunchLiesBetweenTheCallersOwnNodes) {
  Peaks peaks(runtime());
  const Plan plan = runtime().plan(peaks.batch(), strategy());
  plan.launch(stream());
  Capture capture(stream());
  stall(stream(), std::chrono::milliseconds(2));
  peaks.produce(stream());
  plan.launch(stream());
  peaks.consume(stream());
  capture.end();
  for (const int frame : {1, 2}) {
    peaks.stage(frame);
    capture.replay();
    EXPECT_TRUE(peaks.consumed(frame, stream()));
  }
  peaks.load(3);
  plan.launch(stream());
  EXPECT_TRUE(peaks.found(3));
}

TEST_P(Capturing, TransfersCallsAndCapturableTasksKeepTheirOrder) {
  constexpr std::size_t chains = 3;
  const CudaMemory<Npp32u> host = pinned_memory<Npp32u>(2 * chains);
  Buffer<Npp32u> device = runtime().allocate<Npp32u>(2 * chains);
  Batch batch;
  for (std::size_t i = 0; i < chains; ++i) {
    Npp32u* from = device.data() + i;
    Npp32u* to = from + chains;
    batch.add(copy(signal(&host[i], 1), signal(from, 1)));
    batch.call<nppsXorC_32u_I_Ctx>(0x100, from, 1);
    batch.add(task(reads(from, 1).writes(to, 1), [=](const Lane& lane) {
                Npp8u* scratch = lane.scratch(sizeof *from);
                copy_async(scratch, from, sizeof *from, lane.stream());
                copy_async(to, scratch, sizeof *from, lane.stream());
              }).capturable());
    batch.add(copy(signal(to, 1), signal(&host[chains + i], 1)));
  }
  Capture capture(stream());
  runtime().submit(batch, stream(), strategy());
  capture.end();
  for (const Npp32u frame : {10, 20}) {
    for (Npp32u i = 0; i < chains; ++i) host[i] = frame + i;
    capture.replay();
    for (Npp32u i = 0; i < chains; ++i) EXPECT_EQ(host[chains + i], 0x100 + frame + i);
  }
}

TEST_P(Capturing, WhatCannotBeCapturedIsRefusedBeforeItDoesHarm) {
  Buffer<int> device = upload<int>({0});
  int host = 0, runs = 0;
  Batch with_task = batch_of(fill(1, signal(device.data(), 1))), with_pageable = with_task;
  with_task.add(task(independent(), [&](const Lane& /*lane*/) { ++runs; }).named("fft"));
  with_pageable.add(copy(signal(device.data(), 1), signal(&host, 1)));
  const Plan plan = runtime().plan(with_task, strategy());

  expect_refusal("job 1 (fft)", [&] { runtime().submit(with_task, stream(), strategy()); });
  expect_refusal("capturable()", [&] { plan.launch(stream()); });
  expect_refusal("pageable", [&] { runtime().submit(with_pageable, stream(), strategy()); });
  expect_refusal("use submit", [&] { runtime().run(Batch(), stream()); });
  expect_refusal("cannot be captured", [&] { device.download(stream()); });
  EXPECT_EQ(runs, 0);
  EXPECT_EQ(device.download()[0], 0);
}

TEST_P(Capturing, AFunctionThatUsesTheLegacyStreamIsRefusedAndRunsOutsideGraphs) {
  constexpr int side = 32;
  std::vector<Npp8u> ramp(side * side);
  for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<Npp8u>(i % 251);
  const Buffer<Npp8u> pixels = upload(ramp);
  Buffer<float> quality = upload<float>({0});
  Batch batch;
  batch.call<nppiQualityIndex_8u32f_C1R_Ctx>(pixels.data(), side, pixels.data(), side, {side, side},
                                             quality.data());
  const OwnStream blocking(cudaStreamDefault);
  Capture capture(blocking.get());
  stall(blocking.get(), {});
  EXPECT_TRUE(throws<Unsupported>("not safe",
                                  [&] { runtime().submit(batch, blocking.get(), strategy()); }));
  EXPECT_EQ(capture.end(), 1U);
  runtime().plan(batch, strategy()).launch(blocking.get());
  EXPECT_NEAR(quality.download()[0], 1, 1e-3);
}

TEST_P(Capturing, BranchesMayForkFromAProgrammaticEdge) {
  if (runtime().devices()[0].compute_capability.major < 9) GTEST_SKIP() << "needs Hopper or later";
  Buffer<float> floats = upload<float>({1}), more = upload<float>({2});
  Batch batch = batch_of(add(signal(floats), 1, signal(floats)));
  batch.add(multiply(signal(more), 3, signal(more)));
  cudaEvent_t event = nullptr;
  NPPBATCH_CUDA_OK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  const std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> owner(event, cudaEventDestroy);
  const OwnStream producer;

  Capture capture(stream());
  NPPBATCH_CUDA_OK(cudaEventRecord(event, stream()));
  NPPBATCH_CUDA_OK(cudaStreamWaitEvent(producer.get(), event));
  NPPBATCH_CUDA_OK(launch_with_programmatic_event(event, producer.get()));
  NPPBATCH_CUDA_OK(cudaStreamWaitEvent(stream(), event));
  runtime().submit(batch, stream(), strategy());
  capture.end();
  capture.replay();
  EXPECT_EQ(floats.download()[0], 2);
  EXPECT_EQ(more.download()[0], 6);
}

TEST_P(Capturing, AnotherThreadWorksMeanwhile) {
  Peaks peaks(runtime()), others(runtime());
  const OwnStream other;
  Capture capture(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  on_threads(1, [&](std::size_t /*thread*/) {
    runtime().submit(others.batch(), other.get(), strategy());
    EXPECT_TRUE(others.found(0));
    live_a_whole_life(other.get());
  });
  capture.end();
  expect_replays(capture, peaks);
}

TEST_P(Capturing, ThisThreadWorksOnAnotherStreamMeanwhile) {
  Peaks peaks(runtime());
  const OwnStream other;
  Capture capture(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  live_a_whole_life(other.get());
  capture.end();
  expect_replays(capture, peaks);
}

TEST_P(Capturing, APlanMayBeDestroyedMeanwhile) {
  Peaks peaks(runtime());
  Plan plan = runtime().plan(peaks.batch(), strategy());
  plan.launch(stream()).wait();
  Capture capture(stream());
  plan.launch(stream());
  plan = {};
  capture.end();
  expect_replays(capture, peaks);
}

TEST_P(Capturing, ABufferMayBeDestroyedMeanwhile) {
  Peaks peaks(runtime());
  Buffer<float> small = runtime().allocate<float>(1), large = runtime().allocate<float>(1 << 20);
  stall(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  Capture capture(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  small = {};
  large = {};
  capture.end();
  expect_replays(capture, peaks);
}

TEST_P(Capturing, TheGraphReplaysAfterAThousandBatchesAndAfterItsPlanAndRuntime) {
  Peaks peaks(runtime()), others(runtime(), 5);
  std::optional<Runtime> maker(options());
  Plan plan = maker->plan(peaks.batch(), strategy());
  Capture capture(stream());
  plan.launch(stream());
  capture.end();

  for (int i = 0; i < 1'000; ++i) {
    maker->submit(others.batch(), stream(), i % 50 == 0 ? strategy() : Strategy::fused);
  }
  maker->synchronize();
  expect_replays(capture, peaks);

  plan = {};
  maker->plan(others.batch(), strategy()).launch(stream());
  maker->trim();
  expect_replays(capture, peaks);

  maker.reset();
  run(others.batch());  // It would take over memory that was freed too soon.
  expect_replays(capture, peaks);
  EXPECT_TRUE(others.found(0));
}

NPPBATCH_TEST_ON(Capturing, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
