#include <malloc.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>
#include <iostream>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/load.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t threads = 16, warm_up_batches = 2'500, later_batches = 10'000;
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

using Soak = RuntimeTest;

TEST_P(Soak, RandomBatchesFromManyThreadsAreRightAndMemoryStaysFlat) {
  const Constants constants(runtime());
  const auto load = [&](std::uint64_t first_seed, std::size_t batches) {
    on_threads(threads, [&](std::size_t thread) {
      run_load(runtime(), constants, first_seed + thread, batches);
    });
    return usage_of(runtime());
  };
  const Usage warm = load(0, warm_up_batches);
  const Usage last = load(threads, later_batches);
  std::cout << "warm: " << warm << "\nlast: " << last << '\n';

  EXPECT_EQ(runtime().counters().batches, threads * (warm_up_batches + later_batches));
  // Pools still meet a new peak now and then, and the driver grows its own in large steps.
  EXPECT_LT(last.heap - warm.heap, 16 * mebibyte);
  EXPECT_LT(last.resident - warm.resident, 64 * mebibyte);
  EXPECT_LT(last.device - warm.device, 64 * mebibyte);
  EXPECT_LT(last.held_on_device - warm.held_on_device, 16 * mebibyte);
  EXPECT_LT(last.held_pinned - warm.held_pinned, 16 * mebibyte);
}

NPPBATCH_TEST_ON(Soak, gpu_only());

}  // namespace
}  // namespace nppbatch::test
