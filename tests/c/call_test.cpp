#include <npp.h>

#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include "runtime/npp/coverage.hpp"
#include "tests/c/fixture.hpp"

namespace nppbatch::test {
namespace {

constexpr auto pointer = nppbatch_arg_pointer;
constexpr auto integer = nppbatch_arg_integer;
constexpr auto real = nppbatch_arg_real;

template <class T>
nppbatch_argument on_host(const T& value) {
  return nppbatch_arg_host(&value, sizeof value);
}

using CCall = TwinTest;
NPPBATCH_ON_BOTH_BACKENDS(CCall);

TEST_P(CCall, ALoopWithAReusedTemporaryFusesAsItsTwinDoes) {
  float *x = block<float>(0), *y = block<float>(1), *sums = block<float>(2);
  for (int i = 0; i < 20; ++i) {
    ASSERT_TRUE(ok(batch.call("nppsSubC_32f_Ctx",
                              {pointer(x + 100 * i), real(i * 0.25), pointer(y), integer(100)})));
    ASSERT_TRUE(ok(batch.call("nppsSum_32f_Ctx", {pointer(y), integer(100), pointer(sums + i)})));
    twin.call<nppsSubC_32f_Ctx>(x + 100 * i, static_cast<float>(i) / 4, y, 100);
    twin.call<nppsSum_32f_Ctx>(y, 100, sums + i);
  }
  const nppbatch_view temporary = nppbatch_signal(y, NPPBATCH_TYPE_FLOAT, 100);
  ASSERT_TRUE(ok(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_TEMPORARY, &temporary)));
  twin.temporary(y, 100);
  compare();
}

TEST_P(CCall, PacksEachKindOfNumber) {
  const Npp64sc wide{INT64_MAX - 1, -3};
  EXPECT_TRUE(ok(batch.call("nppsSet_8u_Ctx", {integer(255), pointer(block(0)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_16s_Ctx", {integer(-7), pointer(block(1)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_64s_Ctx", {integer(wide.re), pointer(block(2)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_64f_Ctx", {real(0.1), pointer(block(3)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_32fc_Ctx",
                            {nppbatch_arg_complex(1.5, -2), pointer(block(4)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_16sc_Ctx",
                            {nppbatch_arg_complex(3, -4), pointer(block(5)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsSet_64sc_Ctx", {on_host(wide), pointer(block(6)), integer(9)})));
  EXPECT_TRUE(ok(batch.call("nppsThreshold_32f_I_Ctx", {pointer(block(7)), integer(99), integer(0),
                                                        integer(NPP_CMP_GREATER)})));
  twin.call<nppsSet_8u_Ctx>(255, block(0), 9);
  twin.call<nppsSet_16s_Ctx>(-7, block<Npp16s>(1), 9);
  twin.call<nppsSet_64s_Ctx>(wide.re, block<Npp64s>(2), 9);
  twin.call<nppsSet_64f_Ctx>(0.1, block<double>(3), 9);
  twin.call<nppsSet_32fc_Ctx>({1.5F, -2}, block<Npp32fc>(4), 9);
  twin.call<nppsSet_16sc_Ctx>({3, -4}, block<Npp16sc>(5), 9);
  twin.call<nppsSet_64sc_Ctx>(wide, block<Npp64sc>(6), 9);
  twin.call<nppsThreshold_32f_I_Ctx>(block<float>(7), 99, 0, NPP_CMP_GREATER);
  compare();
}

TEST_P(CCall, CopiesHostArraysAndPacksStructs) {
  const NppiSize size{24, 20};
  const NppiRect part{2, 3, 16, 12};
  const nppbatch_argument c_size = nppbatch_arg_size(24, 20);
  const nppbatch_argument c_part = nppbatch_arg_rect(2, 3, 16, 12);
  double shift[2][3] = {{1, 0, 2}, {0, 1, 1}};
  Npp8u* planes[3] = {block(2), block(3), block(4)};
  EXPECT_TRUE(ok(batch.call("nppiWarpAffine_8u_C1R_Ctx",
                            {pointer(block(0)), c_size, integer(32), c_part, pointer(block(1)),
                             integer(32), on_host(part), on_host(shift), integer(NPPI_INTER_NN)})));
  EXPECT_TRUE(ok(batch.call("nppiCopy_8u_C3P3R_Ctx", {pointer(block(0)), integer(96),
                                                      on_host(planes), integer(32), c_size})));
  EXPECT_TRUE(ok(batch.call("nppiFilterBoxBorder_8u_C1R_Ctx",
                            {pointer(block(0)), integer(32), c_size, nppbatch_arg_point(0, 0),
                             pointer(block(5)), integer(32), c_size, nppbatch_arg_size(3, 5),
                             nppbatch_arg_point(1, 2), integer(NPP_BORDER_REPLICATE)})));
  twin.call<nppiWarpAffine_8u_C1R_Ctx>(block(0), size, 32, part, block(1), 32, part, shift,
                                       NPPI_INTER_NN);
  twin.call<nppiCopy_8u_C3P3R_Ctx>(block(0), 96, planes, 32, size);
  twin.call<nppiFilterBoxBorder_8u_C1R_Ctx>(block(0), 32, size, {0, 0}, block(5), 32, size, {3, 5},
                                            {1, 2}, NPP_BORDER_REPLICATE);
  shift[0][2] = 9;
  planes[1] = nullptr;
  compare();
}

TEST_P(CCall, GivesUnfusedFunctionsToNpp) {
  const NppiSize size{24, 20};
  const nppbatch_argument c_size = nppbatch_arg_size(24, 20);
  Npp8u* const inside = block(2) + 4 * 32 + 4;
  EXPECT_TRUE(
      ok(batch.call("nppsArctan_32f_Ctx", {pointer(block(0)), pointer(block(1)), integer(99)})));
  EXPECT_TRUE(ok(batch.call(
      "nppiFilterMedian_8u_C1R_Ctx",
      {pointer(inside), integer(32), pointer(block(3)), integer(32), c_size,
       nppbatch_arg_size(3, 3), nppbatch_arg_point(1, 1), nppbatch_arg_scratch(1 << 20)})));
  EXPECT_TRUE(
      ok(batch.call("nppiNormRel_L1_8u_C1R_Ctx", {pointer(block(4)), integer(32), pointer(block(5)),
                                                  integer(32), c_size, pointer(block(6))})));
  if (!on_gpu()) {
    EXPECT_TRUE(fails(nppbatch_runtime_run(runtime, batch, nullptr, NPPBATCH_STRATEGY_AUTOMATIC),
                      "nppsArctan_32f_Ctx", NPPBATCH_UNSUPPORTED));
    return;
  }
  twin.call<nppsArctan_32f_Ctx>(block<float>(0), block<float>(1), 99);
  twin.call<nppiFilterMedian_8u_C1R_Ctx>(inside, 32, block(3), 32, size, {3, 3}, {1, 1},
                                         scratch(1 << 20));
  twin.call<nppiNormRel_L1_8u_C1R_Ctx>(block(4), 32, block(5), 32, size, block<double>(6));
  compare();
}

TEST_P(CCall, AClauseReachesTheLastCall) {
  const NppiSize size{16, 16};
  const NppiRect whole{0, 0, 16, 16};
  const double shift[2][3] = {{1, 0, 0}, {0, 1, 0}};
  const nppbatch_view canvas = nppbatch_image(block(1), NPPBATCH_TYPE_FLOAT, 64, 16, 16, 1);
  for (int i = 0; i < 10; ++i) {
    float* const source = block<float>(0) + 256 * i;
    float* const out = block<float>(2) + 256 * i;
    ASSERT_TRUE(ok(
        batch.call("nppiWarpAffine_32f_C1R_Ctx",
                   {pointer(source), on_host(size), integer(64), on_host(whole), pointer(block(1)),
                    integer(64), on_host(whole), on_host(shift), integer(NPPI_INTER_NN)})));
    ASSERT_TRUE(ok(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_OVERWRITES, &canvas)));
    ASSERT_TRUE(ok(batch.call("nppsSqr_32f_Ctx", {pointer(block(1)), pointer(out), integer(256)})));
    twin.call<nppiWarpAffine_32f_C1R_Ctx>(source, size, 64, whole, block<float>(1), 64, whole,
                                          shift, NPPI_INTER_NN)
        .overwrites(image(block<float>(1), 64, size));
    twin.call<nppsSqr_32f_Ctx>(block<float>(1), out, 256);
  }
  compare();
}

using CCallOfNpp = TwinTest;
INSTANTIATE_TEST_SUITE_P(, CCallOfNpp, testing::Values(Backend::gpu));

TEST_P(CCallOfNpp, ItsErrorComesWithItsStatus) {
  const nppbatch_argument size = nppbatch_arg_size(8, 8), whole = nppbatch_arg_rect(0, 0, 8, 8);
  ASSERT_TRUE(ok(batch.call("nppiResize_8u_C1R_Ctx",
                            {pointer(block(0)), integer(8), size, whole, pointer(block(1)),
                             integer(8), size, whole, integer(99)})));
  EXPECT_TRUE(fails(nppbatch_runtime_run(runtime, batch, nullptr, NPPBATCH_STRATEGY_AUTOMATIC),
                    "nppiResize_8u_C1R_Ctx", NPPBATCH_NPP_ERROR));
  std::int64_t job = -1;
  std::int32_t code = 0;
  nppbatch_last_details(&job, &code);
  EXPECT_EQ(job, 0);
  EXPECT_LT(code, NPP_SUCCESS);
}

// A buffer of the caller's own leaves a call's footprint unknown.
TEST_P(CCallOfNpp, ClausesLetUnknownCallsOverlap) {
  for (int i = 0; i < 3; ++i) {
    Npp8u *const inside = block(0) + 4 * 32 + 4, *const out = block(1 + i),
                 *const own = block(8 + i);
    ASSERT_TRUE(ok(batch.call(
        "nppiFilterMedian_8u_C1R_Ctx",
        {pointer(inside), integer(32), pointer(out), integer(32), nppbatch_arg_size(8, 8),
         nppbatch_arg_size(3, 3), nppbatch_arg_point(1, 1), pointer(own)})));
    const Call call =
        twin.call<nppiFilterMedian_8u_C1R_Ctx>(inside, 32, out, 32, {8, 8}, {3, 3}, {1, 1}, own);
    if (i == 0) {
      ASSERT_TRUE(ok(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_INDEPENDENT, nullptr)));
      call.independent();
      continue;
    }
    const nppbatch_view read = nppbatch_signal(block(0), NPPBATCH_TYPE_UINT8, 1024);
    const nppbatch_view written = nppbatch_signal(out, NPPBATCH_TYPE_UINT8, 256);
    ASSERT_TRUE(ok(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_READS, &read)));
    ASSERT_TRUE(ok(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_WRITES, &written)));
    call.reads(block(0), 1024).writes(out, 256);
  }
  compare();
}

TEST_P(CCall, ABadValueIsReportedWithItsJob) {
  ASSERT_TRUE(ok(batch.call("nppsZero_32f_Ctx", {pointer(block(0)), integer(9)})));
  ASSERT_FALSE(ok(batch.call("nppsZero_32f_Ctx", {pointer(block(0))})));
  ASSERT_TRUE(ok(batch.call("nppsZero_32f_Ctx", {pointer(nullptr), integer(9)})));
  reset();
  const auto before = contents();
  EXPECT_TRUE(fails(nppbatch_runtime_run(runtime, batch, nullptr, NPPBATCH_STRATEGY_AUTOMATIC),
                    "null pointer"));
  std::int64_t job = 0;
  nppbatch_last_details(&job, nullptr);
  EXPECT_EQ(job, 1);
  EXPECT_TRUE(contents() == before);
}

TEST(CCallMistakes, NamesAndCounts) {
  CBatch batch;
  float x[4];
  EXPECT_TRUE(fails(batch.call("nppsNothing_Ctx", {}), "`nppsNothing_Ctx` is no NPP function"));
  EXPECT_TRUE(fails(batch.call("", {}), "is no NPP function"));
  EXPECT_TRUE(fails(batch.call(std::string(5000, 'n').c_str(), {}), "nnn"));
  EXPECT_TRUE(fails(batch.call("nppsSum_32f", {}), "add _Ctx"));
  EXPECT_TRUE(fails(batch.call("nppsSum_32f_Ctx", {pointer(x), integer(4), pointer(x), pointer(x)}),
                    "takes 3 arguments, not 4: pSrc, nLength, pSum; the library supplies the "
                    "scratch buffer and the context"));
  EXPECT_TRUE(fails(batch.call("nppsZero_32f_Ctx", {}), "takes 2 arguments, not 0"));
  EXPECT_TRUE(fails(nppbatch_batch_call(batch, "nppsZero_32f_Ctx", nullptr, 2), "`arguments`"));
  EXPECT_TRUE(fails(nppbatch_batch_call(batch, nullptr, nullptr, 0), "`function`"));
}

TEST(CCallMistakes, KindsAndRanges) {
  CBatch batch;
  float x[4]{};
  const auto set = [&](const char* function, nppbatch_argument value) {
    return batch.call(function, {value, pointer(x), integer(1)});
  };
  EXPECT_TRUE(fails(set("nppsSet_8u_Ctx", integer(256)),
                    "nppsSet_8u_Ctx, argument 1 (`nValue`): it must be a number that fits uint8"));
  EXPECT_TRUE(fails(set("nppsSet_8u_Ctx", real(1)), "an integer"));
  EXPECT_TRUE(fails(set("nppsSet_32f_Ctx", pointer(x)), "a real number"));
  EXPECT_TRUE(fails(set("nppsSet_32f_Ctx", nppbatch_argument{}), "a real number"));
  EXPECT_TRUE(fails(set("nppsSet_32f_Ctx", nppbatch_arg_named("nValue", real(1))), "no name"));
  nppbatch_argument typed = real(1);
  typed.type = NPPBATCH_TYPE_FLOAT;
  EXPECT_TRUE(fails(set("nppsSet_32f_Ctx", typed), "`type` must be 0"));
  EXPECT_TRUE(fails(set("nppsSet_32fc_Ctx", on_host(x)), "a complex number"));
  EXPECT_TRUE(fails(set("nppsSet_16sc_Ctx", nppbatch_arg_complex(0.5, 0)), "whole"));

  const auto fill = [&](nppbatch_argument values, nppbatch_argument out, nppbatch_argument size) {
    return batch.call("nppiSet_32f_C4R_Ctx", {values, out, integer(16), size});
  };
  const nppbatch_argument one = nppbatch_arg_size(1, 1);
  const double doubles[4]{};
  EXPECT_TRUE(ok(fill(on_host(x), nppbatch_arg_array(x, NPPBATCH_TYPE_FLOAT), one)));
  EXPECT_TRUE(fails(fill(pointer(x), pointer(x), one), "a host array of 4 entries (16 bytes)"));
  EXPECT_TRUE(fails(fill(nppbatch_arg_host(x, 12), pointer(x), one), "a host array of 4"));
  EXPECT_TRUE(fails(fill(nppbatch_arg_host(nullptr, 16), pointer(x), one), "a host array of 4"));
  EXPECT_TRUE(fails(fill(nppbatch_arg_numbers(doubles, 4), pointer(x), one), "of float"));
  EXPECT_TRUE(
      fails(fill(on_host(x), on_host(x), one), "argument 2 (`pDst`): it must be a pointer"));
  EXPECT_TRUE(fails(fill(on_host(x), nppbatch_arg_array(x, 99), one), "`type` is 99"));
  EXPECT_TRUE(fails(fill(on_host(x), pointer(x), nppbatch_arg_point(1, 1)), "a size"));
  EXPECT_TRUE(fails(fill(on_host(x), pointer(x), on_host(x)), "a size"));
}

TEST(CCallMistakes, Clauses) {
  CBatch batch;
  float x[4];
  nppbatch_view view = nppbatch_signal(x, NPPBATCH_TYPE_FLOAT, 4);
  const auto declare = [&](nppbatch_clause clause) {
    return nppbatch_batch_declare(batch, clause, &view);
  };
  const CArguments right{pointer(x), integer(4)};
  EXPECT_TRUE(fails(declare(NPPBATCH_CLAUSE_READS), "must follow a call"));
  ASSERT_TRUE(ok(batch.call("nppsArctan_32f_I_Ctx", right)));
  EXPECT_TRUE(ok(declare(NPPBATCH_CLAUSE_READS)));
  EXPECT_TRUE(fails(declare(0), "`clause` is 0"));
  EXPECT_TRUE(fails(declare(NPPBATCH_CLAUSE_INDEPENDENT), "takes none"));
  EXPECT_TRUE(fails(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_READS, nullptr), "`view`"));
  ASSERT_FALSE(ok(batch.call("nppsArctan_32f_I_Ctx", {})));
  EXPECT_TRUE(fails(declare(NPPBATCH_CLAUSE_READS), "must follow a call"));
  ASSERT_TRUE(ok(batch.call("nppsArctan_32f_I_Ctx", right)));
  ASSERT_TRUE(ok(nppbatch_batch_clear(batch)));
  EXPECT_TRUE(fails(declare(NPPBATCH_CLAUSE_READS), "must follow a call"));
  view.layout = NPPBATCH_LAYOUT_SEGMENTS;
  view.shapes_type = NPPBATCH_TYPE_INT32;
  EXPECT_TRUE(fails(declare(NPPBATCH_CLAUSE_TEMPORARY), "shapes are on the host"));
}

// Tries each kind in turn at the position that the message names, so every parameter must take
// one, and refuse the ones before it.
TEST(CCallOfEveryFunction, IsRecordedOnceItsKindsAreRight) {
  alignas(16) static const char zeros[256]{};
  const nppbatch_argument kinds[] = {integer(1),
                                     pointer(zeros),
                                     nppbatch_arg_size(1, 1),
                                     on_host(zeros),
                                     nppbatch_arg_point(0, 0),
                                     nppbatch_arg_rect(0, 0, 1, 1),
                                     nppbatch_arg_complex(1, 1),
                                     nppbatch_arg_host(zeros, sizeof(NppPointPolar)),
                                     nppbatch_arg_host(zeros, sizeof(NppiHOGConfig))};
  const auto number_after = [](const std::string& word) {
    const std::string message = nppbatch_last_message();
    return std::stoul(message.substr(message.find(word) + word.size()));
  };
  CBatch batch;
  std::size_t absent = 0;
  const auto functions = detail::npp::coverage();
  for (const auto& function : functions) {
    // NPP declares a few that it does not export.
    if (batch.call(function.name, {}) == NPPBATCH_UNSUPPORTED) {
      ++absent;
      continue;
    }
    CArguments arguments(number_after(" takes "), kinds[0]);
    std::vector<std::size_t> tried(arguments.size());
    while (const nppbatch_status status = batch.call(function.name, arguments)) {
      ASSERT_TRUE(fails(status, ", argument "));
      const std::size_t at = number_after(", argument ") - 1;
      ASSERT_LT(++tried.at(at), std::size(kinds)) << nppbatch_last_message();
      arguments[at] = kinds[tried[at]];
    }
  }
  EXPECT_LT(absent, functions.size() / 100);
}

}  // namespace
}  // namespace nppbatch::test
