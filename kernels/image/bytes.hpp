#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/memory.hpp"
#include "kernels/image/work.hpp"

// A thread's part of a job that takes pixels of bytes to pixels of bytes, as colour conversions do:
// four pixels of each of four rows. A pixel is one word, with its first channel in the low byte.
namespace nppbatch::detail::kernels::image {

/// Each of the selector's four hexadecimal digits names a byte, of `low` and then of `high`.
NPPBATCH_HOST_DEVICE std::uint32_t permuted(std::uint32_t low, std::uint32_t high,
                                            std::uint32_t selector) {
#ifdef __CUDA_ARCH__
  return __byte_perm(low, high, selector);
#else
  const std::uint64_t both = std::uint64_t{high} << 32U | low;
  std::uint32_t word = 0;
  for (int i = 0; i < 4; ++i) word |= (both >> 8 * (selector >> 4 * i & 7U) & 0xffU) << 8 * i;
  return word;
#endif
}

/// The word of four bytes out of 16, which are constants.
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

/// The thread's bytes in one plane. Its rows are one below the other, or in pairs that share one.
struct ByteRows {
  std::uint64_t address;
  std::int64_t pitch;
  int rows;
  std::uint32_t enabled;  ///< A bit for each byte of a row.
  bool paired;

  NPPBATCH_HOST_DEVICE std::uint64_t row(int i) const {
    return address + (paired ? i / 2 : i) * pitch;
  }

  template <int count>
  NPPBATCH_HOST_DEVICE bool are_words() const {
    return enabled == (1U << 4 * count) - 1 &&
           (address | pitch) % (count == 3 ? 4 : 4 * count) == 0;
  }

  /// Fills `count` words of each row of `words`, from `first` on.
  template <int count>
  NPPBATCH_HOST_DEVICE void fetch(int first, Values& words) const {
    if (are_words<count>()) {
      NPPBATCH_UNROLL
      for (int i = 0; i < thread_rows; ++i) {
        if (i < rows) load_words<count>(row(i), words + 4 * i + first);
      }
      return;
    }
    NPPBATCH_UNROLL
    for (int i = 0; i < thread_rows; ++i) {
      NPPBATCH_UNROLL
      for (int byte = 0; byte < 4 * count; ++byte) {
        const bool present = i < rows && (enabled >> byte & 1U) != 0;
        const std::uint32_t value = present ? load<std::uint8_t>(row(i) + byte) : 0;
        words[4 * i + first + byte / 4] |= value << byte % 4 * 8;
      }
    }
  }

  /// Of a pair of rows, the first is stored.
  template <int count>
  NPPBATCH_HOST_DEVICE void put(int first, const Values& words) const {
    const bool as_words = are_words<count>();
    NPPBATCH_UNROLL
    for (int i = 0; i < thread_rows; ++i) {
      if (i >= rows || (paired && i % 2 != 0)) continue;
      if (as_words) {
        store_words<count>(row(i), words + 4 * i + first);
        continue;
      }
      NPPBATCH_UNROLL
      for (int byte = 0; byte < 4 * count; ++byte) {
        if ((enabled >> byte & 1U) == 0) continue;
        store(row(i) + byte,
              static_cast<std::uint8_t>(words[4 * i + first + byte / 4] >> byte % 4 * 8));
      }
    }
  }

 private:
  /// Three words are never aligned as a whole.
  template <int count>
  using Vector =
      Quad<std::conditional_t<count == 4, std::uint32_t,
                              std::conditional_t<count == 2, std::uint16_t, std::uint8_t>>>;

  template <int count>
  NPPBATCH_HOST_DEVICE static void load_words(std::uint64_t from, std::uint32_t* words) {
    constexpr int size = sizeof(Vector<count>) / 4;
    NPPBATCH_UNROLL
    for (int i = 0; i < count; i += size) {
      const auto vector = load<Vector<count>>(from + 4 * i);
      NPPBATCH_UNROLL
      for (int k = 0; k < size; ++k) words[i + k] = vector.word[k];
    }
  }

