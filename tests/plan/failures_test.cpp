#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "runtime/cuda/architectures.hpp"
#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

TEST(Startup, NoDriverGivesTheCpuWithAWarningUnlessAGpuIsAskedFor) {
  const Rig rig(0);
  std::string log;
  Options options;
  options.log_level = LogLevel::warning;
  options.log = [&](LogLevel /*level*/, std::string_view message) { log += message; };
  EXPECT_EQ(rig.runtime(options).backend(), Backend::cpu);
  EXPECT_TRUE(mentions(log, "no NVIDIA driver"));
  options.backend = Backend::gpu;
  EXPECT_THROW(rig.runtime(options), NoDevice);
}

TEST(Startup, ABrokenDriverThrowsUnlessTheCpuIsAskedFor) {
  const Rig rig(1);
  rig.gpus().fault(cudaErrorSystemDriverMismatch);
  EXPECT_EQ(thrown_by<CudaError>([&] { rig.runtime(); }).code(), cudaErrorSystemDriverMismatch);
  Options options;
  options.backend = Backend::cpu;
  EXPECT_EQ(rig.runtime(options).backend(), Backend::cpu);
}

TEST(Startup, AnotherMajorVersionOfNppIsRefusedWithBothNamed) {
  const Rig rig(1);
  rig.gpus().installed.npp = {13, 4, 0};
  EXPECT_EQ(rig.runtime().backend(), Backend::gpu);
  rig.gpus().installed.npp = {12, 3, 2};
  const auto error = thrown_by<Unsupported>([&] { rig.runtime(); });
  EXPECT_TRUE(mentions(error.what(), "12.3.2"));
  EXPECT_TRUE(mentions(error.what(), "13.0.1"));
}

using Failures = testing::TestWithParam<Strategy>;

TEST_P(Failures, AfterAStickyFaultAllReportsItAndDestructorsReturn) {
  Rig rig(2);
  const auto state = rig.gpus().thread_state();
  Runtime runtime = rig.runtime();
  const auto buffer = runtime.allocate<float>(8);
  Batch batch;
  for (const int device : {0, 1}) rig.add_work(batch, device);
  const Plan plan = runtime.plan(batch, GetParam());
  cudaStream_t stream = rig.stream();
  const Submission submission = runtime.submit(batch, stream, GetParam());

  rig.gpus().fault(cudaErrorIllegalAddress);
  for (const auto& action : std::vector<std::function<void()>>{
           [&] { submission.ready(); }, [&] { submission.wait(); }, [&] { runtime.synchronize(); },
           [&] { runtime.submit(batch, stream, GetParam()); }, [&] { plan.launch(stream); },
           [&] { runtime.plan(batch, GetParam()); }, [&] { runtime.allocate<float>(1); },
           [&] { buffer.download(); }}) {
    EXPECT_EQ(thrown_by<CudaError>(action).code(), cudaErrorIllegalAddress);
    EXPECT_EQ(rig.gpus().thread_state(), state);
  }
}

TEST_P(Failures, RunLeavesNothingInFlightWhateverIsThrown) {
  struct Throwing final : Allocator {
    void* allocate(std::size_t /*bytes*/, int /*device*/) override {
      throw std::runtime_error("the pool is closed");
    }
    void deallocate(void* /*memory*/, std::size_t /*bytes*/, int /*device*/) noexcept override {}
  };
  Rig rig(1);
  Options options;
  options.allocator = std::make_shared<Throwing>();
  options.allow_capture = false;
  Runtime runtime = rig.runtime(options);
  float* data = rig.memory(32);
  Batch batch;
  batch.add(copy(signal(rig.pinned(16), 16), signal(data, 16)));
  add_filter(batch, data, data + 16);
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  EXPECT_STREQ(
      thrown_by<std::runtime_error>([&] { runtime.run(batch, GetParam(), stream); }).what(),
      "the pool is closed");
  EXPECT_EQ(rig.timeline().named("copy").size(), 1U);
  EXPECT_TRUE(rig.timeline().unfinished().empty());
}

TEST(MissingCode, IsReportedWithBothArchitecturesAndTheOption) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  Batch batch;
  batch.add(fill(1.0F, signal(rig.memory(8), 8)));
  rig.gpus().kernel_status = cudaErrorNoKernelImageForDevice;
  const std::string built =
      "built for " + std::to_string(detail::cuda::built_architectures().at(0));
  for (const CudaError& error : {thrown_by<CudaError>([&] { runtime.run(batch); }),
                                 thrown_by<CudaError>([&] { runtime.plan(batch); })}) {
    EXPECT_EQ(error.code(), cudaErrorNoKernelImageForDevice);
    EXPECT_TRUE(mentions(error.what(), "has architecture 70"));
    EXPECT_TRUE(mentions(error.what(), built));
    EXPECT_TRUE(mentions(error.what(), "70 in CMAKE_CUDA_ARCHITECTURES"));
  }
}

/// A runtime's whole life, in which one driver call fails. The step that meets the failure is tried
/// again, and must then work.
class Life {
 public:
  Life(int devices, Strategy strategy) : rig_(devices), devices_(devices), strategy_(strategy) {
    if (devices > 1) rig_.gpus().set_device(1);
    state_ = rig_.gpus().thread_state();
    stream_ = rig_.stream(devices - 1);
    // Nothing finishes by itself, so whatever a failure leaves behind is there to be seen.
    rig_.gpus().hold(stream_);
  }

