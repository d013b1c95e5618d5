#include "runtime/plan/scheduler.hpp"

#include <algorithm>
#include <numeric>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"

namespace nppbatch::detail::plan {
namespace {

/// Forking and joining a lane costs the host about as much as one short NPP call, so a one-shot
/// submit gives each lane several.
constexpr std::uint64_t calls_per_lane = 4;

/// A smaller launch is over before a lane could be forked for it.
constexpr std::uint64_t lane_worthy_bytes = 1 << 20;

/// On an H100 each branch adds about 1 us to the launch of a graph. Half the branches were quicker
/// for 256 short calls and all of them for 256 long ones, so in between each gets a few calls.
constexpr std::uint64_t calls_per_branch = 6;

bool fuses(Strategy strategy) {
  return strategy == Strategy::fused || strategy == Strategy::automatic;
}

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
  const std::vector<Site>& sites = analysis.sites;
  schedule.one_device =
      policy.devices < 2 || std::all_of(sites.begin(), sites.end(), [&](const Site& site) {
        return site.device == sites.front().device;
      });
  if (sites.empty()) return;

  begin_lowering();
  if (policy.strategy == Strategy::sequential) return add_in_order();

  sort_jobs();
  schedule.waves = analysis.waves;
  for (std::uint32_t wave = 0; wave < analysis.waves; ++wave) {
    for (std::size_t first = starts_[wave], end = 0; first < starts_[wave + 1]; first = end) {
      end = schedule.one_device ? starts_[wave + 1] : first;
      while (end < starts_[wave + 1] && sites[order_[end]].device == sites[order_[first]].device)
        ++end;
      add_wave(wave, first, end);
    }
  }
  form_graphs();
}

/// One lane, and a new wave wherever the device changes.
void Scheduler::add_in_order() {
  const std::vector<Site>& sites = analysis_->sites;
  for (std::uint32_t job = 0; job < sites.size(); ++job) {
    schedule_->begin_wave(sites[job].device);
    add_steps(job, 1);
    if (job + 1 == sites.size() || sites[job + 1].device != sites[job].device) {
      close_stage(schedule_->waves++, sites[job].device, Restraint::none);
    }
  }
}

/// By wave, then device, then position.
void Scheduler::sort_jobs() {
  const Analysis& analysis = *analysis_;
  const auto jobs = static_cast<std::uint32_t>(analysis.sites.size());
  order_.resize(jobs);
  starts_.assign(analysis.waves + 2, 0);
  if (analysis.wave.empty()) {
    std::iota(order_.begin(), order_.end(), 0);
    starts_[1] = jobs;
  } else {
    for (const std::uint32_t wave : analysis.wave) ++starts_[wave + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t job = 0; job < jobs; ++job) order_[starts_[analysis.wave[job] + 1]++] = job;
  }
  for (std::uint32_t wave = 0; wave < analysis.waves && !schedule_->one_device; ++wave) {
    std::sort(order_.begin() + starts_[wave], order_.begin() + starts_[wave + 1],
              [&](std::uint32_t a, std::uint32_t b) {
                return std::make_pair(analysis.sites[a].device, a) <
                       std::make_pair(analysis.sites[b].device, b);
              });
  }
}

bool Scheduler::graphed(Restraint restraint) const {
  if (policy_.devices == 0 || restraint != Restraint::none) return false;
  return policy_.strategy == Strategy::graph ||
         (policy_.strategy == Strategy::automatic && policy_.usage == Usage::replayed);
}

/// The jobs of one wave on one device: a stage for each Restraint among them.
void Scheduler::add_wave(std::uint32_t wave, std::size_t first, std::size_t end) {
  const std::vector<Site>& sites = analysis_->sites;
  const int device = sites[order_[first]].device;
  schedule_->begin_wave(device);

  const bool fusing = fuses(policy_.strategy);
  fused_.resize(end - first);
  std::size_t fused = 0;
  unsigned restraints = 0;
  for (std::size_t i = first; i < end; ++i) {
    const Site& site = sites[order_[i]];
    if (site.route == Route::kernel && fusing) {
      fused_[fused++] = order_[i];
    } else {
      restraints |= 1U << static_cast<unsigned>(stage_of(site));
    }
  }
  fused_.resize(fused);
  if (!fused_.empty()) add_fused_steps();

  const bool with_tasks =
      (restraints & 1U << static_cast<unsigned>(Restraint::uncapturable_task)) != 0;
  for (const Restraint restraint :
       {Restraint::none, Restraint::uncapturable_task, Restraint::pageable_memory,
        Restraint::unproven_function, Restraint::unsafe_function}) {
    const bool any = (restraints & 1U << static_cast<unsigned>(restraint)) != 0;
    for (std::size_t i = first; any && i < end; ++i) {
      const Site& site = sites[order_[i]];
      if (stage_of(site) == restraint && !(site.route == Route::kernel && fusing)) {
        add_steps(order_[i], restraint < Restraint::pageable_memory ? graph_lanes : 1);
      }
    }
    // Tasks join the other steps on the pool, unless those go into a graph that is asked for or
    // that holds many calls.
    if (restraint == Restraint::none && with_tasks &&
        !(graphed(restraint) && (policy_.strategy == Strategy::graph || any))) {
      continue;
    }
    close_stage(wave, device, restraint);
  }
}

void Scheduler::begin_lowering() {
  const std::vector<Form>& forms = recording_->forms;
  batch_.records = &recording_->records;
  batch_.forms = &forms;
  batch_.facts.resize(forms.size());
  families_.resize(forms.size());
  families_present_ = 0;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    batch_.facts[form] = {analysis_->kernels[form], analysis_->summary.groups[form]};
    if (analysis_->kernels[form] == nullptr) continue;
    families_[form] = kernels::family_of(forms[form]);
    families_present_ |= 1U << static_cast<unsigned>(families_[form]);
  }
  for (std::size_t family = 0; family < lowerings_.size(); ++family) {
    if ((families_present_ >> family & 1U) != 0)
      lowerings_[family]->begin_batch(batch_, *schedule_);
  }
}

