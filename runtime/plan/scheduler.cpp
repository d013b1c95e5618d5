#include "runtime/plan/scheduler.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/check_form.hpp"

namespace nppbatch::detail::plan {
namespace {

/// Where several threads enqueue, brief calls are worth a lane for every so many. One thread is
/// slower than the GPU at those, and lanes would only cost it more.
constexpr std::uint64_t brief_calls_per_lane = 4;

/// A smaller launch is over before a lane could be forked for it.
constexpr std::uint64_t lane_worthy_bytes = 1 << 20;

/// On an H100 each branch adds about 1 us to the launch of a graph. Half the branches were quicker
/// for 256 short calls and all of them for 256 long ones, so in between each gets a few calls.
constexpr std::uint64_t calls_per_branch = 6;

/// Jobs that may overlap outside a graph share one stage, whatever keeps them out.
Restraint stage_of(const Site& site) {
  return site.restraint == Restraint::capture_not_allowed ? Restraint::uncapturable_task
                                                          : site.restraint;
}

}  // namespace

void Scheduler::schedule(const jobs::Recording& recording, const Analysis& analysis,
                         const Policy& policy, Schedule& schedule) {
  recording_ = &recording;
  analysis_ = &analysis;
  policy_ = policy;
  schedule_ = &schedule;

  schedule.strategy = policy.strategy;
  schedule.stages.clear();
  schedule.steps.clear();
  schedule.reset(std::max(policy.devices, 1));
  schedule.waves = schedule.graphs = 0;
  schedule.calls = 0;
  schedule.first_write_back = callers_jobs(recording, analysis);
  const Array<Site>& sites = analysis.sites;
  schedule.one_device =
      policy.devices < 2 || std::all_of(sites.begin(), sites.end(), [&](const Site& site) {
        return site.device == sites[0].device;
      });
  if (sites.empty()) return;

  begin_lowering();
  if (policy.strategy == Strategy::sequential) return add_in_order();

  sort_jobs();
  schedule.waves = analysis.waves;
  const std::uint32_t* next = order_.begin();
  for (wave_ = 0; wave_ < analysis.waves; ++wave_) {
    for (const std::uint32_t* const end = order_.begin() + ends_[wave_]; next != end;) {
      device_ = sites[*next].device;
      const auto here = [&](std::uint32_t job) { return sites[job].device == device_; };
      const std::uint32_t* const first =
          std::exchange(next, schedule.one_device ? end : std::partition_point(next, end, here));
      add_wave({first, static_cast<std::size_t>(next - first)});
    }
  }
  form_graphs();
}

/// Puts all jobs on one lane, with a new wave wherever the device changes.
void Scheduler::add_in_order() {
  const Array<Site>& sites = analysis_->sites;
  for (std::uint32_t job = 0; job < sites.size(); ++job) {
    schedule_->begin_wave(device_ = sites[job].device);
    add_steps(job, 1);
    if (job + 1 == sites.size() || sites[job + 1].device != device_) {
      wave_ = schedule_->waves++;
      close_stage(Restraint::none);
    }
  }
}

/// The family that lowers the job with others, or the number of families if none does.
NPPBATCH_INLINE std::uint32_t Scheduler::kind_of(std::uint32_t job) const {
  if (!fuses(policy_.strategy) || !has_kernel(analysis_->sites[job].route))
    return static_cast<std::uint32_t>(lowerings_.size());
  const kernels::Link link = analysis_->link_of(job);
  // A chain's sampler does the work of its conversion, but cannot store that one's output.
  const bool alone =
      link.member == kernels::Member::none ||
      (link.member == kernels::Member::source && link.store == kernels::Store::needed);
  if (alone) return families_[recording_->records[job].form];
  return static_cast<std::uint32_t>(link.member == kernels::Member::term ? Family::accumulate
                                                                         : Family::chain);
}

void Scheduler::sort_jobs() {
  const Analysis& analysis = *analysis_;
  const auto jobs = static_cast<std::uint32_t>(analysis.sites.size());
  const bool one_kind =
      !fuses(policy_.strategy) || families_present_ == 0 ||
      (analysis.only_kernels && (families_present_ & (families_present_ - 1)) == 0);
  if (one_kind && analysis.waves == 1 && schedule_->one_device) {
    if (const std::size_t known = counting_.size(); known < jobs) {
      counting_.resize(jobs);
      std::iota(counting_.begin() + known, counting_.end(), static_cast<std::uint32_t>(known));
    }
    order_ = {counting_.data(), jobs};
    return ends_.assign(1, jobs);
  }

  // A counting sort by wave and kind. Only the kinds that are present get counters.
  std::array<std::uint32_t, 32> rank_of{};
  std::uint32_t kinds = 0;
  for (std::size_t kind = 0; kind <= lowerings_.size(); ++kind) {
    if (kind == lowerings_.size() || (families_present_ >> kind & 1U) != 0) rank_of[kind] = kinds++;
  }
  ends_.assign(std::size_t{analysis.waves} * kinds, 0);
  keys_.resize(jobs);
  sorted_.resize(jobs);
  std::uint32_t *const keys = keys_.data(), *const ends = ends_.data();
  // The jobs of a chain have one key, but for a conversion that may run by itself.
  bool shares_key = false;
  for (std::uint32_t job = 0, key = 0; job < jobs; ++job) {
    prefetch_after(recording_->records[job]);
    const kernels::Link link = analysis.link_of(job);
    if (!shares_key || !link.joins())
      key = (analysis.wave.empty() ? 0 : analysis.wave[job]) * kinds + rank_of[kind_of(job)];
    shares_key = link.member != kernels::Member::source;
    ++ends[keys[job] = key];
  }
  std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
  for (std::uint32_t job = 0; job < jobs; ++job) sorted_[ends[keys[job]]++] = job;
  for (std::uint32_t wave = 0; wave < analysis.waves; ++wave)
    ends_[wave] = ends_[(wave + std::size_t{1}) * kinds - 1];
  order_ = sorted_;

  if (schedule_->one_device) return;
  const auto key = [&](std::uint32_t job) {
    return std::make_tuple(analysis.sites[job].device, keys_[job], job);
  };
  for (std::uint32_t wave = 0, first = 0; wave < analysis.waves; first = ends_[wave++]) {
    std::sort(sorted_.begin() + first, sorted_.begin() + ends_[wave],
              [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
  }
}

bool Scheduler::graphed(Restraint restraint) const {
  if (policy_.devices == 0 || restraint != Restraint::none) return false;
  return policy_.strategy == Strategy::graph ||
         (policy_.strategy == Strategy::automatic && policy_.usage == Usage::replayed);
}

/// The jobs of one wave on one device.
void Scheduler::add_wave(kernels::Jobs jobs) {
  schedule_->begin_wave(device_);
  const bool any_staged = !analysis_->staged.empty();
  if (any_staged) add_staged(jobs, Route::upload);
  const std::uint32_t* next = jobs.begin();
  while (next != jobs.end() && kind_of(*next) != lowerings_.size()) {
    const std::uint32_t family = kind_of(*next);
    const auto own = [&](std::uint32_t job) { return kind_of(job) == family; };
    const std::uint32_t* const first =
        std::exchange(next, std::partition_point(next, jobs.end(), own));
    add_launch_steps(family, {first, static_cast<std::size_t>(next - first)});
  }
  add_unfused({next, static_cast<std::size_t>(jobs.end() - next)});
  if (any_staged) add_staged(jobs, Route::download);
}

/// A stage in which the host does its part of the wave's uploads, or of its downloads.
void Scheduler::add_staged(kernels::Jobs jobs, Route route) {
  const Site* const sites = analysis_->sites.data();
  for (std::size_t first = 0, end = 0; first < jobs.size(); first = end) {
    end = first + 1;
    if (sites[jobs[first]].route != route) continue;
    while (end < jobs.size() && jobs[end] == jobs[end - 1] + 1 && sites[jobs[end]].route == route)
      ++end;
    schedule_->steps.push_back({route, 0, jobs[first], 0, static_cast<std::uint32_t>(end - first)});
  }
  close_stage(Restraint::pageable_memory);
}

/// Ends the stage of the wave's launches, and adds one for each Restraint among these jobs.
void Scheduler::add_unfused(kernels::Jobs jobs) {
  if (jobs.empty()) return close_stage(Restraint::none);
  const Array<Site>& sites = analysis_->sites;
  unsigned restraints = 0;
  for (const std::uint32_t job : jobs)
    restraints |= 1U << static_cast<unsigned>(stage_of(sites[job]));
  const auto present = [&](Restraint restraint) {
    return (restraints >> static_cast<unsigned>(restraint) & 1U) != 0;
  };

  for (const Restraint restraint :
       {Restraint::none, Restraint::uncapturable_task, Restraint::pageable_memory,
        Restraint::unproven_function, Restraint::unsafe_function}) {
    if (restraints >> static_cast<unsigned>(restraint) == 0) break;
    for (std::size_t i = 0; present(restraint) && i < jobs.size(); ++i) {
      if (stage_of(sites[jobs[i]]) == restraint)
        add_steps(jobs[i], restraint < Restraint::pageable_memory ? graph_lanes : 1);
    }
    if (restraint != Restraint::none && !present(restraint)) continue;
    // Tasks join the other steps on the pool, unless those go into a graph that is asked for or
    // that holds many calls.
    if (restraint == Restraint::none && present(Restraint::uncapturable_task) &&
        !(graphed(restraint) && (policy_.strategy == Strategy::graph || present(restraint)))) {
      continue;
    }
    close_stage(restraint);
  }
}

void Scheduler::begin_lowering() {
  const std::vector<Form>& forms = recording_->forms;
  kernels_ = analysis_->kernels;
  // The write-backs have forms of their own.
  while (kernels_.size() < forms.size())
    kernels_.push_back(check_form(*recording_, recording_->jobs_of[kernels_.size()].first));
  batch_ = {recording_->records,
            forms,
            recording_->jobs_of,
            kernels_,
            recording_->images().programs,
            recording_->images().program_of,
            analysis_->links};
  families_.resize(forms.size());
  constexpr std::uint32_t linked =
      1U << static_cast<int>(Family::chain) | 1U << static_cast<int>(Family::accumulate);
  families_present_ = analysis_->links.empty() ? 0 : linked;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (forms[form].op == Op::opaque) continue;
    families_[form] = static_cast<std::uint32_t>(kernels::family_of(forms[form]));
    families_present_ |= 1U << families_[form];
  }
  for (std::size_t family = 0; family < lowerings_.size(); ++family) {
    if ((families_present_ >> family & 1U) != 0)
      lowerings_[family]->begin_batch(batch_, *schedule_);
  }
}

void Scheduler::add_launch_steps(std::uint32_t family, kernels::Jobs jobs) {
  const std::size_t first_launch = schedule_->launches.size();
  try {
    lowerings_[family]->lower(jobs);
  } catch (const LimitExceeded& error) {
    const std::size_t job = error.job().value_or(jobs[0]);
    throw LimitExceeded(job_label(*recording_, job) + ": " + error.what(), job);
  }
  for (std::size_t i = first_launch; i < schedule_->launches.size(); ++i) {
    const kernels::KernelLaunch& launch = schedule_->launches[i];
    if (launch.reuses_scratch) close_stage(Restraint::none);
    schedule_->steps.push_back(
        {Route::kernel, 0, launch.first_job, static_cast<std::uint32_t>(i), 1});
  }
}

/// The steps of one job that is not fused with others. Its items go into at most `pieces` steps.
void Scheduler::add_steps(std::uint32_t job, int pieces) {
  const Route route = analysis_->sites[job].route;
  if (route == Route::kernel)
    return add_launch_steps(families_[recording_->records[job].form], {&job, 1});
  if (route != Route::npp) {
    schedule_->steps.push_back({route, 0, job, 0, 1});
    ++schedule_->calls;
    return;
  }
  const std::uint64_t items = recording_->form_of(job).count;
  const std::uint64_t steps = std::min<std::uint64_t>(items, pieces);
  for (std::uint64_t i = 0; i < steps; ++i) {
    const auto first = static_cast<std::uint32_t>(items * i / steps);
    schedule_->steps.push_back(
        {route, 0, job, first, static_cast<std::uint32_t>(items * (i + 1) / steps - first)});
  }
  schedule_->calls += items;
}

/// Makes a stage of the steps since the last one, and deals them to its lanes.
void Scheduler::close_stage(Restraint restraint) {
  std::vector<Stage>& stages = schedule_->stages;
  Stage stage{wave_,
              device_,
              1,
              stages.empty() ? 0 : stages.back().end_step,
              static_cast<std::uint32_t>(schedule_->steps.size()),
              graphed(restraint) ? 0 : no_graph,
              Reason::strategy};
  if (stage.first_step == stage.end_step) return;

  if (restraint == Restraint::pageable_memory) {
    stage.reason =
        is_staged(schedule_->steps.back().route) ? Reason::staged : Reason::pageable_memory;
  } else if (restraint == Restraint::unproven_function) {
    stage.reason = Reason::unproven_function;
  } else if (restraint == Restraint::unsafe_function) {
    stage.reason = Reason::unsafe_function;
  } else {
    stage.lanes = static_cast<std::uint16_t>(lanes_for(stage, stage.reason));
    if (restraint == Restraint::uncapturable_task && graphed(Restraint::none)) {
      const Restraint last = analysis_->sites[schedule_->steps.back().job].restraint;
      stage.reason = last == Restraint::capture_not_allowed ? Reason::capture_not_allowed
                                                            : Reason::uncapturable_task;
    }
  }
  if (stage.lanes > 1 && stage.graph == no_graph && fuses(policy_.strategy))
    begin_with_largest(stage);
  for (std::uint32_t i = stage.first_step; stage.lanes > 1 && i < stage.end_step; ++i) {
    schedule_->steps[i].lane = static_cast<std::uint16_t>((i - stage.first_step) % stage.lanes);
  }
  stages.push_back(stage);
}

/// The largest launches then have a lane each, and run while the host enqueues the other steps.
void Scheduler::begin_with_largest(const Stage& stage) {
  const auto smaller = [&](const Step& a, const Step& b) {
    const auto bytes = [&](const Step& step) {
      return step.route == Route::kernel ? schedule_->launches[step.first].bytes : 0;
    };
    return bytes(a) < bytes(b);
  };
  const auto first = schedule_->steps.begin() + stage.first_step;
  for (auto place = first; place != first + stage.lanes; ++place) {
    const auto largest = std::max_element(place, schedule_->steps.end(), smaller);
    if (largest->route != Route::kernel || is_brief(*largest)) return;
    std::rotate(place, largest, largest + 1);
  }
}

bool Scheduler::is_brief(const Step& step) const {
  if (step.route == Route::kernel) return schedule_->launches[step.first].bytes < lane_worthy_bytes;
  return step.route == Route::opaque && recording_->opaque_of(step.job).brief;
}

int Scheduler::lanes_for(const Stage& stage, Reason& reason) const {
  if (policy_.devices == 0 || policy_.strategy == Strategy::sequential) return 1;
  const bool automatic = policy_.strategy == Strategy::automatic;
  std::uint64_t wanted = stage.end_step - stage.first_step;
  if (stage.graph != no_graph || policy_.usage == Usage::captured) {
    if (automatic) reason = stage.graph != no_graph ? Reason::replayed : Reason::callers_capture;
    std::uint64_t calls = 0;
    for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i)
      calls += schedule_->steps[i].items;
    return static_cast<int>(
        std::min(wanted, std::clamp<std::uint64_t>(ceil_div(calls, calls_per_branch),
                                                   graph_lanes / 2, graph_lanes)));
  }
  if (automatic) reason = wanted == 1 ? Reason::one_step : Reason::not_replayed;
  if (automatic && wanted > 1) {
    const auto steps = schedule_->steps.begin();
    const std::uint64_t brief = std::count_if(steps + stage.first_step, steps + stage.end_step,
                                              [&](const Step& step) { return is_brief(step); });
    wanted = std::max<std::uint64_t>(
        wanted - brief + (policy_.threads > 1 ? ceil_div(brief, brief_calls_per_lane) : 0), 1);
    if (wanted == 1 && brief > 1) reason = Reason::short_calls;
  }
  return static_cast<int>(std::min<std::uint64_t>(wanted, policy_.streams));
}

/// Joins neighbouring stages into graphs. Even one kernel is done sooner as a graph: by 2.7 us on
/// an H200.
void Scheduler::form_graphs() {
  std::vector<Stage>& stages = schedule_->stages;
  for (auto first = stages.begin(), end = first; first != stages.end(); first = end) {
    end = first + 1;
    if (first->graph == no_graph) continue;
    while (schedule_->one_device && end != stages.end() && end->graph != no_graph) ++end;

    for (auto stage = first; stage != end; ++stage) stage->graph = schedule_->graphs;
    ++schedule_->graphs;
  }
}

}  // namespace nppbatch::detail::plan
