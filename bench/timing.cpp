#include "bench/timing.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

namespace nppbatch::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double slow_run = 10e-3;

double since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

double quantile(const std::vector<double>& sorted, double fraction) {
  const double position = fraction * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (position - static_cast<double>(below)) * (sorted[above] - sorted[below]);
}

}  // namespace

void warm_up(Workload& workload, const Contender& contender) {
  for (std::size_t run = 0; run < contender.period; ++run) {
    if (contender.prepare) contender.prepare();
    contender.enqueue();
    workload.wait();
  }
}

Timing sample(Workload& workload, const Contender& contender, double budget) {
  std::vector<double> totals, enqueues;
  const Clock::time_point began = Clock::now();
  std::size_t least = 0;
  do {
    if (contender.prepare) contender.prepare();
    const Clock::time_point start = Clock::now();
    contender.enqueue();
    const double enqueued = since(start);
    workload.wait();
    const double total = since(start);
    totals.push_back(total);
    enqueues.push_back(enqueued);
    least = std::max<std::size_t>(total > slow_run ? 3 : contender.least_samples, contender.period);
  } while (totals.size() < least || since(began) < budget);

  std::sort(totals.begin(), totals.end());
  std::sort(enqueues.begin(), enqueues.end());
  Timing timing;
  timing.total = quantile(totals, 0.5);
  timing.enqueue = quantile(enqueues, 0.5);
  timing.spread = (quantile(totals, 0.75) - quantile(totals, 0.25)) / timing.total;
  timing.samples = totals.size();
  return timing;
}

std::optional<double> back_to_back(Workload& workload, const Contender& contender, double latency,
                                   double budget) {
  // Deep enough to hide the one wait, and too shallow to fill a queue.
  constexpr double deepest = 200;
  const int runs = static_cast<int>(std::min(budget / latency, deepest));
  if (runs < 2 || contender.prepare) return std::nullopt;

  // The first burst may grow what a contender keeps for work in flight.
  double seconds = 0;
  for (int burst = 0; burst < 2; ++burst) {
    const Clock::time_point start = Clock::now();
    for (int run = 0; run < runs; ++run) contender.enqueue();
    workload.wait();
    seconds = since(start);
  }
  return seconds / runs;
}

Contender fastest(Workload& workload, Forms forms, double budget) {
  if (forms.empty()) throw std::logic_error("this contender cannot do this workload");
  if (forms.size() == 1) return std::move(forms.front());

  Contender* winner = &forms.front();
  double best = std::numeric_limits<double>::infinity();
  for (Contender& form : forms) {
    warm_up(workload, form);
    const double time = sample(workload, form, budget).total;
    if (time < best) {
      best = time;
      winner = &form;
    }
  }
  return std::move(*winner);
}

}  // namespace nppbatch::bench
