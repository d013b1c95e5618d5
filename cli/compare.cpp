#include <algorithm>
#include <chrono>

#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "cli/input_error.hpp"
#include "cli/progress.hpp"
#include "cli/reference.hpp"
#include "cli/workspace.hpp"

namespace nppbatch::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto time_per_strategy = std::chrono::milliseconds(200);
constexpr std::size_t fewest_launches = 3, most_launches = 500;

std::vector<Strategy> strategies_of(const Arguments& arguments) {
  if (!arguments.strategy) {
    return {Strategy::sequential, Strategy::streams, Strategy::graph, Strategy::fused,
            Strategy::automatic};
  }
  if (arguments.strategy == Strategy::sequential) return {Strategy::sequential};
  return {Strategy::sequential, *arguments.strategy};
}

void measure(const Plan& plan, Trial& trial) {
  plan.launch(cudaStreamPerThread).wait();  // loads the kernels and sizes the scratch
  std::vector<double> times;
  const Clock::time_point deadline = Clock::now() + time_per_strategy;
  while (times.size() < fewest_launches ||
         (times.size() < most_launches && Clock::now() < deadline)) {
    const Clock::time_point start = Clock::now();
    plan.launch(cudaStreamPerThread).wait();
    times.push_back(std::chrono::duration<double, std::micro>(Clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  trial.microseconds = times[times.size() / 2];
  trial.launches = times.size();
}

/// Such as "item 0, channel 2, label 7".
std::string name_of(const Samples& samples, std::size_t item) {
  const std::vector<std::string> columns = samples.key_columns();
  const std::vector<std::size_t> key = samples.key(item);
  std::string name;
  for (std::size_t i = 0; i < key.size(); ++i) {
    name += (i == 0 ? "" : ", ") + columns[i] + " " + std::to_string(key[i]);
  }
  return name;
}

void check(const Samples& samples, const Reference& reference, std::size_t item, const Row& row,
           Trial& trial) {
  if (reference.accepts(row)) return;
  const std::string hazard(trial.npp_calls != 0 ? reference.npp_hazard() : "");
  Mismatches& mismatches = hazard.empty() ? trial.errors : trial.npp_faults;
  if (mismatches.count++ != 0) return;
  mismatches.first = name_of(samples, item) +
                     (hazard.empty() ? "" : ", which has " + hazard + ",") + " gave " +
                     to_csv(row) + " for " + to_csv(reference.row());
}

Comparison compare(const Problem& problem, const Arguments& arguments) {
  Progress progress;
  progress.start("loading", "the samples");
  Runtime runtime(arguments.backend);
  Workspace workspace(runtime, problem);
  const bool on_gpu = runtime.backend() == Backend::gpu;
  Comparison comparison{
      runtime.backend(), on_gpu ? runtime.devices()[0].name : "the CPU backend", {}};

  std::vector<Results> results;
  for (const Strategy strategy : strategies_of(arguments)) {
    progress.start("timing", to_string(strategy));
    const bool per_call = strategy != Strategy::fused && strategy != Strategy::automatic;
    const Plan plan = runtime.plan(
        per_call && problem.samples.ragged() ? workspace.batch_by_item() : workspace.batch(),
        strategy);
    Trial& trial = comparison.trials.emplace_back();
    trial.strategy = strategy;
    trial.npp_calls = on_gpu ? plan.summary().calls : 0;
    workspace.poison();
    measure(plan, trial);
    results.push_back(workspace.results());
  }

  for (std::size_t item = 0; item < problem.samples.items; ++item) {
    progress.advance("checking", item, problem.samples.items);
    const Reference reference(problem, item);
    if (reference.saturates()) ++comparison.saturated_sums;
    for (std::size_t i = 0; i < results.size(); ++i) {
      check(problem.samples, reference, item, row_of(results[i], item), comparison.trials[i]);
    }
  }
  return comparison;
}

}  // namespace

int compare_command(const Arguments& arguments, std::ostream& out) {
  const Problem problem = make_problem(arguments);
  if (problem.samples.items == 0) throw InputError("the input has no items to time");
  const Comparison comparison = compare(problem, arguments);
  (arguments.json ? print_json : print_table)(problem, comparison, out);
  const auto is_wrong = [](const Trial& trial) { return trial.errors.count != 0; };
  return std::any_of(comparison.trials.begin(), comparison.trials.end(), is_wrong) ? 1 : 0;
}

}  // namespace nppbatch::cli
