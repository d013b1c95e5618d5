#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "runtime/plan/explain.hpp"
#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

constexpr Usage every_usage[] = {Usage::once, Usage::replayed, Usage::captured};

/// A random batch with every Route and Restraint, routed as the GPU backend would.
struct Mixed {
  Mixed(std::uint64_t seed, const Policy& policy) {
    Random random(seed);
    std::set<std::size_t> unsafe;
    for (std::size_t jobs = 1 + random.below(random.pick({6, 150})); jobs != 0; --jobs) {
      const auto device = static_cast<Area>(random.below(policy.devices));
      const auto block = [&](Area area) { return at(4096 * random.below(200), area); };
      float* out = block(device);
      const std::size_t kind = random.below(8);
      if (kind < 2) batch.add(sum(rows(at(1 << 30, device), random.pick({1, 3, 100}), 8), out));
      if (kind == 2) batch.add(idle_task(writes(out, 1)));
      if (kind == 3) batch.add(idle_task(writes(out, 1)).capturable());
      if (kind == 4) {
        batch.add(
            copy(signal(block(random.pick({Area::pinned, Area::pageable})), 8), signal(out, 8)));
      }
      if (kind == 5) unsafe.insert(batch.size());
      if (kind >= 5) add_npp_call(batch, writes(out, 1));
    }
    analysis = analyse(batch, policy.devices);
    const bool per_call =
        policy.strategy != Strategy::fused && policy.strategy != Strategy::automatic;
    for (std::size_t job = 0; job < batch.size(); ++job) {
      Site& site = analysis.sites[job];
      if (unsafe.count(job) != 0) site.restraint = Restraint::unsafe_function;
      if (per_call && site.route == Route::kernel && job % 3 != 0) site.route = Route::npp;
    }
  }

  Batch batch;
  Analysis analysis;
};

void check_stage(const Stage& stage, const Schedule& planned, const Analysis& analysis,
                 const Policy& policy) {
  const bool branches = stage.graph != no_graph || policy.usage == Usage::captured;
  ASSERT_GE(stage.lanes, 1);
  ASSERT_LE(stage.lanes, stage.end_step - stage.first_step);
  ASSERT_LE(stage.lanes, branches ? graph_lanes : policy.streams);
  const bool may_graph =
      policy.strategy == Strategy::graph ||
      (policy.strategy == Strategy::automatic && policy.usage == Usage::replayed);
  ASSERT_TRUE(stage.graph == no_graph || (may_graph && stage.graph < planned.graphs));

  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    const Step& step = planned.steps[i];
    const Site& site = analysis.sites[step.job];
    ASSERT_EQ(step.lane, (i - stage.first_step) % stage.lanes);
    ASSERT_EQ(site.device, stage.device);
    ASSERT_EQ(site.route, step.route);
    if (policy.strategy == Strategy::sequential) {
      ASSERT_EQ(stage.lanes, 1);
      ASSERT_TRUE(i == 0 || planned.steps[i - 1].job < step.job);
      continue;
    }
    ASSERT_EQ(wave_of(analysis, step.job), stage.wave);
    if (site.restraint != Restraint::none) {
      ASSERT_EQ(stage.graph, no_graph);
    } else if (policy.strategy == Strategy::graph) {
      ASSERT_NE(stage.graph, no_graph);
    }
    if (site.restraint >= Restraint::pageable_memory) {
      ASSERT_EQ(stage.lanes, 1);
      ASSERT_TRUE(i == stage.first_step || planned.steps[i - 1].job < step.job);
      ASSERT_EQ(stage.reason, site.restraint == Restraint::unsafe_function
                                  ? Reason::unsafe_function
                                  : Reason::pageable_memory);
    }
  }
}

void check_stages(const Schedule& planned, const Analysis& analysis, const Policy& policy) {
  std::uint32_t steps = 0, graphs = 0;
  const Stage* last = nullptr;
  for (const Stage& stage : planned.stages) {
    ASSERT_EQ(stage.first_step, steps);
    steps = stage.end_step;
    if (last != nullptr) {
      ASSERT_LE(std::make_pair(last->wave, last->device), std::make_pair(stage.wave, stage.device));
    }
    if (stage.graph != no_graph && last != nullptr && last->graph == stage.graph) {
      ASSERT_EQ(last->device, stage.device);
    } else if (stage.graph != no_graph) {
      ASSERT_EQ(stage.graph, graphs++);
    }
    ASSERT_NO_FATAL_FAILURE(check_stage(stage, planned, analysis, policy));
    last = &stage;
  }
  ASSERT_EQ(steps, planned.steps.size());
  ASSERT_EQ(graphs, planned.graphs);
}

