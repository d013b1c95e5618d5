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
#include "runtime/npp/invoke.hpp"
#include "runtime/plan/check_form.hpp"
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

NppStatus nppsUpsample2_32f_Ctx(const Npp32f* /*source*/, Npp32f* /*twice_as_long*/,
                                std::size_t /*length*/, NppStreamContext /*context*/) {
  return NPP_SUCCESS;
}

NppStatus nppsArctan_32f_Ctx(const Npp32f* /*source*/, Npp32f* /*anything*/, std::size_t /*length*/,
                             NppStreamContext /*context*/) {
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

  int run(const detail::jobs::Opaque& call) {
    return detail::npp::invoke(batch.recording(), call, Lane(context, *this));
  }
  std::string fault() const { return std::string(batch.recording().fault_of(last_opaque(batch))); }

  std::vector<std::uint64_t> pointers() const {
    const detail::jobs::Recording& recording = batch.recording();
    std::vector<std::uint64_t> addresses;
    for (const std::uint16_t word : recording.pointers_of(last_opaque(batch)))
      addresses.push_back(recording.arguments_of(last_opaque(batch))[word]);
    return addresses;
  }

  int run() { return run(last_opaque(batch)); }

  /// Each access as "name reads|writes [within] base bytes", with " x rows by pitch" for an image.
  std::vector<std::string> accesses() const {
    const detail::jobs::Opaque& call = last_opaque(batch);
    std::vector<std::string> texts;
    for (const detail::jobs::OpaqueAccess& access : batch.recording().accesses_of(call)) {
      const detail::Region& region = access.region;
      std::string text = access.is_operand() ? access.name : "caller";
      text += access.writes() ? " writes " : " reads ";
      if (access.bound) text += "within ";
      text += std::to_string(region.base) + ' ' + std::to_string(region.width);
      if (region.height != 1) {
        text += " x " + std::to_string(region.height) + " by " +
                std::to_string(static_cast<std::int64_t>(region.pitch));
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
  batch.call<nppsMul_32s32sc_Sfs_Ctx>(at<Npp32s>(100), at<Npp32sc>(200), at<Npp32sc>(3000), 5, 0);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc1 reads 100 20", "pSrc2 reads 200 40", "pDst writes 3000 40"));
  batch.call<nppsExp_32s_ISfs_Ctx>(ints, 5, 0);
  EXPECT_THAT(accesses(), ElementsAre("pSrcDst writes 3000 20"));
  batch.call<nppsSumLn_32f64f_Ctx>(floats, 5, doubles);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 20", "pDst writes 4000 8"));
  batch.call<nppsIntegral_32s_Ctx>(ints, ints + 5, 5);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 3000 20", "pDst writes 3020 20"));
}

TEST_F(UnfusedCall, ImageStatisticsHaveKnownFootprints) {
  batch.call<nppiSum_32f_AC4R_Ctx>(floats, 128, {5, 3}, doubles);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 80 x 3 by 128", "aSum writes 4000 24"));
  batch.call<nppiMean_StdDev_32f_C3CMR_Ctx>(floats, 64, bytes, 8, {5, 3}, 2, doubles, doubles + 1);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2000 60 x 3 by 64", "pMask reads 1000 5 x 3 by 8",
                                      "pMean writes 4000 8", "pStdDev writes 4008 8"));
  batch.call<nppiIntegral_8u32s_C1R_Ctx>(bytes, 8, ints, 32, {5, 3}, 0);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 1000 5 x 3 by 8", "pDst writes 3000 24 x 4 by 32"));
  batch.call<nppiRectStdDev_32s32f_C1R_Ctx>(ints, 64, doubles, 128, floats, 32, {5, 3},
                                            {1, 2, 3, 4});
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 3132 32 x 7 by 64", "pSqr reads 4264 64 x 7 by 128",
                          "pDst writes 2000 20 x 3 by 32"));
  Npp8u lower[3] = {}, upper[3] = {};
  batch.call<nppiCountInRange_8u_C3R_Ctx>(bytes, 16, {5, 3}, ints, lower, upper);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 1000 15 x 3 by 16", "aCounts writes 3000 12"));
}

