#include "runtime/plan/explain.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <tuple>
#include <vector>

#include "runtime/jobs/names.hpp"

namespace nppbatch::detail::plan {
namespace {

constexpr std::size_t max_stages_shown = 200, max_period = 64, max_kinds_shown = 6;
constexpr int every_lane = -1;

/// Any loop through a temporary or two has fewer, and they cost next to nothing.
constexpr std::size_t many_write_backs = 8;

std::string counted(std::uint64_t count, const std::string& noun) {
  if (count == 1) return "1 " + noun;
  return std::to_string(count) + " " + noun + (noun == "launch" ? "es" : "s");
}

const char* text_of(Reason reason) {
  switch (reason) {
    case Reason::one_step:
      return "one step needs no lanes and no graph";
    case Reason::short_calls:
      return "brief steps keep pace with the host, so a fork would not pay";
    case Reason::replayed:
      return "a plan is launched again, so its graph pays";
    case Reason::not_replayed:
      return "it runs once, so a graph would not pay";
    case Reason::callers_capture:
      return "it becomes part of the caller's graph";
    case Reason::uncapturable_task:
      return "a task that is not marked capturable stays outside the graph";
    case Reason::capture_not_allowed:
      return "only a capture could put these in the graph, and `allow_capture` is false";
    case Reason::unproven_function:
      return "not known to be safe to overlap, so in order and outside the graph";
    case Reason::pageable_memory:
      return "pageable memory is copied in order, outside the graph";
    case Reason::staged:
      return "the host moves small copies through pinned memory, so that one launch can do them";
    case Reason::unsafe_function:
      return "not safe to overlap or capture, so in order and outside the graph";
    default:
      return "as the strategy asks";
  }
}

/// The steps of a stage that do the same thing.
struct Total {
  const char* noun;
  std::string name;
  std::uint64_t count = 0;  ///< Of what the noun names.
  std::uint64_t jobs = 0, items = 0, blocks = 0;
  bool sorts = false;

