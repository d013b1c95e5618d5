#include "runtime/cuda/gpu_executable.hpp"

#include <functional>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/cuda/gpu_engine.hpp"

namespace nppbatch::detail::cuda {

GpuExecutable::~GpuExecutable() {
  unload();
  attempt([this] {
    const Scope scope(*engine_.driver_);
    resources_.graphs.clear();  // CUDA keeps one that is in flight until it has run.
  });
}

/// The workspaces go back to the shelves, to be used again or freed once the last launch is over.
void GpuExecutable::unload() {
  for (const WorkspaceLoan& workspace : resources_.workspaces) {
    if (workspace) workspace->last_use = last_launch_;
  }
  resources_.workspaces.clear();
}

Workspace& GpuExecutable::workspace_on(int device) {
  const auto take = owner_ == Owner::plan ? &Device::plan_workspace : &Device::cache_workspace;
  return WorkspaceTaker(engine_.gpus_, resources_.workspaces, std::mem_fn(take)).on(device);
}

plan::Storage GpuExecutable::reserve(int device, const plan::Storage& bytes) {
  return workspace_on(device).reserve(bytes, engine_.options().max_renamed_bytes);
}

void GpuExecutable::load(const jobs::Recording& recording, const plan::Analysis& analysis,
                         plan::Schedule& schedule) {
  const Devices& devices = engine_.gpus_;
  Scope scope(*engine_.driver_);
  resources_.workspaces.resize(devices.size());
  for (int device = 0; device < static_cast<int>(devices.size()); ++device) {
    if (!needs_workspace(schedule, device)) continue;
    scope.use(device);
    load_workspace(*devices[device], schedule, workspace_on(device));
    schedule.needs[device].tables.clear();
  }
  if (build_graphs(devices, {recording, analysis, schedule}, resources_)) return;
  const char* cause = "another thread's device-wide call kept a capture from beginning";
  if (owner_ == Owner::cache) throw Error(cause);
  engine_.log().write(LogLevel::warning, std::string("a plan runs on streams: ") + cause);
}

Submission GpuExecutable::launch(const engine::Program& program, Stream on) {
  Driver& driver = *engine_.driver_;
  Scope scope(driver);
  const CallersStream stream = enter_stream(driver, scope, on, engine_.gpus_.size());
  if (stream.state.capturing) {
    const auto bench = engine_.workbenches().borrow();
    bench->analysis = program.analysis;
    return engine_.add_to_capture(program.recorded, program.schedule.strategy, *bench, stream);
  }
  engine_.release_excess();
  return launch(program, scope, stream);
}

Submission GpuExecutable::launch(const engine::Program& program, Scope& scope,
                                 const CallersStream& stream) {
  InFlight::Ticket ticket(engine_.gpus_[stream.device]->in_flight(), stream);
  // Launches share the plan's scratch, and its outputs.
  if (last_launch_) last_launch_->order_before(stream);
  last_launch_ = ticket.completion();
  std::vector<Warning> warnings = resources_.warnings;
  execute(engine_.gpus_, scope, program, resources_, stream, nullptr, warnings);
  ticket.close();
  return engine_.conclude(program, ticket.completion(), std::move(warnings));
}

}  // namespace nppbatch::detail::cuda
