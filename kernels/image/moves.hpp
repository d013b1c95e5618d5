#pragma once

#include <cstdint>

#include "kernels/image/elements.hpp"

// A thread's part of a mirror, a transposition or a copy with a border: a quad of each of its rows.
// The offset of a source element is the sum of one for its column in the output and one for its
// row.
namespace nppbatch::detail::kernels::image {

/// From a row or a column of the output, which `axis` tells, to its offset in the source.
struct Movement {
  const Work& work;
  const bool transposed = work.program.geometry.mapping == Mapping::transposed;

  NPPBATCH_HOST_DEVICE std::int32_t shifted(int axis, std::int32_t index) const {
    const std::int32_t* whole = work.program.geometry.whole;
    return transposed ? index : whole[4 * axis] * index + whole[3 * axis + 2];
  }

  /// -1 for the fill.
  NPPBATCH_HOST_DEVICE std::int32_t source_of(int axis, std::int32_t index) const {
    if (transposed) return index;
    return folded(shifted(axis, index), work.source_size[axis], work.program.geometry.edge);
  }

  /// In bytes. Only calls move pixels, and their steps have 32 bits.
  NPPBATCH_HOST_DEVICE std::int32_t step(int axis) const {
    const PixelFormat& a = work.program.a;
    return (axis == 0) != transposed ? a.channels * a.element_bytes
                                     : static_cast<std::int32_t>(work.planes[a.view].pitch);
  }
};

/// Where the four elements of a thread's quads are, in the source of the row with offset 0.
struct SourceColumns {
  std::uint64_t address[4];
  /// A bit for each.
  std::uint32_t filled = 0, from_left = 0;

  NPPBATCH_HOST_DEVICE SourceColumns(const Movement& movement, std::uint32_t first) {
    const PixelFormat a = movement.work.program.a;
    const std::uint32_t channels = channels_from(first, a.channels);
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < 4; ++i) {
      const auto x = static_cast<std::int32_t>(a.channels == 3 ? (first + i) / 3
                                                               : (first + i) >> a.channels / 2);
      const std::int32_t from = movement.source_of(0, x);
      filled |= (from < 0 ? 1U : 0U) << i;
      from_left |= (from < x ? 1U : 0U) << i;
      address[i] = movement.work.planes[a.view].address + std::int64_t{from} * movement.step(0) +
                   (channels >> 2 * i & 3U) * a.element_bytes;
    }
  }
};

/// One strip, wherever it lies.
NPPBATCH_HOST_DEVICE void move_strip(const Work& work, const SourceColumns& columns, Spot spot) {
  const ImageProgram& program = work.program;
  const PixelFormat out = program.out;
  const Movement movement{work};
  const Patch patch(work, spot, /*in_quarters=*/false);
  Quads target = patch.in(work, out);
  std::uint32_t& enabled = target.enabled;
  std::uint32_t filled = 0x1111U * columns.filled;

  // Of two pixels that change places, the earlier one's thread moves both.
  const bool swaps = program.geometry.mapping == Mapping::swapped;
  if (swaps && program.geometry.whole[4] > 0) enabled &= ~(0x1111U * columns.from_left);
  std::int64_t rows[strip_rows];
  NPPBATCH_UNROLL
  for (int i = 0; i < strip_rows; ++i) {
    const auto y = static_cast<std::int32_t>(patch.y + i);
    const std::int32_t from = movement.source_of(1, y);
    if (swaps && from < y) enabled &= ~(15U << 4 * i);
    if (from < 0) filled |= 15U << 4 * i;
    rows[i] = std::int64_t{from} * movement.step(1);
  }
  if (enabled == 0) return;

  const Constants fill{program.constants + ImageProgram::fill_constants,
                       channels_from(patch.x, out.channels)};
  Values values;
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) values[i] = i < 4 ? fill.bits(0, i) : values[i % 4];
  with_element(out.element_bytes, [&](auto element) {
    using T = decltype(element);
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if (((enabled & ~filled) >> i & 1U) != 0)
        values[i] = load<T>(columns.address[i % 4] + rows[i / 4]);
    }
    if (!swaps) return;
    Values own;
    spread(fetch(target, sizeof(T), own), sizeof(T), own);
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if ((enabled >> i & 1U) != 0)
        store(columns.address[i % 4] + rows[i / 4], static_cast<T>(own[i]));
    }
  });
  store(target, out.element_bytes, values);
}

/// Moves the first rows two strips at a time, with no tests, if the quads are whole and aligned and
/// their rows follow each other in the source. Returns the row that is next.
NPPBATCH_HOST_DEVICE std::int32_t move_inside(const Work& work, const SourceColumns& columns,
                                              std::uint32_t first, Rows rows) {
  constexpr int together = 2 * strip_rows;
  const PixelFormat out = work.program.out;
  const Movement movement{work};
  const Plane target = work.planes[out.view];
  const std::int32_t from = movement.shifted(1, rows.top),
                     to = movement.shifted(1, rows.bottom - 1);
  std::uint64_t address = target.row(rows.top) + std::uint64_t{first} * out.element_bytes;
  if (rows.bottom - rows.top < together || columns.filled != 0 ||
      work.program.geometry.mapping == Mapping::swapped || out.used + 1U != 1U << out.channels ||
      first + 4 > static_cast<std::uint32_t>(work.size[0]) * out.channels ||
      ((address | target.pitch) & (4U * out.element_bytes - 1)) != 0 ||
      movement.source_of(1, rows.top) != from || movement.source_of(1, rows.bottom - 1) != to ||
      (from | to) < 0)
    return rows.top;

  const std::int32_t step = movement.step(1), direction = from < to ? 1 : -1;
  std::int32_t y = rows.top;
  const auto move = [&](auto element, auto address_of) {
    using T = decltype(element);
    NPPBATCH_NO_UNROLL
    for (; rows.bottom - y >= together; y += together) {
      std::uint32_t values[together][4];
      NPPBATCH_UNROLL
      for (int i = 0; i < 4 * together; ++i)
        values[i / 4][i % 4] =
            load<T>(address_of(i % 4, from + direction * (y - rows.top + i / 4)));
      NPPBATCH_UNROLL
      for (const auto& row : values) {
        store(address, quad_of<T>(row));
        address += target.pitch;
      }
    }
  };
  with_element(out.element_bytes, [&](auto element) {
    constexpr std::uint64_t size = sizeof element;
    const std::uint64_t* const own = columns.address;
    // Where the elements adjoin, as they do inside a border, a row needs only one address.
    if (own[1] == own[0] + size && own[2] == own[1] + size && own[3] == own[2] + size)
      return move(element,
                  [&](int i, std::int32_t row) { return advanced(own[0], row, step) + i * size; });
    move(element, [&](int i, std::int32_t row) { return advanced(own[i], row, step); });
  });
  return y;
}

NPPBATCH_HOST_DEVICE void move_elements(const Work& work, Spot spot) {
  const Rows rows(work, spot);
  const SourceColumns columns(Movement{work}, 4 * spot.column);
  const auto next = static_cast<std::uint32_t>(move_inside(work, columns, 4 * spot.column, rows));
  NPPBATCH_NO_UNROLL
  for (std::uint32_t y = next; y < static_cast<std::uint32_t>(rows.bottom); y += strip_rows)
    move_strip(work, columns, {spot.column, y / strip_rows, spot.columns});
}

}  // namespace nppbatch::detail::kernels::image
