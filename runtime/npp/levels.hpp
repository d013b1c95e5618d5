#pragma once

#include <cstdint>

namespace nppbatch::detail::npp {

/// The values [lower, upper) that a histogram counts.
struct LevelRange {
  std::int32_t lower, upper;
};

/// What HistogramEven really counts: its bins have one whole width, and the rest of the range is in
/// none. NPP is only ever given this, as its 8-bit forms add that rest to memory past the last bin.
constexpr LevelRange counted_range(LevelRange asked, std::int32_t levels) {
  if (levels < 2 || asked.lower >= asked.upper) return asked;
  const std::int32_t bins = levels - 1;
  const std::int64_t range = std::int64_t{asked.upper} - asked.lower;
  // Bins of no width count nothing, like bins below every pixel.
  if (range < bins) return {INT32_MIN, INT32_MIN + bins};
  return {asked.lower, static_cast<std::int32_t>(asked.upper - range % bins)};
}

}  // namespace nppbatch::detail::npp
