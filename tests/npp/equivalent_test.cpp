// From a fused call to the typed operation's job, and from a job back to NPP.

#include "runtime/npp/equivalent.hpp"

#include <gtest/gtest.h>

#include <complex>
#include <string>

#include <nppbatch/nppbatch.hpp>

#include "runtime/npp/flaws.hpp"
#include "tests/npp/recorded.hpp"
#include "tests/npp/trials.hpp"

namespace nppbatch::test {

void record_from_nvcc(Batch& batch, const Npp8u* image, double* sum);

namespace {

using detail::Fault;
using detail::npp::Binding;

float* const a = at<float>(0x1000);
float* const b = at<float>(0x2000);
float* const c = at<float>(0x3000);
Npp8u* const bytes = at<Npp8u>(0x4000);
Npp16s* const shorts = at<Npp16s>(0x5000);
Npp64fc* const complexes = at<Npp64fc>(0x6000);
int* const ints = at<int>(0x7000);
double* const doubles = at<double>(0x8000);
Point* const points = at<Point>(0x9000);

std::string equivalent_of(const Job& job) {
  const detail::jobs::NppFunction* equivalent =
      detail::npp::find_equivalent(job.detail.form, job.detail.record);
  return equivalent == nullptr ? "none" : std::string(equivalent->name);
}

TEST(FusedCall, IsTheTypedOperationsJob) {
  Batch batch;
  const auto is = [&](const Job& typed) { return same_job(last_job(batch), typed); };
  const auto mask = image(bytes, 16, 5, 3);

  batch.call<nppsMeanStdDev_32f_Ctx>(a, 9, b, c);
  EXPECT_TRUE(is(mean_stddev(signal(a, 9), b, c, 1)));
  batch.call<nppsSum_16s32s_Sfs_Ctx>(shorts, 9, ints, -2);
  EXPECT_TRUE(is(sum(signal(shorts, 9), ints, {-2})));
  batch.call<nppiMinMaxIndx_32f_C1MR_Ctx>(a, 32, bytes, 16, {5, 3}, b, c, points, points + 1);
  EXPECT_TRUE(is(min_max_index(image(a, 32, 5, 3).masked(mask), b, points, c, points + 1)));
  batch.call<nppiNormDiff_L2_32f_C1MR_Ctx>(a, 32, b, 64, bytes, 16, {5, 3}, doubles);
  EXPECT_TRUE(is(norm_diff_l2(image(a, 32, 5, 3).masked(mask), image(b, 64, 5, 3), doubles)));
  batch.call<nppiMean_32f_C3R_Ctx>(a, 64, {5, 3}, doubles);
  EXPECT_TRUE(is(mean(image(a, 64, 5, 3, 3), doubles)));
  batch.call<nppsSub_32f_I_Ctx>(a, b, 9);
  EXPECT_TRUE(is(subtract(signal(b, 9), signal(a, 9), signal(b, 9))));
  batch.call<nppsAddProductC_32f_Ctx>(a, 2, b, 9);
  EXPECT_TRUE(is(add_product(signal(a, 9), 2, signal(b, 9))));
  batch.call<nppsNormalize_64fc_Ctx>(complexes, complexes, 9, {1, 2}, 3);
  EXPECT_TRUE(is(normalize(signal(complexes, 9), {1, 2}, 3, signal(complexes, 9))));
  batch.call<nppsZero_64fc_Ctx>(complexes, 9);
  EXPECT_TRUE(is(fill({0, 0}, signal(complexes, 9))));
  batch.call<nppiThreshold_Val_32f_C1IR_Ctx>(a, 32, {5, 3}, 1, 2, NPP_CMP_GREATER);
  EXPECT_TRUE(is(replace_above(image(a, 32, 5, 3), 1, 2, image(a, 32, 5, 3))));
  batch.call<nppiSet_16f_C1R_Ctx>(1, at<Npp16f>(0x1000), 32, {5, 3});
  EXPECT_TRUE(is(fill(Npp16f{0x3c00}, image(at<Npp16f>(0x1000), 32, 5, 3))));
  record_from_nvcc(batch, bytes, doubles);
  EXPECT_TRUE(is(sum(image(bytes, 8, 5, 3), doubles)));
}

TEST(FusedCall, CarriesItsMistakeAsAFault) {
  Batch batch;
  const auto fault = [&] { return last_job(batch).detail.form.fault; };
  batch.call<nppsSum_32f_Ctx>(a, static_cast<std::size_t>(-1), b);
  EXPECT_EQ(fault(), Fault::bad_size);
  batch.call<nppiAbs_32f_C1R_Ctx>(a, 32, b, 32, {5, -3});
  EXPECT_EQ(fault(), Fault::bad_size);
  batch.call<nppsSum_16s_Sfs_Ctx>(shorts, 9, shorts, 65);
  EXPECT_EQ(fault(), Fault::bad_scale);
  batch.call<nppsZeroCrossing_32f_Ctx>(a, 9, b, static_cast<NppsZCType>(3));
  EXPECT_EQ(fault(), Fault::bad_mode);
  batch.call<nppiCountInRange_8u_C1R_Ctx>(bytes, 8, {5, 3}, ints, 200, 100);
  EXPECT_EQ(fault(), Fault::reversed_bounds);
  batch.call<nppiThreshold_LTValGTVal_16s_C1IR_Ctx>(shorts, 16, {5, 3}, 1, 0, -1, 0);
  EXPECT_EQ(fault(), Fault::reversed_bounds);
  batch.call<nppiHistogramEven_8u_C1R_Ctx>(bytes, 8, {5, 3}, ints, 1, 0, 256);
  EXPECT_EQ(fault(), Fault::bad_bins);
}

TEST(FusedCall, IsLeftToNppWhereOnlyNppCanServeIt) {
  Batch batch;
  batch.call<nppiConvert_32f16f_C1R_Ctx>(a, 32, at<Npp16f>(0x2000), 32, {5, 3}, NPP_RND_ZERO);
  batch.call<nppiHistogramEven_16s_C1R_Ctx>(shorts, 16, {5, 3}, ints, limits::max_bins + 2, -1,
                                            99'999);
  batch.call<nppsThreshold_LT_64fc_I_Ctx>(complexes, 9, 0);
  ASSERT_EQ(batch.recording().opaques.size(), 3U);
  for (const detail::jobs::Opaque& call : batch.recording().opaques) EXPECT_TRUE(call.known);
}

TEST(Equivalent, HasExactlyTheJobsMeaning) {
  const auto x = signal(a, 9), y = signal(b, 9), z = signal(c, 9);
  const auto plane = image(a, 32, 5, 3);
  EXPECT_EQ(equivalent_of(max_index(rows(a, 4, 9), b, ints)), "nppsMaxIndx_32f_Ctx");
  EXPECT_EQ(equivalent_of(mean_error(plane, plane, doubles)), "nppiAverageError_32f_C1R_Ctx");
  EXPECT_EQ(equivalent_of(mean(signal(shorts, 9), shorts)), "nppsMean_16s_Sfs_Ctx");
  EXPECT_EQ(equivalent_of(stddev(x, b, 1)), "nppsStdDev_32f_Ctx");
  EXPECT_EQ(equivalent_of(norm_l1(plane.masked(image(bytes, 8, 5, 3)), doubles)),
            "nppiNorm_L1_32f_C1MR_Ctx");
  EXPECT_EQ(equivalent_of(sum(image(bytes, 32, 5, 3, 4), doubles)), "nppiSum_8u_C4R_Ctx");
  EXPECT_EQ(equivalent_of(sum(signal(shorts, 9), ints, {3})), "nppsSum_16s32s_Sfs_Ctx");
  EXPECT_EQ(equivalent_of(subtract(x, y, z)), "nppsSub_32f_Ctx");
  EXPECT_EQ(equivalent_of(minimum(x, y, y)), "nppsMinEvery_32f_I_Ctx");
  EXPECT_EQ(equivalent_of(clamp_above(x, 1, y)), "nppsThreshold_GT_32f_Ctx");
  EXPECT_EQ(equivalent_of(fill(1, x)), "nppsSet_32f_Ctx");
  EXPECT_EQ(equivalent_of(copy(signal(doubles, 9), signal(doubles + 9, 9))), "nppsCopy_64s_Ctx");
  EXPECT_EQ(equivalent_of(convert(signal(shorts, 9), x)), "nppsConvert_16s32f_Ctx");
  EXPECT_EQ(equivalent_of(convert(signal(shorts, 9), x, {}, {2})), "nppsConvert_16s32f_Sfs_Ctx");
  EXPECT_EQ(equivalent_of(histogram(image(bytes, 8, 5, 3), 0, 256, 16, ints)),
            "nppiHistogramEven_8u_C1R_Ctx");
}

TEST(Equivalent, IsAbsentWhereNppWouldDiffer) {
  const auto x = signal(a, 9);
  EXPECT_EQ(equivalent_of(sum(signal(a, 0), b)), "none");
  EXPECT_EQ(equivalent_of(sum(x, b, {1})), "none");
  EXPECT_EQ(equivalent_of(stddev(x, b)), "none");
  EXPECT_EQ(equivalent_of(stddev(signal(a, 1), b, 1)), "none");
  EXPECT_EQ(equivalent_of(count_in_range(signal(ints, 9), 2, 4, ints)), "none");
  EXPECT_EQ(equivalent_of(max_index(image(a, 32, 5, 3), b, ints)), "none");
  EXPECT_EQ(equivalent_of(max_value(signal(a, std::size_t{1} << 31), b)), "none");
  EXPECT_EQ(equivalent_of(sum(image(a, std::size_t{1} << 31, 5, 2), doubles)), "none");
  EXPECT_EQ(equivalent_of(mean(signal(shorts, 9), shorts, {1})), "none");
  EXPECT_EQ(equivalent_of(stddev(signal(shorts, 9), shorts, 1)), "none");
  EXPECT_EQ(equivalent_of(mean(image(a, 32, 5, 3).masked(image(bytes, 8, 5, 3)), doubles)), "none");
  EXPECT_EQ(equivalent_of(exp(x, x)), "none");
  EXPECT_EQ(equivalent_of(minimum(x, signal(b, 9), signal(c, 9))), "none");
  EXPECT_EQ(equivalent_of(histogram(image(bytes, 8, 5, 3), 0, 10, 3, ints)), "none");
  EXPECT_EQ(equivalent_of(clamp_above(signal(complexes, 9), 0, signal(complexes, 9))), "none");
  EXPECT_EQ(equivalent_of(sum(segments(x, ints, 2), b)), "none");
}

TEST(Equivalent, IsAbsentWhereNppIsWrongUnlessItWasCalledByName) {
  const auto x = signal(a, 9), y = signal(b, 9);
  const auto plane = image(a, 32, 5, 3);
  EXPECT_EQ(equivalent_of(mean_error(x, y, doubles)), "none");
  EXPECT_EQ(equivalent_of(mean_relative_error(x, y, doubles)), "none");
  EXPECT_EQ(equivalent_of(max_relative_error(x, y, doubles)), "none");
  EXPECT_EQ(equivalent_of(max_index(plane, b, points)), "none");
  EXPECT_EQ(equivalent_of(min_index(plane, b, ints, ints + 1)), "none");
  EXPECT_EQ(equivalent_of(mean_stddev(plane, doubles, doubles + 1)), "none");
  EXPECT_EQ(equivalent_of(log(signal(doubles, 9), y)), "none");
  EXPECT_EQ(equivalent_of(clamp_below(signal(complexes, 9), 1, signal(complexes, 9))), "none");

  Batch batch;
  batch.call<nppsAverageError_32f_Ctx>(a, b, 9, doubles);
  EXPECT_EQ(equivalent_of(last_job(batch)), "nppsAverageError_32f_Ctx");
}

TEST(Equivalent, IsAbsentWhereNppWouldFaultOrStray) {
  auto* const pairs = at<std::complex<float>>(0x1000);
  auto* const misaligned = at<std::complex<float>>(0x2004);
  EXPECT_EQ(equivalent_of(sum(signal(misaligned, 9), pairs)), "none");
  EXPECT_EQ(equivalent_of(sum(signal(pairs, 9), misaligned)), "none");
  EXPECT_EQ(equivalent_of(min_value(image(a, 96, 5, 3, 4), b)), "nppiMin_32f_C4R_Ctx");
  EXPECT_EQ(equivalent_of(min_value(image(a + 1, 96, 5, 3, 4), b)), "none");
  EXPECT_EQ(equivalent_of(min_value(image(a, 88, 5, 3, 4), b)), "none");
  EXPECT_EQ(equivalent_of(min_value(image(a, 96, 5, 3, 4), b + 2)), "none");

  Batch batch;
  batch.call<nppiMin_32f_C4R_Ctx>(a, 96, {5, 3}, b + 1);
  EXPECT_EQ(equivalent_of(last_job(batch)), "none");
  batch.call<nppiMaxEvery_8u_C1IR_Ctx>(bytes, 8, bytes + 64, 8, {5, 3});
  EXPECT_EQ(equivalent_of(last_job(batch)), "none");
  batch.call<nppiMaxEvery_8u_C1IR_Ctx>(bytes, 8, bytes + 64, 8, {4, 3});
  EXPECT_EQ(equivalent_of(last_job(batch)), "nppiMaxEvery_8u_C1IR_Ctx");
}

TEST(Equivalent, IsAbsentWhereNppWouldMixUpOrLosePixels) {
  const auto copying = [](int skew, std::size_t pitch, std::size_t width,
                          std::size_t channels = 1) {
    return equivalent_of(copy(image(bytes + skew, 384, width, 3, channels),
                              image(bytes + 4096, pitch, width, 3, channels)));
  };
  EXPECT_EQ(copying(10, 384, 135), "none");
  EXPECT_EQ(copying(10, 384, 45, 3), "none");
  EXPECT_EQ(copying(8, 384, 135), "nppiCopy_8s_C1R_Ctx");
  EXPECT_EQ(copying(10, 320, 135), "nppiCopy_8s_C1R_Ctx");
  EXPECT_EQ(copying(10, 384, 127), "nppiCopy_8s_C1R_Ctx");
  // Only a later item is out of step.
  EXPECT_EQ(equivalent_of(copy(planes(image(bytes, 384, 135, 3), 2, 1162),
                               planes(image(bytes + 4096, 384, 135, 3), 2, 1152))),
            "none");

  Batch batch;
  batch.call<nppiThreshold_GT_8u_C1R_Ctx>(bytes + 10, 384, bytes + 4096, 384, {135, 3}, 200);
  EXPECT_EQ(equivalent_of(last_job(batch)), "none");
  batch.call<nppiSet_8u_C1R_Ctx>(7, bytes + 1, 56, {56, 3});
  EXPECT_EQ(equivalent_of(last_job(batch)), "none");
  batch.call<nppiSet_8u_C1R_Ctx>(7, bytes + 1, 56, {55, 3});
  EXPECT_EQ(equivalent_of(last_job(batch)), "nppiSet_8u_C1R_Ctx");
}

TEST(Equivalent, OfAnImageFunctionIsAbsentWhereNppWouldShiftItsSourceWrongly) {
  constexpr NppiSize size{208, 2};
  constexpr Npp32f twist[3][4] = {};
  for (const int skew : {8, 10}) {
    Npp8u *from = bytes + skew, *to = bytes + 4096;
    Batch batch;
    batch.call<nppiRShiftC_8s_C1R_Ctx>(reinterpret_cast<Npp8s*>(from), 256, 1,
                                       reinterpret_cast<Npp8s*>(to), 256, size);
    batch.call<nppiColorTwist32f_8u_C1R_Ctx>(from, 256, to, 256, size, twist);
    for (std::size_t job = 0; job < batch.size(); ++job)
      EXPECT_EQ(detail::npp::find_equivalent(batch.recording(), job) == nullptr, skew == 10) << job;
  }
}

TEST(Equivalent, OfAReplicatedBorderOfBytesIsAbsentAtARoundPitch) {
  for (const int pitch : {240, 256}) {
    Batch batch;
    batch.call<nppiCopyReplicateBorder_8u_C1R_Ctx>(bytes, 256, {208, 2}, bytes + 4096, pitch,
                                                   {218, 2}, 0, 5);
    EXPECT_EQ(detail::npp::find_equivalent(batch.recording(), 0) == nullptr, pitch == 256);
  }
}

TEST(Equivalent, OfThreeChannelArithmeticIsAbsentAtAnOddAddressOrStep) {
  for (const auto& [offset, pitch] : {std::pair{0, 104}, {1, 104}, {2, 104}, {0, 100}}) {
    Batch batch;
    batch.call<nppiNot_8u_C3IR_Ctx>(bytes + offset, pitch, {32, 2});
    EXPECT_EQ(detail::npp::find_equivalent(batch.recording(), 0) == nullptr,
              offset != 0 || pitch == 100);
  }
}

/// The job that the NPP equivalent's arguments for one item stand for.
Job through_equivalent(const Job& job, std::uint64_t item) {
  const auto& [form, record] = job.detail;
  const detail::jobs::NppFunction* equivalent = detail::npp::find_equivalent(form, record);
  Job back{};
  if (equivalent == nullptr) return back;
  std::uint64_t words[detail::max_call_words] = {};
  Binding::of(*equivalent).translation->to_arguments(form, record, item, words);
  Binding::of(*equivalent).translation->to_job(words, back);
  return back;
}

TEST(Equivalent, IsCalledWithOneItem) {
  EXPECT_TRUE(same_job(through_equivalent(dot(rows(a, 4, 9, 10), signal(b, 9), c), 2),
                       dot(signal(a + 20, 9), signal(b, 9), c + 2)));
  EXPECT_TRUE(same_job(through_equivalent(min_max(planes(image(a, 32, 5, 3), 4, 96), b, c), 3),
                       min_max(image(a + 72, 32, 5, 3), b + 3, c + 3)));
  EXPECT_TRUE(same_job(through_equivalent(add(image(a, 64, 5, 3, 3), 2, image(b, 64, 5, 3, 3)), 0),
                       add(image(a, 64, 15, 3), 2, image(b, 64, 15, 3))));
}

TEST(Equivalent, GivesBackEveryFusedCall) {
  for (const Binding* function : detail::npp::fused_bindings()) {
    if (has_own_shapes(function->translation->form())) continue;
    for (const Trial& trial : Trials(*function, small_cases(*function)).trials) {
      Job job{};
      const bool fused = function->translation->to_job(trial.arguments(bytes).data(), job);
      if (!fused || job.detail.form.fault != Fault::none || trial.spec.width == 1) continue;
      const bool every = function->interface.meaning.op == detail::Op::minimum ||
                         function->interface.meaning.op == detail::Op::maximum;
      if (every && detail::npp::npp_fails_at_addresses(job.detail.form, job.detail.record))
        continue;
      ASSERT_EQ(equivalent_of(job), function->name) << text_of(trial.spec);
      ASSERT_TRUE(same_job(through_equivalent(job, 0), job)) << function->name;
      job.detail.form.function = nullptr;
      ASSERT_EQ(equivalent_of(job) == "none", detail::npp::is_wrong_in_npp(job.detail.form))
          << function->name << ", " << text_of(trial.spec);
    }
  }
}

TEST(Status, HasNppsName) {
  EXPECT_STREQ(detail::npp::status_name(NPP_STEP_ERROR), "NPP_STEP_ERROR");
  EXPECT_STREQ(detail::npp::status_name(NPP_DOUBLE_SIZE_WARNING), "NPP_DOUBLE_SIZE_WARNING");
  EXPECT_STREQ(detail::npp::status_name(-12345), "an unknown NppStatus");
}

}  // namespace
}  // namespace nppbatch::test
