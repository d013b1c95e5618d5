#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/summary.hpp"

namespace nppbatch::detail::plan {

/// Proofs about one column that take a pass over its jobs, but no sorting. False means only that
/// the proof failed.
class ColumnJobs {
 public:
  ColumnJobs(const jobs::Recording& recording, const Summary& summary, std::uint32_t form,
             std::uint32_t word)
      : recording_(recording),
        group_(summary.groups[form]),
        column_(summary.columns_of(group_)[word]),
        form_(form),
        word_(word) {}

  /// Whether no two of them write the same byte. `taken` is working storage.
  bool writes_are_distinct(std::vector<std::uint64_t>& taken) const;

  /// Whether none touches the range.
  bool surely_misses(const jobs::Range& range) const;

 private:
  template <class Holds>
  bool all_jobs(Holds holds) const;
  bool entries_are_distinct(std::vector<std::uint64_t>& taken) const;
  bool tiles_are_distinct() const;

  const jobs::Recording& recording_;
  const JobGroup& group_;
  const Column& column_;
  std::uint32_t form_, word_;
};

}  // namespace nppbatch::detail::plan
