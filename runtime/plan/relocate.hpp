#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/plan/survey.hpp"

namespace nppbatch::detail {

struct Relocation {
  Range from;
  std::uint64_t to;

  Range target() const { return {to, to + (from.end - from.begin)}; }
};

/// The changes that point the jobs of a checked batch at new memory.
class Displacement {
 public:
  /// Throws as Plan::rebind says.
  Displacement(const Recording& recording, const Survey& survey,
               const std::vector<Relocation>& moves);

  /// Whether the jobs' alignments and overlaps are sure to be as before.
  bool faithful() const { return faithful_; }

  /// Makes the changes. Called again, it takes them back. The survey is then good for scheduling
  /// and for further moves, but must be taken anew for a check.
  void toggle(Recording& recording, Survey& survey) noexcept;

 private:
  using Shifts = std::array<std::uint64_t, max_words>;

  bool shift_cohort(std::size_t form, const std::vector<Relocation>& moves);
  void move_job(const Recording& recording, std::uint32_t job,
                const std::vector<Relocation>& moves);

  std::vector<Shifts> shifts_;  ///< For each form, what is added to the words of all its jobs.
  /// These change places with those of the batch.
  std::vector<std::pair<std::uint32_t, Record>> records_;
  std::vector<Form> forms_;
  std::vector<Opaque> opaques_;
  Survey survey_;
  bool faithful_;
};

}  // namespace nppbatch::detail
