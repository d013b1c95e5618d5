// Why jobs wait for each other, and what the caller can do about it.
#include <algorithm>
#include <map>
#include <tuple>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/explain.hpp"

namespace nppbatch::detail::plan {
namespace {

/// Fewer are not worth a line in the log.
constexpr std::size_t many_jobs = 32;

const jobs::Opaque* opaque_at(const jobs::Recording& recording, std::size_t job) {
  return recording.form_of(job).op == Op::opaque ? &recording.opaque_of(job) : nullptr;
}

bool is_task(const jobs::Recording& recording, std::size_t job) {
  const jobs::Opaque* opaque = opaque_at(recording, job);
  return opaque != nullptr && opaque->is_task();
}

std::string unknown_footprint(const jobs::Recording& recording, std::size_t job) {
  return job_name(recording, job) +
         " has no known footprint; declare one with `reads` and `writes`";
}

std::string fixed_address(const jobs::Recording& recording, std::size_t job) {
  if (!is_task(recording, job))
    return job_label(recording, job) +
           " cannot be pointed at a renamed version; give each iteration a buffer of its own";
  return job_label(recording, job) +
         " holds its address; on a GPU, mark it `relocatable` and use `lane.address`";
}

std::string reason_for(const jobs::Recording& recording, const Wait& wait,
                       const std::string& earlier) {
  if (wait.cause == Cause::unknown_footprint) return unknown_footprint(recording, wait.culprit);
  const std::string name = argument_name(recording, wait.job, wait.argument);
  const std::string it = name == "footprint" ? "what it declares" : "`" + name + "`";
  switch (wait.cause) {
    case Cause::updated:
      return it + " is updated, not overwritten; " +
             (opaque_at(recording, wait.job) != nullptr ||
                      recording.images().is_partial_warp(wait.job, recording.form_of(wait.job),
                                                         wait.argument)
                  ? "if every byte is written and none is read, say so with `overwrites`"
                  : "fill it first, or give each iteration a buffer of its own");
    case Cause::partly_overwritten:
      return it + " is only partly overwritten, and " + job_label(recording, wait.culprit) +
             " uses older bytes; fill all that it uses in each iteration";
    case Cause::too_many_parts:
      return it + " is reused, but is written in over " + std::to_string(max_parts) +
             " parts; give each iteration a buffer of its own";
    case Cause::both_needed:
      return it + " is written over what " + earlier + " uses";
    case Cause::fixed_address:
      return it + " is reused, and " + fixed_address(recording, wait.culprit);
    case Cause::not_device_memory:
      return it +
             " is reused, but is not plain memory of one device; give each iteration a place of "
             "its own";
    case Cause::kept:
      return it +
             " is reused, but most of what it held is needed; if that is not so, declare it "
             "`temporary`";
    case Cause::over_budget:
      return it +
             " is reused, and there is no scratch for more versions; raise `max_renamed_bytes`";
    case Cause::no_gain:
      return it + " is reused, but renaming it would save no wave";
    default:
      return it + " holds what " + earlier + " writes";
  }
}

}  // namespace

std::vector<std::string> explain_waits(const jobs::Recording& recording, const Analysis& analysis) {
  struct Kind {
    Wait first;
    std::size_t count;
  };
  std::vector<Kind> kinds;
  std::map<std::tuple<std::string, std::string, std::uint32_t, Cause>, std::size_t> places;
  for (const Wait& wait : analysis.longest_path) {
    const auto [place, fresh] =
        places.try_emplace({job_name(recording, wait.job), job_name(recording, wait.earlier),
                            wait.argument, wait.cause},
                           kinds.size());
    if (fresh) kinds.push_back({wait, 0});
    ++kinds[place->second].count;
  }
  // Those that have a remedy come first.
  const auto rank = [](const Kind& kind) {
    return std::make_pair(has_remedy(kind.first.cause), kind.count);
  };
  std::stable_sort(kinds.begin(), kinds.end(),
                   [&](const Kind& a, const Kind& b) { return rank(a) > rank(b); });

  const std::size_t jobs = callers_jobs(recording, analysis);
  const auto label = [&](std::size_t job) {
    return job < jobs ? job_label(recording, job) : "a write-back";
  };
  std::vector<std::string> lines;
  for (const auto& [wait, count] : kinds) {
    // A chain is ordered as one job, so a wait for it may name any of its steps.
    const auto* const chain = std::find_if(analysis.chains.begin(), analysis.chains.end(),
                                           [job = wait.earlier](const ChainedJobs& each) {
                                             return each.first <= job && job < each.end;
                                           });
    const bool chained = chain != analysis.chains.end();
    lines.push_back(label(wait.job) + " waits for " +
                    (chained ? "the " + chain_label(*chain) : label(wait.earlier)) + ": " +
                    reason_for(recording, wait, chained ? "that chain" : "that job") +
                    (count > 1 ? " (" + std::to_string(count) + " such waits)" : ""));
  }
  return lines;
}

std::string explain_if_serial(const jobs::Recording& recording, const Analysis& analysis,
                              const Schedule& schedule) {
  const std::size_t jobs = callers_jobs(recording, analysis);
  if (jobs < many_jobs || schedule.strategy == Strategy::sequential) return "";
  std::size_t restrained = 0, example = 0;
  for (const Step& step : schedule.steps) {
    if (has_kernel(step.route) || analysis.sites[step.job].restraint < Restraint::pageable_memory) {
      continue;
    }
    if (restrained++ == 0) example = step.job;
  }
  std::size_t units = jobs;  // Of which a chain is one.
  for (const ChainedJobs& chain : analysis.chains) units -= chain.end - chain.first - 1;
  if (units < many_jobs || 2 * std::max<std::size_t>(analysis.waves, restrained) <= units)
    return "";

  const std::string opening =
      "a batch of " + std::to_string(jobs) + " jobs runs almost wholly in order: ";
  if (2 * std::size_t{analysis.waves} > units && !analysis.longest_path.empty())
    return opening + explain_waits(recording, analysis).front();
  return opening + job_label(recording, example) +
         (analysis.sites[example].restraint == Restraint::pageable_memory
              ? " copies pageable memory; pin that"
              : " is not known to be safe to overlap");
}

}  // namespace nppbatch::detail::plan
