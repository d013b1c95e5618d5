#pragma once

#include <cstdint>

#include <nppbatch/detail/catalogue.hpp>

#include "runtime/npp/name.hpp"

namespace nppbatch::detail {

/// How the memory that a function touches follows from its arguments.
enum class Geometry : std::uint8_t {
  unknown,
  uniform,      ///< Every signal or image has the one size; each result has a value a channel.
  error,        ///< The same, but with one value for all channels.
  ranges,       ///< The same, but only the first array is a result: then come bounds, on the host.
  histogram,    ///< Each channel has its own bins, and perhaps levels.
  integral,     ///< The outputs have one more row and column.
  rect_stddev,  ///< The inputs are read through a sliding rectangle.
  full_match,   ///< An image and a template give an output at each overlap,
  same_match,   ///< at each pixel of the image,
  valid_match,  ///< or wherever the template lies inside.
};

/// What the functions of one NPP family mean.
struct Family {
  Geometry geometry = Geometry::unknown;
  /// The operation that computes them, for the types that the catalogue has. Of a function that
  /// takes a comparison, that for NPP_CMP_LESS.
  Op op = Op::opaque;
  std::int32_t option = 0;
  bool reversed = false;  ///< The second input is the operation's first.
};

Family family_of(const Name& name);

/// Whether the function is known to misbehave next to other calls, or under capture.
bool is_known_unsafe(const Name& name);

}  // namespace nppbatch::detail
