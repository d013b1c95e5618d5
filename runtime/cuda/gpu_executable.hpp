#pragma once

#include <memory>

#include "runtime/cuda/execution.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

class GpuEngine;

/// The workspaces and graphs of a plan, or of a batch that keeps being submitted.
class GpuExecutable final : public engine::Executable {
 public:
  enum class Owner { plan, cache };

  GpuExecutable(GpuEngine& engine, Owner owner) : engine_(engine), owner_(owner) {}
  ~GpuExecutable() override;

  plan::Storage reserve(int device, const plan::Storage& bytes) override;
  void unload() override;
  void load(const jobs::Recording& recording, const plan::Analysis& analysis,
            plan::Schedule& schedule) override;
  Submission launch(const engine::Program& program, Stream stream) override;

  /// The same on a stream that has been entered, and is not under capture.
  Submission launch(const engine::Program& program, Scope& scope, const CallersStream& stream);

  /// Whether a launch on this stream would wait for no other stream.
  bool free_for(const CallersStream& stream) const {
    return !last_launch_ || last_launch_->precedes(stream.state.id);
  }

 private:
  Workspace& workspace_on(int device);

  GpuEngine& engine_;
  Owner owner_;
  Resources resources_;
  std::shared_ptr<const Completion> last_launch_;
};

}  // namespace nppbatch::detail::cuda