TEST_F(UnfusedCall, MatchingWritesEachPlaceOfTheTemplate) {
  const Npp8s* chars = at<Npp8s>(1000);
  batch.call<nppiCrossCorrValid_NormLevel_8s32f_C1R_Ctx>(chars, 16, {9, 8}, chars + 500, 4, {3, 2},
                                                         floats, 64);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 1000 9 x 8 by 16", "pTpl reads 1500 3 x 2 by 4",
                                      "pDst writes 2000 28 x 7 by 64"));
  batch.call<nppiSqrDistanceSame_Norm_8s32f_C1R_Ctx>(chars, 16, {9, 8}, chars, 4, {3, 2}, floats,
                                                     64);
  EXPECT_EQ(accesses().back(), "pDst writes 2000 36 x 8 by 64");
  batch.call<nppiCrossCorrFull_NormLevelAdvanced_8u32f_C1R_Ctx>(bytes, 16, {9, 8}, bytes, 4, {3, 2},
                                                                floats, 64);
  EXPECT_EQ(accesses().back(), "pDst writes 2000 44 x 9 by 64");
  EXPECT_EQ(fault(), "");
}

TEST_F(UnfusedCall, HistogramsTouchEachChannelsArrays) {
  int* counts[3] = {ints, ints + 100, ints + 200};
  const float* levels[3] = {floats, floats + 10, floats + 20};
  std::vector<int> sizes = {2, 3, 4};
  batch.call<nppiHistogramRange_32f_C3R_Ctx>(at<float>(100), 64, {5, 1}, counts, host(levels),
                                             sizes.data());
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 100 60", "pHist writes 3000 4", "pHist writes 3400 8",
                          "pHist writes 3800 12", "pLevels reads 2000 8", "pLevels reads 2040 12",
                          "pLevels reads 2080 16"));
  EXPECT_EQ(pointers().size(), 7U);
}

TEST_F(UnfusedCall, OthersAreUnknownUntilDeclared) {
  const auto mirror = [&] {
    return batch.call<nppiMirrorBatch_32f_C1R_Ctx>({5, 3}, NPP_BOTH_AXIS,
                                                   at<NppiMirrorBatchCXR>(5000), 2);
  };
  const Call first = mirror();
  EXPECT_FALSE(last_opaque(batch).known);
  mirror().independent();
  EXPECT_TRUE(last_opaque(batch).known);
  mirror().reads(image(bytes, 8, 5, 3)).writes(bytes + 64, 24);
  EXPECT_THAT(accesses(), ElementsAre("caller reads 1000 5 x 3 by 8", "caller writes 1064 24"));

  first.independent();
  EXPECT_TRUE(batch.recording().opaques.front().known);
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

  batch = Batch(batch);
  for (const detail::jobs::Opaque& call : batch.recording().opaques) {
    EXPECT_EQ(run(call), NPP_DOUBLE_SIZE_WARNING);
    EXPECT_THAT(stand_in::seen, ElementsAre(1, 2, 4, 7));
    EXPECT_THAT(stand_in::pointers, ElementsAre(bytes, bytes + 1));
  }
}

TEST_F(UnfusedCall, PointersInHostArraysCanBeMoved) {
  Npp8u* planes[2] = {bytes, bytes + 1};
  batch.call<stand_in::warp>(planes, host({1.0, 0.0, 0.0, 0.0, 0.0, 2.0}), {});
  for (const std::uint16_t word : batch.recording().pointers)
    batch.recording().arguments[word] += 50;
  run();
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
  EXPECT_TRUE(pointers().empty());
  EXPECT_EQ(run(), NPP_SUCCESS);
  EXPECT_THAT(stand_in::pointers, ElementsAre(lane_scratch, lane_scratch + 768));
  EXPECT_EQ(reserved, 1024U);

  batch.call<stand_in::filter>(scratch<stand_in::filter_size>({1, -1}, host({4}), 0), nullptr);
  EXPECT_EQ(run(), NPP_SIZE_ERROR);
}

