#include "runtime/engine/engine.hpp"

#include <exception>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/explain.hpp"

namespace nppbatch::detail::engine {

Engine::Engine(Options options, std::vector<DeviceInfo> devices)
    : options_(std::move(options)), devices_(std::move(devices)), log_(options_) {
  if (options_.streams < 1) {
    throw InvalidArgument("option `streams` is " + std::to_string(options_.streams) +
                          "; it must be at least 1");
  }
  if (options_.streams > limits::max_streams) {
    throw LimitExceeded("option `streams` is " + std::to_string(options_.streams) +
                        ", over the limit of " + std::to_string(limits::max_streams));
  }
  if (options_.submit_threads < 1)
    throw InvalidArgument("option `submit_threads` must be at least 1");
  if (options_.max_in_flight == 0)
    throw InvalidArgument("option `max_in_flight` must be at least 1");
  options_.backend = devices_.empty() ? Backend::cpu : Backend::gpu;
}

void Engine::analyse(const jobs::Recording& recording, Strategy strategy, int default_device,
                     Workbench& bench) {
  if (strategy < Strategy::automatic || strategy > Strategy::fused) {
    throw InvalidArgument("argument `strategy`: there is no such strategy");
  }
  check_and_route(recording, strategy, default_device, bench.analysis);
  if (strategy != Strategy::sequential) bench.orderer.order(recording, bench.analysis);
}

void Engine::schedule(const jobs::Recording& recording, const plan::Analysis& analysis,
                      Strategy strategy, plan::Usage usage, Workbench& bench) const {
  const plan::Policy policy{strategy, usage, options_.streams, static_cast<int>(devices_.size())};
  bench.scheduler.schedule(recording, analysis, policy, bench.schedule);
  const LogLevel level = usage == plan::Usage::replayed ? LogLevel::debug : LogLevel::trace;
  if (log_.wants(level)) {
    std::string text = explain(recording, bench.schedule, !devices_.empty());
    text.pop_back();
    log_.write(level, text);
  }
}

void Engine::count(const Program& program) noexcept {
  constexpr auto relaxed = std::memory_order_relaxed;
  tally_.batches.fetch_add(1, relaxed);
  tally_.jobs.fetch_add(program.recording.records.size(), relaxed);
  tally_.launches.fetch_add(program.schedule.kernel_launches, relaxed);
  tally_.calls.fetch_add(program.schedule.calls, relaxed);
}

void Engine::trim() {
  workbenches_.discard_if([](const Workbench& /*bench*/) { return true; });
}

void rethrow_from_task(const jobs::Recording& recording, std::size_t job) {
  std::string cause = "an exception that is no std::exception";
  try {
    throw;
  } catch (const std::exception& error) {
    cause = error.what();
  } catch (...) {  // It has no message.
  }
  std::throw_with_nested(TaskError(job_label(recording, job) + " threw: " + cause, job));
}

}  // namespace nppbatch::detail::engine
