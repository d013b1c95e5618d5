// The graphs of batches that are submitted again and again.
#include <nppi_data_exchange_and_initialization.h>
#include <nppi_filtering_functions.h>

#include <array>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using detail::plan::MemoryKind;

constexpr std::size_t calls = 8;

NppStatus callers_own(float* /*out*/, NppStreamContext /*context*/) { return NPP_SUCCESS; }

namespace app {
NppStatus npp_wrapper(float* /*out*/, NppStreamContext /*context*/) { return NPP_SUCCESS; }

// NOLINTNEXTLINE(readability-identifier-naming)
NppStatus nppiWrapper_32f_C1R_Ctx(float* /*out*/, NppStreamContext /*context*/) {
  return NPP_SUCCESS;
}
}  // namespace app

/// Filters, then kernels that need tables and scratch. They write `out`, of 256 elements.
void add_calls(Batch& batch, const float* in, float* out) {
  for (std::size_t i = 0; i < calls; ++i) add_filter(batch, in + 16 * i, out + 16 * i);
  batch.add(sum(signal(out, 16 * calls), out + 200));
  batch.add(sum(signal(out + 1, 10), out + 201));
}

Options with_cache() {
  Options options;
  options.cached_graphs = 4;
  return options;
}

class GraphCache : public testing::Test {
 protected:
  Batch fresh_batch(int device = 0) {
    Batch batch;
    add_calls(batch, rig.memory(256, device), rig.memory(256, device));
    return batch;
  }

  Batch usual_batch() const {
    Batch batch;
    add_calls(batch, in, out);
    return batch;
  }

  /// Submits it, and tells whether its calls ran in a graph.
  bool replays(const Batch& batch, cudaStream_t on = nullptr) {
    const std::size_t before = rig.timeline().all().size();
    runtime->submit(batch, on != nullptr ? on : stream);
    std::size_t made = 0, in_graph = 0;
    for (std::size_t id = before; id < rig.timeline().all().size(); ++id) {
      const Work& work = rig.timeline().all()[id];
      made += work.name == filter_name ? 1 : 0;
      in_graph += work.name == filter_name && work.in_graph ? 1 : 0;
    }
    EXPECT_EQ(made, calls);
    return in_graph != 0;
  }

  /// Whether the third submit in a row is the first to be replayed.
  bool learns(const Batch& batch) { return !replays(batch) && !replays(batch) && replays(batch); }

  bool never_replays(const Batch& batch) {
    for (int i = 0; i < 6; ++i) {
      if (replays(batch)) return false;
    }
    return true;
  }

  std::size_t graphs_built() const { return rig.gpus().counts.instantiations; }

  Rig rig{2};
  std::optional<Runtime> runtime = rig.runtime(with_cache());
  cudaStream_t stream = rig.stream();
  float *in = rig.memory(256), *out = rig.memory(256);
};

TEST_F(GraphCache, ABatchRecordedAnewIsReplayedAndThenWarm) {
  for (int i = 0; i < 8; ++i) EXPECT_EQ(replays(usual_batch()), i >= 2);
  const SimulatedDriver::Counts warm = rig.gpus().counts;
  for (int i = 0; i < 92; ++i) ASSERT_TRUE(replays(usual_batch()));
  EXPECT_EQ(rig.gpus().counts.creations, warm.creations);
  EXPECT_EQ(rig.gpus().counts.waits, warm.waits);
  EXPECT_EQ(rig.gpus().counts.captures, warm.captures);
  EXPECT_EQ(graphs_built(), 1U);

  const Counters counters = runtime->counters();
  EXPECT_EQ(counters.batches, 100U);
  EXPECT_EQ(counters.jobs, 100 * (calls + 2));
  EXPECT_EQ(counters.calls, 100 * calls);
  EXPECT_EQ(counters.launches, 100U);
}

