// Loops from five trades, with the functions that their authors would reach for, fused or not.

#include <cstddef>

#include "bench/loop.hpp"

namespace nppbatch::bench {
namespace {

constexpr NppiSize hd{1920, 1080};

constexpr NppiRect whole(NppiSize size) { return {0, 0, size.width, size.height}; }
constexpr std::size_t area(NppiSize size) {
  return static_cast<std::size_t>(size.width) * size.height;
}

/// Radar: each pulse's I and Q samples are mixed with the chirp, and their power is integrated.
class Pulses final : public Loop<Pulses> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr NppiSize row{length, 1};
    auto* const echo = reinterpret_cast<Npp32fc*>(echo_);
    player.template call<nppsZero_32f_Ctx>(profile_, length);
    for (std::size_t i = 0; i < count; ++i) {
      player.template call<nppsConvert_16s32f_Ctx>(samples_ + 2 * i * length, echo_, 2 * length);
      player.template call<nppsMul_32fc_I_Ctx>(chirp_, echo, length);
      player.template call<nppiMagnitudeSqr_32fc32f_C1R_Ctx>(echo, 8 * row.width, power_,
                                                             4 * row.width, row);
      player.template call<nppsAdd_32f_I_Ctx>(power_, profile_, length);
    }
    player.template call<nppsMax_32f_Ctx>(profile_, length, peak_, scratch_buffer);
  }

 private:
  static constexpr std::size_t count = 256, length = 4096;

  const Npp16s* const samples_ = input<Npp16s>(2 * count * length);
  const Npp32fc* const chirp_ = reinterpret_cast<const Npp32fc*>(input<float>(2 * length));
  /// A complex product's terms reach 2^16 and can cancel, so its error is absolute.
  float* const echo_ = output<float>("echo", 2 * length, 0, 0x1p-5).actual;
  float* const power_ = output<float>("power", length, 1e-5).actual;
  float* const profile_ = output<float>("profile", length, 1e-5).actual;
  float* const peak_ = output<float>("peak", 1, 1e-5).actual;
};

/// Astronomy: exposures are calibrated, aligned and added up.
class Stack final : public Loop<Stack> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr int step = 4 * size.width;
    player.template call<nppiSet_32f_C1R_Ctx>(0.0F, stack_, step, size);
    const Npp16u* exposure = exposures_;
    for (const NppiRect& guide : guides_[frame()]) {
      const double drift[2][3] = {{1, 0, guide.x / 8.0 - 4}, {0, 1, guide.y / 8.0 - 4}};
      player.template call<nppiConvert_16u32f_C1R_Ctx>(exposure, step / 2, light_, step, size);
      player.template call<nppiSub_32f_C1IR_Ctx>(dark_, step, light_, step, size);
      player.template call<nppiDiv_32f_C1IR_Ctx>(flat_, step, light_, step, size);
      player.template call<nppiSet_32f_C1R_Ctx>(0.0F, aligned_, step, size);
      player.template call<nppiWarpAffine_32f_C1R_Ctx>(light_, size, step, whole(size), aligned_,
                                                       step, whole(size), drift, NPPI_INTER_LINEAR);
      player.template call<nppiAdd_32f_C1IR_Ctx>(aligned_, step, stack_, step, size);
      exposure += area(size);
    }
  }

 private:
  static constexpr std::size_t count = 200;
  static constexpr NppiSize size{256, 256};

  /// Where the guide star lies in each exposure, in eighths of a pixel.
  const Boxes guides_ = random_boxes(count, 1, 1, {64, 64});
  const Npp16u* const exposures_ = input<Npp16u>(count * area(size));
  const float* const dark_ = input<float>(2 * area(size));
  const float* const flat_ = dark_ + area(size);
  float* const light_ = output<float>("light", area(size)).actual;
  float* const aligned_ = output<float>("aligned", area(size)).actual;
  float* const stack_ = output<float>("stack", area(size)).actual;
};

/// Text recognition: slanted lines of a page are straightened, and become a network's input.
class Lines final : public Loop<Lines> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr int w = size.width;
    float* next = tensor_;
    for (const NppiRect& box : boxes_[frame()]) {
      const double across = 1.0 * box.width / w, down = 0.25 * box.height / size.height;
      const double to_page[3][3] = {
          {across, 0.1 * down, 1.0 * box.x}, {0.05 * across, down, 1.0 * box.y}, {0, 1e-5, 1}};
      player.template call<nppiWarpPerspectiveBack_8u_C3R_Ctx>(page_, hd, 3 * hd.width, whole(hd),
                                                               line_, 3 * w, whole(size), to_page,
                                                               NPPI_INTER_LINEAR);
      player.template call<nppiRGBToGray_8u_C3C1R_Ctx>(line_, 3 * w, gray_, w, size);
      player.template call<nppiConvert_8u32f_C1R_Ctx>(gray_, w, next, 4 * w, size);
      player.template call<nppiMulC_32f_C1IR_Ctx>(2.0F / 255, next, 4 * w, size);
      player.template call<nppiSubC_32f_C1IR_Ctx>(1.0F, next, 4 * w, size);
      next += area(size);
    }
  }

 private:
  static constexpr std::size_t count = 200;
  static constexpr NppiSize size{192, 32};

  const Boxes boxes_ = random_boxes(count, 80, 400, hd, 16);
  const Npp8u* const page_ = input<Npp8u>(3 * area(hd));
  Npp8u* const line_ = output<Npp8u>("line", 3 * area(size)).actual;
  Npp8u* const gray_ = output<Npp8u>("gray", area(size)).actual;
  float* const tensor_ = output<float>("tensor", count* area(size)).actual;
};

