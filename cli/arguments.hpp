#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <nppbatch/job.hpp>
#include <nppbatch/strategy.hpp>

namespace nppbatch::cli {

enum class Command { info, run, compare };

/// The command line as the user gave it. An option that was left out has no value.
struct Arguments {
  Command command = Command::info;
  bool json = false;
  bool catalogue = false;
  bool functions = false;

  std::string operation;
  std::optional<int> ddof;
  std::optional<std::pair<double, double>> range;
  std::optional<int> bins;
  std::optional<Crossing> crossing;
  std::optional<double> q;

  std::optional<std::string> file;
  std::optional<std::string> offsets;
  std::optional<std::string> labels;
  std::optional<std::string> dtype;
  std::optional<std::size_t> length;
  std::optional<std::size_t> jobs;
  bool image = false;
  bool finite = false;

  Backend backend = Backend::automatic;
  std::optional<Strategy> strategy;
};

/// Returns nothing once it has printed the help or the version. Throws InputError.
std::optional<Arguments> parse_arguments(int argc, const char* const* argv);

}  // namespace nppbatch::cli
