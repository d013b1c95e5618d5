#include <map>
#include <memory>
#include <new>
#include <stdexcept>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

/// For one thread. It overwrites what it takes back, so that freeing too soon spoils a result.
class Ledger final : public Allocator {
 public:
  void* allocate(std::size_t bytes, int device) override {
    if (closed) throw std::runtime_error("the pool is closed");
    if (exhausted) throw std::bad_alloc();
    int current = -1;
    NPPBATCH_CUDA_OK(cudaGetDevice(&current));
    EXPECT_EQ(current, device);
    void* memory = nullptr;
    NPPBATCH_CUDA_OK(cudaMalloc(&memory, bytes));
    blocks_[memory] = bytes;
    held += bytes;
    return memory;
  }

  void deallocate(void* memory, std::size_t bytes, int /*device*/) noexcept override {
    EXPECT_EQ(blocks_[memory], bytes);
    blocks_.erase(memory);
    held -= bytes;
    // Unlike cudaFree, this does not wait for other streams.
    cudaMemsetAsync(memory, 0, bytes, stream_.get());
    cudaStreamSynchronize(stream_.get());
    retired_.emplace_back(static_cast<char*>(memory), cudaFree);
  }

  bool exhausted = false, closed = false;
  std::size_t held = 0;

 private:
  OwnStream stream_;
  std::map<void*, std::size_t> blocks_;
  std::vector<CudaMemory<char>> retired_;
};

class Lifetimes : public RuntimeTest {
 protected:
  Runtime with_ledger() {
    ledger = std::make_shared<Ledger>();
    Options settings = options();
    settings.allocator = ledger;
    return Runtime(settings);
  }

  std::shared_ptr<Ledger> ledger;
};

TEST_P(Lifetimes, TheAllocatorSuppliesAllDeviceMemoryAndGetsItBack) {
  {
    Runtime hooked = with_ledger();
    Peaks peaks(hooked);
    const std::size_t buffers = ledger->held;
    EXPECT_GT(buffers, 0U);
    hooked.plan(peaks.batch(), strategy()).launch(stream());
    hooked.submit(peaks.batch(), stream(), strategy());
    EXPECT_GT(ledger->held, buffers);
    hooked.lease().scratch(1'000);
    EXPECT_EQ(ledger->held, hooked.counters().device_bytes);
    EXPECT_TRUE(peaks.found(0));
  }
  EXPECT_EQ(ledger->held, 0U);
}

TEST_P(Lifetimes, AnExhaustedAllocatorLeavesTheRuntimeUsable) {
  Runtime hooked = with_ledger();
  Peaks peaks(hooked);
  ledger->exhausted = true;
  EXPECT_TRUE(throws<OutOfMemory>("allocator", [&] { hooked.allocate<int>(1); }));
  EXPECT_TRUE(throws<OutOfMemory>("allocator", [&] { hooked.run(peaks.batch(), strategy()); }));
  ledger->exhausted = false;
  hooked.run(peaks.batch(), strategy());
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(Lifetimes, RunLeavesNothingInFlightWhenTheAllocatorThrows) {
  Runtime hooked = with_ledger();
  Peaks peaks(hooked);
  Batch batch = batch_of(task(Footprint(), [](const Lane& lane) { stall(lane.stream()); }));
  peaks.record(batch);
  ledger->closed = true;
  EXPECT_TRUE(
      throws<std::runtime_error>("closed", [&] { hooked.run(batch, strategy(), stream()); }));
  EXPECT_EQ(cudaStreamQuery(stream()), cudaSuccess);
}

TEST_P(Lifetimes, APlanIsDestroyedInFlightAndItsMemoryIsNotReusedTooSoon) {
  Peaks peaks(runtime()), others(runtime(), 5);
  const OwnStream other;
  run(peaks.batch());
  peaks.load(1);
  stall(stream(), std::chrono::milliseconds(20));
  runtime().plan(peaks.batch(), strategy()).launch(stream());
  runtime().plan(others.batch(), strategy()).launch(other.get());
  runtime().submit(others.batch(), other.get(), strategy());
  EXPECT_TRUE(peaks.found(1));
  EXPECT_TRUE(others.found(0));
}

TEST_P(Lifetimes, ARuntimeAndABatchAreDestroyedInFlight) {
  Peaks peaks(runtime());
  Submission submission;
  {
    Runtime hooked = with_ledger();
    hooked.submit(peaks.batch(), stream(), strategy()).wait();
    peaks.load(1);
    stall(stream());
    submission = hooked.submit(Batch(peaks.batch()), stream(), strategy());
  }
  EXPECT_TRUE(submission.ready());
  EXPECT_TRUE(peaks.found(1));
}

TEST_P(Lifetimes, ABufferIsDestroyedInFlight) {
  Runtime hooked = with_ledger();
  Buffer<float> input = hooked.upload(std::vector<float>(1'000, 1));
  Buffer<float> total = hooked.allocate<float>(1);
  const Batch batch = batch_of(sum(signal(input.data(), input.size()), total.data()));
  hooked.run(batch, strategy());
  stall(stream());
  hooked.submit(batch, stream(), strategy());
  input = {};
  EXPECT_EQ(total.download()[0], 1'000);
}

TEST_P(Lifetimes, TheCallersStreamIsDestroyedInFlight) {
  Peaks peaks(runtime()), others(runtime(), 5);
  run(peaks.batch());
  peaks.load(1);
  {
    const OwnStream brief;
    stall(brief.get());
    runtime().submit(peaks.batch(), brief.get(), strategy());
  }
  const OwnStream next;  // It may well have the same handle.
  runtime().submit(others.batch(), next.get(), strategy());
  EXPECT_TRUE(peaks.found(1));
  EXPECT_TRUE(others.found(0));
}

NPPBATCH_TEST_ON(Lifetimes, gpu_targets());

using LeaseLifetime = Lifetimes;

TEST_P(LeaseLifetime, ALeaseAndItsRuntimeAreDestroyedInFlight) {
  Buffer<Npp8u> out = upload<Npp8u>({0});
  {
    const Lease lease = with_ledger().lease();
    Npp8u* scratch = lease.scratch(1);
    NPPBATCH_CUDA_OK(cudaMemsetAsync(scratch, 9, 1, lease.stream()));
    stall(lease.stream());
    copy_async(out.data(), scratch, 1, lease.stream());
  }
  EXPECT_EQ(ledger->held, 0U);
  EXPECT_EQ(out.download()[0], 9);
}

NPPBATCH_TEST_ON(LeaseLifetime, gpu_only());

}  // namespace
}  // namespace nppbatch::test
