#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/image/memory.hpp"
#include "kernels/match/tile.hpp"

// An item's area and template, and how pieces of them reach shared memory.
namespace nppbatch::detail::kernels::match {

/// The words of a job. The third is its surface or its peak.
enum Argument : std::uint32_t { areas_word, templates_word, out_word, template_rects_word };

struct Item {
  Interval area[2];     ///< What of it lies in its image.
  Interval pattern[2];  ///< The template, in its own image.
  std::int32_t
      origin[2];  ///< Where the template's corner is in the area's image, at the first place.
  std::int32_t places[2];  ///< 0 if the item is bad.

  NPPBATCH_HOST_DEVICE std::int64_t pattern_pixels() const {
    return std::int64_t{pattern[0].size} * pattern[1].size;
  }

  /// False if it is bad.
  NPPBATCH_HOST_DEVICE bool read(const Block& block, const Work& work, std::uint32_t index) {
    const Match& match = work.program.match;
    const ViewShape whole = shape_of_view(*block.form, *block.record, templates_word);
    const std::int32_t templates[2] = {static_cast<std::int32_t>(whole.width),
                                       static_cast<std::int32_t>(whole.height)};
    area[0] = work.region[0], area[1] = work.region[1];
    pattern[0] = {0, templates[0]}, pattern[1] = {0, templates[1]};
    bool good = block.read_region(index, work.source_size, area);
    if (block.form->word[template_rects_word].role == Role::argument) {
      const auto* rects =
          reinterpret_cast<const std::int32_t*>(block.record->word[template_rects_word]);
      good =
          good &&
          read_rect(rects + std::uint64_t{index} * 4, match.clips_templates, templates, pattern) &&
          pattern_pixels() <= max_template_region;
    }
    places[0] = places[1] = 0;
    const auto fits = [&](int axis, std::uint64_t most) {
      const std::int32_t side = pattern[axis].size;
      return pattern[axis].within(templates[axis]).size == side && side <= area[axis].size &&
             (match.finds_peak ||
              match.places(area[axis].size, side) <= static_cast<std::int64_t>(most));
    };
    if (!good || !fits(0, block.record->width) || !fits(1, block.record->height)) return false;
    NPPBATCH_UNROLL
    for (int axis = 0; axis < 2; ++axis) {
      places[axis] = static_cast<std::int32_t>(match.places(area[axis].size, pattern[axis].size));
      origin[axis] = area[axis].start - match.overhang(pattern[axis].size);
      area[axis] = area[axis].within(work.source_size[axis]);
    }
    return true;
  }
};

/// A part of the template.
struct Piece {
  std::int32_t left, top, width, height;
};

NPPBATCH_HOST_DEVICE Piece piece_at(const Item& item, std::int32_t left, std::int32_t top) {
  return {left, top, lesser(piece_side, item.pattern[0].size - left),
          lesser(piece_side, item.pattern[1].size - top)};
}

NPPBATCH_HOST_DEVICE bool is_one_piece(const Item& item) {
  return item.pattern[0].size <= piece_side && item.pattern[1].size <= piece_side;
}

template <class Body>
NPPBATCH_HOST_DEVICE void for_each_piece(const Item& item, Body body) {
  NPPBATCH_NO_UNROLL
  for (std::int32_t top = 0; top < item.pattern[1].size; top += piece_side) {
    NPPBATCH_NO_UNROLL
    for (std::int32_t left = 0; left < item.pattern[0].size; left += piece_side)
      body(piece_at(item, left, top));
  }
}

/// A thread's share of a rectangle that is no wider than a block: one column of every so many rows.
struct ColumnShare {
  int x, y, step;

  NPPBATCH_HOST_DEVICE ColumnShare(int width, int height, std::uint32_t thread)
      : x(static_cast<int>(thread % width)),
        y(static_cast<int>(thread / width)),
        step(static_cast<int>(block_threads / width)) {
    if (y >= step) y = height;
  }
};

/// Such a share of a rectangle of an image, whose pixels outside `known` are 0.
struct ColumnWalk : ColumnShare {
  Interval rows;  ///< Of the rectangle, those that the thread reads.
  std::uint64_t address, step_bytes;