  template <int count>
  NPPBATCH_HOST_DEVICE static void store_words(std::uint64_t to, const std::uint32_t* words) {
    constexpr int size = sizeof(Vector<count>) / 4;
    NPPBATCH_UNROLL
    for (int i = 0; i < count; i += size) {
      Vector<count> vector;
      NPPBATCH_UNROLL
      for (int k = 0; k < size; ++k) vector.word[k] = words[i + k];
      store(to + 4 * i, vector);
    }
  }
};

/// Calls `move(rows, count, first)` for each plane of the strip, where the plane has `count` words
/// in each row, as a `std::integral_constant`, and they are those from `first` on.
template <class Move>
NPPBATCH_HOST_DEVICE void for_each_plane(const Work& work, const PixelFormat& format,
                                         const Strip& strip, Move move) {
  const Packing packing = format.packing;
  const bool packed = packing == Packing::yuyv || packing == Packing::uyvy;
  const int step = packed ? 2 : packing == Packing::interleaved ? format.channels : 1;
  if (step > 1) {
    const Plane plane = work.planes[format.view];
    const std::uint32_t used = step == 4 ? 0x1111U * format.used : 0xffffU;
    const ByteRows rows{plane.row(strip.top) + std::uint64_t{strip.x} * step, plane.pitch,
                        strip.rows, ((1U << strip.pixels * step) - 1) & used, false};
    if (step == 2) return move(rows, std::integral_constant<int, 2>(), 0);
    if (step == 3) return move(rows, std::integral_constant<int, 3>(), 0);
    return move(rows, std::integral_constant<int, 4>(), 0);
  }
  NPPBATCH_UNROLL
  for (int c = 0; c < 4; ++c) {
    if (c >= (packing == Packing::nv12 ? 2 : format.channels)) break;
    const bool chroma = c != 0 && format.shares_across(), paired = chroma && format.shares_down();
    const Plane plane = plane_of(work, format, c);
    std::uint32_t x = strip.x, bytes = strip.pixels;
    if (chroma) bytes = packing == Packing::nv12 ? (bytes + 1) & 6U : (x /= 2, (bytes + 1) / 2);
    move(ByteRows{plane.row(paired ? strip.top / 2 : strip.top) + x, plane.pitch, strip.rows,
                  (1U << bytes) - 1, paired},
         std::integral_constant<int, 1>(), c);
  }
}

/// Calls `body(place)`, where `place(pixel, channel)` is a constant for the index of that byte
/// among the four words of a row. A channel that the pixel lacks is its first again.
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
      [[fallthrough]];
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

NPPBATCH_HOST_DEVICE float channel_of(std::uint32_t pixel, int channel) {
  return as_float(permuted(pixel, 0x4b000000, 0x7440 + channel)) - 0x1p23F;
}

/// `change(a, b, c)` changes the first three channels of each pixel, of which `count` are kept.
template <int count, class Change>
NPPBATCH_HOST_DEVICE void change_colors(Values& pixels, Change change) {
  NPPBATCH_UNROLL
  for (std::uint32_t& pixel : pixels) {
    float a = channel_of(pixel, 0), b = channel_of(pixel, 1), c = channel_of(pixel, 2);
    change(a, b, c);
    pixel = count == 1 ? to_byte(a)
                       : permuted(permuted(to_byte(a), to_byte(b), 0x0040),
                                  permuted(to_byte(c), pixel, 0x7000), 0x7610);
  }
}

NPPBATCH_HOST_DEVICE void run_on_bytes(const ImageProgram& program, const Instruction& instruction,
                                       Values& pixels) {
  const std::uint32_t* constants = program.constants + instruction.constants;
  const int option = instruction.option;
  if (instruction.opcode == Opcode::reorder) {
    std::uint32_t selector = 0, fill = 0;
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) {
      const std::uint32_t source = option >> 3 * c & 7;
      selector |= (source < 4 ? source : 4 + c) << 4 * c;
      if (source >= 4)
        fill |= (program.floats ? to_byte(as_float(constants[c])) : constants[c] & 0xffU) << 8 * c;
    }
    NPPBATCH_UNROLL
    for (std::uint32_t& pixel : pixels) pixel = permuted(pixel, fill, selector);
    return;
  }

  float k[15];
  NPPBATCH_UNROLL
  for (int i = 0; i < 15; ++i) k[i] = as_float(constants[i]);
  const auto weighted = [&](int row, float a, float b, float c) {
    return fmaf(k[5 * row + 2], c, fmaf(k[5 * row], a, k[5 * row + 1] * b));
  };
  if (instruction.opcode == Opcode::decode) {
    return change_colors<3>(pixels, [&](float& a, float& b, float& c) {
      const float y = k[1] * (a - k[0]), cb = b - 128, cr = c - 128;
      const bool cr_first = option == 1;
      a = fmaf(k[2], cr, y);
      b = fmaf(cr_first ? k[3] : k[4], cr_first ? cb : cr,
               fmaf(cr_first ? k[4] : k[3], cr_first ? cr : cb, y));
      c = fmaf(k[5], cb, y);
    });
  }
  if (instruction.opcode == Opcode::encode) {
    return change_colors<3>(pixels, [&](float& a, float& b, float& c) {
      const float y = weighted(0, a, b, c);
      b = fmaf(k[3], c - y, 128);
      c = fmaf(k[4], a - y, 128);
      a = y;
    });
  }
  const float bias = program.round == Round::toward_zero ? 0 : 0.5F;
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

NPPBATCH_HOST_DEVICE void map_bytes(const Work& work, Spot spot) {
  const ImageProgram& program = work.program;
  const Strip strip(work, spot);
  if (strip.rows == 0) return;
  Values words{};
  for_each_plane(work, program.a, strip, [&](const ByteRows& rows, auto count, int first) {
    rows.template fetch<count.value>(first, words);
  });
  with_byte_places(program.a, [&](auto place) { gather_rows(words, place); });

  for (int i = 0; i < program.instruction_count; ++i)
    run_on_bytes(program, program.instructions[i], words);

  const PixelFormat out = program.out;
  if (out.shares_across() && program.floats)
    average_chroma(strip, out.shares_down(), program.round == Round::toward_zero, words);
  with_byte_places(out, [&](auto place) {
    // The first channel of the first pixel that has its byte there.
    gather_rows(words, [&](int word, int byte) {
      int found = 0;
      NPPBATCH_UNROLL
      for (int i = 15; i >= 0; --i) found = place(i / 4, i % 4) == 4 * word + byte ? i : found;
      return found;
    });
  });
  for_each_plane(work, out, strip, [&](const ByteRows& rows, auto count, int first) {
    rows.template put<count.value>(first, words);
  });
}

}  // namespace nppbatch::detail::kernels::image
