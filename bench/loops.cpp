// Loops as programs have them: temporaries are reused and not declared, and boxes change in every
// frame.

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/loop.hpp"

namespace nppbatch::bench {
namespace {

constexpr NppiSize hd{1920, 1080};
constexpr std::size_t hd_pixels = std::size_t{1920} * 1080;

/// The size of a box, and where it begins in an HD frame.
NppiSize size_of(const NppiRect& box) { return {box.width, box.height}; }
std::size_t first_pixel(const NppiRect& box) {
  return static_cast<std::size_t>(box.y) * hd.width + box.x;
}

class Energy final : public Loop<Energy> {
 public:
  Energy(Gpu& gpu, std::size_t count, std::size_t length)
      : Loop(gpu), count_(count), length_(length) {}

  template <class Player>
  void run(const Player& player) const {
    for (std::size_t i = 0; i < count_; ++i) {
      player.template call<nppsSubC_32f_Ctx>(x_ + i * length_, 1.0F, temporary_, length_);
      player.template call<nppsMul_32f_I_Ctx>(window_, temporary_, length_);
      player.template call<nppsSqr_32f_I_Ctx>(temporary_, length_);
      player.template call<nppsSum_32f_Ctx>(temporary_, length_, energy_ + i, scratch_buffer);
    }
  }

 private:
  const std::size_t count_, length_;
  const float* const x_ = input<float>((count_ + 1) * length_);
  const float* const window_ = x_ + count_ * length_;
  float* const temporary_ = output<float>("temporary", length_).actual;
  float* const energy_ = output<float>("energy", count_, 1e-5).actual;
};

class Crops final : public Loop<Crops> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr float mean[3] = {123.7F, 116.3F, 103.5F}, deviation[3] = {58.4F, 57.1F, 57.4F};
    constexpr int rgb_step = 3 * hd.width;
    const Npp8u* nv12[2] = {frame_, frame_ + hd_pixels};
    player.template call<nppiNV12ToRGB_8u_P2C3R_Ctx>(nv12, hd.width, rgb_, rgb_step, hd);
    float* next = tensor_;
    for (const NppiRect& box : boxes_[frame()]) {
      float* planes[3] = {next, next + pixels, next + 2 * pixels};
      next += 3 * pixels;
      player.template call<nppiResize_8u_C3R_Ctx>(rgb_, rgb_step, hd, box, small_, 192, size,
                                                  NppiRect{0, 0, 64, 128}, NPPI_INTER_LINEAR);
      player.template call<nppiConvert_8u32f_C3R_Ctx>(small_, 192, wide_, 768, size);
      player.template call<nppiSubC_32f_C3IR_Ctx>(mean, wide_, 768, size);
      player.template call<nppiDivC_32f_C3IR_Ctx>(deviation, wide_, 768, size);
      player.template call<nppiCopy_32f_C3P3R_Ctx>(wide_, 768, planes, 256, size);
    }
  }

 private:
  static constexpr std::size_t count = 100, pixels = std::size_t{64} * 128;
  static constexpr NppiSize size{64, 128};

  const Boxes boxes_ = random_boxes(count, 32, 320, hd);
  const Npp8u* const frame_ = input<Npp8u>(hd_pixels * 3 / 2);
  Npp8u* const rgb_ = output<Npp8u>("rgb", 3 * hd_pixels).actual;
  Npp8u* const small_ = output<Npp8u>("small", 3 * pixels).actual;
  float* const wide_ = output<float>("wide", 3 * pixels).actual;
  float* const tensor_ = output<float>("tensor", count * 3 * pixels).actual;
};

class Piv final : public Loop<Piv> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    constexpr int step = side * sizeof(float), surface_step = 33 * sizeof(float);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t corner = i / 32 * 32 * side + i % 32 * 32;
      player.template call<nppiCrossCorrValid_NormLevel_32f_C1R_Ctx>(
          second_ + corner, step, NppiSize{64, 64}, first_ + corner + 16 * side + 16, step,
          NppiSize{32, 32}, surface_, surface_step, scratch_buffer);
      player.template call<nppiMaxIndx_32f_C1R_Ctx>(surface_, surface_step, NppiSize{33, 33},
                                                    scratch_buffer, peak_, place_, place_ + 1);
      player.copy(place_, &found_[i]);
      player.copy(place_ + 1, &found_[count + i]);
    }
  }

 private:
  static constexpr std::size_t count = 1024, side = std::size_t{33} * 32;

  void reset() override {
    poison();
    std::fill(found_.begin(), found_.end(), -1);
  }

  void expect_these() override {
    Loop::expect_these();
    expected_ = found_;
  }

  void check() override {
    Loop::check();
    if (found_ != expected_) throw std::runtime_error("the peaks on the host are not NPP's");
  }

  const float* const first_ = input<float>(2 * side * side);
  const float* const second_ = first_ + side * side;
  float* const surface_ =
      output<float>("surface", std::size_t{33} * 33, 0, correlation_error).actual;
  float* const peak_ = output<float>("peak", 1, 0, correlation_error).actual;
  int* const place_ = output<int>("place", 2).actual;
  mutable std::vector<int> found_ = std::vector<int>(2 * count);  ///< Every x, then every y.
  std::vector<int> expected_;
};

