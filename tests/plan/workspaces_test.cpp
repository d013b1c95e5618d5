// Who holds the runtime's device memory, and when it is given back.
#include <omp.h>
#include <cstdint>
#include <memory>
#include <new>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

/// The least that a lane's scratch takes.
constexpr std::size_t thread_bytes = 16 << 10;

class Budget final : public Allocator {
 public:
  Budget(Rig& rig, std::size_t bytes) : rig_(rig), left_(bytes) {}

  void* allocate(std::size_t bytes, int device) override {
    if (bytes > left_) throw std::bad_alloc();
    left_ -= bytes;
    return rig_.memory(bytes / sizeof(float) + 1, device);
  }
  void deallocate(void* /*memory*/, std::size_t bytes, int /*device*/) noexcept override {
    left_ += bytes;
  }

 private:
  Rig& rig_;
  std::size_t left_;
};

class Workspaces : public testing::Test {
 protected:
  Batch filters(std::size_t count) {
    Batch batch;
    const float* in = rig.memory(16);
    float* out = rig.memory(16 * count);
    for (std::size_t i = 0; i < count; ++i) add_filter(batch, in, out + 16 * i);
    return batch;
  }

  /// These need tables, partials and tickets.
  Batch sums() {
    Batch batch;
    const float* in = rig.memory(Rig::input_size);
    float* out = rig.memory(2);
    batch.add(sum(signal(in, Rig::input_size), out));
    batch.add(sum(signal(in + 1, 10), out + 1));
    return batch;
  }

  /// Often enough to get a graph, even after one that was built in vain.
  static void repeat(Runtime& runtime, const Batch& batch, cudaStream_t on) {
    for (int i = 0; i < 8; ++i) runtime.submit(batch, on);
  }

  Runtime runtime_with_one_graph() const {
    Options options;
    options.cached_graphs = 1;
    return rig.runtime(options);
  }

  Rig rig{1};
  cudaStream_t stream = rig.stream();
  /// The graph of the first has more branches, and so more scratch.
  const Batch wide = filters(64), narrow = filters(4);
};

TEST_F(Workspaces, AnUnfinishedSubmitIsRememberedAmongManyStreamsThatComeAndGo) {
  Runtime runtime = rig.runtime();
  rig.gpus().hold(stream);
  runtime.submit(sums(), stream);
  const Batch batch = sums();
  for (int i = 0; i < 300; ++i) runtime.submit(batch, rig.stream()).wait();
  EXPECT_EQ(rig.gpus().counts.stalls, 0U);
  runtime.synchronize();
  EXPECT_EQ(rig.gpus().counts.stalls, 1U);
}

class NewVersions : public Workspaces {
 protected:
  /// Each iteration writes one temporary and reads it.
  Batch loop(std::size_t iterations, bool with_npp) {
    float *in = rig.memory(16 * iterations), *temporary = rig.memory(16),
          *out = rig.memory(16 * iterations);
    Batch batch;
    for (std::size_t at = 0; at < 16 * iterations; at += 16) {
      if (with_npp) {
        add_filter(batch, in + at, temporary);
      } else {
        batch.add(copy(signal(in + at, 16), signal(temporary, 16)));
      }
      batch.add(median(signal(temporary, 16), out + at));
    }
    return batch;
  }

  /// Since this was last asked, in order: `z` for a zeroing, and `n` for some calls of NPP. The rig
  /// reports a zeroing that races with a job.
  std::string events() {
    std::string found;
    for (const auto& all = rig.timeline().all(); seen_ < all.size(); ++seen_) {
      if (all[seen_].name == "zero") found += 'z';
      if (all[seen_].name == filter_name && (found.empty() || found.back() != 'n')) found += 'n';
    }
    return found;
  }

 private:
  std::size_t seen_ = 0;
};

