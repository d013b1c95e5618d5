#include "runtime/cuda/safety.hpp"

#include <algorithm>
#include <future>

#include <nppbatch/error.hpp>

#include "runtime/npp/twin.hpp"

namespace nppbatch::detail {
namespace {

/// More verdicts than this are forgotten, so that ever new sizes cannot fill memory.
constexpr std::size_t max_verdicts = 1 << 16;

struct Verdict {
  bool safe;
  bool general;  ///< It holds for other calls of its kind, as this one got as far as doing work.
};

Verdict try_capture(Device& device, const Recording& recording, std::size_t job, Route route) {
  Driver& driver = device.driver();
  const Scope relaxed(driver, device.info().id);
  const StreamLoan stream = device.idle_stream();
  // An idle one, given back at once, so the submit that follows finds the scratch that this grew.
  const WorkspaceLoan workspace = device.submit_workspace(0);
  const Lane lane(stream->context, workspace->lane_scratch(0));

  // In this mode a call that would block or allocate fails, and harms no capture but this one.
  const Scope strict(driver, cudaStreamCaptureModeThreadLocal);
  driver.begin_capture(lane.stream(), cudaStreamCaptureModeThreadLocal);
  int status = 0;
  try {
    const Record& record = recording.records[job];
    const Form& form = recording.form_of(job);
    status = route == Route::twin ? driver.call(*find_twin(form, record), form, record, 0, lane)
                                  : driver.call(recording.opaque_of(job), lane);
  } catch (...) {
    attempt([&] { driver.destroy(driver.end_capture(lane.stream())); });
    throw;
  }

  Owned<cudaGraph_t> graph;
  try {
    graph = {driver, driver.end_capture(lane.stream())};
  } catch (const CudaError& error) {
    if (error.code() < cudaErrorStreamCaptureUnsupported ||
        error.code() > cudaErrorStreamCaptureWrongThread)
      throw;
    return {false, true};
  }
  if (status < 0) return {false, false};
  const std::vector<cudaGraphNodeType> types = driver.node_types(graph.get());
  const bool plain = std::all_of(types.begin(), types.end(), [](cudaGraphNodeType type) {
    return type == cudaGraphNodeTypeKernel || type == cudaGraphNodeTypeMemset ||
           type == cudaGraphNodeTypeEmpty;
  });
  // With no node and no warning that there was nothing to do, its work may have gone elsewhere.
  return types.empty() ? Verdict{status > 0, false} : Verdict{plain, true};
}

/// 0 for a job that is no NPP call.
std::uint64_t key_of(const Recording& recording, std::size_t job, Route route) {
  if (route == Route::twin)
    return address_of(find_twin(recording.form_of(job), recording.records[job]));
  if (route != Route::opaque || recording.opaque_of(job).function == nullptr) return 0;
  return recording.opaque_of(job).trial_key | 1U;
}

}  // namespace

void Safety::restrain(const Recording& recording,
                      const std::vector<std::unique_ptr<Device>>& devices,
                      std::vector<Site>& sites) {
  // Marks jobs from `job` on, and stops at the first that needs a trial unless it may hold one.
  const auto mark = [&](std::size_t job, bool may_try) {
    for (; job < sites.size(); ++job) {
      Site& site = sites[job];
      const std::uint64_t key = key_of(recording, job, site.route);
      if (key == 0) continue;
      bool safe = false;
      if (site.route == Route::twin || !recording.opaque_of(job).known_unsafe) {
        std::unique_lock lock(mutex_);
        if (const auto known = safe_.find(key); known != safe_.end()) {
          safe = known->second;
        } else {
          if (!may_try) break;
          lock.unlock();
          const Verdict verdict = try_capture(*devices[site.device], recording, job, site.route);
          safe = verdict.safe;
          lock.lock();
          if (safe_.size() == max_verdicts) safe_.clear();
          if (verdict.general) safe_.emplace(key, safe);
        }
      }
      if (!safe) site.restraint = Restraint::unsafe_function;
    }
    return job;
  };
  const std::size_t first_untried = mark(0, false);
  // A forbidden call ends every capture of its thread, so trials have a thread of their own.
  if (first_untried < sites.size()) std::async(std::launch::async, mark, first_untried, true).get();
}

}  // namespace nppbatch::detail
