// Whatever is renamed or gathered, a batch leaves every byte as its jobs do one by one. Simulated
// devices also catch any two launches that race.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "runtime/plan/loop_order.hpp"
#include "tests/plan/planner.hpp"
#include "tests/plan/random_loop.hpp"
#include "tests/plan/rig.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

using Bytes = RandomLoop::Bytes;
constexpr std::size_t device_bytes = RandomLoop::device_bytes;

/// Mostly ample, and otherwise enough for a few versions.
Options options_for(std::uint64_t seed, Backend backend) {
  Options options;
  options.backend = backend;
  if (seed % 3 == 0) options.max_renamed_bytes = 512 * (1 + seed % 7);
  return options;
}

testing::AssertionResult is_as_the_loop_leaves_it(const RandomLoop& loop, Bytes actual) {
  static const Bytes initial = RandomLoop::initial_bytes();
  Bytes expected = initial;
  loop.run(expected);
  loop.forget_temporaries(expected);
  loop.forget_temporaries(actual);
  return same_elements(actual, expected);
}

TEST(RandomLoops, LeaveEveryByteAsTheLoopDoesOnTheCpu) {
  constexpr std::uint64_t loops = 6000;
  const Bytes initial = RandomLoop::initial_bytes();
  std::size_t renamed = 0, written_back = 0, grouped = 0;
  for (std::uint64_t seed = 0; seed < loops; ++seed) {
    const RandomLoop loop(seed, false);
    Bytes bytes = initial;
    Runtime runtime(options_for(seed, Backend::cpu));
    const Plan plan = runtime.plan(loop.record(bytes.data(), &bytes[device_bytes]));
    plan.launch(nullptr);
    ASSERT_TRUE(is_as_the_loop_leaves_it(loop, bytes)) << "seed " << seed << '\n' << plan.explain();
    if (plan.summary().versions == 0) continue;
    const std::string text = plan.explain();
    ASSERT_TRUE(loop.has_barrier() || !mentions(text, "no known footprint")) << text;
    ++renamed;
    written_back += mentions(text, "with 0 write-backs") ? 0 : 1;
    grouped += mentions(text, "max_renamed_bytes") ? 1 : 0;
  }
  EXPECT_GT(renamed, loops / 3);
  EXPECT_GT(written_back, loops / 10);
  EXPECT_GT(grouped, loops / 30);
}

struct OneAllocation final : detail::plan::MemoryMap {
  detail::plan::Mapping locate(const detail::jobs::Range& /*range*/) override {
    return {{0, UINT64_MAX}, detail::plan::MemoryKind::device, 0};
  }
};

/// The test above holds those loops to their bytes.
TEST(RandomLoops, ManyAreOrderedByTheirBodyAlone) {
  OneAllocation memory;
  detail::plan::LoopOrderer orderer;
  std::size_t by_body = 0, written_back = 0, grouped = 0, declaring = 0, tiled = 0;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    RandomLoop loop(seed, false);
    const Batch batch = loop.record(at<std::uint8_t>(0), at<std::uint8_t>(device_bytes));
    detail::plan::Analysis analysis = check(batch, memory, 1);
    const std::size_t budget = options_for(seed, Backend::cpu).max_renamed_bytes;
    if (!orderer.order(batch.recording(), {&memory, budget, true}, analysis)) continue;
    grouped += mentions(explanation(batch, analysis), "max_renamed_bytes") ? 1 : 0;
    ++by_body;
    tiled += loop.writes_tiles() ? 1 : 0;
    declaring += batch.recording().temporaries.empty() ? 0 : 1;
    written_back += analysis.write_backs.empty() ? 0 : 1;
    EXPECT_EQ(analysis.longest_path.size(), analysis.waves - 1);
  }
  EXPECT_GT(by_body, 400U);
  EXPECT_GT(written_back, 200U);
  EXPECT_GT(grouped, 10U);
  EXPECT_GT(declaring, 40U);
  EXPECT_GT(tiled, 30U);
}

/// Loops of 24 iterations, each of which fills a temporary before `use(batch, iteration)`.
class SteadyLoops : public testing::Test {
 protected:
  static constexpr std::size_t pitch = 64, side = 8;

  template <class Use>
  bool is_steady(Use use) const {
    Batch batch;
    for (std::size_t i = 0; i < 24; ++i) {
      batch.add(fill(std::uint8_t{1}, temporary));
      use(batch, i);
    }
    OneAllocation memory;
    detail::plan::Analysis analysis = check(batch, memory, 1);
    return detail::plan::LoopOrderer().order(batch.recording(), {&memory, 1 << 20, true}, analysis);
  }

  static ImageView<std::uint8_t> tile(std::size_t x, std::size_t y, std::size_t own_pitch = pitch) {
    return image(at<std::uint8_t>(y * pitch + x), own_pitch, side, side);
  }

