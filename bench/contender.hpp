#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace nppbatch::bench {

/// One way of doing a workload, ready to be timed.
struct Contender {
  Contender(std::string name, std::function<void()> work)
      : label(std::move(name)), enqueue(std::move(work)) {}

  std::string label;              ///< Which of its forms this is.
  std::function<void()> enqueue;  ///< Does the work once, and need not wait for it.
  std::function<void()> prepare;  ///< If set, runs untimed before each `enqueue`.
  std::function<void()> check;    ///< If set, replaces the workload's check.
  std::size_t period = 1;         ///< How many runs it takes to visit every input.
  std::size_t least_samples = 5;  ///< However short the time for them is.
  std::map<std::string, double> counters;
};

/// The forms that one contender can take. The fastest is the one reported.
using Forms = std::vector<Contender>;

/// Inputs, outputs and the right answers, which all of its contenders share.
class Workload {
 public:
  Workload() = default;
  Workload(const Workload&) = delete;
  Workload& operator=(const Workload&) = delete;
  virtual ~Workload() = default;

  virtual Forms forms(const std::string& contender) = 0;

  /// Blocks until what was enqueued is done.
  virtual void wait() = 0;

  /// Overwrites the outputs with wrong answers.
  virtual void poison() = 0;

  /// Throws unless the outputs are right.
  virtual void check() = 0;

  /// The bytes that one run has to read and write.
  virtual std::size_t bytes() const = 0;
};

}  // namespace nppbatch::bench
