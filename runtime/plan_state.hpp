#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <nppbatch/plan.hpp>

#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// What a Plan is a handle on.
class PlanState {
 public:
  PlanState(std::shared_ptr<Engine> engine, const Recording& recording, Strategy strategy);
  PlanState(const PlanState&) = delete;
  PlanState& operator=(const PlanState&) = delete;
  ~PlanState();

  Submission launch(Stream stream);
  void rebind(const std::vector<Move>& moves);
  PlanSummary summary() const;
  std::string explain() const;
  std::string to_dot() const;

 private:
  std::unique_lock<std::mutex> hold() const;
  void load(const Recording& recording, const Analysis& analysis, Workbench& bench);

  std::shared_ptr<Engine> engine_;
  Strategy strategy_;
  mutable std::mutex mutex_;
  Recording recording_;  ///< Never added to, so its forms have no index.
  Analysis analysis_;
  Schedule schedule_;
  std::size_t device_bytes_ = 0;
  std::unique_ptr<Executable> executable_;
  bool loaded_ = false;
};

}  // namespace nppbatch::detail
