// Which jobs run as one kernel, and what ends each chain.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "runtime/jobs/names.hpp"
#include "runtime/jobs/wording.hpp"
#include "runtime/plan/explain.hpp"

namespace nppbatch::detail::plan {
namespace {

/// Whether there is a job after the chain, and it reads anything that the chain writes.
bool next_uses(const jobs::Recording& recording, std::size_t jobs, const ChainedJobs& chain) {
  if (chain.end == jobs) return false;
  bool uses = false;
  for (std::uint32_t job = chain.first; job < chain.end; ++job) {
    for_each_use(recording, job, [&](const jobs::Use& written) {
      for_each_use(recording, chain.end, [&](const jobs::Use& read) {
        uses = uses || (written.writes() && read.effect != Effect::overwrite &&
                        jobs::overlap(written.region, read.region));
      });
    });
  }
  return uses;
}

/// Whether `writer` writes what `job` reads round each of its pixels.
bool overwrites_neighbours(const jobs::Recording& recording, std::uint32_t writer,
                           std::uint32_t job) {
  const Form& form = recording.form_of(job);
  if (!jobs::has_program(form) || (form.family != Family::stencil && works_in_place(form)))
    return false;
  bool overwrites = false;
  for_each_use(recording, job, [&](const jobs::Use& read) {
    for_each_use(recording, writer, [&](const jobs::Use& written) {
      overwrites = overwrites || (!read.writes() && written.writes() &&
                                  jobs::overlap(written.region, read.region));
    });
  });
  return overwrites;
}

/// The finder has one Stop for all of these, since telling them apart would slow every submit.
std::string why_views_clash(const jobs::Recording& recording, const ChainedJobs& chain) {
  const std::string next = job_name(recording, chain.end);
  const void* own = recording.form_of(chain.end).shapes.count;
  const void* last = recording.form_of(chain.end - 1).shapes.count;
  if (own != last) {
    const char* other = own == nullptr    ? "a plain count"
                        : last == nullptr ? "a `device_count`"
                                          : "another `device_count`";
    return next + " has " + other + " where " + job_name(recording, chain.end - 1) + " has " +
           (last == nullptr ? "a plain count" : "a `device_count`") +
           "; give all their views the same one";
  }
  for (std::uint32_t job = chain.first; job < chain.end; ++job) {
    if (overwrites_neighbours(recording, chain.end, job)) {
      return next + " writes over the input of " + job_name(recording, job) +
             ", which other pixels still need; give it another output";
    }
  }
  return next + " takes its memory as another view";
}

std::string why_next_stays_out(const jobs::Recording& recording, const ChainedJobs& chain,
                               bool used) {
  if (!used) return "the next job does not use it";
  const std::string next = job_name(recording, chain.end);
  switch (chain.stop) {
    case Stop::no_step:
      return next + (recording.form_of(chain.end).op == Op::custom ? " is the caller's own functor"
                                                                   : " has no step in a chain");
    case Stop::neighbours:
      return next + " reads the neighbours of each pixel";
    case Stop::after_head:
      return next + " is a reduction, which cannot share a kernel with a resize, warp or filter";
    case Stop::quicker_apart:
      return next + " is quicker apart, at its size";
    case Stop::term:
      return next + " is a term of an accumulation";
    case Stop::full:
      return "it has no room for " + next;
    case Stop::other_precision:
      return next + " has another precision than the chain's reductions";
    default:
      return why_views_clash(recording, chain);
  }
}

std::string ending_of(const jobs::Recording& recording, std::size_t jobs, const ChainedJobs& chain,
                      bool used) {
  if (chain.stop == Stop::reduced) return "ends with its reduction";
  if (chain.end == jobs) return "ends with the batch";
  return "ends because " + why_next_stays_out(recording, chain, used);
}

}  // namespace

std::string chain_label(const ChainedJobs& chain) {
  return "chain of jobs " + std::to_string(chain.first) + " to " + std::to_string(chain.end - 1);
}

std::vector<std::string> explain_chains(const jobs::Recording& recorded, const Analysis& analysis) {
  struct Kind {
    ChainedJobs first;
    std::string names, ending;
    std::size_t count, unstored;
  };
  std::vector<Kind> kinds;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  const std::size_t jobs = analysis.links.size();
  for (const ChainedJobs& chain : analysis.chains) {
    std::string names;
    for (std::uint32_t job = chain.first; job < chain.end; ++job)
      names += (job == chain.first ? "" : ", ") + job_name(recorded, job);
    const bool used = next_uses(recorded, jobs, chain);
    // Only a job that would have continued it makes a chain another kind.
    const bool own_ending = used && is_refusal(chain.stop);
    const std::string ending = ending_of(recorded, jobs, chain, used);
    const auto [place, fresh] = places.try_emplace({names, own_ending ? ending : ""}, kinds.size());
    if (fresh) kinds.push_back({chain, names, ending, 0, 0});
    Kind& kind = kinds[place->second];
    ++kind.count;
    kind.unstored +=
        std::count_if(analysis.links.begin() + chain.first, analysis.links.begin() + chain.end,
                      [](kernels::Link link) { return link.store != kernels::Store::needed; });
  }

  std::vector<std::string> lines;
  for (const Kind& kind : kinds) {
    lines.push_back(chain_label(kind.first) + " (" + kind.names + "): " + kind.ending + " (" +
                    (kind.count > 1 ? std::to_string(kind.count) + " such chains; " : "") +
                    (kind.unstored == 0 ? "no store" : jobs::count_of(kind.unstored, "store")) +
                    " saved)");
  }
  std::set<std::string> reasons;
  for (const ChainedJobs& single : analysis.unjoined) {
    const std::string reason =
        why_next_stays_out(recorded, single, next_uses(recorded, jobs, single));
    if (reasons.insert(job_name(recorded, single.first) + reason).second)
      lines.push_back("no chain from " + job_label(recorded, single.first) + ", because " + reason);
  }
  return lines;
}

}  // namespace nppbatch::detail::plan
