// A loop whose statements feed each other must leave the bits that its jobs leave when each is a
// batch of its own. Both run the fused kernels, so floating-point sums must be equal too.

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <string>

#include "tests/chains/random_chain.hpp"
#include "tests/support/same_elements.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test::chains {
namespace {

using Bytes = RandomChain::Bytes;

constexpr std::uint64_t all_seeds = 2'000, quick_seeds = 30;

testing::AssertionResult same_bytes(const RandomChain& chain, Bytes actual, Bytes expected) {
  chain.forget_temporaries(actual);
  chain.forget_temporaries(expected);
  return same_elements(actual, expected);
}

class RandomChains : public TargetTest {
 protected:
  Bytes one_by_one(const RandomChain& chain) {
    Buffer<std::uint8_t> memory = upload(chain.initial_bytes());
    std::vector<Batch> jobs;
    chain.record(memory.data(), [&]() -> Batch& { return jobs.emplace_back(); });
    for (const Batch& job : jobs) run(job);
    return memory.download();
  }

  /// Submitted, also with versions that take turns, and as a plan that is moved to other memory.
  void check(const RandomChain& chain) {
    const Bytes expected = one_by_one(chain);

    Buffer<std::uint8_t> memory = upload(chain.initial_bytes());
    batch_.clear();
    chain.record(memory.data(), [&]() -> Batch& { return batch_; });
    chain.declare_temporaries(memory.data(), batch_);
    run(batch_);
    EXPECT_TRUE(same_bytes(chain, memory.download(), expected));

    memory.upload(chain.initial_bytes());
    if (!short_of_scratch_) short_of_scratch_.emplace(little_scratch());
    short_of_scratch_->run(batch_, strategy());
    EXPECT_TRUE(same_bytes(chain, memory.download(), expected)) << "with little scratch";

    Plan plan = runtime().plan(batch_, strategy());
    Buffer<std::uint8_t> moved = upload(chain.initial_bytes());
    plan.rebind({Move(memory.data(), moved.data(), memory.size())});
    plan.launch(nullptr).wait();
    EXPECT_TRUE(same_bytes(chain, moved.download(), expected)) << plan.explain();
    renamed_chains += plan.summary().versions > 0 ? 1 : 0;
    chained += plan.explain().find("chain of jobs") != std::string::npos ? 1 : 0;
  }

  std::uint64_t renamed_chains = 0, chained = 0;

 private:
  static Options little_scratch() {
    Options options;
    options.backend = GetParam().backend;
    options.max_renamed_bytes = 16 << 10;
    return options;
  }

  std::optional<Runtime> short_of_scratch_;
  Batch batch_;  ///< One for all chains, so that anything it keeps from the last shows.
};

TEST_P(RandomChains, LeaveTheBitsOfTheirJobsRunOneByOne) {
  const std::uint64_t seeds = quick() ? quick_seeds : all_seeds;
  for (std::uint64_t seed = 0; seed < seeds && !HasFailure(); ++seed) {
    const RandomChain chain(seed);
    SCOPED_TRACE(chain);
    EXPECT_NO_THROW(check(chain));
  }
  EXPECT_GT(renamed_chains, seeds / 2);
  EXPECT_GT(chained, seeds / 2);
}

NPPBATCH_TEST_ON(RandomChains, fused_targets());

// The test above proves nothing about a step that is never drawn.
TEST(DrawnChains, HaveEveryStep) {
  std::set<const Step*> drawn;
  for (std::uint64_t seed = 0; seed < all_seeds; ++seed) {
    for (const Step* step : RandomChain(seed).steps_used()) drawn.insert(step);
  }
  for (const Step& step : steps()) EXPECT_EQ(drawn.count(&step), 1U) << step.name;
}

}  // namespace
}  // namespace nppbatch::test::chains
