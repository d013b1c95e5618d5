#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/match/sums.hpp"

// Scores of bytes, whose sums are exact. On a GPU the tensor cores make the products: for one row
// of the template, those of 16 rows by 8 places are the area's rows times a Toeplitz matrix of the
// taps.
namespace nppbatch::detail::kernels::match {

/// In bytes. That of the area spreads 8 rows of 4 words over the banks.
inline constexpr int byte_area_pitch = 112, byte_taps_pitch = 64;
/// The zeros round each row of taps, which are the corners of its matrix.
inline constexpr int zeros_before = 8, padded_taps = 60;

/// Adds up the products of a tile, piece by piece.
class ByteProducts {
 public:
#ifdef __CUDA_ARCH__
  /// The warps share the blocks of 16 rows, and where those are few, the blocks of 8 places too.
  NPPBATCH_HOST_DEVICE explicit ByteProducts(const Tile& tile) : tile_(tile) {
    const int warp = static_cast<int>(threadIdx.x / warp_threads), down = ceil_div(tile.height, 16);
    const int all_blocks = ceil_div(tile.width, 8), each = ceil_div(all_blocks, 4 / down);
    top_ = warp % down * 16;
    left_ = warp / down * each * 8;
    blocks_ = lesser(each, all_blocks - left_ / 8);
  }

  NPPBATCH_HOST_DEVICE void add(const std::uint8_t* area, const std::uint8_t* taps,
                                const Piece& piece) {
    if (blocks_ <= 0) return;
    const int slices = ceil_div(piece.width + 7, 16);
    const auto* pixels =
        reinterpret_cast<const std::uint32_t*>(area + (top_ + group()) * byte_area_pitch + left_) +
        member();
    const int first_tap = zeros_before + 4 * member() - group();
    const auto* tap_words = reinterpret_cast<const std::uint32_t*>(taps) + first_tap / 4;
    const std::uint32_t selector = 0x3210 + first_tap % 4 * 0x1111;
    for (int row = 0; row < piece.height; ++row) {
      std::uint32_t upper[max_blocks + 4], lower[max_blocks + 4];
      NPPBATCH_UNROLL
      for (int i = 0; i < max_blocks + 4; ++i) {
        upper[i] = pixels[2 * i];
        lower[i] = pixels[2 * i + 8 * byte_area_pitch / 4];
      }
      NPPBATCH_UNROLL
      for (int slice = 0; slice < 3; ++slice) {
        if (slice >= slices) break;
        const std::uint32_t column =
            permuted(tap_words[4 * slice], tap_words[4 * slice + 1], selector);
        NPPBATCH_UNROLL
        for (int block = 0; block < max_blocks; ++block)
          multiply_add(upper[block + 2 * slice], lower[block + 2 * slice], column, sums_[block]);
      }
      pixels += byte_area_pitch / 4;
      tap_words += byte_taps_pitch / 4;
    }
  }

  NPPBATCH_HOST_DEVICE void write(std::uint32_t* products, int pitch) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < 4 * max_blocks; ++i) {
      const int x = left_ + i / 4 * 8 + 2 * member() + i % 2, y = top_ + group() + i / 2 % 2 * 8;
      if (i / 4 < blocks_ && x < tile_.width && y < tile_.height)
        products[y * pitch + x] = sums_[i / 4][i % 4];
    }
  }

 private:
  static constexpr int max_blocks = 5;

  /// As PTX's `mma` divides a warp.
  NPPBATCH_HOST_DEVICE static int group() {
    return static_cast<int>(threadIdx.x % warp_threads / 4);
  }
  NPPBATCH_HOST_DEVICE static int member() { return static_cast<int>(threadIdx.x % 4); }

  /// Of 16 x 16 pixels, in two halves, and 16 x 8 taps.
  NPPBATCH_HOST_DEVICE static void multiply_add(std::uint32_t upper, std::uint32_t lower,
                                                std::uint32_t taps, std::uint32_t (&sums)[4]) {
#if __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, "
        "%1, %2, %3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(upper), "r"(lower), "r"(taps));
#else
    NPPBATCH_UNROLL
    for (int i = 0; i < 4; i += 2) {
      asm("mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 {%0, %1}, {%2}, {%3}, {%0, %1};"
          : "+r"(sums[i]), "+r"(sums[i + 1])
          : "r"(i == 0 ? upper : lower), "r"(taps));
    }
#endif
  }

  int left_, top_, blocks_;
  std::uint32_t sums_[max_blocks][4] = {};
