#include <unistd.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

TEST(ForkedChild, IsRefusedTheGpuAndDestroysWhatItInheritedWithNoCall) {
  Rig rig(1);
  std::optional<Runtime> runtime = rig.runtime();
  Buffer<float> buffer = runtime->allocate<float>(8);
  Batch batch;
  rig.add_work(batch);
  Plan plan = runtime->plan(batch);
  std::optional<Lease> lease = runtime->lease();
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  Submission submission = plan.launch(stream);

  const auto child = [&] {
    alarm(30);
    const std::vector<std::string> held = rig.gpus().leaks();
    rig.gpus().fail_call(1);
    for (const auto& action : std::vector<std::function<void()>>{
             [&] { rig.runtime(); }, [&] { runtime->run(batch); }, [&] { runtime->plan(batch); },
             [&] { runtime->allocate<int>(1); }, [&] { runtime->trim(); },
             [&] { plan.launch(stream); }, [&] { buffer.download(); }, [&] { lease->scratch(1); },
             [&] { submission.wait(); }}) {
      if (!mentions(thrown_by<CudaError>(action).what(), "cannot be used after fork")) return 1;
    }
    submission = {};
    lease.reset();
    plan = {};
    buffer = {};
    runtime.reset();
    if (!rig.gpus().failed_call().empty() || rig.gpus().leaks() != held) return 2;
    return Runtime(Backend::cpu).upload<int>({7}).download()[0] == 7 ? 0 : 3;
  };
  GTEST_FLAG_SET(death_test_style, "fast");  // A bare fork.
  EXPECT_EXIT(_exit(child()), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace nppbatch::test