class Inspect final : public Loop<Inspect> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    double* defects = defects_;
    for (const NppiRect& box : boxes_[frame()]) {
      const NppiSize size = size_of(box);
      player.template call<nppiFilterGauss_8u_C1R_Ctx>(frame_ + first_pixel(box), hd.width, smooth_,
                                                       step, size, NPP_MASK_SIZE_5_X_5);
      player.template call<nppiAbsDiff_8u_C1R_Ctx>(smooth_, step, golden_ + first_pixel(box),
                                                   hd.width, difference_, step, size);
      player.template call<nppiCompareC_8u_C1R_Ctx>(difference_, step, Npp8u{20}, mask_, step, size,
                                                    NPP_CMP_GREATER);
      player.template call<nppiErode3x3Border_8u_C1R_Ctx>(
          mask_, step, size, NppiPoint{0, 0}, eroded_, step, size, NPP_BORDER_REPLICATE);
      player.template call<nppiSum_8u_C1R_Ctx>(eroded_, step, size, scratch_buffer, defects++);
    }
  }

 private:
  static constexpr std::size_t count = 500;
  /// With a multiple of 128, NPP's AbsDiff is wrong in some boxes (docs/npp-differences.md).
  static constexpr int step = 192;

  Npp8u* temporary(const char* name) { return output<Npp8u>(name, std::size_t{step} * 128).actual; }

  const Boxes boxes_ = random_boxes(count, 24, 128, hd, 2);
  const Npp8u* const frame_ = input<Npp8u>(2 * hd_pixels);
  const Npp8u* const golden_ = frame_ + hd_pixels;
  Npp8u* const smooth_ = temporary("smooth");
  Npp8u* const difference_ = temporary("difference");
  Npp8u* const mask_ = temporary("mask");
  Npp8u* const eroded_ = temporary("eroded");
  double* const defects_ = output<double>("defects", count).actual;
};

class FrameRois final : public Loop<FrameRois> {
 public:
  FrameRois(Gpu& gpu, std::size_t count) : Loop(gpu), count_(count) {}

  template <class Player>
  void run(const Player& player) const {
    player.template call<nppiCopy_8u_C1R_Ctx>(camera_, hd.width, frame_, hd.width, hd);
    for (std::size_t i = 0; i < count_; ++i) {
      const NppiRect& box = boxes_[frame()][i];
      player.template call<nppiMean_StdDev_8u_C1R_Ctx>(frame_ + first_pixel(box), hd.width,
                                                       size_of(box), scratch_buffer, mean_ + i,
                                                       deviation_ + i);
    }
  }

 private:
  const std::size_t count_;
  const Boxes boxes_ = random_boxes(count_, 16, 256, hd);
  const Npp8u* const camera_ = input<Npp8u>(hd_pixels);
  Npp8u* const frame_ = output<Npp8u>("frame", hd_pixels).actual;
  double* const mean_ = output<double>("mean", count_, 1e-6).actual;
  double* const deviation_ = output<double>("deviation", count_, 1e-6).actual;
};

/// 256 tiles of one square image, in place.
class Tiles final : public Loop<Tiles> {
 public:
  Tiles(Gpu& gpu, std::size_t side, NppiSize tile) : Loop(gpu), side_(side), tile_(tile) {}

  template <class Player>
  void run(const Player& player) const {
    const auto step = static_cast<int>(side_ * sizeof(float));
    for (std::size_t y = 0; y < side_; y += tile_.height) {
      for (std::size_t x = 0; x < side_; x += tile_.width)
        player.template call<nppiMulC_32f_C1IR_Ctx>(-1.0F, image_ + y * side_ + x, step, tile_);
    }
  }

 private:
  void reset() override {
    copy_bytes(image_, original_, side_ * side_ * sizeof(float), gpu().stream);
  }

  const std::size_t side_;
  const NppiSize tile_;
  const float* const original_ = input<float>(side_ * side_);
  float* const image_ = output<float>("image", side_* side_).actual;
};

