#pragma once

#include <cstdint>

#include <nppbatch/detail/launch.hpp>

#include "runtime/plan/size_classes.hpp"

namespace nppbatch::detail {

/// The argument of the kernel that does on the device what LaunchBuilder does on the host: it sorts
/// the items of one device-shaped job by size class, and writes the spans and grid that the job's
/// own kernel then reads.
struct SortItems {
  Record record;
  Form form;
  std::uint32_t element_bytes;
  std::uint32_t slots;  ///< The most tiles that split items may have in all.
  SortCounters* counters;
  std::uint32_t* items;  ///< `form.count` places for each size class.
  Span* spans;
  Grid* grid;
};

inline constexpr std::uint32_t sort_threads = 512, sort_thread_items = 4;
inline constexpr std::uint32_t sort_block_items = sort_threads * sort_thread_items;

/// Takes a SortItems, and blocks for all the items of the capacity (at least one).
const void* sort_items_kernel();

}  // namespace nppbatch::detail
