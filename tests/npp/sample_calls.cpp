#include "tests/npp/sample_calls.hpp"

#define NPPBATCH_UNWRAP(...) __VA_ARGS__

#define NPPBATCH_SPELLED(F, recorded, plain)                                             \
  SampleCall {                                                                           \
#F, [](Batch& batch, Tile& t) { return batch.call<F>(NPPBATCH_UNWRAP recorded); },     \
        [](Tile& t) { return F(NPPBATCH_UNWRAP plain, t.context); } \
  }

/// A function with no scratch buffer.
#define NPPBATCH_PLAIN(F, ...) NPPBATCH_SPELLED(F, (__VA_ARGS__), (__VA_ARGS__))

/// A statistics function whose scratch buffer comes last.
#define NPPBATCH_STATISTIC(F, ...) NPPBATCH_SPELLED(F, (__VA_ARGS__), (__VA_ARGS__, t.scratch))

/// Another function whose scratch buffer comes last.
#define NPPBATCH_SIZED(F, size, ...) \
  NPPBATCH_SPELLED(F, (__VA_ARGS__, size), (__VA_ARGS__, t.scratch))

#define BYTES t.bytes, Tile::step
#define OTHER_BYTES t.bytes + 8 * Tile::step, Tile::step
#define FLOATS t.floats, Tile::step
#define OTHER_FLOATS t.floats + 2 * Tile::step, Tile::step
#define CHARS reinterpret_cast<const Npp8s*>(t.bytes), Tile::step
#define OTHER_CHARS reinterpret_cast<const Npp8s*>(t.bytes) + 8 * Tile::step, Tile::step
#define TO_BYTES t.out, Tile::out_step
#define TO_FLOATS t.as<Npp32f>(), Tile::out_step
#define BORDERED_BYTES BYTES, t.size, {0, 0}, TO_BYTES, t.size
#define BORDERED_FLOATS FLOATS, t.size, {0, 0}, TO_FLOATS, t.size