TEST_F(UnfusedCall, MistakesNameTheArgument) {
  batch.call<nppiSum_8u_AC4R_Ctx>(bytes, 32, {-5, 3}, doubles);
  EXPECT_EQ(fault(), "argument `pSrc`: negative size");
  batch.call<nppiCrossCorrValid_32f_C1R_Ctx>(floats, 64, {3, 3}, floats, 64, {5, 3}, floats, 64);
  EXPECT_EQ(fault(), "argument `pTpl`: the template is larger than the image");
  batch.call<nppiSum_8u_C1R_Ctx>(bytes, 8, {5, 3}, host({0.0}));
  EXPECT_EQ(fault(), "argument 4: a host array, where NPP takes device memory");
  batch.call<nppsArctan_32f_I_Ctx>(scratch(20), 5);
  EXPECT_EQ(fault(), "argument 1: not a scratch buffer");
  Npp8u two[2] = {};
  batch.call<nppiCountInRange_8u_C3R_Ctx>(bytes, 16, {5, 3}, ints, two, two);
  EXPECT_EQ(fault(), "argument 5: a host array of fewer than 3 entries");
  batch.call<nppiHistogramEven_8u_C3R_Ctx>(bytes, 16, {5, 3}, nullptr, nullptr, nullptr, nullptr);
  EXPECT_EQ(fault(), "argument 4: null pointer");
  batch.call<stand_in::filter>(host(std::vector<Npp8u>()), bytes);
  EXPECT_EQ(fault(), "argument 1: an empty host array");
  batch.call<stand_in::filter>(host(two, SIZE_MAX), bytes);
  EXPECT_THAT(fault(), HasSubstr("bytes of host arrays"));
}

TEST_F(UnfusedCall, FiltersReadAMargin) {
  batch.call<nppiFilterLaplace_32f_C1R_Ctx>(at<float>(1000), 100, at<float>(6000), 32, {5, 3},
                                            NPP_MASK_SIZE_5_X_5);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads within 792 36 x 7 by 100", "pDst writes 6000 20 x 3 by 32"));
  batch.call<nppiFilterRow_64f_C1R_Ctx>(at<double>(2000), 100, at<double>(4000), 40, {5, 1},
                                        at<double>(104), 4, 0);
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads within 1976 88", "pDst writes 4000 40",
                                      "pKernel reads 104 32"));
  batch.call<nppiFilterThresholdAdaptiveBoxBorder_8u_C1R_Ctx>(
      bytes, 100, {20, 6}, {4, 2}, bytes + 5000, 8, {5, 3}, {3, 3}, 0, 1, 0, NPP_BORDER_REPLICATE);
  EXPECT_EQ(accesses().front(), "pSrc reads within 796 20 x 6 by 100");
}

TEST_F(UnfusedCall, AResizeWritesItsRectangleAndAWarpPartOfIt) {
  batch.call<nppiResize_8u_C3R_Ctx>(bytes, 30, {10, 10}, {2, 2, 4, 4}, bytes + 5000, 60, {20, 20},
                                    {1, 2, 8, 3}, NPPI_INTER_CUBIC2P_BSPLINE);
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads within 1000 30 x 10 by 30", "pDst writes 6123 24 x 3 by 60"));
  batch.call<nppiRotate_8u_C3R_Ctx>(bytes, {10, 10}, 30, {2, 2, 4, 4}, bytes + 5000, 60,
                                    {1, 2, 8, 3}, 30, 0, 0, NPPI_INTER_CUBIC2P_BSPLINE);
  EXPECT_EQ(accesses().back(), "pDst writes within 6123 24 x 3 by 60");
}

