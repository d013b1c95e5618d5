#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/fuser.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail {

/// How a schedule will be run.
enum class Usage { once, replayed, captured };

struct Policy {
  Strategy strategy;
  Usage usage;
  int streams;
  int devices;  ///< 0 for the CPU backend, which has one lane and no graphs.
  KernelFinder find_kernel;
};

/// The most branches of a graph.
inline constexpr int graph_lanes = 64;

/// A pure function from an analysed batch to its schedule. It keeps its storage from one batch to
/// the next.
class Scheduler {
 public:
  void schedule(const Recording& recording, const Analysis& analysis, const Policy& policy,
                Schedule& schedule);

 private:
  void add_in_order();
  void sort_jobs();
  void add_wave(std::uint32_t wave, std::size_t first, std::size_t end);
  void add_steps(std::uint32_t job, int pieces);
  void add_launch_steps(std::size_t first_launch);
  void close_stage(std::uint32_t wave, int device, Restraint restraint);
  int lanes_for(const Stage& stage, Reason& reason) const;
  void form_graphs();
  bool graphed(Restraint restraint) const;

  const Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  Policy policy_{};
  Schedule* schedule_ = nullptr;

  LaunchBuilder builder_;
  Fuser fuser_;
  std::vector<std::uint32_t> order_, fused_, starts_;
};

}  // namespace nppbatch::detail
