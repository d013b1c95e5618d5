#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/match/bytes.hpp"
#include "kernels/match/floats.hpp"
#include "kernels/match/peaks.hpp"

// One block's part of a match: every so many tiles of its item.
namespace nppbatch::detail::kernels::match {

/// What a block shares beside its Work.
template <class Scorer>
struct Shared {
  typename Scorer::Memory memory;
  Item item;
  Tiling tiling;
  Peaks peaks;  ///< Of the block's tiles so far.
};

/// Writes the report, and begins the rest. False if the item is past the count.
NPPBATCH_OUT_OF_LINE bool take_item(const Block block, const Work& work, Item& item, Tiling& tiling,
                                    Peaks& peaks) {
  block.write_report([&](std::uint32_t index) { return Item().read(block, work, index); });
  if (block.is_past_count()) return false;
  on_first_thread([&] {
    Item own;
    own.read(block, work, block.item);
    const bool finds_peak = work.program.match.finds_peak;
    const std::int32_t width = finds_peak ? own.places[0] : work.size[0],
                       height = finds_peak ? own.places[1] : work.size[1];
    item = own;
    tiling = width != 0 && height != 0 ? Tiling(width, height, finds_peak) : Tiling{};
    peaks = {};
  });
  synchronize();
  return true;
}

/// `scored` is the part of the tile that has scores. The rest is NaN.
NPPBATCH_HOST_DEVICE void write_scores(const Work& work, const Tile& tile, const Tile& scored,
                                       const float* scores) {
  const int pitch = scores_pitch(scored.runs());
  for_each_thread([&](std::uint32_t thread) {
    const ColumnShare own(tile.width, tile.height, thread);
    const Plane out = work.planes[out_word];
    const std::int32_t rows = own.x < scored.width ? scored.height : 0;
    std::uint64_t address = advanced(out.row(tile.top + own.y), tile.left + own.x, sizeof(float));
    constexpr int together = 4;
    NPPBATCH_NO_UNROLL
    for (int y = own.y; y < tile.height; y += together * own.step) {
      float values[together];
      NPPBATCH_UNROLL
      for (int i = 0; i < together; ++i)
        values[i] = y + i * own.step < rows ? scores[(y + i * own.step) * pitch + own.x] : NAN;
      NPPBATCH_UNROLL
      for (int i = 0; i < together; ++i, address += own.step * out.pitch) {
        if (y + i * own.step < tile.height) store(address, values[i]);
      }
    }
  });
}

/// It is not inlined, and what lasts from tile to tile is in shared memory: the compiler would keep
/// so much in registers that too few were left for the sums.
template <class Scorer>
NPPBATCH_OUT_OF_LINE void match_tile(const Work& work, Shared<Scorer>& shared,
                                     std::uint32_t index) {
  assume_shared(&work, &shared);
  const Item& item = shared.item;
  const Tile tile = shared.tiling.at(index);
  const Tile scored{tile.left, tile.top, lesser(tile.width, item.places[0] - tile.left),
                    lesser(tile.height, item.places[1] - tile.top)};
  const float* scores = scored.width > 0 && scored.height > 0
                            ? Scorer(work, item, shared.memory).score(scored)
                            : nullptr;
  if (work.program.match.finds_peak) {
    const Peaks found = find_peaks(work.program.match, shared.tiling, tile, scores);
    on_first_thread([&] { shared.peaks = merged(shared.peaks, found); });
  } else {
    write_scores(work, tile, scored, scores);
  }
  synchronize();
}

template <class Scorer>
NPPBATCH_HOST_DEVICE void match_tiles(const ImageLaunch& launch, const Block& block,
                                      const Work& work, Shared<Scorer>& shared) {
  const Item& item = shared.item;
  if (!take_item(block, work, shared.item, shared.tiling, shared.peaks)) return;
  if (item.places[0] != 0 && block.block_of_item < shared.tiling.count)
    Scorer(work, item, shared.memory).measure_template();
  NPPBATCH_NO_UNROLL
  for (std::uint32_t index = block.block_of_item; index < shared.tiling.count;
       index += block.blocks_per_item)
    match_tile(work, shared, index);
  const Match& match = work.program.match;
  Peaks peaks = shared.peaks;
  if (!match.finds_peak || !gather_peaks(launch, block, peaks)) return;
  on_first_thread([&] {
    *reinterpret_cast<PeakResult*>(work.planes[out_word].address) =
        result_of(match, peaks, item.places[0]);
  });
}

}  // namespace nppbatch::detail::kernels::match
