// Random batches of dependent jobs must leave every byte as the plain NPP loop does.
// NPPBATCH_TEST_SEED runs the one trial of that seed, under each strategy.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <numeric>
#include <set>
#include <string>

#include <nppbatch/device.hpp>

#include "runtime/npp/binding.hpp"
#include "tests/differential/draw.hpp"
#include "tests/differential/machine.hpp"
#include "tests/differential/report.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test::differential {
namespace {

/// For each of the five strategies.
constexpr std::uint64_t gpu_trials = 4'000;
constexpr std::uint64_t cpu_trials = 2'000, quick_trials = 40;

/// Each failure is looked into, which takes dozens of runs.
constexpr std::size_t max_failures = 200;

std::vector<Function> functions_of_the_cpu() {
  const std::vector<std::string> fused = fused_npp_functions();
  const auto& images = detail::npp::image_bindings();
  std::vector<Function> usable;
  for (Function function : functions()) {
    // The image kernels leave a negative step to NPP.
    if (std::any_of(images.begin(), images.end(),
                    [&](auto* own) { return own->name == function.name; }))
      function.traits |= top_down;
    if (function.has(on_cpu_too) ||
        std::binary_search(fused.begin(), fused.end(), std::string(function.name))) {
      usable.push_back(function);
    }
  }
  return usable;
}

std::vector<const Function*> functions_for(Backend backend) {
  static const std::vector<Function> of_the_cpu = functions_of_the_cpu();
  const std::vector<Function>& own = backend == Backend::gpu ? functions() : of_the_cpu;
  std::vector<const Function*> addresses(own.size());
  std::iota(addresses.begin(), addresses.end(), own.data());
  return addresses;
}

class RandomBatches : public TargetTest {
 protected:
  static bool on_gpu() { return GetParam().backend == Backend::gpu; }

  using Draw = decltype(&draw_trial);
  static void compare(Machine& machine, Draw draw, std::vector<std::uint64_t> seeds);

  /// One in `thinning` of the usual number.
  static std::vector<std::uint64_t> seeds(std::uint64_t thinning) {
    std::vector<std::uint64_t> all((quick()    ? quick_trials
                                    : on_gpu() ? gpu_trials
                                               : cpu_trials) /
                                   thinning);
    std::iota(all.begin(), all.end(), gpu_trials * static_cast<std::uint64_t>(strategy()));
    return all;
  }
};

void RandomBatches::compare(Machine& machine, Draw draw, std::vector<std::uint64_t> seeds) {
  if (const char* chosen = std::getenv("NPPBATCH_TEST_SEED")) seeds = {std::stoull(chosen)};
  const std::vector<const Function*> usable = functions_for(GetParam().backend);
  Report report;
  Contents expected, actual;
  std::size_t tried = 0, left_to_npp = 0;
  for (const std::uint64_t seed : seeds) {
    const Trial trial = draw(seed, usable, on_gpu());
    ++tried;
    const char* stage = "the loop";
    try {
      machine.run_loop(trial, expected = initial_contents());
      stage = "the batch";
      machine.run_batch(trial, actual = initial_contents());
      stage = "a second run";
      if (actual != expected) report.add_mismatch(machine, trial, expected, actual);
    } catch (const std::exception& error) {
      if (on_gpu() && cudaDeviceSynchronize() != cudaSuccess) {
        FAIL() << report.text() << "\nThe device faulted in " << stage << " of " << trial
               << error.what();
      }
      if (!on_gpu() && std::string_view(stage) == "the loop" &&
          std::strstr(error.what(), "are left to NPP") != nullptr) {
        ++left_to_npp;
      } else {
        report.add_error(trial, stage, error.what());
      }
    }
    if (report.failures() == max_failures) break;
  }
  EXPECT_LE(left_to_npp, (tried + 3) / 4);
  if (tried == gpu_trials) {
    EXPECT_TRUE(machine.most_captures_were_taken());
  }
  if (report.failures() > 0) {
    FAIL() << report.text() << report.failures() << " of " << tried << " batches failed under "
           << GetParam();
  }
}

TEST_P(RandomBatches, LeaveEveryByteAsTheLoopDoes) {
  Machine machine(runtime(), strategy());
  compare(machine, draw_trial, seeds(1));
}

TEST_P(RandomBatches, ThatReuseTemporariesLeaveEveryByteAsTheLoopDoes) {
  for (const std::size_t budget : {Options().max_renamed_bytes, std::size_t{32} << 10}) {
    Options options = runtime().options();
    options.max_renamed_bytes = budget;
    Runtime own(options);
    Machine machine(own, strategy());
    compare(machine, draw_loop, seeds(8));
    if (machine.plans > 50 && strategy() != Strategy::sequential) {
      EXPECT_GT(machine.renamed_plans, machine.plans / 6);
    }
  }
}

// Random batches seldom draw the few layouts in which NPP shifts a source wrongly.
TEST_P(RandomBatches, OfOneJobWithItsSourcesAtAnySkewLeaveEveryByteAsTheLoopDoes) {
  constexpr std::uint64_t worst_skew = 10;
  const std::uint64_t end = skew_count * functions_for(GetParam().backend).size();
  std::vector<std::uint64_t> all;
  for (std::uint64_t seed = 0; seed < end; ++seed) {
    if (!quick() || seed % skew_count == worst_skew) all.push_back(seed);
  }
  Machine machine(runtime(), strategy());
  compare(machine, draw_skewed, all);
}

std::vector<Target> targets() {
  std::vector<Target> chosen = {{Backend::cpu, Strategy::automatic}};
  for (const Target& target : all_targets()) {
    if (target.backend == Backend::gpu) chosen.push_back(target);
  }
  return chosen;
}

NPPBATCH_TEST_ON(RandomBatches, targets());

/// Whether a row of `a` ends where one of `b` begins, in the middle of a 32-bit word.
bool adjoin_within_a_word(const Operand& a, const Operand& b) {
  const int end = a.offset + a.row_bytes();
  return end % 4 != 0 && b.touches(a.slot.zone, end, end + 1) && !a.comes_within(0, b);
}

// The test above proves nothing about a kind of batch that is never drawn.
TEST(Trials, HaveEveryFunctionAndWayAndManySeamsAndDependences) {
  constexpr std::size_t trials = 1'000;
  const std::vector<const Function*> usable = functions_for(Backend::gpu);
  std::set<const Function*> drawn;
  std::set<Way> ways;
  std::size_t with_seams = 0, with_dependences = 0;
  for (std::uint64_t seed = 0; seed < trials; ++seed) {
    const Trial trial = draw_trial(seed, usable, true);
    ways.insert(trial.way);
    bool seam = false, dependence = false;
    std::vector<Operand> written;
    for (const Job& job : trial.jobs) {
      drawn.insert(job.function);
      for (const Operand& operand : job.operands) {
        for (const Operand& earlier : written) {
          seam = seam || (operand.slot.written && adjoin_within_a_word(earlier, operand));
          dependence = dependence || operand.comes_within(0, earlier);
        }
      }
      std::copy_if(job.operands.begin(), job.operands.end(), std::back_inserter(written),
                   [](const Operand& operand) { return operand.slot.written; });
    }
    with_seams += seam;
    with_dependences += dependence;
  }
  EXPECT_EQ(drawn.size(), usable.size());
  EXPECT_EQ(ways.size(), std::size_t{way_count});
  EXPECT_GT(with_seams, trials / 2);
  EXPECT_GT(with_dependences, trials / 2);
}

}  // namespace
}  // namespace nppbatch::test::differential
