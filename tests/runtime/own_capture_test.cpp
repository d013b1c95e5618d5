// The runtime's own graphs and captures, beside threads that wait for the whole device.
#include <memory>
#include <utility>

#include "tests/runtime/background.hpp"
#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/peaks.hpp"
#include "tests/runtime/unfused_work.hpp"

namespace nppbatch::test {
namespace {

using OwnCaptures = RuntimeTest;

TEST_P(OwnCaptures, FusedPlansAndSubmitsSurviveAThreadThatSynchronizesTheDevice) {
  Peaks peaks(runtime(), 64);
  const Background synchronizer = synchronize_the_device_often();
  for (int i = 0; i < 300; ++i) runtime().plan(peaks.batch()).launch(stream()).wait();
  EXPECT_TRUE(peaks.found(0));
  for (int i = 0; i < 10; ++i) {
    EXPECT_NO_THROW(repeat_safe_calls(runtime(), stream()));
    EXPECT_NO_THROW(run_unsafe_call(runtime(), stream()));
  }
}

TEST_P(OwnCaptures, SurviveAnotherRuntimesUnsafeCallsAndSynchronizingAllocator) {
  struct Synchronizing final : Allocator {
    void* allocate(std::size_t bytes, int /*device*/) override {
      NPPBATCH_CUDA_OK(cudaDeviceSynchronize());
      return device_memory<char>(bytes).release();
    }
    void deallocate(void* memory, std::size_t /*bytes*/, int /*device*/) noexcept override {
      EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
      EXPECT_EQ(cudaFree(memory), cudaSuccess);
    }
  };
  Options settings = options();
  settings.allocator = std::make_shared<Synchronizing>();
  Runtime capturing(settings), other(settings);
  Peaks peaks(capturing);
  const OwnStream elsewhere;
  const Background rival(std::chrono::microseconds(200),
                         [&] { run_unsafe_call(other, elsewhere.get()); });
  for (int i = 0; i < 100; ++i)
    capturing.plan(peaks.batch(), Strategy::graph).launch(stream()).wait();
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(OwnCaptures, ATaskMayAllocateAndDestroyABuffer) {
  Peaks peaks(runtime());
  Batch batch = peaks.batch();
  batch.add(task(independent(), [&](const Lane& /*lane*/) {
              runtime().allocate<int>(1 << 20);
            }).capturable());
  runtime().plan(batch).launch(stream());
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(OwnCaptures, APlanKeepsTheMemoryThatItsTaskOwns) {
  struct Owner {
    ~Owner() { value = 0; }
    volatile int value = 7;
    int* out = nullptr;
  };
  int seen = -1;
  const auto body = [owner = Owner{7, &seen}](const Lane& lane) {
    const auto read = [](void* data) {
      *static_cast<Owner*>(data)->out = static_cast<Owner*>(data)->value;
    };
    NPPBATCH_CUDA_OK(cudaLaunchHostFunc(lane.stream(), read, const_cast<Owner*>(&owner)));
  };
  const Plan plan = runtime().plan(batch_of(task(independent(), body).capturable()));
  plan.launch(stream()).wait();
  EXPECT_EQ(seen, 7);
}

NppStatus count_call(int* calls, NppStreamContext /*context*/) {
  ++*calls;
  return NPP_SUCCESS;
}

TEST_P(OwnCaptures, AUsersFunctionRunsAtEachLaunch) {
  const CudaMemory<int> calls = pinned_memory<int>(1);
  calls[0] = 0;
  Batch batch;
  batch.call<count_call>(calls.get());
  for (const Strategy each : {Strategy::automatic, Strategy::graph}) {
    const Plan plan = runtime().plan(batch, each);
    for (int i = 0; i < 3; ++i) plan.launch(stream());
    EXPECT_EQ(std::exchange(calls[0], 0), 3);
  }
}

NPPBATCH_TEST_ON(OwnCaptures, gpu_only());

}  // namespace
}  // namespace nppbatch::test
