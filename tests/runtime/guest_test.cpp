#include <memory>
#include <stdexcept>

#include "tests/runtime/driver_function.hpp"
#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

CUcontext current_context() {
  // Looked up once, on a thread that has a context, in case looking it up would make one current.
  static const auto get = NPPBATCH_DRIVER(cuCtxGetCurrent);
  CUcontext context = nullptr;
  NPPBATCH_CUDA_OK(get(&context));
  return context;
}

class Guest : public RuntimeTest {
 protected:
  /// Creates, submits, fails and destroys, and calls `inspect` after each step.
  void visit(const std::function<void()>& inspect) {
    const auto after = [&](const char* step) {
      SCOPED_TRACE(std::string("after ") + step);
      inspect();
    };
    {
      query_devices();
      versions();
      after("the queries");
      Runtime runtime(options());
      after("Runtime");
      Peaks peaks(runtime), others(runtime);
      after("allocate and upload");
      runtime.run(peaks.batch(), strategy());
      after("run");
      EXPECT_TRUE(peaks.found(0));
      after("download");

      Plan plan = runtime.plan(peaks.batch(), strategy());
      after("plan");
      plan.rebind(peaks.moves_to(others));
      after("rebind");
      plan.launch(stream());
      after("launch");
      Batch slow = batch_of(task(independent(), [](const Lane& lane) { stall(lane.stream()); }));
      const Submission submission = runtime.submit(slow, stream(), strategy());
      after("submit");
      submission.ready();
      after("ready");
      submission.wait();
      after("wait");
      EXPECT_TRUE(others.found(0));
      runtime.lease().scratch(100);
      after("lease");
      runtime.context(stream());
      stream_context(stream());
      after("context");

      const Batch null = batch_of(fill(1, signal<int>(nullptr, 1)));
      EXPECT_THROW(runtime.run(null, strategy()), InvalidArgument);
      after("a refusal");
      slow.add(task(independent(), [](const Lane& /*lane*/) { throw std::runtime_error("no"); }));
      EXPECT_THROW(runtime.run(slow, strategy()), TaskError);
      after("a failed task");
      EXPECT_THROW(runtime.allocate<char>(std::size_t{1} << 50U), OutOfMemory);
      after("a failed allocation");
      runtime.trim();
      after("trim");
    }
    after("destruction");
  }
};

TEST_P(Guest, ThePrimaryContextStaysCurrentAndTheErrorSlotClean) {
  CUcontext primary = current_context();
  ASSERT_NE(primary, nullptr);
  cudaGetLastError();
  visit([&] {
    EXPECT_EQ(current_context(), primary);
    EXPECT_EQ(cudaGetLastError(), cudaSuccess);
    cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
    NPPBATCH_CUDA_OK(cudaThreadExchangeStreamCaptureMode(&mode));
    EXPECT_EQ(mode, cudaStreamCaptureModeGlobal);
  });
}

TEST_P(Guest, AThreadWithNoContextIsLeftWithNone) {
  ASSERT_NE(current_context(), nullptr);
  on_threads(1, [&](std::size_t /*thread*/) {
    ASSERT_EQ(current_context(), nullptr);
    visit([] { EXPECT_EQ(current_context(), nullptr); });
  });
}

NPPBATCH_TEST_ON(Guest, gpu_targets());

using GuestOfAnotherContext = Guest;

TEST_P(GuestOfAnotherContext, ItStaysCurrent) {
  using Create = CUresult(CUcontext*, CUexecAffinityParam*, int, unsigned, CUdevice);
  const auto destroy = NPPBATCH_DRIVER(cuCtxDestroy);
  ASSERT_NE(current_context(), nullptr);
  CUcontext own = nullptr;
  NPPBATCH_CUDA_OK(driver_function<Create>("cuCtxCreate")(&own, nullptr, 0, 0, 0));
  const std::unique_ptr<CUctx_st, decltype(destroy)> owner(own, destroy);
  visit([&] { EXPECT_EQ(current_context(), own); });
}

// One strategy, as a context takes long to make, and the one with the most steps.
NPPBATCH_TEST_ON(GuestOfAnotherContext, std::vector<Target>({{Backend::gpu, Strategy::graph}}));

}  // namespace
}  // namespace nppbatch::test
