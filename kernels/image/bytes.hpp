#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/block.hpp"
#include "kernels/image/memory.hpp"

// A thread's part of a job that takes pixels of bytes to pixels of bytes, as colour conversions do:
// four pixels of each of its rows. A pixel is one word, with its first channel in the low byte.
namespace nppbatch::detail::kernels::image {

/// The word of four bytes out of 16. Their indices must be known at compile time.
NPPBATCH_HOST_DEVICE std::uint32_t gathered(const std::uint32_t* words, int a, int b, int c,
                                            int d) {
  const auto from_two = [&](int low, int high) {
    const auto digit = [&](int byte) { return byte % 4 + (byte / 4 == low ? 0 : 4); };
    return permuted(words[low], words[high],
                    digit(a) | digit(b) << 4 | digit(c) << 8 | digit(d) << 12);
  };
  const int other = (b / 4 != a / 4 ? b : c / 4 != a / 4 ? c : d) / 4;
  if ((c / 4 == a / 4 || c / 4 == other) && (d / 4 == a / 4 || d / 4 == other))
    return from_two(a / 4, other);
  return permuted(from_two(a / 4, b / 4), from_two(c / 4, d / 4), 0x7610);
}

/// Four of a thread's rows, or fewer at the bottom.
struct Strip {
  std::uint32_t x, pixels;
  std::int32_t top, rows;
  bool whole;  ///< It has all its bytes, and each row of each plane is aligned.
};

/// A strip's part of one plane: `bytes` of each row, or of each pair of rows if they share one.
/// They are the words from `first` on, of the four that each row has among the values.
template <int bytes, bool paired = false>
struct ByteRows {
  /// Three words are never aligned as a whole.
  static constexpr int unit = bytes == 12 ? 4 : bytes;

  Plane plane;
  int first;
  std::uint32_t used;  ///< A bit for each byte that is no spared alpha.

  NPPBATCH_HOST_DEVICE bool is_aligned() const {
    return (plane.address | plane.pitch) % unit == 0 && used == 0xffff;
  }

  template <bool whole>
  NPPBATCH_HOST_DEVICE void fetch(const Strip& strip, Values& words) const {
    if constexpr (whole) {
      for_each_row(strip, strip_rows, [&](int i, std::uint64_t row) {
        NPPBATCH_UNROLL
        for (int byte = 0; byte < bytes; byte += unit)
          load_unit(row + byte, words + 4 * i + first + byte / 4);
      });
    } else {
      for_each_byte(strip, [&](int word, int shift, std::uint64_t address) {
        words[word] |= std::uint32_t{load<std::uint8_t>(address)} << shift;
      });
    }
    if (paired) words[4 + first] = words[first], words[12 + first] = words[8 + first];
  }

  template <bool whole>
  NPPBATCH_HOST_DEVICE void put(const Strip& strip, const Values& words) const {
    if constexpr (whole) {
      for_each_row(strip, strip_rows, [&](int i, std::uint64_t row) {
        NPPBATCH_UNROLL
        for (int byte = 0; byte < bytes; byte += unit)
          store_unit(row + byte, words + 4 * i + first + byte / 4);
      });
    } else {
      for_each_byte(strip, [&](int word, int shift, std::uint64_t address) {
        store(address, static_cast<std::uint8_t>(words[word] >> shift));
      });
    }
  }

 private:
  template <class Visit>
  NPPBATCH_HOST_DEVICE void for_each_row(const Strip& strip, int rows, Visit visit) const {
    std::uint64_t row =
        plane.row(paired ? strip.top >> 1 : strip.top) + std::uint64_t{strip.x / 4} * bytes;
    NPPBATCH_UNROLL
    for (int i = 0; i < strip_rows; i += paired ? 2 : 1, row += plane.pitch) {
      if (i < rows) visit(i, row);
    }
  }

  template <class Visit>
  NPPBATCH_HOST_DEVICE void for_each_byte(const Strip& strip, Visit visit) const {
    // The last of an odd number of pixels has chroma to itself.
    const std::uint32_t own = afresh(strip.pixels);
    const std::uint32_t pixels = paired || bytes == 2 ? (own + 1) & 6U : own;
    const std::uint32_t enabled = ((1U << pixels * bytes / 4) - 1) & used;
    for_each_row(strip, strip.rows, [&](int i, std::uint64_t row) {
      NPPBATCH_UNROLL
      for (int byte = 0; byte < bytes; ++byte) {
        if ((enabled >> byte & 1U) != 0) visit(4 * i + first + byte / 4, byte % 4 * 8, row + byte);
      }
    });
  }