TEST_F(NewVersions, AreZeroedBeforeNppFirstWritesThem) {
  Runtime runtime = rig.runtime();
  const auto submitted = [&](const Batch& batch) {
    runtime.submit(batch, stream, Strategy::fused).wait();
    return events();
  };
  EXPECT_EQ(submitted(loop(12, false)), "");
  EXPECT_EQ(submitted(loop(12, true)), "zn");
  EXPECT_EQ(submitted(loop(12, true)), "n");
  EXPECT_EQ(submitted(loop(600, true)), "zn");
}

TEST_F(NewVersions, OfAPlanOrACaptureAreZeroedOnce) {
  const Batch batch = loop(12, true);
  Runtime runtime = rig.runtime();
  Plan plan = runtime.plan(batch);
  EXPECT_EQ(events().substr(0, 1), "z");
  plan.launch(stream).wait();
  EXPECT_EQ(events(), "n");

  const auto graph = rig.capture(stream, [&] { runtime.submit(batch, stream); });
  EXPECT_EQ(events().substr(0, 1), "z");
  rig.replay(graph, stream);
  rig.gpus().as_caller(0, [&] { rig.gpus().synchronize(stream); });
  EXPECT_EQ(events(), "n");
}

// Threads that share a runtime would wait for each other meanwhile.
TEST_F(Workspaces, AWarmSubmitDoesNotAskAfterOtherStreams) {
  constexpr std::size_t streams = 8, rounds = 10;
  Runtime runtime = rig.runtime();
  std::vector<cudaStream_t> busy, idle;
  std::vector<Batch> batches;
  for (std::size_t i = 0; i < streams; ++i) {
    rig.gpus().hold(busy.emplace_back(rig.stream()));
    runtime.submit(sums(), busy.back());
    idle.push_back(rig.stream());
    batches.push_back(sums());
  }
  const auto submit_in_turn = [&] {
    for (std::size_t i = 0; i < rounds * streams; ++i)
      runtime.submit(batches[i % streams], idle[i % streams]).wait();
  };
  submit_in_turn();
  const std::size_t before = rig.gpus().counts.polls;
  submit_in_turn();
  EXPECT_LE(rig.gpus().counts.polls - before, rounds * streams);
  for (cudaStream_t stream : busy) rig.gpus().hold(stream, false);
}

TEST_F(Workspaces, AGraphThatRunsOutOfMemoryKeepsNone) {
  Options options;
  options.cached_graphs = 1;
  options.allocator = std::make_shared<Budget>(rig, 24 * thread_bytes);
  Runtime runtime = rig.runtime(options);
  runtime.run(wide, stream);
  const Counters before = runtime.counters();
  for (int i = 0; i < 4; ++i) {
    runtime.submit(wide, stream);
    EXPECT_EQ(runtime.counters().device_bytes, before.device_bytes);
  }
  EXPECT_GT(runtime.counters().allocations, before.allocations) << "no graph was tried";
  EXPECT_EQ(rig.gpus().counts.instantiations, 0U);
  EXPECT_NO_THROW(runtime.allocate<char>(8 * thread_bytes));
}

TEST_F(Workspaces, AnIdleGraphIsFreedByTheSubmitThatEvictsIt) {
  Runtime runtime = runtime_with_one_graph();
  repeat(runtime, wide, stream);
  runtime.synchronize();
  const std::uint64_t before = runtime.counters().device_bytes;
  repeat(runtime, narrow, stream);
  EXPECT_LT(runtime.counters().device_bytes, before);
}

