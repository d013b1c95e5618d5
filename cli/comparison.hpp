#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include <nppbatch/strategy.hpp>

#include "cli/problem.hpp"

namespace nppbatch::cli {

/// Items that differ from the host reference for one reason.
struct Mismatches {
  std::size_t count = 0;
  std::string first;  ///< Says which item it was, and both answers.
};

/// One strategy's time and answers.
struct Trial {
  Strategy strategy = Strategy::automatic;
  std::size_t npp_calls = 0;  ///< In one launch.
  double microseconds = 0;    ///< The median of `launches` timed launches.
  std::size_t launches = 0;
  Mismatches npp_faults, errors;
};

struct Comparison {
  Backend backend = Backend::cpu;
  std::string device;
  std::vector<Trial> trials;  ///< The first is the baseline.
  std::size_t saturated_sums = 0;
};

void print_table(const Problem& problem, const Comparison& comparison, std::ostream& out);
void print_json(const Problem& problem, const Comparison& comparison, std::ostream& out);

}  // namespace nppbatch::cli