  NPPBATCH_HOST_DEVICE static void load_unit(std::uint64_t from, std::uint32_t* words) {
    if constexpr (unit == 2) {
      *words = load<std::uint16_t>(from);
    } else {
      const auto loaded = load<Words<unit / 4>>(from);
      NPPBATCH_UNROLL
      for (int i = 0; i < unit / 4; ++i) words[i] = loaded.word[i];
    }
  }

  NPPBATCH_HOST_DEVICE static void store_unit(std::uint64_t to, const std::uint32_t* words) {
    if constexpr (unit == 2) {
      store(to, static_cast<std::uint16_t>(*words));
    } else {
      Words<unit / 4> stored;
      NPPBATCH_UNROLL
      for (int i = 0; i < unit / 4; ++i) stored.word[i] = words[i];
      store(to, stored);
    }
  }
};

/// Calls `visit` with the ByteRows of each plane.
template <class Visit>
NPPBATCH_HOST_DEVICE void for_each_plane(const Work& work, const PixelFormat& format, Visit visit) {
  constexpr std::uint32_t all = 0xffff;
  const Packing packing = format.packing;
  const Plane* planes = work.planes + format.view;
  const bool packed = packing == Packing::yuyv || packing == Packing::uyvy;
  const int step = packed ? 2 : packing == Packing::interleaved ? format.channels : 1;
  if (step == 3) return visit(ByteRows<12>{planes[0], 0, all});
  if (step == 4) return visit(ByteRows<16>{planes[0], 0, 0x1111U * format.used});
  if (step == 2) return visit(ByteRows<8>{planes[0], 0, all});
  visit(ByteRows<4>{planes[0], 0, all});
  if (packing == Packing::interleaved) return;
  if (packing == Packing::nv12) return visit(ByteRows<4, true>{planes[1], 1, all});
  NPPBATCH_UNROLL
  for (int c = 1; c < 4; ++c) {
    if (c >= format.channels) break;
    if (c == 3 || !format.shares_across()) {
      visit(ByteRows<4>{plane_of(work, format, c), c, all});
    } else if (format.shares_down()) {
      visit(ByteRows<2, true>{planes[c], c, all});
    } else {
      visit(ByteRows<2>{planes[c], c, all});
    }
  }
}

/// Calls `body(place)`, where `place(pixel, channel)` is a constant for the index of that byte
/// among the four words of a row. A channel that the pixel lacks gets a valid index too.
template <class Body>
NPPBATCH_HOST_DEVICE void with_byte_places(const PixelFormat& format, Body body) {
  switch (format.packing) {
    case Packing::yuyv:
      return body([](int p, int c) { return c % 3 == 0 ? 2 * p : p / 2 * 4 + 2 * c - 1; });
    case Packing::uyvy:
      return body([](int p, int c) { return c % 3 == 0 ? 2 * p + 1 : p / 2 * 4 + 2 * c - 2; });
    case Packing::planes_422:
    case Packing::planes_420:
      return body([](int p, int c) { return c % 3 == 0 ? p : 4 * c + p / 2; });
    case Packing::nv12:
      return body([](int p, int c) { return c % 3 == 0 ? p : 3 + p / 2 * 2 + c; });
    case Packing::interleaved:
      if (format.channels == 4) return;
      if (format.channels == 3) return body([](int p, int c) { return 3 * p + c % 3; });
      if (format.channels == 2) return body([](int p, int c) { return 2 * p + (c < 2 ? c : 0); });
      return body([](int p, int /*c*/) { return p; });
    default:
      return body([](int p, int c) { return 4 * c + p; });
  }
}

/// Gives each of the 16 words anew, from the four of its row.
template <class Index>
NPPBATCH_HOST_DEVICE void gather_rows(Values& words, Index index) {
  NPPBATCH_UNROLL
  for (int first = 0; first < 16; first += 4) {
    const std::uint32_t row[4] = {words[first], words[first + 1], words[first + 2],
                                  words[first + 3]};
    NPPBATCH_UNROLL
    for (int i = 0; i < 4; ++i)
      words[first + i] = gathered(row, index(i, 0), index(i, 1), index(i, 2), index(i, 3));
  }
}

/// `change(a, b, c)` changes the first three channels of each pixel, of which `count` are kept. It
/// gets the first less `black` and the others less `gray`, which are whole numbers.
template <int count, int size, class Change>
NPPBATCH_HOST_DEVICE void change_colors(std::uint32_t (&pixels)[size], Change change,
                                        float black = 0, float gray = 0) {
  NPPBATCH_UNROLL
  for (std::uint32_t& pixel : pixels) {
    float a = element_of<1>(pixel, 0, black), b = element_of<1>(pixel, 1, gray),
          c = element_of<1>(pixel, 2, gray);
    change(a, b, c);
    const auto whole = [](float value) { return to_integer<Round::toward_zero>(value); };
    // Alpha joins last, since only a pair of floats is converted and packed in one instruction.
    pixel = count == 1 ? to_byte(a)
                       : permuted(shifted_in<1>(whole(a), whole(b), to_byte(c)), pixel, 0x7210);
  }
}

/// `floats` and `round` are those of the instruction's program.
template <int size>
NPPBATCH_HOST_DEVICE void run_on_bytes(const Instruction& instruction,
                                       const std::uint32_t* constants, bool floats, Round round,
                                       std::uint32_t (&pixels)[size]) {
  const int option = instruction.option;
  if (instruction.opcode == Opcode::reorder) {
    std::uint32_t selector = 0, fill = 0;
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) {
      const std::uint32_t source = option >> 3 * c & 7;
      selector |= (source < 4 ? source : 4 + c) << 4 * c;
      if (source >= 4)
        fill |= (floats ? to_byte(as_float(constants[c])) : constants[c] & 0xffU) << 8 * c;
    }
    NPPBATCH_UNROLL
    for (std::uint32_t& pixel : pixels) pixel = permuted(pixel, fill, selector);
    return;
  }
  if (instruction.opcode == Opcode::limit_chroma) {
    NPPBATCH_UNROLL
    for (std::uint32_t& pixel : pixels) {
      const std::uint32_t cb = clamped(pixel >> 8U & 0xffU, 1U, 254U);
      const std::uint32_t cr = clamped(pixel >> 16U & 0xffU, 1U, 254U);
      pixel = (pixel & 0xff0000ffU) | cb << 8U | cr << 16U;
    }
    return;
  }

