#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/random.hpp"

namespace nppbatch::test {

/// The memory that one random batch works in: an image of `side` by `side` cells, and some indices.
/// It is small, so that jobs often meet.
struct Board {
  static constexpr std::size_t side = 24, size = side * side, index_count = 16;

  float cells[size];
  int indices[index_count];
};

/// What all random batches may read, and none writes.
struct Constants {
  explicit Constants(Runtime& runtime);

  bool on_gpu;
  Buffer<int> offsets;
  Buffer<Rect> rects;
  Buffer<float> long_signal;
  std::vector<float> running_sums;  ///< Of the long signal.
};

/// Jobs that depend on each other by chance: maps, reductions, tasks and NPP calls over every kind
/// of view. Each is carried out on `expected` as it is drawn. All values are small whole numbers,
/// so that every order of summing gives the same answer.
struct RandomBatch {
  /// `board` is the address that the jobs will name.
  RandomBatch(Random& random, std::size_t jobs, const Constants& constants, Board* board);

  /// Empty if `got` is right; otherwise the first difference, and the jobs.
  std::string difference(const Board& got) const;

  Board before, expected;
  Batch batch;
  std::string jobs_text;
};

}  // namespace nppbatch::test
