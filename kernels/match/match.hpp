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
};

/// Writes the report, and reads the item. False if that is past the count.
NPPBATCH_OUT_OF_LINE bool take_item(const Block block, const Work& work, Item& item) {
  block.write_report([&](std::uint32_t index) { return Item().read(block, work, index); });
  if (block.is_past_count()) return false;
  on_first_thread([&] { item.read(block, work, block.item); });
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
    for (int y = own.y; y < tile.height; y += own.step, address += own.step * out.pitch)
      store(address, y < rows ? scores[y * pitch + own.x] : NAN);
  });
}

template <class Scorer>
NPPBATCH_HOST_DEVICE void match_tiles(const ImageLaunch& launch, const Block& block,
                                      const Work& work, Shared<Scorer>& shared) {
  const Item& item = shared.item;
  if (!take_item(block, work, shared.item)) return;
  const Match& match = work.program.match;
  const std::int32_t* size = match.finds_peak ? item.places : work.size;
  Peaks peaks{};
  if (size[0] != 0 && size[1] != 0) {
    const Tiling tiling(size[0], size[1], match.finds_peak);
    Scorer scorer(work, item, shared.memory);
    if (item.places[0] != 0 && block.block_of_item < tiling.count) scorer.measure_template();
    NPPBATCH_NO_UNROLL
    for (std::uint32_t index = block.block_of_item; index < tiling.count;
         index += block.blocks_per_item) {
      const Tile tile = tiling.at(index);
      const Tile scored{tile.left, tile.top, lesser(tile.width, item.places[0] - tile.left),
                        lesser(tile.height, item.places[1] - tile.top)};
      const float* scores = scored.width > 0 && scored.height > 0 ? scorer.score(scored) : nullptr;
      if (match.finds_peak) {
        peaks = merged(peaks, find_peaks(match, tiling, tile, scores));
      } else {
        write_scores(work, tile, scored, scores);
      }
      synchronize();
    }
  }
  if (!match.finds_peak || !gather_peaks(launch, block, peaks)) return;
  on_first_thread([&] {
    *reinterpret_cast<PeakResult*>(work.planes[out_word].address) =
        result_of(match, peaks, item.places[0]);
  });
}

}  // namespace nppbatch::detail::kernels::match
