#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/memory.hpp"

// Runs a program's instructions on a thread's 16 values, so that they share the cost of choosing.
// The values are four pixels of four channels, or else four rows of four elements.
namespace nppbatch::detail::kernels::image {

/// An instruction's constants, by the column of a value.
struct Constants {
  const std::uint32_t* first;
  std::uint32_t channels;  ///< Two bits for each column.

  NPPBATCH_HOST_DEVICE std::uint32_t bits(int set, int column) const {
    return first[4 * set + (channels >> 2 * column & 3U)];
  }
  NPPBATCH_HOST_DEVICE float number(int set, int column) const {
    return as_float(bits(set, column));
  }
};

inline constexpr std::uint32_t channels_in_order = 0b11'10'01'00;

/// `change(value, index)` gives each float anew.
template <class Change>
NPPBATCH_HOST_DEVICE void change_floats(Values& values, Change change) {
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) values[i] = as_bits(change(as_float(values[i]), i));
}

template <class Change>
NPPBATCH_HOST_DEVICE void change_bits(Values& values, Change change) {
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) values[i] = change(values[i], i);
}

/// `change(channels)` changes the four floats of each pixel.
template <class Change>
NPPBATCH_HOST_DEVICE void change_pixels(Values& values, Change change) {
  NPPBATCH_UNROLL
  for (int first = 0; first < 16; first += 4) {
    float pixel[4];
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) pixel[c] = as_float(values[first + c]);
    change(pixel);
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) values[first + c] = as_bits(pixel[c]);
  }
}

/// In NPP's order, which begins with the second.
NPPBATCH_HOST_DEVICE float weighted(const std::uint32_t* weights, const float (&pixel)[4],
                                    int channels) {
  float sum = fmaf(as_float(weights[0]), pixel[0], as_float(weights[1]) * pixel[1]);
  if (channels > 2) sum = fmaf(as_float(weights[2]), pixel[2], sum);
  if (channels > 3) sum = fmaf(as_float(weights[3]), pixel[3], sum);
  return sum;
}

NPPBATCH_HOST_DEVICE void twist(const std::uint32_t* matrix, int rows, int columns,
                                Values& values) {
  change_pixels(values, [&](float(&pixel)[4]) {
    const float before[4] = {pixel[0], pixel[1], columns > 2 ? pixel[2] : 0,
                             columns > 3 ? pixel[3] : 0};
    NPPBATCH_UNROLL
    for (int row = 0; row < 4; ++row) {
      const float sum = weighted(matrix + 5 * row, before, 4) + as_float(matrix[5 * row + 4]);
      pixel[row] = row < rows ? sum : pixel[row];
    }
  });
}

NPPBATCH_HOST_DEVICE void reorder(std::uint32_t sources, const std::uint32_t* constants,
                                  Values& values) {
  Values before;
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; ++i) before[i] = values[i];
  NPPBATCH_UNROLL
  for (int c = 0; c < 4; ++c) {
    const int source = static_cast<int>(sources >> 3 * c & 7U);
    if (source == c) continue;
    const std::uint32_t constant = source == ImageProgram::from_constant ? constants[c] : 0;
    NPPBATCH_UNROLL
    for (int first = 0; first < 16; first += 4) {
      std::uint32_t value = constant;
      NPPBATCH_UNROLL
      for (int other = 0; other < 4; ++other) {
        if (other != c && source == other) value = before[first + other];
      }
      values[first + c] = value;
    }
  }
}

/// The instructions that mix the channels of a pixel.
NPPBATCH_HOST_DEVICE void run_on_pixels(const Instruction& instruction, const std::uint32_t* k,
                                        Values& values) {
  const int option = instruction.option;
  switch (instruction.opcode) {
    case Opcode::least_channel:
      return change_pixels(values, [&](float(&c)[4]) {
        c[0] = fminf(fminf(c[0], c[1]), option == 4 ? fminf(c[2], c[3]) : c[2]);
      });
    case Opcode::twist:
      return twist(k, option / 8, option % 8, values);
    default:
      return reorder(option, k, values);
  }
}

