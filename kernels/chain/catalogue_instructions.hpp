#pragma once

#include <cstdint>

#include "kernels/image/instructions.hpp"
#include "kernels/pointwise/arithmetic.hpp"

// The instructions that only chains have. Each calls its operation's functor, and so has its bits.
namespace nppbatch::detail::kernels::chain {

using image::Values;

/// `change(value, first)` gives each complex number anew, from the index of its real part.
template <class Change>
NPPBATCH_HOST_DEVICE void change_complex(Values& values, Change change) {
  NPPBATCH_UNROLL
  for (int i = 0; i < 16; i += 4) {
    const Complex<float> changed = change({as_float(values[i]), as_float(values[i + 1])}, i);
    values[i] = as_bits(changed.re);
    values[i + 1] = as_bits(changed.im);
  }
}

/// The operand has a value for each of the 16, or for each channel.
template <int size>
NPPBATCH_HOST_DEVICE void run_catalogue(const Instruction& instruction, const image::Constants& k,
                                        const std::uint32_t (&operand)[size], Values& values) {
  using Pair = Complex<float>;
  const auto o = [&](int i) { return as_float(operand[i % size]); };
  const auto pair = [&](int i) { return Pair{o(i), o(i + 1)}; };
  const auto each = [&](auto functor) {
    image::change_floats(values, [&](float v, int /*i*/) { return functor(v); });
  };
  const auto combine = [&](auto functor) {
    image::change_floats(values, [&](float v, int i) { return functor(v, o(i)); });
  };
  const auto combine_pairs = [&](auto functor) {
    change_complex(values, [&](Pair v, int i) { return functor(v, pair(i)); });
  };
  const auto to_reals = [&](auto functor) {
    change_complex(values, [&](Pair v, int /*i*/) { return Pair{functor(v), 0}; });
  };

  const Opcode opcode = instruction.opcode;
  if (opcode == Opcode::multiply_complex) return combine_pairs(Multiply<Pair, Pair>());
  if constexpr (size == 16) {
    const float factor = k.number(0, 0);
    switch (opcode) {  // clang-format off
      case Opcode::minimum: return combine(Pick<float, Side::min>());
      case Opcode::maximum: return combine(Pick<float, Side::max>());
      case Opcode::add_scaled:
        return combine([&](float v, float sum) { return AddProduct<float>()(v, factor, sum); });
      case Opcode::multiply_conjugate: return combine_pairs(MultiplyConjugate<Pair>());
      default: return combine_pairs([](Pair v, Pair w) { return Multiply<float, Pair>()(v.re, w); });
    }  // clang-format on
  } else {
    Parameters job{};
    job.option = instruction.option != 0 ? npp_conventions : 0;
    switch (opcode) {  // clang-format off
      case Opcode::absolute: return each(Abs<float>());
      case Opcode::exponential: return each(Exp<float, float>(job));
      case Opcode::logarithm: return each(Log<float, float>());
      case Opcode::power: return to_reals(Power<Pair>());
      default: return to_reals(Magnitude<Pair>());
    }  // clang-format on
  }
}

}  // namespace nppbatch::detail::kernels::chain
