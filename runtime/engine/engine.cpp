#include "runtime/engine/engine.hpp"

#include <algorithm>
#include <exception>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/explain.hpp"
#include "runtime/plan/rewrite.hpp"

namespace nppbatch::detail::engine {
namespace {

void reserve_storage(const plan::Analysis& analysis, StorageSource& storage, Workbench& bench) {
  bench.addresses.assign(analysis.storage.size(), {});
  for (std::size_t device = 0; device < analysis.storage.size(); ++device) {
    const plan::Storage& bytes = analysis.storage[device];
    if (!bytes.empty()) bench.addresses[device] = storage.reserve(static_cast<int>(device), bytes);
  }
}

}  // namespace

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
  bench.most_jobs = std::max(bench.most_jobs, recording.records.size());
  check_and_order(recording, strategy, default_device, bench);
}

void Engine::order(const jobs::Recording& recording, Strategy strategy, plan::MemoryMap& memory,
                   Workbench& bench) const {
  if (strategy == Strategy::sequential) return;
  if (plan::fuses(strategy)) bench.chain_finder.find(recording, bench.analysis);
  bench.orderer.order(recording, {&memory, options_.max_renamed_bytes, !devices_.empty()},
                      bench.analysis);
}

void Engine::schedule(const jobs::Recording& recording, plan::Analysis& analysis, Strategy strategy,
                      plan::Usage usage, StorageSource& storage, Workbench& bench) {
  bench.most_jobs = std::max(bench.most_jobs, recording.records.size());
  try {
    reserve_storage(analysis, storage, bench);
  } catch (const OutOfMemory& error) {
    if (analysis.versions == 0) throw;
    log_.write(LogLevel::warning,
               std::string("a batch runs with nothing renamed: ") + error.what());
    bench.orderer.order(recording, {}, analysis);
    reserve_storage(analysis, storage, bench);
  }
  plan::Schedule& schedule = bench.schedule;
  if (analysis.rewritten()) {
    rewrite(recording, analysis, bench.addresses, schedule.rewritten);
  } else if (!schedule.rewritten.records.empty()) {
    schedule.rewritten.clear();
  }
  const jobs::Recording& to_run = schedule.to_run(recording);
  const plan::Policy policy{strategy, usage, options_.streams, static_cast<int>(devices_.size()),
                            options_.submit_threads};
  bench.scheduler.schedule(to_run, analysis, policy, schedule);

  jobs_.note(recording.records.size());
  for (std::size_t device = 0; device < analysis.storage.size(); ++device) {
    const plan::Storage& bytes = analysis.storage[device];
    scratch_.note(bytes.versions + bytes.staging + schedule.needs[device].bytes());
  }
  if (log_.wants(LogLevel::info)) report({recording, analysis, schedule}, usage);
}

void Engine::report(const Program& program, plan::Usage usage) const {
  const std::string warning =
      explain_if_serial(program.recording, program.analysis, program.schedule);
  if (!warning.empty()) log_.write(LogLevel::info, warning);
  const LogLevel level = usage == plan::Usage::replayed ? LogLevel::debug : LogLevel::trace;
  if (!log_.wants(level)) return;
  std::string text =
      explain(program.recorded, program.analysis, program.schedule, !devices_.empty());
  text.pop_back();
  log_.write(level, text);
}

void Engine::review() {
  std::uint64_t due = next_review_;
  const std::uint64_t now = tally_.batches;
  if (now < due || !next_review_.compare_exchange_strong(due, now + review_interval_)) return;
  const std::uint64_t most_jobs = jobs_.take_limit();
  const bool benches =
      workbenches_.discard_if([&](const Workbench& bench) { return bench.most_jobs > most_jobs; });
  if (release_scratch_over(scratch_.take_limit()) || benches) {
    constexpr std::uint64_t longest = 1 << 16;
    review_interval_ = std::min(2 * review_interval_, longest);
  }
}

void Engine::count(const Program& program) noexcept {
  constexpr auto relaxed = std::memory_order_relaxed;
  tally_.batches.fetch_add(1, relaxed);
  tally_.jobs.fetch_add(program.recorded.records.size(), relaxed);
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
