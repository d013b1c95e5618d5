#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/load.hpp"
#include "tests/runtime/random_batch.hpp"

namespace nppbatch::test {
namespace {

using Order = RuntimeTest;

TEST_P(Order, RandomBatchesGiveTheResultsOfTheirJobsInOrder) {
  const Constants constants(runtime());
  Buffer<Board> board = runtime().allocate<Board>(1);
  for (std::uint64_t seed = 0; seed < (quick() ? 4U : 100U); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    const RandomBatch drawn(random, 2 + random.below(40), constants, board.data());
    board.upload({drawn.before});
    ASSERT_NO_THROW(run(drawn.batch)) << drawn.jobs_text;
    ASSERT_EQ(drawn.difference(board.download()[0]), "");

    const Plan plan = runtime().plan(drawn.batch, strategy());
    for (int launch = 0; launch < 2; ++launch) {
      board.upload({drawn.before}, stream());
      plan.launch(stream());
      ASSERT_EQ(drawn.difference(board.download(stream())[0]), "") << plan.explain();
    }
  }
}

TEST_P(Order, AHundredChainsOfThreeStepsFuseIntoOneLaunch) {
  constexpr std::size_t chains = 100, length = 64;
  std::vector<float> samples(chains * length, 1), expected(chains);
  for (std::size_t i = 0; i < chains; ++i) {
    samples[i * length + i % length] = static_cast<float>(i + 2);
    expected[i] = static_cast<float>((i + 3) * (i + 3));
  }
  Buffer<float> input = upload(samples), work = runtime().allocate<float>(samples.size());
  Buffer<float> peaks = runtime().allocate<float>(chains);
  Batch batch;
  for (std::size_t i = 0; i < chains; ++i) {
    const auto chain = signal(work.data() + i * length, length);
    batch.add(add(signal(input.data() + i * length, length), 1, chain));
    batch.add(square(chain, chain));
    batch.add(max_value(chain, peaks.data() + i));
  }
  run(batch);
  EXPECT_TRUE(same_elements(peaks.download(), expected));

  const Counters counters = runtime().counters();
  EXPECT_EQ(counters.launches + counters.calls, fuses() ? 1 : 3 * chains);
  EXPECT_EQ(runtime().plan(batch, strategy()).summary().waves,
            strategy() == Strategy::sequential || fuses() ? 1U : 3U);
}

TEST_P(Order, TilesOfOnePitchedImageAreIndependent) {
  constexpr int across = 4, down = 3, tile = 10, pitch = 64;
  Buffer<float> pixels = upload(std::vector<float>(pitch * down * tile, 1));
  const auto whole = image(pixels.data(), pitch * sizeof(float), across * tile, down * tile);
  Batch batch;
  for (int i = 0; i < across * down; ++i) {
    const auto part = whole.region({i % across * tile, i / across * tile, tile, tile});
    batch.add(add(part, static_cast<float>(i), part));
  }
  const Plan plan = runtime().plan(batch, strategy());
  EXPECT_EQ(plan.summary().waves, 1U) << plan.explain();
  plan.launch(stream());

  std::vector<float> expected(pixels.size(), 1);
  for (int y = 0; y < down * tile; ++y) {
    for (int x = 0; x < across * tile; ++x) {
      const int number = y / tile * across + x / tile;
      expected[y * pitch + x] += static_cast<float>(number);
    }
  }
  EXPECT_TRUE(same_elements(pixels.download(), expected));
}

NPPBATCH_TEST_ON(Order, all_targets());

using Load = RuntimeTest;

TEST_P(Load, OneRuntimeServesManyThreads) {
  const Constants constants(runtime());
  const std::size_t threads = quick() ? 2 : 8, batches = quick() ? 50 : 300;
  on_threads(threads, [&](std::size_t thread) { run_load(runtime(), constants, thread, batches); });
  EXPECT_EQ(runtime().counters().batches, threads * batches);
}

NPPBATCH_TEST_ON(Load, both_backends());

}  // namespace
}  // namespace nppbatch::test