void check_each_job_runs_once(const Schedule& planned, const Mixed& mixed) {
  std::vector<std::uint64_t> items(mixed.batch.size());
  std::uint64_t fused = 0, calls = 0;
  for (const Step& step : planned.steps) {
    if (step.route == Route::kernel) {
      fused += planned.launches[step.first].jobs;
      continue;
    }
    ASSERT_EQ(step.first, items[step.job]);
    items[step.job] += step.items;
    calls += step.items;
  }
  for (std::size_t job = 0; job < items.size(); ++job) {
    const Route route = mixed.analysis.sites[job].route;
    if (route == Route::kernel) {
      --fused;
    } else {
      ASSERT_EQ(items[job], route == Route::npp ? mixed.batch.recording().form_of(job).count : 1);
    }
  }
  ASSERT_EQ(fused, 0U);
  ASSERT_EQ(calls, planned.calls);
}

TEST(Scheduler, KeepsItsRulesForEveryStrategyUsageAndRestraint) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    for (const Strategy strategy : every_strategy) {
      for (const Usage usage : every_usage) {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << to_string(strategy)
                                        << ", usage " << static_cast<int>(usage));
        const Policy rules = policy(strategy, usage, 1 + seed % 3, seed % 4 == 0 ? 1 : 8);
        const Mixed mixed(seed, rules);
        const Schedule planned = schedule(mixed.batch, mixed.analysis, rules);
        ASSERT_NO_FATAL_FAILURE(check_stages(planned, mixed.analysis, rules));
        ASSERT_NO_FATAL_FAILURE(check_each_job_runs_once(planned, mixed));
      }
    }
  }
}

Batch independent_calls(int count) {
  Batch batch;
  for (int i = 0; i < count; ++i) add_npp_call(batch, independent());
  return batch;
}

TEST(Scheduler, SpreadsIndependentCallsAsEachStrategySays) {
  struct Case {
    Strategy strategy;
    Usage usage;
    int calls;
    std::size_t lanes;
    std::uint32_t graphs;
  };
  for (const Case& c : {Case{Strategy::sequential, Usage::replayed, 100, 1, 0},
                        Case{Strategy::streams, Usage::once, 100, 16, 0},
                        Case{Strategy::streams, Usage::replayed, 5, 5, 0},
                        Case{Strategy::streams, Usage::captured, 100, graph_lanes / 2, 0},
                        Case{Strategy::fused, Usage::replayed, 100, 16, 0},
                        Case{Strategy::graph, Usage::once, 100, graph_lanes / 2, 1},
                        Case{Strategy::graph, Usage::replayed, 1, 1, 1},
                        Case{Strategy::automatic, Usage::once, 100, 16, 0},
                        Case{Strategy::automatic, Usage::once, 2, 2, 0},
                        Case{Strategy::automatic, Usage::replayed, 100, graph_lanes / 2, 1},
                        Case{Strategy::automatic, Usage::replayed, 1, 1, 1},
                        Case{Strategy::automatic, Usage::replayed, 240, 40, 1},
                        Case{Strategy::automatic, Usage::replayed, 384, graph_lanes, 1},
                        Case{Strategy::automatic, Usage::captured, 100, graph_lanes / 2, 0}}) {
    const Batch batch = independent_calls(c.calls);
    const Schedule planned = schedule(batch, policy(c.strategy, c.usage));
    const std::string text = explain(batch.recording(), analyse(batch), planned, true);
    EXPECT_EQ(widest(planned), c.lanes) << text;
    EXPECT_EQ(planned.graphs, c.graphs) << text;
  }
}

