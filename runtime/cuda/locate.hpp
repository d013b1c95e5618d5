#pragma once

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail {

/// MemoryMap::locate, by asking the driver. Safe under capture.
Mapping locate_with_driver(const Range& range);

}  // namespace nppbatch::detail