TEST_F(Workspaces, AGraphEvictedInFlightIsFreedLaterButNotByAWarmSubmit) {
  for (const bool by_allocating : {false, true}) {
    Runtime runtime = runtime_with_one_graph();
    rig.gpus().hold(stream);
    repeat(runtime, wide, stream);
    const std::uint64_t before = runtime.counters().device_bytes;
    repeat(runtime, narrow, stream);
    const std::uint64_t both = runtime.counters().device_bytes;
    EXPECT_GT(both, before);
    EXPECT_EQ(rig.gpus().counts.stalls, 0U);

    rig.gpus().hold(stream, false);
    runtime.run(narrow, stream);
    runtime.submit(narrow, stream);
    EXPECT_EQ(runtime.counters().device_bytes, both);

    Buffer<char> buffer;
    if (by_allocating) {
      buffer = runtime.allocate<char>(1);
    } else {
      runtime.synchronize();
    }
    EXPECT_LT(runtime.counters().device_bytes - buffer.size(), before);
  }
}

TEST_F(Workspaces, AWarmBatchStaysWarmBesideGraphsPlansAndCaptures) {
  Runtime runtime = runtime_with_one_graph();
  const Batch warm = sums();
  runtime.run(warm, stream);
  const auto allocations_of_a_run = [&] {
    const std::uint64_t before = runtime.counters().allocations;
    runtime.run(warm, stream);
    return runtime.counters().allocations - before;
  };
  for (int i = 0; i < 4; ++i) {
    runtime.run(narrow, stream);
    EXPECT_EQ(allocations_of_a_run(), 0U) << "after run " << i;
  }
  EXPECT_EQ(rig.gpus().counts.instantiations, 1U);

  const Plan plan = runtime.plan(sums());
  EXPECT_EQ(allocations_of_a_run(), 0U);
  const auto graph = rig.capture(stream, [&] { runtime.submit(warm, stream); });
  EXPECT_EQ(allocations_of_a_run(), 0U);
}

TEST_F(Workspaces, APlanTakesThatOfOneThatIsGone) {
  Runtime runtime = runtime_with_one_graph();
  const Batch batch = sums();
  runtime.plan(batch).launch(stream).wait();
  repeat(runtime, narrow, stream);
  runtime.synchronize();
  const std::uint64_t before = runtime.counters().allocations;
  const Plan plan = runtime.plan(batch);
  EXPECT_EQ(runtime.counters().allocations, before);
}

// The simulation fails this for any memory that two submits share, or that is freed while in use.
TEST_F(Workspaces, ThreadsReplayEvictAndTrimAtOnce) {
  constexpr std::size_t threads = 4, bursts = 6, burst_length = 12, calls = 32;
  Options options;
  options.cached_graphs = 2;
  options.submit_threads = 2;
  Runtime runtime = rig.runtime(options);

  std::vector<Batch> batches;
  std::vector<cudaStream_t> streams;
  while (batches.size() < threads * bursts) batches.push_back(filters(calls));
  while (streams.size() < threads) streams.push_back(rig.stream());
  std::vector<std::thread> team;
  for (std::size_t thread = 0; thread < threads; ++thread) {
    team.emplace_back([&, thread] {
      for (std::size_t burst = 0; burst < bursts; ++burst) {
        for (std::size_t i = 0; i < burst_length; ++i)
          EXPECT_NO_THROW(runtime.submit(batches[thread * bursts + burst], streams[thread]));
        if (thread == 0 && burst % 3 == 2) runtime.trim();
        if (thread == 1) runtime.synchronize();
      }
    });
  }
  for (std::thread& thread : team) thread.join();

  const std::vector<std::size_t> made = rig.timeline().named(filter_name);
  EXPECT_EQ(made.size(), threads * bursts * burst_length * calls);
  std::size_t replayed = 0;
  std::set<std::thread::id> callers;
  for (const std::size_t id : made) {
    const Work& work = rig.timeline().all()[id];
    replayed += work.in_graph ? 1 : 0;
    callers.insert(work.thread);
  }
  EXPECT_GT(replayed, 0U);
  EXPECT_EQ(callers.size() > threads, omp_get_thread_limit() > 1) << "submits shared among threads";
  runtime.trim();
  EXPECT_EQ(runtime.counters().device_bytes, 0U);
}

}  // namespace
}  // namespace nppbatch::test
