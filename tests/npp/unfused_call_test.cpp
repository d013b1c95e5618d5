// Calls that go to NPP itself: their footprints, host arrays and scratch. Stand-ins with NPP's
// signatures show what NPP would be handed, so no GPU is needed.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <string>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "runtime/npp/binding.hpp"
#include "tests/npp/recorded.hpp"

namespace nppbatch::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Npp8u* const bytes = at<Npp8u>(1000);
float* const floats = at<float>(2000);
int* const ints = at<int>(3000);
double* const doubles = at<double>(4000);

namespace stand_in {
std::vector<double> seen;
std::vector<const void*> pointers;

NppStatus warp(Npp8u* const planes[2], const double coefficients[2][3], NppiRect rect,
               NppStreamContext context) {
  pointers = {planes[0], planes[1]};
  seen = {coefficients[0][0], coefficients[1][2], 1.0 * rect.height, 1.0 * context.nCudaDeviceId};
  return NPP_DOUBLE_SIZE_WARNING;
}

NppStatus filter(Npp8u* first, void* second, NppStreamContext /*context*/) {
  pointers = {first, second};
  return NPP_SUCCESS;
}

NppStatus filter_size(NppiSize size, const int* factor, Npp32u* answer, int extra,
                      NppStreamContext context) {
  *answer = static_cast<Npp32u>(size.width * *factor + extra + context.nMultiProcessorCount);
  return size.height < 0 ? NPP_SIZE_ERROR : NPP_SUCCESS;
}

NppStatus nppiMinIndx_8u_AC4R_Ctx(const Npp8u* source, int /*step*/, NppiSize /*size*/,
                                  Npp8u* scratch, Npp8u* least, int* /*x*/, int* /*y*/,
                                  NppStreamContext /*context*/) {
  pointers = {source, scratch, least};
  return NPP_SUCCESS;
}
}  // namespace stand_in

class UnfusedCall : public testing::Test, detail::ScratchSource {
 protected:
  UnfusedCall() {
    context.nCudaDeviceId = 7;
    context.nMultiProcessorCount = 100;
    context.nMaxThreadsPerMultiProcessor = 2048;
    context.nMaxThreadsPerBlock = 1024;
  }

  int run(const detail::Opaque& call) { return call.body(call, Lane(context, *this)); }
  int run() { return run(last_opaque(batch)); }

  /// Each access as "name reads|writes base bytes", with " x rows by pitch" for an image.
  std::vector<std::string> accesses() const {
    const detail::Opaque& call = last_opaque(batch);
    std::vector<std::string> texts;
    for (const auto& [region, write, fault] : call.footprint.accesses()) {
      std::string text =
          texts.size() < call.access_names.size() ? call.access_names[texts.size()] : "caller";
      text += (write ? " writes " : " reads ") + std::to_string(region.base) + ' ' +
              std::to_string(region.width);
      if (region.height != 1) {
        text += " x " + std::to_string(region.height) + " by " + std::to_string(region.pitch);
      }
      texts.push_back(text);
    }
    return texts;
  }

  Npp8u* const lane_scratch = at<Npp8u>(0x10000);
  std::size_t reserved = 0;
  NppStreamContext context{};
  Batch batch;

 private:
  void* reserve(std::size_t size) override {
    reserved = size;
    return lane_scratch;
  }
};

TEST_F(UnfusedCall, SignalsHaveKnownFootprints) {
  batch.call<nppsMul_16s32s_Sfs_Ctx>(at<Npp16s>(100), at<Npp16s>(200), ints, 5, 0);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc1 reads 100 10", "pSrc2 reads 200 10", "pDst writes 3000 20"));
  batch.call<nppsAddC_32s_ISfs_Ctx>(9, ints, 5, 0);
  EXPECT_THAT(accesses(), ElementsAre("pDst writes 3000 20"));
  batch.call<nppsSumLn_32f64f_Ctx>(floats, 5, doubles);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 20", "result writes 4000 8"));
  batch.call<nppsIntegral_32s_Ctx>(ints, ints + 5, 5);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 3000 20", "pDst writes 3020 20"));
}