  float k[15];
  NPPBATCH_UNROLL
  for (int i = 0; i < 15; ++i) k[i] = as_float(constants[i]);
  const auto weighted = [&](int row, float a, float b, float c) {
    return fmaf(k[5 * row + 2], c, fmaf(k[5 * row], a, k[5 * row + 1] * b));
  };
  if (instruction.opcode == Opcode::decode) {
    const auto with = [&](bool cr_first) {
      change_colors<3>(
          pixels,
          [&](float& a, float& b, float& c) {
            const float y = k[1] * a, cb = b, cr = c;
            a = fmaf(k[2], cr, y);
            b = cr_first ? fmaf(k[3], cb, fmaf(k[4], cr, y)) : fmaf(k[4], cr, fmaf(k[3], cb, y));
            c = fmaf(k[5], cb, y);
          },
          k[0], 128);
    };
    return option == 1 ? with(true) : with(false);
  }
  if (instruction.opcode == Opcode::encode) {
    return change_colors<3>(pixels, [&](float& a, float& b, float& c) {
      const float y = weighted(0, a, b, c);
      b = fmaf(k[3], c - y, 128);
      c = fmaf(k[4], a - y, 128);
      a = y;
    });
  }
  const float bias = round == Round::toward_zero ? 0 : 0.5F;
  const float terms[3] = {k[4] + bias, k[9] + bias, k[14] + bias};
  if (option / 8 == 1) {
    return change_colors<1>(
        pixels, [&](float& a, float b, float c) { a = weighted(0, a, b, c) + terms[0]; });
  }
  change_colors<3>(pixels, [&](float& a, float& b, float& c) {
    const float first = weighted(0, a, b, c) + terms[0], second = weighted(1, a, b, c) + terms[1];
    c = weighted(2, a, b, c) + terms[2];
    a = first;
    b = second;
  });
}

