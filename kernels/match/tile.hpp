#pragma once

#include <cstdint>

#include "kernels/image/block.hpp"

// A block scores tiles of an item's surface, and a thread one run of places in a row of a tile. The
// template is taken in pieces that fit shared memory.
namespace nppbatch::detail::kernels::match {

using namespace image;

inline constexpr int run_places = 12;
inline constexpr int max_tile_runs = 6, max_tile_rows = 36;
inline constexpr int piece_side = 32;

/// The kernel for bytes is exact. Its sums have 32 bits, which limits the template.
enum MatchKernel : std::uint32_t { floats_kernel, bytes_kernel, match_kernels };
inline constexpr std::int64_t max_byte_template = 1 << 16;
/// The host cannot see the size of a region, and yet chooses its kernel.
inline constexpr std::int64_t max_template_region = max_byte_template;

/// The places of a surface that a block is working on.
struct Tile {
  std::int32_t left, top, width, height;

  NPPBATCH_HOST_DEVICE int runs() const { return ceil_div(width, run_places); }
  /// So many threads have a run each. In a small tile the next so many have the same runs again.
  NPPBATCH_HOST_DEVICE std::uint32_t team_threads() const {
    const int count = runs() * height;
    return count <= 32 ? 32 : count <= 64 ? 64 : block_threads;
  }
};

/// A thread's run. Neighbours in a warp have neighbouring rows, and so different banks.
struct Run {
  int x, y;
  bool exists;
  bool leads;  ///< It exists, and the thread is of the first team.

  NPPBATCH_HOST_DEVICE Run(const Tile& tile, std::uint32_t thread) {
    const std::uint32_t member = thread & (tile.team_threads() - 1);
    x = static_cast<int>(member / tile.height * run_places);
    y = static_cast<int>(member % tile.height);
    exists = x < tile.width;
    leads = exists && member == thread;
  }
};

/// Cuts a surface that is not empty into tiles. Those that are searched for peaks overlap, so that
/// each place has all its neighbours in one of them. Runs begin at the same places in any case,
/// since a score's rounding depends on that.
struct Tiling {
  std::int32_t size[2], tile[2], step[2];
  std::uint32_t across;
  std::uint64_t count;

  Tiling() = default;
  NPPBATCH_HOST_DEVICE Tiling(std::int32_t width, std::int32_t height, bool overlapping)
      : size{width, height} {
    const int all_runs = ceil_div(width, run_places);
    const bool wide = all_runs > max_tile_runs;
    const int runs = !wide         ? all_runs
                     : overlapping ? max_tile_runs
                                   : ceil_div(all_runs, ceil_div(all_runs, max_tile_runs));
    tile[0] = runs * run_places;
    tile[1] = lesser(lesser<int>(block_threads / runs, max_tile_rows), height);
    const int overlap[2] = {overlapping && wide ? run_places : 0,
                            overlapping && height > tile[1] ? 2 : 0};
    step[0] = tile[0] - overlap[0], step[1] = tile[1] - overlap[1];
    across = wide ? ceil_div(width - overlap[0], step[0]) : 1;
    count = std::uint64_t{across} * ceil_div(height - overlap[1], step[1]);
  }

  NPPBATCH_HOST_DEVICE Tile at(std::uint32_t index) const {
    const auto left = static_cast<std::int32_t>(index % across) * step[0];
    const auto top = static_cast<std::int32_t>(index / across) * step[1];
    return {left, top, lesser(tile[0], size[0] - left), lesser(tile[1], size[1] - top)};
  }

  /// Along an axis, the places of the tile at `start` that no other searches, from its first.
  NPPBATCH_HOST_DEVICE Interval searched(int axis, std::int32_t start) const {
    const std::int32_t first = start == 0 ? 0 : 1;
    const bool last = size[axis] - start <= tile[axis];
    return {first, (last ? size[axis] - start : step[axis] + 1) - first};
  }
};

/// The two best peaks of some tiles. Each is its score's rank above the complement of its index, so
/// the greater is the better; or 0.
struct Peaks {
  std::uint64_t best, second;
  float offset[2];  ///< From the best to the top of its fit.
};

EntriesOf entries_of;
HostBlock run_block_on_host;

}  // namespace nppbatch::detail::kernels::match
