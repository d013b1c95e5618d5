#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/plan/summary.hpp"

namespace nppbatch::detail::plan {

struct Relocation {
  jobs::Range from;
  std::uint64_t to;

  jobs::Range target() const { return {to, to + (from.end - from.begin)}; }
  std::uint64_t shift() const { return to - from.begin; }
};

/// The moves of one rebind, sorted so that each question takes logarithmic time.
class Moves {
 public:
  /// Throws InvalidArgument for moves that contradict each other. Targets count in whole units.
  Moves(std::vector<Relocation> moves, std::uint64_t unit);

  /// The lowest move that takes from the range, or null.
  const Relocation* taking_from(const jobs::Range& range) const;
  bool any_lands_on(const jobs::Range& range) const;
  std::uint64_t moved(std::uint64_t address) const;

  bool targets_keep_apart() const;
  bool keep_alignment(std::uint64_t alignment) const;

 private:
  std::vector<Relocation> moves_;
  std::vector<jobs::Range> targets_;  ///< Those that overlap are merged.
};

/// The changes that point the jobs of a checked batch at new memory.
class Displacement {
 public:
  /// Throws as Plan::rebind says.
  Displacement(const jobs::Recording& recording, const Summary& summary,
               const std::vector<Relocation>& relocations, bool moves_tasks = true);

  /// Whether the jobs' alignments and overlaps are sure to be as before, as far as their checks,
  /// routes and order depend on them.
  bool faithful() const { return faithful_; }

  /// Makes the changes. Called again, it takes them back. The summary is then good for scheduling
  /// and for further moves, but must be taken anew for a check.
  void toggle(jobs::Recording& recording, Summary& summary) noexcept;

 private:
  using Shifts = std::array<std::uint64_t, max_words>;

  bool shift_group(std::size_t form, const Moves& moves);
  void move_job(const jobs::Recording& recording, std::uint32_t job, const Moves& moves);

  std::vector<Shifts> shifts_;  ///< For each form, what is added to the words of all its jobs.
  /// These change places with those of the batch.
  std::vector<std::pair<std::uint32_t, Record>> records_;
  std::vector<Form> forms_;
  std::vector<FormJobs> jobs_of_;
  jobs::Footprints footprints_;
  Summary summary_;
  bool moves_tasks_;
  bool faithful_ = false;
};

}  // namespace nppbatch::detail::plan
