#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/chain/work.hpp"
#include "kernels/image/memory.hpp"

// The loads and stores of a chain's steps.
namespace nppbatch::detail::kernels::chain {

using image::Values;

/// Where a thread's values lie: four quads of one channel, or else the first quad, of four pixels.
struct Cells {
  std::int32_t x[4], y[4];
  std::uint32_t enabled;  ///< A bit for each element that may be touched; of pixels, four for each.

  static constexpr std::uint32_t all = 0xffff;

  /// The bits of a quad that has that many elements before the end of its row.
  NPPBATCH_HOST_DEVICE static std::uint32_t bits_for(std::int32_t left) {
    return (1U << image::clamped(left, 0, 4)) - 1;
  }

  /// Of the pixels that have those bits.
  NPPBATCH_HOST_DEVICE static Cells of_pixels(std::int32_t x, std::int32_t y, std::uint32_t bits) {
    return {{x}, {y}, 0x1111 * bits};
  }
};

/// The cells that a kernel has code for.
enum class Reach {
  long_row,  ///< Quads of one channel, a block's worth apart in the first row. It reads only x[0].
  one_channel,
  any,
};

inline constexpr std::int32_t long_row_step = 4 * tuning::block_threads;

/// Which value the element `i` of the four quads in memory is.
template <Layout layout>
NPPBATCH_HOST_DEVICE constexpr int value_of(int i) {
  constexpr int channels = layout > Layout::planes ? static_cast<int>(layout) : 1;
  if (layout == Layout::quads) return i;
  return layout == Layout::planes ? i % 4 * 4 + i / 4 : i / channels * 4 + i % channels;
}

/// One view of a step, in elements of type T.
template <class T, Layout layout, Reach reach>
class Access {
 public:
  NPPBATCH_HOST_DEVICE Access(const Views& views, const PixelFormat& format, const Cells& cells)
      : quads_(layout == Layout::quads    ? 4
               : layout == Layout::planes ? format.channels
                                          : static_cast<int>(layout)),
        enabled_(cells.enabled) {
    const auto address = [&](const View& view, int cell, int elements) {
      return advanced(view.row(cells.y[cell]), cells.x[cell],
                      elements * static_cast<int>(sizeof(T)));
    };
    const View first = views[format.view];
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      if constexpr (reach == Reach::long_row) {
        addresses_[q] =
            advanced(first.address, cells.x[0], sizeof(T)) + q * long_row_step * sizeof(T);
      } else if constexpr (layout == Layout::quads) {
        addresses_[q] = address(first, q, 1);
      } else if constexpr (layout == Layout::planes) {
        addresses_[q] = q == 0       ? address(first, 0, 1)
                        : q < quads_ ? address(views[format.view + q], 0, 1)
                                     : 0;
      } else {
        addresses_[q] = address(first, 0, quads_) + q * sizeof(image::Quad<T>);
      }
    }
  }

  /// What is not enabled becomes 0.
  NPPBATCH_HOST_DEVICE void load(Values& values) const {
    if (is_whole()) {
      image::Quad<T> quads[4] = {};
      NPPBATCH_UNROLL
      for (int q = 0; q < 4; ++q) {
        if (has(q)) quads[q] = image::load<image::Quad<T>>(addresses_[q]);
      }
      for_each_element([&](int i, int value) {
        values[value] =
            static_cast<T>(quads[i / 4].word[i % 4 * sizeof(T) / 4] >> i * sizeof(T) % 4 * 8);
      });
    } else {
      const std::uint32_t enabled = afresh(enabled_);
      for_each_element([&](int i, int value) {
        values[value] = is_enabled(enabled, i) ? image::load<T>(address_of(i)) : 0;
      });
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if (layout > Layout::planes && i % 4 >= quads_) values[i] = 0;
    }
  }

  NPPBATCH_HOST_DEVICE void store(const Values& values) const {
    if (is_whole()) {
      NPPBATCH_UNROLL
      for (int q = 0; q < most_quads; ++q) {
        const std::uint32_t quad[4] = {
            values[value_of<layout>(4 * q)], values[value_of<layout>(4 * q + 1)],
            values[value_of<layout>(4 * q + 2)], values[value_of<layout>(4 * q + 3)]};
        if (has(q)) image::store(addresses_[q], image::quad_of<T>(quad));
      }
    } else {
      const std::uint32_t enabled = afresh(enabled_);
      for_each_element([&](int i, int value) {
        if (is_enabled(enabled, i)) image::store(address_of(i), static_cast<T>(values[value]));
      });
    }
  }

