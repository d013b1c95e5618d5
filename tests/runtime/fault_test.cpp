#include <nppi_arithmetic_and_logical_operations.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

using Exhaustion = RuntimeTest;

TEST_P(Exhaustion, MoreThanTheDeviceHasIsRefused) {
  const std::size_t bytes = 2 * runtime().devices()[0].global_memory;
  const std::string size = std::to_string(bytes) + " bytes";
  EXPECT_TRUE(throws<OutOfMemory>(size, [&] { runtime().allocate<char>(bytes); }));
  const Lease lease = runtime().lease();
  EXPECT_TRUE(throws<OutOfMemory>(size, [&] { lease.scratch(bytes); }));
  const Batch greedy =
      batch_of(task(independent(), [&](const Lane& lane) { lane.scratch(bytes); }));
  EXPECT_TRUE(throws<TaskError>(size, [&] { run(greedy); }));
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
  EXPECT_EQ(runtime().counters().device_bytes, 0U);
  EXPECT_NE(lease.scratch(100), nullptr);
}

TEST_P(Exhaustion, OnAFullDeviceABatchFailsCleanlyAndWorksOnceThereIsRoom) {
  Peaks peaks(runtime());
  for (const Target& target : gpu_targets()) runtime().run(peaks.batch(), target.strategy);
  runtime().trim();

  std::vector<CudaMemory<char>> ballast;
  for (std::size_t bytes = std::size_t{1} << 35U; bytes >= 4'096; bytes /= 2) {
    for (char* block = nullptr; cudaMalloc(&block, bytes) == cudaSuccess;) {
      ballast.emplace_back(block, cudaFree);
    }
  }
  cudaGetLastError();
  for (const Target& target : gpu_targets()) {
    const auto submit = [&] { runtime().submit(peaks.batch(), stream(), target.strategy); };
    EXPECT_TRUE(throws<OutOfMemory>("memory", submit)) << target;
    EXPECT_EQ(cudaGetLastError(), cudaSuccess) << target;
  }
  EXPECT_TRUE(throws<OutOfMemory>("memory", [&] { runtime().plan(peaks.batch()); }));

  ballast.clear();
  for (const Target& target : gpu_targets()) {
    peaks.load(1);
    runtime().run(peaks.batch(), target.strategy);
    EXPECT_TRUE(peaks.found(1)) << target;
  }
}

TEST_P(Exhaustion, CallsOnDefaultStreamsFromShortLivedThreadsLeakNothing) {
  constexpr int width = 1'001, pitch = 1'024, height = 8, threads = 200;
  Buffer<Npp8u> pixels = upload(std::vector<Npp8u>(pitch * height));
  Batch batch;
  batch.call<nppiXorC_8u_C1IR_Ctx>(5, pixels.data(), pitch, {width, height});
  const auto free_bytes = [] {
    std::size_t free = 0, total = 0;
    NPPBATCH_CUDA_OK(cudaMemGetInfo(&free, &total));
    return static_cast<std::int64_t>(free);
  };
  runtime().run(batch);
  const std::int64_t before = free_bytes();
  for (int i = 0; i < threads; ++i) {
    on_threads(1, [&](std::size_t /*thread*/) {
      i % 2 == 0 ? runtime().run(batch) : runtime().run(batch, nullptr);
    });
  }
  EXPECT_LT(before - free_bytes(), 32 << 20);
  EXPECT_EQ(pixels.download()[width - 1], 5);
}

NPPBATCH_TEST_ON(Exhaustion, gpu_only());

/// Runs a scenario in a new process, which must end with status 0 and print nothing.
void expect_clean_exit(void (*scenario)()) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // CUDA does not survive a bare fork.
  EXPECT_EXIT(
      {
        alarm(30);
        scenario();
        std::exit(0);
      },
      testing::ExitedWithCode(0), "^$");
}

/// Expectations are silent in the new process, so this prints in their place.
void expect_fault(const char* step, const std::function<void()>& action) {
  try {
    action();
    std::cerr << step << ": nothing was thrown\n";
  } catch (const Error& error) {
    const auto* cuda = dynamic_cast<const CudaError*>(&error);
    const cudaError_t fault = cudaDeviceSynchronize();
    if (cuda != nullptr && cuda->code() == fault && has_text(error.what(), cudaGetErrorName(fault)))
      return;
    std::cerr << step << " does not report " << cudaGetErrorName(fault) << ": " << error.what()
              << '\n';
  }
}