TEST_F(UnfusedCall, ImageStatisticsHaveKnownFootprints) {
  batch.call<nppiSum_32f_AC4R_Ctx>(floats, 128, {5, 3}, doubles);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 80 x 3 by 128", "result writes 4000 24"));
  batch.call<nppiMean_StdDev_32f_C3CMR_Ctx>(floats, 64, bytes, 8, {5, 3}, 2, doubles, doubles + 1);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 60 x 3 by 64", "pMask reads 1000 5 x 3 by 8",
                                      "result writes 4000 8", "second result writes 4008 8"));
  batch.call<nppiIntegral_8u32s_C1R_Ctx>(bytes, 8, ints, 32, {5, 3}, 0);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 1000 5 x 3 by 8", "pDst writes 3000 24 x 4 by 32"));
  batch.call<nppiRectStdDev_32s32f_C1R_Ctx>(ints, 64, doubles, 128, floats, 32, {5, 3},
                                            {1, 2, 3, 4});
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc1 reads 3132 32 x 7 by 64", "pSrc2 reads 4264 64 x 7 by 128",
                          "pDst writes 2000 20 x 3 by 32"));
  Npp8u lower[3] = {}, upper[3] = {};
  batch.call<nppiCountInRange_8u_C3R_Ctx>(bytes, 16, {5, 3}, ints, lower, upper);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 1000 15 x 3 by 16", "result writes 3000 12"));
}

TEST_F(UnfusedCall, MatchingWritesEachPlaceOfTheTemplate) {
  batch.call<nppiCrossCorrValid_NormLevel_8u32f_C1R_Ctx>(bytes, 16, {9, 8}, bytes + 500, 4, {3, 2},
                                                         floats, 64);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 1000 9 x 8 by 16", "pTpl reads 1500 3 x 2 by 4",
                                      "pDst writes 2000 28 x 7 by 64"));
  batch.call<nppiSqrDistanceSame_Norm_8u32f_C1R_Ctx>(bytes, 16, {9, 8}, bytes, 4, {3, 2}, floats,
                                                     64);
  EXPECT_EQ(accesses().back(), "pDst writes 2000 36 x 8 by 64");
  batch.call<nppiCrossCorrFull_NormLevelAdvanced_8u32f_C1R_Ctx>(bytes, 16, {9, 8}, bytes, 4, {3, 2},
                                                                floats, 64);
  EXPECT_EQ(accesses().back(), "pDst writes 2000 44 x 9 by 64");
  EXPECT_EQ(last_opaque(batch).fault, "");
}

TEST_F(UnfusedCall, HistogramsTouchEachChannelsArrays) {
  int* counts[3] = {ints, ints + 100, ints + 200};
  const float* levels[3] = {floats, floats + 10, floats + 20};
  std::vector<int> sizes = {2, 3, 4};
  batch.call<nppiHistogramRange_32f_C3R_Ctx>(at<float>(100), 64, {5, 1}, counts, host(levels),
                                             sizes.data());
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 100 60", "pHist writes 3000 4", "pLevels reads 2000 8",
                          "pHist writes 3400 8", "pLevels reads 2040 12", "pHist writes 3800 12",
                          "pLevels reads 2080 16"));
  EXPECT_EQ(last_opaque(batch).pointer_words.size(), 7U);
}

TEST_F(UnfusedCall, OthersAreUnknownUntilDeclared) {
  const auto mirror = [&] {
    return batch.call<nppiMirror_8u_C1R_Ctx>(bytes, 8, bytes + 64, 8, {5, 3}, NPP_BOTH_AXIS);
  };
  const Call first = mirror();
  EXPECT_FALSE(last_opaque(batch).footprint.known());
  mirror().independent();
  EXPECT_TRUE(last_opaque(batch).footprint.known());
  mirror().reads(image(bytes, 8, 5, 3)).writes(bytes + 64, 24);
  EXPECT_THAT(accesses(), ElementsAre("caller reads 1000 5 x 3 by 8", "caller writes 1064 24"));

  first.independent();
  EXPECT_TRUE(batch.recording().opaques.front().footprint.known());
  batch.clear();
  EXPECT_THROW(first.independent(), InvalidArgument);
}

