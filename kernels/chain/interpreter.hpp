#pragma once

#include <cstdint>

#include "kernels/chain/access.hpp"
#include "kernels/chain/catalogue_instructions.hpp"
#include "kernels/image/bytes.hpp"

// Takes a thread's 16 values through the steps of a chain. Between two jobs they are elements, as
// they would be in memory, so they are rounded and saturated just as if they had been stored.
namespace nppbatch::detail::kernels::chain {

/// With a reciprocal that is rounded correctly, one correction gives the rounded quotient
/// (Brisebarre, Muller and Raina, 2004). False, with nothing done, if a step could leave the
/// normal numbers, or a negative divisor give a zero the wrong sign. There is a divisor for each
/// channel, or one for all.
template <int size>
NPPBATCH_HOST_DEVICE bool divide_quickly(int channels, const std::uint32_t (&divisors)[size],
                                         Values& values) {
  constexpr std::uint32_t least = (127U - 40) << 23U, range = 80U << 23U;
  std::uint32_t furthest = 0, smallest = UINT32_MAX, largest = 0;
  NPPBATCH_UNROLL
  for (int c = 0; c < size; ++c) {
    if (c == 3 && channels < 4) break;
    furthest = greater(furthest, divisors[c] - least);
    NPPBATCH_UNROLL
    for (int i = c; i < 16; i += size) {
      smallest = lesser(smallest, 2 * values[i] - 1);  // A zero counts as the largest.
      largest = greater(largest, 2 * values[i]);
    }
  }
  if (furthest > range || smallest < 2 * least || largest > 2 * (least + range)) return false;
  NPPBATCH_UNROLL
  for (int c = 0; c < size; ++c) {
    if (c == 3 && channels < 4) break;
    const float divisor = as_float(divisors[c]), reciprocal = 1 / divisor;
    NPPBATCH_UNROLL
    for (int i = c; i < 16; i += size) {
      const float value = as_float(values[i]), quotient = value * reciprocal;
      values[i] = as_bits(fmaf(-fmaf(quotient, divisor, -value), reciprocal, quotient));
    }
  }
  return true;
}

/// Runs a step from `add` to `square`, with a constant for each channel or one for all. False if
/// the step is a division.
template <int size>
NPPBATCH_HOST_DEVICE bool run_arithmetic(Code code, const std::uint32_t (&k)[size],
                                         Values& values) {
  if (code == Code::add) {
    image::change_floats(values, [&](float v, int i) { return v + as_float(k[i % size]); });
  } else if (code == Code::subtract) {
    image::change_floats(values, [&](float v, int i) { return v - as_float(k[i % size]); });
  } else if (code == Code::multiply) {
    image::change_floats(values, [&](float v, int i) { return v * as_float(k[i % size]); });
  } else if (code == Code::square) {
    image::change_floats(values, [](float v, int /*i*/) { return v * v; });
  } else {
    return false;
  }
  return true;
}

NPPBATCH_HOST_DEVICE void decode_step(const Step& step, Values& values) {
  const std::uint32_t element = UINT32_MAX >> (32 - 8 * step.format.element_bytes);
  image::change_bits(values, [&](std::uint32_t v, int /*i*/) { return v & element; });
  image::decode(values, 16, step.format, step.decoding == Decoding::to_floats);
}

class Strip;

template <Reach reach>
class Interpreter {
 public:
  NPPBATCH_HOST_DEVICE Interpreter(const Views& views, const Cells& cells)
      : views_(views), chain_(views.chain), cells_(cells) {}

  NPPBATCH_HOST_DEVICE void run(Values& values) const { run(chain_.body.first_step, values); }

  NPPBATCH_HOST_DEVICE void run(int first_step, Values& values) const {
    const Step* step = chain_.body.steps + first_step;
    detach(values, values);
    NPPBATCH_NO_UNROLL
    for (;; ++step) {
      run_common(step, values);
      const Code code = step->code;
      if (code == Code::end) return;
      if (code > Code::clear) {
        change(*step, values);
        continue;
      }
      // The operand lives only here, so it takes no registers from the other steps.
      Values made;
      make(*step, values, made);
      if (step[1].code == Code::combine) {
        combine(*++step, made, values);
      } else {
        detach(made, values);
      }
    }
  }

 private:
  friend class Strip;

  NPPBATCH_HOST_DEVICE static void copy(const Values& from, Values& to) {
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) to[i] = from[i];
  }

