#pragma once

#include <cstdint>

#include "kernels/image/elements.hpp"
#include "kernels/image/pixels.hpp"
#include "kernels/stencil/fixed_masks.hpp"
#include "kernels/stencil/source.hpp"
#include "kernels/stencil/weights.hpp"

// One block's part of a filter.
namespace nppbatch::detail::kernels::stencil {

/// Writes the report, and has the work follow the item's region. A region that is larger than the
/// output, or has no pixel in its image, is bad too. False if the item is past the count.
NPPBATCH_OUT_OF_LINE bool take_region(const Block block, Work& work) {
  const bool regions = block.form->shapes.source == ShapeSource::regions;
  const auto read = [&](std::uint32_t index, Interval(&region)[2]) {
    const auto fits = [&](int axis, std::uint64_t most) {
      return static_cast<std::uint64_t>(region[axis].size) <= most &&
             region[axis].within(work.source_size[axis]).size > 0;
    };
    return block.read_region(index, work.source_size, region) && fits(0, block.record->width) &&
           fits(1, block.record->height);
  };
  block.write_report([&](std::uint32_t index) {
    Interval region[2];
    return !regions || read(index, region);
  });
  if (block.is_past_count()) return false;
  if (!regions && !work.program.stencil.isolated) return true;
  synchronize();  // Every thread has read what the first is about to change.
  on_first_thread([&] {
    if (!regions) return Block::take_isolated_item(work);
    Interval region[2];
    work.picture[0].size = 0;
    if (!read(block.item, region)) return;
    work.program.geometry.left -= region[0].start;
    work.program.geometry.top -= region[1].start;
    for (int axis = 0; axis < 2; ++axis) {
      work.picture[axis].size = region[axis].size;
      if (work.program.stencil.isolated)
        work.region[axis] = region[axis].within(work.source_size[axis]);
    }
  });
  synchronize();
  return true;
}

/// Completes a staged work. False if the item is past the count.
NPPBATCH_HOST_DEVICE bool begin_filtering(const Block& block, Work& work) {
  const bool plain = !work.program.geometry.textbook ||
                     !(work.program.stencil.isolated || block.has_device_shapes());
  return plain || take_region(block, work);
}

/// Whether a window may be too tall to be taken at once.
template <Combine combine, bool separable>
inline constexpr bool has_bands = !separable && combine != Combine::fixed;

/// Takes `rows` rows of a patch's windows.
template <Combine combine, bool separable>
NPPBATCH_HOST_DEVICE void take_band(const Stencil& stencil, const Lookups& lookups,
                                    const Lines& lines, int pitch, int rows, Values& results) {
  const int width = stencil.size[0];
  if constexpr (combine == Combine::fixed) {
    take_fixed_mask(stencil, lines, pitch, results);
  } else {
    NPPBATCH_NO_UNROLL
    for (int turn = 0; turn < rows; ++turn) {
      const Order order = stencil.order;
      const int row = order == Order::backward ? rows - 1 - turn : turn;
      take_row<combine, separable>({lines.first + row * pitch, lines.step, lines.count},
                                   lookups.weights + row * round_up(width, 4), width,
                                   order == Order::snake && row % 2 != 0 ? Order::backward : order,
                                   results);
    }
  }
}

/// Stores four whole rows of floats or unsigned integers, each at once. False, with nothing done,
/// unless they are that and aligned.
NPPBATCH_HOST_DEVICE bool store_whole_patch(const Work& work, std::int32_t x, std::int32_t y,
                                            const Values& results) {
  const PixelFormat& out = work.program.out;
  const Plane plane = work.planes[out.view];
  const std::uint64_t first = advanced(plane.row(y), x, out.element_bytes);
  if (x + 4 > work.picture[0].size || y + 4 > work.picture[1].size ||
      ((first | plane.pitch) & (4U * out.element_bytes - 1)) != 0)
    return false;
  const auto each_row = [&](auto quad_from) {
    NPPBATCH_UNROLL
    for (int row = 0; row < 4; ++row)
      store(first + row * plane.pitch, quad_from(results + 4 * row));
  };
  if (out.type == Type::f32)
    return each_row([](const std::uint32_t* values) { return quad_of<std::uint32_t>(values); }),
           true;
  if (out.type != Type::u8 && out.type != Type::u16) return false;
  const auto rounded_by = [&](auto whole) {
    if (out.type == Type::u8) {
      each_row([&](const std::uint32_t* v) {
        return shifted_in<1>(whole(v[0]), whole(v[1]), shifted_in<1>(whole(v[2]), whole(v[3]), 0));
      });
    } else {
      each_row([&](const std::uint32_t* v) {
        return Words<2>{{shifted_in<2>(whole(v[0]), whole(v[1]), 0),
                         shifted_in<2>(whole(v[2]), whole(v[3]), 0)}};
      });
    }
  };
  if (work.program.round == Round::half_even) {
    rounded_by([](std::uint32_t bits) { return to_integer<Round::half_even>(as_float(bits)); });
  } else {
    rounded_by([](std::uint32_t bits) { return to_integer<Round::toward_zero>(as_float(bits)); });
  }
  return true;
}

/// Turns a patch whose first pixel is (x, y) into the output's elements.
NPPBATCH_HOST_DEVICE void encode_patch(const Work& work, bool one_channel, std::int32_t x,
                                       std::int32_t y, Values& results) {
  const ImageProgram& program = work.program;
  if (work.picture[0].size != work.size[0] || work.picture[1].size != work.size[1]) {
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if (x + i % 4 >= work.picture[0].size ||
          y + (one_channel ? i / 4 : 0) >= work.picture[1].size)
        results[i] = program.constants[ImageProgram::fill_constants + (one_channel ? 0 : i / 4)];
    }
  }
  encode(results, 16, program.out, program.round);
}

