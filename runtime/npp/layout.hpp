#pragma once

#include <vector>

#include <nppbatch/detail/call_signature.hpp>
#include <nppbatch/detail/record.hpp>

#include "runtime/npp/families.hpp"
#include "runtime/npp/name.hpp"

namespace nppbatch::detail {

inline constexpr int no_parameter = -1;

/// A signal or an image among a function's parameters.
struct Plane {
  int data;
  int step;   ///< Of an image.
  Role role;  ///< Input, mask or output; an output may be read too.
};

/// The part that each parameter of a function plays, as positions in its signature. NPP orders them
/// regularly enough that this follows from their types, once the family is known.
struct Layout {
  Geometry geometry = Geometry::unknown;  ///< If unknown, nothing else is set.
  std::vector<Plane> planes;
  std::vector<int> results;  ///< The pointers to other device memory that is written.
  std::vector<int> values;   ///< The numbers that have no other part.
  int size = no_parameter;   ///< The length, or the first image's size.
  int shape = no_parameter;  ///< The template's size, or the sliding rectangle.
  int scale = no_parameter;
  int mode = no_parameter;         ///< A rounding mode, comparison or kind of zero crossing.
  int level_count = no_parameter;  ///< Of a histogram.
  int levels = no_parameter;

  ParameterSet on_device = 0;
  ParameterSet on_host = 0;  ///< Arrays of one entry for each channel that is used.
};

Layout lay_out(const Signature& signature, const Name& name, Geometry geometry,
               ParameterSet scratch);

}  // namespace nppbatch::detail