  /// Eight to a row, with no gaps.
  static ImageView<std::uint8_t> nth_tile(std::size_t i, std::size_t own_pitch = pitch) {
    return tile(i % 8 * side, i / 8 * side, own_pitch);
  }

  const ImageView<std::uint8_t> temporary = image(at<std::uint8_t>(1 << 20), side, side, side);
};

TEST_F(SteadyLoops, MayWriteTilesThatDoNotOverlap) {
  const auto tiled = [&](std::size_t across, std::size_t right, std::size_t down) {
    return is_steady([&](Batch& batch, std::size_t i) {
      batch.add(copy(temporary, tile(i % across * right, i / across * down)));
    });
  };
  EXPECT_TRUE(tiled(8, side, side));
  EXPECT_TRUE(tiled(3, side + 1, side + 2));
  EXPECT_FALSE(tiled(8, side - 1, side));
  EXPECT_FALSE(tiled(8, side, side - 1));
  EXPECT_FALSE(tiled(8, side + 1, side));  // The last of a row wraps round to the first.
  EXPECT_FALSE(is_steady([&](Batch& batch, std::size_t i) {
    batch.add(copy(temporary, i == 11 ? tile(3 * side, side - 1) : nth_tile(i)));
  }));
}

TEST_F(SteadyLoops, MayReadTheirTilesOnlyAsOneBlockWithTheSamePitch) {
  const auto reading = [&](std::size_t own_pitch, std::size_t count) {
    return is_steady([&](Batch& batch, std::size_t i) {
      batch.add(copy(temporary, nth_tile(i)));
      batch.add(max_value(planes(nth_tile(i, own_pitch), count, side * own_pitch),
                          at<std::uint8_t>((2 << 20) + 2 * i)));
    });
  };
  EXPECT_TRUE(reading(pitch, 1));
  EXPECT_FALSE(reading(2 * pitch, 1));
  EXPECT_FALSE(reading(pitch, 2));
}

TEST_F(SteadyLoops, MayDeclareOnlyWholeTemporaries) {
  const auto declaring = [&](const ImageView<std::uint8_t>& declared) {
    return is_steady([&](Batch& batch, std::size_t i) {
      batch.add(copy(temporary, nth_tile(i)));
      if (i == 0) batch.temporary(declared);
    });
  };
  EXPECT_TRUE(declaring(temporary));
  EXPECT_FALSE(declaring(temporary.region({0, 0, side, side / 2})));
  EXPECT_FALSE(declaring(nth_tile(5)));
}

class RandomLoopsOnDevices : public testing::TestWithParam<Strategy> {};

TEST_P(RandomLoopsOnDevices, LeaveEveryByteAsTheLoopDoes) {
  const Bytes initial = RandomLoop::initial_bytes();
  std::size_t renamed = 0;
  const std::uint64_t first = 1000 * static_cast<std::uint64_t>(GetParam());
  for (std::uint64_t seed = first; seed < first + 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const bool captured = seed % 5 == 0, planned = seed % 2 == 0, rebound = planned && seed % 5 < 2;
    const RandomLoop loop(seed, captured || rebound);
    Rig rig(2);
    rig.gpus().computes = true;
    Runtime runtime = rig.runtime(options_for(seed, Backend::gpu));
    cudaStream_t stream = rig.stream();
    const auto memory = [&] {
      return reinterpret_cast<std::uint8_t*>(
          rig.memory(device_bytes / 4 + 1, captured ? 0 : seed % 7 % 2));
    };
    std::uint8_t* const device = memory() + seed % 4;
    std::uint8_t* const before = rebound ? memory() : device;
    Bytes bytes = initial;
    std::copy_n(bytes.begin(), device_bytes, device);

    const Batch batch = loop.record(before, &bytes[device_bytes]);
    Plan plan = runtime.plan(batch, GetParam());
    if (rebound) plan.rebind({Move(before, device, device_bytes)});
    const auto enqueue = [&] {
      planned ? plan.launch(stream) : runtime.submit(batch, stream, GetParam());
    };
    if (captured) {
      rig.replay(rig.capture(stream, enqueue), stream);
    } else {
      enqueue();
    }
    rig.gpus().as_caller(0, [&] { rig.gpus().synchronize(stream); });
    std::copy_n(device, device_bytes, bytes.begin());
    EXPECT_TRUE(is_as_the_loop_leaves_it(loop, bytes)) << plan.explain();
    renamed += plan.summary().versions != 0 ? 1 : 0;
  }
  EXPECT_GT(renamed, 100U);
}

INSTANTIATE_TEST_SUITE_P(, RandomLoopsOnDevices,
                         testing::Values(Strategy::automatic, Strategy::fused), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
