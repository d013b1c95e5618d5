#include "runtime/plan/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>
#include <string>

#include "tests/plan/planner.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

/// Two waves, with a job of each Restraint.
struct Example {
  explicit Example(Strategy strategy, int devices = 1) {
    batch.add(copy(signal(at(0, Area::pageable), 8), signal(at(0), 8)));
    batch.add(sum(signal(at(0), 8), at(64)));
    batch.add(idle_task(reads(at(0), 8)).named("a \"quoted\" \\"));
    add_npp_call(batch, reads(at(0), 8));
    for (int i = 0; i < 3; ++i) add_npp_call(batch, writes(at(128 + 4 * i, Area(devices - 1)), 1));
    analysis = analyse(batch, devices);
    analysis.sites[3].restraint = Restraint::unsafe_function;
    planned = schedule(batch, analysis, policy(strategy, Usage::replayed, devices));
  }

  Batch batch;
  Analysis analysis;
  Schedule planned;
};

TEST(Explain, GivesWavesLaunchesLanesAndReasons) {
  const Example example(Strategy::graph);
  const std::string text =
      explain(example.batch.recording(), example.analysis, example.planned, true);
  for (const char* phrase :
       {"7 jobs under graph: 2 waves, 1 launch, 6 unfused calls, 3 lanes, 2 graphs",
        "3 NPP calls: nppiFilter", "1 launch: sum of", "1 transfer: copy", "pageable memory",
        "not marked capturable", "not safe to overlap or capture"}) {
    EXPECT_NE(text.find(phrase), std::string::npos) << phrase << " is not in\n" << text;
  }
}

TEST(Explain, StaysShortForALongChain) {
  Batch batch;
  for (int i = 0; i < 5000; ++i) batch.add(idle_task({}));
  const std::string text = explanation(batch, analyse(batch));
  EXPECT_LT(std::count(text.begin(), text.end(), '\n'), 6);
  EXPECT_NE(text.find("5000 times in all, up to wave 4999"), std::string::npos) << text;
}

TEST(Explain, SuggestsATemporaryWhereThereAreManyWriteBacks) {
  for (const std::size_t iterations : {2, 20}) {
    Batch batch;
    // Each version is shorter than the one before, whose end the caller therefore still sees.
    for (std::size_t i = 0; i < iterations; ++i) {
      const auto reused = signal(at(0), 400 - 16 * i);
      batch.add(fill(1, reused));
      batch.add(sum(reused, at(2048 + 64 * i)));
    }
    const std::string text = explanation(batch, rename(batch));
    EXPECT_EQ(text.find("`batch.temporary`") != std::string::npos, iterations == 20) << text;
  }
}

/// Reads the part of DOT's grammar that has one statement a line.
class DotReader {
 public:
  explicit DotReader(const std::string& dot) {
    std::istringstream lines(dot);
    for (std::string line; std::getline(lines, line);) read(line);
    EXPECT_EQ(depth_, 0);
  }

  std::set<std::string> nodes, tails, heads;

 private:
  void read(const std::string& line) {
    SCOPED_TRACE(line);
    std::istringstream words(line);
    std::string first, second;
    words >> first >> second;
    ASSERT_EQ(first == "digraph", depth_ == 0);
    if (first == "digraph" || first == "subgraph" || first == "}") {
      ASSERT_EQ(line.back(), first == "}" ? '}' : '{');
      depth_ += first == "}" ? -1 : 1;
      return;
    }
    ASSERT_EQ(line.back(), ';');
    if (second == "->") return read_edges(line.substr(0, line.size() - 1));
    const bool node = !second.empty() && second[0] == '[';
    if (node && first != "node") nodes.insert(first);

    std::istringstream value(line.substr(line.find('=') + 1));
    if (value.peek() != '"') return;
    std::string label, rest;
    std::getline(value >> std::quoted(label), rest);
    EXPECT_EQ(rest, node ? "];" : ";");
  }

  void read_edges(const std::string& chain) {
    std::istringstream words(chain);
    std::string tail, arrow, head;
    for (words >> tail; words >> arrow >> head; tail = head) {
      EXPECT_EQ(arrow, "->");
      EXPECT_EQ(nodes.count(tail) + nodes.count(head), 2U);
      tails.insert(tail);
      heads.insert(head);
    }
  }

  int depth_ = 0;
};

TEST(Dot, IsWellFormedWithOneStartAndOneEnd) {
  for (const Strategy strategy : every_strategy) {
    for (const int devices : {1, 2}) {
      const Example example(strategy, devices);
      const std::string dot = to_dot(example.batch.recording(), example.planned);
      SCOPED_TRACE(dot);
      const DotReader graph(dot);
      EXPECT_EQ(graph.heads.size() + 1, graph.nodes.size());
      EXPECT_EQ(graph.tails.size() + 1, graph.nodes.size());
    }
  }
}

TEST(Dot, SkipsAWaveThatHasNothingToRun) {
  Batch batch;
  batch.add(idle_task({}));
  batch.add(sum(rows(at(0), 0, 8), at(64)));
  batch.add(idle_task({}));
  const DotReader graph(to_dot(batch.recording(), schedule(batch)));
  EXPECT_EQ(graph.heads.size() + 1, graph.nodes.size());
}

TEST(Dot, OfAnEmptyBatchIsWellFormed) {
  const Batch batch;
  EXPECT_EQ(DotReader(to_dot(batch.recording(), schedule(batch))).nodes.size(), 1U);
}

}  // namespace
}  // namespace nppbatch::test
