#pragma once

#include <cstdint>

#include <nppbatch/detail/device/launch.hpp>

#include "kernels/tiled/size_classes.hpp"

namespace nppbatch::detail::kernels {

/// The argument of the kernel that does on the device what LaunchBuilder does on the host: it sorts
/// the items of one device-shaped job by size class, and writes the spans and grid that the job's
/// own kernel then reads.
struct SortItems {
  Record record;
  Form form;
  Split split;
  std::uint32_t element_bytes;
  std::uint32_t slots;      ///< The most tiles that split items may have in all.
  bool leaves_short_items;  ///< The job's kernel finds those itself.
  SortCounters* counters;
  /// Null, or for each item whether it overlaps an earlier one. The sort leaves them zero.
  std::uint8_t* overlaps;
  std::uint32_t* items;  ///< `form.count` places for each size class.
  Span* spans;
  Grid* grid;
};

inline constexpr std::uint32_t sort_threads = 512, most_thread_items = 4;

/// A thread for each item is quickest while the device holds them all at once; past that, a thread
/// takes several.
constexpr std::uint32_t sort_blocks(std::uint64_t capacity) {
  const std::uint32_t block_items = sort_threads * (capacity <= 1U << 17U ? 1 : most_thread_items);
  return capacity == 0 ? 1 : static_cast<std::uint32_t>((capacity + block_items - 1) / block_items);
}

/// Takes a SortItems, and `sort_blocks` of `sort_threads`.
const void* sort_items_kernel();

inline constexpr std::uint32_t overlap_threads = 256;

/// A block compares one set of items, with one for each thread, with another such set.
constexpr std::uint32_t overlap_blocks(std::uint64_t capacity) {
  const auto sets = static_cast<std::uint32_t>(ceil_div<std::uint64_t>(capacity, overlap_threads));
  return sets * sets;
}

/// Sets SortItems::overlaps. Takes a SortItems, and `overlap_blocks` of `overlap_threads`.
const void* find_overlaps_kernel();

}  // namespace nppbatch::detail::kernels
