#include "runtime/cuda/enqueue.hpp"

#include <algorithm>
#include <cstring>
#include <exception>
#include <optional>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/cuda/capture_lock.hpp"
#include "runtime/cuda/commands.hpp"
#include "runtime/jobs/names.hpp"
#include "runtime/npp/equivalent.hpp"
#include "runtime/plan/rewrite.hpp"

namespace nppbatch::detail::cuda {
namespace {

class StreamQueue final : public CommandQueue {
 public:
  StreamQueue(Driver& driver, cudaStream_t stream) : driver_(driver), stream_(stream) {}

  void push(const kernels::KernelCall& call) override { driver_.launch(call, stream_); }
  void push(const Transfer& transfer) override { driver_.copy(transfer, stream_); }

 private:
  Driver& driver_;
  cudaStream_t stream_;
};

}  // namespace

void join(const PoolStream& lane, cudaStream_t trunk) {
  try {
    lane.driver.record(lane.event.get(), lane.stream.get());
    lane.driver.wait(trunk, lane.event.get());
  } catch (...) {
    attempt([&] { lane.driver.synchronize(lane.stream.get()); });
    throw;
  }
}

const jobs::NppFunction* function_of(const engine::Program& program, const plan::Step& step) {
  const jobs::Recording& recording = program.recording;
  if (step.route == plan::Route::npp) return npp::find_equivalent(recording, step.job);
  return step.route == plan::Route::opaque ? recording.opaque_of(step.job).function : nullptr;
}

void Enqueuer::on_streams(const plan::Stage& stage, const NppStreamContext& trunk,
                          std::uint64_t origin) {
  const std::vector<plan::Step>& steps = program_.schedule.steps;
  if (stage.reason == plan::Reason::staged) {
    device_.drain(trunk.hStream);
    for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i)
      copy_staged(program_.recorded, program_.recording, steps[i].job, steps[i].items,
                  steps[i].route);
    return;
  }
  if (stage.lanes == 1) {
    for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) enqueue(steps[i], trunk, 0);
    return;
  }

  // If other batches hold some of the pool, the steps share what is left.
  Lanes lanes{trunk};
  auto& pool = lanes.pool;
  const auto wanted = std::min<std::size_t>(stage.lanes, device_.options().streams);
  while (lanes.count < wanted && (pool[lanes.count] = device_.lane(origin, false))) ++lanes.count;

  std::exception_ptr failure;
  try {
    if (lanes.count > 1) driver_.record(pool[1]->event.get(), trunk.hStream);
    for (std::size_t lane = 1; lane < lanes.count; ++lane)
      driver_.wait(pool[lane]->stream.get(), pool[1]->event.get());
    if (const int threads = threads_for(stage, lanes); threads > 1) {
      on_threads(stage, lanes, threads);
    } else {
      for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
        const std::size_t lane = lanes.of(steps[i]);
        enqueue(steps[i], lanes.context(lane), lane);
      }
    }
  } catch (...) {
    failure = std::current_exception();
  }
  for (std::size_t lane = 1; lane < lanes.count; ++lane) {
    try {
      join(*pool[lane], trunk.hStream);
    } catch (...) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void Enqueuer::as_branches(const plan::Stage& stage, const NppStreamContext& trunk) {
  if (stage.lanes == 1) return on_streams(stage, trunk, 0);
  const std::vector<Dependency> fork = driver_.frontier(trunk.hStream);
  std::vector<Dependency> ends;
  const auto end_branch = [&] {
    for (const Dependency& end : driver_.frontier(trunk.hStream)) {
      const auto same = [&](const Dependency& known) {
        return std::memcmp(&known, &end, sizeof end) == 0;
      };
      if (std::none_of(ends.begin(), ends.end(), same)) ends.push_back(end);
    }
  };
  try {
    for (std::uint32_t lane = 0; lane < stage.lanes; ++lane) {
      driver_.set_frontier(trunk.hStream, fork);
      for (std::uint32_t i = stage.first_step + lane; i < stage.end_step; i += stage.lanes) {
        enqueue(program_.schedule.steps[i], trunk, lane);
      }
      end_branch();
    }
    driver_.set_frontier(trunk.hStream, ends);
  } catch (...) {
    attempt([&] {
      end_branch();
      driver_.set_frontier(trunk.hStream, ends);
    });
    throw;
  }
}

void Enqueuer::enqueue(const plan::Step& step, const NppStreamContext& context, std::size_t lane) {
  const plan::Restraint restraint = program_.analysis.sites[step.job].restraint;
  if (has_commands(step)) {
    if (step.route == plan::Route::transfer && restraint == plan::Restraint::pageable_memory)
      device_.drain(context.hStream);
    StreamQueue queue(driver_, context.hStream);
    try {
      return push_commands(device_, program_, workspace_, step, queue);
    } catch (...) {
      if (workspace_ != nullptr) workspace_->distrust_zeroes();
      throw;
    }
  }
  std::optional<DeviceWideLock> lock;
  if (may_leave_its_stream(restraint)) lock.emplace();
  // Told that its stream is a blocking one, NPP does the edges of rows on streams of its own, and
  // on a busy GPU those run ahead of the calls before.
  NppStreamContext told = context;
  const bool is_task =
      step.route == plan::Route::opaque && program_.recording.opaque_of(step.job).is_task();
  if (!is_task && restraint != plan::Restraint::unsafe_function)
    told.nStreamFlags = cudaStreamNonBlocking;
  call(step, Lane(told, workspace_->lane_scratch(lane)));
}

void Enqueuer::call(const plan::Step& step, const Lane& lane) {
  const jobs::Recording& recording = program_.recording;
  if (step.route == plan::Route::npp) {
    const jobs::NppFunction& equivalent = *npp::find_equivalent(recording, step.job);
    for (std::uint64_t item = step.first; item < std::uint64_t{step.first} + step.items; ++item) {
      report(step.job, equivalent, driver_.call(equivalent, recording, step.job, item, lane));
    }
    return;
  }
  const jobs::Opaque& job = recording.opaque_of(step.job);
  if (job.function != nullptr)
    return report(step.job, *job.function, driver_.call(recording, job, lane));
  try {
    driver_.call(recording, job, lane);
  } catch (...) {
    engine::rethrow_from_task(recording, step.job);
  }
}

void Enqueuer::report_status(std::size_t job, const jobs::NppFunction& function, int status) {
  std::string message = job_label(program_.recording, job) + ": " + std::string(function.name) +
                        " returned " + npp::status_name(status) + " (" + std::to_string(status) +
                        ")";
  if (status < 0) throw NppError(message, job, status);
  warnings_.push_back({job, status, std::move(message)});
}

}  // namespace nppbatch::detail::cuda