NPPBATCH_HOST_DEVICE void store_patch(const Work& work, bool one_channel, std::int32_t x,
                                      std::int32_t y, Values& results) {
  if (one_channel && store_whole_patch(work, x, y, results)) return;
  encode_patch(work, one_channel, x, y, results);
  const PixelFormat out = work.program.out;
  const auto column = static_cast<std::uint32_t>(x);
  Quads quads;
  if (one_channel) {
    quads = Patch(work, {column / 4, static_cast<std::uint32_t>(y) / 4, 0}, false).in(work, out);
  } else {
    if (out.packing == Packing::interleaved) {
      rearrange<true>(PixelFormat{}, results);
      rearrange<false>(out, results);
    }
    quads = quads_of(work, out, column, y, (1U << lesser(work.size[0] - x, 4)) - 1);
  }
  store(quads, out.element_bytes, results);
}

/// Takes `band` rows of the windows of a thread's patches, from `first_row` on.
template <Combine combine, bool separable, class Take>
NPPBATCH_HOST_DEVICE void make_patches(const Work& work, const Lookups& lookups, int first_row,
                                       int band, std::uint32_t thread, std::uint32_t* pixels,
                                       Take take) {
  const Stencil& stencil = work.program.stencil;
  const Tile& tile = lookups.tile;
  NPPBATCH_NO_UNROLL
  for (std::uint32_t patch = thread;; patch += block_threads) {
    forget_memory();
    const std::uint32_t row = tile.quads.quotient_of(patch);
    const auto x = static_cast<std::int32_t>(4 * (patch - row * tile.quads.value));
    const auto y = static_cast<std::int32_t>(row) * tile.patch_rows;
    if (y >= tile.height) return;
    std::uint32_t* const waiting = pixels + tile.planes * tile.plane_words + thread;
    Values results;
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i)
      results[i] = !has_bands<combine, separable> || first_row == 0 ? stencil.initial
                                                                    : waiting[i * block_threads];
    const Lines lines{pixels + y * tile.pitch + x, tile.planes == 1 ? tile.pitch : tile.plane_words,
                      tile.planes == 1 ? 4 : tile.planes};
    take_band<combine, separable>(stencil, lookups, lines, tile.pitch, band, results);
    if (has_bands<combine, separable> && first_row + band < stencil.size[1]) {
      NPPBATCH_UNROLL
      for (int i = 0; i < 16; ++i) waiting[i * block_threads] = results[i];
      return;
    }
    if (combine == Combine::integer_sum) finish_integers(stencil, results);
    run<on_floats>(work.program, 0, 0, results);
    take(thread, tile.planes == 1, tile.left + x, tile.top + y, results);
  }
}

