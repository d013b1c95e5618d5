#pragma once

#include <string>
#include <vector>

#include "tests/operations/keys.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/values.hpp"

// The ways in which each reduction can be called.
namespace nppbatch::test {

/// What follows the inputs in an operation's signature.
enum class Signature {
  value,
  value_index,
  two_values,
  two_values_indices,
  linear,  ///< A number that is complex if the input is.
  real,
  deviation,
  two_deviations,
  error,  ///< Or a median: one float or double.
  count,
  crossings,
  bins,
  size,
  fraction,
  two_floats,
  box,
};

/// The arguments of a reduction that its Key leaves open.
struct Settings {
  Type number = Type::none;  ///< Of a sum, a count and the like.
  Type index = Type::none;
  bool x_and_y = false;
  int scale = 0, ddof = 0, bins = 1;
  Crossing crossing = Crossing::opposite_signs;
  Real lower = 0, upper = 0;
  double q = 0.5;
  int own = 0;  ///< A bit for each scalar of which every item has its own, near the one above.
};

std::string text_of(const Settings& settings);

/// The type of each output, in order. A box is four entries of its own.
std::vector<Type> output_types(const Key& key, const Settings& settings);

/// Every output type and index form, each with a few values of each other argument.
std::vector<Settings> every_settings(const Key& key, bool image);

/// The kinds of data on which the operation has one right answer.
std::vector<Values> values_for(const Key& key);

}  // namespace nppbatch::test
