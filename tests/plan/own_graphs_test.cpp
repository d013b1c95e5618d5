// When the runtime captures, and what keeps its other work away from those captures.
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "tests/plan/rig.hpp"
#include "tests/support/host_heap.hpp"

namespace nppbatch::test {
namespace {

/// Waits for the whole device at each call, as some pools do.
class Synchronizing final : public Allocator {
 public:
  explicit Synchronizing(SimulatedDriver& gpus) : gpus_(gpus) {}

  void* allocate(std::size_t bytes, int /*device*/) override {
    gpus_.touch_whole_device("the allocator");
    return gpus_.allocate(bytes, detail::plan::MemoryKind::device);
  }
  void deallocate(void* memory, std::size_t /*bytes*/, int /*device*/) noexcept override {
    if (const auto action = std::exchange(before_next_free, nullptr)) action();
    gpus_.free(memory, detail::plan::MemoryKind::device);
  }

  std::function<void()> before_next_free;

 private:
  SimulatedDriver& gpus_;
};

Batch capturable(const std::function<void()>& body) {
  Batch batch;
  batch.add(task(independent(), [body](const Lane& /*lane*/) { body(); }).capturable());
  return batch;
}

class OwnGraphs : public testing::Test {
 protected:
  Runtime with_allocator() const {
    Options options;
    options.allocator = allocator;
    return rig.runtime(options);
  }

