// Motion in each watched zone of a camera: an NPP loop, and its port.
#include <npp.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;
using Bytes = std::vector<Npp8u>;

constexpr int frame_width = 1280, frame_height = 720, frame_step = 3 * frame_width,
              background_step = frame_width;
constexpr int zone_count = 200, max_side = 96,
              tmp_step = 512;  // That step is what nppiMalloc would give.

struct Scene {
  Bytes frame = Bytes(frame_step * frame_height),
        background = Bytes(background_step * frame_height);
  std::vector<NppiRect> zones;
  Scene() {
    std::mt19937 random(2);
    const auto below = [&](int n) { return int(random() % n); };
    for (auto& value : background) value = 38 + below(5);
    for (int y = 0; y < frame_height;
         ++y)  // Bright squares on the left; nothing moves on the right.
      for (int x = 0; x < frame_step; ++x)
        frame[y * frame_step + x] =
            (x / 3 % 50 < 20 && y % 60 < 25 && x < 3000 ? 235 : 36) + below(9);
    for (int i = 0; i < zone_count; ++i)
      zones.push_back({below(frame_width - max_side), below(frame_height - max_side),
                       max_side - below(64), max_side - below(64)});
  }
};

struct Memory {
  npb::Buffer<Npp8u> frame, background, tmp_a, tmp_b, masks;
  npb::Buffer<int> counts;
  npb::Buffer<double> means;
  Memory(npb::Runtime& r, const Scene& scene)
      : frame(r.upload(scene.frame)),
        background(r.upload(scene.background)),
        tmp_a(r.upload(Bytes(tmp_step * max_side))),
        tmp_b(r.upload(Bytes(tmp_step * max_side))),
        masks(r.upload(Bytes(zone_count * max_side * max_side))),
        counts(r.allocate<int>(zone_count)),
        means(r.allocate<double>(zone_count)) {}
};

void check(int status) {
  if (status != 0) throw std::runtime_error("NPP or CUDA status " + std::to_string(status));
}

void npp_loop(const Scene& scene, Memory& m, Npp8u* scratch, NppStreamContext ctx) {
  Npp8u *tmp_a = m.tmp_a.data(), *tmp_b = m.tmp_b.data();
  for (int i = 0; i < zone_count; ++i) {
    const NppiRect z = scene.zones[i];
    const NppiSize size{z.width, z.height};
    const Npp8u *rgb = m.frame.data() + z.y * frame_step + z.x * 3,
                *bg = m.background.data() + z.y * background_step + z.x;
    Npp8u* mask = m.masks.data() + i * max_side * max_side;
    check(nppiRGBToGray_8u_C3C1R_Ctx(rgb, frame_step, tmp_a, tmp_step, size, ctx));
    check(nppiFilterGaussBorder_8u_C1R_Ctx(tmp_a, tmp_step, size, {0, 0}, tmp_b, tmp_step, size,
                                           NPP_MASK_SIZE_3_X_3, NPP_BORDER_REPLICATE, ctx));
    check(nppiAbsDiff_8u_C1R_Ctx(tmp_b, tmp_step, bg, background_step, tmp_a, tmp_step, size, ctx));
    check(
        nppiCompareC_8u_C1R_Ctx(tmp_a, tmp_step, 25, tmp_b, tmp_step, size, NPP_CMP_GREATER, ctx));
    check(nppiDilate3x3Border_8u_C1R_Ctx(tmp_b, tmp_step, size, {0, 0}, mask, max_side, size,
                                         NPP_BORDER_REPLICATE, ctx));
    check(nppiCountInRange_8u_C1R_Ctx(mask, max_side, size, m.counts.data() + i, 255, 255, scratch,
                                      ctx));
    check(nppiMean_8u_C1MR_Ctx(tmp_a, tmp_step, mask, max_side, size, scratch, m.means.data() + i,
                               ctx));
  }
}

void record(const Scene& scene, Memory& m, npb::Batch& batch) {
  Npp8u *tmp_a = m.tmp_a.data(), *tmp_b = m.tmp_b.data();
  batch.clear();
  for (int i = 0; i < zone_count; ++i) {
    const NppiRect z = scene.zones[i];
    const NppiSize size{z.width, z.height};
    const Npp8u *rgb = m.frame.data() + z.y * frame_step + z.x * 3,
                *bg = m.background.data() + z.y * background_step + z.x;
    Npp8u* mask = m.masks.data() + i * max_side * max_side;
    batch.call<nppiRGBToGray_8u_C3C1R_Ctx>(rgb, frame_step, tmp_a, tmp_step, size);
    batch.call<nppiFilterGaussBorder_8u_C1R_Ctx>(tmp_a, tmp_step, size, {0, 0}, tmp_b, tmp_step,
                                                 size, NPP_MASK_SIZE_3_X_3, NPP_BORDER_REPLICATE);
    batch.call<nppiAbsDiff_8u_C1R_Ctx>(tmp_b, tmp_step, bg, background_step, tmp_a, tmp_step, size);
    batch.call<nppiCompareC_8u_C1R_Ctx>(tmp_a, tmp_step, 25, tmp_b, tmp_step, size,
                                        NPP_CMP_GREATER);
    batch.call<nppiDilate3x3Border_8u_C1R_Ctx>(tmp_b, tmp_step, size, {0, 0}, mask, max_side, size,
                                               NPP_BORDER_REPLICATE);
    batch.call<nppiCountInRange_8u_C1R_Ctx>(mask, max_side, size, m.counts.data() + i, 255, 255);
    batch.call<nppiMean_8u_C1MR_Ctx>(tmp_a, tmp_step, mask, max_side, size, m.means.data() + i);
  }
}

