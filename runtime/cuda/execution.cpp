#include "runtime/cuda/execution.hpp"

#include <algorithm>
#include <exception>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/cuda/graph_builder.hpp"
#include "runtime/engine/trace.hpp"
#include "runtime/jobs/names.hpp"

namespace nppbatch::detail::cuda {
namespace {

class Execution {
 public:
  Execution(const Devices& devices, Scope& scope, const engine::Program& program,
            Resources& resources, const CallersStream& stream,
            const std::shared_ptr<Completion>& completion, std::vector<Warning>& warnings)
      : devices_(devices),
        scope_(scope),
        program_(program),
        resources_(resources),
        stream_(stream),
        completion_(completion),
        warnings_(warnings) {}

  /// With several devices a wave ends by joining them all. One device needs only its own order.
  void run() {
    const std::vector<plan::Stage>& stages = program_.schedule.stages;
    for (auto first = stages.begin(), end = first; first != stages.end(); first = end) {
      end = program_.schedule.one_device
                ? stages.end()
                : std::find_if(first, stages.end(),
                               [&](const plan::Stage& stage) { return stage.wave != first->wave; });
      if (std::all_of(first, end,
                      [&](const plan::Stage& stage) { return stage.device == stream_.device; })) {
        run_at_home(first, end);
      } else {
        run_across_devices(first, end);
      }
    }
  }

 private:
  void run_at_home(plan::StageIterator first, plan::StageIterator end) {
    Device& home = *devices_[stream_.device];
    scope_.use(stream_.device);
    // Only NPP and tasks read the flags, so a fused launch is spared the query.
    const unsigned flags = program_.schedule.calls != 0 ? flags_of(home.driver(), stream_) : 0;
    const NppStreamContext callers = make_context(home.info(), stream_.handle, flags);
    if (program_.schedule.calls == 0 || program_.schedule.strategy != Strategy::automatic ||
        (flags & cudaStreamNonBlocking) != 0) {
      return run_on(home, callers, first, end);
    }

    // Given a blocking stream, NPP makes streams of its own for each thread and never frees them.
    // But a task or a function that uses the legacy stream is in order only on a blocking one.
    const auto stays = [&](const plan::Stage& stage) {
      const auto steps = program_.schedule.steps.begin();
      return std::any_of(
          steps + stage.first_step, steps + stage.end_step, [&](const plan::Step& step) {
            return may_leave_its_stream(program_.analysis.sites[step.job].restraint) ||
                   (step.route == plan::Route::opaque && function_of(program_, step) == nullptr);
          });
    };
    for (auto last = first; first != end; first = last) {
      last = std::find_if(first, end,
                          [&](const plan::Stage& stage) { return stays(stage) != stays(*first); });
      if (!stays(*first) &&
          std::any_of(first, last, [&](const plan::Stage& stage) { return calls_npp(stage); })) {
        run_on_pool(home, first, last);
      } else {
        run_on(home, callers, first, last);
      }
    }
  }

  bool in_graph(const plan::Stage& stage) const {
    return stage.graph != plan::no_graph && resources_.graphs[stage.graph].get() != nullptr;
  }

  bool calls_npp(const plan::Stage& stage) const {
    const auto steps = program_.schedule.steps.begin();
    return !in_graph(stage) && std::any_of(steps + stage.first_step, steps + stage.end_step,
                                           [&](const plan::Step& step) {
                                             return function_of(program_, step) != nullptr;
                                           });
  }

  /// With a pool stream standing in for the caller's.
  void run_on_pool(Device& home, plan::StageIterator first, plan::StageIterator end) {
    const StreamLoan trunk = home.lane(stream_.state.id, true);
    home.driver().record(trunk->event.get(), stream_.handle);
    home.driver().wait(trunk->stream.get(), trunk->event.get());
    try {
      run_on(home, trunk->context, first, end);
    } catch (...) {
      attempt([&] { join(*trunk, stream_.handle); });
      throw;
    }
    join(*trunk, stream_.handle);
  }

