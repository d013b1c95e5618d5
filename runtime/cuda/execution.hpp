#pragma once

#include <memory>
#include <vector>

#include "runtime/cuda/enqueue.hpp"

namespace nppbatch::detail::cuda {

using Devices = std::vector<std::unique_ptr<Device>>;

/// What a program holds on the GPUs: for one submit, or for all the launches of a plan.
struct Resources {
  std::vector<WorkspaceLoan> workspaces;  ///< For each device; null where it needs none.
  std::vector<engine::Shelf<Staging>::Loan> staging;
  std::vector<Owned<cudaGraphExec_t>> graphs;
  std::vector<Warning> warnings;  ///< From building the graphs.
};

/// Takes the workspaces of one program as it turns out to need them: for its storage before it is
/// scheduled, and for its tables and scratch after.
template <class Take>
class WorkspaceTaker final : public engine::StorageSource {
 public:
  /// `take(Device&)` returns a WorkspaceLoan.
  WorkspaceTaker(const Devices& devices, std::vector<WorkspaceLoan>& workspaces, Take take)
      : devices_(devices), workspaces_(workspaces), take_(take) {
    workspaces.resize(devices.size());
  }

  Workspace& on(int device) {
    if (!workspaces_[device]) workspaces_[device] = take_(*devices_[device]);
    return *workspaces_[device];
  }

  plan::Storage reserve(int device, const plan::Storage& bytes) override {
    return on(device).reserve(bytes, devices_[device]->options().max_renamed_bytes);
  }

 private:
  const Devices& devices_;
  std::vector<WorkspaceLoan>& workspaces_;
  Take take_;
};

/// Whether the schedule uses any tables or scratch on that device.
bool needs_workspace(const plan::Schedule& schedule, int device);

/// Makes and instantiates the program's graphs. One that is there already is updated in place where
/// CUDA can, which is quicker. False if a capture could not begin: that graph is then null, and its
/// stages run on streams.
bool build_graphs(const Devices& devices, const engine::Program& program, Resources& resources);

/// Enqueues a program in order on the caller's stream, with every other stream joined to that one
/// whatever happens. Its workspaces hold their tables, unless `completion` is given: then they are
/// uploaded on the way, from staging that is kept until then.
void execute(const Devices& devices, Scope& scope, const engine::Program& program,
             Resources& resources, const CallersStream& stream,
             const std::shared_ptr<Completion>& completion, std::vector<Warning>& warnings);

/// Prepares a workspace and waits for that, on a stream that nothing else holds up.
void load_workspace(Device& device, const plan::Schedule& schedule, Workspace& workspace);

/// Throws Unsupported unless a capture on that device can take every job.
void require_capturable(const jobs::Recording& recording, const plan::Analysis& analysis,
                        int device);

/// Adds a program to the graph that the caller's stream is capturing. That graph keeps the
/// workspace, which is null if the program needs none.
void capture(Device& device, const engine::Program& program, WorkspaceLoan loan,
             const CallersStream& stream, std::vector<Warning>& warnings);

}  // namespace nppbatch::detail::cuda
