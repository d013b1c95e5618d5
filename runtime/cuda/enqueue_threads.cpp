// The part of Enqueuer that shares a stage's NPP calls among threads.
#include <omp.h>

#include <algorithm>
#include <exception>
#include <iterator>
#include <mutex>

#include "runtime/cuda/enqueue.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// Waking a thread can take as long as about ten short calls.
constexpr std::size_t calls_per_thread = 16;

bool calls_npp(const plan::Step& step) {
  return step.route == plan::Route::opaque || step.route == plan::Route::npp;
}

}  // namespace

int Enqueuer::threads_for(const plan::Stage& stage, const Lanes& lanes) const {
  const auto allowed = static_cast<std::size_t>(device_.options().submit_threads);
  if (allowed == 1) return 1;
  std::size_t calls = 0;
  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    const plan::Step& step = program_.schedule.steps[i];
    // The caller's code runs on the caller's thread, and in order with all that shares its lane.
    if (step.route == plan::Route::opaque && !program_.recording.opaque_of(step.job).is_npps_own())
      return 1;
    if (calls_npp(step)) calls += step.items;
  }
  return static_cast<int>(std::min({allowed, lanes.count, calls / calls_per_thread}));
}

/// A lane belongs to one thread. The trunk may be the caller's per-thread stream, and falls to
/// OpenMP's thread 0, which is the caller.
void Enqueuer::on_threads(const plan::Stage& stage, const Lanes& lanes, int threads) {
  const std::vector<plan::Step>& steps = program_.schedule.steps;
  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    const std::size_t lane = lanes.of(steps[i]);
    if (!calls_npp(steps[i])) enqueue(steps[i], lanes.context(lane), lane);
  }
  workspace_->lane_scratch(lanes.count - 1);  // So that no thread has to add one.

  // Each thread goes on to a failure of its own, so the first of all is the one a loop would meet.
  std::mutex mutex;
  std::exception_ptr failure;
  std::uint32_t failed_step = stage.end_step;
#pragma omp parallel num_threads(threads)
  {
    const auto team = static_cast<std::size_t>(omp_get_num_threads());
    const auto member = static_cast<std::size_t>(omp_get_thread_num());
    std::uint32_t i = stage.first_step;
    try {
      const Scope scope(driver_, device_.info().id);
      std::vector<Warning> warnings;
      Enqueuer own(device_, program_, workspace_, warnings);
      for (; i < stage.end_step; ++i) {
        const std::size_t lane = lanes.of(steps[i]);
        if (calls_npp(steps[i]) && lane % team == member)
          own.enqueue(steps[i], lanes.context(lane), lane);
      }
      const std::lock_guard lock(mutex);
      std::move(warnings.begin(), warnings.end(), std::back_inserter(warnings_));
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (i <= failed_step) {
        failed_step = i;
        failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nppbatch::detail::cuda
