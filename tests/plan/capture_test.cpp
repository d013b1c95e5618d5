#include <thread>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using CallersCapture = testing::TestWithParam<Strategy>;

TEST_P(CallersCapture, ReplaysAfterOtherBatchesAndAfterThePlanIsGone) {
  Rig rig(2);
  rig.gpus().set_device(1);
  Runtime runtime = rig.runtime();
  Batch submitted, planned, other;
  const float* outputs[] = {rig.add_work(submitted, 1), rig.add_work(planned, 1)};
  rig.add_work(other, 1);
  cudaStream_t stream = rig.stream(1), elsewhere = rig.stream(1);
  const auto graph = rig.capture(stream, [&] {
    runtime.submit(submitted, stream, GetParam());
    runtime.plan(planned, GetParam()).launch(stream);
  });
  EXPECT_TRUE(rig.timeline().named("task").empty());

  rig.gpus().hold(stream);
  for (int round = 0; round < 3; ++round) {
    for (int i = 0; i < 20; ++i) runtime.submit(other, elsewhere, GetParam());
    const std::size_t before = rig.timeline().all().size();
    rig.replay(graph, stream);
    for (const float* out : outputs) EXPECT_GT(rig.timeline().last_to_touch(out, true), before);
  }
  rig.gpus().as_caller(1, [&] { rig.gpus().synchronize(stream); });
}

TEST_P(CallersCapture, GivesItsMemoryBackWhenTheGraphIsGone) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  rig.add_work(batch);
  cudaStream_t stream = rig.stream();
  auto graph = rig.capture(stream, [&] { runtime.submit(batch, stream, GetParam()); });
  runtime.trim();
  EXPECT_GT(runtime.counters().device_bytes, 0U);
  graph.reset();
  runtime.trim();
  EXPECT_EQ(runtime.counters().device_bytes, 0U);
}

TEST_P(CallersCapture, IsUnharmedByAJobThatCannotBeCaptured) {
  Rig rig(2);
  Runtime runtime = rig.runtime();
  float* data = rig.memory(32);
  std::vector<float> pageable(16);
  std::vector<Batch> batches(4);
  for (Batch& batch : batches) batch.add(fill(0.0F, signal(data, 16)));
  batches[0].add(task({}, [](const Lane& /*lane*/) {}));
  batches[1].add(copy(signal(data, 16), signal(pageable.data(), 16)));
  batches[2].add(fill(0.0F, signal(rig.memory(16, 1), 16)));
  add_unsafe_filter(batches[3], data, data + 16);

  cudaStream_t stream = rig.stream();
  const auto graph = rig.capture(stream, [&] {
    for (const Batch& batch : batches) {
      EXPECT_EQ(thrown_by<Unsupported>([&] { runtime.submit(batch, stream, GetParam()); }).job(),
                1U);
      EXPECT_THROW(runtime.plan(batch, GetParam()).launch(stream), Unsupported);
    }
  });
  rig.replay(graph, stream);
  EXPECT_TRUE(rig.timeline().named("").empty());
}

TEST_P(CallersCapture, IsUnharmedByAllThatAnotherThreadDoes) {
  Rig rig(1);
  Batch batch;
  rig.add_work(batch);
  cudaStream_t other = rig.stream();
  EXPECT_NO_THROW(rig.capture(rig.stream(), [&] {
    std::thread([&, strategy = GetParam()] {
      Runtime runtime = rig.runtime();
      const auto buffer = runtime.upload(std::vector<float>(8));
      runtime.plan(batch, strategy).launch(other).wait();
      runtime.run(batch, strategy);
      runtime.trim();
    }).join();
  }));
}

TEST_P(CallersCapture, EachBranchKeepsAProgrammaticEdge) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  for (int i = 0; i < 3; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  cudaStream_t stream = rig.stream();
  const auto graph = rig.capture(stream, [&] {
    rig.gpus().enqueue(stream);
    rig.gpus().make_programmatic(stream);
    runtime.submit(batch, stream, GetParam());
    rig.gpus().enqueue(stream);
  });
  rig.replay(graph, stream);
  const std::vector<Work>& all = rig.timeline().all();
  std::size_t kept = 0;
  for (const std::size_t id : rig.timeline().named(filter_name))
    kept += all[id].follows_programmatically ? 1 : 0;
  EXPECT_EQ(kept, GetParam() == Strategy::sequential ? 1U : 3U);
  EXPECT_FALSE(all[rig.timeline().named("caller").back()].follows_programmatically);
  rig.gpus().as_caller(0, [&] { rig.gpus().synchronize(stream); });
}

INSTANTIATE_TEST_SUITE_P(, CallersCapture, testing::ValuesIn(every_strategy_on_gpus),
                         name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
