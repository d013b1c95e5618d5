// Real NPP calls in a batch that is submitted again and again, and so replayed as a graph.

#include <npp.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

/// Rows of three-channel pixels. An unfused call scales each, and a fused one then sums it.
class ScaledSums {
 public:
  static constexpr int rows = 40, pixels = 20, row = 3 * pixels;

  explicit ScaledSums(Runtime& runtime)
      : input_(runtime.allocate<Npp32s>(std::size_t{rows} * row)),
        scaled_(runtime.allocate<Npp32s>(input_.size())),
        sums_(runtime.allocate<std::int64_t>(rows)) {}

  /// Submits a frame whose input follows from `seed`, and checks its sums.
  testing::AssertionResult frame(Runtime& runtime, cudaStream_t stream, int seed) {
    std::vector<Npp32s> input(input_.size());
    std::iota(input.begin(), input.end(), seed);
    input_.upload(input, stream);
    runtime.submit(record(), stream);
    const std::vector<std::int64_t> sums = sums_.download(stream);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      std::int64_t expected = 0;
      for (int x = 0; x < 3 * width; ++x)
        expected += std::int64_t{factors[x % 3]} * input[i * row + x];
      if (sums[i] == expected) continue;
      return testing::AssertionFailure()
             << "seed " << seed << ": sum " << i << " is " << sums[i] << ", not " << expected;
    }
    return testing::AssertionSuccess();
  }

  std::array<Npp32s, 3> factors{1, 2, 3};
  int width = pixels;
  bool passes_pointer = false;

 private:
  Batch record() {
    constexpr int step = row * sizeof(Npp32s);
    Batch batch;
    for (std::size_t y = 0; y < rows; ++y) {
      const Npp32s* in = input_.data() + y * row;
      Npp32s* out = scaled_.data() + y * row;
      const auto scale = [&](auto constants) {
        batch.call<nppiMulC_32s_C3RSfs_Ctx>(in, step, constants, out, step, {width, 1}, 0)
            .reads(in, row)
            .writes(out, row);
      };
      passes_pointer ? scale(factors.data()) : scale(host(factors));
      batch.add(sum(signal(out, 3 * width), sums_.data() + y));
    }
    return batch;
  }

  Buffer<Npp32s> input_, scaled_;
  Buffer<std::int64_t> sums_;
};

class RepeatedBatch : public RuntimeTest {
 protected:
  /// With a graph cache, and a log that counts the replays.
  Options watching() {
    Options watched = options();
    watched.cached_graphs = 4;
    watched.log_level = LogLevel::trace;
    watched.log = [this](LogLevel /*level*/, std::string_view text) {
      if (text.find("replaying the graph") != std::string_view::npos) ++replays;
      if (log.size() < 4000) log.append(text.substr(0, 1000)) += '\n';
    };
    return watched;
  }

  void TearDown() override { EXPECT_FALSE(HasFailure()) << "the log began:\n" << log; }

  std::atomic<int> replays{0};
  std::string log;
};

TEST_P(RepeatedBatch, ReplaysSeeNewDataAndChangedArgumentsAreNotReplayed) {
  Runtime watched(watching());
  ScaledSums sums(watched);
  int seed = 0;
  const auto replays_among_five = [&] {
    for (int i = 0; i < 5; ++i) EXPECT_TRUE(sums.frame(watched, stream(), ++seed));
    return replays.exchange(0);
  };
  EXPECT_EQ(replays_among_five(), 3);
  sums.width = 7;
  EXPECT_EQ(replays_among_five(), 3);
  sums.factors[2] = 5;
  EXPECT_EQ(replays_among_five(), 3);
  sums.width = ScaledSums::pixels;
  sums.factors[2] = 3;
  EXPECT_EQ(replays_among_five(), 5);
  watched.trim();
  EXPECT_EQ(replays_among_five(), 3);
}

TEST_P(RepeatedBatch, AHostArrayBehindAPointerIsPartOfTheBatch) {
  Runtime watched(watching());
  ScaledSums sums(watched);
  sums.passes_pointer = true;
  for (int i = 0; i < 6; ++i) {
    sums.factors[0] = i;
    EXPECT_TRUE(sums.frame(watched, stream(), i));
  }
  EXPECT_EQ(replays, 0);
}

TEST_P(RepeatedBatch, MemoryThatIsAllocatedAgainGetsAnotherGraph) {
  Runtime watched(watching());
  for (int round = 0; round < 3; ++round) {
    ScaledSums sums(watched);
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(sums.frame(watched, stream(), 10 * round + i));
    EXPECT_EQ(replays.exchange(0), 2) << "round " << round;
  }
}

TEST_P(RepeatedBatch, TwoThreadsEachReplayTheirOwn) {
  Runtime watched(watching());
  on_threads(2, [&](std::size_t thread) {
    const OwnStream own;
    ScaledSums sums(watched);
    for (int i = 0; i < 10; ++i)
      EXPECT_TRUE(sums.frame(watched, own.get(), 100 * static_cast<int>(thread) + i));
  });
  EXPECT_EQ(replays, 16);
}

TEST_P(RepeatedBatch, SeveralThreadsMaySubmitItsCalls) {
  Options threaded = options();
  threaded.submit_threads = 2;
  Runtime several(threaded);
  ScaledSums sums(several);
  for (int i = 0; i < 6; ++i)
    EXPECT_TRUE(sums.frame(several, i % 2 == 0 ? stream() : cudaStreamPerThread, i));
}

NPPBATCH_TEST_ON(RepeatedBatch, gpu_only());

}  // namespace
}  // namespace nppbatch::test
