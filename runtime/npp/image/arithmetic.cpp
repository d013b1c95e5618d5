// NPP's functions that treat each channel by itself.

#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using namespace kernels;

/// NPP's results are known for these scale factors.
constexpr int least_scale = -12, most_scale = 31;

constexpr float infinity = std::numeric_limits<float>::infinity();

bool is_integer(const PixelFormat& format) { return format.type != Type::f32; }

/// An instruction whose operand is the second image, or else the first number, or else `otherwise`.
std::uint32_t* append_binary(Draft& draft, Opcode opcode, std::uint32_t otherwise = 0,
                             int constants = 4, int option = 0) {
  std::uint32_t* own = draft.program.append(opcode, constants, option);
  std::fill_n(own, 4, otherwise);
  if (draft.numbers() != 0) draft.put(0, own);
  return own;
}

void append_scale(Draft& draft) {
  if (draft.scale() != 0)
    draft.program.append_with(Opcode::multiply, std::ldexp(1.0F, -draft.scale()));
}

bool take_rounding(Draft& draft) {
  const int mode = draft.choice(NPP_RND_NEAR);
  draft.program.round = mode == NPP_RND_NEAR        ? Round::half_even
                        : mode == NPP_RND_FINANCIAL ? Round::half_away
                                                    : Round::toward_zero;
  return mode >= NPP_RND_NEAR && mode <= NPP_RND_ZERO;
}

/// These give 0 for a result above 32,767, where they have no scale.
bool overflows_in_npp(const Draft& draft) {
  return draft.scale() == 0 && draft.program.out.type == Type::u8 &&
         (draft.recipe == Recipe::square ||
          (draft.recipe == Recipe::multiply && draft.is_signal()));
}

/// Floats serve where they hold the result exactly, and where NPP rounds a product to one.
bool add_or_multiply(Draft& draft, Opcode opcode) {
  ImageProgram& program = draft.program;
  const int bits = 8 * std::max(program.a.element_bytes, program.b.element_bytes);
  const bool exact_product =
      opcode == Opcode::multiply && !(draft.is_signal() && program.out.type == Type::u16);
  program.floats =
      !is_integer(program.a) || !is_integer(program.out) || bits <= (exact_product ? 8 : 16);
  if (draft.named("MulC_Low")) program.round = Round::half_away;
  if (program.floats) {
    append_binary(draft, opcode);
    append_scale(draft);
  } else {
    append_binary(draft, Opcode::exact, 0, 8, static_cast<int>(opcode))[4] =
        static_cast<std::uint32_t>(draft.scale());
  }
  return !overflows_in_npp(draft);
}

bool divide(Draft& draft, Opcode opcode) {
  ImageProgram& program = draft.program;
  if (!take_rounding(draft)) return false;
  append_binary(draft, opcode);
  append_scale(draft);
  if (!is_integer(program.out)) return true;
  if (draft.is_signal()) {
    if (draft.scale() == 0 && !draft.named("_Round"))
      program.round = program.out.type == Type::u8 ? Round::toward_zero : Round::half_away;
  } else if (program.out.type == Type::u8 && !draft.named("AC4")) {
    program.append_with(Opcode::replace_nan, 255);  // For 0 / 0.
  }
  return true;
}

void distance(Draft& draft) {
  ImageProgram& program = draft.program;
  program.floats = program.a.type != Type::s32;
  if (!program.floats) {
    append_binary(draft, Opcode::magnitude);
  } else if (draft.named("Diff") && (is_integer(program.a) || !program.b.exists())) {
    append_binary(draft, Opcode::distance);
  } else {
    if (program.b.exists()) append_binary(draft, Opcode::subtract);
    program.append_with(Opcode::negate_below, 0);  // NPP keeps the sign of a zero.
  }
}

bool compare(Draft& draft) {
  const int comparison = draft.choice(0), channels = draft.program.a.channels;
  // Of several channels NPP looks for one that fails the opposite test.
  append_binary(draft, Opcode::compare, 0, 4,
                comparison | (channels > 1 && comparison != NPP_CMP_EQ ? nan_passes : 0));
  if (channels > 1)
    draft.program.append(Opcode::least_channel, 0, draft.named("AC4") ? 3 : channels);
  return comparison >= NPP_CMP_LESS && comparison <= NPP_CMP_GREATER;
}

/// It replaces nothing until its constants are changed.
std::uint32_t* append_replacement(ImageProgram& program) {
  std::uint32_t* constants = program.append(Opcode::replace_outside, 16);
  std::fill_n(constants, 4, as_bits(-infinity));
  std::fill_n(constants + 8, 4, as_bits(infinity));
  return constants;
}

