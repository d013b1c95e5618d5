#include <nppbatch/plan.hpp>

#include <algorithm>
#include <future>
#include <memory>
#include <new>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/api/plan_state.hpp"
#include "runtime/cuda/fork.hpp"
#include "runtime/engine/trace.hpp"
#include "runtime/plan/explain.hpp"
#include "runtime/plan/relocate.hpp"

namespace nppbatch {
namespace detail::api {
namespace {

template <class... Vectors>
std::size_t bytes_in(const Vectors&... vectors) {
  return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

std::size_t bytes_of(const jobs::Recording& recording) {
  const jobs::ImageJobs& images = recording.attachments.images;
  return bytes_in(recording.records, recording.forms, recording.jobs_of, recording.opaques,
                  recording.accesses, recording.arguments, recording.pointers, images.programs,
                  images.calls, images.arguments, images.program_of, images.call_of);
}

/// Gives an empty array room for `jobs`: `spare` if that is about the right size, as its pages have
/// been touched.
void make_room(Array<Record>& records, std::size_t jobs, Array<Record>& spare) {
  if (spare.capacity() >= jobs && spare.capacity() <= jobs + jobs / 4) return records.swap(spare);
  records.reserve(jobs);
}

/// Copying this many records, 8 MiB, takes many times as long as starting a thread.
constexpr std::size_t jobs_worth_a_thread = 1 << 17;

}  // namespace

PlanState::PlanState(std::shared_ptr<engine::Engine> engine, const jobs::Recording& recording,
                     Strategy strategy)
    : engine_(std::move(engine)), strategy_(strategy), executable_(engine_->make_executable()) {
  const engine::Trace trace("nppbatch plan");
  if (engine_->inherited()) detail::cuda::refuse_forked_child();
  const auto bench = engine_->workbenches().borrow();
  make_room(recording_.records, recording.records.size(), bench->spare_records);
  // The planner reads the caller's records, so the plan's own can be copied meanwhile. But a graph
  // keeps what a task's body points to, which may lie in the body: that must be the plan's copy.
  const bool borrows = recording.opaques.empty() && recording.images().empty() &&
                       recording.records.size() >= jobs_worth_a_thread;
  recording_.forms = recording.forms;
  recording_.jobs_of = recording.jobs_of;
  static_cast<jobs::Footprints&>(recording_) = recording;
  recording_.attachments = recording.attachments;
  const auto copy_records = [&] { recording_.records = recording.records; };
  std::future<void> copying;
  if (borrows) {
    copying = std::async(std::launch::async | std::launch::deferred, copy_records);
  } else {
    copy_records();
  }

  const jobs::Recording& source = borrows ? recording : recording_;
  engine_->analyse(source, strategy, -1, *bench);
  load(source, bench->analysis, *bench);
  analysis_ = bench->analysis;
  if (borrows) copying.get();
}

PlanState::~PlanState() {
  if (engine_->inherited()) {
    static_cast<void>(executable_.release());
    return;
  }
  const auto bench =
      engine_->workbenches().borrow_if([](const engine::Workbench& /*idle*/) { return true; });
  if (!bench) return;
  bench->most_jobs = std::max(bench->most_jobs, recording_.records.size());
  bench->spare_records = std::move(recording_.records);
}

std::unique_lock<std::mutex> PlanState::hold() const {
  if (engine_->inherited()) detail::cuda::refuse_forked_child();
  return std::unique_lock(mutex_);
}

void PlanState::load(const jobs::Recording& recording, plan::Analysis& analysis,
                     engine::Workbench& bench) {
  loaded_ = false;
  executable_->unload();
  engine_->schedule(recording, analysis, strategy_, plan::Usage::replayed, *executable_, bench);
  std::size_t device_bytes = 0;
  for (const kernels::Needs& needs : bench.schedule.needs) device_bytes += needs.bytes();
  for (const plan::Storage& bytes : analysis.storage) device_bytes += bytes.versions;
  executable_->load(recording, analysis, bench.schedule);
  try {
    schedule_ = bench.schedule;
  } catch (const std::bad_alloc&) {
    // Half a copy could not even be explained. The bench's own is whole, if larger than it need be.
    std::swap(schedule_, bench.schedule);
  }
  device_bytes_ = device_bytes;
  loaded_ = true;
}

Submission PlanState::launch(Stream stream) {
  const engine::Trace trace("nppbatch launch");
  const auto lock = hold();
  // Only after a rebind that failed while it loaded.
  if (!loaded_) {
    // Loading may order the jobs again, and that may fail half way.
    const auto bench = engine_->workbenches().borrow();
    bench->analysis = analysis_;
    load(recording_, bench->analysis, *bench);
    std::swap(analysis_, bench->analysis);
  }
  return executable_->launch(program(), stream);
}

void PlanState::rebind(const std::vector<Move>& moves) {
  const engine::Trace trace("nppbatch rebind");
  std::vector<plan::Relocation> relocations;
  for (const Move& move : moves) {
    if (move.bytes == 0) continue;
    relocations.push_back(
        {{address_of(move.from), address_of(move.from) + move.bytes}, address_of(move.to)});
  }

  const auto lock = hold();
  plan::Displacement displacement(recording_, analysis_.summary, relocations,
                                  !engine_->devices().empty());
  const bool analysis_holds =
      displacement.faithful() && !analysis_.rewritten() && analysis_.links.empty() &&
      std::all_of(relocations.begin(), relocations.end(), [&](const plan::Relocation& move) {
        return engine_->interchangeable(move.from, move.target());
      });

  const auto bench = engine_->workbenches().borrow();
  displacement.toggle(recording_, analysis_.summary);
  try {
    if (!analysis_holds) engine_->analyse(recording_, strategy_, -1, *bench);
    load(recording_, analysis_holds ? analysis_ : bench->analysis, *bench);
  } catch (...) {
    displacement.toggle(recording_, analysis_.summary);
    throw;
  }
  if (!analysis_holds) std::swap(analysis_, bench->analysis);
}

PlanSummary PlanState::summary() const {
  const auto lock = hold();
  PlanSummary summary;
  summary.jobs = recording_.records.size();
  summary.waves = schedule_.waves;
  summary.launches = schedule_.kernel_launches;
  summary.calls = schedule_.calls;
  summary.lanes = widest(schedule_);
  summary.graphs = schedule_.graphs;
  summary.versions = analysis_.versions;
  summary.host_bytes =
      bytes_of(recording_) + bytes_of(schedule_.rewritten) +
      bytes_in(analysis_.kernels, analysis_.sites, analysis_.links, analysis_.chains,
               analysis_.wave, analysis_.longest_path, analysis_.renamed, analysis_.staged,
               analysis_.write_backs, analysis_.summary.groups, analysis_.summary.columns,
               schedule_.stages, schedule_.steps, schedule_.launches);
  summary.device_bytes = device_bytes_;
  return summary;
}

std::string PlanState::explain() const {
  const auto lock = hold();
  return detail::plan::explain(recording_, analysis_, schedule_, !engine_->devices().empty());
}

std::string PlanState::to_dot() const {
  const auto lock = hold();
  return detail::plan::to_dot(program().recording, schedule_);
}

}  // namespace detail::api

Plan::Plan() noexcept = default;
Plan::Plan(Plan&& other) noexcept = default;
Plan& Plan::operator=(Plan&& other) noexcept = default;
Plan::~Plan() = default;
Plan::Plan(std::unique_ptr<detail::api::PlanState> state) noexcept : state_(std::move(state)) {}

Submission Plan::launch(Stream stream) const { return state().launch(stream); }
void Plan::rebind(const std::vector<Move>& moves) { state().rebind(moves); }
PlanSummary Plan::summary() const { return state().summary(); }
std::string Plan::explain() const { return state().explain(); }
std::string Plan::to_dot() const { return state().to_dot(); }

detail::api::PlanState& Plan::state() const {
  if (!state_) throw InvalidArgument("this plan is empty: it was default-made or moved from");
  return *state_;
}

}  // namespace nppbatch
