// The functions of the differential test. Each gives one answer in every layout that it is drawn
// in, and the fused kernels owe the same bits: so there is no floating-point sum, and no index in
// an image, where NPP breaks ties wrongly.

#include <npp.h>

#include <memory>

#include "tests/differential/job.hpp"
#include "tests/differential/kernels.hpp"
#include "tests/differential/player.hpp"
#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test::differential {
namespace {

constexpr Slot u8{Zone::integers, 1, 1}, u8_c3{Zone::integers, 3, 1};
constexpr Slot i16{Zone::integers, 2, 2};
constexpr Slot f16{Zone::halves, 2, 2};
constexpr Slot f32{Zone::floats, 4, 4}, f32_c3{Zone::floats, 12, 4};
constexpr Slot pinned{Zone::pinned, 1, 1}, pageable{Zone::pageable, 1, 1};

/// NPP's integer arithmetic on three channels can fault on a misaligned address, even where the
/// pointer and the pitch are whole words. The ends of these rows still lie anywhere.
constexpr Slot u8_c3_aligned{Zone::integers, 3, 64}, i16_c3_aligned{Zone::integers, 6, 64};

/// Results that later jobs read as mere bytes.
constexpr Slot i32{Zone::integers, 4, 4}, f64{Zone::integers, 8, 8};

constexpr Slot with(Slot slot, bool written, Extent extent) {
  slot.written = written;
  slot.extent = extent;
  return slot;
}

constexpr Slot out(Slot slot) { return with(slot, true, Extent::same); }
constexpr Slot result(Slot slot) { return with(slot, true, Extent::one_pixel); }
constexpr Slot framed(Slot slot) { return with(slot, false, Extent::with_margin); }
constexpr Slot any_size(Slot slot) { return with(slot, false, Extent::any); }

constexpr NppiSize window{2 * margin + 1, 2 * margin + 1};
constexpr NppiPoint centre{margin, margin}, origin{0, 0};
constexpr short half_one = 0x3C00;

Mix mix_of(const Player& p) {
  return {p.data(0), p.data(1), p.step(0), p.step(1), p.size().width, p.size().height};
}

void kernel_task(Player& p) {
  const Mix mix = mix_of(p);
  p.task([mix](const NppStreamContext& context) { mix.enqueue(context.hStream); },
         [mix] { mix.on_host(); });
}

void host_function_task(Player& p) {
  const auto mix = std::make_shared<Mix>(mix_of(p));
  p.task(
      [mix](const NppStreamContext& context) {
        const cudaHostFn_t function = [](void* data) { static_cast<Mix*>(data)->on_host(); };
        NPPBATCH_CUDA_OK(cudaLaunchHostFunc(context.hStream, function, mix.get()));
      },
      [mix] { mix->on_host(); });
}

void npp_task(Player& p) {
  p.task([data = p.data(0), step = p.step(0), size = p.size()](const NppStreamContext& context) {
    Player::require_success(nppiSqr_8u_C1IRSfs_Ctx(data, step, size, 7, context));
  });
}

void copy(Player& p) { p.copy(); }

#define CALL(function, ...) #function, [](Player & p) { p.call<function>(__VA_ARGS__); }
#define IMAGE(operand) p.data(operand), p.step(operand)
#define SIZE p.size()
#define LENGTH p.size().width

// clang-format off
std::vector<Function> all_functions() {
  return {
      // Bytes.
      {CALL(nppiAdd_8u_C1RSfs_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE, 1),
       {u8, u8, out(u8)}, in_strips},
      {CALL(nppiSqr_8u_C1IRSfs_Ctx, IMAGE(0), SIZE, 7), {out(u8)}},
      {CALL(nppiAddC_8u_C1IRSfs_Ctx, p.constant(), IMAGE(0), SIZE, 1), {out(u8)}},
      {CALL(nppiMulC_8u_C1RSfs_Ctx, IMAGE(0), p.constant(), IMAGE(1), SIZE, 2),
       {u8, out(u8)}, in_strips},
      {CALL(nppiXor_8u_C1R_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE), {u8, u8, out(u8)}, in_strips},
      {CALL(nppiNot_8u_C1IR_Ctx, IMAGE(0), SIZE), {out(u8)}},
      {CALL(nppiAbsDiff_8u_C1R_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE),
       {u8, u8, out(u8)}, in_strips},
      {CALL(nppiCopy_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE),
       {u8, out(u8)}, in_strips | fused_bottom_up},
      {CALL(nppiCopy_8u_C1MR_Ctx, IMAGE(0), IMAGE(2), SIZE, IMAGE(1)), {u8, u8, out(u8)}},
      {CALL(nppiSet_8u_C1R_Ctx, p.constant(), IMAGE(0), SIZE), {out(u8)}},
      {CALL(nppiThreshold_GTVal_8u_C1IR_Ctx, IMAGE(0), SIZE, 100, p.constant()), {out(u8)}},
      {CALL(nppiCompareC_8u_C1R_Ctx, IMAGE(0), 99, IMAGE(1), SIZE, NPP_CMP_LESS),
       {u8, out(u8)}, in_strips},
      {CALL(nppiMirror_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, NPP_BOTH_AXIS), {u8, out(u8)}},

      // 16 bits. Halved, a difference can round to 32,768, where NPP wraps.
      {CALL(nppiSub_16s_C1RSfs_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE, 2), {i16, i16, out(i16)}},
      {CALL(nppiAdd_16u_C1IRSfs_Ctx, IMAGE(0), IMAGE(1), SIZE, 1), {i16, out(i16)}},
      {CALL(nppiXorC_16u_C1IR_Ctx, 257 * p.constant(), IMAGE(0), SIZE), {out(i16)}},
      {CALL(nppiSet_16s_C1R_Ctx, p.constant(), IMAGE(0), SIZE), {out(i16)}},
      {CALL(nppiConvert_8u16u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {u8, out(i16)}},

      // Three channels, and host arrays that the next job refills.
      {CALL(nppiCopy_8u_C3R_Ctx, IMAGE(0), IMAGE(1), SIZE), {u8_c3, out(u8_c3)}},
      {CALL(nppiNot_8u_C3IR_Ctx, IMAGE(0), SIZE), {out(u8_c3_aligned)}},
      {CALL(nppiRGBToGray_8u_C3C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {u8_c3, out(u8)}},
      {CALL(nppiSet_8u_C3R_Ctx, p.constants<Npp8u>(), IMAGE(0), SIZE), {out(u8_c3)}},
      {CALL(nppiAddC_8u_C3IRSfs_Ctx, p.constants<Npp8u>(), IMAGE(0), SIZE, 1),
       {out(u8_c3_aligned)}},
      {CALL(nppiAddC_16u_C3RSfs_Ctx, IMAGE(0), p.constants<Npp16u>(), IMAGE(1), SIZE, 1),
       {i16_c3_aligned, out(i16_c3_aligned)}},
      {CALL(nppiSwapChannels_8u_C3R_Ctx, IMAGE(0), IMAGE(1), SIZE, p.channel_order()),
       {u8_c3, out(u8_c3)}},
      {CALL(nppiCopy_8u_C3P3R_Ctx, IMAGE(0), p.planes<Npp8u>(), p.step(1), SIZE),
       {u8_c3, out(u8), out(u8), out(u8)}, planar},
      {CALL(nppiCopy_32f_C3P3R_Ctx, IMAGE(0), p.planes<Npp32f>(), p.step(1), SIZE),
       {f32_c3, out(f32), out(f32), out(f32)}, planar},

      // Halves, which are also moved as 16-bit integers so that they have fused neighbours.
      {CALL(nppiAdd_16f_C1R_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE), {f16, f16, out(f16)}},
      {CALL(nppiAddC_16f_C1R_Ctx, IMAGE(0), p.constant(), IMAGE(1), SIZE), {f16, out(f16)}},
      {CALL(nppiMulC_16f_C1IR_Ctx, 1.25F, IMAGE(0), SIZE), {out(f16)}},
      {CALL(nppiCopy_16s_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {f16, out(f16)}},
      {CALL(nppsSet_16s_Ctx, half_one + p.constant(), p.data(0), LENGTH), {out(f16)}, one_row},
      {CALL(nppiConvert_16f32f_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {f16, out(f32)}},

      // Floats.
      {CALL(nppiAdd_32f_C1R_Ctx, IMAGE(0), IMAGE(1), IMAGE(2), SIZE), {f32, f32, out(f32)}},
      {CALL(nppiMulC_32f_C3IR_Ctx, p.constants<Npp32f>(), IMAGE(0), SIZE), {out(f32_c3)}},
      {CALL(nppiConvert_8u32f_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {u8, out(f32)}},
      {CALL(nppiConvert_8u32f_C3R_Ctx, IMAGE(0), IMAGE(1), SIZE), {u8_c3, out(f32_c3)}},
      {CALL(nppiConvert_32f8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, NPP_RND_NEAR), {f32, out(u8)}},

      // Filters, most of which read round their region, and resizing.
      {CALL(nppiFilterBox_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, NppiSize{3, 3}, NppiPoint{1, 1}),
       {framed(u8), out(u8)}},
      {CALL(nppiFilterMax_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, window, centre),
       {framed(u8), out(u8)}},
      {CALL(nppiDilate3x3_16u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {framed(i16), out(i16)}},
      {CALL(nppiErode3x3_8u_C3R_Ctx, IMAGE(0), IMAGE(1), SIZE), {framed(u8_c3), out(u8_c3)}},
      {CALL(nppiFilterGaussBorder_8u_C1R_Ctx, IMAGE(0), SIZE, origin, IMAGE(1), SIZE,
            NPP_MASK_SIZE_5_X_5, NPP_BORDER_REPLICATE),
       {u8, out(u8)}},
      {CALL(nppiFilterPrewittHoriz_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE), {framed(u8), out(u8)}},
      {CALL(nppiFilterPrewittVertBorder_16s_C1R_Ctx, IMAGE(0), SIZE, origin, IMAGE(1), SIZE,
            NPP_BORDER_REPLICATE),
       {i16, out(i16)}},
      {CALL(nppiSumWindowRow_8u32f_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, 3, 1), {framed(u8), out(f32)}},
      {CALL(nppiFilterThresholdAdaptiveBoxBorder_8u_C1R_Ctx, IMAGE(0), SIZE, origin, IMAGE(1), SIZE,
            NppiSize{3, 3}, 0.5F, p.constant(), 0, NPP_BORDER_REPLICATE),
       {u8, out(u8)}},
      {CALL(nppiResize_8u_C1R_Ctx, IMAGE(0), p.size(0), p.whole(0), IMAGE(1), SIZE, p.whole(1),
            NPPI_INTER_LINEAR),
       {any_size(u8), out(u8)}},
      {CALL(nppiResize_8u_C3R_Ctx, IMAGE(0), p.size(0), p.whole(0), IMAGE(1), SIZE, p.whole(1),
            NPPI_INTER_NN),
       {any_size(u8_c3), out(u8_c3)}},

      // Signals.
      {CALL(nppsAddC_8u_ISfs_Ctx, p.constant(), p.data(0), LENGTH, 1), {out(u8)}, one_row},
      {CALL(nppsXor_8u_Ctx, p.data(0), p.data(1), p.data(2), LENGTH), {u8, u8, out(u8)}, one_row},
      {CALL(nppsNot_8u_I_Ctx, p.data(0), LENGTH), {out(u8)}, one_row},
      {CALL(nppsSet_8u_Ctx, p.constant(), p.data(0), LENGTH), {out(u8)}, one_row},
      {CALL(nppsAdd_16s_Sfs_Ctx, p.data(0), p.data(1), p.data(2), LENGTH, 1),
       {i16, i16, out(i16)}, one_row},
      {CALL(nppsCopy_16s_Ctx, p.data(0), p.data(1), LENGTH), {i16, out(i16)}, one_row},
      {CALL(nppsConvert_8u32f_Ctx, p.data(0), p.data(1), LENGTH), {u8, out(f32)}, one_row},
      {CALL(nppsSub_32f_I_Ctx, p.data(0), p.data(1), LENGTH), {f32, out(f32)}, one_row},
      {CALL(nppsMulC_32f_I_Ctx, p.constant(), p.data(0), LENGTH), {out(f32)}, one_row},

      // Statistics.
      {CALL(nppiSum_8u_C1R_Ctx, IMAGE(0), SIZE, p.scratch(), p.data(1)), {u8, result(f64)}},
      {CALL(nppiNormDiff_L1_8u_C1R_Ctx, IMAGE(0), IMAGE(1), SIZE, p.data(2), p.scratch()),
       {u8, u8, result(f64)}, top_down},
      {CALL(nppiMinMax_8u_C1R_Ctx, IMAGE(0), SIZE, p.data(1), p.data(2), p.scratch()),
       {u8, result(u8), result(u8)}, top_down},
      {CALL(nppiMin_8u_C3R_Ctx, IMAGE(0), SIZE, p.scratch(), p.data(1)),
       {u8_c3, result(u8_c3)}, top_down},
      {CALL(nppiMax_16s_C1R_Ctx, IMAGE(0), SIZE, p.scratch(), p.data(1)),
       {i16, result(i16)}, top_down},
      {CALL(nppiMax_32f_C1R_Ctx, IMAGE(0), SIZE, p.scratch(), p.data(1)),
       {f32, result(f32)}, top_down},
      {CALL(nppsMax_16s_Ctx, p.data(0), LENGTH, p.data(1), p.scratch()),
       {i16, result(i16)}, one_row},
      {CALL(nppsMaxIndx_32f_Ctx, p.data(0), LENGTH, p.data(1), p.data(2), p.scratch()),
       {f32, result(f32), result(i32)}, one_row},

      // Transfers and tasks.
      {"pinned upload", copy, {pinned, out(u8)}, top_down | on_cpu_too},
      {"pinned download", copy, {u8, out(pinned)}, top_down | on_cpu_too},
      {"pageable upload", copy, {pageable, out(u8)}, top_down | on_cpu_too},
      {"pageable download", copy, {u8, out(pageable)}, top_down | on_cpu_too},
      {"copy on the device", copy, {u8, out(u8)}, top_down | on_cpu_too},
      {"task of a kernel", kernel_task, {u8, out(u8)}, is_task | on_cpu_too},
      {"task of an NPP call", npp_task, {out(u8)}, is_task},
      {"task of a host function", host_function_task, {pinned, out(pageable)},
       is_task | on_cpu_too},
  };
}
// clang-format on

}  // namespace

const std::vector<Function>& functions() {
  static const std::vector<Function> all = all_functions();
  return all;
}

}  // namespace nppbatch::test::differential
