#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/match/sums.hpp"

// Scores in float. A bright window of low contrast would lose its digits in the products, so
// `pearson` first takes a level near the window's own mean from each pixel. The means and the norms
// come from sums in double.
namespace nppbatch::detail::kernels::match {

/// What is summed for a pixel s and a tap t.
enum class Term {
  shared_level,  ///< (s - level) * t, with one level for a run.
  own_level,     ///< The same with a level for each place.
  distance,      ///< (s - t)^2
};

/// Without contraction, since a CPU may have none.
NPPBATCH_HOST_DEVICE float multiply_add(float a, float b, float c) {
#ifdef __CUDA_ARCH__
  return fmaf(a, b, c);
#else
  return a * b + c;
#endif
}

/// To more digits than a float has. CUDA's own branches, and so is not interleaved with the next.
NPPBATCH_HOST_DEVICE double inverse_root(double value) {
#ifdef __CUDA_ARCH__
  double guess;
  asm volatile("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(value));
  const double error = fma(-value * guess, guess, 1.0);
  return error == error ? fma(guess / 2, error, guess) : guess;
#else
  return 1 / std::sqrt(value);
#endif
}

/// Adds one row of a piece to a run's totals. The row is summed apart, which bounds the error.
template <Term term>
NPPBATCH_HOST_DEVICE void add_row(const float* pixels, const float* taps, int count,
                                  const float (&levels)[run_places], float (&totals)[run_places]) {
  const auto read = [&](int first, float* to) {
    read_quad(pixels + first, to);
    NPPBATCH_UNROLL
    for (int i = 0; term == Term::shared_level && i < 4; ++i) to[i] -= levels[0];
  };
  float sums[run_places] = {};
  constexpr int ring_size = run_places + 4;
  const auto take = [&](const float* ring, int turn, float tap) {
    NPPBATCH_UNROLL
    for (int place = 0; place < run_places; ++place) {
      float value = ring[(turn + place) % ring_size];
      if (term != Term::shared_level) value -= term == Term::distance ? tap : levels[place];
      sums[place] = multiply_add(value, term == Term::distance ? value : tap, sums[place]);
    }
  };

  // It holds the values under a quad of taps, and turns round as the taps move on.
  float ring[ring_size], quad[4];
  const auto begin_at = [&](int first) {
    NPPBATCH_UNROLL
    for (int i = 0; i < run_places; i += 4) read(first + i, ring + i);
  };
  const auto take_quad = [&](int first, int turn, int taps_left) {
    read(first + run_places, ring + (turn + run_places) % ring_size);
    read_quad(taps + first, quad);
    NPPBATCH_UNROLL
    for (int i = 0; i < 4; ++i) {
      if (i < taps_left) take(ring, turn + i, quad[i]);
    }
  };
  const auto take_ring = [&](int first) {
    NPPBATCH_UNROLL
    for (int turn = 0; turn < ring_size; turn += 4) take_quad(first + turn, turn, 4);
  };
  static_assert(piece_side == 2 * ring_size);
  if (count >= ring_size) begin_at(0), take_ring(0);
  if (count == piece_side) take_ring(ring_size);
  NPPBATCH_NO_UNROLL
  for (int first = count / ring_size * ring_size; first < count; first += 4)
    begin_at(first), take_quad(first, 0, count - first);
  NPPBATCH_UNROLL
  for (int place = 0; place < run_places; ++place) totals[place] += sums[place];
}

/// Up to `band_rows` rows of a piece, and the pixels under them at a run's first place.
struct Band {
  const float *pixels, *taps;
  int pitch, width, height;
};

inline constexpr int band_rows = 8;

template <Term term>
NPPBATCH_HOST_DEVICE void add_band(const Band& band, const float (&levels)[run_places],
                                   float (&sums)[run_places]) {
  // The widest has a loop of its own, without branches.
  const auto add_rows = [&](int width) {
    NPPBATCH_NO_UNROLL
    for (int row = 0; row < band.height; ++row)
      add_row<term>(band.pixels + row * band.pitch, band.taps + row * piece_side, width, levels,
                    sums);
  };
  term != Term::own_level&& band.width == piece_side ? add_rows(piece_side) : add_rows(band.width);
}

/// An odd number of quads, to spread rows over the banks.
NPPBATCH_HOST_DEVICE constexpr int float_area_pitch(int runs) {
  return (runs * run_places + piece_side) | 4;
}

inline constexpr int float_area_entries =
    most_entries([](int runs) { return float_area_pitch(runs); }, piece_side - 1);

class FloatScorer {
 public:
  struct Memory {
    alignas(16) float area[float_area_entries];  ///< Then the scores.
    struct Products {
      alignas(16) float taps[piece_side * piece_side];
      double totals[run_places][block_threads];  ///< In double, so that the error does not grow
                                                 ///< with the template.
    };
    union {
      double columns[column_entries];
      Products products;
    };
    double pattern_mean, pattern_scale;
  };

  NPPBATCH_HOST_DEVICE FloatScorer(const Work& work, const Item& item, Memory& memory)
      : work_(work), item_(item), memory_(memory), similarity_(work.program.match.similarity) {}

  /// Comes before the first tile.
  NPPBATCH_HOST_DEVICE void measure_template() {
    if (!is_normalized()) return;
    // About one of its pixels, the sums of a flat template are exactly 0.
    const double pivot = similarity_ == Similarity::pearson ? first_tap() : 0;
    const Moments<double> moments = pattern_moments<float>(work_, item_, pivot);
    const double offset = similarity_ == Similarity::pearson
                              ? moments.values / static_cast<double>(item_.pattern_pixels())
                              : 0;
    on_first_thread([&] {
      memory_.pattern_mean = pivot + offset;
      memory_.pattern_scale = scale_of(moments.squares - moments.values * offset);
    });
  }

  /// Returns the tile's scores, which are good until the next call.
  NPPBATCH_HOST_DEVICE const float* score(const Tile& tile) {
    const int pitch = float_area_pitch(tile.runs());
    PerThread<RunState> states;
    measure_windows(tile, states);
    for_each_thread([&](std::uint32_t thread) {
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) total(thread, i) = 0;
    });
    const bool loaded = is_normalized() && is_one_piece(item_);
    for_each_piece(item_, [&](const Piece& piece) {
      if (!loaded) load_area(work_, item_, tile, piece, memory_.area, pitch);
      load_taps(piece);
      synchronize();
      add_piece(tile, piece, states);
    });

    for_each_thread([&](std::uint32_t thread) {
      const Run run(tile, thread);
      if (!run.leads) return;
      float* scores = memory_.area + run.y * scores_pitch(tile.runs()) + run.x;
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) {
        const float score = static_cast<float>(total(thread, i)) * states[thread].scales[i];
        scores[i] = similarity_ <= Similarity::cosine ? correlation_of(score) : score;
      }
    });
    synchronize();
    return memory_.area;
  }