  /// A copy that ptxas cannot see through. Wide loads and stores need registers side by side, and
  /// if the values inherit that need, it holds them twice and moves them at every step.
  NPPBATCH_HOST_DEVICE void detach(const Values& from, Values& to) const {
    const std::uint32_t zero = on_device ? chain_.body.zero : 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) to[i] = from[i] ^ zero;
  }

  NPPBATCH_HOST_DEVICE static void unpack(const std::uint32_t (&pixels)[4], Values& values) {
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) values[i] = pixels[i / 4] >> i % 4 * 8 & 0xffU;
  }

  NPPBATCH_HOST_DEVICE const std::uint32_t* constants_of(const Step& step) const {
    return chain_.constants + step.instruction.constants;
  }

  NPPBATCH_HOST_DEVICE static int channels_of(const Step& step) {
    return reach != Reach::any || step.layout == Layout::quads ? 4 : step.format.channels;
  }

  /// The commonest steps have a loop of their own, in which choosing one costs little beside its
  /// work.
  NPPBATCH_HOST_DEVICE void run_common(const Step*& step, Values& values) const {
    NPPBATCH_NO_UNROLL
    for (; step->code <= Code::store; ++step) {
      const Code code = step->code;
      if (code == Code::store) {
        Values stored;
        detach(values, stored);
        with_access<reach>(views_, *step, cells_,
                           [&](const auto& access) { access.store(stored); });
        continue;
      }
      std::uint32_t k[4];
      image::read_quad(constants_of(*step), k);
      if (run_arithmetic(code, k, values)) continue;
      if (!on_device || !divide_quickly(channels_of(*step), k, values)) divide(*step, k, values);
    }
  }

  NPPBATCH_HOST_DEVICE void make(const Step& step, const Values& values, Values& made) const {
    if (step.code == Code::load) {
      with_access<reach>(views_, step, cells_, [&](const auto& access) { access.load(made); });
    } else if (reach == Reach::any && step.code == Code::load_subsampled) {
      load_subsampled(step.format, made);
    } else {
      const std::uint32_t kept = afresh(step.code == Code::duplicate ? UINT32_MAX : 0);
      NPPBATCH_UNROLL
      for (int i = 0; i < 16; ++i) made[i] = values[i] & kept;
    }
    if (step.decoding != Decoding::none)
      image::decode(made, 16, step.format, step.decoding == Decoding::to_floats);
  }

  /// A pixel that is not enabled takes the column of one that is.
  NPPBATCH_HOST_DEVICE void load_subsampled(const PixelFormat& format, Values& values) const {
    const std::uint32_t enabled = afresh(cells_.enabled);
    const int any = (enabled & 3U) != 0 ? ~enabled & 1U : (enabled & 4U) != 0 ? 2 : 3;
    std::int32_t columns[4];
    NPPBATCH_UNROLL
    for (int p = 0; p < 4; ++p) columns[p] = cells_.x[0] + ((enabled >> p & 1U) != 0 ? p : any);
    std::uint32_t pixels[4];
    load_pixels(views_, format, columns, {afresh(cells_.y[0])}, pixels);
    unpack(pixels, values);
  }

  NPPBATCH_HOST_DEVICE void combine(const Step& step, Values& operand, Values& values) const {
    const Opcode opcode = step.instruction.opcode;
    if (opcode == Opcode::add)
      return image::change_floats(values, [&](float v, int i) { return v + as_float(operand[i]); });
    if (opcode == Opcode::multiply)
      return image::change_floats(values, [&](float v, int i) { return v * as_float(operand[i]); });
    if (step.swaps) {
      afresh(0);  // Or every step would pay for selections in place of this branch.
      Values other;
      copy(operand, other), copy(values, operand), copy(other, values);
    }
    compute(step, operand, values);
  }

  /// The operand has a value for each of the 16, or for each channel.
  template <int size>
  NPPBATCH_HOST_DEVICE void compute(const Step& step, const std::uint32_t (&operand)[size],
                                    Values& values) const {
    const Instruction instruction = step.instruction;
    const image::Constants k{constants_of(step), image::channels_in_order};
    if (size == 16 && instruction.opcode == Opcode::divide) return divide(step, operand, values);
    if (instruction.opcode > Opcode::exact) return run_catalogue(instruction, k, operand, values);
    if (instruction.opcode < Opcode::bit_and) return run_on_floats(instruction, k, operand, values);
    run_on_integers(step.input, step.format, instruction, k, operand, values);
  }

  /// A division is long, and far longer for the zeros in the channels that a pixel lacks.
  template <int size>
  NPPBATCH_HOST_DEVICE void divide(const Step& step, const std::uint32_t (&operand)[size],
                                   Values& values) const {
    const int channels = channels_of(step);
    NPPBATCH_UNROLL
    for (int c = 0; c < 4; ++c) {
      if (c >= channels) break;
      NPPBATCH_UNROLL
      for (int i = c; i < 16; i += 4)
        values[i] = as_bits(as_float(values[i]) / as_float(operand[i % size]));
    }
  }

  NPPBATCH_HOST_DEVICE void change(const Step& step, Values& values) const {
    const Code code = step.code;
    const PixelFormat& format = step.format;
    if (code == Code::compute) {
      std::uint32_t first[4];
      image::read_quad(constants_of(step), first);
      return compute(step, first, values);
    }
    if (code == Code::decode) return decode_step(step, values);
    if (code == Code::encode) return image::encode(values, 16, format, step.round);
    if constexpr (reach == Reach::any) {
      if (code == Code::mix)
        return image::run_on_pixels(step.instruction, constants_of(step), values);
      std::uint32_t pixels[4];
      NPPBATCH_UNROLL
      for (int p = 0; p < 4; ++p) pixels[p] = image::quad_of<std::uint8_t>(values + 4 * p).word[0];
      image::run_on_bytes(step.instruction, constants_of(step),
                          step.decoding == Decoding::to_floats, step.round, pixels);
      unpack(pixels, values);
    }
  }

  const Views& views_;
  const Chain& chain_;
  const Cells& cells_;
};

}  // namespace nppbatch::detail::kernels::chain
