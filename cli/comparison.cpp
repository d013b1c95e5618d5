#include "cli/comparison.hpp"

#include <iomanip>
#include <ostream>

#include "cli/document.hpp"

namespace nppbatch::cli {
namespace {

double speedup(const Comparison& comparison, const Trial& trial) {
  return comparison.trials.front().microseconds / trial.microseconds;
}

const char* verdict(const Trial& trial) {
  if (trial.errors.count != 0) return "wrong";
  return trial.npp_faults.count != 0 ? "npp_fault" : "ok";
}

std::vector<std::string> notes(const Samples& samples, const Comparison& comparison) {
  std::vector<std::string> notes;
  if (comparison.backend == Backend::cpu) {
    notes.emplace_back(
        "These are NOT GPU timings. Every strategy ran on the CPU backend, without NPP; the "
        "answers were checked.");
  } else if (comparison.trials.front().npp_calls == 0) {
    notes.emplace_back(
        "No NPP function matches these types and options, so the baseline is nppbatch's own "
        "kernel, unbatched.");
  }
  if (samples.channels > 1) notes.emplace_back("Each channel was timed as an image of its own.");
  if (info_of(samples.array.dtype).is_iq())
    notes.emplace_back("The pairs were timed as complex128.");
  if (comparison.saturated_sums != 0) {
    notes.push_back("The sum passes int64 in " + std::to_string(comparison.saturated_sums) +
                    " of the items, and was checked as the library stores it, saturated; "
                    "'nppbatch run' prints it in full.");
  }
  for (const Trial& trial : comparison.trials) {
    const auto note = [&](const Mismatches& mismatches, const char* what) {
      if (mismatches.count == 0) return;
      notes.push_back(std::string(to_string(trial.strategy)) + ": " + what + " in " +
                      std::to_string(mismatches.count) + " of the items; " + mismatches.first +
                      ".");
    };
    note(trial.npp_faults, "NPP itself is off");
    note(trial.errors, "WRONG");
  }
  return notes;
}

}  // namespace

void print_table(const Problem& problem, const Comparison& comparison, std::ostream& out) {
  out << problem.operation.name << " of " << problem.samples.describe() << ", on "
      << comparison.device << "\n\n"
      << "strategy      median us   speed-up  NPP calls  check\n"
      << std::fixed;
  for (const Trial& trial : comparison.trials) {
    out << std::left << std::setw(10) << to_string(trial.strategy) << std::right
        << std::setprecision(1) << std::setw(13) << trial.microseconds << std::setprecision(2)
        << std::setw(10) << speedup(comparison, trial) << 'x' << std::setw(11) << trial.npp_calls
        << "  " << verdict(trial) << '\n';
  }
  out << "\nEach time is one launch of a prepared plan and the wait for it.\n";
  for (const std::string& note : notes(problem.samples, comparison)) out << note << '\n';
}

void print_json(const Problem& problem, const Comparison& comparison, std::ostream& out) {
  std::vector<Document> strategies;
  for (const Trial& trial : comparison.trials) {
    strategies.push_back(Document()
                             .add("strategy", std::string(to_string(trial.strategy)))
                             .add("median_us", trial.microseconds)
                             .add("speedup", speedup(comparison, trial))
                             .add("timed_launches", trial.launches)
                             .add("npp_calls", trial.npp_calls)
                             .add("check", verdict(trial))
                             .add("npp_faults", trial.npp_faults.count)
                             .add("wrong", trial.errors.count));
  }
  const std::vector<std::string> lines = notes(problem.samples, comparison);
  Document()
      .add("operation", std::string(problem.operation.name))
      .add("input", problem.samples.describe())
      .add("items", problem.samples.count())
      .add("backend", std::string(to_string(comparison.backend)))
      .add("device", comparison.device)
      .add("strategies", strategies)
      .add("notes", std::vector<Document>(lines.begin(), lines.end()))
      .write_json(out);
}

}  // namespace nppbatch::cli
