#include "runtime/plan/explain.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <vector>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/dependences.hpp"

namespace nppbatch::detail::plan {
namespace {

constexpr std::size_t max_stages_shown = 200;
constexpr int every_lane = -1;

std::string counted(std::uint64_t count, const std::string& noun) {
  if (count == 1) return "1 " + noun;
  return std::to_string(count) + " " + noun + (noun == "launch" ? "es" : "s");
}

const char* text_of(Reason reason) {
  switch (reason) {
    case Reason::one_step:
      return "one step needs no lanes and no graph";
    case Reason::short_calls:
      return "too few short steps to pay for a fork";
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
    case Reason::unsafe_function:
      return "not safe to overlap or capture, so in order and outside the graph";
    default:
      return "as the strategy asks";
  }
}

std::string describe(const jobs::Recording& recording, const kernels::KernelLaunch& launch) {
  const Form& form = launch.launch.form;
  return (launch.name != nullptr ? launch.name : job_name(recording, launch.first_job)) + " of " +
         facts_of(form.word[0].type).name + " (" + counted(launch.jobs, "job") + ", " +
         (launch.sorts()
              ? "up to " + counted(launch.items, "item") + " sorted by size on the device"
              : counted(launch.items, "item") + ", " +
                    counted(launch.launch.grid.blocks, "block")) +
         ")";
}

/// One line for each kind of step on `lane`.
std::vector<std::string> describe(const jobs::Recording& recording, const Schedule& schedule,
                                  const Stage& stage, int lane) {
  std::map<std::pair<const char*, std::string>, std::uint64_t> totals;
  std::vector<decltype(totals)::iterator> order;
  for (std::uint32_t i = stage.first_step; i < stage.end_step; ++i) {
    const Step& step = schedule.steps[i];
    if (lane != every_lane && step.lane != lane) continue;
    const char* noun = "NPP call";
    if (step.route == Route::kernel) noun = "launch";
    if (step.route == Route::transfer) noun = "transfer";
    if (step.route == Route::opaque && recording.opaque_of(step.job).function == nullptr)
      noun = "task";
    const auto [total, fresh] = totals.try_emplace(
        {noun, step.route == Route::kernel ? describe(recording, schedule.launches[step.first])
                                           : job_name(recording, step.job)});
    if (fresh) order.push_back(total);
    total->second += step.items;
  }
  std::vector<std::string> lines;
  lines.reserve(order.size());
  for (const auto& total : order) {
    lines.push_back(counted(total->second, total->first.first) + ": " + total->first.second);
  }
  return lines;
}

std::string heading(const Stage& stage, bool with_device) {
  return "wave " + std::to_string(stage.wave) +
         (with_device ? ", device " + std::to_string(stage.device) : "") + ", " +
         counted(stage.lanes, "lane") +
         (stage.graph != no_graph ? " in graph " + std::to_string(stage.graph) : "");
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

std::string explain(const jobs::Recording& recording, const Schedule& schedule, bool on_gpu) {
  std::ostringstream out;
  out << counted(recording.records.size(), "job") << " under " << to_string(schedule.strategy)
      << (on_gpu ? "" : " on the CPU") << ": " << counted(schedule.waves, "wave") << ", "
      << counted(schedule.kernel_launches, "launch") << ", " << counted(schedule.calls, "call")
      << ", " << counted(widest(schedule), "lane") << ", " << counted(schedule.graphs, "graph")
      << '\n';
  const std::size_t shown = std::min(schedule.stages.size(), max_stages_shown);
  for (std::size_t i = 0; i < shown; ++i) {
    const Stage& stage = schedule.stages[i];
    out << heading(stage, on_gpu) << ": "
        << (on_gpu ? text_of(stage.reason) : "the CPU runs its steps in turn") << '\n';
    for (const std::string& line : describe(recording, schedule, stage, every_lane)) {
      out << "  " << line << '\n';
    }
  }
  if (shown < schedule.stages.size()) {
    out << "and so on, up to wave " << schedule.stages.back().wave << '\n';
  }
  return out.str();
}

std::string explain_waves(const jobs::Recording& recording, const Analysis& analysis) {
  constexpr std::size_t most_edges = 1 << 20, most_jobs_shown = 4;
  if (analysis.waves < 2) return "";
  const std::vector<Dependence> edges = find_dependences(recording, analysis, most_edges);
  const std::vector<std::uint32_t>& wave = analysis.wave;
  // Each job has an edge from the wave before its own, so a chain is followed back from its end.
  std::vector<std::uint32_t> before(wave.size()), chain{0};
  for (const auto [from, to] : edges) {
    if (wave[from] + 1 == wave[to]) before[to] = from;
    if (wave[to] > wave[chain[0]]) chain[0] = to;
  }
  for (std::uint32_t left = wave[chain[0]]; left != 0; --left)
    chain.push_back(before[chain.back()]);

  std::string text = "each of these must wait for the one before: ";
  for (std::size_t i = 0; i < std::min(chain.size(), most_jobs_shown); ++i) {
    text += (i == 0 ? "" : ", ") + job_label(recording, chain[chain.size() - 1 - i]);
  }
  return text + (chain.size() > most_jobs_shown ? ", and so on\n" : "\n");
}

std::string to_dot(const jobs::Recording& recording, const Schedule& schedule) {
  std::ostringstream out;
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
      for (const std::string& line : describe(recording, schedule, stage, lane))
        out << escaped(line) << "\\l";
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
