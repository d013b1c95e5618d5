#include <string_view>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using Quirk = SimulatedDriver::Quirk;
using NppCalls = testing::TestWithParam<Strategy>;

constexpr std::size_t calls = 12;

Batch filters(Rig& rig) {
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  return batch;
}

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
  for (const Quirk quirk : {Quirk::copies_state, Quirk::blocks, Quirk::uses_another_stream}) {
    Rig rig(1);
    rig.gpus().npp[filter_name].quirk = quirk;
    Runtime runtime = rig.runtime();
    Batch batch = filters(rig);
    rig.add_work(batch);
    cudaStream_t stream = rig.stream();
    const Plan plan = runtime.plan(batch, GetParam());
    plan.launch(stream);
    runtime.submit(batch, stream, GetParam());

    const Timeline::Ids ids = rig.timeline().named(filter_name);
    EXPECT_EQ(ids.size(), 2 * (calls + 2));
    EXPECT_TRUE(in_order(rig.timeline(), ids));
    for (const std::size_t id : ids) EXPECT_FALSE(rig.timeline().all()[id].in_graph);
    EXPECT_TRUE(GetParam() == Strategy::sequential || mentions(plan.explain(), "not safe"));
  }
}

TEST_P(NppCalls, AnErrorNamesTheJobAndStatusAndJoinsEveryStream) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  for (int i = 0; i < 5; ++i) batch.add(task(independent(), [](const Lane& /*lane*/) {}));
  add_filter(batch, rig.memory(16), rig.memory(16));
  cudaStream_t stream = rig.stream();
  // First the trial meets the error, and then a call that is known to be safe.
  for (int round = 0; round < 2; ++round) {
    rig.gpus().npp[filter_name].status = NPP_STEP_ERROR;
    const auto error = thrown_by<NppError>([&] { runtime.submit(batch, stream, GetParam()); });
    EXPECT_EQ(error.job(), 5U);
    EXPECT_EQ(error.status(), NPP_STEP_ERROR);
    EXPECT_TRUE(mentions(error.what(), "NPP_STEP_ERROR"));
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);

    rig.gpus().npp.clear();
    runtime.run(batch, GetParam(), stream);
    EXPECT_FALSE(mentions(runtime.plan(batch, GetParam()).explain(), "not safe"));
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
