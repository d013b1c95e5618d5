#pragma once

#include <cstdint>

#include <nppbatch/detail/device/tiling.hpp>

namespace nppbatch::detail::kernels {

/// Items are grouped by the threads they get. The largest come first in a grid, so that the small
/// ones fill in behind them: split items, then a block's threads down to 1.
inline constexpr std::uint32_t size_classes = tuning::log_block_threads + 2, split_class = 0;

NPPBATCH_HOST_DEVICE std::uint32_t class_of(const Tiling& tiling) {
  return tiling.tiles > 1 ? split_class : size_classes - 1 - tiling.log_threads;
}

/// Of any class but that of split items.
NPPBATCH_HOST_DEVICE Tiling tiling_of_class(std::uint32_t size_class) {
  return {size_classes - 1 - size_class, 1, 1, 0, 0};
}

/// A segment or window of up to this size is short: it gets at most two threads.
inline constexpr std::uint64_t short_item_bytes = 2 * tuning::thread_bytes;

/// What the blocks that sort device-shaped items share. All zero between launches.
struct SortCounters {
  unsigned long long bad;             // The type of CUDA's atomics.
  std::uint32_t last_from_first_bad;  ///< The complement of the first bad item.
  std::uint32_t blocks_done;
  std::uint32_t items[size_classes];
  std::uint32_t any_short;  ///< Not 0 if a short item was left out.
};

}  // namespace nppbatch::detail::kernels