  NPPBATCH_HOST_DEVICE ColumnWalk(Plane plane, const Interval (&known)[2], const Piece& rectangle,
                                  int pixel_bytes, std::uint32_t thread)
      : ColumnShare(rectangle.width, rectangle.height, thread),
        rows(Interval{known[1].start - rectangle.top, known[1].size}.within(rectangle.height)),
        address(advanced(plane.row(rectangle.top + y), rectangle.left + x, pixel_bytes)),
        step_bytes(step * plane.pitch) {
    if (!known[0].has(rectangle.left + x)) rows.size = 0;
  }
};

/// Calls `take(x, y, value)` for a thread's share of such a rectangle, with a place that counts
/// from its corner. The value is a Pixel. So many loads are in flight `together`.
template <class Pixel, int together, class Take>
NPPBATCH_HOST_DEVICE void for_each_pixel(const PixelFormat& format, Plane plane,
                                         const Interval (&known)[2], const Piece& rectangle,
                                         std::uint32_t thread, Take take) {
  constexpr bool floats = std::is_same_v<Pixel, float>;
  const int size = floats ? format.element_bytes : 1;
  const ColumnWalk own(plane, known, rectangle, size, thread);
  std::uint64_t address = own.address;
  NPPBATCH_NO_UNROLL
  for (int first = own.y; first < rectangle.height; first += together * own.step) {
    std::uint32_t values[together];
    with_element(size, [&](auto element) {
      NPPBATCH_UNROLL
      for (int i = 0; i < together; ++i, address += own.step_bytes)
        values[i] = own.rows.has(first + i * own.step) ? load<decltype(element)>(address) : 0;
    });
    if (floats) decode(values, together, format, floats);
    NPPBATCH_UNROLL
    for (int i = 0; i < together; ++i) {
      const int y = first + i * own.step;
      if constexpr (floats) {
        if (y < rectangle.height) take(own.x, y, as_float(values[i]));
      } else {
        if (y < rectangle.height) take(own.x, y, static_cast<Pixel>(values[i]));
      }
    }
  }
}

/// Loads a rectangle of the area's image, as `for_each_pixel` gives it.
template <class Pixel>
NPPBATCH_OUT_OF_LINE void load_pixels(const Work& work, const Item& item, const Piece rectangle,
                                      Pixel* to, int pitch) {
  assume_shared(&work, &item, to);
  for_each_thread([&](std::uint32_t thread) {
    for_each_pixel<Pixel, 28>(work.program.a, work.planes[areas_word], item.area, rectangle, thread,
                              [&](int x, int y, Pixel value) { to[y * pitch + x] = value; });
  });
}

#if __CUDA_ARCH__ >= 800
/// The same for floats, which need no conversion, and so need not pass through registers.
__device__ NPPBATCH_INLINE void copy_floats(const Work& work, const Item& item,
                                            const Piece& rectangle, float* to, int pitch) {
  const ColumnWalk own(work.planes[areas_word], item.area, rectangle, sizeof(float), threadIdx.x);
  std::uint64_t address = own.address;
  int y = own.y;
  NPPBATCH_NO_UNROLL
  for (; y < own.rows.start; y += own.step, address += own.step_bytes) to[y * pitch + own.x] = 0;
  auto shared = static_cast<std::uint32_t>(__cvta_generic_to_shared(to + y * pitch + own.x));
#pragma unroll 4
  for (; y < own.rows.start + own.rows.size; y += own.step, address += own.step_bytes) {
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(shared), "l"(address) : "memory");
    shared += own.step * pitch * sizeof(float);
  }
  NPPBATCH_NO_UNROLL
  for (; y < rectangle.height; y += own.step) to[y * pitch + own.x] = 0;
  asm volatile("cp.async.wait_all;" ::: "memory");
}
#endif

/// Loads what the tile's runs cover with a piece.
template <class Pixel>
NPPBATCH_HOST_DEVICE void load_area(const Work& work, const Item& item, const Tile& tile,
                                    const Piece& piece, Pixel* to, int pitch) {
  const Piece covered{item.origin[0] + tile.left + piece.left,
                      item.origin[1] + tile.top + piece.top,
                      tile.runs() * run_places + piece.width - 1, tile.height + piece.height - 1};
#if __CUDA_ARCH__ >= 800
  if constexpr (std::is_same_v<Pixel, float>) {
    if (work.program.a.type == Type::f32) return copy_floats(work, item, covered, to, pitch);
  }
#endif
  load_pixels(work, item, covered, to, pitch);
}

/// As `for_each_pixel`, of a piece of the template with `before` and `after` more columns of zeros.
template <class Pixel, int together = 8, class Take>
NPPBATCH_HOST_DEVICE void for_each_tap(const Work& work, const Item& item, const Piece& piece,
                                       int before, int after, std::uint32_t thread, Take take) {
  const Interval known[2] = {{item.pattern[0].start + piece.left, piece.width},
                             {item.pattern[1].start + piece.top, piece.height}};
  for_each_pixel<Pixel, together>(
      work.program.a, work.planes[templates_word], known,
      {known[0].start - before, known[1].start, before + piece.width + after, piece.height}, thread,
      take);
}

}  // namespace nppbatch::detail::kernels::match