bool threshold(Draft& draft) {
  std::uint32_t* constants = append_replacement(draft.program);
  if (draft.recipe == Recipe::threshold_outside) {
    for (std::size_t i = 0; i < 4; ++i) draft.put(i, constants + 4 * i);
    for (std::size_t c = 0; c < 4; ++c) {
      if (!(draft.number(0, c) <= draft.number(2, c))) return false;
    }
    return true;
  }
  const int comparison =
      draft.choice(draft.recipe == Recipe::threshold_above ? NPP_CMP_GREATER : NPP_CMP_LESS);
  if (comparison == NPP_CMP_GREATER) constants += 8;
  draft.put(0, constants);
  draft.put(draft.numbers() - 1, constants + 4);
  return comparison == NPP_CMP_LESS || comparison == NPP_CMP_GREATER;
}

/// From the whole range of one type to that of another, of which one is uint8.
bool scale_range(Draft& draft) {
  ImageProgram& program = draft.program;
  const bool widens = program.a.type == Type::u8;
  const PixelFormat& wide = widens ? program.out : program.a;
  program.floats = !is_integer(wide);
  if (!program.floats) {
    const std::uint32_t range = UINT32_MAX >> (32 - 8 * wide.element_bytes);
    std::uint32_t* constants = program.append(widens ? Opcode::widen : Opcode::narrow, 8);
    std::fill_n(constants, 4, range / 255);
    constants[4] = wide.type == Type::u16 ? 0 : ~(range / 2);
    return draft.choice(0) >= NPP_ALG_HINT_NONE && draft.choice(0) <= NPP_ALG_HINT_ACCURATE;
  }
  const auto least = static_cast<float>(draft.number(0)),
             most = static_cast<float>(draft.number(1));
  if (widens) {
    std::uint32_t* constants = program.append(Opcode::multiply_add, 8);
    std::fill_n(constants, 4, as_bits((most - least) / 255));
    std::fill_n(constants + 4, 4, as_bits(least));
    std::fill_n(append_replacement(program) + 8, 8, as_bits(most));
  } else {
    const double factor = 255 / (double{most} - least);
    std::uint32_t* constants = program.append(Opcode::scale_in_double, 8);
    std::fill_n(constants, 4, as_bits(least));
    std::memcpy(constants + 4, &factor, sizeof factor);
  }
  return least < most && std::isfinite(most - least);
}

}  // namespace

bool describe_arithmetic(Draft& draft) {
  ImageProgram& program = draft.program;
  const Recipe recipe = draft.recipe;
  if (draft.scale() < least_scale || draft.scale() > most_scale) return false;
  // NPP takes its first image from its second, or divides that by it.
  if (program.b.exists() && (recipe == Recipe::subtract || recipe == Recipe::divide))
    std::swap(program.a, program.b);
  program.floats = recipe < Recipe::bit_and || recipe > Recipe::shift_right;
  switch (recipe) {
    case Recipe::add:
      return add_or_multiply(draft, Opcode::add);
    case Recipe::subtract:
      return add_or_multiply(draft, Opcode::subtract);
    case Recipe::subtract_from:
      return add_or_multiply(draft, Opcode::subtract_from);
    case Recipe::multiply:
      return add_or_multiply(draft, Opcode::multiply);
    case Recipe::divide:
      return divide(draft, Opcode::divide);
    case Recipe::divide_into:
      return divide(draft, Opcode::divide_into);
    case Recipe::distance:
      distance(draft);
      return true;
    case Recipe::square:
    case Recipe::square_root:
      program.append(recipe == Recipe::square ? Opcode::square : Opcode::square_root);
      append_scale(draft);
      return !overflows_in_npp(draft);
    case Recipe::add_square:
    case Recipe::add_weighted:
      append_binary(draft, recipe == Recipe::add_square ? Opcode::add_square : Opcode::blend);
      return true;
    case Recipe::bit_and:
    case Recipe::bit_or:
    case Recipe::bit_xor:
    case Recipe::shift_left:
    case Recipe::shift_right:
      // They are in the same order. Not is Xor with no operand.
      append_binary(
          draft,
          static_cast<Opcode>(static_cast<int>(Opcode::bit_and) + static_cast<int>(recipe) -
                              static_cast<int>(Recipe::bit_and)),
          UINT32_MAX);
      return true;
    case Recipe::compare:
      return compare(draft);
    case Recipe::convert:
      append_scale(draft);
      return take_rounding(draft);
    case Recipe::scale:
      return scale_range(draft);
    default:
      return threshold(draft);
  }
}

}  // namespace nppbatch::detail::npp