  /// Returns the name of the call that failed; empty if there were fewer than `n`.
  std::string live(std::size_t n) {
    rig_.gpus().fail_call(n);
    use_a_runtime();
    EXPECT_EQ(rig_.gpus().thread_state(), state_);
    return rig_.gpus().failed_call();
  }

 private:
  void use_a_runtime() {
    const int home = devices_ - 1;
    Options options;
    options.streams = 3;
    std::optional<Runtime> runtime;
    step("create", [&] { runtime = rig_.runtime(options); });
    Buffer<float> input;
    step("allocate", [&] { input = runtime->allocate<float>(Rig::input_size, DeviceId{home}); });
    step("upload", [&] { runtime->upload(std::vector<float>(4), stream_); });

    Batch local;
    const float* out = rig_.add_work(local, input.data(), home);
    Batch batch = local;
    if (devices_ > 1) rig_.add_work(batch, 0);
    const auto run = [&](const char* name, const std::function<void()>& action) {
      const std::size_t before = step(name, action);
      EXPECT_GE(rig_.timeline().last_to_touch(out, true), before) << name;
    };

    Plan plan;
    step("plan", [&] { plan = runtime->plan(batch, strategy_); });
    run("launch", [&] { plan.launch(stream_); });
    run("submit", [&] { runtime->submit(batch, stream_, strategy_); });
    float* other = rig_.memory(Rig::input_size, home);
    rebind(plan, input.data(), other);
    run("launch again", [&] { plan.launch(stream_); });
    EXPECT_NO_THROW(rig_.timeline().last_to_touch(other, false));
    run("capture", [&] {
      rig_.replay(rig_.capture(stream_, [&] { runtime->submit(local, stream_, strategy_); }),
                  stream_);
    });
    run("run", [&] { runtime->run(local, strategy_, stream_); });
    run("submit again", [&] { runtime->submit(batch, stream_, strategy_); });

    // These need no capture to be a graph.
    float* host = rig_.pinned(8);
    Batch own;
    own.add(copy(signal(host, 8), signal(other, 8)));
    own.add(
        sum(segments(signal(other, 8), reinterpret_cast<const int*>(other + 16), 2), other + 8));
    step("plan from nodes", [&] { runtime->plan(own, strategy_).launch(stream_); });

    step("synchronize", [&] { runtime->synchronize(); });
    stream_ = cudaStreamPerThread;
    rig_.gpus().hold(stream_);
    run("submit to a default stream", [&] { runtime->submit(local, stream_, strategy_); });
  }

  /// A rebind that fails leaves the plan on its old buffers.
  void rebind(Plan& plan, float* from, float* to) {
    bool again = false;
    step("rebind", [&] {
      if (std::exchange(again, true)) {
        const std::size_t before = rig_.timeline().all().size();
        plan.launch(stream_);
        EXPECT_GE(rig_.timeline().last_to_touch(from, false), before);
      }
      plan.rebind({{from, to, Rig::input_size}});
    });
  }

  /// Returns how much had been enqueued before the try that worked.
  std::size_t step(const char* name, const std::function<void()>& action) {
    SCOPED_TRACE(name);
    const bool failed_before = !rig_.gpus().failed_call().empty();
    std::size_t before = rig_.timeline().all().size();
    try {
      action();
    } catch (const Error& error) {
      const std::string& call = rig_.gpus().failed_call();
      EXPECT_TRUE(!failed_before && !call.empty()) << error.what();
      EXPECT_TRUE(has_fitting_type(error, call)) << call << ": " << error.what();
      expect_in_order();
      before = rig_.timeline().all().size();
      action();
    }
    expect_in_order();
    return before;
  }

  static bool has_fitting_type(const Error& error, const std::string& call) {
    // A task's scratch is asked for inside its body.
    if (dynamic_cast<const TaskError*>(&error) != nullptr) {
      return call == "task" || call == "allocate" || call == "enter" || call == "use_device";
    }
    if (call == "allocate") return dynamic_cast<const OutOfMemory*>(&error) != nullptr;
    if (call != "NPP") return dynamic_cast<const CudaError*>(&error) != nullptr;
    return dynamic_cast<const NppError*>(&error) != nullptr;
  }

  void expect_in_order() {
    EXPECT_EQ(rig_.gpus().unjoined(stream_), 0U) << rig_.gpus().failed_call();
    EXPECT_EQ(rig_.gpus().thread_state(), state_) << rig_.gpus().failed_call();
  }

  Rig rig_;
  int devices_;
  Strategy strategy_;
  std::tuple<int, cudaStreamCaptureMode, int> state_;
  cudaStream_t stream_;
};

TEST_P(Failures, AnyOneDriverCallMayFail) {
  for (const int devices : {1, 2}) {
    std::set<std::string> failed;
    for (std::size_t n = 1;; ++n) {
      SCOPED_TRACE(testing::Message() << devices << " devices, call " << n);
      std::string call;
      ASSERT_NO_THROW(call = Life(devices, GetParam()).live(n));
      if (HasFailure()) return;
      if (call.empty()) break;
      failed.insert(call);
    }
    for (const char* call : {"devices", "allocate", "launch", "NPP", "record", "tie_to_capture"}) {
      EXPECT_EQ(failed.count(call), 1U) << call;
    }
    const bool graphs = GetParam() == Strategy::automatic || GetParam() == Strategy::graph;
    for (const char* call : {"create_graph", "add a kernel node", "add a copy node"}) {
      EXPECT_EQ(failed.count(call), graphs ? 1U : 0U) << call;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Failures, testing::ValuesIn(every_strategy_on_gpus), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
