#pragma once

#include <cstddef>
#include <map>
#include <sstream>
#include <string>

#include "tests/differential/machine.hpp"

namespace nppbatch::test::differential {

/// Collects the trials that went wrong: the first few in full, and all of them as tallies, so that
/// one run tells of every fault.
class Report {
 public:
  /// Runs the trial again, whole and job by job, to find out what is to blame.
  void add_mismatch(Machine& machine, const Trial& trial, const Contents& expected,
                    const Contents& actual);

  /// `stage` names what threw.
  void add_error(const Trial& trial, const std::string& stage, const std::string& message);

  std::size_t failures() const { return failures_; }
  std::string text() const;

 private:
  /// Counts the trial, and says whether it should be shown in full.
  bool tally(const Trial& trial, const std::string& cause);

  struct Tally {
    std::size_t count = 0;
    std::uint64_t first_seed = 0;
  };

  std::size_t failures_ = 0, shown_ = 0;
  std::map<std::string, Tally> by_cause_;
  std::map<Way, std::size_t> by_way_;
  std::ostringstream details_;
};

}  // namespace nppbatch::test::differential
