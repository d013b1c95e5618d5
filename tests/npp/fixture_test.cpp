// Holds the CPU backend to what NPP gave on a GPU; record_npp.cpp says how to record that again.

#include <gtest/gtest.h>

#include <iostream>
#include <string>

#include "tests/npp/each_function.hpp"
#include "tests/npp/fixture_file.hpp"
#include "tests/npp/verdict.hpp"

namespace nppbatch::test {
namespace {

void check_function(const detail::npp::Binding& function, const RecordedFunction& recorded,
                    Runtime& runtime) {
  const Trials trials(function, small_cases(function));
  ASSERT_EQ(recorded.checksum, trials.checksum())
      << function.name << " was recorded with other inputs";
  ASSERT_EQ(recorded.outcomes.size(), trials.trials.size())
      << function.name << " crashed while it was recorded";

  std::vector<Outcome> ours;
  ASSERT_NO_THROW(ours = run_as_batch(trials, runtime, Strategy::fused)) << function.name;
  const Verdict verdict = judge(trials, recorded.outcomes, ours);
  for (const std::size_t i : verdict.failed) {
    std::cout << describe(trials, i, recorded.outcomes[i], ours[i]) << '\n';
  }
  EXPECT_EQ(verdict.failed.size(), 0U) << function.name << " differs from NPP";
}

TEST(RecordedNpp, AgreesWithTheCpuBackend) {
  const Fixture fixture = read_fixture(NPPBATCH_NPP_FIXTURE);
  std::cout << "Against " << fixture.origin << '\n';
  Runtime runtime(Backend::cpu);
  int checked = 0;
  for (const detail::npp::Binding* function : functions_under_test()) {
    const auto recorded = fixture.functions.find(std::string(function->name));
    if (recorded == fixture.functions.end()) {
      // Only another release of NPP may have functions that the recorded one lacks.
      EXPECT_NE(versions().npp_headers.major, fixture.npp_major)
          << function->name << " is not in the fixture";
      continue;
    }
    check_function(*function, recorded->second, runtime);
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace nppbatch::test
