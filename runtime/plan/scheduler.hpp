#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "kernels/lowering.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail::plan {

/// How a schedule will be run.
enum class Usage { once, replayed, captured };

inline bool fuses(Strategy strategy) {
  return strategy == Strategy::fused || strategy == Strategy::automatic;
}

struct Policy {
  Strategy strategy;
  Usage usage;
  int streams;
  int devices;      ///< 0 for the CPU backend, which has one lane and no graphs.
  int threads = 1;  ///< That may enqueue NPP calls.
};

/// The most branches of a graph.
inline constexpr int graph_lanes = 64;

/// A pure function from an analysed batch to its schedule. It keeps its storage from one batch to
/// the next.
class Scheduler {
 public:
  /// `recording` is the rewritten one, if the analysis asks for that.
  void schedule(const jobs::Recording& recording, const Analysis& analysis, const Policy& policy,
                Schedule& schedule);

 private:
  void add_in_order();
  void sort_jobs();
  std::uint32_t kind_of(std::uint32_t job) const;
  void add_wave(kernels::Jobs jobs);
  void add_staged(kernels::Jobs jobs, Route route);
  void add_unfused(kernels::Jobs jobs);
  void add_steps(std::uint32_t job, int pieces);
  void begin_lowering();
  void add_launch_steps(std::uint32_t family, kernels::Jobs jobs);
  void close_stage(Restraint restraint);
  void begin_with_largest(const Stage& stage);
  bool is_brief(const Step& step) const;
  int lanes_for(const Stage& stage, Reason& reason) const;
  void form_graphs();
  bool graphed(Restraint restraint) const;

  const jobs::Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  Policy policy_{};
  Schedule* schedule_ = nullptr;
  std::uint32_t wave_ = 0;
  std::int16_t device_ = 0;

  kernels::CheckedBatch batch_;
  std::vector<std::unique_ptr<kernels::Lowering>> lowerings_ = kernels::make_lowerings();
  std::vector<const Kernel*> kernels_;   ///< For each form.
  std::vector<std::uint32_t> families_;  ///< For each form.
  std::uint32_t families_present_ = 0;   ///< A bit for each.

  /// By wave, device, kind and number. It lies in `sorted_`, or in `counting_`, which is 0, 1, 2...
  kernels::Jobs order_;
  Array<std::uint32_t> sorted_, counting_, keys_;
  std::vector<std::uint32_t> ends_;  ///< Of the waves, in `order_`.
};

}  // namespace nppbatch::detail::plan
