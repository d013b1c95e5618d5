#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/device/tiling.hpp>
#include <nppbatch/detail/job/record.hpp>

// What the planner hands a kernel, on either backend.
namespace nppbatch::detail {

/// Neighbouring blocks that work on items of one Tiling. Small items share a block; a split item
/// has a block for each tile.
struct alignas(16) Span {
  std::uint32_t first_block;
  std::uint32_t count;  ///< Of items.
  /// The items are those of this record. If `listed`, they are it and the records after it.
  std::uint32_t record;
  std::uint32_t listed;
  /// A place in Launch::items, where there is that list. If not, the split items before this span.
  std::uint32_t first_item;
  std::uint32_t first_slot;  ///< Of the partials and tickets of split items, one for each tile.
  Tiling tiling;
  /// 1 for columns: a block's neighbouring threads are on different items, even on split ones.
  std::uint32_t interleaved = 0;

  NPPBATCH_HOST_DEVICE std::uint64_t blocks() const {
    const std::uint32_t log_share = tuning::log_block_threads - tiling.log_threads;
    return ((std::uint64_t{count} + (1U << log_share) - 1) >> log_share) * tiling.tiles;
  }
};

struct alignas(8) Grid {
  std::uint32_t spans = 0, blocks = 0;
  std::uint32_t split_blocks = 0;  ///< Of items sorted on the device: the blocks of split ones.
  std::uint32_t end_item = UINT32_MAX;  ///< Likewise: the items from this one on are skipped.
  /// For Device::gapless_device_shaped: the short items before this one are in no span.
  std::uint32_t end_of_short = 0;
};

/// A kernel's argument. Where a table is null, its only entry is here: a run of equal jobs then
/// needs no upload, and its data are the first thing that the kernel loads.
struct Launch {
  const Span* spans;
  const Record* records;
  const Form* forms;
  Grid grid;
  /// The launch reads more than the L2 cache holds, so its data should not push out all else.
  bool streams_past_cache;
  std::uint8_t channels;  ///< The most that any of its forms has.
  /// For a packed run: the items that a block takes at a time.
  std::uint32_t stretch;
  Span span;
  Record record;
  Form form;
  /// For shapes on the device: the grid, and the items by size, as a first kernel found them.
  /// Windows of one length need neither.
  const Grid* found_grid;
  const std::uint32_t* items;
  void* partials;
  std::uint32_t* tickets;  ///< Zero before and after. See Kernel::state_bytes too.
};

/// One item: its job's words moved to it, and its shape.
struct Item {
  Record record;
  Form form;
};

NPPBATCH_HOST_DEVICE Extent extent_of(const Form& form, std::uint64_t width, std::uint32_t height) {
  if (height == 1) return {width, 1};
  bool gapless = true;
  NPPBATCH_UNROLL
  for (int i = 0; i < max_views; ++i) {
    if (is_view(form.word[i].role)) gapless &= form.pitch[i] == width * form.word[i].bytes;
  }
  return gapless || height == 0 || width == 0 ? Extent{width * height, 1} : Extent{width, height};
}

/// One functor, compiled for both backends.
struct Kernel {
  /// The CPU's form. `tile` leaves a partial, if the functor has one; `finish` folds an item's
  /// partials in order and stores the results that `member` names.
  struct Host {
    void (*tile)(const Item& item, const Tile& tile, void* partial);
    void (*finish)(const Item& item, const void* partials, std::uint32_t count, const Item& member);
  } host;

  /// The GPU's form: `__global__` functions of a Launch.
  struct Device {
    const void* any;
    /// Leaner ones for items of one row, with shapes on the host and on the device; or null.
    const void* gapless;
    const void* gapless_device_shaped;
    /// Leaner still, for one run of small items, and for one of short items with no gaps; or null.
    const void* run;
    const void* packed_run;
    /// For items with short rows, where a result is the same with any number of threads; or null.
    const void* regions;
    /// For one small item, with a thread for each element; or null.
    const void* single;
    const void* prepare;  ///< Runs first, on a grid of any size, where items may be split; or null.
    /// Launches a user's kernel, and returns a cudaError_t. Null for those of the catalogue.
    int (*launch)(const void* kernel, std::uint32_t blocks, const Launch& argument, void* stream);
    /// Likewise, cudaGraphAddKernelNode for a user's kernel.
    int (*add_node)(void* node, void* graph, const void* dependencies, std::uint64_t count,
                    const void* parameters);
    /// Whether they finish a launch on a grid of any size, even where its shapes are on the host.
    bool repeats;
    std::uint32_t more_preparations;  ///< How often `prepare` runs again.
  } device;

  std::uint32_t element_bytes;  ///< Of the widest view.
  std::uint32_t partial_bytes;
  Split split{};
  /// It is of Variant::gathered, and so takes spans that are `interleaved`.
  bool gathers = false;
  /// In place of tickets, each channel of a split item has this much zeroed memory.
  std::uint32_t state_bytes = 0;
};

/// No functor's partial is larger: a user's 256 bytes, and the count that a mask adds.
inline constexpr std::uint32_t max_partial_alignment = 16,
                               max_partial_bytes = 256 + max_partial_alignment;

inline constexpr std::uint32_t max_channels = 4;

}  // namespace nppbatch::detail
