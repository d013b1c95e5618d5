#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/array.hpp"
#include "cli/operation.hpp"
#include "cli/samples.hpp"

namespace nppbatch::cli {

/// One output array of a reduction. An item's entry has one value for each column.
struct Output {
  Dtype dtype;
  std::vector<std::string> columns;
};

/// A reduction of some samples, checked and with every default filled in.
struct Problem {
  Operation operation{};
  Samples samples;
  bool finite = false;
  int ddof = 0;
  double q = 0.5;               ///< Of a quantile or a median.
  double lower = 0, upper = 0;  ///< Rounded to float where the samples are.
  int bins = 10;
  Crossing crossing = Crossing::opposite_signs;
  std::vector<Output> outputs;  ///< In the order that the library's function takes them.

  /// Whether the one output is a sum in int64, which the library saturates.
  [[nodiscard]] bool sums_to_int64() const {
    return operation.op == Op::sum && outputs[0].dtype == Dtype::int64;
  }
};

/// Loads the samples. Throws InputError.
Problem make_problem(const Arguments& arguments);

}  // namespace nppbatch::cli