  Rig rig{1};
  cudaStream_t stream = rig.stream();
  const SimulatedDriver::Counts& counts = rig.gpus().counts;
  std::shared_ptr<Synchronizing> allocator = std::make_shared<Synchronizing>(rig.gpus());
};

TEST_F(OwnGraphs, SubmitAndRunCaptureNothingByDefault) {
  Runtime runtime = rig.runtime();
  Batch batch;
  for (int i = 0; i < 8; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  for (const Strategy strategy : every_strategy_on_gpus) {
    for (int i = 0; i < 8 && strategy != Strategy::graph; ++i) {
      runtime.submit(batch, stream, strategy).wait();
      runtime.run(batch, strategy);
    }
  }
  EXPECT_EQ(counts.captures, 0U);
}

TEST_F(OwnGraphs, KernelsAndTransfersAreNodesThatARebindUpdatesInPlace) {
  float *first = rig.memory(Rig::input_size), *second = rig.memory(Rig::input_size);
  float *out = rig.memory(16), *host = rig.pinned(16);
  Batch batch;
  batch.add(copy(signal(host, 8), signal(first, 8)));
  batch.add(sum(signal(first, Rig::input_size), out));
  batch.add(max_value(segments(signal(first, 100), reinterpret_cast<const int*>(rig.memory(3)), 2),
                      out + 1));
  batch.add(copy(signal(out, 3), signal(host + 8, 3)));
  Plan plan = rig.runtime().plan(batch);
  plan.launch(stream);
  plan.rebind({{first, second, Rig::input_size}});
  plan.launch(stream);

  EXPECT_EQ(counts.captures, 0U);
  EXPECT_EQ(counts.instantiations, 1U);
  EXPECT_EQ(rig.timeline().named("sort").size(), 2U);
  for (const float* written : {second, out, out + 1, host + 8})
    EXPECT_TRUE(rig.writer_of(written).in_graph);
}

TEST_F(OwnGraphs, WithoutLeaveToCaptureCallsOverlapOnStreams) {
  Options options;
  options.allow_capture = false;
  options.cached_graphs = 4;
  Runtime runtime = rig.runtime(options);
  Batch batch;
  const float* out = rig.add_work(batch);
  for (int i = 0; i < 8; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  for (const Strategy strategy : every_strategy_on_gpus) {
    for (int i = 0; i < 4; ++i) runtime.submit(batch, stream, strategy);
    runtime.plan(batch, strategy).launch(stream);
  }
  EXPECT_EQ(counts.captures, 0U);

  const Plan plan = runtime.plan(batch);
  plan.launch(stream);
  EXPECT_TRUE(mentions(plan.explain(), "`allow_capture` is false"));
  EXPECT_TRUE(rig.writer_of(out).in_graph);
  runtime.plan(batch, Strategy::graph).launch(stream);
  const Timeline::Ids calls = rig.timeline().named(filter_name);
  EXPECT_FALSE(rig.timeline().precedes(calls[calls.size() - 2], calls.back()));
  EXPECT_NO_THROW(rig.capture(stream, [&] { plan.launch(stream); }));
}

TEST_F(OwnGraphs, APlanCapturesItsOwnCopyOfATask) {
  struct Body {
    void operator()(const Lane& /*lane*/) const { *ran = alive; }
    explicit Body(std::weak_ptr<int>* where) : ran(where) {}
    Body(const Body& other) : ran(other.ran) {}

    std::weak_ptr<int>* ran;
    std::shared_ptr<int> alive = std::make_shared<int>();
  };
  std::weak_ptr<int> ran;
  Batch batch;
  batch.add(task(independent(), Body(&ran)).capturable());
  const Plan plan = rig.runtime().plan(batch);
  batch.clear();
  EXPECT_FALSE(ran.expired());
}

TEST_F(OwnGraphs, TheAllocatorIsNotAskedForACallsScratchDuringTheCapture) {
  Batch batch;
  for (int i = 0; i < 8; ++i) add_filter(batch, rig.memory(16), rig.memory(16));
  with_allocator().plan(batch).launch(stream);
  const Timeline::Ids calls = rig.timeline().named(filter_name);
  ASSERT_EQ(calls.size(), 8U);
  EXPECT_TRUE(rig.timeline().all()[calls[0]].in_graph);
}

TEST_F(OwnGraphs, ATaskMayAllocateAndDestroyABuffer) {
  Runtime runtime = rig.runtime();
  const Plan plan = runtime.plan(capturable([&] { runtime.allocate<int>(1); }));
  EXPECT_EQ(counts.instantiations, 1U);
}

TEST_F(OwnGraphs, ABufferDestroyedWithNoHostMemoryLeftDoesNotBreakTheCapture) {
  Runtime runtime = rig.runtime();
  Buffer<int> buffer = with_allocator().allocate<int>(1);
  void* const memory = buffer.data();
  bool freed = false, ran_short = false;
  allocator->before_next_free = [&] { freed = true; };
  runtime.plan(capturable([&] {
    const HostShortage shortage(1, /*lasts=*/true);
    buffer = {};
    ran_short = shortage.met();
  }));
  EXPECT_TRUE(ran_short);
  EXPECT_EQ(counts.instantiations, 1U);
  ASSERT_FALSE(freed);
  allocator->deallocate(memory, sizeof(int), 0);
}

TEST_F(OwnGraphs, DeviceWideCallsOfOtherRuntimesWaitForACapture) {
  Runtime runtime = rig.runtime(), plain = rig.runtime(), hooked = with_allocator();
  Buffer<int> buffer = plain.allocate<int>(1);
  Batch unsafe;
  add_unsafe_filter(unsafe, rig.memory(16), rig.memory(16));
  const std::vector<std::function<void()>> actions = {
      [&] { buffer = {}; }, [&] { hooked.allocate<int>(1); }, [&] { plain.run(unsafe); },
      [&] { plain.run(unsafe, Strategy::sequential); }};
  for (const auto& action : actions) {
    std::future<void> other;
    runtime.plan(capturable([&] {
      other = std::async(std::launch::async, action);
      other.wait_for(std::chrono::milliseconds(20));  // Long enough to collide, if it would.
    }));
    other.get();
  }
  EXPECT_EQ(counts.instantiations, actions.size());
}

TEST_F(OwnGraphs, ATaskMayWaitForAThreadThatDestroysABuffer) {
  Runtime runtime = rig.runtime();
  Buffer<int> buffer = with_allocator().allocate<int>(1);
  bool freed = false;
  allocator->before_next_free = [&] { freed = true; };
  runtime.plan(capturable([&] { std::thread([&] { buffer = {}; }).join(); }));
  EXPECT_TRUE(freed);
}

TEST_F(OwnGraphs, APlanMadeWhileAFreeIsStalledRunsOnStreams) {
  Runtime runtime = rig.runtime();
  Buffer<int> buffer = with_allocator().allocate<int>(1);
  int runs = 0;
  Plan plan;
  allocator->before_next_free = [&] {
    std::thread([&] { plan = runtime.plan(capturable([&] { ++runs; })); }).join();
  };
  buffer = {};
  for (int i = 0; i < 2; ++i) plan.launch(stream);
  EXPECT_EQ(counts.captures, 0U);
  EXPECT_EQ(runs, 2);
}

TEST_F(OwnGraphs, ThreadsCaptureFreeAndMakeUnsafeCallsAtOnce) {
  Runtime runtime = rig.runtime();
  Batch safe, unsafe;
  rig.add_work(safe);
  add_unsafe_filter(unsafe, rig.memory(16), rig.memory(16));
  const std::vector<std::function<void()>> actions = {
      [&] { runtime.plan(safe); },
      [&] { runtime.plan(capturable([&] { runtime.allocate<int>(1); })); },
      [&] { runtime.allocate<int>(1); }, [&] { runtime.run(unsafe); }, [&] { runtime.trim(); }};
  std::vector<std::thread> threads;
  for (const auto& action : actions) {
    threads.emplace_back([&action] {
      for (int i = 0; i < 100; ++i) EXPECT_NO_THROW(action());
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(rig.timeline().named(unsafe_filter_name).size(), 100U);
  EXPECT_GT(counts.captures, 0U);
}

}  // namespace
}  // namespace nppbatch::test
