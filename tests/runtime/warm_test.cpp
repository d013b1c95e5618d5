// This program counts allocations and device queries by standing in for those functions.

#include <cstdlib>
#include <new>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/peaks.hpp"
#include "tests/support/stand_in.hpp"

namespace {
thread_local std::size_t heap_allocations = 0, device_queries = 0;
}

NPPBATCH_STAND_IN void* operator new(std::size_t bytes) {
  ++heap_allocations;
  if (void* memory = std::malloc(bytes == 0 ? 1 : bytes)) return memory;
  throw std::bad_alloc();
}

NPPBATCH_STAND_IN void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++heap_allocations;
  return std::malloc(bytes == 0 ? 1 : bytes);
}

NPPBATCH_STAND_IN void operator delete(void* memory) noexcept { std::free(memory); }

NPPBATCH_STAND_IN void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

NPPBATCH_STAND_IN cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  ++device_queries;
  return NPPBATCH_REAL(cudaGetDeviceProperties)(properties, device);
}

NPPBATCH_STAND_IN cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr which, int device) {
  ++device_queries;
  return NPPBATCH_REAL(cudaDeviceGetAttribute)(value, which, device);
}

namespace nppbatch::test {
namespace {

using WarmHeap = RuntimeTest;

TEST_P(WarmHeap, RecordingSubmittingAndLaunchingTypedJobsAllocateNothing) {
  Peaks peaks(runtime());
  Buffer<float> cells = upload(std::vector<float>(40 * 32, 1));
  Buffer<float> totals = runtime().allocate<float>(40);
  Batch batch;
  const auto record = [&] {
    batch.clear();
    peaks.record(batch);
    for (std::size_t i = 0; i < totals.size(); ++i) {
      const auto row = signal(cells.data() + i * 32, 1 + i % 32);
      batch.add(square(row, row));
      batch.add(sum(row, totals.data() + i));
    }
  };
  const std::size_t cold = heap_allocations;
  record();
  const Plan plan = runtime().plan(batch, strategy());
  EXPECT_GT(heap_allocations, cold) << "the library's allocations are not counted";

  const auto frames = [&](int count) {
    for (int i = 0; i < count; ++i) {
      record();
      runtime().submit(batch, stream(), strategy()).wait();
      plan.launch(stream()).wait();
    }
  };
  frames(20);
  const std::size_t warm = heap_allocations;
  frames(50);
  EXPECT_EQ(heap_allocations - warm, 0U);
  EXPECT_TRUE(peaks.found(0));
  EXPECT_EQ(totals.download()[31], 32);
}

TEST_P(WarmHeap, RenamingRaggedTemporariesAndUnfusedCallsAllocateNothing) {
  Buffer<float> x = upload(std::vector<float>(64 * 64, 1)),
                reused = runtime().allocate<float>(64 * 64);
  Buffer<float> total = runtime().allocate<float>(1);
  std::vector<float> on_host(40);
  Batch batch;
  const auto frames = [&](int count) {
    for (int frame = 0; frame < count; ++frame) {
      batch.clear();
      for (int i = 0; i < 40; ++i) {
        const NppiSize size{1 + (7 * i + frame) % 20, 1 + 11 * i % 60};
        const auto box = image(reused.data(), 256, size.width, size.height);
        batch.call<nppiAbs_32f_C1R_Ctx>(x.data(), 256, reused.data(), 256, size);
        auto* bits = reinterpret_cast<Npp32s*>(reused.data());
        if (on_gpu()) batch.call<nppiMulC_32s_C1IRSfs_Ctx>(1, bits, 256, size, 0);
        batch.add(sum(box, total.data()));
        batch.add(copy(signal(total), signal(&on_host[i], 1)));
      }
      runtime().submit(batch, stream(), strategy()).wait();
    }
  };
  frames(20);
  const std::size_t warm = heap_allocations;
  frames(40);
  EXPECT_EQ(heap_allocations - warm, 0U);
  EXPECT_EQ(on_host[1], 7 * 12);
}

NPPBATCH_TEST_ON(WarmHeap, on_both_backends({Strategy::automatic, Strategy::fused}));

using WarmDevice = RuntimeTest;

TEST_P(WarmDevice, SubmitsQueryNoPropertyAndAllocateNoMemory) {
  const std::size_t cold = device_queries;
  device_info(0);
  EXPECT_GT(device_queries, cold) << "the library's queries are not counted";

  Peaks peaks(runtime(), 3);
  const auto frames = [&](int count) {
    for (int i = 0; i < count; ++i) {
      runtime().context(stream());
      runtime().submit(peaks.batch(), stream(), strategy()).wait();
    }
  };
  frames(10);
  const std::size_t queries = device_queries, allocations = runtime().counters().allocations;
  frames(fuses() ? 10'000 : 500);
  EXPECT_EQ(device_queries, queries);
  EXPECT_EQ(runtime().counters().allocations, allocations);
  EXPECT_TRUE(peaks.found(0));
}

NPPBATCH_TEST_ON(WarmDevice, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