NPPBATCH_HOST_DEVICE std::uint32_t exactly(Opcode opcode, std::int64_t a, std::int64_t b, int scale,
                                           std::int64_t least, std::int64_t most) {
  std::int64_t result = opcode == Opcode::multiply   ? a * b
                        : opcode == Opcode::add      ? a + b
                        : opcode == Opcode::subtract ? a - b
                                                     : b - a;
  if (scale > 0) {
    result = (result + (std::int64_t{1} << (scale - 1)) - 1 + (result >> scale & 1)) >> scale;
  } else {
    result *= std::int64_t{1} << -scale;
  }
  return static_cast<std::uint32_t>(clamped(result, least, most));
}

/// The instructions on integers, in a job that reads the type `in`. The operand has a value for
/// each of the 16, or for each column.
template <int size>
NPPBATCH_HOST_DEVICE void run_on_integers(Type in, const PixelFormat& out,
                                          const Instruction& instruction, const Constants& k,
                                          const std::uint32_t (&operand)[size], Values& values) {
  const auto o = [&](int i) { return operand[i % size]; };
  using Bits = std::uint32_t;
  const bool has_sign = is_signed(in);
  const auto wide = [&](Bits v) {
    return has_sign ? std::int64_t{static_cast<std::int32_t>(v)} : std::int64_t{v};
  };
  switch (instruction.opcode) {
    case Opcode::bit_and:
      return change_bits(values, [&](Bits v, int i) { return v & o(i); });
    case Opcode::bit_or:
      return change_bits(values, [&](Bits v, int i) { return v | o(i); });
    case Opcode::bit_xor:
      return change_bits(values, [&](Bits v, int i) { return v ^ o(i); });
    case Opcode::exact: {
      const std::int64_t all = UINT32_MAX >> (32 - 8 * out.element_bytes);
      const std::int64_t least = is_signed(out.type) ? -(all / 2) - 1 : 0;
      const auto scale = static_cast<std::int32_t>(k.first[4]);
      if (out.element_bytes == 2 && (in == Type::u16 || in == Type::s16) && scale >= 0 &&
          scale <= 16) {
        // Only products of 16 bits come here, and rounding them cannot carry out of 32.
        const Bits half = (1U << scale) / 2, odd = scale > 0 ? 1 : 0;
        const auto rounded = [&](Bits product) {
          return product + half - odd + (product >> scale & odd);
        };
        if (!has_sign) {
          return change_bits(values, [&](Bits v, int i) {
            return clamped<Bits>(rounded(v * o(i)) >> scale, 0, UINT16_MAX);
          });
        }
        return change_bits(values, [&](Bits v, int i) {
          return clamped<std::int32_t>(static_cast<std::int32_t>(rounded(v * o(i))) >> scale,
                                       INT16_MIN, INT16_MAX);
        });
      }
      return change_bits(values, [&](Bits v, int i) {
        return exactly(static_cast<Opcode>(instruction.option), wide(v), wide(o(i)), scale, least,
                       least + all);
      });
    }
    default:
      if (size == 16) return;
  }
  switch (instruction.opcode) {
    case Opcode::shift_left:
      return change_bits(values, [&](Bits v, int i) { return o(i) < 32 ? v << o(i) : 0; });
    case Opcode::shift_right:
      return change_bits(values, [&](Bits v, int i) {
        return static_cast<Bits>(wide(v) >> (o(i) < 32 ? o(i) : 32));
      });
    case Opcode::magnitude:
      return change_bits(values, [](Bits v, int /*i*/) { return v > INT32_MAX ? 0 - v : v; });
    case Opcode::widen:
      return change_bits(values, [&](Bits v, int /*i*/) { return v * o(0) + k.first[4]; });
    default:
      return change_bits(values, [&](Bits v, int /*i*/) { return (v - k.first[4]) / o(0); });
  }
}