TEST_F(GraphCache, OnlyAutomaticAndGraphKeepOne) {
  for (const Strategy strategy : every_strategy_on_gpus) {
    const std::size_t before = graphs_built();
    for (int i = 0; i < 10; ++i) runtime->run(usual_batch(), strategy, stream);
    const std::size_t expected = strategy == Strategy::graph       ? 3
                                 : strategy == Strategy::automatic ? 1
                                                                   : 0;
    EXPECT_EQ(graphs_built() - before, expected) << to_string(strategy);
  }
}

TEST_F(GraphCache, ItIsOffByDefaultAndWhereCaptureIsNotAllowed) {
  runtime = rig.runtime();
  EXPECT_TRUE(never_replays(usual_batch()));
  Options options = with_cache();
  options.allow_capture = false;
  runtime = rig.runtime(options);
  EXPECT_TRUE(never_replays(usual_batch()));
}

TEST_F(GraphCache, AnyDifferenceMakesAnotherBatch) {
  struct Details {
    float constant = 1, scalar = 1;
    int width = 2;
    std::size_t declared = 8, scratch_bytes = 64, length = 4;
  };
  float* extra = rig.memory(256);
  const auto record = [&](const Details& details) {
    Batch batch = usual_batch();
    const std::array<float, 3> value{0, 0, details.constant};
    batch.call<nppiSet_32f_C3R_Ctx>(value.data(), extra, 64, {details.width, 1});
    batch.call<nppsArctan_32f_I_Ctx>(extra + 32, 1).writes(extra + 32, details.declared);
    // Any function with a pointer serves to show named scratch.
    batch
        .call<nppiSet_32f_C4R_Ctx>(host({0.F, 0.F, 0.F, 0.F}), scratch(details.scratch_bytes), 16,
                                   {1, 1})
        .independent();
    batch.add(fill(details.scalar, signal(extra + 64, details.length)));
    return batch;
  };
  ASSERT_TRUE(learns(record({})));
  for (const auto& change : std::vector<std::function<void(Details&)>>{
           [](Details& d) { d.constant = 2; }, [](Details& d) { d.scalar = 2; },
           [](Details& d) { d.width = 1; }, [](Details& d) { d.declared = 65; },
           [](Details& d) { d.scratch_bytes = 65; }, [](Details& d) { d.length = 5; }}) {
    Details details;
    change(details);
    EXPECT_FALSE(replays(record(details)));
    EXPECT_TRUE(replays(record({})));
  }
}

TEST_F(GraphCache, WorkOnTheHostIsNeverLeftOut) {
  int runs = 0;
  Batch with_task = usual_batch();
  with_task.add(task(independent(), [&](const Lane& /*lane*/) { ++runs; }).capturable());
  EXPECT_TRUE(never_replays(with_task));
  EXPECT_EQ(runs, 6);

  Batch with_own_function = usual_batch();
  with_own_function.call<callers_own>(out).independent();
  EXPECT_TRUE(never_replays(with_own_function));

  std::vector<float> pageable(4);
  Batch copying = usual_batch();
  copying.add(copy(signal(out, 4), signal(pageable.data(), 4)));
  EXPECT_TRUE(never_replays(copying));
}

TEST_F(GraphCache, ACallersFunctionIsNotNppsForItsName) {
  Batch prefixed = usual_batch(), namesake = usual_batch();
  prefixed.call<app::npp_wrapper>(out).independent();
  namesake.call<app::nppiWrapper_32f_C1R_Ctx>(out).independent();
  EXPECT_TRUE(never_replays(prefixed));
  EXPECT_TRUE(never_replays(namesake));
}

TEST_F(GraphCache, UnsafeCallsAreNotReplayed) {
  Batch batch = usual_batch();
  add_unsafe_filter(batch, in, rig.memory(16));
  EXPECT_TRUE(never_replays(batch));
}