/// A function that has no kernel of ours.
class Luv final : public Loop<Luv> {
 public:
  using Loop::Loop;

  template <class Player>
  void run(const Player& player) const {
    Npp8u* out = out_;
    for (const NppiRect& box : boxes_[frame()]) {
      player.template call<nppiRGBToLUV_8u_C3R_Ctx>(rgb_ + 3 * first_pixel(box), 3 * hd.width, out,
                                                    step, size_of(box));
      out += box_bytes;
    }
  }

 private:
  static constexpr int step = 3 * 128;
  static constexpr std::size_t count = 200, box_bytes = std::size_t{step} * 128;

  const Boxes boxes_ = random_boxes(count, 24, 128, hd);
  const Npp8u* const rgb_ = input<Npp8u>(3 * hd_pixels);
  Npp8u* const out_ = output<Npp8u>("luv", count* box_bytes).actual;
};

/// Each call needs the one before, so nothing can speed it up.
class Serial final : public Loop<Serial> {
 public:
  Serial(Gpu& gpu, bool fused) : Loop(gpu), fused_(fused) {}

  template <class Player>
  void run(const Player& player) const {
    player.template call<nppsCopy_32f_Ctx>(x_, state_, length);
    for (std::size_t i = 0; i < 500; ++i) {
      if (fused_) {
        player.template call<nppsSqrt_32f_I_Ctx>(state_, length);
      } else {
        player.template call<nppsArctan_32f_I_Ctx>(state_, length);
      }
    }
  }

 private:
  static constexpr std::size_t length = 4096;

  const bool fused_;
  const float* const x_ = input<float>(length);
  float* const state_ = output<float>("state", length).actual;
};

/// Peaks of short signals, whose lengths are all alike or change in every frame.
class Peaks final : public Loop<Peaks> {
 public:
  Peaks(Gpu& gpu, int shortest) : Loop(gpu), boxes_(random_boxes(count, shortest, longest, hd)) {}

  template <class Player>
  void run(const Player& player) const {
    const float* x = x_;
    float* peak = peak_;
    for (const NppiRect& box : boxes_[frame()]) {
      player.template call<nppsMax_32f_Ctx>(x, box.width, peak++, scratch_buffer);
      x += box.width;
    }
  }

  static constexpr int longest = 256;

 private:
  static constexpr std::size_t count = 10'000;

  const Boxes boxes_;
  const float* const x_ = input<float>(count * longest);
  float* const peak_ = output<float>("peak", count).actual;
};

/// Single values that go to pageable memory.
class Readback final : public Loop<Readback> {
 public:
  Readback(Gpu& gpu, std::size_t count) : Loop(gpu), values_(count) {}

  template <class Player>
  void run(const Player& player) const {
    for (std::size_t i = 0; i < values_.size(); ++i) player.copy(x_ + i, &values_[i]);
  }

 private:
  void reset() override { std::fill(values_.begin(), values_.end(), -1.0F); }
  void expect_these() override { expected_ = values_; }

  void check() override {
    if (values_ != expected_) throw std::runtime_error("the values on the host are wrong");
  }

  mutable std::vector<float> values_;
  std::vector<float> expected_;
  const float* const x_ = input<float>(values_.size());
};

}  // namespace

void add_loops(Suite& suite) {
  const Names all{"npp_loop", "oneshot", "automatic"};
  suite.add("energy", all, factory<Energy>(suite, 500U, 8192U));
  suite.add("crops", all, factory<Crops>(suite));
  suite.add("piv", all, factory<Piv>(suite));
  suite.add("inspect", all, factory<Inspect>(suite));
  suite.add("frame_rois", all, factory<FrameRois>(suite, 1000U));
  suite.add("tiles", all, factory<Tiles>(suite, 2048U, NppiSize{128, 128}));
  suite.add("unfused", all, factory<Luv>(suite));
  suite.add("strips", all, factory<Tiles>(suite, 4096U, NppiSize{16, 4096}));
  suite.add("serial", all, factory<Serial>(suite, true));
  suite.add("serial_unfused", all, factory<Serial>(suite, false));
  suite.add("readback", all, factory<Readback>(suite, 1000U));

  suite.add("host/even", {"oneshot"}, factory<Peaks>(suite, Peaks::longest));
  suite.add("host/ragged", {"oneshot"}, factory<Peaks>(suite, 16));
  suite.add("host/renamed", {"oneshot"}, factory<Energy>(suite, 2500U, 64U));
  for (const std::size_t count : {1'000, 10'000, 100'000})
    suite.add("host/regions_" + std::to_string(count), {"oneshot"},
              factory<FrameRois>(suite, count));
}

}  // namespace nppbatch::bench
