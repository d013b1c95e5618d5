#pragma once

#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::cuda {

/// MemoryMap::locate, by asking the driver. Safe under capture.
plan::Mapping locate_with_driver(const jobs::Range& range);

}  // namespace nppbatch::detail::cuda
