#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/device/tuning.hpp>

// How an item is cut up. It depends on that item alone, which makes results reproducible.
namespace nppbatch::detail {

/// The rows that a kernel walks for an item. Rows with no gap between them are walked as one.
struct Extent {
  std::uint64_t width;
  std::uint32_t height;
};

struct Tiling {
  std::uint32_t log_threads;  ///< Of the threads that share a tile.
  std::uint32_t tiles;
  std::uint32_t across;         ///< Tiles side by side.
  std::uint32_t width, height;  ///< Of a tile, where there are several.
};

/// The work in one of an item's rows, as bytes.
NPPBATCH_HOST_DEVICE std::uint64_t row_cost(Extent extent, std::uint32_t element_bytes) {
  const std::uint64_t bytes = extent.width * element_bytes;
  if (extent.height == 1 || bytes >= tuning::row_edge_bytes) return bytes;
  const std::uint64_t edges = extent.width * tuning::edge_element_bytes;
  return edges < tuning::row_edge_bytes ? edges : tuning::row_edge_bytes;
}

/// Of the threads that share an item of this cost.
NPPBATCH_HOST_DEVICE std::uint32_t log_threads_for(std::uint64_t bytes) {
  const auto per_thread = [](std::uint32_t log_threads) {
    return log_threads < tuning::log_line_threads ? tuning::thread_bytes
                                                  : tuning::line_thread_bytes;
  };
  std::uint32_t log_threads = 0;
  while (log_threads < tuning::log_block_threads &&
         (per_thread(log_threads) << log_threads) < bytes)
    ++log_threads;
  return log_threads;
}

/// Items are split past `whole` bytes, by when they have a whole block, into tiles of up to `tile`.
struct Split {
  std::uint64_t whole = tuning::whole_bytes, tile = tuning::tile_bytes;
};

/// Cuts an item whose widest element has `element_bytes`. Each step of `coarsening` doubles the
/// tiles' size, for when their partials would not fit.
NPPBATCH_HOST_DEVICE Tiling tiling_of(Extent extent, std::uint32_t element_bytes,
                                      std::uint32_t coarsening = 0, Split split = {}) {
  const std::uint64_t row = row_cost(extent, element_bytes);
  const std::uint64_t bytes = row * extent.height;

  Tiling tiling{log_threads_for(bytes), 1, 1, 0, 0};
  if (bytes <= split.whole) return tiling;

  std::uint64_t limit = split.tile;
  while (limit * tuning::max_tiles < bytes) limit *= 2;
  limit <<= coarsening;
  if (bytes <= limit) return tiling;

  const auto parts = [](std::uint64_t whole, std::uint64_t part) {
    return static_cast<std::uint32_t>(ceil_div(whole, part));
  };
  if (row > limit) {
    // Equal tiles, each of whole cache lines, so that all have the alignment of the first.
    constexpr std::uint32_t step = 128;
    tiling.width = parts(parts(extent.width, parts(row, limit)), step) * step;
    tiling.height = 1;
    tiling.across = parts(extent.width, tiling.width);
  } else {
    tiling.width = static_cast<std::uint32_t>(extent.width);
    tiling.height = parts(extent.height, parts(extent.height, limit / row));
  }
  tiling.tiles = tiling.across * parts(extent.height, tiling.height);
  return tiling;
}

/// A rectangle of an Extent.
struct Tile {
  std::uint64_t x;
  std::uint32_t y, width, height;
};

NPPBATCH_HOST_DEVICE Tile tile_of(Extent extent, const Tiling& tiling, std::uint32_t index) {
  if (tiling.tiles == 1) return {0, 0, static_cast<std::uint32_t>(extent.width), extent.height};
  if (extent.width == 0) return {0, 0, 0, 1};  // A bad window, which was tiled as a good one.
  const std::uint32_t down = extent.height == 1 ? 0 : index / tiling.across;
  const std::uint64_t x = std::uint64_t{index - down * tiling.across} * tiling.width;
  const std::uint32_t y = down * tiling.height;
  return {
      x, y,
      extent.width - x < tiling.width ? static_cast<std::uint32_t>(extent.width - x) : tiling.width,
      extent.height - y < tiling.height ? extent.height - y : tiling.height};
}

}  // namespace nppbatch::detail
