// Fused calls on the CPU backend: what they mean, and what is refused.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class CallTest : public testing::Test {
 protected:
  void run() {
    runtime.run(batch);
    batch.clear();
  }

  template <class Exception = InvalidArgument, class Matcher>
  void expect_refusal(const Matcher& message) {
    EXPECT_THAT([&] { runtime.run(batch); }, ThrowsMessage<Exception>(message));
    batch.clear();
  }

  Runtime runtime{Backend::cpu};
  Batch batch;
  float x[4] = {1, 2, 3, 6};
  float out[4] = {};
  Npp8u pixels[8] = {1, 2, 3, 99, 4, 9, 2, 99};
  int whole[4] = {};
  double real[2] = {};
};

TEST_F(CallTest, TakesNppsArgumentsLessScratchAndContext) {
  batch.call<nppsMaxIndx_32f_Ctx>(x, 4, &out[0], &whole[0]);
  batch.call<nppiMaxIndx_8u_C1R_Ctx>(pixels, 4, {3, 2}, &pixels[3], &whole[1], &whole[2]);
  run();
  EXPECT_EQ(out[0], 6);
  EXPECT_EQ(pixels[3], 9);
  EXPECT_THAT(whole, ElementsAre(3, 1, 1, 0));
}

TEST_F(CallTest, IsRefusedInTheNamesOfNppsParameters) {
  batch.call<nppsSum_32f_Ctx>(nullptr, 4, out);
  expect_refusal(HasSubstr("(nppsSum_32f_Ctx), argument `pSrc`: null pointer"));
  batch.call<nppsSum_32f_Ctx>(x, static_cast<std::size_t>(-8), out);
  expect_refusal(HasSubstr("argument `nLength`"));
  batch.call<nppsZeroCrossing_32f_Ctx>(x, 4, out, static_cast<NppsZCType>(3));
  expect_refusal(HasSubstr("argument `tZCType`: no such mode"));
  batch.call<nppsConvert_32f8u_Sfs_Ctx>(x, pixels, 4, NPP_RND_NEAR, 99);
  expect_refusal(HasSubstr("argument `nScaleFactor`"));
  batch.call<nppsSqr_32f_Ctx>(x, x + 1, 3);
  expect_refusal(HasSubstr("`pDst`: it overlaps `pSrc`"));
}

static_assert(detail::belongs_to_npp<nppsSum_32f_Ctx>);
static_assert(detail::belongs_to_npp<npps10Log10_32s_Sfs_Ctx>);
static_assert(!detail::is_npp_name("npp_wrapper_Ctx") && !detail::is_npp_name("nppiBlur") &&
              !detail::is_npp_name("nppish_Ctx") && !detail::is_npp_name("npp"));

template <auto F>
NppStatus traced(NppStreamContext /*context*/) {
  return NPP_SUCCESS;
}
static_assert(!detail::belongs_to_npp<traced<nppsSum_32f_Ctx>>);

namespace app {
// NOLINTNEXTLINE(readability-identifier-naming)
NppStatus nppsAbs_32f_Ctx(const float* /*in*/, float* /*out*/, std::size_t /*length*/,
                          NppStreamContext /*context*/) {
  return NPP_SUCCESS;
}
}  // namespace app

TEST_F(CallTest, ACallersFunctionWithNppsNameIsNotFused) {
  batch.call<nppsAbs_32f_Ctx>(x, out, 4);
  run();
  batch.call<app::nppsAbs_32f_Ctx>(x, out, 4);
  expect_refusal<Unsupported>(HasSubstr("nppsAbs_32f_Ctx"));
}

TEST_F(CallTest, DeviationsDivideByNMinusOneOnlyInSignals) {
  batch.call<nppsStdDev_32f_Ctx>(x, 4, out);
  batch.call<nppiMean_StdDev_32f_C1R_Ctx>(x, 16, {4, 1}, &real[0], &real[1]);
  run();
  EXPECT_FLOAT_EQ(out[0], std::sqrt(14.0F / 3));
  EXPECT_EQ(real[0], 3);
  EXPECT_DOUBLE_EQ(real[1], std::sqrt(14.0 / 4));
}

TEST_F(CallTest, CountsExcludeTheBoundsOnlyInSignals) {
  const int values[] = {1, 2, 3, 4, 5};
  batch.call<nppsCountInRange_32s_Ctx>(values, 5, &whole[0], 2, 4);
  batch.call<nppiCountInRange_32f_C1R_Ctx>(x, 16, {4, 1}, &whole[1], 2, 6);
  run();
  EXPECT_THAT(whole, ElementsAre(1, 3, 0, 0));
}