void fault_the_device() {
  Runtime runtime(Backend::gpu);
  const OwnStream stream;
  Peaks peaks(runtime);
  const Lease lease = runtime.lease();
  lease.scratch(100);
  const Plan plan = runtime.plan(peaks.batch(), Strategy::graph);
  plan.launch(stream.get()).wait();

  NPPBATCH_CUDA_OK(load_trap());
  Gate gate(stream.get());
  const Batch fatal = batch_of(
      task(independent(), [](const Lane& lane) { NPPBATCH_CUDA_OK(launch_trap(lane.stream())); }));
  const Submission faulting = runtime.submit(fatal, stream.get());
  const Submission behind = plan.launch(stream.get());
  if (const auto held = gate.open(); !held) std::cerr << held.message() << '\n';

  expect_fault("wait", [&] { faulting.wait(); });
  expect_fault("ready", [&] { faulting.ready(); });
  expect_fault("a later wait", [&] { behind.wait(); });
  expect_fault("synchronize", [&] { runtime.synchronize(); });
  expect_fault("download", [&] { peaks.untouched(); });
  expect_fault("allocate", [&] { runtime.allocate<int>(1); });
  expect_fault("launch", [&] { plan.launch(stream.get()); });
  for (const Target& target : gpu_targets()) {
    expect_fault("run", [&] { runtime.run(peaks.batch(), target.strategy); });
  }
}

/// Made before CUDA starts, and so destroyed after CUDA has shut down.
struct Globals {
  std::optional<Runtime> runtime;
  std::optional<Peaks> peaks;
  std::optional<Lease> lease;
  Plan plan;
  Submission submission;
} globals;

void leave_work_in_flight(Globals& state) {
  Runtime& runtime = state.runtime.emplace(Backend::gpu);
  const Batch& batch = state.peaks.emplace(runtime).batch();
  const Lease& lease = state.lease.emplace(runtime.lease());
  state.plan = runtime.plan(batch, Strategy::graph);
  for (const bool warm : {false, true}) {
    if (warm) stall(lease.stream(), std::chrono::milliseconds(100));
    for (const Target& target : gpu_targets())
      runtime.submit(batch, lease.stream(), target.strategy);
    state.submission = state.plan.launch(lease.stream());
  }
}

TEST(ProcessDeathTest, AfterAStickyFaultWaitsAndCallsFailAndDestructorsReturn) {
  NPPBATCH_NEED_GPU();
  expect_clean_exit(fault_the_device);
}

TEST(ProcessDeathTest, AForkedChildIsRefusedTheGpuAndMayUseTheCpu) {
  NPPBATCH_NEED_GPU();
  std::optional<Globals> state(std::in_place);
  leave_work_in_flight(*state);
  const auto child = [&] {
    alarm(30);
    const bool refused = throws<CudaError>("after fork", [] { const Runtime fresh; }) &&
                         throws<CudaError>("after fork", [&] { state->plan.launch(nullptr); }) &&
                         throws<CudaError>("after fork", [&] { state->runtime->synchronize(); });
    state.reset();
    return refused && Runtime(Backend::cpu).upload<int>({7}).download()[0] == 7 ? 0 : 1;
  };
  GTEST_FLAG_SET(death_test_style, "fast");  // A bare fork.
  EXPECT_EXIT(_exit(child()), testing::ExitedWithCode(0), "");
}

TEST(ProcessDeathTest, GlobalsWithWorkInFlightEndCleanlyOnEitherSideOfCudasShutdown) {
  NPPBATCH_NEED_GPU();
  expect_clean_exit([] {
    leave_work_in_flight(globals);
    static Globals made_after_cuda;
    leave_work_in_flight(made_after_cuda);
    stall(globals.lease->stream(), std::chrono::milliseconds(200));
    globals.submission = globals.plan.launch(globals.lease->stream());
  });
}

}  // namespace
}  // namespace nppbatch::test
