#include <malloc.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>
#include <functional>
#include <iostream>
#include <string>

#include "tests/runtime/background.hpp"
#include "tests/runtime/cuda_census.hpp"
#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/load.hpp"
#include "tests/runtime/loop_load.hpp"
#include "tests/runtime/unfused_work.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t threads = 16, warm_up_batches = 2'000, later_batches = 2'000;
constexpr std::int64_t mebibyte = 1 << 20;

struct Usage {
  std::int64_t heap, resident, device, held_on_device, held_pinned;  ///< In bytes.
  Handles handles;

  friend std::ostream& operator<<(std::ostream& out, const Usage& usage) {
    return out << "heap " << usage.heap << ", resident " << usage.resident << ", device "
               << usage.device << ", held on the device " << usage.held_on_device
               << ", held pinned " << usage.held_pinned << ", " << usage.handles;
  }
};

Usage usage_of(Runtime& runtime) {
  runtime.synchronize();
  malloc_trim(0);
  const auto heap = mallinfo2();
  std::int64_t pages = 0, resident_pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> resident_pages;
  std::size_t free = 0, total = 0;
  NPPBATCH_CUDA_OK(cudaMemGetInfo(&free, &total));
  const Counters counters = runtime.counters();
  return {static_cast<std::int64_t>(heap.uordblks + heap.hblkhd),
          resident_pages * sysconf(_SC_PAGESIZE),
          static_cast<std::int64_t>(total - free),
          static_cast<std::int64_t>(counters.device_bytes),
          static_cast<std::int64_t>(counters.pinned_bytes),
          live_handles()};
}

Options for_loops(Options options) {
  options.max_renamed_bytes = LoopLoad::renamed_bytes;
  return options;
}

/// A soak proves nothing about a path that its loops do not take.
void expect_every_path(Runtime& runtime, const LoopLoad& loops) {
  const std::string plans = loops.explain(runtime);
  const auto expect = [&](const char* part) {
    EXPECT_NE(plans.find(part), std::string::npos) << "no plan has: " << part;
  };
  for (const char* part : {"renamed into", "kept in registers", "max_renamed_bytes", ": write-back",
                           ": chain", ": accumulation", ": resize", ": gaussian", ": match_peak",
                           ": median of", ": mean of", "sorted by size on the device"})
    expect(part);
  if (runtime.backend() == Backend::cpu) return;
  for (const char* part : {"through pinned memory", ": nppiMulC_32s_C3RSfs_Ctx", " in graph 0"})
    expect(part);
}

/// Random batches and loops from many threads must be right, and memory and handles must stay flat,
/// while the thread that `start_rival` returns is at work.
void soak(Runtime& runtime, const std::function<Background()>& start_rival) {
  const Constants constants(runtime);
  const LoopLoad loops(runtime);
  expect_every_path(runtime, loops);
  const std::size_t cached_graphs = runtime.options().cached_graphs;
  const auto load = [&](std::uint64_t first_seed, std::size_t batches) {
    {
      const Background rival = start_rival();
      on_threads(threads + (cached_graphs != 0 ? 1 : 0), [&](std::size_t thread) {
        if (thread == threads) return loops.repeat(runtime);
        // Half of the threads begin with each, so that the two meet.
        if (thread % 2 == 0) loops.run(runtime, first_seed + thread);
        run_load(runtime, constants, first_seed + thread, batches);
        if (thread % 2 != 0) loops.run(runtime, first_seed + thread);
      });
    }
    return usage_of(runtime);
  };
  const Usage warm = load(0, warm_up_batches);
  const Usage last = load(threads, later_batches);
  std::cout << "warm: " << warm << "\nlast: " << last << '\n';

  EXPECT_GE(runtime.counters().batches, threads * (warm_up_batches + later_batches));
  // Pools still meet a new peak now and then, and the driver grows its own in large steps.
  EXPECT_LT(last.heap - warm.heap, 16 * mebibyte);
  EXPECT_LT(last.resident - warm.resident, 64 * mebibyte);
  EXPECT_LT(last.device - warm.device, 64 * mebibyte);
  EXPECT_LT(last.held_on_device - warm.held_on_device, 16 * mebibyte);
  EXPECT_LT(last.held_pinned - warm.held_pinned, 16 * mebibyte);

  EXPECT_GT(warm.handles.streams, 0U);
  // At a peak each thread borrows a stream to load or capture on.
  EXPECT_LE(last.handles.streams, warm.handles.streams + threads + 2);
  EXPECT_EQ(last.handles.graphs, 0U);
  EXPECT_LE(last.handles.executables, cached_graphs);
}

class Soak : public RuntimeTest {
 protected:
  /// The test's runtime is gone by now.
  void TearDown() override { EXPECT_EQ(live_handles().all(), 0U) << live_handles(); }
};

TEST_P(Soak, WithNoCaptureBesideAThreadThatSynchronizesTheDevice) {
  Options settings = for_loops(options());
  settings.allow_capture = false;
  Runtime uncaptured(settings);
  soak(uncaptured, synchronize_the_device_often);
}

TEST_P(Soak, WithCapturesAndTheGraphCacheBesideUnsafeCallsAndFrees) {
  Options settings = for_loops(options());
  // One each for the rival and for the thread that repeats loops, and one to give way.
  settings.cached_graphs = 3;
  Runtime caching(settings);
  const OwnStream own;
  soak(caching, [&] {
    return Background(std::chrono::milliseconds(20), [&] {
      repeat_safe_calls(caching, own.get());
      run_unsafe_call(caching, own.get());
    });
  });
}

NPPBATCH_TEST_ON(Soak, gpu_only());

/// So that a machine with no GPU notices if the soak's loops go wrong, or stop reaching a path.
TEST(SoakedLoops, AreRightAndTakeEveryPathOnTheCpu) {
  Options settings;
  settings.backend = Backend::cpu;
  Runtime runtime(for_loops(settings));
  const LoopLoad loops(runtime);
  expect_every_path(runtime, loops);
  EXPECT_NO_THROW(on_threads(4, [&](std::size_t thread) { loops.run(runtime, thread); }));
}

}  // namespace
}  // namespace nppbatch::test
