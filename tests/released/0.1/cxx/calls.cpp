// Batch::call, with each form of argument and clause. What release 0.1 does not fuse is recorded on
// both backends, and run only on the GPU.

#include <array>
#include <optional>

#include "../check.hpp"

namespace {

void fused(npb::Runtime& runtime) {
  for (const npb::Strategy strategy : strategies) {
    auto x = runtime.upload<float>({2, 7, 5, 1, 9, 3, 4, 6});
    auto value = runtime.allocate<float>(2);
    auto index = runtime.allocate<int>(2);
    auto statistics = runtime.allocate<double>(2);
    auto counts = runtime.allocate<int>(1);
    const NppiSize size{4, 2};
    npb::Batch batch;
    batch.call<nppsAddC_32f_I_Ctx>(1, x.data(), x.size());
    batch.call<&nppiMulC_32f_C1IR_Ctx>(2.0F, x.data(), 16, {4, 2}).writes(npb::signal(x));
    for (int i = 0; i < 2; ++i) {
      batch.call<nppsMaxIndx_32f_Ctx>(x.data() + 4 * i, 4, value.data() + i, index.data() + i);
    }
    // The scratch buffer that is left out comes before the results, or after them.
    batch.call<nppiSum_32f_C1R_Ctx>(x.data(), 16, size, statistics.data());
    batch.call<nppiNorm_Inf_32f_C1R_Ctx>(x.data(), 16, size, statistics.data() + 1);
    batch.call<nppiCountInRange_32f_C1R_Ctx>(x.data(), 16, size, counts.data(), 6, 10);
    CHECK(batch.size() == 7);
    runtime.run(batch, strategy);
    CHECK(holds(value, {16, 20}) && holds(index, {1, 0}));
    CHECK(holds(statistics, {90, 20}) && holds(counts, {3}));
  }
}

void a_null_argument(npb::Runtime& runtime) {
  auto x = runtime.allocate<float>(1);
  npb::Batch batch;
  batch.call<nppsSum_32f_Ctx>(x.data(), 1, nullptr);
  CHECK(throws<npb::InvalidArgument>([&] { runtime.run(batch); }));
}

void host_arrays(npb::Runtime& runtime) {
  constexpr int step = 64, rows = 6;
  auto pixels = runtime.upload(std::vector<Npp8u>(rows * step));
  const auto row = [&](int i) { return pixels.data() + i * step; };
  const Npp8u borrowed[3] = {5, 5, 5};
  npb::Batch batch;
  {
    Npp8u plain[3] = {1, 1, 1};
    std::array<Npp8u, 3> array{2, 2, 2};
    std::vector<Npp8u> vector{3, 3, 3};
    const npb::HostArray<Npp8u> counted = npb::host(vector.data(), vector.size());
    CHECK(counted.data == vector.data() && counted.count == 3);
    batch.call<nppiSet_8u_C3R_Ctx>(plain, row(0), step, {4, 1});
    batch.call<nppiSet_8u_C3R_Ctx>(npb::host(plain), row(1), step, {4, 1}).independent();
    batch.call<nppiSet_8u_C3R_Ctx>(npb::host(array), row(2), step, {4, 1}).writes(row(2), 12);
    const npb::Call call = batch.call<nppiSet_8u_C3R_Ctx>(npb::host(vector), row(3), step, {4, 1});
    batch.call<nppiSet_8u_C3R_Ctx>(counted, row(4), step, {4, 1});
    batch.call<nppiSet_8u_C3R_Ctx>(&borrowed[0], row(5), step, {4, 1});
    call.writes(npb::image(row(3), step, 4, 1, 3)).independent();
    plain[2] = array[2] = vector[2] = 0;
  }
  CHECK(batch.size() == rows);
  if (!on_gpu(runtime)) return;
  runtime.run(batch);
  const std::vector<Npp8u> set = pixels.download();
  const int expected[rows] = {1, 1, 2, 3, 3, 5};
  for (int i = 0; i < rows; ++i)
    CHECK(set[i * step + 11] == expected[i] && set[i * step + 12] == 0);
}

void nested_arrays(npb::Runtime& runtime) {
  constexpr int side = 8, step = side * sizeof(float), area = side * side;
  std::vector<float> colours(3 * area);
  colours[3 * (2 * side + 2) + 1] = 9;
  const auto packed = runtime.upload(colours);
  auto planar = runtime.allocate<float>(3 * area);
  auto shifted = runtime.upload(std::vector<float>(area));
  float* const planes[3] = {planar.data(), planar.data() + area, planar.data() + 2 * area};
  const double shift[2][3] = {{1, 0, 3}, {0, 1, 1}};
  const NppiRect whole{0, 0, side, side};

  npb::Batch batch;
  batch.call<nppiCopy_32f_C3P3R_Ctx>(packed.data(), 3 * step, planes, step, {side, side});
  batch.call<nppiCopy_32f_C3P3R_Ctx>(packed.data(), 3 * step, npb::host(planes), step, {side, side})
      .reads(packed.data(), packed.size())
      .writes(npb::signal(planar));
  batch
      .call<nppiWarpAffine_32f_C1R_Ctx>(planes[1], {side, side}, step, whole, shifted.data(), step,
                                        {0, 0, side, side}, npb::host(shift), NPPI_INTER_NN)
      .reads(npb::image(planes[1], step, side, side))
      .writes(shifted.data(), shifted.size());
  CHECK(batch.size() == 3);
  if (!on_gpu(runtime)) return;
  for (const npb::Strategy strategy : strategies) {
    shifted.upload(std::vector<float>(area));
    runtime.run(batch, strategy);
    CHECK(shifted.download()[3 * side + 5] == 9);
  }
}

void scratch(npb::Runtime& runtime) {
  constexpr int step = 64;
  std::vector<Npp8u> flat(16 * step, 7);
  flat[6 * step + 18] = 200;
  const auto in = runtime.upload(flat);
  auto out = runtime.upload(std::vector<Npp8u>(16 * step));
  auto sums = runtime.allocate<double>(4);
  const Npp8u* const from = in.data() + 4 * step + 16;
  const NppiSize roi{8, 8};
  const npb::Scratch fixed = npb::scratch(1 << 20);

  npb::Batch batch;
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(
      from, step, out.data(), step, roi, {5, 5}, {2, 2},
      npb::scratch<nppiFilterMedianGetBufferSize_8u_C1R_Ctx>(roi, {5, 5}));
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(from, step, out.data() + 8 * step, step, roi, {5, 5},
                                          {2, 2}, fixed);
  batch.call<nppiSum_8u_AC4R_Ctx>(out.data(), step, {2, 16}, sums.data());
  CHECK(batch.size() == 3);
  if (!on_gpu(runtime)) return;
  runtime.run(batch);
  CHECK(sums.download()[2] == 2 * 16 * 7);
}

/// A function of the caller's that has only NPP's form.
NppStatus negate(Npp32f* data, int status, NppStreamContext context) {
  nppsMulC_32f_I_Ctx(-1, data, 1, context);
  return static_cast<NppStatus>(status);
}

void statuses(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) return;
  auto x = runtime.upload<float>({1});
  npb::Batch batch;
  batch.call<nppsAddC_32f_I_Ctx>(1, x.data(), 1);
  batch.call<negate>(x.data(), NPP_DIVIDE_BY_ZERO_WARNING);
  const std::vector<npb::Warning> warnings = runtime.run(batch).warnings();
  CHECK(holds(x, {-2}) && warnings.size() == 1 && runtime.counters().warnings > 0);
  for (const npb::Warning& warning : warnings) {
    CHECK(warning.job == 1 && warning.status == NPP_DIVIDE_BY_ZERO_WARNING);
    CHECK(!warning.message.empty());
  }

  batch.call<negate>(x.data(), NPP_SIZE_ERROR);
  std::optional<npb::NppError> error;
  try {
    runtime.run(batch);
  } catch (const npb::NppError& thrown) {
    error = thrown;
  }
  CHECK(error && error->job() == 2U && error->status() == NPP_SIZE_ERROR);
}

}  // namespace

int main() {
  return run_parts({fused, a_null_argument, host_arrays, nested_arrays, scratch, statuses});
}
