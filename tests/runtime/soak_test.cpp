#include <malloc.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>
#include <functional>
#include <iostream>

#include "tests/runtime/background.hpp"
#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/load.hpp"
#include "tests/runtime/unfused_work.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t threads = 16, warm_up_batches = 2'500, later_batches = 2'500;
constexpr std::int64_t mebibyte = 1 << 20;

/// In bytes.
struct Usage {
  std::int64_t heap, resident, device, held_on_device, held_pinned;

  friend std::ostream& operator<<(std::ostream& out, const Usage& usage) {
    return out << "heap " << usage.heap << ", resident " << usage.resident << ", device "
               << usage.device << ", held on the device " << usage.held_on_device
               << ", held pinned " << usage.held_pinned;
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
          resident_pages * sysconf(_SC_PAGESIZE), static_cast<std::int64_t>(total - free),
          static_cast<std::int64_t>(counters.device_bytes),
          static_cast<std::int64_t>(counters.pinned_bytes)};
}

/// Random batches from many threads must be right, and memory must stay flat, while the thread that
/// `start_rival` returns is at work.
void soak(Runtime& runtime, const std::function<Background()>& start_rival) {
  const Constants constants(runtime);
  const auto load = [&](std::uint64_t first_seed, std::size_t batches) {
    {
      const Background rival = start_rival();
      on_threads(threads, [&](std::size_t thread) {
        run_load(runtime, constants, first_seed + thread, batches);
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
}

using Soak = RuntimeTest;

TEST_P(Soak, WithNoCaptureBesideAThreadThatSynchronizesTheDevice) {
  Options settings = options();
  settings.allow_capture = false;
  Runtime uncaptured(settings);
  soak(uncaptured, synchronize_the_device_often);
}

TEST_P(Soak, WithCapturesAndTheGraphCacheBesideUnsafeCallsAndFrees) {
  Options settings = options();
  settings.cached_graphs = 2;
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

}  // namespace
}  // namespace nppbatch::test
