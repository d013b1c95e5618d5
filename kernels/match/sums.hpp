#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/match/item.hpp"

// The sums of the pixels, and of their squares, in the template and in each window.
namespace nppbatch::detail::kernels::match {

template <class Sum>
struct Moments {
  Sum values, squares;
};

/// Of the template's pixels less `pivot`.
template <class Pixel, class Sum>
NPPBATCH_HOST_DEVICE Moments<Sum> pattern_moments(const Work& work, const Item& item, Sum pivot) {
  return reduce_threads<Moments<Sum>>(
      [&](std::uint32_t thread) {
        Moments<Sum> own{0, 0};
        for_each_piece(item, [&](const Piece& piece) {
          for_each_tap<Pixel>(work, item, piece, 0, 0, thread,
                              [&](int /*x*/, int /*y*/, Pixel pixel) {
                                const Sum value = static_cast<Sum>(pixel) - pivot;
                                own = {own.values + value, own.squares + value * value};
                              });
        });
        return own;
      },
      [](Moments<Sum> a, Moments<Sum> b) {
        return Moments<Sum>{a.values + b.values, a.squares + b.squares};
      });
}

/// The sums of `count` terms from each of a run's places on. They share what they have in common
/// and subtract nothing, so a huge value or a NaN spoils only the sums that have it. No term
/// outside `lowest` to `highest` is read: sums that would have one are wrong.
template <class Sum, class Term>
NPPBATCH_HOST_DEVICE void sliding_sums(int count, int lowest, int highest, Term term,
                                       Sum (&sums)[run_places]) {
  constexpr int last = run_places - 1, together = 7;
  if (count < run_places) {
    NPPBATCH_UNROLL
    for (Sum& sum : sums) sum = 0;
    NPPBATCH_NO_UNROLL
    for (int i = 0; i < count; ++i) {
      NPPBATCH_UNROLL
      for (int place = 0; place <= last; ++place)
        sums[place] += term(clamped(place + i, lowest, highest));
    }
    return;
  }
  Sum common = 0, after = 0;
  int i = last;
  NPPBATCH_NO_UNROLL
  for (; i + together <= count; i += together) {
    common += ((term(i) + term(i + 1)) + (term(i + 2) + term(i + 3))) +
              ((term(i + 4) + term(i + 5)) + term(i + 6));
  }
  NPPBATCH_NO_UNROLL
  for (; i < count; ++i) common += term(i);
  sums[last] = common;
  NPPBATCH_UNROLL
  for (int place = last - 1; place >= 0; --place)
    sums[place] = sums[place + 1] + term(greater(place, lowest));
  NPPBATCH_UNROLL
  for (int place = 1; place <= last; ++place)
    sums[place] += after += term(lesser(count + place - 1, highest));
}

/// Of the sums of a tile's columns. It is odd, to spread rows over the banks.
NPPBATCH_HOST_DEVICE constexpr int columns_pitch(int runs) {
  return runs * run_places + piece_side + 1;
}

/// The most entries that any tile needs, with a pitch for its runs and so many more rows.
template <class Pitch>
constexpr int most_entries(Pitch pitch, int more_rows) {
  int most = 0;
  for (int runs = 1; runs <= max_tile_runs; ++runs) {
    const int rows = std::min(int{block_threads} / runs, max_tile_rows) + more_rows;
    most = std::max(most, pitch(runs) * rows);
  }
  return most;
}

inline constexpr int column_entries = most_entries([](int runs) { return columns_pitch(runs); }, 0);

/// Sums each column of the area under a piece, for every row of the tile.
template <bool squares, class Pixel, class Sum>
NPPBATCH_OUT_OF_LINE void sum_columns(const Tile tile, const Piece piece, const Pixel* area,
                                      int area_pitch, Sum* columns) {
  assume_shared(area, columns);
  const int pitch = columns_pitch(tile.runs());
  const std::uint32_t width = tile.runs() * run_places + piece.width - 1;
  // Rows are grouped as in any other tile, so that they are added in the same order.
  const int lead = tile.top % run_places, last_row = tile.height + piece.height - 2;
  for_each_thread([&](std::uint32_t thread) {
    NPPBATCH_NO_UNROLL
    for (std::uint32_t unit = thread; unit < width * ceil_div(lead + tile.height, run_places);
         unit += block_threads) {
      const auto x = static_cast<int>(unit % width);
      const int first = static_cast<int>(unit / width) * run_places - lead;
      Sum sums[run_places];
      sliding_sums(
          piece.height, -first, last_row - first,
          [&](int i) {
            const auto value = static_cast<Sum>(area[(first + i) * area_pitch + x]);
            return squares ? value * value : value;
          },
          sums);
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) {
        if (Interval{0, tile.height}.has(first + i)) columns[(first + i) * pitch + x] = sums[i];
      }
    }
  });
}

/// Of the windows of each thread's run.
template <class Sum>
class WindowSums {
 public:
  PerThread<Sum[run_places]> values, squares;

  NPPBATCH_HOST_DEVICE WindowSums() {
    for_each_thread([&](std::uint32_t thread) {
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) values[thread][i] = squares[thread][i] = 0;
    });
  }

  /// Adds the part of each window that one piece covers. Only `pearson` needs the values. It
  /// synchronizes the block after it has read the area.
  template <class Pixel>
  NPPBATCH_HOST_DEVICE void add(Similarity similarity, const Tile& tile, const Piece& piece,
                                const Pixel* area, int area_pitch, Sum* columns) {
    if (similarity == Similarity::pearson) {
      sum_columns<false>(tile, piece, area, area_pitch, columns);
      add_across(tile, piece, columns, values);
    }
    sum_columns<true>(tile, piece, area, area_pitch, columns);
    add_across(tile, piece, columns, squares);
  }

 private:
  NPPBATCH_HOST_DEVICE static void add_across(const Tile& tile, const Piece& piece,
                                              const Sum* columns,
                                              PerThread<Sum[run_places]>& totals) {
    synchronize();
    for_each_thread([&](std::uint32_t thread) {
      const Run run(tile, thread);
      if (!run.exists) return;
      const Sum* row = columns + run.y * columns_pitch(tile.runs()) + run.x;
      Sum sums[run_places];
      sliding_sums(
          piece.width, INT32_MIN, INT32_MAX, [&](int i) { return row[i]; }, sums);
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) totals[thread][i] += sums[i];
    });
    synchronize();
  }
};

/// Of a tile's scores in shared memory.
NPPBATCH_HOST_DEVICE constexpr int scores_pitch(int runs) { return runs * run_places + 1; }
inline constexpr int score_entries = most_entries([](int runs) { return scores_pitch(runs); }, 0);

/// Rounding can take a normalised correlation past its range. A flat window's -0 becomes 0.
NPPBATCH_HOST_DEVICE float correlation_of(float score) {
  return clamped(score, -1.0F, 1.0F) + 0.0F;
}

}  // namespace nppbatch::detail::kernels::match
