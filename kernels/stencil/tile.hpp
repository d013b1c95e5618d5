#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/image/block.hpp"

// A block filters one tile of the output. It loads what the windows cover into shared memory, as
// 32-bit values with a plane for each channel. A thread then makes a few patches, each of four
// lines of four values: those are four rows if there is one channel, and otherwise the channels of
// one row.
namespace nppbatch::detail::kernels::stencil {

using namespace image;

/// A thread loads this many rows of one column at a time. Where it combines them, the last four
/// only serve the others.
inline constexpr int loaded_rows = 20, combined_rows = 16;

inline constexpr int max_tile_rows = 128, max_side = 255;
inline constexpr int max_source_rows = 400, max_weights = 1024, max_tile_words = 10 * 1024;
static_assert(round_up(max_tile_rows + max_side - 1, loaded_rows) <= max_source_rows);

/// A tile whose window is taken in several bands has a patch for each thread at most. From one band
/// to the next, their results wait behind the pixels.
inline constexpr int waiting_words = 16 * block_threads;

/// Where the weights of a separable window's column follow those of its row.
inline constexpr int column_weights = max_side + 1;

/// The layout of a JobSpan.
struct TileShape {
  std::uint8_t quads, rows;
  std::uint8_t band;  ///< The rows of the window that are taken at a time.
  std::uint8_t planes;

  NPPBATCH_HOST_DEVICE static TileShape of(std::uint32_t layout) {
    TileShape shape;
    memcpy(&shape, &layout, sizeof shape);
    return shape;
  }

  std::uint32_t layout() const {
    std::uint32_t bits = 0;
    std::memcpy(&bits, this, sizeof bits);
    return bits;
  }

  /// In shared memory, in words.
  NPPBATCH_HOST_DEVICE int pitch(const Stencil& stencil) const {
    return 4 * quads + round_up(stencil.size[0] - 1, 4);
  }
  NPPBATCH_HOST_DEVICE int plane_words(const Stencil& stencil) const {
    // The channels of neighbouring pixels then go to different banks.
    return pitch(stencil) * round_up(rows + band - 1, 4) + 8;
  }

  NPPBATCH_HOST_DEVICE int patch_rows() const { return planes == 1 ? 4 : 1; }
};

/// Divides numbers under 2^15 by one of them, in two instructions.
class SmallDivisor {
 public:
  SmallDivisor() = default;
  NPPBATCH_HOST_DEVICE explicit SmallDivisor(std::uint32_t divisor)
      : value(divisor), reciprocal_((1U << 31U) / divisor + 1) {}

  NPPBATCH_HOST_DEVICE std::uint32_t quotient_of(std::uint32_t dividend) const {
    return high_product(2 * dividend, reciprocal_);
  }

  std::uint32_t value;

 private:
  std::uint32_t reciprocal_;
};

/// The pixels of the output that a block is working on.
struct alignas(16) Tile {
  std::int32_t left, top, width, height;
  int pitch, plane_words, planes, patch_rows;  ///< As its TileShape gives them.
  SmallDivisor quads;
  SmallDivisor loaded_columns;  ///< Of all channels.
};

/// What a block shares beside its Work and its pixels. In registers the tile would be spilled, and
/// with the L1 cache given over to pixels each use would then be a trip to memory.
struct Lookups {
  Tile tile;
  alignas(16) std::int32_t source_rows[max_source_rows];  ///< For each row that is loaded.
  alignas(16) std::uint32_t weights[max_weights];
};

struct StencilKernel {
  Combine combine;
  bool separable;

  static constexpr auto combines = static_cast<std::uint32_t>(Combine::fixed) + 1;
  /// A fixed mask is never separable.
  static constexpr std::uint32_t count = 2 * combines - 1;

  NPPBATCH_HOST_DEVICE static constexpr StencilKernel numbered(std::uint32_t kernel) {
    return {static_cast<Combine>(kernel % combines), kernel >= combines};
  }
  constexpr std::uint32_t number() const {
    return static_cast<std::uint32_t>(combine) + (separable ? combines : 0);
  }
};

EntriesOf entries_of;
HostBlock run_block_on_host;

}  // namespace nppbatch::detail::kernels::stencil
