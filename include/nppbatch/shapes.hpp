#pragma once

#include <cstdint>

namespace nppbatch {

/// The bad shapes that one launch of a job met on the device. Each gave the empty result, or
/// was not written. For `labels`, they are only the pixels whose label is negative or beyond the
/// count, and `first` counts pixels in row-major order.
struct ShapeReport {
  std::int64_t bad;    ///< How many. Items past the capacity count, and a negative count is one.
  std::int64_t first;  ///< The lowest such item, or -1.
};

}  // namespace nppbatch