 private:
  static constexpr int most_quads = layout > Layout::planes ? static_cast<int>(layout) : 4;

  template <class Visit>
  NPPBATCH_HOST_DEVICE static void for_each_element(Visit visit) {
    NPPBATCH_UNROLL
    for (int i = 0; i < 4 * most_quads; ++i) visit(i, value_of<layout>(i));
  }

  NPPBATCH_HOST_DEVICE bool has(int quad) const { return quad == 0 || quad < quads_; }

  NPPBATCH_HOST_DEVICE bool is_whole() const {
    const std::uint64_t bits = layout > Layout::planes || reach == Reach::long_row
                                   ? addresses_[0]
                                   : addresses_[0] | addresses_[1] | addresses_[2] | addresses_[3];
    return enabled_ == Cells::all && bits % sizeof(image::Quad<T>) == 0;
  }

  NPPBATCH_HOST_DEVICE bool is_enabled(std::uint32_t enabled, int i) const {
    return has(i / 4) && (enabled >> (layout > Layout::planes ? i / quads_ : i) & 1U) != 0;
  }

  NPPBATCH_HOST_DEVICE std::uint64_t address_of(int i) const {
    return addresses_[i / 4] + i % 4 * sizeof(T);
  }

  int quads_;
  std::uint32_t enabled_;
  std::uint64_t addresses_[4];
};

/// Calls `body` with the Access of a step.
template <Reach reach, class Body>
NPPBATCH_HOST_DEVICE void with_access(const Views& views, const Step& step, const Cells& cells,
                                      Body body) {
  const auto with_layout = [&](auto element) {
    using T = decltype(element);
    const auto as = [&](auto layout) {
      body(Access<T, decltype(layout)::value, reach>(views, step.format, cells));
    };
    const Layout layout = step.layout;
    if (reach != Reach::any || layout == Layout::quads)
      return as(std::integral_constant<Layout, Layout::quads>());
    if (layout == Layout::planes) return as(std::integral_constant<Layout, Layout::planes>());
    if (layout == Layout::triples) return as(std::integral_constant<Layout, Layout::triples>());
    if (layout == Layout::pairs) return as(std::integral_constant<Layout, Layout::pairs>());
    as(std::integral_constant<Layout, Layout::fours>());
  };
  const int bytes = step.format.element_bytes;
  if (bytes == 4) return with_layout(std::uint32_t{});
  bytes == 1 ? with_layout(std::uint8_t{}) : with_layout(std::uint16_t{});
}

/// Loads pixels of bytes in any packing, row by row, each with its first channel in the low byte.
template <int count, int height>
NPPBATCH_HOST_DEVICE void load_pixels(const Views& views, const PixelFormat& format,
                                      const std::int32_t (&columns)[count],
                                      const std::int32_t (&rows)[height],
                                      std::uint32_t (&pixels)[height * count]) {
  std::uint32_t bytes[4][height * count] = {};
  // Pixels whose places are the same after the shifts share the byte.
  const auto load_channel = [&](int c, View view, int offset, int across, int down, int step) {
    NPPBATCH_UNROLL
    for (int i = 0; i < height * count; ++i) {
      bytes[c][i] = image::load<std::uint8_t>(
          advanced(view.row(rows[i / count] >> down), columns[i % count] >> across, step) + offset);
    }
  };
  const Packing packing = format.packing;
  const View first = views[format.view];
  if (packing == Packing::nv12) {
    const View chroma = views[format.view + 1];
    load_channel(0, first, 0, 0, 0, 1), load_channel(1, chroma, 0, 1, 1, 2),
        load_channel(2, chroma, 1, 1, 1, 2);
  } else {
    const bool paired = packing == Packing::yuyv || packing == Packing::uyvy;
    const int luma = packing == Packing::uyvy ? 1 : 0;
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) {
      if (c >= format.channels) break;
      const bool planes = !paired && packing != Packing::interleaved;
      load_channel(c, planes ? views[format.view + c] : first,
                   planes    ? 0
                   : !paired ? c
                   : c == 0  ? luma
                             : 2 * c - 1 - luma,
                   c > 0 && format.shares_across() ? 1 : 0, c > 0 && format.shares_down() ? 1 : 0,
                   planes    ? 1
                   : !paired ? format.channels
                   : c == 0  ? 2
                             : 4);
    }
  }
  NPPBATCH_UNROLL
  for (int i = 0; i < height * count; ++i)
    pixels[i] = bytes[0][i] | bytes[1][i] << 8U | bytes[2][i] << 16U | bytes[3][i] << 24U;
}

}  // namespace nppbatch::detail::kernels::chain
