#pragma once

#include <cstdint>

namespace nppbatch::detail::gpu {

/// The threads that share a window.
struct Group {
  std::uint32_t rank, size;
};

/// Deals the cells of a table of `columns` to the threads of a group, in row-major order.
template <bool pitched>
class Cursor {
 public:
  __device__ Cursor(Group group, std::uint32_t columns, std::uint32_t rows)
      : column(group.rank), columns_(columns), rows_(rows), column_step_(group.size) {
    if constexpr (pitched) {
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
  }

  __device__ bool inside() const { return pitched ? row < rows_ : column < columns_; }

  __device__ void advance() {
    column += column_step_;
    if constexpr (pitched) {
      row += row_step_;
      if (column >= columns_) {
        column -= columns_;
        ++row;
      }
    }
  }

  std::uint32_t column, row = 0;

 private:
  std::uint32_t columns_, rows_, column_step_, row_step_ = 0;
};

}  // namespace nppbatch::detail::gpu