TEST_F(GraphCache, MemoryThatCameBackAtItsAddressGetsAnotherGraph) {
  float* pinned = rig.pinned(4);
  Batch batch = usual_batch();
  batch.add(copy(signal(out, 4), signal(pinned, 4)));
  const auto learns_and_ends = [&] {
    const bool learnt = learns(batch);
    runtime->synchronize();
    return learnt;
  };
  ASSERT_TRUE(learns_and_ends());
  rig.gpus().reallocate(out, MemoryKind::device, 0);
  EXPECT_TRUE(learns_and_ends());
  rig.gpus().reallocate(pinned, MemoryKind::pinned, -1);
  EXPECT_TRUE(learns_and_ends());

  rig.gpus().reallocate(in, MemoryKind::device, 1);
  EXPECT_THROW(runtime->submit(batch, stream), InvalidArgument);
  rig.gpus().reallocate(out, MemoryKind::device, 1);
  EXPECT_TRUE(learns_and_ends());
  EXPECT_EQ(rig.writer_of(out).device, 1);

  rig.gpus().reallocate(out, MemoryKind::pageable, -1);
  EXPECT_THROW(runtime->submit(batch, stream), InvalidArgument);
}

TEST_F(GraphCache, AStreamTakesTheGraphOverOnlyOnceItIsFree) {
  const Batch batch = usual_batch();
  ASSERT_TRUE(learns(batch));
  rig.gpus().hold(stream);
  ASSERT_TRUE(replays(batch));

  cudaStream_t other = rig.stream();
  rig.gpus().as_caller(0, [&] {
    const detail::cuda::Owned<cudaEvent_t> event(rig.gpus(), rig.gpus().create_event());
    rig.gpus().record(event.get(), stream);
    rig.gpus().wait(other, event.get());
  });
  EXPECT_FALSE(replays(batch, other));
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
  runtime->synchronize();
  EXPECT_TRUE(replays(batch, other));
  EXPECT_EQ(graphs_built(), 1U);
}

TEST_F(GraphCache, TheCallersCaptureGetsNodesOfItsOwn) {
  const Batch batch = usual_batch();
  ASSERT_TRUE(learns(batch));
  const auto graph = rig.capture(stream, [&] { runtime->submit(batch, stream); });
  runtime->trim();
  rig.replay(graph, stream);
  EXPECT_EQ(rig.timeline().named(filter_name).size(), 4 * calls);
  runtime->run(batch, stream);
}