/// Deals `fused_` to their families.
void Scheduler::add_fused_steps() {
  for (std::uint32_t left = families_present_; left != 0; left &= left - 1) {
    const auto family = static_cast<Family>(__builtin_ctz(left));
    if ((left & (left - 1)) == 0) return add_launch_steps(family, fused_);
    of_family_.resize(fused_.size());
    std::size_t taken = 0, kept = 0;
    for (const std::uint32_t job : fused_) {
      const bool own = families_[recording_->records[job].form] == family;
      (own ? of_family_[taken++] : fused_[kept++]) = job;
    }
    of_family_.resize(taken);
    fused_.resize(kept);
    add_launch_steps(family, of_family_);
  }
}

void Scheduler::add_launch_steps(Family family, const std::vector<std::uint32_t>& jobs) {
  if (jobs.empty()) return;
  const std::size_t first_launch = schedule_->launches.size();
  try {
    lowerings_[static_cast<std::size_t>(family)]->lower(jobs);
  } catch (const LimitExceeded& error) {
    const std::size_t job = error.job().value_or(jobs.front());
    throw LimitExceeded(job_label(*recording_, job) + ": " + error.what(), job);
  }
  for (std::size_t i = first_launch; i < schedule_->launches.size(); ++i) {
    schedule_->steps.push_back(
        {Route::kernel, 0, schedule_->launches[i].first_job, static_cast<std::uint32_t>(i), 1});
  }
}

/// The steps of one job that is not fused with others. Its items go into at most `pieces` steps.
void Scheduler::add_steps(std::uint32_t job, int pieces) {
  const Route route = analysis_->sites[job].route;
  if (route == Route::kernel) {
    of_family_.assign(1, job);
    return add_launch_steps(families_[recording_->records[job].form], of_family_);
  }
  const std::uint64_t items = route == Route::npp ? recording_->form_of(job).count : 1;
  const std::uint64_t steps = std::min<std::uint64_t>(items, pieces);
  for (std::uint64_t i = 0; i < steps; ++i) {
    const auto first = static_cast<std::uint32_t>(items * i / steps);
    schedule_->steps.push_back(
        {route, 0, job, first, static_cast<std::uint32_t>(items * (i + 1) / steps - first)});
  }
  schedule_->calls += items;
}

/// Makes a stage of the steps since the last one, and deals them to its lanes.
void Scheduler::close_stage(std::uint32_t wave, int device, Restraint restraint) {
  std::vector<Stage>& stages = schedule_->stages;
  Stage stage{wave,
              static_cast<std::int16_t>(device),
              1,
              stages.empty() ? 0 : stages.back().end_step,
              static_cast<std::uint32_t>(schedule_->steps.size()),
              graphed(restraint) ? 0 : no_graph,
              Reason::strategy};
  if (stage.first_step == stage.end_step) return;

  if (restraint == Restraint::pageable_memory) {
    stage.reason = Reason::pageable_memory;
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
  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    schedule_->steps[i].lane = static_cast<std::uint16_t>((i - stage.first_step) % stage.lanes);
  }
  stages.push_back(stage);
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
    return static_cast<int>(std::min(
        wanted, std::clamp<std::uint64_t>((calls + calls_per_branch - 1) / calls_per_branch,
                                          graph_lanes / 2, graph_lanes)));
  }
  if (automatic) {
    reason = wanted == 1 ? Reason::one_step : Reason::not_replayed;
    std::uint64_t heavy = 0, light = 0;
    for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
      const Step& step = schedule_->steps[i];
      const bool is_light =
          step.route == Route::kernel
              ? schedule_->launches[step.first].bytes < lane_worthy_bytes
              : step.route == Route::opaque && recording_->opaque_of(step.job).function != nullptr;
      ++(is_light ? light : heavy);
    }
    wanted = heavy + (light + calls_per_lane - 1) / calls_per_lane;
    if (wanted == 1 && light > 1) reason = Reason::short_calls;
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