TEST_F(CallTest, SubAndDivTakeTheFirstOperandFromTheSecond) {
  const float tens[] = {10, 10, 12, 12};
  batch.call<nppsSub_32f_Ctx>(x, tens, out, 4);
  run();
  EXPECT_THAT(out, ElementsAre(9, 8, 9, 6));
  batch.call<nppiDiv_32f_C1IR_Ctx>(x, 8, out, 8, {2, 2});
  run();
  EXPECT_THAT(out, ElementsAre(9, 4, 3, 1));
  batch.call<nppsSubC_32f_I_Ctx>(1, out, 4);
  batch.call<nppsSubCRev_32f_I_Ctx>(10, out, 4);
  run();
  EXPECT_THAT(out, ElementsAre(2, 7, 8, 10));
}

TEST_F(CallTest, ScaleFactorsRoundHalfToEvenAndSaturate) {
  const Npp16s values[] = {2, 3, 2};
  Npp16s sums[3] = {};
  batch.call<nppsSum_16s_Sfs_Ctx>(values, 2, &sums[0], 1);
  batch.call<nppsSum_16s_Sfs_Ctx>(values, 3, &sums[1], 1);
  batch.call<nppsSum_16s_Sfs_Ctx>(values, 3, &sums[2], -14);
  run();
  EXPECT_THAT(sums, ElementsAre(2, 4, 32767));
}

TEST_F(CallTest, ModesSelectTheMeaning) {
  const float halves[] = {2.5F, -2.5F, 3.5F};
  Npp16s rounded[9] = {};
  batch.call<nppsConvert_32f16s_Sfs_Ctx>(halves, rounded, 3, NPP_RND_NEAR, 0);
  batch.call<nppsConvert_32f16s_Sfs_Ctx>(halves, rounded + 3, 3, NPP_RND_FINANCIAL, 0);
  batch.call<nppsConvert_32f16s_Sfs_Ctx>(halves, rounded + 6, 3, NPP_RND_ZERO, 0);
  batch.call<nppsThreshold_32f_Ctx>(x, out, 4, 2, NPP_CMP_LESS);
  batch.call<nppsThreshold_32f_I_Ctx>(out, 4, 4, NPP_CMP_GREATER);
  run();
  EXPECT_THAT(rounded, ElementsAre(2, -2, 4, 3, -3, 4, 2, -2, 3));
  EXPECT_THAT(out, ElementsAre(2, 2, 3, 4));

  const float wave[] = {1, -1, 0, 1, 0, 0, -1, -1};
  for (const NppsZCType type : {nppZCR, nppZCXor, nppZCC}) {
    batch.call<nppsZeroCrossing_32f_Ctx>(wave, 8, &out[type], type);
  }
  batch.call<nppsZero_32f_Ctx>(&out[3], 1);
  run();
  EXPECT_THAT(out, ElementsAre(1, 3, 3, 0));
}

TEST_F(CallTest, HistogramsHaveOneBinFewerThanLevels) {
  // The levels are 0, 3, 6 and 9.
  batch.call<nppiHistogramEven_8u_C1R_Ctx>(pixels, 4, {3, 2}, whole, 4, 0, 10);
  run();
  EXPECT_THAT(whole, ElementsAre(3, 2, 0, 0));
}

TEST_F(CallTest, ClausesHaveNoEffectOnAFusedCall) {
  batch.call<nppsSet_32f_Ctx>(5, x, 4).independent();
  batch.call<nppsSum_32f_Ctx>(x, 3, out).reads(whole, 4).writes(signal(real, 2));
  EXPECT_EQ(runtime.plan(batch).summary().waves, 2U);
  run();
  EXPECT_EQ(out[0], 15);
}

TEST_F(CallTest, BadArgumentsAreRefusedWhenTheBatchRuns) {
  const auto job_zero = HasSubstr("job 0");
  batch.call<nppiSum_8u_C1R_Ctx>(pixels, -2, {3, 2}, real);
  expect_refusal(job_zero);
  batch.call<nppiSum_8u_C1R_Ctx>(pixels, 4, {-3, 2}, real);
  expect_refusal(job_zero);
  batch.call<nppiSum_8u_C1R_Ctx>(pixels, 2, {3, 2}, real);
  expect_refusal(AllOf(job_zero, HasSubstr("pitch")));
  batch.call<nppsSum_32f_Ctx>(nullptr, 4, out);
  expect_refusal(AllOf(job_zero, HasSubstr("null")));
  batch.call<nppsThreshold_32f_I_Ctx>(x, 4, 0, NPP_CMP_EQ);
  expect_refusal(job_zero);
  batch.call<nppsSum_32f_Ctx>(host(x), 4, out);
  EXPECT_THROW(runtime.run(batch), Error);
  EXPECT_THAT(out, ElementsAre(0, 0, 0, 0));
}

