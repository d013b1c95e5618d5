#include "runtime/cuda/enqueue.hpp"

#include <algorithm>
#include <exception>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "kernels/sort_items.hpp"
#include "runtime/cuda/status.hpp"
#include "runtime/npp/twin.hpp"
#include "runtime/plan/dispatch.hpp"
#include "runtime/plan/names.hpp"

namespace nppbatch::detail {
namespace {

/// Makes later work on `trunk` follow a pool stream's. If CUDA will not, it waits for that work
/// before it throws.
void join(const PoolStream& lane, cudaStream_t trunk) {
  try {
    lane.driver.record(lane.event.get(), lane.stream.get());
    lane.driver.wait(trunk, lane.event.get());
  } catch (...) {
    attempt([&] { lane.driver.synchronize(lane.stream.get()); });
    throw;
  }
}

}  // namespace

void Enqueuer::on_streams(const Stage& stage, const NppStreamContext& trunk, std::uint64_t origin) {
  const std::vector<Step>& steps = program_.schedule.steps;
  if (stage.lanes == 1) {
    for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) enqueue(steps[i], trunk, 0);
    return;
  }

  // If other batches hold some of the pool, the steps share what is left.
  Lanes lanes{trunk};
  auto& pool = lanes.pool;
  while (lanes.count < stage.lanes && (pool[lanes.count] = device_.lane(origin, false)))
    ++lanes.count;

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

void Enqueuer::as_branches(const Stage& stage, const NppStreamContext& trunk) {
  if (stage.lanes == 1) return on_streams(stage, trunk, 0);
  const std::vector<cudaGraphNode_t> fork = driver_.frontier(trunk.hStream);
  std::vector<cudaGraphNode_t> ends;
  const auto end_branch = [&] {
    for (cudaGraphNode_t node : driver_.frontier(trunk.hStream)) {
      if (std::find(ends.begin(), ends.end(), node) == ends.end()) ends.push_back(node);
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

void Enqueuer::enqueue(const Step& step, const NppStreamContext& context, std::size_t lane) {
  if (step.route == Route::kernel)
    return launch(program_.schedule.launches[step.first], context.hStream);
  if (step.route == Route::transfer) return transfer(step.job, context.hStream);
  call(step, Lane(context, workspace_->lane_scratch(lane)));
}

void Enqueuer::launch(const KernelLaunch& launch, cudaStream_t stream) {
  const Bases bases = workspace_ != nullptr ? workspace_->bases() : Bases{};
  const auto [kernel, blocks, argument] =
      dispatch(launch, bases, device_.info(),
               [this](const void* entry) { return device_.resident_blocks(entry); });
  const Kernel::Device& kernels = launch.kernel->device;

  if (launch.sorts()) {
    const KernelLaunch::Sorting& at = launch.sorting;
    const SortItems sort{argument.record,
                         argument.form,
                         launch.kernel->element_bytes,
                         launch.slots,
                         reinterpret_cast<SortCounters*>(bases.zeroed + at.counters),
                         reinterpret_cast<std::uint32_t*>(bases.scratch + at.items),
                         reinterpret_cast<Span*>(bases.scratch + at.spans),
                         reinterpret_cast<Grid*>(bases.scratch + at.grid)};
    driver_.launch(sort_items_kernel(), sort_blocks(argument.form.count), sort_threads, &sort,
                   stream);
  }
  if (kernels.launch != nullptr) {
    return check_cuda(static_cast<cudaError_t>(kernels.launch(kernel, blocks, argument, stream)),
                      "launching a custom operation");
  }
  if (launch.prepares())
    driver_.launch(kernels.prepare, blocks, tuning::block_threads, &argument, stream);
  driver_.launch(kernel, blocks, tuning::block_threads, &argument, stream);
}

void Enqueuer::transfer(std::size_t job, cudaStream_t stream) {
  const Record& record = program_.recording.records[job];
  const Form& form = program_.recording.form_of(job);
  const Extent extent = extent_of(form, record.width, record.height);
  Transfer rows{
      nullptr,      form.pitch[1], nullptr, form.pitch[0], extent.width * form.word[0].bytes,
      extent.height};
  std::uint64_t count = form.count;
  if (rows.height == 1 && form.stride[0] == rows.width && form.stride[1] == rows.width) {
    rows.width *= std::exchange(count, 1);
  } else if (rows.height == 1 && count > 1 &&
             std::min(form.stride[0], form.stride[1]) >= rows.width &&
             std::max(form.stride[0], form.stride[1]) <= INT32_MAX) {
    rows = {nullptr, form.stride[1], nullptr, form.stride[0], rows.width, std::exchange(count, 1)};
  }
  for (std::uint64_t item = 0; item < count; ++item) {
    rows.from = reinterpret_cast<const void*>(record.word[0] + item * form.stride[0]);
    rows.to = reinterpret_cast<void*>(record.word[1] + item * form.stride[1]);
    if (rows.from != rows.to) driver_.copy(rows, stream);
  }
}

void Enqueuer::call(const Step& step, const Lane& lane) {
  const Recording& recording = program_.recording;
  if (step.route == Route::twin) {
    const Record& record = recording.records[step.job];
    const Form& form = recording.form_of(step.job);
    const NppFunction& twin = *find_twin(form, record);
    for (std::uint64_t item = step.first; item < std::uint64_t{step.first} + step.items; ++item) {
      report(step.job, twin, driver_.call(twin, form, record, item, lane));
    }
    return;
  }
  const Opaque& job = recording.opaque_of(step.job);
  if (job.function != nullptr) return report(step.job, *job.function, driver_.call(job, lane));
  try {
    driver_.call(job, lane);
  } catch (...) {
    rethrow_from_task(recording, step.job);
  }
}

void Enqueuer::report(std::size_t job, const NppFunction& function, int status) {
  if (status == 0) return;
  std::string message = job_label(program_.recording, job) + ": " + std::string(function.name) +
                        " returned " + status_name(status) + " (" + std::to_string(status) + ")";
  if (status < 0) throw NppError(message, job, status);
  warnings_.push_back({job, status, std::move(message)});
}

}  // namespace nppbatch::detail
