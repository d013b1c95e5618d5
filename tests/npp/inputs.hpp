#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tests/support/numbers.hpp"

// The data that NPP and the project's kernels are both given. The fixture holds NPP's outputs for
// exactly these bytes, so a change here means recording it again.
namespace nppbatch::test {

enum class Data {
  benign,    ///< Magnitudes from 2 to 10, but for one least, one greatest and one smallest value.
  positive,  ///< The magnitudes of those.
  ties,      ///< Whole numbers from -2 to 2.
  ramp,      ///< Consecutive integers, or quarters, on both sides of zero.
  zeros,
  boundaries,  ///< Halves near 0 and near the end of each integer type.
  ends,        ///< The ends of an integer type and their neighbours.
  all_bottom,  ///< The identity of a maximum.
  all_top,     ///< The identity of a minimum.
  large_mean,
  signed_zeros,  ///< This and all that follow are for floating-point types.
  huge,          ///< Squares overflow.
  tiny,          ///< Squares underflow.
  nans,
  infinities,
};

const char* name_of(Data data);

/// What is added to the benign values, and to bounds, to keep them within `type`.
int bias_of(Type type);

/// `pixels` times `channels` elements. Operands with different seeds differ.
const std::vector<std::uint8_t>& make_input(Data data, Type type, std::size_t pixels,
                                            std::size_t channels, std::uint32_t seed);

/// Zero at about a third of the pixels, but never where benign data has an extreme.
std::vector<std::uint8_t> make_mask(std::size_t pixels, std::uint32_t seed);

}  // namespace nppbatch::test
