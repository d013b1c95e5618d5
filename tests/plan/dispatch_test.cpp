// Which kernel and grid a launch gets on each kind of GPU.
#include "kernels/tiled/dispatch.hpp"

#include <gtest/gtest.h>

#include <nppbatch/detail/device/tuning.hpp>

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::kernels;

constexpr std::uint32_t resident = 500;
constexpr ComputeCapability turing{7, 5}, ada{8, 9}, hopper{9, 0};

class DispatchTest : public testing::Test {
 protected:
  DispatchTest() {
    kernel_.element_bytes = sizeof(float);
    kernel_.device.any = &any_;
    kernel_.device.gapless = &gapless_;
    kernel_.device.run = &run_;
    kernel_.device.packed_run = &packed_run_;
    kernel_.device.regions = &regions_;
    kernel_.device.gapless_device_shaped = &segments_;
    kernel_.device.repeats = true;
  }

  KernelLaunch rows(std::uint32_t count, std::uint64_t length, std::uint64_t stride) const {
    KernelLaunch launch;
    launch.kernel = &kernel_;
    launch.gapless = true;
    launch.items = count;
    launch.bytes = count * length * kernel_.element_bytes;
    launch.launch.record.width = length;
    launch.launch.record.height = 1;
    launch.launch.form.stride[0] = stride * kernel_.element_bytes;
    launch.launch.span = {0, count, 0, 0, 0, 0, tiling_of({length, 1}, kernel_.element_bytes)};
    launch.launch.grid = {1, static_cast<std::uint32_t>(launch.launch.span.blocks())};
    return launch;
  }

  static Dispatch on(ComputeCapability capability, const KernelLaunch& launch) {
    DeviceInfo info;
    info.compute_capability = capability;
    info.l2_cache = 50 << 20;
    info.multiprocessors = 100;
    return dispatch(launch, {}, info, [](const void* /*kernel*/) { return resident; });
  }

  const char any_ = 0, gapless_ = 0, run_ = 0, packed_run_ = 0, regions_ = 0, segments_ = 0;
  Kernel kernel_{};
};

TEST_F(DispatchTest, StretchesOfAPackedRunFitSharedMemoryAndCoverItsItems) {
  for (const std::uint32_t bytes : {1, 2, 4, 8}) {
    kernel_.element_bytes = bytes;
    for (std::uint64_t length = 1; length * bytes * bytes <= 1000; ++length) {
      for (const std::uint32_t count : {1U, 257U, 1'000'003U, 1U << 31U}) {
        KernelLaunch launch = rows(count, length, length);
        launch.launch.record.word[0] = bytes;
        const Dispatch chosen = on(turing, launch);
        const std::uint64_t stretch = chosen.argument.stretch;
        ASSERT_EQ(chosen.kernel, &packed_run_) << length;
        ASSERT_LE(stretch * length * bytes, tuning::stretch_bytes);
        ASSERT_GE(stretch * chosen.blocks, count);
        ASSERT_LT(stretch * (chosen.blocks - 1), count);
      }
    }
  }
}

TEST_F(DispatchTest, EachLaunchGetsTheLeanestKernelThatNeverReadsAGap) {
  EXPECT_EQ(on(hopper, rows(1'000, 8, 0)).kernel, &packed_run_);
  EXPECT_EQ(on(hopper, rows(1'000, 8, 9)).kernel, &run_);
  EXPECT_EQ(on(hopper, rows(1'000, 8, -std::uint64_t{8})).kernel, &run_);
  EXPECT_EQ(on(hopper, rows(1'000, 0, 0)).kernel, &run_);
  EXPECT_EQ(on(hopper, rows(1'000, 64, 64)).kernel, &run_);
  EXPECT_EQ(on(hopper, rows(2'000, 2'000, 2'000)).kernel, &gapless_);
  EXPECT_EQ(on(hopper, rows(100, 10'000, 10'000)).kernel, &run_);
  EXPECT_EQ(on(hopper, rows(2, 100'000, 100'000)).kernel, &gapless_) << "they are split";

  KernelLaunch listed = rows(1'000, 8, 8);
  listed.records = 0;
  EXPECT_EQ(on(hopper, listed).kernel, &gapless_);

  KernelLaunch pitched = rows(1'000, 8, 8);
  pitched.gapless = false;
  EXPECT_EQ(on(hopper, pitched).kernel, &any_);
  pitched.short_rows = true;
  EXPECT_EQ(on(hopper, pitched).kernel, &regions_);
  kernel_.device.regions = nullptr;
  EXPECT_EQ(on(hopper, pitched).kernel, &any_);
}

TEST_F(DispatchTest, ShortWindowsOfOneLengthGetAThreadEachAndNoSpan) {
  const auto windows = [&](std::uint64_t length) {
    KernelLaunch launch = rows(1'000, length, 0);
    launch.launch.form.shapes.source = ShapeSource::windows;
    return on(hopper, launch);
  };
  const Dispatch short_ones = windows(32), long_ones = windows(33);
  EXPECT_EQ(short_ones.kernel, &segments_);
  EXPECT_EQ(short_ones.blocks, 4);
  EXPECT_EQ(short_ones.argument.grid.blocks, 0);
  EXPECT_EQ(short_ones.argument.grid.end_of_short, 1'000);
  EXPECT_EQ(long_ones.argument.grid.blocks, long_ones.blocks);
  EXPECT_EQ(long_ones.argument.grid.end_of_short, 0);
}

TEST_F(DispatchTest, OnlyASplitCacheThatIsNearlyFullGetsAResidentGrid) {
  const auto blocks = [&](ComputeCapability capability, std::uint32_t count) {
    return on(capability, rows(count, 1'000, 1'000)).blocks;
  };
  EXPECT_EQ(blocks(hopper, 10'000), resident);
  EXPECT_EQ(blocks(ada, 10'000), 1'250);
  EXPECT_EQ(blocks(hopper, 6'000), 750);
  EXPECT_EQ(blocks(hopper, 16'000), 2'000);
  kernel_.device.repeats = false;
  EXPECT_EQ(blocks(hopper, 10'000), 1'250);
}

TEST(Architectures, TuringUsesNothingThatItLacksAndUnknownOnesTakeTheLastRow) {
  EXPECT_EQ(tuning::architecture(75).stages, 0);
  EXPECT_FALSE(tuning::architecture(75).cache_hints);
  EXPECT_EQ(tuning::architecture(89).stages, 1);
  EXPECT_EQ(tuning::architecture(90).stages, 2);
  EXPECT_EQ(tuning::architecture(990).stages, tuning::architecture(120).stages);
}

}  // namespace
}  // namespace nppbatch::test