TEST_F(UnfusedCall, HostArraysAreCopiedWhenRecorded) {
  Npp8u* planes[2] = {bytes, bytes + 1};
  double nested[2][3] = {{1, 0, 0}, {0, 0, 2}};
  std::array<std::array<double, 3>, 2> rows = {{{1, 0, 0}, {0, 0, 2}}};
  std::vector<double> flat = {1, 0, 0, 0, 0, 2};
  batch.call<stand_in::warp>(planes, nested, {0, 0, 3, 4});
  batch.call<stand_in::warp>(host(planes), host(nested), {0, 0, 3, 4});
  batch.call<stand_in::warp>(planes, host(rows), {0, 0, 3, 4});
  batch.call<stand_in::warp>(planes, host(flat), {0, 0, 3, 4});
  batch.call<stand_in::warp>(host(&planes[0], 2), host(flat.data(), 6), {0, 0, 3, 4});
  planes[1] = nullptr;
  nested[1][2] = rows[1][2] = flat[5] = -1;

  const Batch copy = batch;
  batch = Batch();
  for (const detail::Opaque& call : copy.recording().opaques) {
    EXPECT_EQ(run(call), NPP_DOUBLE_SIZE_WARNING);
    EXPECT_THAT(stand_in::seen, ElementsAre(1, 2, 4, 7));
    EXPECT_THAT(stand_in::pointers, ElementsAre(bytes, bytes + 1));
  }
}

TEST_F(UnfusedCall, PointersInHostArraysCanBeMoved) {
  Npp8u* planes[2] = {bytes, bytes + 1};
  batch.call<stand_in::warp>(planes, host({1.0, 0.0, 0.0, 0.0, 0.0, 2.0}), {});
  detail::Opaque moved = last_opaque(batch);
  for (const std::uint16_t word : moved.pointer_words) moved.arguments[word] += 50;
  run(moved);
  EXPECT_THAT(stand_in::pointers, ElementsAre(bytes + 50, bytes + 51));
}

TEST_F(UnfusedCall, StatisticsGetTheScratchThatNppAsksFor) {
  std::size_t asked = 0;
  ASSERT_EQ(nppiMinIndxGetBufferHostSize_8u_AC4R_Ctx({640, 480}, &asked, context), NPP_SUCCESS);
  ASSERT_GT(asked, 256U);
  batch.call<stand_in::nppiMinIndx_8u_AC4R_Ctx>(bytes, 4096, {640, 480}, bytes + 1, ints, ints + 3);
  EXPECT_EQ(run(), NPP_SUCCESS);
  EXPECT_THAT(stand_in::pointers, ElementsAre(bytes, lane_scratch, bytes + 1));
  EXPECT_EQ(reserved, (asked + 255) / 256 * 256);
}

TEST_F(UnfusedCall, NamedScratchBuffersDoNotOverlap) {
  batch.call<stand_in::filter>(scratch<stand_in::filter_size>({100, 1}, host({4}), 13),
                               scratch(10));
  EXPECT_TRUE(last_opaque(batch).pointer_words.empty());
  EXPECT_EQ(run(), NPP_SUCCESS);
  EXPECT_THAT(stand_in::pointers, ElementsAre(lane_scratch, lane_scratch + 768));
  EXPECT_EQ(reserved, 1024U);

  batch.call<stand_in::filter>(scratch<stand_in::filter_size>({1, -1}, host({4}), 0), nullptr);
  EXPECT_EQ(run(), NPP_SIZE_ERROR);
}

