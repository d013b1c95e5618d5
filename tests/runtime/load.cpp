#include "tests/runtime/load.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test {
namespace {

/// These are in flight together, each on a board of its own, between one upload and one download.
constexpr std::size_t batches_per_round = 50;

/// The slower a strategy, the rarer.
Strategy draw_strategy(Random& random) {
  const std::size_t percent = random.below(100);
  return percent < 1    ? Strategy::graph
         : percent < 4  ? Strategy::streams
         : percent < 8  ? Strategy::sequential
         : percent < 20 ? Strategy::fused
                        : Strategy::automatic;
}

}  // namespace

void run_load(Runtime& runtime, const Constants& constants, std::uint64_t seed,
              std::size_t batches) {
  std::optional<OwnStream> own;
  cudaStream_t stream = constants.on_gpu ? own.emplace().get() : nullptr;
  Buffer<Board> boards = runtime.allocate<Board>(batches_per_round);
  Random random(seed);
  for (std::size_t done = 0; done < batches; done += batches_per_round) {
    std::vector<RandomBatch> round;
    std::vector<Board> before;
    std::vector<Strategy> strategies;
    round.reserve(batches_per_round);
    for (std::size_t i = 0; i < batches_per_round; ++i) {
      const std::size_t jobs = random.one_in(100) ? 20 : 1 + random.below(3);
      before.push_back(round.emplace_back(random, jobs, constants, boards.data() + i).before);
      strategies.push_back(draw_strategy(random));
    }

    boards.upload(before, stream);
    for (std::size_t i = 0; i < batches_per_round; ++i) {
      if (random.one_in(100)) {
        runtime.plan(round[i].batch, strategies[i]).launch(stream);
      } else {
        runtime.submit(round[i].batch, stream, strategies[i]);
      }
    }
    const std::vector<Board> after = boards.download(stream);
    for (std::size_t i = 0; i < batches_per_round; ++i) {
      const std::string difference = round[i].difference(after[i]);
      if (difference.empty()) continue;
      throw std::runtime_error("seed " + std::to_string(seed) + ", batch " +
                               std::to_string(done + i) + " under " +
                               std::string(to_string(strategies[i])) + ": " + difference);
    }
  }
}

}  // namespace nppbatch::test