 private:
  struct RunState {
    float levels[run_places], scales[run_places];
  };

  NPPBATCH_HOST_DEVICE double& total(std::uint32_t thread, int place) const {
    return memory_.products.totals[place][thread];
  }

  NPPBATCH_HOST_DEVICE bool is_normalized() const {
    return similarity_ <= Similarity::cosine || similarity_ == Similarity::normalized_distance;
  }

  /// The windows of a run can share the mean of the flattest if each has a good part in common
  /// with that: their own means then lie within a few of their deviations of it.
  NPPBATCH_HOST_DEVICE bool has_own_levels() const {
    return similarity_ == Similarity::pearson && item_.pattern[0].size < run_places + 4;
  }

  NPPBATCH_HOST_DEVICE float first_tap() const {
    const PixelFormat& format = work_.program.a;
    const std::uint64_t address = advanced(work_.planes[templates_word].row(item_.pattern[1].start),
                                           item_.pattern[0].start, format.element_bytes);
    std::uint32_t value[1];
    with_element(format.element_bytes,
                 [&](auto element) { value[0] = load<decltype(element)>(address); });
    decode(value, 1, format, /*floats=*/true);
    return as_float(value[0]);
  }

  /// One over a norm. For a norm of 0 it is 0, but where NPP's NaN or infinity is kept.
  NPPBATCH_HOST_DEVICE double scale_of(double squares) const {
    const bool gives_zero = similarity_ == Similarity::pearson || work_.program.geometry.textbook;
    const double scale = inverse_root(squares);
    return squares <= 0 && gives_zero ? 0 : scale;
  }

