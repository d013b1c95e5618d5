#include "runtime/plan/dependences.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "runtime/plan/order.hpp"

namespace nppbatch::detail::plan {
namespace {

/// The last writer of each cell, and its readers since.
class History {
 public:
  /// Adds the jobs that an access to these cells must follow.
  void add_conflicts(const jobs::Range& cells, bool write, std::vector<std::uint32_t>& jobs) {
    for (auto run = split(cells.begin), end = split(cells.end); run != end; ++run) {
      const Users& users = run->second;
      if (write && !users.readers.empty()) {
        jobs.insert(jobs.end(), users.readers.begin(), users.readers.end());
      } else if (users.writer != nobody) {
        jobs.push_back(users.writer);
      }
    }
  }

  void record(const jobs::Range& cells, bool write, std::uint32_t job) {
    auto run = split(cells.begin);
    const auto end = split(cells.end);
    if (write) {
      run->second = {job, {}};
      runs_.erase(std::next(run), end);
      return;
    }
    for (; run != end; ++run) run->second.readers.push_back(job);
  }

 private:
  static constexpr std::uint32_t nobody = UINT32_MAX;

  struct Users {
    std::uint32_t writer = nobody;
    std::vector<std::uint32_t> readers;
  };
  using Runs = std::map<std::uint64_t, Users>;

  /// The run that begins at `cell`.
  Runs::iterator split(std::uint64_t cell) {
    const auto next = runs_.upper_bound(cell);
    return runs_.try_emplace(next, cell, std::prev(next)->second);
  }

  Runs runs_{{0, Users{}}};  ///< By their first cell.
};

}  // namespace

std::vector<Dependence> find_dependences(const jobs::Recording& recording, Analysis analysis,
                                         std::size_t limit) {
  Orderer orderer;
  orderer.order(recording, analysis);
  std::vector<Dependence> edges;
  if (analysis.waves == 1) return edges;

  const std::vector<CellAccess> accesses = orderer.accesses(recording);
  History history;
  std::vector<std::uint32_t> earlier;
  for (auto first = accesses.begin(), end = first; first != accesses.end() && edges.size() <= limit;
       first = end) {
    const std::uint32_t job = first->job;
    earlier.clear();
    for (; end != accesses.end() && end->job == job; ++end) {
      history.add_conflicts(end->cells, end->write, earlier);
    }
    for (; first != end; ++first) history.record(first->cells, first->write, job);
    std::sort(earlier.begin(), earlier.end());
    earlier.erase(std::unique(earlier.begin(), earlier.end()), earlier.end());
    for (const std::uint32_t from : earlier) edges.push_back({from, job});
  }
  return edges;
}

}  // namespace nppbatch::detail::plan
