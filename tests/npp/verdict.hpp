#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tests/npp/trials.hpp"

// Judges outcomes against NPP's. Integers, indices, extremes, conversions and whatever takes one
// rounding must be equal as numbers. Any other output must lie within `bound * S` of NPP's, where
//
//   bound  is 2^-16 for a reduction and 2^-20 for an element-wise function if an operand or the
//          output is a float, and otherwise 2^-40 and 2^-48. These allow for NPP's own error.
//   S      is the sum of the terms' magnitudes for a sum, mean, dot product or accumulation, the
//          greatest magnitude for a deviation, at least 1 for a logarithm, and else |NPP's output|.
//
// In a known difference, the naive reference takes NPP's place, with the project's own bounds.
namespace nppbatch::test {

struct Verdict {
  std::size_t agreed = 0;
  std::size_t excused = 0;          ///< As known differences in which ours is right.
  std::vector<std::size_t> failed;  ///< Positions among the trials.
};

Verdict judge(const Trials& trials, const std::vector<Outcome>& npp,
              const std::vector<Outcome>& ours);

/// The case and the first output that differs, on one line.
std::string summarize(const Trials& trials, std::size_t trial, const Outcome& npp,
                      const Outcome& ours);

/// The case, its inputs and both sets of outputs.
std::string describe(const Trials& trials, std::size_t trial, const Outcome& npp,
                     const Outcome& ours);

}  // namespace nppbatch::test