TEST_F(UnfusedCall, MistakesNameTheArgument) {
  const auto fault = [&] { return last_opaque(batch).fault; };
  batch.call<nppiSum_8u_AC4R_Ctx>(bytes, 32, {-5, 3}, doubles);
  EXPECT_EQ(fault(), "argument `pSrc`: negative size");
  batch.call<nppiCrossCorrValid_32f_C1R_Ctx>(floats, 64, {3, 3}, floats, 64, {5, 3}, floats, 64);
  EXPECT_EQ(fault(), "argument `pTpl`: larger than the image");
  batch.call<nppiSum_8u_C1R_Ctx>(bytes, 8, {5, 3}, host({0.0}));
  EXPECT_EQ(fault(), "argument 4: a host array, where NPP takes device memory");
  batch.call<nppsArctan_32f_I_Ctx>(scratch(20), 5);
  EXPECT_EQ(fault(), "argument 1: not a scratch buffer");
  Npp8u two[2] = {};
  batch.call<nppiCountInRange_8u_C3R_Ctx>(bytes, 16, {5, 3}, ints, two, two);
  EXPECT_EQ(fault(), "argument 5: a host array of fewer than 3 entries");
  batch.call<nppiHistogramEven_8u_C3R_Ctx>(bytes, 16, {5, 3}, nullptr, nullptr, nullptr, nullptr);
  EXPECT_EQ(fault(), "argument 4: null pointer");
  batch.call<nppiSet_8u_C3R_Ctx>(host(std::vector<Npp8u>()), bytes, 16, {5, 3});
  EXPECT_EQ(fault(), "argument 1: an empty host array");
  batch.call<nppiSet_8u_C3R_Ctx>(host(two, SIZE_MAX), bytes, 16, {5, 3});
  EXPECT_THAT(fault(), HasSubstr("bytes of host arrays"));
}

TEST_F(UnfusedCall, SharesATrialUnlessNppMayTakeAnotherPath) {
  const auto gauss = [&](float* source, NppiPoint offset, int width, NppiMaskSize mask) {
    batch.call<nppiFilterGaussBorder_32f_C1R_Ctx>(source, 4096, {512, 512}, offset, floats, 4096,
                                                  {width, 128}, mask, NPP_BORDER_REPLICATE);
    return last_opaque(batch).trial_key;
  };
  const std::uint64_t key = gauss(floats, {0, 0}, 128, NPP_MASK_SIZE_3_X_3);
  EXPECT_EQ(key, gauss(floats + 128, {128, 0}, 130, NPP_MASK_SIZE_3_X_3));
  EXPECT_NE(key, gauss(floats, {0, 0}, 128, NPP_MASK_SIZE_5_X_5));
  EXPECT_NE(key, gauss(floats, {0, 0}, 8, NPP_MASK_SIZE_3_X_3));
  EXPECT_FALSE(last_opaque(batch).known_unsafe);

  batch.call<nppiFilterBilateralGaussBorder_32f_C1R_Ctx>(floats, 64, {5, 3}, {0, 0}, floats, 64,
                                                         {5, 3}, 1, 1, 2, 2, NPP_BORDER_REPLICATE);
  EXPECT_TRUE(last_opaque(batch).known_unsafe);
  batch.call<nppiFilterMedian_32f_C1R_Ctx>(floats, 64, floats, 64, {5, 3}, {3, 3}, {1, 1}, bytes);
  EXPECT_TRUE(last_opaque(batch).known_unsafe);
}

TEST_F(UnfusedCall, GivesNppOnlyTheRangeThatItsBinsCover) {
  Npp32s* counts[] = {at<Npp32s>(3000), at<Npp32s>(3400), at<Npp32s>(3800)};
  int levels[] = {4, 9, 11}, lower[] = {0, 8, 0}, upper[] = {256, 200, 4};
  batch.call<nppiHistogramEven_8u_C3R_Ctx>(bytes, 16, {5, 3}, counts, levels, lower, upper);
  const detail::Opaque& call = last_opaque(batch);
  const auto copy_of = [&](int parameter) {
    const int word = detail::Binding::of(*call.function).parameter(parameter).word;
    std::vector<int> entries(3);
    std::memcpy(entries.data(), &call.arguments[call.arguments[word]], 3 * sizeof(int));
    return entries;
  };
  EXPECT_THAT(copy_of(5), ElementsAre(0, 8, INT32_MIN));
  EXPECT_THAT(copy_of(6), ElementsAre(255, 200, INT32_MIN + 10));
  EXPECT_THAT(upper, ElementsAre(256, 200, 4));
}

}  // namespace
}  // namespace nppbatch::test