// The steps are of kinds that the image kernels leave to NPP.
TEST_F(UnfusedCall, PlanesAndChannelsHaveTheirOwnSizes) {
  const Npp8u* nv12[] = {bytes, bytes + 500};
  batch.call<nppiNV12ToRGB_8u_P2C3R_Ctx>(nv12, 10, bytes + 5000, 32, {6, 4});
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 1000 6 x 4 by 10", "pSrc reads 1500 6 x 2 by 10",
                                      "pDst writes 6000 18 x 4 by 32"));
  Npp8u* planes[] = {bytes, bytes + 100, bytes + 200};
  int steps[] = {16, 8, -8};
  batch.call<nppiRGBToYUV420_8u_C3P3R_Ctx>(bytes + 5000, 32, planes, steps, {6, 4});
  EXPECT_THAT(accesses(),
              ElementsAre("pSrc reads 6000 18 x 4 by 32", "pDst writes 1000 6 x 4 by 16",
                          "pDst writes 1100 3 x 2 by 8", "pDst writes 1200 3 x 2 by -8"));
  // The pointer is to the third channel, so a whole last pixel would pass the end of the image.
  batch.call<nppiCopy_32f_C3C1R_Ctx>(floats + 2, -60, floats + 500, 20, {5, 1});
  EXPECT_THAT(accesses(), ElementsAre("pSrc reads 2008 52", "pDst writes 4000 20"));
}

TEST_F(UnfusedCall, TheCallersOwnScratchLeavesTheFootprintUnknown) {
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(bytes, 8, bytes + 500, 8, {5, 3}, {3, 3}, {1, 1},
                                          scratch(100));
  EXPECT_TRUE(last_opaque(batch).known);
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(bytes, 8, bytes + 500, 8, {5, 3}, {3, 3}, {1, 1},
                                          bytes + 900);
  EXPECT_FALSE(last_opaque(batch).known);
}

TEST_F(UnfusedCall, TheCallersFunctionIsUnknownWhateverItsName) {
  batch.call<stand_in::nppsUpsample2_32f_Ctx>(floats, floats + 100, 5);
  batch.call<stand_in::nppsArctan_32f_Ctx>(floats, floats + 100, 5);
  batch.call<stand_in::nppiMinIndx_8u_AC4R_Ctx>(bytes, 64, {5, 3}, bytes + 900, ints, ints + 3);
  for (const detail::jobs::Opaque& call : batch.recording().opaques) {
    EXPECT_FALSE(call.known) << call.function->name;
    EXPECT_EQ(call.concurrency, detail::jobs::Concurrency::unproven) << call.function->name;
  }
}

TEST_F(UnfusedCall, AHostArrayIsCopiedThroughAPointerToo) {
  std::array<float*, 3> planes{floats, floats + 100, floats + 200};
  batch.call<nppiCopy_32f_C3P3R_Ctx>(at<float>(100), -64, planes.data(), 20, {5, 1});
  planes.fill(nullptr);
  EXPECT_THAT(pointers(), ElementsAre(100, 2000, 2400, 2800));
}