  std::string line() const {
    std::string text = counted(count, noun) + ": " + name;
    if (jobs == 0) return text;
    return text + " (" + counted(jobs, "job") + ", " +
           (sorts ? "up to " + counted(items, "item") + " sorted by size on the device"
                  : counted(items, "item") + ", " + counted(blocks, "block")) +
           ")";
  }
};

/// Names a launch of chains by the first. It has no numbers, so that a loop's repeats still fold.
std::string name_of_chains(const jobs::Recording& recording, Slice<const ChainedJobs> chains,
                           const kernels::KernelLaunch& launch) {
  const ChainedJobs* chain =
      std::partition_point(chains.begin(), chains.end(),
                           [&](const ChainedJobs& each) { return each.end <= launch.first_job; });
  if (chain == chains.end() || chain->first > launch.first_job) return launch.name;
  return (launch.jobs > chain->end - chain->first ? "chains, the first from " : "chain from ") +
         job_name(recording, chain->first) + " to " + job_name(recording, chain->end - 1);
}

Total total_of(const jobs::Recording& recording, Slice<const ChainedJobs> chains,
               const Schedule& schedule, const Step& step) {
  if (step.route == Route::kernel) {
    const kernels::KernelLaunch& launch = schedule.launches[step.first];
    std::string name = launch.name != nullptr ? launch.name : job_name(recording, launch.first_job);
    if (name == "chain") name = name_of_chains(recording, chains, launch);
    // Only the launches of one functor are sure to have one type.
    if (launch.name == nullptr || launch.kernel != nullptr)
      name += std::string(" of ") + facts_of(launch.launch.form.word[0].type).name;
    return {"launch",         launch.first_job < schedule.first_write_back ? name : "write-back",
            launch.kernels(), launch.jobs,
            launch.items,     launch.launch.grid.blocks,
            launch.sorts()};
  }
  const char* noun = "NPP call";
  if (step.route == Route::transfer) noun = "transfer";
  if (is_staged(step.route)) noun = step.route == Route::upload ? "upload" : "download";
  if (step.route == Route::opaque && recording.opaque_of(step.job).is_task()) noun = "task";
  return {noun, job_name(recording, step.job), step.items};
}

std::vector<Total> totals_of(const jobs::Recording& recording, Slice<const ChainedJobs> chains,
                             const Schedule& schedule, const Stage& stage, int lane) {
  std::vector<Total> totals;
  std::map<std::tuple<const char*, std::string, bool>, std::size_t> places;
  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    const Step& step = schedule.steps[i];
    if (lane != every_lane && step.lane != lane) continue;
    const Total own = total_of(recording, chains, schedule, step);
    const auto [place, fresh] = places.try_emplace({own.noun, own.name, own.sorts}, totals.size());
    if (fresh) {
      totals.push_back(own);
      continue;
    }
    Total& total = totals[place->second];
    total.count += own.count;
    total.jobs += own.jobs;
    total.items += own.items;
    total.blocks += own.blocks;
  }
  return totals;
}

/// For each stage a number, which is the same for those that differ only in their sizes.
std::vector<std::size_t> kinds_of_stages(const jobs::Recording& recording,
                                         const Schedule& schedule) {
  std::map<std::string, std::size_t> known;
  std::vector<std::size_t> kinds;
  kinds.reserve(schedule.stages.size());
  for (const Stage& stage : schedule.stages) {
    std::string text = std::to_string(stage.device) + text_of(stage.reason);
    for (const Total& total : totals_of(recording, {}, schedule, stage, every_lane))
      text += total.noun + total.name;
    kinds.push_back(known.try_emplace(text, known.size()).first->second);
  }
  return kinds;
}

/// The first `period` stages of some `length` come again and again.
struct Repeat {
  std::size_t period = 1, length = 1;
};

/// The longest from `first` on, or one stage alone if none has three turns.
Repeat repeat_at(const std::vector<std::size_t>& kinds, std::size_t first) {
  Repeat best;
  for (std::size_t period = 1; period <= max_period && first + best.length < kinds.size();
       ++period) {
    std::size_t end = first + period;
    while (end < kinds.size() && kinds[end] == kinds[end - period]) ++end;
    if (end - first >= 3 * period && end - first > best.length) best = {period, end - first};
  }
  return best;
}

std::string heading(const Stage& stage, bool with_device) {
  return "wave " + std::to_string(stage.wave) +
         (with_device ? ", device " + std::to_string(stage.device) : "") + ", " +
         counted(stage.lanes, "lane") +
         (stage.graph != no_graph ? " in graph " + std::to_string(stage.graph) : "");
}

/// Any other stream swallows std::bad_alloc, and leaves a part of its text.
std::ostringstream throwing_stream() {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);
  return out;
}

std::string escaped(const std::string& text) {
  std::string out;
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  return out;
}

}  // namespace

std::size_t widest(const Schedule& schedule) {
  std::size_t lanes = 0;
  for (const Stage& stage : schedule.stages) lanes = std::max<std::size_t>(lanes, stage.lanes);
  return lanes;
}

