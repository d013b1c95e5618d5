// The other tests pass when the simulation sees nothing wrong, so these show that it can see.
#include <string>
#include <utility>

#include "tests/plan/rig.hpp"
#include "tests/plan/touches.hpp"

namespace nppbatch::test {
namespace {

class Simulation : public testing::Test {
 protected:
  /// Takes the violations so far.
  std::string seen() { return testing::PrintToString(std::exchange(gpus.violations, {})); }

  Rig rig{2};
  SimulatedDriver& gpus = rig.gpus();
  cudaStream_t first = rig.stream(), second = rig.stream();
  Touch write = touch_of(rig.memory(1), 4, true);
};

TEST_F(Simulation, FindsARaceUnlessAnEventOrdersIt) {
  gpus.enqueue(first, {write});
  gpus.as_caller(0, [&] {
    cudaEvent_t event = gpus.create_event();
    gpus.record(event, first);
    gpus.wait(second, event);
  });
  gpus.enqueue(second, {write});
  EXPECT_TRUE(gpus.violations.empty());
  EXPECT_EQ(gpus.unjoined(second), 0U);
  EXPECT_EQ(gpus.unjoined(first), 1U);
  gpus.enqueue(first, {write});
  EXPECT_TRUE(mentions(seen(), "races"));
}

TEST_F(Simulation, FindsWhatIsOnTheWrongDevice) {
  gpus.enqueue(rig.stream(1), {write});
  EXPECT_TRUE(mentions(seen(), "another device's memory"));
  cudaEvent_t event = gpus.as_caller(1, [&] { return gpus.create_event(); });
  gpus.as_caller(0, [&] { gpus.record(event, first); });
  EXPECT_TRUE(mentions(seen(), "another device's stream"));
}

TEST_F(Simulation, FindsLeaksEarlyFreesAndReusedStaging) {
  const detail::cuda::Scope scope(gpus, 0);
  auto* staging = static_cast<char*>(gpus.allocate(4, detail::plan::MemoryKind::pinned));
  EXPECT_EQ(gpus.leaks().size(), 1U);
  gpus.copy({rig.memory(1), 0, staging, 0, 4, 1}, first);
  staging[0] = 1;
  gpus.free(staging, detail::plan::MemoryKind::pinned);
  const std::string violations = seen();
  EXPECT_TRUE(mentions(violations, "freed before"));
  EXPECT_TRUE(mentions(violations, "staging reused"));
}

TEST_F(Simulation, FindsAHarmedCapture) {
  const detail::cuda::Scope strict(gpus, cudaStreamCaptureModeGlobal);
  EXPECT_THROW(rig.capture(first, [&] { gpus.stream_flags(first); }), CudaError);
  EXPECT_TRUE(mentions(seen(), "stream_flags harmed"));
  EXPECT_THROW(rig.capture(first, [&] { gpus.allocate(4, detail::plan::MemoryKind::device); }),
               CudaError);
  EXPECT_TRUE(mentions(seen(), "allocate harmed"));
}

TEST_F(Simulation, FindsAFreeDuringACaptureOfTheLibrarys) {
  const detail::cuda::Scope scope(gpus, 0);
  const detail::cuda::Owned<cudaStream_t> own(gpus, gpus.create_stream(0));
  gpus.begin_capture(own.get(), cudaStreamCaptureModeRelaxed);
  gpus.free(rig.memory(1), detail::plan::MemoryKind::device);
  EXPECT_THROW(gpus.end_capture(own.get()), CudaError);
  EXPECT_TRUE(mentions(seen(), "free collided"));
}

}  // namespace
}  // namespace nppbatch::test
