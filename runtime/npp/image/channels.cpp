// NPP's functions that copy, set, rearrange or mix channels.

#include <algorithm>
#include <cmath>

#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using namespace kernels;

constexpr int from_constant = ImageProgram::from_constant;

bool set(Draft& draft) {
  ImageProgram& program = draft.program;
  // With no source the values begin as 0, and the kernel for elements is the quicker.
  const bool plain = !program.mask.exists() && (program.out.used != 1 || program.out.channels == 1);
  draft.put(0, plain ? program.append(Opcode::bit_or, 4)
                     : program.append_reorder(
                           {from_constant, from_constant, from_constant, from_constant}));
  return true;
}

/// From three channels to four, 3 names the constant and more than that leaves the channel alone.
bool swap_channels(Draft& draft) {
  ImageProgram& program = draft.program;
  const bool widens = draft.numbers() > 1;
  // From four channels to three, NPP does not read the fourth.
  const int sources = draft.named("AC4") ? 3 : std::min(program.a.channels, program.out.channels);
  int order[4] = {0, 1, 2, 3};
  for (std::size_t c = 0; c < draft.entries(0); ++c) {
    const auto source = static_cast<int>(draft.number(0, c));
    if (source < 0 || (source >= sources && !widens)) return false;
    order[c] = source < sources ? source : from_constant;
    if (source > sources) program.out.used &= ~(1U << c);
  }
  std::uint32_t* constants = program.append_reorder(order);
  if (program.constant_count != 0) draft.put(1, constants);
  draft.overwrites = widens;
  return true;
}

bool gray(Draft& draft) {
  constexpr double weights[] = {0.299, 0.587, 0.114};
  ImageProgram& program = draft.program;
  const bool given = draft.numbers() != 0;
  // Adding a zero with this sign changes no float.
  constexpr double term = -0.0;
  program.round = Round::plus_half;
  program.append_twist(
      1, given ? static_cast<int>(draft.entries(0)) : 3, [&](int /*row*/, int column) {
        return column == 4 ? term : given ? draft.number(0, column) : weights[column];
      });
  return true;
}

/// The matrix has three rows of three factors and a term; with terms apart, it has four of four.
bool twist(Draft& draft) {
  ImageProgram& program = draft.program;
  const bool square = draft.numbers() > 1;
  const int channels = square ? 4 : std::min<int>(program.a.channels, 3);
  const auto entry = [&](int row, int column) {
    if (square && column == 4) return draft.number(1, row);
    const double given = draft.number(0, 4 * row + std::min(column, 3));
    // For planes, even of floats, NPP drops the fraction of a term.
    return column == 4 && program.a.packing == Packing::planes ? std::trunc(given) + 0.0 : given;
  };
  if (channels > 1) {
    program.append_twist(channels, channels, entry);
    return true;
  }
  std::uint32_t* constants = program.append(Opcode::multiply_add, 8);
  std::fill_n(constants, 4, as_bits(static_cast<float>(entry(0, 0))));
  std::fill_n(constants + 4, 4, as_bits(static_cast<float>(entry(0, 4))));
  return true;
}

}  // namespace

bool describe_channels(Draft& draft) {
  draft.program.floats = draft.program.out.finite = draft.recipe >= Recipe::gray;
  draft.program.round = Round::toward_zero;
  switch (draft.recipe) {
    case Recipe::set:
      return set(draft);
    case Recipe::duplicate:
      draft.program.append_reorder({0, 0, 0, 0});
      return true;
    case Recipe::swap_channels:
      return swap_channels(draft);
    case Recipe::gray:
      return gray(draft);
    case Recipe::twist:
      return twist(draft);
    default:
      return true;  // The formats say all of a copy.
  }
}

}  // namespace nppbatch::detail::npp
