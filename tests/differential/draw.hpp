#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "tests/differential/job.hpp"

namespace nppbatch::test::differential {

/// How a batch gets to the device.
enum class Way {
  submit,
  plan,
  rebind,  ///< Planned for another allocation, and then moved.
  captured_submit,
  captured_plan,
};
inline constexpr int way_count = 5;

struct Trial {
  std::uint64_t seed;
  Way way;
  int shift;  ///< Of the device's zones in their allocation. Only a rebound plan has any.
  bool capturable_tasks;
  std::vector<Job> jobs;

  bool captured() const { return way == Way::captured_submit || way == Way::captured_plan; }
};

/// Jobs from `functions` that reuse, adjoin and overlap each other's memory. Within one job nothing
/// that is written meets another operand, and no two written rows share a word, so the plain loop
/// has one right answer.
Trial draw_trial(std::uint64_t seed, const std::vector<const Function*>& functions,
                 bool may_capture);

/// The same, but the jobs are a few iterations of one body, whose statements mostly read what
/// earlier ones wrote, and mostly write the same temporaries again. Sizes are equal or ragged.
Trial draw_loop(std::uint64_t seed, const std::vector<const Function*>& functions,
                bool may_capture);

inline constexpr std::uint64_t skew_count = 16;

/// One job on wide rows. Consecutive seeds give each function in turn with its sources at every
/// skew from its outputs.
Trial draw_skewed(std::uint64_t seed, const std::vector<const Function*>& functions,
                  bool may_capture);

std::ostream& operator<<(std::ostream& out, Way way);
std::ostream& operator<<(std::ostream& out, const Trial& trial);

}  // namespace nppbatch::test::differential
