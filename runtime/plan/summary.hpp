#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/jobs/rows.hpp"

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
  /// Those in which any address differs from its job's last view's.
  std::uint64_t differing_bits = 0;
  std::uint8_t shape_bits;  ///< Of a view.
  Effect effect;
  bool view;
  bool located = false;  ///< Set by the check where all of it is in memory that the jobs may use.
  bool rising = true;    ///< Each job's bounds lie past those of all the jobs before.

  bool writes() const { return effect != Effect::read; }
  bool touched() const { return bounds.begin < bounds.end; }

  /// Whether every job has the same address.
  bool fixed_address() const { return bits == bounds.begin; }

  /// Whether this is an input that in every job begins where the last view does.
  bool follows_last_view() const { return view && !writes() && differing_bits == 0; }

  jobs::Range bounds_in(const Record& record, std::uint32_t word) const {
    const std::uint64_t begin = record.word[word];
    const ViewShape shape = shape_in(record);
    return {begin, begin + shape.width * element + (shape.height - 1ULL) * pitch + fixed};
  }

  /// The job must not be empty. Of a view with several blocks, these are only the first one's.
  NPPBATCH_INLINE jobs::Rows rows_in(const Record& record, std::uint32_t word) const {
    if (!view) return {record.word[word], fixed, 1, 0};
    const ViewShape shape = shape_in(record);
    return jobs::rows_of(record.word[word], shape.width * element, shape.height, pitch);
  }

  ViewShape shape_in(const Record& record) const { return shape_with(shape_bits, record); }
};

/// The jobs of one form.
struct JobGroup {
  /// There is a column for each word that is a pointer. A group has none if it is one job, or
  /// opaque, or has no items, or a bottom-up image, or its shapes are on the device: its jobs are
  /// then loose. So are some that update a view among several shapes; see `add_columns`.
  std::uint32_t first_column = 0, columns = 0;
  std::uint32_t last_view = 0;  ///< The word that an element-wise job writes.
  Record largest{};  ///< The greatest of each side, of its own shape and of those in its words.
  bool has_own_shapes = false;
  bool is_run = false;     ///< Its jobs have the same shapes, and each column has one short step.
  bool has_empty = false;  ///< Some job's views touch nothing.
  /// Set by the check, to what the first job and the columns leave to be checked of the others.
  enum class Unchecked : std::uint8_t { nothing, addresses, all } unchecked = Unchecked::all;
  bool columns_apart = false;  ///< Set by the check if no job's arguments can overlap wrongly.
  bool calls_npp = false;      ///< Set by `route_to_npp`.

  bool loose() const { return columns == 0; }

  /// No job of the group writes the column in larger units.
  std::uint8_t write_unit(const Column& column) const {
    return column.view && column.writes() && calls_npp ? jobs::npp_write_unit : 1;
  }
};

/// The group of every `step`th job from `first` on, which have one form. Appends its columns.
JobGroup summarize_every(const jobs::Recording& recording, std::size_t first, std::size_t step,
                         std::size_t count, std::vector<Column>& columns);

struct Summary {
  std::vector<JobGroup> groups;  ///< For each form.
  std::vector<Column> columns;

  /// The recording need not have been checked, but bounds may have wrapped round unless it passes.
  void take(const jobs::Recording& recording);

  Column* columns_of(const JobGroup& group) { return columns.data() + group.first_column; }
  const Column* columns_of(const JobGroup& group) const {
    return columns.data() + group.first_column;
  }

 private:
  void absorb_scattered(const jobs::Recording& recording, std::size_t jobs);

  /// The jobs of the forms that are neither unbroken nor one run, form by form. For each form, the
  /// end of its own so far, or `UINT32_MAX` if it has none.
  Array<std::uint32_t> scattered_, ends_;
};

}  // namespace nppbatch::detail::plan
