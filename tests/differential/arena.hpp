#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tests/differential/job.hpp"

// How the zones are laid out, and what they hold before each batch.
namespace nppbatch::test::differential {

inline constexpr int kibibyte = 1024;

/// Where each zone begins in a Contents, and where the last ends.
inline constexpr std::array<int, zone_count + 1> zone_starts = {
    0, 40 * kibibyte, 56 * kibibyte, 88 * kibibyte, 104 * kibibyte, 120 * kibibyte};

constexpr int start_of(Zone zone) { return zone_starts[static_cast<int>(zone)]; }
constexpr int bytes_of(Zone zone) {
  return zone_starts[static_cast<int>(zone) + 1] - start_of(zone);
}

inline constexpr int device_bytes = start_of(Zone::pinned);

/// No operand comes this near to an end of its zone, as NPP loads whole vectors round a row.
inline constexpr int border_bytes = 128;

/// The zones of the device can lie up to this far into their allocation.
inline constexpr int max_shift = 64;

/// The bytes of every zone.
using Contents = std::vector<std::uint8_t>;

const Contents& initial_contents();

/// Where each zone lies in memory.
using Addresses = std::array<std::uint8_t*, zone_count>;

}  // namespace nppbatch::test::differential
