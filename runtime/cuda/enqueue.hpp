#pragma once

#include <array>
#include <vector>

#include <nppbatch/submission.hpp>

#include "runtime/cuda/device.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

/// Makes later work on `trunk` follow a pool stream's. If CUDA will not, it waits for that work
/// before it throws.
void join(const PoolStream& lane, cudaStream_t trunk);

/// The function with an NPP signature that the step calls, or null.
const jobs::NppFunction* function_of(const engine::Program& program, const plan::Step& step);

/// Whether such a job may use the legacy stream, or wait for the whole device.
inline bool may_leave_its_stream(plan::Restraint restraint) {
  return restraint == plan::Restraint::unproven_function ||
         restraint == plan::Restraint::unsafe_function;
}

/// Puts the steps of a program on one device's streams.
class Enqueuer {
 public:
  /// `workspace` is null if the program needs none there.
  Enqueuer(Device& device, const engine::Program& program, Workspace* workspace,
           std::vector<Warning>& warnings)
      : device_(device),
        driver_(device.driver()),
        program_(program),
        workspace_(workspace),
        warnings_(warnings) {}

  /// Spreads a stage over pool streams, forked from `trunk` and joined to it whatever happens.
  /// `origin` is the id of the caller's stream.
  void on_streams(const plan::Stage& stage, const NppStreamContext& trunk, std::uint64_t origin);

  /// Makes a stage's lanes branches of the graph that `trunk` is capturing. No pool stream is lent,
  /// since it could not leave the capture.
  void as_branches(const plan::Stage& stage, const NppStreamContext& trunk);

  /// Makes the NPP calls of a step, or runs its task.
  void call(const plan::Step& step, const Lane& lane);

 private:
  /// The streams that a stage was given. Lane 0 is the trunk, and has no loan.
  struct Lanes {
    const NppStreamContext& trunk;
    std::array<StreamLoan, limits::max_streams> pool = {};
    std::size_t count = 1;

    std::size_t of(const plan::Step& step) const { return step.lane % count; }
    const NppStreamContext& context(std::size_t lane) const {
      return lane == 0 ? trunk : pool[lane]->context;
    }
  };

  int threads_for(const plan::Stage& stage, const Lanes& lanes) const;
  void on_threads(const plan::Stage& stage, const Lanes& lanes, int threads);

  void enqueue(const plan::Step& step, const NppStreamContext& context, std::size_t lane);
  void report(std::size_t job, const jobs::NppFunction& function, int status) {
    if (status != 0) report_status(job, function, status);
  }
  void report_status(std::size_t job, const jobs::NppFunction& function, int status);

  Device& device_;
  Driver& driver_;
  const engine::Program& program_;
  Workspace* workspace_;
  std::vector<Warning>& warnings_;
};

}  // namespace nppbatch::detail::cuda
