#pragma once

#include <cstdint>

#include <nppbatch/detail/config.hpp>

// The numbers that measurement chose, on an H100 and an H200; see docs/performance.md.
namespace nppbatch::detail::tuning {

// These cut items up, and so decide the order of a sum. They are the same on every GPU.

inline constexpr std::uint32_t log_block_threads = 8;
inline constexpr std::uint32_t block_threads = 1U << log_block_threads;
inline constexpr std::uint32_t log_warp_threads = 5;
/// An item gets threads until each has one round of loads. Once they read a cache line together it
/// is three rounds, over which the cost of folding the threads is spread.
inline constexpr std::uint64_t thread_bytes = 64, line_thread_bytes = 192;
inline constexpr std::uint32_t log_line_threads = 3;

/// A round of loads is about 64 bytes a thread, which on Hopper beat both half and twice that.
/// These decide how floats are summed.
inline constexpr std::uint32_t small_chunk_bytes = 24;
inline constexpr int small_chunks_in_flight = 4, large_chunks_in_flight = 2;
/// The same for single elements at the edges of rows, and for those of one 8- or 16-bit image.
inline constexpr int edges_in_flight = 2, narrow_edges_in_flight = 6;

/// Items are split past `whole_bytes`. A reduction's tile costs about 5 us in which its block has
/// no loads in flight, so large ones are quicker, as long as there are enough of them.
inline constexpr std::uint64_t whole_bytes = 256 << 10, tile_bytes = 192 << 10;
/// An element-wise tile costs next to nothing, and small ones even out the load.
inline constexpr std::uint64_t map_whole_bytes = 64 << 10, map_tile_bytes = 32 << 10;
/// Past this many, tiles grow instead, so that one block can soon fold their partials.
inline constexpr std::uint64_t max_tiles = 8 << 10;
/// An element at a row's edge takes as long as a whole pack. A row has about this many bytes'
/// worth.
inline constexpr std::uint64_t edge_element_bytes = 16, row_edge_bytes = 256;

/// Rows up to this long are quicker walked down their columns, where any order will do. A row then
/// costs its bytes and this many more, for its edges.
inline constexpr std::uint64_t short_row_bytes = 512, short_row_edge_bytes = 128;

/// A thread that gathers has this many bytes of each input in flight, where a narrow element counts
/// as 4.
inline constexpr int gathered_reduce_bytes = 64, gathered_map_bytes = 32;
/// A block takes a cache line of each row of columns. Splitting them costs each block some 8 us, so
/// there are no more tiles than fill an H100 once, unless its blocks are more than that anyway. A
/// thread takes from the least to the most rows then, and folds at most that many partials.
inline constexpr std::uint64_t column_line_bytes = 128, enough_column_blocks = 384;
inline constexpr std::uint64_t least_column_rows = 16, most_column_rows = 256;
inline constexpr std::uint64_t most_column_partials = 64;

/// The most bytes of a run of short items that a block holds in shared memory at a time. Two
/// blocks of them fit Turing's.
inline constexpr std::uint32_t stretch_bytes = 32'256;

/// What differs from one GPU to the next. None of it changes a result.
struct Architecture {
  int capability;  ///< The first that this row is for: 90 is 9.0.
  /// Rounds of loads that a thread keeps on their way to shared memory while it computes. With 0 it
  /// loads to registers, which needs no asynchronous copies.
  int stages;
  /// Whether loads can ask to be evicted first.
  bool cache_hints;
  /// The L2 cache is in two halves, and each keeps a copy of what its multiprocessors read. Data
  /// that fill more than one stay cached only if each launch reads them from the same side.
  bool split_cache;
  /// Where shapes are on the device, the grid is this many times what the device holds at once:
  /// more lets the hardware even out the load, and a block with nothing to do costs little. 8 beat
  /// 4 and 16 on skewed items.
  std::uint32_t device_shaped_waves;
};

/// The shared memory of a stage. Larger rounds get one stage at the most, as two could pass the
/// 48 KiB that a kernel may declare.
inline constexpr std::uint32_t stage_bytes = 16 << 10;

/// Only Hopper's row is measured. The others follow from each one's instructions and its shared
/// memory, which must hold the stages of four blocks.
NPPBATCH_HOST_DEVICE constexpr Architecture architecture(int capability) {
  constexpr Architecture rows[] = {
      {0, 0, false, false, 8},   // Turing
      {80, 2, true, true, 8},    // A100
      {86, 1, true, false, 8},   // other Ampere, Ada
      {90, 2, true, true, 8},    // Hopper, B200
      {110, 1, true, false, 8},  // other Blackwell
  };
  Architecture found = rows[0];
  for (const Architecture& row : rows) {
    if (row.capability <= capability) found = row;
  }
  return found;
}

/// That of the device code being compiled.
#ifdef __CUDA_ARCH__
inline constexpr Architecture compiled = architecture(__CUDA_ARCH__ / 10);
#else
inline constexpr Architecture compiled = architecture(0);
#endif

}  // namespace nppbatch::detail::tuning
