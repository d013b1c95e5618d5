#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>
#include <vector>

#include <nppbatch/reductions.hpp>
#include <nppbatch/version.hpp>

#include "cli/input_error.hpp"
#include "cli/operation.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::cli {
namespace {

template <class Enum>
using Choices = std::vector<std::pair<std::string, Enum>>;

template <class Enum>
Choices<Enum> named(std::initializer_list<Enum> values) {
  Choices<Enum> choices;
  for (const Enum value : values) choices.emplace_back(to_string(value), value);
  return choices;
}

template <class Target, class Enum>
void add_choice(CLI::App& command, const std::string& name, Target& target,
                const Choices<Enum>& choices, const std::string& help) {
  std::string names;
  for (const auto& choice : choices) detail::jobs::add_to_list(names, choice.first);
  const auto choose = [=, &target](const std::string& text) {
    for (const auto& [choice, value] : choices) {
      if (choice != text) continue;
      target = value;
      return;
    }
    throw InputError(name + " must be one of " + names + "; not '" + text + "'");
  };
  command.add_option_function<std::string>(name, choose, help + ": " + names)->type_name("NAME");
}

/// CLI11's own conversion would read 010 as octal and, in some versions, wrap -1 round.
template <class Integer>
void add_integer(CLI::App& command, const std::string& name, std::optional<Integer>& target,
                 const std::string& help, Integer least,
                 Integer most = std::numeric_limits<Integer>::max()) {
  const auto convert = [=, &target](const std::string& text) {
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
      throw InputError(name + " must be a whole number from " + std::to_string(least) + " to " +
                       std::to_string(most) + "; not '" + text + "'");
    }
    target = value;
  };
  command.add_option_function<std::string>(name, convert, help)->type_name("N");
}

void add_fraction(CLI::App& command, const std::string& name, std::optional<double>& target,
                  const std::string& help) {
  const auto convert = [=, &target](const std::string& text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool in_range = value >= 0 && value <= 1;
    if (error != std::errc{} || end != text.data() + text.size() || !in_range) {
      throw InputError(name + " must be a number from 0 to 1; not '" + text + "'");
    }
    target = value;
  };
  command.add_option_function<std::string>(name, convert, help)->type_name("Q");
}

CLI::Option* add_text(CLI::App& command, const std::string& name,
                      std::optional<std::string>& target, const std::string& help) {
  return command.add_option_function<std::string>(
      name, [&target](const std::string& text) { target = text; }, help);
}

/// What `run` and `compare` share.
void add_reduction_options(CLI::App& command, Arguments& arguments) {
  command.add_option("OP", arguments.operation, "The reduction; see below")->required();
  add_text(command, "FILE", arguments.file,
           "A .npy file, or raw binary samples with --dtype; - is standard input");
  add_text(command, "--dtype", arguments.dtype,
           "The type of raw samples, such as float32 or complex_int16");
  add_integer<std::size_t>(command, "--length", arguments.length, "Samples in each row", 1);
  add_text(command, "--offsets", arguments.offsets, "A .npy file of the edges of ragged signals");
  command.add_flag(
      "--image", arguments.image,
      "Take two dimensions as one image, and a last of 1, 3 or 4 after them as channels");
  add_text(command, "--labels", arguments.labels,
           "With --image, a .npy file of each pixel's label; 0 is the background");
  command.add_flag("--finite", arguments.finite, "Leave out NaN and infinite samples");
  add_fraction(command, "--q", arguments.q, "Which quantile, from 0 to 1");
  add_integer(command, "--ddof", arguments.ddof, "Deviations divide by N - ddof (default 0)", 0);
  command
      .add_option_function<std::pair<double, double>>(
          "--range", [&arguments](const auto& range) { arguments.range = range; },
          "The bounds of count_in_range or histogram")
      ->type_name("LO HI");
  add_integer(command, "--bins", arguments.bins, "A histogram's bins (default 10)", 1,
              limits::max_bins);
  add_choice(command, "--crossing", arguments.crossing,
             Choices<Crossing>{{"opposite_signs", Crossing::opposite_signs},
                               {"sign_change", Crossing::sign_change},
                               {"half_steps", Crossing::half_steps}},
             "What zero_crossings counts");
  add_choice(command, "--backend", arguments.backend,
             named({Backend::automatic, Backend::gpu, Backend::cpu}), "Where to run");
  add_choice(command, "--strategy", arguments.strategy,
             named({Strategy::automatic, Strategy::sequential, Strategy::streams, Strategy::graph,
                    Strategy::fused}),
             "How to run");
  command.footer("Reductions: " + operation_names());
}

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App app("Runs many NPP reductions as one batch, on your own data.", "nppbatch");
  app.set_version_flag("--version", "nppbatch " NPPBATCH_VERSION_STRING);
  app.require_subcommand(0, 1);

  CLI::App& info = *app.add_subcommand("info", "Show devices, limits, versions and contexts");
  info.add_flag("--json", arguments.json, "Print JSON");
  info.add_flag("--catalogue", arguments.catalogue, "List the NPP functions that are fused");
  info.add_flag("--functions", arguments.functions, "Print CSV of what each NPP function gains")
      ->excludes("--json", "--catalogue");

  CLI::App& run = *app.add_subcommand("run", "Reduce each item of a file and print CSV");
  add_reduction_options(run, arguments);
  run.get_option("FILE")->required();

  CLI::App& compare =
      *app.add_subcommand("compare", "Time and check every strategy, on a file or on random data");
  add_reduction_options(compare, arguments);
  add_integer<std::size_t>(compare, "--jobs", arguments.jobs, "Random items (default 100)", 1);
  compare.add_flag("--json", arguments.json, "Print JSON");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    app.exit(done);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + " (see --help)");
  }
  if (app.get_subcommands().empty()) {
    throw InputError("give a command: info, run or compare (see --help)");
  }
  if (run.parsed()) arguments.command = Command::run;
  if (compare.parsed()) arguments.command = Command::compare;
  return arguments;
}

}  // namespace nppbatch::cli
