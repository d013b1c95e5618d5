#include "runtime/npp/families.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>

#include <nppbatch/detail/record.hpp>

namespace nppbatch::detail {
namespace {

struct Entry {
  std::string_view name;
  Family family;
};

constexpr Family uniform(Op op = Op::opaque, std::int32_t option = 0) {
  return {Geometry::uniform, op, option};
}
constexpr Family reversed(Op op) { return {Geometry::uniform, op, 0, true}; }

/// npps divides a variance by N - 1, and nppi by N.
constexpr std::int32_t sample_ddof = 1, population_ddof = 0;

constexpr Entry statistics[] = {
    {"Sum", uniform(Op::sum)},
    {"Mean", uniform(Op::mean)},
    {"StdDev", uniform(Op::stddev, sample_ddof)},
    {"MeanStdDev", uniform(Op::mean_stddev, sample_ddof)},
    {"Mean_StdDev", uniform(Op::mean_stddev, population_ddof)},
    {"Min", uniform(Op::min_value)},
    {"Max", uniform(Op::max_value)},
    {"MinMax", uniform(Op::min_max)},
    {"MinIndx", uniform(Op::min_index)},
    {"MaxIndx", uniform(Op::max_index)},
    {"MinMaxIndx", uniform(Op::min_max_index)},
    {"MinAbs", uniform(Op::min_abs)},
    {"MaxAbs", uniform(Op::max_abs)},
    {"MinAbsIndx", uniform(Op::min_abs_index)},
    {"MaxAbsIndx", uniform(Op::max_abs_index)},
    {"MinEvery", uniform(Op::minimum)},
    {"MaxEvery", uniform(Op::maximum)},
    {"Norm_Inf", uniform(Op::norm_inf)},
    {"Norm_L1", uniform(Op::norm_l1)},
    {"Norm_L2", uniform(Op::norm_l2)},
    {"Norm_L2Sqr", uniform(Op::norm_l2_squared)},
    {"NormDiff_Inf", uniform(Op::norm_diff_inf)},
    {"NormDiff_L1", uniform(Op::norm_diff_l1)},
    {"NormDiff_L2", uniform(Op::norm_diff_l2)},
    {"NormDiff_L2Sqr", uniform(Op::norm_diff_l2_squared)},
    {"NormRel_Inf", uniform()},
    {"NormRel_L1", uniform()},
    {"NormRel_L2", uniform()},
    {"DotProd", uniform(Op::dot)},
    {"ZeroCrossing", uniform(Op::zero_crossings)},
    {"CountInRange", {Geometry::ranges, Op::count_in_range, bounds_included}},
    {"MaximumError", {Geometry::error, Op::max_error}},
    {"AverageError", {Geometry::error, Op::mean_error}},
    {"MaximumRelativeError", {Geometry::error, Op::max_relative_error}},
    {"AverageRelativeError", {Geometry::error, Op::mean_relative_error}},
    {"HistogramEven", {Geometry::histogram, Op::histogram}},
    {"HistogramRange", {Geometry::histogram}},
    {"QualityIndex", uniform()},
    {"MSE", uniform()},
    {"PSNR", uniform()},
    {"SSIM", uniform()},
    {"MSSSIM", uniform()},
    {"WMSSSIM", uniform()},
    {"Integral", {Geometry::integral}},
    {"SqrIntegral", {Geometry::integral}},
    {"RectStdDev", {Geometry::rect_stddev}},
    {"SqrDistanceFull_Norm", {Geometry::full_match}},
    {"SqrDistanceSame_Norm", {Geometry::same_match}},
    {"SqrDistanceValid_Norm", {Geometry::valid_match}},
    {"CrossCorrFull_Norm", {Geometry::full_match}},
    {"CrossCorrFull_NormLevel", {Geometry::full_match}},
    {"CrossCorrFull_NormLevelAdvanced", {Geometry::full_match}},
    {"CrossCorrSame_Norm", {Geometry::same_match}},
    {"CrossCorrSame_NormLevel", {Geometry::same_match}},
    {"CrossCorrSame_NormLevelAdvanced", {Geometry::same_match}},
    {"CrossCorrValid", {Geometry::valid_match}},
    {"CrossCorrValid_Norm", {Geometry::valid_match}},
    {"CrossCorrValid_NormLevel", {Geometry::valid_match}},
    {"CrossCorrValid_NormLevelAdvanced", {Geometry::valid_match}},
};

/// On images, these rows hold only for one channel and no mask.
constexpr Entry elementwise[] = {
    {"Add", uniform(Op::add)},
    {"Sub", reversed(Op::subtract)},
    {"Mul", uniform(Op::multiply)},
    {"Div", reversed(Op::divide)},
    {"AddC", uniform(Op::add_scalar)},
    {"SubC", uniform(Op::subtract_scalar)},
    {"MulC", uniform(Op::multiply_scalar)},
    {"DivC", uniform(Op::divide_scalar)},
    {"SubCRev", uniform(Op::scalar_subtract)},
    {"DivCRev", uniform(Op::scalar_divide)},
    {"AddProduct", uniform(Op::add_product)},
    {"AddProductC", uniform(Op::add_product_scalar)},
    {"Abs", uniform(Op::abs)},
    {"Sqr", uniform(Op::square)},
    {"Sqrt", uniform(Op::sqrt)},
    {"Exp", uniform(Op::exp, npp_conventions)},
    {"Ln", uniform(Op::log)},
    {"Magnitude", uniform(Op::magnitude)},
    {"MagnitudeSqr", uniform(Op::power)},
    {"Normalize", uniform(Op::normalize)},
    {"Threshold", uniform(Op::clamp_below)},
    {"Threshold_LT", uniform(Op::clamp_below)},
    {"Threshold_GT", uniform(Op::clamp_above)},
    {"Threshold_Val", uniform(Op::replace_below)},
    {"Threshold_LTVal", uniform(Op::replace_below)},
    {"Threshold_GTVal", uniform(Op::replace_above)},
    {"Threshold_LTValGTVal", uniform(Op::replace_outside)},
    {"Set", uniform(Op::fill)},
    {"Zero", uniform(Op::fill)},
    {"Copy", uniform(Op::copy)},
    {"Convert", uniform(Op::convert)},
};

/// Prefixes. Overlapping bilateral filters give wrong pixels when their parameters differ. The
/// median filters fail under capture, and say so on the terminal. The others hand results to the
/// host, so a trial capture would write made-up ones to the caller.
constexpr std::string_view unsafe_families[] = {"FilterBilateralGaussBorder", "FilterMedian",
                                                "FloodFill", "CompressMarkerLabels",
                                                "CompressedMarkerLabels"};

template <std::size_t count>
Family find(const Entry (&entries)[count], std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry.family;
  }
  return {};
}

Family signal_family(const Name& name) {
  Family family = find(statistics, name.family);
  if (family.op == Op::opaque) family = find(elementwise, name.family);
  if (family.op == Op::count_in_range) family.option = bounds_excluded;
  // Every function of npps works on signals of one length.
  family.geometry = Geometry::uniform;
  return family;
}

}  // namespace

Family family_of(const Name& name) {
  if (name.family.empty() || name.channels == 0) return {};
  if (!name.image) return signal_family(name);
  const Family family = find(statistics, name.family);
  const bool plain = name.channels == 1 && !name.masked;
  return family.geometry == Geometry::unknown && plain ? find(elementwise, name.family) : family;
}

bool is_known_unsafe(const Name& name) {
  return std::any_of(
      std::begin(unsafe_families), std::end(unsafe_families),
      [&](std::string_view prefix) { return name.family.substr(0, prefix.size()) == prefix; });
}

}  // namespace nppbatch::detail
