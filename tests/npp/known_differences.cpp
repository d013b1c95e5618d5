#include "tests/npp/known_differences.hpp"

#include <fnmatch.h>
#include <nppdefs.h>

#include <algorithm>
#include <string>
#include <vector>

namespace nppbatch::test {
namespace {

constexpr bool no_answer = false;

template <Data... data>
bool with(const Case& spec) {
  return ((spec.data == data) || ...);
}

bool out_of_range(const Case& spec) { return with<Data::huge, Data::tiny>(spec); }
bool infinite(const Case& spec) {
  return with<Data::infinities, Data::all_bottom, Data::all_top>(spec);
}
bool has_zeros(const Case& spec) { return with<Data::ties, Data::signed_zeros>(spec); }
bool under_empty_mask(const Case& spec) { return spec.empty_mask; }

/// Whether a row of bytes ends in the 32-bit word in which the next begins.
bool rows_share_a_word(const Case& spec) {
  const std::size_t pitch = spec.width + 2;  // That of a trial's second operand.
  for (std::size_t y = 1; y < spec.height; ++y) {
    if ((spec.shift + y * pitch) % 4 == 3) return true;
  }
  return false;
}

/// docs/npp-differences.md has the same list. The first entry that applies counts.
const std::vector<Difference>& differences() {
  static const std::vector<Difference> list = {
      // On ordinary input.
      {{"nppsAverageError_*", "nppsAverageRelativeError_*"},
       [](const Case& spec) { return spec.width > 1 && spec.data != Data::zeros; },
       "NPP divides the greatest error by N, not the sum"},
      {{"nppsMaximumRelativeError_*[sf]_Ctx", "nppsAverageRelativeError_*[sf]_Ctx"},
       [](const Case& spec) { return spec.data != Data::zeros; },
       "NPP divides by max(a, b), not by max(|a|, |b|)"},
      {{"nppsLn_64f32f_Ctx"},
       [](const Case& /*spec*/) { return true; },
       "NPP rounds the logarithm to a whole number"},
      {{"nppiM*Indx_*"},
       with<Data::ties, Data::ends, Data::signed_zeros>,
       "among equal extremes NPP can take x from one and y from another"},
      {{"nppiMaxIndx_*", "nppiMinMaxIndx_*"},
       with<Data::zeros, Data::all_bottom>,
       "NPP finds no maximum that equals the type's least value"},
      {{"nppiM??Every_8u_*"},
       rows_share_a_word,
       "NPP rewrites whole words, so neighbouring rows race"},
      {{"nppsThreshold_??fc_*", "nppsThreshold_LT*_??fc_*"},
       [](const Case& spec) { return has_zeros(spec) && spec.mode == 0; },
       "NPP leaves a complex zero below the level"},
      {{"nppiConvert_32s16s_C1RSfs_Ctx", "nppsConvert_64s32s_Sfs_Ctx"},
       [](const Case& spec) { return spec.mode == NPP_RND_FINANCIAL && spec.scale > 0; },
       "NPP rounds negative halves up, not away from zero"},

      // At the ends of a type's range.
      {{"nppiMean_StdDev_32f_*"},
       with<Data::large_mean>,
       "NPP's variance cancels to nothing, or below"},
      {{"nppsDotProd_32s*"}, with<Data::ends, Data::all_bottom>, "NPP's sum wraps at 64 bits"},
      {{"nppsStdDev_64f_*", "nppsMeanStdDev_64f_*"},
       with<Data::huge>,
       "a variance beyond double's range is infinite in NPP, and here infinite or NaN",
       no_answer},
      {{"nppsStdDev_32f_*", "nppsMeanStdDev_32f_*", "nppsNorm*_L2_32f*", "nppsNorm*_L1_??fc*",
        "nppsNorm*_Inf_??fc*", "nppsMaximum*Error_64fc_*", "nppiMagnitude_*", "nppsSqrt_??fc_*",
        "npp?Div_??fc_*", "nppsThreshold*_??fc_*"},
       out_of_range,
       "NPP's squares overflow or underflow, though the result does not"},
      {{"nppsDotProd_32f_*", "nppsDotProd_32fc_*", "nppsDotProd_32f32fc_*"},
       with<Data::huge>,
       "NPP adds products that have overflowed, and gets NaN"},
      {{"npp?Mul_??fc_*", "nppsSqr_??fc_*", "nppsAddProduct_??fc_*"},
       with<Data::huge>,
       "which parts of an overflowing complex product are infinite depends on contraction",
       no_answer},
      {{"npp?Div_??fc_*", "npp?DivC_??fc_*"},
       [](const Case& spec) {
         return spec.data == Data::signed_zeros || spec.scalars == Scalars::zero;
       },
       "a complex quotient by zero is NaN in NPP, and here infinite or NaN",
       no_answer},

      // With NaN or infinities.
      {{"npp?Min_??f*", "npp?Max_??f*", "npp?MinMax_??f*", "npp?M*Indx_??f*"},
       with<Data::nans, Data::all_bottom, Data::all_top>,
       "a NaN can hide the extreme from NPP, which also starts from a finite number"},
      {{"npp?M??Every_??f_*"}, with<Data::nans>, "NPP keeps a NaN of one operand only"},
      {{"npp?Norm*_Inf_??f*", "npp?Maximum*Error_??f*"},
       [](const Case& spec) { return spec.data == Data::nans || infinite(spec); },
       "NPP drops a NaN term, and with it some others"},
      {{"npp?Exp_*", "nppsConvert_64f??s_Sfs_Ctx"},
       with<Data::nans>,
       "NPP turns NaN into the least result"},
      {{"nppsMul_32f32fc_*", "nppsDotProd_??f??fc*"},
       infinite,
       "NPP gives a real operand an imaginary 0, and multiplies that by infinity"},

      // With nothing to compute.
      {{"nppsStdDev_*", "nppsMeanStdDev_*"},
       [](const Case& spec) { return spec.width == 1; },
       "the deviation of a single sample is NaN, and nppsStdDev refuses it"},
      {{"nppsCountInRange_*", "nppiThreshold_LTValGTVal_*"},
       [](const Case& spec) { return spec.scalars == Scalars::reversed; },
       "NPP lets reversed bounds through",
       no_answer},
      {{"nppiMinMaxIndx_*"}, under_empty_mask, "NPP points at a pixel that the mask leaves out"},
      {{"nppiNormDiff_Inf_*"}, under_empty_mask, "NPP gives -DBL_MAX for some types"},
  };
  return list;
}

}  // namespace

const Difference* known_difference(const detail::npp::Binding& function, const Case& spec) {
  const std::string name(function.name);
  const auto matches = [&](const char* pattern) { return fnmatch(pattern, name.c_str(), 0) == 0; };
  for (const Difference& difference : differences()) {
    if (difference.applies(spec) &&
        std::any_of(difference.functions.begin(), difference.functions.end(), matches)) {
      return &difference;
    }
  }
  return nullptr;
}

}  // namespace nppbatch::test
