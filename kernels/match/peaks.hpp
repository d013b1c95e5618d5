#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/match/sums.hpp"

// From tiles of scores to an item's Peak. A peak is a place that no neighbour beats, and that no
// earlier one equals.
namespace nppbatch::detail::kernels::match {

/// As the public Peak.
struct PeakResult {
  std::int32_t x, y;
  float dx, dy, score, ratio;
};

/// The greater is the better.
NPPBATCH_HOST_DEVICE float merit_of(const Match& match, float score) {
  return match.similarity >= Similarity::squared_distance ? 0.0F - score : score + 0.0F;
}

NPPBATCH_HOST_DEVICE std::uint64_t key_of(float merit, std::uint32_t index) {
  const std::uint32_t bits = as_bits(merit);
  return std::uint64_t{bits > INT32_MAX ? ~bits : bits | 1U << 31U} << 32U | ~index;
}

NPPBATCH_HOST_DEVICE float merit_in(std::uint64_t key) {
  const auto rank = static_cast<std::uint32_t>(key >> 32U);
  return as_float(rank > INT32_MAX ? rank & INT32_MAX : ~rank);
}

NPPBATCH_HOST_DEVICE std::uint32_t index_in(std::uint64_t key) {
  return ~static_cast<std::uint32_t>(key);
}

NPPBATCH_HOST_DEVICE Peaks merged(const Peaks& a, const Peaks& b) {
  Peaks both = a.best >= b.best ? a : b;
  both.second = greater(both.second, lesser(a.best, b.best));
  return both;
}

/// From the middle of three merits to the top of the curve through them.
NPPBATCH_HOST_DEVICE float offset_of(float before, float peak, float after, bool gaussian) {
  const bool logs = gaussian && before > 0 && after > 0;
  const float rise = logs ? log1pf((peak - before) / before) : peak - before;
  const float fall = logs ? log1pf((peak - after) / after) : peak - after;
  const float offset = 0.5F * (rise - fall) / (rise + fall);
  return fabsf(offset) <= 0.5F ? offset : 0;
}

/// It synchronizes the block.
NPPBATCH_HOST_DEVICE Peaks find_peaks(const Match& match, const Tiling& tiling, const Tile& tile,
                                      const float* scores) {
  const int pitch = scores_pitch(tile.runs());
  // A NaN beats nothing.
  const auto merit_at = [&](int x, int y) {
    return Interval{0, tile.width}.has(x) && Interval{0, tile.height}.has(y)
               ? merit_of(match, scores[y * pitch + x])
               : NAN;
  };
  const Interval across = tiling.searched(0, tile.left), down = tiling.searched(1, tile.top);
  const auto width = static_cast<std::uint32_t>(tiling.size[0]);
  Peaks peaks = reduce_threads<Peaks>(
      [&](std::uint32_t thread) {
        const Run run(tile, thread);
        Peaks own{};
        if (!run.leads || !down.has(run.y)) return own;
        float merits[3][run_places + 2];
        NPPBATCH_UNROLL
        for (int i = 0; i < 3 * (run_places + 2); ++i)
          merits[i % 3][i / 3] = merit_at(run.x - 1 + i / 3, run.y - 1 + i % 3);
        NPPBATCH_UNROLL
        for (int i = 0; i < run_places; ++i) {
          const float *above = merits[0] + i, *beside = merits[1] + i, *below = merits[2] + i;
          const float earlier = fmaxf(fmaxf(above[0], above[1]), fmaxf(above[2], beside[0]));
          const float later = fmaxf(fmaxf(below[0], below[1]), fmaxf(below[2], beside[2]));
          const float merit = beside[1];
          if (!across.has(run.x + i) || merit != merit || earlier >= merit || later > merit)
            continue;
          own = merged(own,
                       {key_of(merit, (tile.top + run.y) * width + tile.left + run.x + i), 0, {}});
        }
        return own;
      },
      [](const Peaks& a, const Peaks& b) {
        Peaks both = merged(a, b);
        both.offset[0] = both.offset[1] = 0;
        return both;
      });
  if (peaks.best != 0) {
    const auto x = static_cast<int>(index_in(peaks.best) % width) - tile.left;
    const auto y = static_cast<int>(index_in(peaks.best) / width) - tile.top;
    const float merit = merit_in(peaks.best);
    peaks.offset[0] = offset_of(merit_at(x - 1, y), merit, merit_at(x + 1, y), match.fits_gaussian);
    peaks.offset[1] = offset_of(merit_at(x, y - 1), merit, merit_at(x, y + 1), match.fits_gaussian);
  }
  return peaks;
}

NPPBATCH_HOST_DEVICE PeakResult result_of(const Match& match, const Peaks& peaks,
                                          std::uint32_t width) {
  if (peaks.best == 0) return {-1, -1, NAN, NAN, NAN, NAN};
  // `merit_of` is its own inverse.
  const float best = merit_of(match, merit_in(peaks.best)),
              second = merit_of(match, merit_in(peaks.second));
  float ratio = INFINITY;
  if (match.similarity >= Similarity::squared_distance) {
    if (peaks.second != 0) ratio = second == best ? 1 : second / best;
  } else if (best <= 0) {
    ratio = 0;
  } else if (peaks.second != 0 && second > 0) {
    ratio = second == best ? 1 : best / second;
  }
  return {static_cast<std::int32_t>(index_in(peaks.best) % width),
          static_cast<std::int32_t>(index_in(peaks.best) / width),
          peaks.offset[0],
          peaks.offset[1],
          best,
          ratio};
}

/// Leaves a block's peaks for the others of its item. The last to come gets those of all, and true.
NPPBATCH_HOST_DEVICE bool gather_peaks(const ImageLaunch& launch, const Block& block,
                                       Peaks& peaks) {
  if (block.blocks_per_item == 1) return true;
  const std::uint32_t first = block.number - block.block_of_item;
  Peaks* const partials = reinterpret_cast<Peaks*>(launch.partials) + first;
  std::uint32_t* const ticket = launch.tickets + first;
  bool last = false;
  on_first_thread([&] {
    partials[block.block_of_item] = peaks;
#ifdef __CUDA_ARCH__
    __threadfence();
    last = atomicInc(ticket, block.blocks_per_item - 1) == block.blocks_per_item - 1;
    __threadfence();
#else
    last = __atomic_add_fetch(ticket, 1, __ATOMIC_ACQ_REL) == block.blocks_per_item;
    if (last) *ticket = 0;
#endif
  });
#ifdef __CUDA_ARCH__
  last = __syncthreads_or(last) != 0;
#endif
  if (!last) return false;
  peaks = reduce_threads<Peaks>(
      [&](std::uint32_t thread) {
        Peaks own{};
        for (std::uint32_t i = thread; i < block.blocks_per_item; i += block_threads) {
          // Another multiprocessor wrote it, so this one's cache must not serve it.
          const volatile Peaks& partial = partials[i];
          own = merged(own, {partial.best, partial.second, {partial.offset[0], partial.offset[1]}});
        }
        return own;
      },
      [](const Peaks& a, const Peaks& b) { return merged(a, b); });
  return true;
}

}  // namespace nppbatch::detail::kernels::match
