#pragma once

#include <cstddef>
#include <vector>

#include "tests/support/numbers.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {

/// Kinds of data for one item.
enum class Values {
  plain,          ///< Magnitudes from 1 to 120. Each extreme occurs once, at an even position.
  peaks_at_ends,  ///< The same, with the extremes where a lost first or last element shows.
  ties,           ///< Whole numbers from -2 to 2.
  zeros,          ///< +0 and -0.
  constant,
  all_bottom,  ///< The identity of a maximum.
  all_top,     ///< The identity of a minimum.
  full_range,  ///< Integers from end to end; floats over 60 binades.
  boundaries,  ///< Halves and quarters, near 0 and near the end of each integer type.
  huge,        ///< Near the end of the type, or of float if that comes first.
  tiny,        ///< Near the least normal number of the type, or of float.
  large_mean,  ///< With a small spread.
  outlier_first,
  some_nan,  ///< This and all that follow are for floating-point types.
  leading_nan,
  all_nan,
  one_infinity,
  both_infinities,
};

const char* name_of(Values values);

/// Every kind that means something for `type`.
std::vector<Values> values_for(Type type);

/// `count` values, still to be rounded to `type`.
std::vector<Number> make_values(Values values, Type type, std::size_t count, Random& random);

}  // namespace nppbatch::test
