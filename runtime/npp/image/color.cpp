// NPP's conversions between RGB and YCbCr. The constants are fitted to its outputs.

#include <algorithm>
#include <initializer_list>

#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using namespace kernels;

void append(ImageProgram& program, Opcode opcode, std::initializer_list<float> constants,
            int option = 0) {
  std::transform(constants.begin(), constants.end(),
                 program.append(opcode, static_cast<int>(constants.size()), option), as_bits);
}

void append_matrix(ImageProgram& program, const float (&matrix)[3][4]) {
  program.append_twist(3, 3, [&](int row, int column) { return matrix[row][std::min(column, 3)]; });
}

void append_conversion(Recipe recipe, ImageProgram& program) {
  constexpr int cr_first = 1;
  switch (recipe) {
    case Recipe::from_yuv:
      return append(program, Opcode::decode, {0, 1, 1.13983F, -0.39465F, -0.5806F, 2.03211F});
    case Recipe::from_709_yuv:
      return append(program, Opcode::decode, {0, 1, 1.28033F, -0.21482F, -0.38059F, 2.12798F});
    case Recipe::from_ycbcr:
      return append(program, Opcode::decode, {16, 1.164F, 1.596F, -0.392F, -0.813F, 2.017F},
                    cr_first);
    case Recipe::from_709_video:
      return append(program, Opcode::decode, {16, 1.164F, 1.793F, -0.213F, -0.534F, 2.115F},
                    cr_first);
    case Recipe::from_709_full:
      return append(program, Opcode::decode, {0, 1, 1.54F, -0.183F, -0.459F, 1.816F}, cr_first);
    case Recipe::from_jpeg:
      return append(program, Opcode::decode, {0, 1, 1.402F, -0.344136286F, -0.714136286F, 1.772F});
    case Recipe::from_nv21:
      return append(program, Opcode::decode, {0, 1, 1.772F, 0.714F, -0.344F, 1.402F}, cr_first);
    case Recipe::to_yuv:
      return append(program, Opcode::encode, {0.299F, 0.587F, 0.114F, 0.492F, 0.877F});
    case Recipe::to_ycbcr:
      return append_matrix(program, {{0.257F, 0.504F, 0.098F, 16},
                                     {-0.148F, -0.291F, 0.439F, 128},
                                     {0.439F, -0.368F, -0.071F, 128}});
    case Recipe::to_709_video:
      return append_matrix(program, {{0.183F, 0.614F, 0.062F, 16},
                                     {-0.101F, -0.338F, 0.439F, 128},
                                     {0.439F, -0.399F, -0.040F, 128}});
    case Recipe::to_709_full:
      append_matrix(program, {{0.213F, 0.715F, 0.072F, 0},
                              {-0.117F, -0.394F, 0.511F, 128},
                              {0.511F, -0.464F, -0.047F, 128}});
      return append(program, Opcode::limit_chroma, {});
    default:
      return append_matrix(program, {{0.299F, 0.587F, 0.114F, 0},
                                     {-0.16874F, -0.33126F, 0.5F, 128},
                                     {0.5F, -0.41869F, -0.08131F, 128}});
  }
}

}  // namespace

bool describe_color(Draft& draft) {
  ImageProgram& program = draft.program;
  program.floats = true;
  program.round = Round::toward_zero;
  const bool decodes = draft.recipe < Recipe::to_yuv, bgr = draft.named("BGR");
  const bool cr_before_cb = draft.named("YCrCb") || draft.named("NV21");
  const auto reorder = [&](bool of_rgb, bool new_alpha) {
    const int alpha = new_alpha ? ImageProgram::from_constant : 3;
    if (of_rgb && bgr) return program.append_reorder({2, 1, 0, alpha});
    if (!of_rgb && cr_before_cb) return program.append_reorder({0, 2, 1, alpha});
    return new_alpha ? program.append_reorder({0, 1, 2, alpha}) : nullptr;
  };
  reorder(!decodes, false);
  append_conversion(draft.recipe, program);

  // From planes, even the AC4 forms write an alpha.
  const bool new_alpha = program.out.channels == 4 && program.a.channels == 3;
  std::uint32_t* constants = reorder(decodes, new_alpha);
  if (!new_alpha) return true;
  program.out.used = 15;
  constants[3] = as_bits(draft.numbers() != 0 ? static_cast<float>(draft.number(0))
                         : draft.named("AC4") ? 0
                                              : 255);
  return true;
}

}  // namespace nppbatch::detail::npp