TEST_F(CallTest, TheCpuBackendRefusesAnUnfusedCallByName) {
  batch.call<nppsZero_32f_Ctx>(x, 4);
  batch.call<nppsArctan_32f_Ctx>(x, out, 4);
  expect_refusal<Unsupported>(AllOf(HasSubstr("job 1"), HasSubstr("nppsArctan_32f_Ctx")));
  EXPECT_EQ(x[0], 1);
}

TEST_F(CallTest, ThreadsMayRaceToUseAFunctionFirst) {
  std::vector<std::thread> threads;
  for (float& result : out) {
    threads.emplace_back([&] {
      Batch own;
      own.call<nppsNorm_L1_32f_Ctx>(x, 4, &result);
      runtime.run(own);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(out, testing::Each(12));
}

/// Read from NPP's header, apart from the library's own list.
std::set<std::string> signal_statistics() {
  std::ifstream header(NPPBATCH_NPP_INCLUDE_DIR "/npps_statistics_functions.h");
  std::set<std::string> names;
  for (std::string word; header >> word;) {
    const std::size_t end = word.find("_Ctx(");
    if (word.rfind("npps", 0) == 0 && end != std::string::npos &&
        word.find("BufferSize") == std::string::npos) {
      names.insert(word.substr(0, end + 4));
    }
  }
  return names;
}

TEST(FusedFunctions, IncludeEverySignalStatistic) {
  const std::vector<std::string> fused = fused_npp_functions();
  ASSERT_TRUE(std::is_sorted(fused.begin(), fused.end()));
  const std::set<std::string> statistics = signal_statistics();
  EXPECT_EQ(statistics.size(), 197U);
  std::vector<std::string> missing;
  std::set_difference(statistics.begin(), statistics.end(), fused.begin(), fused.end(),
                      std::back_inserter(missing));
  EXPECT_THAT(missing, testing::IsEmpty());
}

TEST(FusedFunctions, IncludeImageStatisticsAndFloatArithmetic) {
  const std::vector<std::string> fused = fused_npp_functions();
  const auto is_fused = [&](const std::string& name) {
    return std::binary_search(fused.begin(), fused.end(), name + "_Ctx");
  };
  for (const char* name : {"nppiSum_8u64s_C4R",
                           "nppiMean_32f_C3R",
                           "nppiMinMax_16s_C4R",
                           "nppiMinIndx_16u_C1R",
                           "nppiMinMaxIndx_8s_C1MR",
                           "nppiMean_StdDev_16u_C1MR",
                           "nppiNorm_Inf_32s_C1R",
                           "nppiNormDiff_L2_32f_C1MR",
                           "nppiDotProd_32u64f_C1R",
                           "nppiCountInRange_32f_C1R",
                           "nppiHistogramEven_16s_C1R",
                           "nppsDivCRev_32f_I",
                           "nppsMul_32f32fc_I",
                           "nppsSqrt_64fc",
                           "nppsAddProductC_32f",
                           "nppsLn_64f32f",
                           "nppsNormalize_64fc",
                           "nppsThreshold_GTVal_32fc",
                           "nppsZero_64sc",
                           "nppsConvert_64f64s_Sfs",
                           "nppiAddProduct_32f_C1IR",
                           "nppiSet_16f_C1R",
                           "nppiThreshold_LTValGTVal_32f_C1R",
                           "nppiCopy_32sc_C1R",
                           "nppiConvert_8s32u_C1Rs",
                           "nppsAdd_16s_Sfs",
                           "nppiCopy_8u_C1MR",
                           "nppiResize_8u_C3R"}) {
    EXPECT_TRUE(is_fused(name)) << name;
  }
  for (const char* name :
       {"nppiSum_8u_AC4R", "nppiMean_StdDev_8u_C3CR", "nppsAdd_16sc_Sfs", "nppiRGBToLUV_8u_C3R",
        "nppiResize_8u_P3R", "nppiAddProduct_32f_C1IMR"}) {
    EXPECT_FALSE(is_fused(name)) << name;
  }
}

}  // namespace
}  // namespace nppbatch::test
