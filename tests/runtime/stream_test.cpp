#include <cstdint>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

using Streams = RuntimeTest;

TEST_P(Streams, ABatchFollowsItsProducerAndPrecedesItsConsumerOnEveryKindOfStream) {
  const OwnStream blocking(cudaStreamDefault);
  const std::pair<const char*, cudaStream_t> kinds[] = {{"stream 0", nullptr},
                                                        {"legacy", cudaStreamLegacy},
                                                        {"per-thread", cudaStreamPerThread},
                                                        {"blocking", blocking.get()},
                                                        {"non-blocking", stream()}};
  Peaks peaks(runtime());
  const Plan plan = runtime().plan(peaks.batch(), strategy());
  int frame = 0;
  for (const auto& [kind, on] : kinds) {
    for (const bool planned : {false, true}) {
      SCOPED_TRACE(std::string(kind) + (planned ? ", planned" : ""));
      for (const bool warm : {false, true}) {
        peaks.stage(++frame);
        std::optional<Gate> gate;
        if (warm) gate.emplace(on);
        peaks.produce(on);
        planned ? plan.launch(on) : runtime().submit(peaks.batch(), on, strategy());
        peaks.consume(on);
        ASSERT_TRUE(!gate || gate->open()) << "a warm submit waited for its own stream";
        EXPECT_TRUE(peaks.consumed(frame, on));
      }
    }
  }
}

TEST_P(Streams, ImageCallsKeepTheirOrderOnABlockingStreamThatIsBusy) {
  constexpr int zones = 60, side = 96, step = 512, width = 640;
  std::vector<Npp8u> pixels(3 * width * side);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = static_cast<Npp8u>(i * i / 7);
  const auto frame = runtime().upload(pixels);
  const auto masks_on = [&](cudaStream_t on) {
    auto gray = runtime().upload(std::vector<Npp8u>(step * side)),
         other = runtime().upload(std::vector<Npp8u>(step * side));
    auto masks = runtime().upload(std::vector<Npp8u>(zones * side * side));
    Batch batch;
    for (int i = 0; i < zones; ++i) {
      const NppiSize size{side - i, side};
      const Npp8u* corner = frame.data() + 3 * 7 * i;
      batch.call<nppiRGBToGray_8u_C3C1R_Ctx>(corner, 3 * width, gray.data(), step, size);
      batch.call<nppiAbsDiff_8u_C1R_Ctx>(gray.data(), step, corner, 3 * width, other.data(), step,
                                         size);
      batch.call<nppiCompareC_8u_C1R_Ctx>(other.data(), step, 25, gray.data(), step, size,
                                          NPP_CMP_GREATER);
      batch.call<nppiDilate3x3Border_8u_C1R_Ctx>(gray.data(), step, size, {0, 0},
                                                 masks.data() + i * side * side, side, size,
                                                 NPP_BORDER_REPLICATE);
    }
    stall(on, std::chrono::milliseconds(30));
    runtime().submit(batch, on, strategy()).wait();
    return masks.download();
  };
  const OwnStream blocking(cudaStreamDefault);
  const std::vector<Npp8u> expected = masks_on(stream());
  EXPECT_TRUE(same_elements(masks_on(blocking.get()), expected));
  EXPECT_TRUE(same_elements(masks_on(nullptr), expected));
}

TEST_P(Streams, RunFollowsTheLegacyStream) {
  Peaks peaks(runtime());
  run(peaks.batch());
  peaks.stage(1);
  stall(cudaStreamLegacy);
  peaks.produce(cudaStreamLegacy);
  EXPECT_TRUE(runtime().run(peaks.batch(), strategy()).ready());
  EXPECT_TRUE(peaks.found(1));
}

TEST_P(Streams, ABusyUnrelatedStreamHoldsNothingUp) {
  Peaks peaks(runtime(), 4);
  const Plan plan = runtime().plan(peaks.batch(), strategy());
  const auto work = [&] {
    runtime().submit(peaks.batch(), stream(), strategy()).wait();
    plan.launch(stream()).wait();
  };
  work();
  const OwnStream other;
  for (cudaStream_t busy : {other.get(), cudaStreamLegacy}) {
    peaks.load(1);
    Gate gate(busy);
    work();
    EXPECT_TRUE(gate.open()) << (busy == other.get() ? "another stream" : "the legacy stream");
    EXPECT_TRUE(peaks.found(1));
  }
}

TEST_P(Streams, ASubmissionIsReadyOnlyOnceItsWorkIsDone) {
  Peaks peaks(runtime());
  const Submission earlier = runtime().submit(peaks.batch(), stream(), strategy());
  earlier.wait();
  Gate gate(stream());
  const Submission submission = runtime().submit(peaks.batch(), stream(), strategy());
  EXPECT_FALSE(submission.ready());
  EXPECT_TRUE(earlier.ready());
  EXPECT_TRUE(gate.open());
  on_threads(2, [submission](std::size_t /*thread*/) { submission.wait(); });
  EXPECT_TRUE(submission.ready());
  EXPECT_TRUE(submission.warnings().empty());
}

TEST_P(Streams, QueuedBatchesKeepTheirOwnTablesAndScratch) {
  const OwnStream other;
  std::vector<Peaks> queued;
  for (int frame = 0; frame < 6; ++frame) queued.emplace_back(runtime(), 3 + frame).load(frame);
  run(queued.back().batch());
  queued.back().load(5);
  stall(stream());
  stall(other.get());
  for (std::size_t i = 0; i < queued.size(); ++i) {
    runtime().submit(queued[i].batch(), i % 2 == 0 ? stream() : other.get(), strategy());
  }
  for (int frame = 0; frame < 6; ++frame) EXPECT_TRUE(queued[frame].found(frame));
}

TEST_P(Streams, ThreadsShareNoStreamState) {
  constexpr std::size_t side = 113, pitch = 128, regions = 3;
  on_threads(8, [&](std::size_t thread) {
    const OwnStream own;
    const auto number = static_cast<std::uint8_t>(thread + 1);
    Buffer<std::uint8_t> pixels = upload(std::vector<std::uint8_t>(regions * side * pitch, number));
    Buffer<double> results = runtime().allocate<double>(2 * regions);
    Batch batch;
    for (std::size_t i = 0; i < regions; ++i) {
      batch.add(mean_stddev(image(pixels.data() + i * side * pitch, pitch, side, side),
                            results.data() + i, results.data() + regions + i));
    }
    for (int round = 0; round < 20; ++round) {
      results.upload(std::vector<double>(2 * regions, -1), own.get());
      runtime().submit(batch, own.get(), strategy());
      const std::vector<double> got = results.download(own.get());
      for (std::size_t i = 0; i < regions; ++i) {
        ASSERT_NEAR(got[i], number, 1e-9);
        ASSERT_NEAR(got[regions + i], 0, 1e-6);
      }
    }
  });
}

NPPBATCH_TEST_ON(Streams, gpu_targets());

TEST(Submissions, ThoseWithNoWorkOnAGpuAreReady) {
  for (const Submission& submission :
       {Submission(), Runtime(Backend::cpu).submit(Batch(), nullptr)}) {
    submission.wait();
    EXPECT_TRUE(submission.ready());
  }
}

TEST(StreamZero, IsTheLegacyStreamByDefault) {
  EXPECT_EQ(Stream(nullptr).handle(), cudaStreamLegacy);
}

}  // namespace
}  // namespace nppbatch::test