// No difference is near the threshold, so masks are exact; means allow for the blur's truncation.
bool matches_arithmetic(const Scene& scene, const Memory& m) {
  const auto masks = m.masks.download();
  const auto counts = m.counts.download();
  const auto means = m.means.download();
  int wrong = 0;
  for (int i = 0; i < zone_count; ++i) {
    const NppiRect z = scene.zones[i];
    const auto around = [&](int x, int y, auto visit) {
      for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
          visit(std::clamp(x + dx, 0, z.width - 1), std::clamp(y + dy, 0, z.height - 1),
                dx * dx + dy * dy);
    };
    int difference[max_side][max_side], count = 0;
    for (int y = 0; y < z.height; ++y)
      for (int x = 0; x < z.width; ++x) {
        double sum = 0, weights = 0;
        around(x, y, [&](int u, int v, int r2) {
          const Npp8u* p = &scene.frame[(z.y + v) * frame_step + 3 * (z.x + u)];
          sum += std::exp(-r2 / 2.) * std::round(.299 * p[0] + .587 * p[1] + .114 * p[2]);
          weights += std::exp(-r2 / 2.);
        });
        difference[y][x] =
            std::abs(int(sum / weights) - scene.background[(z.y + y) * background_step + z.x + x]);
      }
    double sum = 0;
    for (int y = 0; y < max_side; ++y)
      for (int x = 0; x < max_side; ++x) {
        bool moving = false;
        if (x < z.width && y < z.height)
          around(x, y, [&](int u, int v, int) { moving |= difference[v][u] > 25; });
        wrong += masks[(i * max_side + y) * max_side + x] != (moving ? 255 : 0);
        if (moving) ++count, sum += difference[y][x];
      }
    wrong += counts[i] != count || !(std::abs(means[i] - (count ? sum / count : 0)) < .05);
  }
  std::printf("against plain arithmetic: %d wrong\n", wrong);
  return wrong == 0;
}

template <class T>
int differing(const npb::Buffer<T>& a, const npb::Buffer<T>& b, double tolerance = 0) {
  const auto x = a.download(), y = b.download();
  int n = 0;
  for (std::size_t i = 0; i < x.size(); ++i) n += !(std::abs(double(x[i]) - y[i]) <= tolerance);
  return n;
}

bool matches_npp(npb::Runtime& runtime, const Scene& scene, Memory& ours, const npb::Plan& plan) {
  cudaStream_t stream;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  const NppStreamContext ctx = runtime.context(stream);
  std::size_t for_count = 0, for_mean = 0;
  check(nppiCountInRangeGetBufferHostSize_8u_C1R_Ctx({max_side, max_side}, &for_count, ctx));
  check(nppiMeanGetBufferHostSize_8u_C1MR_Ctx({max_side, max_side}, &for_mean, ctx));
  auto scratch = runtime.allocate<Npp8u>(std::max(for_count, for_mean));
  Memory theirs(runtime, scene);
  npp_loop(scene, theirs, scratch.data(), ctx);
  plan.launch(stream);
  check(cudaStreamSynchronize(stream));
  check(cudaStreamDestroy(stream));
  const int masks = differing(ours.masks, theirs.masks),
            counts = differing(ours.counts, theirs.counts);
  // With this step, NPP's blur may differ by 1 in the middle of a row.
  const int means = differing(ours.means, theirs.means, 1);
  std::printf("differ from NPP: %d mask bytes, %d counts, %d means\n", masks, counts, means);
  return masks + counts + means == 0;
}

int main() try {
  npb::Runtime runtime;
  const bool gpu = runtime.backend() == npb::Backend::gpu;
  const Scene scene;
  Memory memory(runtime, scene);
  npb::Batch batch;
  record(scene, memory, batch);
  runtime.run(batch);
  bool ok = matches_arithmetic(scene, memory);
  const npb::Plan plan = runtime.plan(batch);
  if (gpu) ok &= matches_npp(runtime, scene, memory, plan);
  std::printf("ported on the %s: %s\n", gpu ? "GPU" : "CPU", ok ? "ok" : "WRONG");
  return !ok;
} catch (const std::exception& error) {
  std::fprintf(stderr, "ported: %s\n", error.what());
  return 2;
}