NPPBATCH_HOST_DEVICE Tile tile_of(const Work& work, TileShape shape, std::uint32_t number) {
  const Stencil& stencil = work.program.stencil;
  const std::uint32_t most = 4U * shape.quads, across = ceil_div<std::uint32_t>(work.size[0], most);
  const auto left = static_cast<std::int32_t>(number % across * most);
  const auto top = static_cast<std::int32_t>(number / across * shape.rows);
  const auto width = lesser<std::int32_t>(most, work.size[0] - left);
  return {left,
          top,
          width,
          lesser<std::int32_t>(shape.rows, work.size[1] - top),
          shape.pitch(stencil),
          shape.plane_words(stencil),
          shape.planes,
          shape.patch_rows(),
          SmallDivisor(ceil_div(width, 4)),
          SmallDivisor((width + stencil.size[0] - 1) * shape.planes)};
}

/// Calls `take(thread, one_channel, x, y, results)` for each patch of the tile that has a number.
template <Combine combine, bool separable, class Take>
NPPBATCH_HOST_DEVICE void for_each_patch(const Work& work, TileShape shape, std::uint32_t number,
                                         Lookups& lookups, std::uint32_t* pixels, Take take) {
  const Stencil& stencil = work.program.stencil;
  if (work.size[0] == 0 || work.size[1] == 0) return;
  const Tile own_tile = tile_of(work, shape, number);
  for_each_thread([&](std::uint32_t thread) {
    if (thread == 2 * warp_threads) lookups.tile = own_tile;  // Its warp has little else to do.
  });
  // With one band the thread's own copy will do, and need not be waited for.
  constexpr bool in_bands = has_bands<combine, separable>;
  const Tile& tile = in_bands ? lookups.tile : own_tile;
  if (in_bands) synchronize();

  // A separable window's rows are all taken as the tile is loaded.
  constexpr int rows_in_one_band = separable ? 1 : fixed_mask_side;
  const int window_rows = in_bands ? stencil.size[1] : rows_in_one_band;
  NPPBATCH_NO_UNROLL
  for (int first_row = 0;;) {
    const int band = in_bands ? lesser<int>(shape.band, window_rows - first_row) : window_rows;
    for_each_thread([&](std::uint32_t thread) {
      const auto own = static_cast<int>(thread);
      const int rows = source_rows_for<separable>(stencil, tile.height + band - 1);
      NPPBATCH_NO_UNROLL
      for (int row = own; row < rows; row += block_threads)
        lookups.source_rows[row] = read_place(work, 1, tile.top + first_row + row);
      // The last warps have the fewest rows to look up.
      const int other = int{block_threads} - 1 - own;
      if (separable) list_line_weights<combine>(work.program, other, lookups.weights);
      if (in_bands) list_band_weights<combine>(work, first_row, band, other, lookups.weights);
    });
    synchronize();
    for_each_thread([&](std::uint32_t thread) {
      load_tile<combine, separable>(work, lookups, first_row, band, thread, pixels);
    });
    synchronize();
    for_each_thread([&](std::uint32_t thread) {
      make_patches<combine, separable>(work, lookups, first_row, band, thread, pixels, take);
    });
    if ((first_row += band) == window_rows) return;
    synchronize();
  }
}

template <Combine combine, bool separable>
NPPBATCH_HOST_DEVICE void filter(const Work& work, TileShape shape, std::uint32_t number,
                                 Lookups& lookups, std::uint32_t* pixels) {
  for_each_patch<combine, separable>(
      work, shape, number, lookups, pixels,
      [&](std::uint32_t /*thread*/, bool one_channel, std::int32_t x, std::int32_t y,
          Values& results) { store_patch(work, one_channel, x, y, results); });
}

}  // namespace nppbatch::detail::kernels::stencil
