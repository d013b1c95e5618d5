#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/plan/regions.hpp"

// A summary of the jobs that share a form, from which they can mostly be checked, ordered and moved
// all at once. Whatever it cannot prove is done job by job.
namespace nppbatch::detail {

/// The memory that one word names, over all the jobs of a form.
struct Column {
  /// A job touches `element` bytes for each of its width, `pitch` for each row but its first, and
  /// `fixed` more. Only a view has the first two.
  std::uint64_t element, pitch, fixed;
  Range hull{UINT64_MAX, 0};  ///< Reversed while no job touches anything.
  std::uint64_t bits = 0;     ///< Those set in any address.
  std::uint64_t strays = 0;   ///< Those in which any address differs from its job's last view's.
  bool view, write;
  bool rising = true;  ///< Each job's hull lies past those of all the jobs before.

  bool touched() const { return hull.begin < hull.end; }

  /// Whether this is an input that in every job begins where the last view does.
  bool follows_last_view() const { return view && !write && strays == 0; }

  Range hull_in(const Record& record, std::uint32_t word) const {
    const std::uint64_t begin = record.word[word];
    return {begin, begin + record.width * element + (record.height - 1ULL) * pitch + fixed};
  }
};

/// The jobs of one form.
struct Cohort {
  std::uint32_t first = 0, last = 0, jobs = 0;
  /// There is a column for each word that is a pointer. A cohort has none if it is one job, or
  /// opaque, or has no items, or a bottom-up image, or its shapes are on the device: its jobs are
  /// then loose.
  std::uint32_t first_column = 0, columns = 0;
  std::uint32_t last_view = 0;  ///< The word that an element-wise job writes.
  std::uint64_t widest = 0;
  std::uint32_t tallest = 0;
  bool has_empty = false;    ///< Some job's views touch nothing.
  bool even = false;         ///< Its jobs are neighbours, and all one run.
  bool vouched_for = false;  ///< Set by the check where the first job could stand for all.
  bool has_twins = false;    ///< Set by `route_to_twin`.

  bool loose() const { return columns == 0; }
  /// No other job was recorded between its own.
  bool unbroken() const { return last - first + 1 == jobs; }
};

struct Survey {
  std::vector<Cohort> cohorts;  ///< For each form.
  std::vector<Column> columns;

  /// The recording need not have been checked, but hulls may have wrapped round unless it passes.
  void take(const Recording& recording);

  const Column* columns_of(const Cohort& cohort) const {
    return columns.data() + cohort.first_column;
  }
};

/// How many of `count` records, from `record_at(0)` on, differ only by even steps in their words.
template <class RecordAt>
std::size_t run_length(std::size_t count, RecordAt record_at) {
  const Record& lead = record_at(0);
  const auto alike = [&](const Record& record) {
    return record.form == lead.form && record.height == lead.height && record.width == lead.width;
  };
  if (count == 1 || !alike(record_at(1))) return 1;
  const Record* last = &record_at(1);
  std::uint64_t step[max_words];
  for (int i = 0; i < max_words; ++i) step[i] = last->word[i] - lead.word[i];
  std::size_t length = 2;
  for (; length < count; ++length) {
    const Record& record = record_at(length);
    prefetch_after(record);
    std::uint64_t differs = 0;
    for (int i = 0; i < max_words; ++i) differs |= (record.word[i] - last->word[i]) ^ step[i];
    if (differs != 0 || !alike(record)) break;
    last = &record;
  }
  return length;
}

}  // namespace nppbatch::detail
