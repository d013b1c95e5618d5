#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/records.hpp"
#include "runtime/jobs/regions.hpp"

// A summary of the jobs that share a form, from which they can mostly be checked, ordered and moved
// all at once. Whatever it cannot prove is done job by job.
namespace nppbatch::detail::plan {

/// The memory that one word names, over all the jobs of a form.
struct Column {
  /// A job touches `element` bytes for each of its width, `pitch` for each row but its first, and
  /// `fixed` more. Only a view has the first two.
  std::uint64_t element, pitch, fixed;
  jobs::Range bounds{UINT64_MAX, 0};  ///< Reversed while no job touches anything.
  std::uint64_t bits = 0;             ///< Those set in any address.
  std::uint64_t differing_bits =
      0;  ///< Those in which any address differs from its job's last view's.
  bool view, write;
  bool rising = true;  ///< Each job's bounds lies past those of all the jobs before.

  bool touched() const { return bounds.begin < bounds.end; }

  /// Whether this is an input that in every job begins where the last view does.
  bool follows_last_view() const { return view && !write && differing_bits == 0; }

  jobs::Range bounds_in(const Record& record, std::uint32_t word) const {
    const std::uint64_t begin = record.word[word];
    return {begin, begin + record.width * element + (record.height - 1ULL) * pitch + fixed};
  }
};

/// The jobs of one form.
struct JobGroup : kernels::FormJobs {
  /// There is a column for each word that is a pointer. A group has none if it is one job, or
  /// opaque, or has no items, or a bottom-up image, or views of several shapes, or its shapes are
  /// on the device: its jobs are then loose.
  std::uint32_t first_column = 0, columns = 0;
  std::uint32_t last_view = 0;  ///< The word that an element-wise job writes.
  std::uint64_t widest = 0;
  std::uint32_t tallest = 0;
  bool has_empty = false;      ///< Some job's views touch nothing.
  bool checked_whole = false;  ///< Set by the check where the first job could stand for all.
  bool calls_npp = false;      ///< Set by `route_to_npp`.

  bool loose() const { return columns == 0; }
};

struct Summary {
  std::vector<JobGroup> groups;  ///< For each form.
  std::vector<Column> columns;

  /// The recording need not have been checked, but bounds may have wrapped round unless it passes.
  void take(const jobs::Recording& recording);

  const Column* columns_of(const JobGroup& group) const {
    return columns.data() + group.first_column;
  }
};

}  // namespace nppbatch::detail::plan