/// Gives the first of the pixels that share their chroma the mean of theirs. At an odd edge, a
/// pixel counts for the one that it lacks.
NPPBATCH_HOST_DEVICE void average_chroma(const Strip& strip, bool down, bool truncates,
                                         Values& pixels) {
  std::uint32_t sums[8];  // Of two pixels, with Cb and Cr in 16 bits each.
  NPPBATCH_UNROLL
  for (int i = 0; i < 8; ++i) {
    const std::uint32_t second = i % 2 * 2U + 1 < strip.pixels ? pixels[2 * i + 1] : pixels[2 * i];
    sums[i] = permuted(pixels[2 * i], 0, 0x4241) + permuted(second, 0, 0x4241);
  }
  NPPBATCH_UNROLL
  for (int i = 0; i < 8; ++i) {
    const bool with_next = down && i / 2 % 2 == 0 && i / 2 + 1 < strip.rows;
    const std::uint32_t sum = sums[i] + (with_next ? sums[(i + 2) % 8] : sums[i]);
    pixels[2 * i] = permuted(pixels[2 * i], (sum + (truncates ? 0 : 0x20002U)) >> 2U, 0x3640);
  }
}

NPPBATCH_HOST_DEVICE void map_strip(const Work& work, const Strip& strip) {
  const ImageProgram& program = work.program;
  Values words{};
  // With one test for all planes, the code for whole strips lies together and prepares no masks.
  if (strip.whole) {
    for_each_plane(work, program.a,
                   [&](const auto& rows) { rows.template fetch<true>(strip, words); });
  } else {
    for_each_plane(work, program.a,
                   [&](const auto& rows) { rows.template fetch<false>(strip, words); });
  }
  with_byte_places(program.a, [&](auto place) { gather_rows(words, place); });

  for (int i = 0; i < program.instruction_count; ++i) {
    const Instruction& instruction = program.instructions[i];
    run_on_bytes(instruction, program.constants + instruction.constants, program.floats,
                 program.round, words);
  }

  const PixelFormat out = program.out;
  if (out.shares_across() && program.floats) {
    const bool truncates = program.round == Round::toward_zero;
    // Given constants, the commonest case has no choices left to make.
    if (strip.whole && out.shares_down()) {
      average_chroma({0, 4, 0, strip_rows, true}, /*down=*/true, truncates, words);
    } else {
      average_chroma(strip, out.shares_down(), truncates, words);
    }
  }
  with_byte_places(out, [&](auto place) {
    // The first channel of the first pixel that has its byte there. Any other byte stays.
    gather_rows(words, [&](int word, int byte) {
      int found = 4 * word + byte;
      NPPBATCH_UNROLL
      for (int i = 15; i >= 0; --i) found = place(i / 4, i % 4) == 4 * word + byte ? i : found;
      return found;
    });
  });
  if (strip.whole) {
    for_each_plane(work, out, [&](const auto& rows) { rows.template put<true>(strip, words); });
  } else {
    for_each_plane(work, out, [&](const auto& rows) { rows.template put<false>(strip, words); });
  }
}

NPPBATCH_HOST_DEVICE bool has_aligned_rows(const Work& work) {
  bool aligned = true;
  const auto check = [&](const auto& rows) { aligned = aligned && rows.is_aligned(); };
  for_each_plane(work, work.program.a, check);
  for_each_plane(work, work.program.out, check);
  return aligned;
}

NPPBATCH_HOST_DEVICE void map_bytes(const Work& work, Spot spot, bool aligned_rows) {
  const FourColumns own(work, spot);
  const bool aligned = aligned_rows && own.pixels == 4;
  std::int32_t top = own.top;
  NPPBATCH_NO_UNROLL
  while (top < own.bottom) {
    const std::int32_t rows = own.bottom - top < strip_rows ? own.bottom - top : strip_rows;
    map_strip(work, {own.x, own.pixels, top, rows, aligned && rows == strip_rows});
    top += rows;
  }
}

}  // namespace nppbatch::detail::kernels::image
