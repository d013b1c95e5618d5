#pragma once

#include <vector>

#include <nppbatch/detail/job/record.hpp>

#include "runtime/npp/table/description.hpp"

namespace nppbatch::detail::npp {

/// A signal or an image among a function's parameters.
struct Plane {
  int data;
  int step;   ///< Of an image.
  Role role;  ///< Input, mask or output; an output may be read too.
  const OperandFacts* facts;
};

/// A function's parameters by the part that they play, as positions in its signature. This is how
/// jobs of the catalogue and size queries find their arguments.
struct Layout {
  explicit Layout(const Interface& interface);

  std::vector<Plane> planes;
  std::vector<int> results, values;
  int size = no_parameter;
  int shape = no_parameter;
  int window = no_parameter;  ///< That, or the size of a filter's.
  int scale = no_parameter;
  int mode = no_parameter;
  int interpolation = no_parameter;
  int level_count = no_parameter;  ///< Of a histogram.

  bool image = false;
  bool masked = false;
  int channels = 1;  ///< Of the first plane.
};

}  // namespace nppbatch::detail::npp