TEST(Scheduler, ForksOnlyForCallsThatOutlastTheirEnqueueing) {
  const auto lanes = [](NppiSize size, NppiSize window, int threads) {
    Batch batch;
    for (std::uint64_t i = 1; i <= 100; ++i) {
      batch.call<nppiFilterBox_64f_C1R_Ctx>(at<double>(1 << 20), 8192, at<double>(i << 24U), 8192,
                                            size, window, {0, 0});
    }
    Policy chosen = policy(Strategy::automatic);
    chosen.threads = threads;
    return widest(schedule(batch, chosen));
  };
  EXPECT_EQ(lanes({64, 64}, {5, 5}, 1), 1U);
  EXPECT_EQ(lanes({64, 64}, {5, 5}, 2), 16U);
  EXPECT_EQ(lanes({64, 64}, {15, 15}, 1), 16U);
  EXPECT_EQ(lanes({1000, 1000}, {5, 5}, 1), 16U);
}

TEST(Scheduler, HasManyJobsWithShapesOnTheDeviceTakeTurnsInTheScratch) {
  const auto frame = image(at(0), 4 * 4096, 4096, 4096);
  Batch batch;
  for (std::uint64_t i = 0; i < 1000; ++i)
    batch.add(mean_stddev(regions(frame, at<Rect>(1 << 30), 64), at<double>((2 << 28) + 1024 * i),
                          at<double>((2 << 28) + 1024 * i + 512)));
  const Schedule planned = schedule(batch);
  EXPECT_LT(planned.needs[0].bytes(), 40U << 20U);
  for (const Stage& stage : planned.stages) {
    for (std::uint32_t i = stage.first_step + 1; i < stage.end_step; ++i) {
      ASSERT_GT(planned.launches[planned.steps[i].first].partials,
                planned.launches[planned.steps[i - 1].first].partials);
    }
  }
}

TEST(Scheduler, LaunchesNothingForEmptyItemsThatHaveNoResult) {
  Batch batch;
  batch.add(fill(0.0F, rows(at(0), limits::max_items, 0)));
  EXPECT_EQ(schedule(batch).kernel_launches, 0U);
}

TEST(Scheduler, BeginsEachLaneOfASubmitWithOneOfTheLargestLaunches) {
  Addresses memory;
  const auto fresh = [&](std::size_t length) { return signal(memory.take(length), length); };
  Batch batch;
  batch.add(sum(fresh(100), memory.take(1)));
  batch.add(sqrt(fresh(15 << 20), fresh(15 << 20)));
  batch.add(exp(fresh(16 << 20), fresh(16 << 20)));
  std::vector<std::pair<std::uint32_t, int>> jobs_and_lanes;
  const Schedule planned = schedule(batch, policy(Strategy::automatic));
  for (const Step& step : planned.steps) jobs_and_lanes.emplace_back(step.job, step.lane);
  EXPECT_EQ(jobs_and_lanes, (decltype(jobs_and_lanes){{2, 0}, {1, 1}, {0, 0}}));
}

TEST(Scheduler, KeepsALaunchThatReusesScratchBehindTheSmallerOnesThatHadIt) {
  Addresses memory;
  Batch batch;
  // Sorting the second's segments takes more scratch than a wave may hold.
  for (const auto& [length, count] : {std::pair{1 << 20, 10}, {8 << 20, 2 << 20}, {64 << 20, 10}}) {
    const auto* offsets = reinterpret_cast<const int*>(memory.take(count + 1));
    batch.add(
        sum(segments(signal(memory.take(length), length), offsets, count), memory.take(count)));
  }
  const Schedule planned = schedule(batch, policy(Strategy::automatic));
  std::vector<std::vector<std::uint32_t>> jobs;
  for (const Stage& stage : planned.stages) {
    jobs.emplace_back();
    for (std::uint32_t step = stage.first_step; step < stage.end_step; ++step)
      jobs.back().push_back(planned.steps[step].job);
  }
  EXPECT_EQ(jobs, (decltype(jobs){{1, 0}, {2}}));
}

TEST(Scheduler, GivesTheCpuOneLaneAndNoGraph) {
  Batch batch;
  for (int i = 0; i < 10; ++i) batch.add(idle_task(independent()).capturable());
  for (const Strategy strategy : every_strategy) {
    const Schedule planned = schedule(batch, policy(strategy, Usage::replayed, 0));
    EXPECT_EQ(widest(planned), 1U);
    EXPECT_EQ(planned.graphs, 0U);
  }
}

TEST(Scheduler, AnEmptyBatchHasNoStage) {
  for (const Strategy strategy : every_strategy) {
    EXPECT_TRUE(schedule(Batch(), policy(strategy)).stages.empty());
  }
}

}  // namespace
}  // namespace nppbatch::test
