#include <cstdint>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/row.hpp"
#include "cli/workspace.hpp"

namespace nppbatch::cli {
namespace {

std::string decimal(Int128 value) {
  constexpr std::int64_t unit = 1'000'000'000'000'000'000;
  // No sum of an item has 37 digits, so what is above the lowest 18 fits int64.
  const auto high = static_cast<std::int64_t>(value / unit);
  const auto low = static_cast<std::int64_t>(value % unit);
  if (high == 0) return std::to_string(low);
  return std::to_string(high) + std::to_string(unit + (low < 0 ? -low : low)).substr(1);
}

/// A sum at either end of int64 may have been saturated, so it is added again in 128 bits.
std::string values_of(const Problem& problem, const Results& results, std::size_t item) {
  const Row row = row_of(results, item);
  if (problem.sums_to_int64() && (row[0] == INT64_MIN || row[0] == INT64_MAX)) {
    return decimal(problem.samples.integer_sum(item));
  }
  return to_csv(row);
}

}  // namespace

int run_command(const Arguments& arguments, std::ostream& out) {
  const Problem problem = make_problem(arguments);
  Runtime runtime(arguments.backend);
  Workspace workspace(runtime, problem);
  runtime.run(workspace.batch(), arguments.strategy.value_or(Strategy::automatic));
  const Results results = workspace.results();

  const char* separator = "";
  const auto name = [&](const std::vector<std::string>& columns) {
    for (const std::string& column : columns) out << std::exchange(separator, ",") << column;
  };
  name(problem.samples.key_columns());
  for (const Output& output : problem.outputs) name(output.columns);
  out << '\n';
  for (std::size_t item = 0; item < problem.samples.items && out; ++item) {
    for (const std::size_t number : problem.samples.key(item)) out << number << ',';
    out << values_of(problem, results, item) << '\n';
  }
  return 0;
}

}  // namespace nppbatch::cli
