#include <ostream>

#include "cli/commands.hpp"
#include "cli/row.hpp"
#include "cli/workspace.hpp"

namespace nppbatch::cli {

int run_command(const Arguments& arguments, std::ostream& out) {
  const Problem problem = make_problem(arguments);
  Runtime runtime(arguments.backend);
  Workspace workspace(runtime, problem);
  runtime.run(workspace.batch(), arguments.strategy.value_or(Strategy::automatic));
  const Results results = workspace.results();

  out << "item";
  for (const Output& output : problem.outputs) {
    for (const std::string& column : output.columns) out << ',' << column;
  }
  out << '\n';
  for (std::size_t item = 0; item < problem.samples.items && out; ++item) {
    out << item << ',' << to_csv(row_of(results, item)) << '\n';
  }
  return 0;
}

}  // namespace nppbatch::cli
