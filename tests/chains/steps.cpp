#include "tests/chains/steps.hpp"

#include <npp.h>

#include <array>
#include <complex>
#include <cstddef>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test::chains {
namespace {

using Element = Format::Element;
using Layout = Format::Layout;

constexpr Format gray{Element::byte}, rgb{Element::byte, 3};
constexpr Format video{Element::byte, 1, Layout::nv12};
constexpr Format shorts{Element::int16}, reals{Element::real}, real_rgb{Element::real, 3};
constexpr Format byte_planes{Element::byte, 3, Layout::planar};
constexpr Format real_planes{Element::real, 3, Layout::planar};
constexpr Format samples{Element::int16, 1, Layout::signal};
constexpr Format wave{Element::real, 1, Layout::signal};
constexpr Format phasors{Element::real, 2, Layout::signal};
constexpr Format results{Element::byte, 1, Layout::results};

constexpr NppiPoint origin{0, 0};
constexpr NppiBorderType replicate = NPP_BORDER_REPLICATE;
constexpr int reversed[3] = {2, 1, 0};

NppiRect whole(NppiSize size) { return {0, 0, size.width, size.height}; }
NppiRect without_bars(NppiSize size) { return {0, 2, size.width, size.height - 4}; }

/// No power of two, so that each step rounds.
float factor(const Arguments& a) { return 0.3F * static_cast<float>(a.constant); }

template <class T>
std::array<T, 3> constants(const Arguments& a) {
  return {static_cast<T>(a.constant), static_cast<T>(a.constant + 2), static_cast<T>(9)};
}

template <class T>
std::array<T*, 3> planes_of(Rows rows, NppiSize size) {
  const auto plane = [&](std::ptrdiff_t i) -> T* {
    return Rows{rows.data + i * size.height * rows.step, rows.step};
  };
  return {plane(0), plane(1), plane(2)};
}

/// The second result of a reduction, or with an offset of 12 the third.
Rows later_result(const Arguments& a, int offset = 8) { return {a.out.data + offset, 0}; }

template <class T>
ImageView<T> view(Rows rows, NppiSize size, int channels = 1) {
  return image(static_cast<T*>(rows), rows.step, size, channels);
}

template <class T>
SignalView<T> line(Rows rows, NppiSize size) {
  return signal(static_cast<T*>(rows), size.width);
}

void warp(Batch& batch, const Arguments& a) {
  const double turn[2][3] = {{0.9, 0.05 * a.constant, 1}, {-0.1, 1.1, 0.5}};
  batch.call<nppiWarpAffine_8u_C1R_Ctx>(a.in, a.in_size, a.in.step, whole(a.in_size), a.out,
                                        a.out.step, whole(a.size), turn, NPPI_INTER_LINEAR);
}

#define CALL(function, ...) \
#function, [](Batch & batch, const Arguments& a) { batch.call<function>(__VA_ARGS__); }
#define TYPED(operation, ...) \
#operation, [](Batch & batch, const Arguments& a) { batch.add(operation(__VA_ARGS__)); }
#define WAVE(rows) line<float>(a.rows, SIZE)
#define PHASORS(rows) line<std::complex<float>>(a.rows, SIZE)
#define IN a.in, a.in.step
#define OTHER a.other, a.other.step
#define OUT a.out, a.out.step
#define SIZE a.size
#define LENGTH a.size.width
#define RESIZE(region, mode) IN, a.in_size, whole(a.in_size), OUT, SIZE, region(SIZE), mode

// clang-format off
std::vector<Step> all_steps() {
  return {
      // Bytes.
      {CALL(nppiAbsDiff_8u_C1R_Ctx, IN, OTHER, OUT, SIZE), Kind::map, gray, gray},
      {CALL(nppiAdd_8u_C1RSfs_Ctx, IN, OTHER, OUT, SIZE, 1), Kind::map, gray, gray},
      {CALL(nppiCompareC_8u_C1R_Ctx, IN, 15 * a.constant, OUT, SIZE, NPP_CMP_GREATER),
       Kind::map, gray, gray},
      {CALL(nppiMulC_8u_C1IRSfs_Ctx, a.constant, OUT, SIZE, 2), Kind::in_place, gray, gray},
      {CALL(nppiThreshold_LTVal_8u_C1IR_Ctx, OUT, SIZE, 60, a.constant),
       Kind::in_place, gray, gray},
      {CALL(nppiFilterGaussBorder_8u_C1R_Ctx, IN, SIZE, origin, OUT, SIZE, NPP_MASK_SIZE_5_X_5,
            replicate),
       Kind::map, gray, gray},
      {CALL(nppiErode3x3Border_8u_C1R_Ctx, IN, SIZE, origin, OUT, SIZE, replicate),
       Kind::map, gray, gray},
      {CALL(nppiConvert_8u16s_C1R_Ctx, IN, OUT, SIZE), Kind::map, gray, shorts},
      {CALL(nppiConvert_8u32f_C1R_Ctx, IN, OUT, SIZE), Kind::map, gray, reals},
      {CALL(nppiDup_8u_C1C3R_Ctx, IN, OUT, SIZE), Kind::map, gray, rgb},
      {CALL(nppiResize_8u_C1R_Ctx, RESIZE(whole, NPPI_INTER_CUBIC)), Kind::resample, gray, gray},
      {"nppiWarpAffine_8u_C1R_Ctx", warp, Kind::letterbox, gray, gray},
      {CALL(nppiAdd_8u_C1IRSfs_Ctx, IN, OUT, SIZE, 1), Kind::accumulate, gray, gray},
      {CALL(nppiXor_8u_C1IR_Ctx, IN, OUT, SIZE), Kind::accumulate, gray, gray},
      {CALL(nppiAnd_8u_C1R_Ctx, IN, OTHER, OUT, SIZE), Kind::map, gray, gray},
      {CALL(nppiLShiftC_8u_C1IR_Ctx, a.constant, OUT, SIZE), Kind::in_place, gray, gray},
      {CALL(nppiDiv_8u_C1RSfs_Ctx, IN, OTHER, OUT, SIZE, -3), Kind::map, gray, gray},
      {CALL(nppiCopy_8u_C1R_Ctx, IN, OUT, SIZE), Kind::map, gray, gray},
      {CALL(nppiMinMaxIndx_8u_C1R_Ctx, IN, SIZE, later_result(a, 16), later_result(a, 17), a.out, later_result(a)),
       Kind::reduce, gray, results},
      {CALL(nppiSum_8u_C1R_Ctx, IN, SIZE, a.out), Kind::reduce, gray, results},
      {CALL(nppiMean_StdDev_8u_C1R_Ctx, IN, SIZE, a.out, later_result(a)),
       Kind::reduce, gray, results},

      // Colour.
      {CALL(nppiNV12ToRGB_8u_P2C3R_Ctx, planes_of<const Npp8u>(a.in, SIZE).data(), a.in.step, OUT,
            SIZE),
       Kind::whole_frame, video, rgb},
      {CALL(nppiSwapChannels_8u_C3R_Ctx, IN, OUT, SIZE, reversed), Kind::map, rgb, rgb},
      {CALL(nppiAddC_8u_C3IRSfs_Ctx, constants<Npp8u>(a).data(), OUT, SIZE, 0),
       Kind::in_place, rgb, rgb},
      {CALL(nppiRGBToYCbCr_8u_C3R_Ctx, IN, OUT, SIZE), Kind::map, rgb, rgb},
      {CALL(nppiYUVToRGB_8u_C3R_Ctx, IN, OUT, SIZE), Kind::map, rgb, rgb},
      {CALL(nppiRGBToYUV_8u_C3R_Ctx, IN, OUT, SIZE), Kind::map, rgb, rgb},
      {CALL(nppiCompare_8u_C3R_Ctx, IN, OTHER, OUT, SIZE, NPP_CMP_LESS), Kind::map, rgb, gray},
      {CALL(nppiFilterBoxBorder_8u_C3R_Ctx, IN, SIZE, origin, OUT, SIZE, {3, 5}, {1, 2}, replicate),
       Kind::map, rgb, rgb},
      {CALL(nppiFilterSharpenBorder_8u_C3R_Ctx, IN, SIZE, origin, OUT, SIZE, replicate),
       Kind::map, rgb, rgb},
      {CALL(nppiResize_8u_C3R_Ctx, RESIZE(whole, NPPI_INTER_NN)), Kind::resample, rgb, rgb},
      {CALL(nppiSub_8u_C3IRSfs_Ctx, IN, OUT, SIZE, 0), Kind::accumulate, rgb, rgb},
      {CALL(nppiRGBToGray_32f_C3C1R_Ctx, IN, OUT, SIZE), Kind::map, real_rgb, reals},
      {CALL(nppiResize_32f_C3R_Ctx, RESIZE(whole, NPPI_INTER_CUBIC)),
       Kind::resample, real_rgb, real_rgb},
      {TYPED(resize, view<float>(a.in, a.in_size, 3), view<float>(a.out, SIZE, 3), {Interpolation::area}),
       Kind::resample, real_rgb, real_rgb},
      {CALL(nppiRGBToGray_8u_C3C1R_Ctx, IN, OUT, SIZE), Kind::map, rgb, gray},
      {CALL(nppiConvert_8u32f_C3R_Ctx, IN, OUT, SIZE), Kind::map, rgb, real_rgb},
      {CALL(nppiCopy_8u_C3P3R_Ctx, IN, planes_of<Npp8u>(a.out, SIZE).data(), a.out.step, SIZE),
       Kind::map, rgb, byte_planes},
      {CALL(nppiCopy_8u_P3C3R_Ctx, planes_of<const Npp8u>(a.in, SIZE).data(), a.in.step, OUT, SIZE),
       Kind::map, byte_planes, rgb},
      {CALL(nppiResize_8u_C3R_Ctx, RESIZE(whole, NPPI_INTER_LINEAR)), Kind::resample, rgb, rgb},
      {CALL(nppiResize_8u_C3R_Ctx, RESIZE(without_bars, NPPI_INTER_NN)), Kind::letterbox, rgb, rgb},
      {TYPED(resize, view<Npp8u>(a.in, a.in_size, 3), view<float>(a.out, SIZE, 3)),
       Kind::resample, rgb, real_rgb},
      {CALL(nppiSubC_32f_C3IR_Ctx, constants<float>(a).data(), OUT, SIZE),
       Kind::in_place, real_rgb, real_rgb},
      {CALL(nppiDivC_32f_C3IR_Ctx, constants<float>(a).data(), OUT, SIZE),
       Kind::in_place, real_rgb, real_rgb},
      {TYPED(normalize, view<float>(a.in, SIZE, 3), {1.5F, 2, factor(a)}, {3, factor(a), 0.7F},
             view<float>(a.out, SIZE, 3)),
       Kind::map, real_rgb, real_rgb},
      {CALL(nppiConvert_32f8u_C3R_Ctx, IN, OUT, SIZE, NPP_RND_NEAR), Kind::map, real_rgb, rgb},
      {CALL(nppiCopy_32f_C3P3R_Ctx, IN, planes_of<float>(a.out, SIZE).data(), a.out.step, SIZE),
       Kind::map, real_rgb, real_planes},
      {CALL(nppiCopy_32f_P3C3R_Ctx, planes_of<const float>(a.in, SIZE).data(), a.in.step, OUT,
            SIZE),
       Kind::map, real_planes, real_rgb},

      // Integers that saturate between steps.
      {CALL(nppiMul_16s_C1RSfs_Ctx, IN, OTHER, OUT, SIZE, a.constant), Kind::map, shorts, shorts},
      {CALL(nppiSubC_16s_C1IRSfs_Ctx, 50 * a.constant, OUT, SIZE, 0),
       Kind::in_place, shorts, shorts},
      {CALL(nppiResize_16s_C1R_Ctx, RESIZE(whole, NPPI_INTER_LINEAR)), Kind::resample, shorts, shorts},
      {CALL(nppiConvert_16s8u_C1R_Ctx, IN, OUT, SIZE), Kind::map, shorts, gray},
      {CALL(nppiConvert_16s32f_C1R_Ctx, IN, OUT, SIZE), Kind::map, shorts, reals},
      {CALL(nppiAdd_16s_C1IRSfs_Ctx, IN, OUT, SIZE, 1), Kind::accumulate, shorts, shorts},
      {CALL(nppiMinMax_16s_C1R_Ctx, IN, SIZE, a.out, later_result(a)),
       Kind::reduce, shorts, results},

      // Floats.
      {CALL(nppiMulC_32f_C1R_Ctx, IN, factor(a), OUT, SIZE), Kind::map, reals, reals},
      {CALL(nppiSub_32f_C1R_Ctx, IN, OTHER, OUT, SIZE), Kind::map, reals, reals},
      {CALL(nppiAddC_32f_C1IR_Ctx, factor(a), OUT, SIZE), Kind::in_place, reals, reals},
      {CALL(nppiAbs_32f_C1IR_Ctx, OUT, SIZE), Kind::in_place, reals, reals},
      {CALL(nppiFilterSobelVertBorder_32f_C1R_Ctx, IN, SIZE, origin, OUT, SIZE, replicate),
       Kind::map, reals, reals},
      {CALL(nppiFilterScharrHorizBorder_32f_C1R_Ctx, IN, SIZE, origin, OUT, SIZE, replicate),
       Kind::map, reals, reals},
      {TYPED(gaussian, view<float>(a.in, SIZE), 0.6F, view<float>(a.out, SIZE)),
       Kind::map, reals, reals},
      {CALL(nppiConvert_32f8u_C1R_Ctx, IN, OUT, SIZE, NPP_RND_NEAR), Kind::map, reals, gray},
      {CALL(nppiResize_32f_C1R_Ctx, RESIZE(whole, NPPI_INTER_LINEAR)),
       Kind::resample, reals, reals},
      {CALL(nppiAdd_32f_C1IR_Ctx, IN, OUT, SIZE), Kind::accumulate, reals, reals},
      {TYPED(maximum, view<float>(a.in, SIZE), view<float>(a.out, SIZE), view<float>(a.out, SIZE)),
       Kind::accumulate, reals, reals},
      {TYPED(mean_stddev, view<float>(a.in, SIZE), static_cast<float*>(a.out), static_cast<float*>(later_result(a))),
       Kind::reduce, reals, results},
      {CALL(nppiAddSquare_32f_C1IR_Ctx, OTHER, OUT, SIZE), Kind::in_place, reals, reals},
      {CALL(nppiAddSquare_32f_C1IR_Ctx, IN, OUT, SIZE), Kind::accumulate, reals, reals},
      {CALL(nppiAddWeighted_8u32f_C1IR_Ctx, IN, OUT, SIZE, 0.1F * factor(a)), Kind::accumulate, gray, reals},
      {CALL(nppiMean_32f_C1R_Ctx, IN, SIZE, a.out), Kind::reduce, reals, results},
      {CALL(nppiMaxIndx_32f_C1R_Ctx, IN, SIZE, a.out, later_result(a), later_result(a, 12)),
       Kind::reduce, reals, results},

      // Signals.
      {CALL(nppsAdd_16s_Sfs_Ctx, a.in, a.other, a.out, LENGTH, 0), Kind::map, samples, samples},
      {CALL(nppsMulC_16s_ISfs_Ctx, a.constant, a.out, LENGTH, 2), Kind::in_place, samples, samples},
      {CALL(nppsConvert_16s32f_Ctx, a.in, a.out, LENGTH), Kind::map, samples, wave},
      {CALL(nppsMax_16s_Ctx, a.in, LENGTH, a.out), Kind::reduce, samples, results},
      {CALL(nppsSubC_32f_Ctx, a.in, factor(a), a.out, LENGTH), Kind::map, wave, wave},
      {CALL(nppsMul_32f_Ctx, a.in, a.other, a.out, LENGTH), Kind::map, wave, wave},
      {CALL(nppsMulC_32f_I_Ctx, factor(a), a.out, LENGTH), Kind::in_place, wave, wave},
      {TYPED(add, line<float>(a.in, SIZE), line<float>(a.other, SIZE), line<float>(a.out, SIZE)),
       Kind::map, wave, wave},
      {TYPED(clamp_below, line<float>(a.out, SIZE), factor(a), line<float>(a.out, SIZE)),
       Kind::in_place, wave, wave},
      {TYPED(convert, line<float>(a.in, SIZE), line<Npp16s>(a.out, SIZE)),
       Kind::map, wave, samples},
      {TYPED(divide, WAVE(in), WAVE(other), WAVE(out)), Kind::map, wave, wave},
      {TYPED(subtract, WAVE(other), WAVE(in), WAVE(out)), Kind::map, wave, wave},
      {TYPED(minimum, WAVE(in), WAVE(other), WAVE(out)), Kind::map, wave, wave},
      {TYPED(divide, factor(a), WAVE(in), WAVE(out)), Kind::map, wave, wave},
      {TYPED(normalize, WAVE(in), 1, factor(a), WAVE(out)), Kind::map, wave, wave},
      {TYPED(replace_outside, WAVE(out), -1, 5, factor(a), 7, WAVE(out)), Kind::in_place, wave, wave},
      {CALL(nppsAbs_32f_I_Ctx, a.out, LENGTH), Kind::in_place, wave, wave},
      {CALL(nppsExp_32f_I_Ctx, a.out, LENGTH), Kind::in_place, wave, wave},
      {CALL(nppsLn_32f_I_Ctx, a.out, LENGTH), Kind::in_place, wave, wave},
      {CALL(nppsSqrt_32f_I_Ctx, a.out, LENGTH), Kind::in_place, wave, wave},
      {TYPED(add_product, WAVE(other), factor(a), WAVE(out)), Kind::in_place, wave, wave},
      {TYPED(add_product, WAVE(in), factor(a), WAVE(out)), Kind::accumulate, wave, wave},
      {CALL(nppsSub_32f_I_Ctx, a.in, a.out, LENGTH), Kind::accumulate, wave, wave},
      {CALL(nppsAdd_32f_I_Ctx, a.in, a.out, LENGTH), Kind::accumulate, wave, wave},
      {CALL(nppsAddProduct_32f_Ctx, a.in, a.other, a.out, LENGTH), Kind::accumulate, wave, wave},
      {CALL(nppsSum_32f_Ctx, a.in, LENGTH, a.out), Kind::reduce, wave, results},
      {CALL(nppsMeanStdDev_32f_Ctx, a.in, LENGTH, a.out, later_result(a)),
       Kind::reduce, wave, results},
      {TYPED(norm_l2, line<float>(a.in, SIZE), static_cast<double*>(a.out)),
       Kind::reduce, wave, results},

      // Complex signals.
      {TYPED(multiply, PHASORS(in), PHASORS(other), PHASORS(out)), Kind::map, phasors, phasors},
      {TYPED(multiply_conjugate, PHASORS(other), PHASORS(in), PHASORS(out)),
       Kind::map, phasors, phasors},
      {TYPED(multiply, PHASORS(out), {factor(a), 2}, PHASORS(out)), Kind::in_place, phasors, phasors},
      {TYPED(subtract, PHASORS(out), {1, factor(a)}, PHASORS(out)), Kind::in_place, phasors, phasors},
      {TYPED(power, PHASORS(in), WAVE(out)), Kind::map, phasors, wave},
      {TYPED(magnitude, PHASORS(in), WAVE(out)), Kind::map, phasors, wave},
      {TYPED(add_product, PHASORS(in), PHASORS(other), PHASORS(out)),
       Kind::accumulate, phasors, phasors},
  };
}
// clang-format on

}  // namespace

const std::vector<Step>& steps() {
  static const std::vector<Step> all = all_steps();
  return all;
}

void record_fill(Batch& batch, Format format, const Arguments& arguments) {
  const Arguments& a = arguments;
  if (format.channels == 1) {
    batch.call<nppiSet_8u_C1R_Ctx>(a.constant, OUT, SIZE);
  } else {
    batch.call<nppiSet_8u_C3R_Ctx>(constants<Npp8u>(a).data(), OUT, SIZE);
  }
}

}  // namespace nppbatch::test::chains
