#include <algorithm>
#include <utility>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"
#include "tests/runtime/workload.hpp"

namespace nppbatch::test {
namespace {

using Plans = RuntimeTest;

TEST_P(Plans, OneOutlivesItsBatchAndRuntimeAndFollowsItsInput) {
  Peaks peaks(runtime());
  const Plan plan = Runtime(options()).plan(Batch(peaks.batch()), strategy());
  EXPECT_TRUE(peaks.untouched());
  for (const int frame : {1, 2}) {
    peaks.load(frame);
    plan.launch(stream()).wait();
    EXPECT_TRUE(peaks.found(frame));
  }
}

TEST_P(Plans, AnEmptyBatchSucceedsAndAnEmptyPlanIsRefused) {
  run(Batch());
  Plan plan = runtime().plan(Batch(), strategy());
  plan.launch(stream()).wait();
  EXPECT_EQ(plan.summary().launches, 0U);
  plan = {};
  EXPECT_TRUE(throws<InvalidArgument>("empty", [&] { plan.launch(stream()); }));
  EXPECT_TRUE(throws<InvalidArgument>("empty", [&] { plan.explain(); }));
}

TEST_P(Plans, TheScheduleIsExplainedAndDrawn) {
  Peaks peaks(runtime());
  Batch batch = peaks.batch();
  batch.add(task(Footprint(), [](const Lane& /*lane*/) {}).on_cpu([] {}).named("a \"last\" step"));
  const Plan plan = runtime().plan(batch, strategy());
  const PlanSummary summary = plan.summary();
  const bool in_order = strategy() == Strategy::sequential;
  EXPECT_EQ(summary.jobs, 9U);
  EXPECT_EQ(summary.waves, in_order ? 1U : 2U);
  EXPECT_EQ(summary.launches + summary.calls, fuses() ? 2U : 9U);
  EXPECT_EQ(summary.lanes > 1, GetParam().runs_npp() && !in_order);
  const bool replays = strategy() == Strategy::graph || strategy() == Strategy::automatic;
  EXPECT_EQ(summary.graphs, on_gpu() && replays ? 1U : 0U);

  const std::string text = plan.explain(), dot = plan.to_dot();
  EXPECT_TRUE(has_text(text, "9 jobs under " + std::string(to_string(strategy()))));
  for (const char* part : {"wave 0", "lane", "max_index", "1 task: a \"last\" step"}) {
    EXPECT_TRUE(has_text(text, part));
  }
  for (const char* part : {"digraph", "->", "max_index", R"(a \"last\" step)"}) {
    EXPECT_TRUE(has_text(dot, part));
  }
  EXPECT_EQ(std::count(dot.begin(), dot.end(), '{'), std::count(dot.begin(), dot.end(), '}'));
}

TEST_P(Plans, CountersAddUpWhatRan) {
  Peaks peaks(runtime());
  const Plan plan = runtime().plan(peaks.batch(), strategy());
  EXPECT_EQ(runtime().counters().batches, 0U);
  plan.launch(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  Runtime(runtime()).run(peaks.batch(), strategy());
  const Counters counters = runtime().counters();
  EXPECT_EQ(counters.batches, 3U);
  EXPECT_EQ(counters.jobs, 3U * 8);
  EXPECT_EQ(counters.launches, GetParam().runs_npp() ? 0 : fuses() ? 3U : 3U * 8);
  EXPECT_EQ(counters.calls, GetParam().runs_npp() ? 3U * 8 : 0);
}

TEST_P(Plans, TrimFreesAllButTheBuffers) {
  Peaks peaks(runtime());
  const std::uint64_t buffers = runtime().counters().device_bytes;
  runtime().plan(peaks.batch(), strategy()).launch(stream());
  runtime().submit(peaks.batch(), stream(), strategy());
  EXPECT_EQ(runtime().counters().device_bytes > buffers, on_gpu());
  runtime().trim();
  EXPECT_EQ(runtime().counters().device_bytes, buffers);
  EXPECT_EQ(runtime().counters().pinned_bytes, 0U);
  peaks.load(1);
  run(peaks.batch());
  EXPECT_TRUE(peaks.found(1));
}

TEST_P(Plans, ManyThreadsLaunchOneOnStreamsOfTheirOwn) {
  constexpr std::size_t threads = 4, launches = 25;
  Peaks peaks(runtime(), 3);
  Buffer<float> counts = upload(std::vector<float>(1'000));
  Batch batch = peaks.batch();
  const auto all = signal(counts.data(), counts.size());
  batch.add(add(all, 1, all));
  const Plan plan = runtime().plan(batch, strategy());
  on_threads(threads, [&](std::size_t /*thread*/) {
    std::optional<OwnStream> own;
    cudaStream_t on = on_gpu() ? own.emplace().get() : nullptr;
    for (std::size_t i = 0; i < launches; ++i) plan.launch(on);
  });
  EXPECT_TRUE(same_elements(counts.download(), std::vector<float>(1'000, threads * launches)));
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(Plans, RebindPointsLaterLaunchesAtOtherBuffers) {
  Peaks front(runtime()), back(runtime());
  Plan plan = runtime().plan(front.batch(), strategy());
  for (int frame = 1; frame <= 3; ++frame) {
    Peaks& from = frame % 2 == 1 ? front : back;
    Peaks& to = frame % 2 == 1 ? back : front;
    from.load(0);
    to.load(frame);
    plan.rebind(from.moves_to(to));
    plan.launch(stream());
    EXPECT_TRUE(to.found(frame));
    EXPECT_TRUE(from.untouched());
  }
}

TEST_P(Plans, RebindSwapsTwoBuffers) {
  Buffer<float> a = upload<float>({1, 2}), b = upload<float>({0, 0});
  Plan plan =
      runtime().plan(batch_of(add(signal(a.data(), 2), 10, signal(b.data(), 2))), strategy());
  for (int step = 0; step < 3; ++step) {
    plan.launch(stream());
    plan.rebind({{a.data(), b.data(), 2}, {b.data(), a.data(), 2}});
  }
  EXPECT_TRUE(same_elements(a.download(), {21, 22}));
  EXPECT_TRUE(same_elements(b.download(), {31, 32}));
}

TEST_P(Plans, RebindFindsTheDependenciesThatItMakes) {
  Buffer<float> cells = upload<float>({0, 0, 0});
  float* data = cells.data();
  Batch batch = batch_of(fill(5, signal(data, 1)));
  batch.add(add(signal(data + 1, 1), 1, signal(data + 2, 1)));
  Plan plan = runtime().plan(batch, strategy());
  plan.rebind({{data + 1, data, 1}});
  EXPECT_EQ(plan.summary().waves, strategy() == Strategy::sequential || fuses() ? 1U : 2U);
  plan.launch(stream());
  EXPECT_TRUE(same_elements(cells.download(), {5, 0, 6}));
}

TEST_P(Plans, ARefusedRebindChangesNothing) {
  Buffer<float> out = upload<float>({0, 0}), other = upload<float>({0, 0});
  Buffer<float> small = upload<float>({0}), held = upload<float>({0});
  Batch batch = batch_of(fill(1, signal(out.data(), 2)));
  batch.add(task(writes(held.data(), 1), [](const Lane& /*lane*/) {}).on_cpu([] {}));
  Plan plan = runtime().plan(batch, strategy());
  const auto rebinding = [&](const std::vector<Move>& moves) {
    return [&plan, moves] { plan.rebind(moves); };
  };
  const Move good(out.data(), other.data(), 2);
  EXPECT_TRUE(throws<InvalidArgument>("partly", rebinding({{out.data(), other.data(), 1}})));
  EXPECT_TRUE(throws<InvalidArgument>("past the end", rebinding({{out.data(), small.data(), 2}})));
  EXPECT_TRUE(throws<InvalidArgument>("same memory", rebinding({good, good})));
  EXPECT_TRUE(throws<Unsupported>("job 1", rebinding({good, {held.data(), small.data(), 1}})));
  plan.launch(stream());
  EXPECT_TRUE(same_elements(out.download(), {1, 1}));
  EXPECT_TRUE(same_elements(other.download(), {0, 0}));
}

NPPBATCH_TEST_ON(Plans, all_targets());

using GpuPlans = RuntimeTest;

TEST_P(GpuPlans, LaunchesOnTwoStreamsFollowEachOther) {
  Peaks peaks(runtime());
  const OwnStream other;
  const Plan plan = runtime().plan(peaks.batch(), strategy());
  plan.launch(other.get());
  peaks.stage(1);
  stall(stream());
  peaks.produce(stream());
  const Submission first = plan.launch(stream());
  plan.launch(other.get());
  peaks.consume(other.get());
  synchronize(other.get());
  EXPECT_TRUE(first.ready());
  EXPECT_TRUE(peaks.consumed(1, other.get()));
}

TEST_P(GpuPlans, RebindLeavesLaunchesInFlightAlone) {
  std::vector<Peaks> frames;
  for (int frame = 0; frame < 4; ++frame) frames.emplace_back(runtime());
  Plan plan = runtime().plan(frames[0].batch(), strategy());
  plan.launch(stream());
  for (int frame = 0; frame < 4; ++frame) frames[frame].load(frame);
  stall(stream(), std::chrono::milliseconds(30));
  for (int frame = 0; frame < 4; ++frame) {
    if (frame > 0) plan.rebind(frames[frame - 1].moves_to(frames[frame]));
    plan.launch(stream());
  }
  for (int frame = 0; frame < 4; ++frame) EXPECT_TRUE(frames[frame].found(frame));
}

TEST_P(GpuPlans, RebindMovesThePointersOfUnfusedCalls) {
  Buffer<Npp32s> first = upload<Npp32s>({1, 2, 3, 0, 0, 0, 0, 0}),
                 second = upload<Npp32s>({5, 6, 7, 0, 0, 0, 0, 0});
  Batch batch;
  add_unfused_call(batch, first.data(), first.data() + 4, 1);
  Plan plan = runtime().plan(batch, strategy());
  EXPECT_EQ(plan.summary().calls, 1U);
  plan.launch(stream());
  plan.rebind({{first.data(), second.data(), first.size()}});
  plan.launch(stream());
  EXPECT_TRUE(same_elements(first.download(), {1, 2, 3, 0, 1, -2, 6, 0}));
  EXPECT_TRUE(same_elements(second.download(), {5, 6, 7, 0, 5, -6, 14, 0}));
}

NPPBATCH_TEST_ON(GpuPlans, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
