#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/stream.hpp>
#include <nppbatch/submission.hpp>

namespace nppbatch {

namespace detail::api {
class PlanState;
}

/// For Plan::rebind: what lay in `count` elements at `from` now lies at `to`. A plain value.
struct Move {
  /// Never throws: `rebind` checks it.
  template <class T>
  Move(const T* from_data, const T* to_data, std::size_t count)
      : from(from_data), to(to_data), bytes(detail::saturating_product(count, sizeof(T))) {}

  const void* from;   ///< Where the memory began.
  const void* to;     ///< Where it begins now.
  std::size_t bytes;  ///< Its size.
};

/// The size of a plan's schedule. Later releases may add members.
struct PlanSummary {
  std::size_t jobs = 0;        ///< In the batch.
  std::size_t waves = 0;       ///< Groups of independent jobs, run one after another.
  std::size_t launches = 0;    ///< Of nppbatch's kernels.
  std::size_t calls = 0;       ///< NPP calls, tasks and transfers.
  std::size_t lanes = 0;       ///< The most streams or graph branches in use at once.
  std::size_t graphs = 0;      ///< CUDA graphs that a launch replays.
  std::size_t host_bytes = 0,  ///< Held on the host for the schedule.
      device_bytes = 0;        ///< The same on the device, without lanes' scratch.
  std::size_t versions = 0;    ///< Of reused memory, renamed into scratch or never stored.
};

/// A batch that has been checked, scheduled and loaded on the device; see Runtime::plan. It can be
/// moved, may outlive its Batch and its Runtime, and may be destroyed with launches in flight. All
/// members but moves and the destructor are thread safe. Those of a default-made or moved-from plan
/// throw InvalidArgument.
class NPPBATCH_API Plan {
 public:
  /// Holds nothing until a plan is moved into it.
  Plan() noexcept;
  /// Leaves `other` holding nothing.
  Plan(Plan&& other) noexcept;
  /// Lets go of what it held, and leaves `other` holding nothing.
  Plan& operator=(Plan&& other) noexcept;
  /// Launches in flight go on.
  ~Plan();

  /// \cond INTERNAL
  explicit Plan(std::unique_ptr<detail::api::PlanState> state) noexcept;
  /// \endcond

  /// Runs the plan in order on `stream`, which may be under capture, and returns at once. Launches
  /// of one plan follow each other, even on different streams. Throws as Runtime::submit does.
  Submission launch(Stream stream) const;

  /// Points later launches at other buffers; launches in flight are not affected. The moves happen
  /// together, so two can swap. Throws InvalidArgument, and changes nothing, if a job's range lies
  /// only partly in a move or is no longer valid; Unsupported if a task that is not
  /// relocatable declares moved memory, since its body would still hold the old pointers.
  void rebind(const std::vector<Move>& moves);

  /// The schedule as counts.
  PlanSummary summary() const;

  /// The waves, launches and lanes, the waits that limit the batch and their remedies, for people
  /// to read.
  std::string explain() const;

  /// The schedule as Graphviz DOT.
  std::string to_dot() const;

 private:
  detail::api::PlanState& state() const;

  std::unique_ptr<detail::api::PlanState> state_;
};

}  // namespace nppbatch