TEST_F(GraphCache, ThreadsMaySubmitOneBatch) {
  // The outputs go to scratch, since the threads' submits do overlap.
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) {
    batch
        .call<nppiFilterBox_64f_C1R_Ctx>(reinterpret_cast<const double*>(in), 16, scratch(64), 16,
                                         {2, 4}, {1, 1}, {0, 0})
        .independent();
  }
  std::vector<std::thread> threads;
  for (cudaStream_t on : {stream, stream, rig.stream(), rig.stream()}) {
    threads.emplace_back([&, on] {
      for (int i = 0; i < 50; ++i) runtime->submit(batch, on);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(rig.timeline().named(filter_name).size(), 200 * calls);
  EXPECT_EQ(graphs_built(), 1U);
}

TEST_F(GraphCache, ReplaysRepeatTheWarningsInTheOrderOfTheJobs) {
  rig.gpus().npp[filter_name].status = NPP_NO_OPERATION_WARNING;
  constexpr std::size_t many = 70;  // More than a graph has branches.
  Batch batch;
  for (std::size_t i = 0; i < many; ++i) add_filter(batch, in, rig.memory(16));
  for (int round = 0; round < 5; ++round) {
    const Submission submission = runtime->submit(batch, stream);
    ASSERT_EQ(submission.warnings().size(), many);
    for (std::size_t i = 0; i < many; ++i) EXPECT_EQ(submission.warnings()[i].job, i);
  }
  EXPECT_EQ(graphs_built(), 1U);
  EXPECT_EQ(runtime->counters().warnings, 5 * many);
}

TEST_F(GraphCache, AnErrorWhileBuildingIsTheBatchsOwn) {
  const Batch batch = usual_batch();
  for (int i = 0; i < 2; ++i) replays(batch);
  rig.gpus().npp[filter_name].status = NPP_STEP_ERROR;
  EXPECT_EQ(thrown_by<NppError>([&] { runtime->submit(batch, stream); }).job(), 0U);
  rig.gpus().npp.clear();
  for (int i = 1; i <= 6; ++i) EXPECT_EQ(replays(batch), i == 6);
}

TEST_F(GraphCache, ACycleKeepsTheGraphsThatFit) {
  for (const std::size_t length : {3, 7, 100}) {
    runtime->trim();
    const std::size_t before = graphs_built();
    std::vector<Batch> cycle;
    while (cycle.size() < length) cycle.push_back(fresh_batch());
    std::size_t replayed = 0;
    for (int round = 0; round < 12; ++round) {
      for (const Batch& batch : cycle) replayed += replays(batch) ? 1 : 0;
    }
    const std::size_t graphs = length == 3 ? 3 : length == 7 ? 4 : 0;
    EXPECT_EQ(graphs_built() - before, graphs);
    EXPECT_EQ(replayed, 10 * graphs);
  }
}

TEST_F(GraphCache, ShortBurstsSoonGetNoGraphsButLongOnesDo) {
  rig.gpus().hold(stream);
  const auto bursts = [&](int count, int length) {
    const std::size_t before = graphs_built();
    for (int burst = 0; burst < count; ++burst) {
      const Batch batch = fresh_batch();
      for (int i = 0; i < length; ++i) replays(batch);
    }
    return graphs_built() - before;
  };
  EXPECT_EQ(bursts(12, 4), 5U);
  rig.gpus().hold(stream, false);
  EXPECT_EQ(bursts(8, 120), 8U);
}

TEST_F(GraphCache, TrimAndDestructionFreeItWithWorkInFlight) {
  const Batch batch = usual_batch();
  rig.gpus().hold(stream);
  ASSERT_TRUE(learns(batch));
  runtime->trim();
  EXPECT_EQ(runtime->counters().device_bytes, 0U);

  ASSERT_TRUE(learns(batch));
  const Submission submission = runtime->submit(batch, stream);
  EXPECT_FALSE(submission.ready());
  runtime.reset();
  EXPECT_TRUE(submission.ready());
}

/// Builds, replays and evicts. Returns the name of the call that failed, if any did.
std::string submit_through_failure(std::size_t n) {
  Rig rig(1);
  Options options;
  options.cached_graphs = 1;
  std::optional<Runtime> runtime = rig.runtime(options);
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  const auto state = rig.gpus().thread_state();
  float* const outs[] = {rig.memory(256), rig.memory(256)};
  const float* in = rig.memory(256);

  rig.gpus().fail_call(n);
  for (int i = 0; i < 8; ++i) {
    Batch batch;
    add_calls(batch, in, outs[i / 4]);
    const bool failed_before = !rig.gpus().failed_call().empty();
    std::size_t before = rig.timeline().named(filter_name).size();
    try {
      runtime->submit(batch, stream);
    } catch (const Error& error) {
      EXPECT_TRUE(!failed_before && !rig.gpus().failed_call().empty()) << error.what();
      EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
      before = rig.timeline().named(filter_name).size();
      runtime->submit(batch, stream);
    }
    EXPECT_EQ(rig.timeline().named(filter_name).size() - before, calls);
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
    EXPECT_EQ(rig.gpus().thread_state(), state);
  }
  runtime.reset();
  return rig.gpus().failed_call();
}

TEST(GraphCacheFailures, AnyOneDriverCallMayFail) {
  std::set<std::string> failed;
  for (std::size_t n = 1; failed.count("") == 0 && !HasFailure(); ++n) {
    SCOPED_TRACE(testing::Message() << "call " << n);
    ASSERT_NO_THROW(failed.insert(submit_through_failure(n)));
  }
  for (const char* call : {"locate", "allocate", "set_frontier", "instantiate", "launch a graph"}) {
    EXPECT_EQ(failed.count(call), 1U) << call;
  }
}

}  // namespace
}  // namespace nppbatch::test
