#pragma once

#include <array>
#include <vector>

#include <nppbatch/submission.hpp>

#include "runtime/cuda/device.hpp"
#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// Puts the steps of a program on one device's streams.
class Enqueuer {
 public:
  /// `workspace` is null if the program needs none there.
  Enqueuer(Device& device, const Program& program, Workspace* workspace,
           std::vector<Warning>& warnings)
      : device_(device),
        driver_(device.driver()),
        program_(program),
        workspace_(workspace),
        warnings_(warnings) {}

  /// Spreads a stage over pool streams, forked from `trunk` and joined to it whatever happens.
  /// `origin` is the id of the caller's stream.
  void on_streams(const Stage& stage, const NppStreamContext& trunk, std::uint64_t origin);

  /// Makes a stage's lanes branches of the graph that `trunk` is capturing. No pool stream is lent,
  /// since it could not leave the capture.
  void as_branches(const Stage& stage, const NppStreamContext& trunk);

 private:
  /// The streams that a stage was given. Lane 0 is the trunk, and has no loan.
  struct Lanes {
    const NppStreamContext& trunk;
    std::array<StreamLoan, limits::max_streams> pool = {};
    std::size_t count = 1;

    std::size_t of(const Step& step) const { return step.lane % count; }
    const NppStreamContext& context(std::size_t lane) const {
      return lane == 0 ? trunk : pool[lane]->context;
    }
  };

  int threads_for(const Stage& stage, const Lanes& lanes) const;
  void on_threads(const Stage& stage, const Lanes& lanes, int threads);

  void enqueue(const Step& step, const NppStreamContext& context, std::size_t lane);
  void launch(const KernelLaunch& launch, cudaStream_t stream);
  void transfer(std::size_t job, cudaStream_t stream);
  void call(const Step& step, const Lane& lane);
  void report(std::size_t job, const NppFunction& function, int status);

  Device& device_;
  Driver& driver_;
  const Program& program_;
  Workspace* workspace_;
  std::vector<Warning>& warnings_;
};

}  // namespace nppbatch::detail