TEST_F(UnfusedCall, AnOutputOverTheSourceIsRefusedWhereNppWouldGarbleIt) {
  const auto clash = [&]() -> std::string {
    if (batch.recording().form_of(batch.size() - 1).op != detail::Op::opaque) return "";
    try {
      detail::plan::check_clashes(batch.recording(), batch.size() - 1);
    } catch (const InvalidArgument& error) {
      return error.what();
    }
    return "";
  };
  const auto rotate = [&](NppiRect to) {
    batch.call<nppiRotate_8u_C1R_Ctx>(bytes, {30, 30}, 30, {0, 0, 9, 9}, bytes, 30, to, 0, 15, 0,
                                      NPPI_INTER_NN);
    return clash();
  };
  EXPECT_THAT(rotate({0, 0, 9, 9}), HasSubstr("give it another image"));
  EXPECT_EQ(rotate({0, 0, 30, 30}), "");

  batch.call<nppiMirror_8u_C1R_Ctx>(bytes, 8, bytes, 8, {5, 3}, NPP_BOTH_AXIS);
  EXPECT_THAT(clash(), HasSubstr("to work in place, call nppiMirror_8u_C1IR_Ctx"));
  batch.call<nppiTranspose_32f_C1R_Ctx>(floats, 64, floats + 1, 64, {5, 3});
  EXPECT_THAT(clash(), HasSubstr("give it another image"));
  batch.call<nppiFilterBox_8u_C1R_Ctx>(bytes, 8, bytes, 8, {5, 3}, {3, 3}, {1, 1});
  EXPECT_THAT(clash(), HasSubstr("`pDst`: it overlaps the source"));

  batch.call<nppiFilterBox_8u_C1R_Ctx>(bytes, 8, bytes, 8, {5, 3}, {1, 1}, {0, 0});
  EXPECT_EQ(clash(), "");
  batch.call<nppiMirror_8u_C1R_Ctx>(bytes, 16, bytes + 5, 16, {5, 3}, NPP_BOTH_AXIS);
  EXPECT_EQ(clash(), "");
  batch.call<nppiMirror_8u_C1IR_Ctx>(bytes, 16, {5, 3}, NPP_BOTH_AXIS);
  EXPECT_EQ(clash(), "");
  batch.call<nppiRGBToHSV_8u_C3R_Ctx>(bytes, 16, bytes, 16, {5, 3});
  EXPECT_EQ(clash(), "");
  batch.call<nppiResize_8u_C1R_Ctx>(bytes, 30, {30, 30}, {0, 0, 20, 30}, bytes, 30, {30, 30},
                                    {20, 0, 10, 15}, NPPI_INTER_NN);
  EXPECT_EQ(clash(), "");
}

TEST_F(UnfusedCall, ACallWithNothingToWriteNeverReachesNpp) {
  batch.call<nppsArctan_32f_Ctx>(nullptr, nullptr, 0);
  EXPECT_EQ(run(), NPP_SUCCESS);
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(bytes, 8, bytes, 8, {0, 3}, {3, 3}, {1, 1}, scratch(9));
  EXPECT_EQ(run(), NPP_SUCCESS);
  EXPECT_EQ(fault(), "");
  EXPECT_EQ(last_opaque(batch).concurrency, detail::jobs::Concurrency::safe);
}

TEST_F(UnfusedCall, OverlapsOnlyWithTheArgumentsThatTheSurveyCleared) {
  const auto resize = [&](int interpolation) {
    // A source of one column is left to NPP.
    batch.call<nppiResize_8u_C1R_Ctx>(bytes, 9, {9, 9}, {0, 0, 1, 9}, bytes + 500, 5, {5, 5},
                                      {0, 0, 5, 5}, interpolation);
    return last_opaque(batch).concurrency;
  };
  EXPECT_EQ(resize(NPPI_INTER_LINEAR), detail::jobs::Concurrency::safe);
  EXPECT_EQ(resize(NPPI_INTER_LANCZOS), detail::jobs::Concurrency::unsafe);
}

TEST_F(UnfusedCall, GivesNppOnlyTheRangeThatItsBinsCover) {
  Npp32s* counts[] = {at<Npp32s>(3000), at<Npp32s>(3400), at<Npp32s>(3800)};
  int levels[] = {4, 9, 11}, lower[] = {0, 8, 0}, upper[] = {256, 200, 4};
  batch.call<nppiHistogramEven_8u_C3R_Ctx>(bytes, 16, {5, 3}, counts, levels, lower, upper);
  const detail::jobs::Opaque& call = last_opaque(batch);
  const auto copy_of = [&](int parameter) {
    const int word = detail::npp::Binding::of(*call.function).parameter(parameter).word;
    std::vector<int> entries(3);
    const auto arguments = batch.recording().arguments_of(call);
    std::memcpy(entries.data(), &arguments[arguments[word]], 3 * sizeof(int));
    return entries;
  };
  EXPECT_THAT(copy_of(5), ElementsAre(0, 8, INT32_MIN));
  EXPECT_THAT(copy_of(6), ElementsAre(255, 200, INT32_MIN + 10));
  EXPECT_THAT(upper, ElementsAre(256, 200, 4));
}

}  // namespace
}  // namespace nppbatch::test
