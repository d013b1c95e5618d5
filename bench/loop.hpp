#pragma once

#include <npp.h>

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include <nppbatch/elementwise.hpp>

#include "bench/gpu_workload.hpp"

// A loop is written once, for a `Player` that either calls NPP or records a batch.
namespace nppbatch::bench {

/// Stands in the place of a statistic's scratch buffer.
inline constexpr struct ScratchBuffer {
} scratch_buffer;

class NppPlayer {
 public:
  explicit NppPlayer(const NppLane& lane) : lane_(lane) {}

  template <auto F, class... Arguments>
  void call(Arguments&&... arguments) const {
    check_npp(F(supplied(arguments)..., lane_.context), "a call of the loop");
  }

  template <class T>
  void copy(const T* from, T* to) const {
    check_cuda(cudaMemcpyAsync(to, from, sizeof(T), cudaMemcpyDefault, lane_.context.hStream),
               "cudaMemcpyAsync");
  }

 private:
  template <class T>
  static T& supplied(T& argument) {
    return argument;
  }
  Npp8u* supplied(const ScratchBuffer& /*buffer*/) const { return lane_.scratch; }

  NppLane lane_;
};

class BatchPlayer {
 public:
  explicit BatchPlayer(Batch& batch) : batch_(batch) {}

  template <auto F, class... Arguments>
  void call(Arguments&&... arguments) const {
    std::apply([this](auto&... rest) { batch_.call<F>(rest...); },
               std::tuple_cat(kept(arguments)...));
  }

  template <class T>
  void copy(const T* from, T* to) const {
    batch_.add(nppbatch::copy(signal(from, 1), signal(to, 1)));
  }

 private:
  template <class T>
  static std::tuple<T&> kept(T& argument) {
    return {argument};
  }
  static std::tuple<> kept(const ScratchBuffer& /*buffer*/) { return {}; }

  Batch& batch_;
};

/// What a loop's contenders have in common. The NPP loop and the one-shot go through several frames
/// in turn, and a plan has the first. Each must leave the outputs of that frame as NPP does,
/// temporaries included.
class LoopWorkload : public GpuWorkload {
 public:
  static constexpr std::size_t frames = 8;

  using GpuWorkload::GpuWorkload;

  Forms forms(const std::string& contender) override;

  /// For each frame, `count` boxes with sides from `least` to `most`, `margin` inside the image.
  using Boxes = std::vector<std::vector<NppiRect>>;
  static Boxes random_boxes(std::size_t count, int least, int most, NppiSize image, int margin = 0);

 protected:
  virtual void play(const NppPlayer& player) const = 0;
  virtual void play(const BatchPlayer& player) const = 0;

  /// Gives the outputs what they hold before a frame that is checked.
  virtual void reset() { poison(); }

  /// Takes the outputs as they are now for the right ones.
  virtual void expect_these();

  std::size_t frame() const { return frame_; }

 private:
  void record(Batch& batch) const override;
  NppCalls npp_calls() const override;

  std::size_t frame_ = 0;
  bool expected_ = false;
};

/// `Derived` has `template <class Player> void run(const Player&) const`.
template <class Derived>
class Loop : public LoopWorkload {
 public:
  using LoopWorkload::LoopWorkload;

 private:
  void play(const NppPlayer& player) const override {
    static_cast<const Derived*>(this)->run(player);
  }
  void play(const BatchPlayer& player) const override {
    static_cast<const Derived*>(this)->run(player);
  }
};

}  // namespace nppbatch::bench