std::string explain(const jobs::Recording& recorded, const Analysis& analysis,
                    const Schedule& schedule, bool on_gpu) {
  const jobs::Recording& recording = schedule.to_run(recorded);
  std::ostringstream out = throwing_stream();
  out << counted(callers_jobs(recording, analysis), "job") << " under "
      << to_string(schedule.strategy) << (on_gpu ? "" : " on the CPU") << ": "
      << counted(schedule.waves, "wave") << ", " << counted(schedule.kernel_launches, "launch")
      << ", " << counted(schedule.calls, "unfused call") << ", "
      << counted(widest(schedule), "lane") << ", " << counted(schedule.graphs, "graph") << '\n';
  if (analysis.versions != 0) {
    std::uint64_t bytes = 0;
    for (const Storage& storage : analysis.storage) bytes += storage.versions;
    out << counted(analysis.versions, "version") << " of reused memory "
        << (bytes == 0 ? "kept in registers"
                       : "renamed into " + counted(bytes, "byte") + " of scratch")
        << ", with " << counted(analysis.write_backs.size(), "write-back");
    if (analysis.write_backs.size() >= many_write_backs)
      out << "; if nothing reads that memory after the batch, `batch.temporary` saves them";
    out << '\n';
  }

  const std::vector<Stage>& stages = schedule.stages;
  const Slice<const ChainedJobs> chains{analysis.chains.data(), analysis.chains.size()};
  const std::vector<std::size_t> kinds = kinds_of_stages(recording, schedule);
  std::size_t next = 0;
  for (std::size_t shown = 0; next < stages.size() && shown < max_stages_shown;) {
    const Repeat repeat = repeat_at(kinds, next);
    for (std::size_t i = next; i < next + repeat.period; ++i, ++shown) {
      out << heading(stages[i], on_gpu) << ": "
          << (on_gpu ? text_of(stages[i].reason) : "the CPU runs its steps in turn") << '\n';
      for (const Total& total : totals_of(recording, chains, schedule, stages[i], every_lane))
        out << "  " << total.line() << '\n';
    }
    if (repeat.length > repeat.period) {
      out << "the same from wave " << stages[next].wave << " on, "
          << ceil_div(repeat.length, repeat.period) << " times in all, up to wave "
          << stages[next + repeat.length - 1].wave << '\n';
    }
    next += repeat.length;
  }
  if (next < stages.size()) out << "and so on, up to wave " << stages.back().wave << '\n';

  const auto show = [&](const std::vector<std::string>& lines, const char* noun) {
    for (std::size_t i = 0; i < std::min(lines.size(), max_kinds_shown); ++i)
      out << lines[i] << '\n';
    if (lines.size() > max_kinds_shown)
      out << "and " << counted(lines.size() - max_kinds_shown, "more kind") << " of " << noun
          << '\n';
  };
  show(explain_chains(recorded, analysis), "chain");
  show(explain_waits(recording, analysis), "wait");
  return out.str();
}

std::string to_dot(const jobs::Recording& recording, const Schedule& schedule) {
  std::ostringstream out = throwing_stream();
  out << "digraph schedule {\n  node [shape=box];\n  wave0 [shape=point];\n";
  const std::vector<Stage>& stages = schedule.stages;
  // A wave with nothing to run has no stage, so the points between waves are numbered afresh.
  std::string from;
  std::size_t point = 0;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const Stage& stage = stages[i];
    // The stages of a wave follow each other on one device, and run side by side on several.
    const auto continues = [&](std::size_t at) {
      return at > 0 && at < stages.size() && stages[at].wave == stages[at - 1].wave &&
             stages[at].device == stages[at - 1].device;
    };
    if (i > 0 && stage.wave != stages[i - 1].wave) ++point;
    if (!continues(i)) from = "wave" + std::to_string(point);
    const std::string to =
        continues(i + 1) ? "join" + std::to_string(i) : "wave" + std::to_string(point + 1);

    out << "  " << to << " [shape=point];\n  subgraph cluster" << i << " {\n    label=\""
        << heading(stage, !schedule.one_device) << "\";\n";
    for (int lane = 0; lane < stage.lanes; ++lane) {
      out << "    s" << i << "l" << lane << " [label=\"";
      for (const Total& total : totals_of(recording, {}, schedule, stage, lane))
        out << escaped(total.line()) << "\\l";
      out << "\"];\n";
    }
    out << "  }\n";
    for (int lane = 0; lane < stage.lanes; ++lane) {
      out << "  " << from << " -> s" << i << "l" << lane << " -> " << to << ";\n";
    }
    from = to;
  }
  out << "}\n";
  return out.str();
}

}  // namespace nppbatch::detail::plan
