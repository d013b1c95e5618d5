#include <string_view>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using NppCalls = testing::TestWithParam<Strategy>;

constexpr std::size_t calls = 12;

Batch filters(Rig& rig) {
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  return batch;
}

NppStatus callers_own(float* /*out*/, NppStreamContext /*context*/) { return NPP_SUCCESS; }

bool in_order(const Timeline& timeline, const Timeline::Ids& ids) {
  for (std::size_t i = 1; i < ids.size(); ++i) {
    if (!timeline.precedes(ids[i - 1], ids[i])) return false;
  }
  return true;
}

TEST_P(NppCalls, SafeOnesOverlapAndGoIntoGraphs) {
  Rig rig(1);
  rig.runtime().plan(filters(rig), GetParam()).launch(rig.stream());
  const Timeline::Ids ids = rig.timeline().named(filter_name);
  ASSERT_EQ(ids.size(), calls);
  EXPECT_EQ(in_order(rig.timeline(), ids), GetParam() == Strategy::sequential);
  EXPECT_EQ(rig.timeline().all()[ids[0]].in_graph,
            GetParam() == Strategy::graph || GetParam() == Strategy::automatic);
}

TEST_P(NppCalls, UnsafeOnesRunInOrderOutsideGraphs) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) add_unsafe_filter(batch, rig.memory(16), rig.memory(16));
  rig.add_work(batch);
  cudaStream_t stream = rig.stream();
  const Plan plan = runtime.plan(batch, GetParam());
  plan.launch(stream);
  runtime.submit(batch, stream, GetParam());

  const Timeline::Ids ids = rig.timeline().named(unsafe_filter_name);
  EXPECT_EQ(ids.size(), 2 * calls);
  EXPECT_TRUE(in_order(rig.timeline(), ids));
  for (const std::size_t id : ids) EXPECT_FALSE(rig.timeline().all()[id].in_graph);
  EXPECT_TRUE(GetParam() == Strategy::sequential || mentions(plan.explain(), "not safe"));
}

TEST_P(NppCalls, AUsersFunctionRunsInOrderAtEachLaunchAndEntersOnlyTheCallersCapture) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) batch.call<callers_own>(rig.memory(1)).independent();
  cudaStream_t stream = rig.stream();
  const Plan plan = runtime.plan(batch, GetParam());
  for (int i = 0; i < 2; ++i) plan.launch(stream);
  EXPECT_EQ(rig.gpus().counts.captures, 0U);
  EXPECT_EQ(rig.timeline().named("").size(), 2 * calls);

  rig.replay(rig.capture(stream, [&] { plan.launch(stream); }), stream);
  EXPECT_EQ(rig.timeline().named("").size(), 3 * calls);
  EXPECT_TRUE(in_order(rig.timeline(), rig.timeline().named("")));
  rig.gpus().as_caller(0, [&] { rig.gpus().synchronize(stream); });
}

TEST(NppOnADefaultStream, OnlyTasksAndUnsafeCallsAreGivenIt) {
  for (cudaStream_t stream : {cudaStreamLegacy, cudaStreamPerThread}) {
    Rig rig(1);
    Options options;
    options.allow_capture = false;
    Runtime runtime = rig.runtime(options);
    Batch batch = filters(rig);
    float* data = rig.memory(64);
    add_filter(batch, data, data + 16);
    add_unsafe_filter(batch, data + 16, data + 32);
    add_filter(batch, data + 32, data + 48);
    batch.add(task({}, [&](const Lane& lane) { EXPECT_EQ(lane.stream(), stream); }));
    const std::size_t before = rig.gpus().enqueue(stream);
    runtime.submit(batch, stream);
    runtime.plan(batch).launch(stream);
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
    stream == cudaStreamPerThread ? runtime.run(batch) : runtime.run(batch, stream);

    const Timeline& timeline = rig.timeline();
    const std::uint64_t callers = timeline.all()[before].stream;
    EXPECT_EQ(timeline.named(filter_name).size(), 3 * (calls + 2));
    for (const std::size_t id : timeline.named(filter_name)) {
      EXPECT_NE(timeline.all()[id].stream, callers);
      EXPECT_TRUE(timeline.precedes(before, id));
    }
    for (const std::size_t id : timeline.named(unsafe_filter_name))
      EXPECT_EQ(timeline.all()[id].stream, callers);
  }
}

TEST_P(NppCalls, AnErrorNamesTheJobAndStatusAndJoinsEveryStream) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  for (int i = 0; i < 5; ++i) batch.add(task(independent(), [](const Lane& /*lane*/) {}));
  add_filter(batch, rig.memory(16), rig.memory(16));
  cudaStream_t stream = rig.stream();
  // Cold, and then warm.
  for (int round = 0; round < 2; ++round) {
    rig.gpus().npp[filter_name].status = NPP_STEP_ERROR;
    const auto error = thrown_by<NppError>([&] { runtime.submit(batch, stream, GetParam()); });
    EXPECT_EQ(error.job(), 5U);
    EXPECT_EQ(error.status(), NPP_STEP_ERROR);
    EXPECT_TRUE(mentions(error.what(), "NPP_STEP_ERROR"));
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);

    rig.gpus().npp.clear();
    runtime.run(batch, GetParam(), stream);
  }
}

TEST_P(NppCalls, AWarningIsReportedAndTheBatchGoesOn) {
  Rig rig(1);
  rig.gpus().npp[filter_name].status = NPP_NO_OPERATION_WARNING;
  std::size_t logged = 0;
  Options options;
  options.log_level = LogLevel::warning;
  options.log = [&](LogLevel /*level*/, std::string_view /*message*/) { ++logged; };
  Runtime runtime = rig.runtime(options);
  const Batch batch = filters(rig);
  cudaStream_t stream = rig.stream();
  for (const Submission& submission : {runtime.submit(batch, stream, GetParam()),
                                       runtime.plan(batch, GetParam()).launch(stream)}) {
    ASSERT_EQ(submission.warnings().size(), calls);
    EXPECT_EQ(submission.warnings()[0].status, NPP_NO_OPERATION_WARNING);
    EXPECT_TRUE(mentions(submission.warnings()[0].message, "job 0"));
  }
  EXPECT_EQ(rig.timeline().named(filter_name).size(), 2 * calls);
  EXPECT_EQ(runtime.counters().warnings, 2 * calls);
  EXPECT_EQ(logged, 2 * calls);
}

INSTANTIATE_TEST_SUITE_P(, NppCalls, testing::ValuesIn(every_strategy_on_gpus), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