  void run_across_devices(plan::StageIterator first, plan::StageIterator end) {
    Driver& driver = devices_.front()->driver();
    scope_.use(stream_.device);
    // An event is recorded on its own device's streams, so one of those is borrowed for its event.
    const StreamLoan fork = devices_[stream_.device]->lane(stream_.state.id, true);
    driver.record(fork->event.get(), stream_.handle);

    std::vector<StreamLoan> trunks;
    trunks.reserve(devices_.size());
    std::exception_ptr failure;
    try {
      for (auto last = first; first != end; first = last) {
        last = std::find_if(
            first, end, [&](const plan::Stage& stage) { return stage.device != first->device; });
        if (first->device == stream_.device) {
          run_at_home(first, last);
          continue;
        }
        scope_.use(first->device);
        const PoolStream& trunk =
            *trunks.emplace_back(devices_[first->device]->lane(stream_.state.id, true));
        driver.wait(trunk.stream.get(), fork->event.get());
        run_on(*devices_[first->device], trunk.context, first, last);
      }
    } catch (...) {
      failure = std::current_exception();
    }
    for (const StreamLoan& trunk : trunks) {
      try {
        join_from_abroad(*trunk);
      } catch (...) {
        attempt([&] { driver.synchronize(trunk->stream.get()); });
        if (!failure) failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
  }

  /// The caller's stream may be a default one, which means the current device's.
  void join_from_abroad(const PoolStream& trunk) {
    scope_.use(trunk.context.nCudaDeviceId);
    trunk.driver.record(trunk.event.get(), trunk.stream.get());
    scope_.use(stream_.device);
    trunk.driver.wait(stream_.handle, trunk.event.get());
  }

  void run_on(Device& device, const NppStreamContext& trunk, plan::StageIterator first,
              plan::StageIterator end) {
    Workspace* workspace = resources_.workspaces[device.info().id].get();
    if (workspace != nullptr && completion_ && workspace->last_use != completion_) {
      upload(device, *workspace, trunk.hStream);
    } else if (workspace != nullptr) {
      workspace->restore_zeroes(device.driver(), program_.schedule.needs[device.info().id],
                                trunk.hStream);
    }
    Enqueuer enqueuer(device, program_, workspace, warnings_);
    for (auto stage = first; stage != end; ++stage) {
      const engine::Trace trace("nppbatch wave");
      if (!in_graph(*stage)) {
        enqueuer.on_streams(*stage, trunk, stream_.state.id);
      } else if (stage == first || stage->graph != (stage - 1)->graph) {
        device.driver().launch(resources_.graphs[stage->graph].get(), trunk.hStream);
      }
    }
  }

  void upload(Device& device, Workspace& workspace, cudaStream_t trunk) {
    workspace.last_use = completion_;
    const kernels::Needs& needs = program_.schedule.needs[device.info().id];
    const void* tables = nullptr;
    if (!needs.tables.empty()) {
      Staging& staging = *resources_.staging.emplace_back(device.stage(needs.tables));
      staging.last_use = completion_;
      tables = staging.block.data();
    }
    workspace.prepare(device.driver(), program_.schedule, device.info().id, tables, trunk);
  }

  const Devices& devices_;
  Scope& scope_;
  const engine::Program& program_;
  Resources& resources_;
  const CallersStream& stream_;
  const std::shared_ptr<Completion>& completion_;
  std::vector<Warning>& warnings_;
};

/// Null if the caller's capture can take such a job.
const char* obstacle_to_capture(const plan::Site& site, int device) {
  switch (site.restraint) {
    case plan::Restraint::uncapturable_task:
      return "it is a task that is not marked capturable()";
    case plan::Restraint::pageable_memory:
      return "it copies pageable memory";
    case plan::Restraint::unsafe_function:
      return "this NPP call is not safe to capture";
    default:
      return site.device == device ? nullptr : "it runs on another device than the stream's";
  }
}

}  // namespace

void require_capturable(const jobs::Recording& recording, const plan::Analysis& analysis,
                        int device) {
  for (std::size_t job = 0; job < recording.records.size(); ++job) {
    if (const char* cause = obstacle_to_capture(analysis.sites[job], device))
      throw Unsupported(job_label(recording, job) + " cannot be captured: " + cause, job);
  }
}

bool needs_workspace(const plan::Schedule& schedule, int device) {
  if (schedule.needs[device].bytes() != 0) return true;
  return schedule.calls != 0 &&
         std::any_of(schedule.stages.begin(), schedule.stages.end(),
                     [&](const plan::Stage& stage) { return stage.device == device; });
}

bool build_graphs(const Devices& devices, const engine::Program& program, Resources& resources) {
  const std::vector<plan::Stage>& stages = program.schedule.stages;
  bool complete = true;
  resources.warnings.clear();
  resources.graphs.resize(std::max<std::size_t>(resources.graphs.size(), program.schedule.graphs));
  for (auto first = stages.begin(), end = first; first != stages.end(); first = end) {
    end = std::find_if(first, stages.end(),
                       [&](const plan::Stage& stage) { return stage.graph != first->graph; });
    if (first->graph == plan::no_graph) continue;

    Device& device = *devices[first->device];
    Driver& driver = device.driver();
    const Scope scope(driver, first->device);
    const Owned<cudaGraph_t> graph = make_graph(
        device, program, resources.workspaces[first->device].get(), first, end, resources.warnings);
    Owned<cudaGraphExec_t>& executable = resources.graphs[first->graph];
    if (graph.get() == nullptr) {
      executable = {};
      complete = false;
    } else if (executable.get() == nullptr || !driver.update(executable.get(), graph.get())) {
      executable = {driver, driver.instantiate(graph.get())};
    }
  }
  return complete;
}

void execute(const Devices& devices, Scope& scope, const engine::Program& program,
             Resources& resources, const CallersStream& stream,
             const std::shared_ptr<Completion>& completion, std::vector<Warning>& warnings) {
  Execution(devices, scope, program, resources, stream, completion, warnings).run();
}

void load_workspace(Device& device, const plan::Schedule& schedule, Workspace& workspace) {
  const kernels::Needs& needs = schedule.needs[device.info().id];
  if (needs.tables.empty() && needs.zeroed == 0 && !workspace.must_zero_versions(schedule))
    return workspace.reserve(needs);
  Driver& driver = device.driver();
  const StreamLoan stream = device.idle_stream();
  try {
    workspace.prepare(driver, schedule, device.info().id, needs.tables.data(),
                      stream->stream.get());
    driver.synchronize(stream->stream.get());
  } catch (...) {
    attempt([&] { driver.synchronize(stream->stream.get()); });
    throw;
  }
}

void capture(Device& device, const engine::Program& program, WorkspaceLoan loan,
             const CallersStream& stream, std::vector<Warning>& warnings) {
  Workspace* const workspace = loan.get();
  if (workspace != nullptr) {
    load_workspace(device, program.schedule, *workspace);
    device.tie_to_capture(stream.handle, std::move(loan));
  }
  Enqueuer enqueuer(device, program, workspace, warnings);
  const NppStreamContext trunk =
      make_context(device.info(), stream.handle, flags_of(device.driver(), stream));
  for (const plan::Stage& stage : program.schedule.stages) enqueuer.as_branches(stage, trunk);
}

}  // namespace nppbatch::detail::cuda
