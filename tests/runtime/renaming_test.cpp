// Loops with reused temporaries through the public API, on real memory.

#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <vector>

#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t count = 200, length = 1000;

/// The sum of squares of each signal, by way of one temporary. Signal i is all i % 50. The sum
/// leaves out the temporary's last element, so it joins no chain, and every version is stored.
class Renaming : public RuntimeTest {
 protected:
  struct Energies {
    explicit Energies(Runtime& runtime, std::size_t size = length + 1)
        : x(runtime.upload(samples(size))),
          reused(runtime.upload(std::vector<float>(size, -1))),
          sums(runtime.upload(std::vector<float>(count, -1))) {}

    static std::vector<float> samples(std::size_t size) {
      std::vector<float> all(count * size);
      for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<float>(i / size % 50);
      return all;
    }

    Batch batch() {
      Batch jobs;
      for (std::size_t i = 0; i < count; ++i) {
        jobs.call<nppsCopy_32f_Ctx>(x.data() + i * reused.size(), reused.data(), reused.size());
        jobs.call<nppsSqr_32f_I_Ctx>(reused.data(), reused.size());
        jobs.call<nppsSum_32f_Ctx>(reused.data(), length, sums.data() + i);
      }
      return jobs;
    }

    void expect_right() const {
      std::vector<float> expected(count);
      for (std::size_t i = 0; i < count; ++i)
        expected[i] = static_cast<float>(i % 50 * (i % 50) * length);
      EXPECT_EQ(sums.download(), expected);
      EXPECT_EQ(reused.download(), std::vector<float>(reused.size(), 49 * 49));
    }

    Buffer<float> x, reused, sums;
  };
};

TEST_P(Renaming, ServesSubmitsPlansAndRebinds) {
  Energies first(runtime()), second(runtime()), third(runtime());
  run(first.batch());
  first.expect_right();

  Plan plan = runtime().plan(second.batch(), strategy());
  EXPECT_EQ(plan.summary().versions, count - 1);
  EXPECT_EQ(plan.summary().waves, fuses() ? 2U : 3U);
  EXPECT_GE(plan.summary().device_bytes, (count - 1) * length * sizeof(float));
  plan.launch(stream());
  plan.rebind({Move(second.reused.data(), third.reused.data(), length + 1),
               Move(second.sums.data(), third.sums.data(), count)});
  plan.launch(stream()).wait();
  second.expect_right();
  third.expect_right();
}

TEST_P(Renaming, LetsALoopReadEachResultBack) {
  Energies energies(runtime(), length);
  std::vector<float> on_host(count), expected(count);
  Batch batch;
  for (std::size_t i = 0; i < count; ++i) {
    batch.call<nppsMax_32f_Ctx>(energies.x.data() + i * length, length, energies.sums.data());
    batch.add(copy(signal(energies.sums.data(), 1), signal(&on_host[i], 1)));
    expected[i] = static_cast<float>(i % 50);
  }
  runtime().submit(batch, stream(), strategy());
  EXPECT_EQ(on_host, expected);
  if (fuses()) {
    EXPECT_EQ(runtime().counters().launches, 2U);
    EXPECT_EQ(runtime().counters().calls, 0U);
  }
}

TEST_P(Renaming, ThatCannotHelpIsLoggedInOneLine) {
  std::vector<std::string> lines;
  Options logging = options();
  logging.log = [&](LogLevel /*level*/, std::string_view text) { lines.emplace_back(text); };
  logging.log_level = LogLevel::info;
  logging.max_renamed_bytes = 0;
  Runtime serial(logging);
  Energies energies(serial);
  lines.clear();
  serial.run(energies.batch(), strategy());
  energies.expect_right();
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_TRUE(has_text(
      lines[0], "600 jobs runs almost wholly in order: job 3 (nppsCopy_32f_Ctx) waits for job 2"));
}

NPPBATCH_TEST_ON(Renaming, on_both_backends({Strategy::automatic, Strategy::streams,
                                             Strategy::graph, Strategy::fused}));

using RenamingOnGpu = Renaming;

TEST_P(RenamingOnGpu, GivesACapturedGraphScratchOfItsOwn) {
  Energies energies(runtime()), other(runtime());
  Plan plan = runtime().plan(energies.batch());
  Capture capture(stream());
  plan.launch(stream());
  capture.end();
  plan = Plan();
  run(other.batch());
  runtime().trim();
  capture.replay();
  synchronize(stream());
  energies.expect_right();
}

TEST_P(RenamingOnGpu, PointsARelocatableTaskAtEachVersion) {
  Energies energies(runtime(), length), moved(runtime(), length);
  float* const reused = energies.reused.data();
  Batch batch;
  for (std::size_t i = 0; i < count; ++i) {
    const float* x = energies.x.data() + i * length;
    batch.add(task(reads(x, length).overwrites(reused, length), [=](const Lane& lane) {
                ASSERT_EQ(
                    nppsSqr_32f_Ctx(lane.address(x), lane.address(reused), length, lane.context()),
                    NPP_SUCCESS);
              }).relocatable());
    batch.add(sum(signal(reused, length), energies.sums.data() + i));
  }
  Plan plan = runtime().plan(batch);
  EXPECT_EQ(plan.summary().waves, 2U);
  plan.launch(stream());
  plan.rebind({Move(reused, moved.reused.data(), length),
               Move(energies.sums.data(), moved.sums.data(), count)});
  plan.launch(stream()).wait();
  energies.expect_right();
  moved.expect_right();

  const auto strays = [=](const Lane& lane) { lane.address(reused + length); };
  EXPECT_TRUE(throws<TaskError>("not within the task's footprint", [&] {
    run(batch_of(task(reads(reused, length), strays).relocatable()));
  }));
}

TEST_P(RenamingOnGpu, IsLeftOutWhenThereIsNoMemoryForIt) {
  struct Stingy final : Allocator {
    void* allocate(std::size_t bytes, int /*device*/) override {
      void* memory = nullptr;
      if (bytes > 100'000 || cudaMalloc(&memory, bytes) != cudaSuccess) throw std::bad_alloc();
      return memory;
    }
    void deallocate(void* memory, std::size_t /*bytes*/, int /*device*/) noexcept override {
      cudaFree(memory);
    }
  };
  Options stingy = options();
  stingy.allocator = std::make_shared<Stingy>();
  Runtime poor(stingy);
  Energies energies(runtime());
  EXPECT_EQ(poor.plan(energies.batch()).summary().versions, 0U);
  poor.run(energies.batch());
  energies.expect_right();
}

TEST_P(RenamingOnGpu, ScratchGoesOnceOnlySmallBatchesFollow) {
  Energies energies(runtime(), 50 * length);
  const std::uint64_t idle = runtime().counters().device_bytes;
  run(energies.batch());
  energies.expect_right();
  EXPECT_GT(runtime().counters().device_bytes, idle + (30 << 20));
  for (int i = 0; i < 130; ++i) run(fill(0.0F, signal(energies.sums)));
  EXPECT_LT(runtime().counters().device_bytes, idle + (1 << 20));
}

NPPBATCH_TEST_ON(RenamingOnGpu, gpu_only());

}  // namespace
}  // namespace nppbatch::test
