#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <nppbatch/plan.hpp>

#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::api {

/// What a Plan is a handle on.
class PlanState {
 public:
  PlanState(std::shared_ptr<engine::Engine> engine, const jobs::Recording& recording,
            Strategy strategy);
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
  engine::Program program() const { return {recording_, analysis_, schedule_}; }
  void load(const jobs::Recording& recording, plan::Analysis& analysis, engine::Workbench& bench);

  std::shared_ptr<engine::Engine> engine_;
  Strategy strategy_;
  mutable std::mutex mutex_;
  jobs::Recording recording_;  ///< Never added to, so its forms have no index.
  plan::Analysis analysis_;
  plan::Schedule schedule_;
  std::size_t device_bytes_ = 0;
  std::unique_ptr<engine::Executable> executable_;
  bool loaded_ = false;
};

}  // namespace nppbatch::detail::api
