#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/numbers.hpp>

// Two ways to deal the cells of a table to the threads of a group, in row-major order.
namespace nppbatch::detail::gpu {

/// The threads that share a window.
struct Group {
  std::uint32_t rank, size;
};

/// Keeps a thread's column and row, for a walk that wants them once at each cell.
class Cursor {
 public:
  __device__ Cursor(Group group, std::uint32_t columns, std::uint32_t rows)
      : column(group.rank), columns_(columns), rows_(rows), column_step_(group.size) {
    if (columns == 0) {
      row = rows;
    } else if (rows > 1) {
      row = group.rank / columns;
      column -= row * columns;
      row_step_ = group.size / columns;
      column_step_ -= row_step_ * columns;
    } else if (column >= columns) {
      row = 1;
    }
  }

  __device__ bool inside() const { return row < rows_; }

  __device__ void advance() {
    column += column_step_;
    row += row_step_;
    if (column >= columns_) {
      column -= columns_;
      ++row;
    }
  }

  std::uint32_t column, row = 0;

 private:
  std::uint32_t columns_, rows_, column_step_, row_step_ = 0;
};

/// Keeps only the number of a thread's cell, so a step is one addition. That suits a walk that
/// passes each cell twice, to ask for it and to use it. Unless `pitched`, there is one row.
/// There must be well under 2^32 cells, as there are in any tile.
template <bool pitched>
class CellCounter {
 public:
  struct Cell {
    std::uint32_t column, row;
  };

  /// Whether `row_if_small` is exact: the cells times the columns are under 2^32.
  __device__ static bool is_small(std::uint32_t columns, std::uint32_t rows) {
    return !pitched || rows <= 1 || high_product(columns * rows, columns) == 0;
  }

  __device__ CellCounter(Group group, std::uint32_t columns, std::uint32_t rows)
      : number_(group.rank + first),
        step_(group.size),
        end_((pitched ? columns * rows : columns) + first),
        columns_(columns) {
    if (pitched && rows > 1 && columns != 0) reciprocal_ = UINT32_MAX / columns;
  }

  __device__ bool inside() const { return number_ < end_; }
  __device__ void advance() { number_ += step_; }

  /// The cells before this one, in all rows.
  __device__ std::uint32_t index() const { return number_ - first; }

  /// The reciprocal is rounded down. Counting from 1 makes up for that in a small table, and in any
  /// other leaves this short by 1 at the most.
  __device__ std::uint32_t row_if_small() const {
    return pitched ? high_product(number_, reciprocal_) : 0;
  }

  __device__ Cell cell() const {
    const std::uint32_t row = row_if_small(), column = index() - row * columns_;
    if (pitched && column >= columns_) return {column - columns_, row + 1};
    return {column, row};
  }

 private:
  static constexpr std::uint32_t first = pitched ? 1 : 0;

  std::uint32_t number_, step_, end_, columns_, reciprocal_ = 0;
};

}  // namespace nppbatch::detail::gpu