  /// Begins the states.
  NPPBATCH_HOST_DEVICE void measure_windows(const Tile& tile, PerThread<RunState>& states) {
    WindowSums<double> sums;
    const auto add = [&](const Piece& piece) {
      const int pitch = float_area_pitch(tile.runs());
      load_area(work_, item_, tile, piece, memory_.area, pitch);
      synchronize();
      sums.add(similarity_, tile, piece, memory_.area, pitch, memory_.columns);
    };
    // Outside a loop, the sums take no registers until they are made.
    if (is_normalized())
      is_one_piece(item_) ? add(piece_at(item_, 0, 0)) : for_each_piece(item_, add);
    const auto pixels = static_cast<double>(item_.pattern_pixels());
    const double share = 1 / pixels;
    // What rounding can leave of a flat window. A double holds the sum of 32 equal squares exactly.
    const double flat_spread = pixels <= 32 ? 0 : 0x1p-46;
    const double factor =
        similarity_ == Similarity::normalized_distance ? memory_.pattern_scale : 1;
    for_each_thread([&](std::uint32_t thread) {
      RunState& state = states[thread];
      double least = INFINITY;
      float flattest = 0;
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) {
        const double values = sums.values[thread][i], squares = sums.squares[thread][i];
        const double square = values * values, lost = fma(values, values, -square);
        double spread = (fma(pixels, squares, -square) - lost) * share;
        if (spread < flat_spread * squares) spread = 0;
        state.levels[i] = static_cast<float>(values * share);
        state.scales[i] = is_normalized() ? static_cast<float>(factor * scale_of(spread)) : 1;
        if (spread < least) least = spread, flattest = state.levels[i];
      }
      if (!has_own_levels()) state.levels[0] = flattest;
    });
  }

  /// Those of a normalised correlation have a norm of 1.
  NPPBATCH_HOST_DEVICE void load_taps(const Piece& piece) {
    for_each_thread([&](std::uint32_t thread) {
      for_each_tap<float>(work_, item_, piece, 0, 0, thread, [&](int x, int y, float tap) {
        memory_.products.taps[y * piece_side + x] =
            similarity_ <= Similarity::cosine
                ? static_cast<float>((tap - memory_.pattern_mean) * memory_.pattern_scale)
                : tap;
      });
    });
  }

  /// Adds to the totals band by band, in that order however many teams share the bands. It
  /// synchronizes the block at its end.
  NPPBATCH_HOST_DEVICE void add_piece(const Tile& tile, const Piece& piece,
                                      PerThread<RunState>& states) {
    const std::uint32_t team = tile.team_threads();
    NPPBATCH_NO_UNROLL
    for (int first = 0; first < piece.height;
         first += static_cast<int>(block_threads / team) * band_rows) {
      for_each_thread([&](std::uint32_t thread) {
        const Run run(tile, thread);
        if (!run.exists) return;
        const int top = first + static_cast<int>(thread / team) * band_rows;
        const int pitch = float_area_pitch(tile.runs());
        const Band band{memory_.area + (run.y + top) * pitch + run.x,
                        memory_.products.taps + top * piece_side, pitch, piece.width,
                        lesser(band_rows, piece.height - top)};
        float sums[run_places] = {};
        if (similarity_ >= Similarity::squared_distance) {
          add_band<Term::distance>(band, states[thread].levels, sums);
        } else if (has_own_levels()) {
          add_band<Term::own_level>(band, states[thread].levels, sums);
        } else {
          add_band<Term::shared_level>(band, states[thread].levels, sums);
        }
        NPPBATCH_UNROLL
        for (int i = 0; i < run_places; ++i)
          total(thread, i) = (run.leads ? total(thread, i) : 0) + sums[i];
      });
      if (team == block_threads) continue;
      synchronize();
      for_each_thread([&](std::uint32_t thread) {
        for (std::uint32_t other = thread + team; thread < team && other < block_threads;
             other += team) {
          NPPBATCH_UNROLL
          for (int i = 0; i < run_places; ++i) total(thread, i) += total(other, i);
        }
      });
      synchronize();
    }
    synchronize();
  }

  const Work& work_;
  const Item& item_;
  Memory& memory_;
  Similarity similarity_;
};

}  // namespace nppbatch::detail::kernels::match
