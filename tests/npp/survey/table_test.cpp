// What can be told of the table with no GPU.

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/npp/survey/all_functions.hpp"
#include "tests/npp/survey/trial.hpp"

namespace nppbatch::test::survey {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::npp;

const std::vector<const Binding*>& functions() {
  static const std::vector<const Binding*> all = all_functions();
  return all;
}

TEST(Table, DescribesEveryInstalledFunction) {
  std::size_t with_footprints = 0;
  for (const Binding* function : functions()) {
    EXPECT_TRUE(function->npps_own) << function->name;
    EXPECT_EQ(function->scratch != 0, !function->size_queries.empty()) << function->name;
    with_footprints += function->interface.operands.empty() ? 0 : 1;
  }
  EXPECT_GE(with_footprints, 5200U);
}

TEST(Table, CallsNothingSafeThatTheSurveyCannotTry) {
  for (const Description& entry : all_descriptions()) {
    EXPECT_TRUE(entry.concurrency != Concurrency::safe || !entry.interface->operands.empty())
        << entry.name;
  }
}

TEST(Table, KnowsTheFunctionsThatHarmACapture) {
  for (const char* name :
       {"nppiQualityIndex_8u32f_C1R_Ctx", "nppiFilterMedian_8u_C1R_Ctx",
        "nppiFilterBilateralGaussBorder_32f_C1R_Ctx", "nppiAddDeviceC_32f_C1R_Ctx",
        "nppiCompressedMarkerLabelsUFContoursGenerateGeometryLists_C1R_Ctx",
        "nppiContoursImageMarchingSquaresInterpolation_32f_C1R_Ctx",
        "nppiContoursImageMarchingSquaresInterpolation_64f_C1R_Ctx"}) {
    ASSERT_NE(find_description(name), nullptr) << name;
    EXPECT_EQ(find_description(name)->concurrency, Concurrency::unsafe) << name;
  }
}

TEST(Table, GivesEveryOperandAnAreaForTheSurveysArguments) {
  const Arena nowhere{nullptr, nullptr};
  for (const Binding* function : functions()) {
    const auto [geometry, mode] = trials_of(*function, Placement::unaligned).front();
    if (function->interface.operands.empty()) continue;
    const Trial trial(*function, geometry, mode, nowhere);
    const Slot* const end = trial.slots.slot + trial.slots.count;
    EXPECT_TRUE(std::all_of(trial.slots.slot, end, [](const Slot& s) { return s.width != 0; }))
        << function->name;
    EXPECT_TRUE(std::any_of(trial.slots.slot, end, [](const Slot& s) { return s.written; }))
        << function->name;
  }
}

}  // namespace
}  // namespace nppbatch::test::survey
