#pragma once

#include <cstddef>
#include <optional>

#include "bench/contender.hpp"

namespace nppbatch::bench {

/// Medians of the host's wall clock, in seconds.
struct Timing {
  double total = 0;    ///< From the first submit to the end of the wait.
  double enqueue = 0;  ///< Until the last submit has returned.
  double spread = 0;   ///< The interquartile range of `total`, as a fraction of it.
  std::size_t samples = 0;
};

/// Runs on every input once, so that loading kernels and building graphs stay out of the samples.
void warm_up(Workload& workload, const Contender& contender);

/// Samples for about `budget` seconds: at least five times, or three if a run is slow.
Timing sample(Workload& workload, const Contender& contender, double budget);

/// The time a run takes when many are enqueued before one wait; none if `budget` has no room.
std::optional<double> back_to_back(Workload& workload, const Contender& contender, double latency,
                                   double budget);

/// Tries each form for about `budget` seconds and returns the winner.
Contender fastest(Workload& workload, Forms forms, double budget);

}  // namespace nppbatch::bench