template <int size>
NPPBATCH_HOST_DEVICE void compare(int option, const std::uint32_t (&operand)[size],
                                  Values& values) {
  // NppCmpOp runs from less, through equal, to greater, so an inequality and its opposite are 3
  // apart.
  const bool opposite = option >= nan_passes;
  const int comparison =
      !opposite ? option : option - nan_passes + (option < nan_passes + 3 ? 3 : -3);
  const float yes = opposite ? 0 : 255, no = 255 - yes;
  const auto with = [&](auto holds) {
    change_floats(values,
                  [&](float v, int i) { return holds(v, as_float(operand[i % size])) ? yes : no; });
  };
  switch (comparison) {  // clang-format off
    case 0: return with([](float v, float o) { return v < o; });
    case 1: return with([](float v, float o) { return v <= o; });
    case 2: return with([](float v, float o) { return v == o; });
    case 3: return with([](float v, float o) { return v >= o; });
    default: return with([](float v, float o) { return v > o; });
  }  // clang-format on
}

/// The instructions that treat each float alike.
template <int size>
NPPBATCH_HOST_DEVICE void run_on_floats(const Instruction& instruction, const Constants& k,
                                        const std::uint32_t (&operand)[size], Values& values) {
  const auto o = [&](int i) { return as_float(operand[i % size]); };
  switch (instruction.opcode) {
    case Opcode::add:
      return change_floats(values, [&](float v, int i) { return v + o(i); });
    case Opcode::subtract:
      return change_floats(values, [&](float v, int i) { return v - o(i); });
    case Opcode::multiply:
      return change_floats(values, [&](float v, int i) { return v * o(i); });
    case Opcode::divide:
      return change_floats(values, [&](float v, int i) { return v / o(i); });
    case Opcode::distance:
      return change_floats(values, [&](float v, int i) { return fabsf(v - o(i)); });
    case Opcode::compare:
      return compare(instruction.option, operand, values);
    default:
      if (size != 16) break;
      if (instruction.opcode == Opcode::add_square)
        return change_floats(values, [&](float v, int i) { return fmaf(v, v, o(i)); });
      return change_floats(values, [&](float v, int i) {
        return fmaf(o(i), 1 - k.number(0, 0), v * k.number(0, 0));
      });
  }
  switch (instruction.opcode) {
    case Opcode::negate_below:
      return change_floats(values, [&](float v, int i) { return v < o(i) ? -v : v; });
    case Opcode::subtract_from:
      return change_floats(values, [&](float v, int i) { return o(i) - v; });
    case Opcode::divide_into:
      return change_floats(values, [&](float v, int i) { return o(i) / v; });
    case Opcode::multiply_add:
      return change_floats(values,
                           [&](float v, int i) { return fmaf(v, o(i), k.number(1, i % 4)); });
    case Opcode::scale_in_double: {
      double factor;
      memcpy(&factor, k.first + 4, sizeof factor);
      return change_floats(values, [&](float v, int /*i*/) {
        return static_cast<float>(trunc((double{v} - o(0)) * factor));
      });
    }
    case Opcode::square:
      return change_floats(values, [](float v, int /*i*/) { return v * v; });
    case Opcode::square_root:
      return change_floats(values, [](float v, int /*i*/) { return sqrtf(v); });
    case Opcode::replace_nan:
      return change_floats(values, [&](float v, int i) { return v == v ? v : o(i); });
    default:
      return change_floats(values, [&](float v, int i) {
        const float low = k.number(1, i % 4), high = k.number(3, i % 4);
        return v < o(i) ? low : v > k.number(2, i % 4) ? high : v;
      });
  }
}

/// The instructions that a kernel has code for.
enum Repertoire { on_floats = 1, on_pixels = 2, on_integers = 4 };

/// Runs the instructions from `first` on, which take no second image.
template <int repertoire>
NPPBATCH_HOST_DEVICE void run(const ImageProgram& program, int first, std::uint32_t channels,
                              Values& values) {
  for (int next = first; next < program.instruction_count; ++next) {
    const Instruction instruction = program.instructions[next];
    const Constants k{program.constants + instruction.constants, channels};
    if ((repertoire & on_pixels) != 0 && instruction.mixes_channels()) {
      run_on_pixels(instruction, k.first, values);
      continue;
    }
    const std::uint32_t operand[4] = {k.bits(0, 0), k.bits(0, 1), k.bits(0, 2), k.bits(0, 3)};
    if ((repertoire & on_integers) == 0 || program.floats) {
      run_on_floats(instruction, k, operand, values);
    } else {
      run_on_integers(program.a.type, program.out, instruction, k, operand, values);
    }
  }
}

}  // namespace nppbatch::detail::kernels::image
