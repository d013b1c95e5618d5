#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "kernels/lowering.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail::plan {

/// How a schedule will be run.
enum class Usage { once, replayed, captured };

struct Policy {
  Strategy strategy;
  Usage usage;
  int streams;
  int devices;  ///< 0 for the CPU backend, which has one lane and no graphs.
};

/// The most branches of a graph.
inline constexpr int graph_lanes = 64;

/// A pure function from an analysed batch to its schedule. It keeps its storage from one batch to
/// the next.
class Scheduler {
 public:
  void schedule(const jobs::Recording& recording, const Analysis& analysis, const Policy& policy,
                Schedule& schedule);

 private:
  void add_in_order();
  void sort_jobs();
  void add_wave(std::uint32_t wave, std::size_t first, std::size_t end);
  void add_steps(std::uint32_t job, int pieces);
  void begin_lowering();
  void add_fused_steps();
  void add_launch_steps(Family family, const std::vector<std::uint32_t>& jobs);
  void close_stage(std::uint32_t wave, int device, Restraint restraint);
  int lanes_for(const Stage& stage, Reason& reason) const;
  void form_graphs();
  bool graphed(Restraint restraint) const;

  const jobs::Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  Policy policy_{};
  Schedule* schedule_ = nullptr;

  kernels::CheckedBatch batch_;
  std::vector<std::unique_ptr<kernels::Lowering>> lowerings_ = kernels::make_lowerings();
  std::vector<Family> families_;        ///< For each form.
  std::uint32_t families_present_ = 0;  ///< A bit for each.
  std::vector<std::uint32_t> order_, fused_, of_family_, starts_;
};

}  // namespace nppbatch::detail::plan
