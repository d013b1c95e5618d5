#pragma once

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::cuda {

/// MemoryMap::locate, by asking the driver. Safe under capture.
plan::Mapping locate_with_driver(const jobs::Range& range);

/// As Driver::allocation_at.
std::uint64_t allocation_with_driver(std::uint64_t address);

}  // namespace nppbatch::detail::cuda