#else
  explicit ByteProducts(const Tile& tile) : tile_(tile) {}

  void add(const std::uint8_t* area, const std::uint8_t* taps, const Piece& piece) {
    const int width = tile_.runs() * run_places;
    for (int y = 0; y < tile_.height; ++y) {
      for (int tap = 0; tap < piece.width * piece.height; ++tap) {
        const int i = tap % piece.width, j = tap / piece.width;
        const std::uint8_t* pixels = area + (y + j) * byte_area_pitch + i;
        const std::uint16_t weight = taps[j * byte_taps_pitch + zeros_before + i];
        for (int x = 0; x < width; ++x)
          sums_[y][x] += static_cast<std::uint16_t>(pixels[x] * weight);
      }
    }
  }

  void write(std::uint32_t* products, int pitch) const {
    for (int y = 0; y < tile_.height; ++y)
      std::memcpy(products + y * pitch, sums_[y], sizeof *products * tile_.runs() * run_places);
  }

 private:
  std::uint32_t sums_[max_tile_rows][max_tile_runs * run_places] = {};
#endif
  Tile tile_;
};

class ByteScorer {
 public:
  struct Memory {
    /// The matrices reach past a tile, into bytes that meet only zeros or places that are not kept.
    alignas(16) std::uint8_t area[(round_up(max_tile_rows, 16) + piece_side) * byte_area_pitch];
    alignas(16) std::uint8_t taps[piece_side * byte_taps_pitch];
    std::uint32_t columns[column_entries];  ///< Then the products.
    float scores[score_entries];
    Moments<std::uint32_t> pattern;
  };

  NPPBATCH_HOST_DEVICE ByteScorer(const Work& work, const Item& item, Memory& memory)
      : work_(work), item_(item), memory_(memory), similarity_(work.program.match.similarity) {}

  /// Comes before the first tile.
  NPPBATCH_HOST_DEVICE void measure_template() {
    if (similarity_ == Similarity::product) return;
    const Moments<std::uint32_t> moments = pattern_moments<std::uint8_t>(work_, item_, 0U);
    on_first_thread([&] { memory_.pattern = moments; });
  }

  /// Returns the tile's scores, which are good until the next call.
  NPPBATCH_HOST_DEVICE const float* score(const Tile& tile) {
    WindowSums<std::uint32_t> sums;
    ByteProducts products(tile);
    for_each_piece(item_, [&](const Piece& piece) {
      load_area(work_, item_, tile, piece, memory_.area, byte_area_pitch);
      for_each_thread([&](std::uint32_t thread) {
        for_each_tap<std::uint8_t, 16>(
            work_, item_, piece, zeros_before, padded_taps - zeros_before - piece.width, thread,
            [&](int x, int y, std::uint8_t tap) { memory_.taps[y * byte_taps_pitch + x] = tap; });
      });
      synchronize();
      products.add(memory_.area, memory_.taps, piece);
      if (similarity_ == Similarity::product) return synchronize();
      sums.add(similarity_, tile, piece, memory_.area, byte_area_pitch, memory_.columns);
    });
    const int pitch = scores_pitch(tile.runs());
    products.write(memory_.columns, pitch);
    synchronize();
    for_each_thread([&](std::uint32_t thread) {
      const Run run(tile, thread);
      if (!run.leads) return;
      NPPBATCH_UNROLL
      for (int i = 0; i < run_places; ++i) {
        const int entry = run.y * pitch + run.x + i;
        memory_.scores[entry] =
            score_of(memory_.columns[entry], {sums.values[thread][i], sums.squares[thread][i]});
      }
    });
    synchronize();
    return memory_.scores;
  }

 private:
  NPPBATCH_HOST_DEVICE float score_of(std::uint32_t product, Moments<std::uint32_t> window) const {
    if (similarity_ == Similarity::product) return static_cast<float>(product);
    const Moments<std::uint32_t> pattern = memory_.pattern;
    const std::uint32_t distance = window.squares - 2 * product + pattern.squares;
    if (similarity_ == Similarity::squared_distance) return static_cast<float>(distance);
    // But for `pearson` a window's values are 0, and then only the template's must be left out.
    const bool centred = similarity_ == Similarity::pearson;
    const auto pixels = centred ? static_cast<std::uint32_t>(item_.pattern_pixels()) : 1;
    const std::uint32_t pattern_values = centred ? pattern.values : 0;
    const auto spread = [&](std::uint32_t products, std::uint32_t a, std::uint32_t b) {
      return static_cast<float>(
          static_cast<std::int64_t>(std::uint64_t{pixels} * products - std::uint64_t{a} * b));
    };
    const float norms = sqrtf(spread(window.squares, window.values, window.values) *
                              spread(pattern.squares, pattern_values, pattern_values));
    if (similarity_ == Similarity::normalized_distance) return static_cast<float>(distance) / norms;
    if (norms == 0 && (centred || work_.program.geometry.textbook)) return 0;
    return correlation_of(spread(product, window.values, pattern_values) / norms);
  }

  const Work& work_;
  const Item& item_;
  Memory& memory_;
  Similarity similarity_;
};

}  // namespace nppbatch::detail::kernels::match
