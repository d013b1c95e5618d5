// Every fused function against real NPP on a GPU. verdict.hpp states the bounds.

#include <gtest/gtest.h>

#include <exception>
#include <iostream>
#include <string>

#include "tests/npp/each_function.hpp"
#include "tests/npp/plain_npp.hpp"
#include "tests/npp/verdict.hpp"
#include "tests/support/gpu.hpp"

namespace nppbatch::test {
namespace {

struct Report {
  std::string line;
  std::string details;
  bool failed = false;
};

void add(Report& report, const char* label, const Trials& trials, const std::vector<Outcome>& npp,
         const std::vector<Outcome>& ours) {
  const Verdict verdict = judge(trials, npp, ours);
  report.line += std::string(" ") + label + ' ' + std::to_string(verdict.agreed) + '/' +
                 std::to_string(trials.trials.size());
  if (verdict.excused != 0) report.line += " (" + std::to_string(verdict.excused) + " known)";
  if (verdict.failed.empty()) return;
  report.failed = true;
  constexpr std::size_t most_described = 3, most_pixels = 64;
  std::size_t described = 0;
  for (const std::size_t i : verdict.failed) {
    const Case& spec = trials.trials[i].spec;
    const bool in_full = spec.width * spec.height <= most_pixels && described++ < most_described;
    report.details += std::string("\n ") + label + ": " +
                      (in_full ? describe : summarize)(trials, i, npp[i], ours[i]);
  }
}

/// Strategy::sequential must be NPP itself, so it is spared only the calls that cannot be compared:
/// those that NPP refuses, and those that nppbatch refuses before NPP sees them.
void add_sequential(Report& report, const Trials& trials, std::vector<Outcome> npp,
                    Runtime& runtime) {
  std::vector<bool> refused;
  for (const Outcome& outcome : npp) refused.push_back(outcome.status < 0);
  const std::vector<Outcome> ours = run_as_batch(trials, runtime, Strategy::sequential, refused);
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (ours[i].status < 0) npp[i] = ours[i];
  }
  add(report, "sequential", trials, npp, ours);
}

Report compare_with_npp(const detail::npp::Binding& function, Runtime& runtime) {
  Report report{std::string(function.name), {}};
  try {
    const Trials trials(function, all_cases(function));
    const std::vector<Outcome> npp = run_in_plain_npp(trials);
    add(report, "fused", trials, npp, run_as_batch(trials, runtime, Strategy::fused));
    add_sequential(report, trials, npp, runtime);
  } catch (const std::exception& error) {
    report.line += std::string(" threw: ") + error.what();
    report.failed = true;
  }
  return report;
}

TEST(Differential, EveryFusedFunctionAgreesWithNpp) {
  NPPBATCH_NEED_GPU();
  Runtime runtime(Backend::gpu);
  const auto functions = functions_under_test();
  ASSERT_FALSE(functions.empty());
  std::vector<std::string> failures;
  for (const detail::npp::Binding* function : functions) {
    const Report report = compare_with_npp(*function, runtime);
    if (report.failed) {
      failures.push_back(report.line + report.details);
    } else {
      std::cout << "ok   " << report.line << '\n';
    }
    if (const cudaError_t fault = cudaDeviceSynchronize(); fault != cudaSuccess) {
      ADD_FAILURE() << "no GPU after " << function->name << ": " << cudaGetErrorString(fault);
      break;
    }
  }
  for (const std::string& line : failures) std::cout << "FAIL " << line << '\n';
  EXPECT_EQ(failures.size(), 0U) << "of " << functions.size() << " functions";
}

}  // namespace
}  // namespace nppbatch::test