namespace nppbatch::test {
namespace {

constexpr NppiBorderType replicate = NPP_BORDER_REPLICATE;

std::vector<SampleCall> signal_functions() {
  return {
      NPPBATCH_PLAIN(nppsAddC_8u_Sfs_Ctx, t.bytes, t.byte, t.out, t.length, t.i % 3),
      NPPBATCH_PLAIN(nppsXor_8u_Ctx, t.bytes, t.bytes + 64, t.out, t.length),
      NPPBATCH_PLAIN(nppsArctan_32f_Ctx, t.floats, t.as<Npp32f>(), t.length),
      NPPBATCH_STATISTIC(nppsSumLn_32f_Ctx, t.floats, t.length, t.as<Npp32f>()),
  };
}

std::vector<SampleCall> pointwise_functions() {
  return {
      NPPBATCH_PLAIN(nppiAddC_8u_C3RSfs_Ctx, BYTES, t.color, TO_BYTES, t.size, t.i % 2),
      NPPBATCH_PLAIN(nppiMul_8u_C1RSfs_Ctx, BYTES, OTHER_BYTES, TO_BYTES, t.size, 6 + t.i % 3),
      NPPBATCH_PLAIN(nppiAlphaCompC_8u_C1R_Ctx, BYTES, t.byte, OTHER_BYTES, 99, TO_BYTES, t.size,
                     NPPI_OP_ALPHA_OVER),
      NPPBATCH_PLAIN(nppiThreshold_GTVal_8u_C1R_Ctx, BYTES, TO_BYTES, t.size, t.byte, 3),
      NPPBATCH_PLAIN(nppiCompareC_8u_C1R_Ctx, BYTES, t.byte, TO_BYTES, t.size, NPP_CMP_LESS),
      NPPBATCH_PLAIN(nppiSet_8u_C3R_Ctx, t.color, TO_BYTES, t.size),
      NPPBATCH_PLAIN(nppiSwapChannels_8u_C3R_Ctx, BYTES, TO_BYTES, t.size, t.order),
      NPPBATCH_PLAIN(nppiTranspose_8u_C1R_Ctx, BYTES, TO_BYTES, t.size),
      NPPBATCH_PLAIN(nppiScale_32f8u_C1R_Ctx, FLOATS, TO_BYTES, t.size, 0, 8 * t.real),
      NPPBATCH_PLAIN(nppiCopyConstBorder_8u_C1R_Ctx, BYTES, t.size, TO_BYTES, {64, 64}, t.odd, 2,
                     t.byte),
      NPPBATCH_PLAIN(nppiColorTwist32f_8u_C3R_Ctx, BYTES, TO_BYTES, t.size, t.twist),
      NPPBATCH_PLAIN(nppiColorToGray_8u_C3C1R_Ctx, BYTES, TO_BYTES, t.size, t.weights),
      NPPBATCH_PLAIN(nppiRGBToYUV_8u_C3P3R_Ctx, BYTES, t.planes, Tile::out_step, t.size),
      NPPBATCH_PLAIN(nppiRGBToHSV_8u_C3R_Ctx, BYTES, TO_BYTES, t.size),
      NPPBATCH_PLAIN(nppiGammaFwd_8u_C3R_Ctx, BYTES, TO_BYTES, t.size),
      NPPBATCH_PLAIN(nppiLUTPalette_8u_C1R_Ctx, BYTES, TO_BYTES, t.size, t.bytes + 1024,
                     8 - t.i % 3),
  };
}

std::vector<SampleCall> filters() {
  return {
      NPPBATCH_PLAIN(nppiFilterBilateralGaussBorder_32f_C1R_Ctx, BORDERED_FLOATS, 1 + t.i % 4, 1,
                     4 * t.real, t.real, replicate),
      NPPBATCH_PLAIN(nppiFilterGaussBorder_32f_C1R_Ctx, BORDERED_FLOATS, t.mask, replicate),
      NPPBATCH_PLAIN(nppiFilterGaussAdvancedBorder_32f_C1R_Ctx, BORDERED_FLOATS, t.odd, t.floats,
                     replicate),
      NPPBATCH_PLAIN(nppiFilterBorder_32f_C3R_Ctx, BORDERED_FLOATS, t.floats, t.window, t.anchor,
                     replicate),
      NPPBATCH_PLAIN(nppiFilterRowBorder_32f_C3R_Ctx, BORDERED_FLOATS, t.floats, t.odd, t.anchor.x,
                     replicate),
      NPPBATCH_PLAIN(nppiFilterBoxBorder_8u_C1R_Ctx, BORDERED_BYTES, t.window, t.anchor, replicate),
      NPPBATCH_PLAIN(nppiFilterMaxBorder_8u_C1R_Ctx, BORDERED_BYTES, t.window, t.anchor, replicate),
      NPPBATCH_PLAIN(nppiFilterSobelHorizBorder_32f_C1R_Ctx, BORDERED_FLOATS, replicate),
      NPPBATCH_SIZED(nppiFilterMedian_8u_C1R_Ctx,
                     scratch<nppiFilterMedianGetBufferSize_8u_C1R_Ctx>(t.size, t.window), BYTES,
                     TO_BYTES, t.size, t.window, t.anchor),
      NPPBATCH_SIZED(nppiFilterUnsharpBorder_8u_C1R_Ctx,
                     scratch<nppiFilterUnsharpGetBufferSize_8u_C1R>(3, t.real), BYTES, {0, 0},
                     TO_BYTES, t.size, 3, t.real, 0.5F, 0, replicate),
      NPPBATCH_SIZED(nppiFilterHarrisCornersBorder_8u32f_C1R_Ctx,
                     scratch<nppiFilterHarrisCornersBorderGetBufferSize>(t.size), BYTES, t.size,
                     {0, 0}, TO_FLOATS, t.size, NPP_FILTER_SOBEL, t.mask, NPP_MASK_SIZE_3_X_3,
                     0.04F, t.real, replicate),
      NPPBATCH_PLAIN(nppiErode3x3Border_8u_C1R_Ctx, BORDERED_BYTES, replicate),
      NPPBATCH_PLAIN(nppiDilateBorder_8u_C1R_Ctx, BORDERED_BYTES, t.bytes, t.window, t.anchor,
                     replicate),
  };
}

std::vector<SampleCall> transforms() {
  return {
      NPPBATCH_PLAIN(nppiResize_8u_C1R_Ctx, BYTES, t.size, t.rect, TO_BYTES, {64, 64},
                     {0, 0, 64, 64}, t.interpolation),
      NPPBATCH_PLAIN(nppiWarpAffine_32f_C1R_Ctx, t.floats, t.size, Tile::step, t.rect, TO_FLOATS,
                     t.rect, t.affine, t.interpolation),
      NPPBATCH_PLAIN(nppiWarpPerspective_8u_C1R_Ctx, t.bytes, t.size, Tile::step, t.rect, TO_BYTES,
                     t.rect, t.perspective, t.interpolation),
      NPPBATCH_PLAIN(nppiRotate_8u_C1R_Ctx, t.bytes, t.size, Tile::step, t.rect, TO_BYTES, t.rect,
                     2.0 * t.i, 1, 8, t.interpolation),
      NPPBATCH_PLAIN(nppiRemap_32f_C1R_Ctx, t.floats, t.size, Tile::step, t.rect, FLOATS,
                     OTHER_FLOATS, TO_FLOATS, t.size, t.interpolation),
      NPPBATCH_PLAIN(nppiMirror_8u_C1R_Ctx, BYTES, TO_BYTES, t.size,
                     static_cast<NppiAxis>(t.i % 3)),
  };
}

std::vector<SampleCall> statistics() {
  return {
      NPPBATCH_SPELLED(nppiSum_8u_AC4R_Ctx, (BYTES, t.size, t.as<Npp64f>()),
                       (BYTES, t.size, t.scratch, t.as<Npp64f>())),
      NPPBATCH_STATISTIC(nppiNormRel_L2_8u_C3R_Ctx, BYTES, OTHER_BYTES, t.size, t.as<Npp64f>()),
      NPPBATCH_STATISTIC(nppiHistogramEven_8u_C3R_Ctx, BYTES, t.size, t.histograms, t.levels,
                         t.lower, t.upper),
      NPPBATCH_PLAIN(nppiIntegral_8u32s_C1R_Ctx, BYTES, t.as<Npp32s>(), Tile::out_step, t.size,
                     t.i),
      NPPBATCH_STATISTIC(nppiCrossCorrValid_NormLevel_8s32f_C1R_Ctx, CHARS, t.size, OTHER_CHARS,
                         t.window, TO_FLOATS),
      NPPBATCH_STATISTIC(nppiCrossCorrFull_NormLevel_8s32f_C1R_Ctx, CHARS, t.size, OTHER_CHARS,
                         t.window, TO_FLOATS),
      NPPBATCH_PLAIN(nppiSqrDistanceSame_Norm_8s32f_C1R_Ctx, CHARS, t.size, OTHER_CHARS, t.window,
                     TO_FLOATS),
  };
}

}  // namespace

std::vector<SampleCall> sample_calls() {
  std::vector<SampleCall> all;
  for (const auto& group :
       {signal_functions(), pointwise_functions(), filters(), transforms(), statistics()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

}  // namespace nppbatch::test