/// Surveillance: 64 cameras on one screen, each between black bars in its tile.
class Wall final : public Loop<Wall> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr NppiSize tile{hd.width / side, hd.height / side};
    constexpr NppiRect picture{30, 0, 180, tile.height};
    constexpr int step = 3 * hd.width;
    constexpr Npp8u black[3] = {};
    const Npp8u* video = videos_;
    for (std::ptrdiff_t i = 0; i < count; ++i, video += video_bytes) {
      const Npp8u* nv12[2] = {video, video + area(camera)};
      Npp8u* const corner = screen_ + i / side * tile.height * step + i % side * tile.width * 3;
      player.template call<nppiNV12ToBGR_8u_P2C3R_Ctx>(nv12, camera.width, bgr_, 3 * camera.width,
                                                       camera);
      player.template call<nppiSet_8u_C3R_Ctx>(black, corner, step, tile);
      player.template call<nppiResize_8u_C3R_Ctx>(bgr_, 3 * camera.width, camera, whole(camera),
                                                  corner, step, tile, picture, NPPI_INTER_LINEAR);
    }
  }

 private:
  static constexpr int side = 8, count = side * side;
  static constexpr NppiSize camera{640, 480};
  static constexpr std::size_t video_bytes = area(camera) * 3 / 2;

  const Npp8u* const videos_ = input<Npp8u>(count * video_bytes);
  Npp8u* const bgr_ = output<Npp8u>("bgr", 3 * area(camera)).actual;
  Npp8u* const screen_ = output<Npp8u>("screen", 3 * area(hd)).actual;
};

/// Microscopy: how sharp each cell is, as the mean of its squared gradient.
class Focus final : public Loop<Focus> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr int step = 4 * longest;
    constexpr NppiPoint origin{0, 0};
    double* sharpness = sharpness_;
    for (const NppiRect& box : boxes_[frame()]) {
      const NppiSize size{box.width, box.height};
      const Npp16u* const first = slide_ + std::ptrdiff_t{box.y} * hd.width + box.x;
      player.template call<nppiConvert_16u32f_C1R_Ctx>(first, 2 * hd.width, cell_, step, size);
      player.template call<nppiFilterSobelVertBorder_32f_C1R_Ctx>(cell_, step, size, origin, dx_,
                                                                  step, size, NPP_BORDER_REPLICATE);
      player.template call<nppiFilterSobelHorizBorder_32f_C1R_Ctx>(
          cell_, step, size, origin, dy_, step, size, NPP_BORDER_REPLICATE);
      player.template call<nppiSqr_32f_C1IR_Ctx>(dx_, step, size);
      player.template call<nppiAddSquare_32f_C1IR_Ctx>(dy_, step, dx_, step, size);
      player.template call<nppiMean_32f_C1R_Ctx>(dx_, step, size, scratch_buffer, sharpness++);
    }
  }

 private:
  static constexpr std::size_t count = 400;
  static constexpr int longest = 96;

  /// Bytes that no cell covers keep their poison, which is NaN and would never compare equal.
  float* temporary(const char* name) {
    return reinterpret_cast<float*>(output<int>(name, area({longest, longest})).actual);
  }

  const Boxes boxes_ = random_boxes(count, 24, longest, hd);
  const Npp16u* const slide_ = input<Npp16u>(area(hd));
  float* const cell_ = temporary("cell");
  float* const dx_ = temporary("dx");
  float* const dy_ = temporary("dy");
  double* const sharpness_ = output<double>("sharpness", count, 1e-5).actual;
};

}  // namespace

void add_trades(Suite& suite) {
  const Names all{"npp_loop", "oneshot", "automatic"};
  suite.add("pulses", all, factory<Pulses>(suite));
  suite.add("stack", all, factory<Stack>(suite));
  suite.add("lines", all, factory<Lines>(suite));
  suite.add("wall", all, factory<Wall>(suite));
  suite.add("focus", all, factory<Focus>(suite));
}

}  // namespace nppbatch::bench
