#include "runtime/plan/summary.hpp"

#include <algorithm>
#include <iterator>

#include <nppbatch/limits.hpp>

namespace nppbatch::detail::plan {
namespace {

/// A run with steps below this cannot go round the address space and end where it might be valid.
constexpr std::uint64_t max_step = std::uint64_t{1} << 30U;
static_assert(max_step * limits::max_jobs <= 2 * jobs::max_range);

/// After looking for a run in vain, this many jobs are taken one by one.
constexpr std::size_t jobs_between_looks = 64;

void add_columns(const Form& form, JobGroup& group, std::vector<Column>& columns) {
  if (form.op == Op::opaque || form.count == 0 || form.shapes.source != ShapeSource::host) return;
  if (std::any_of(std::begin(form.pitch), std::end(form.pitch), jobs::is_bottom_up)) return;
  if (has_own_shapes(form)) return;
  group.first_column = static_cast<std::uint32_t>(columns.size());
  for (std::uint32_t i = 0; i < max_words && jobs::is_pointer(form.word[i].role); ++i) {
    const jobs::Use unit = jobs::use_of(form, i, 0, 1, 1);
    Column& column = columns.emplace_back();
    column.view = is_view(form.word[i].role);
    column.write = unit.write;
    column.element = column.view ? unit.region.width : 0;
    column.pitch = unit.region.pitch;
    column.fixed = jobs::bounds_of(unit.region).end - column.element;
    if (column.view) group.last_view = i;
    ++group.columns;
  }
}

/// Takes in neighbouring jobs of one group, a column at a time, so that it stays in registers.
NPPBATCH_INLINE void absorb(const Record* first, const Record* end, JobGroup& group,
                            Column* columns) {
  bool has_empty = false;
  for (const Record* record = first; record != end; ++record) {
    kernels::prefetch_after(*record);
    group.widest = std::max(group.widest, record->width);
    group.tallest = std::max(group.tallest, record->height);
    has_empty = has_empty || jobs::is_empty(*record);
  }
  group.has_empty = group.has_empty || has_empty;

  const std::uint32_t last_view = group.last_view;
  for (std::uint32_t word = 0; word < group.columns; ++word) {
    Column& column = columns[word];
    jobs::Range bounds = column.bounds;
    std::uint64_t bits = column.bits, differing_bits = column.differing_bits;
    bool rising = column.rising;
    const auto take = [&](const jobs::Range& own) {
      rising &= own.begin >= bounds.end;
      bounds = {std::min(bounds.begin, own.begin), std::max(bounds.end, own.end)};
      bits |= own.begin;
    };
    if (column.view) {
      for (const Record* record = first; record != end; ++record) {
        if (has_empty && jobs::is_empty(*record)) continue;
        take(column.bounds_in(*record, word));
        differing_bits |= record->word[word] ^ record->word[last_view];
      }
    } else {
      for (const Record* record = first; record != end; ++record) {
        take({record->word[word], record->word[word] + column.fixed});
      }
    }
    column.bounds = bounds;
    column.bits = bits;
    column.differing_bits = differing_bits;
    column.rising = rising;
  }
}

bool small_steps(const Record* run, const JobGroup& group) {
  for (std::uint32_t word = 0; word < group.columns; ++word) {
    if (run[1].word[word] - run[0].word[word] + max_step >= 2 * max_step) return false;
  }
  return true;
}

}  // namespace

void Summary::take(const jobs::Recording& recording) {
  groups.assign(recording.forms.size(), {});
  columns.clear();
  const std::size_t count = recording.records.size();
  for (std::size_t job = 0, length = 0; job < count; job += length) {
    const Record* const lead = &recording.records[job];
    const std::size_t left = count - job;
    const bool repeats = left > 1 && lead[1].form == lead->form;
    const std::size_t run =
        repeats ? kernels::run_length(left, [&](std::size_t i) -> const Record& { return lead[i]; })
                : 1;
    length = run;
    while (repeats && length < std::min(left, jobs_between_looks) &&
           lead[length].form == lead->form)
      ++length;

    JobGroup& group = groups[lead->form];
    if (group.jobs == 0) group.first = static_cast<std::uint32_t>(job);
    if (group.jobs < 2 && group.jobs + length >= 2) {
      add_columns(recording.forms[lead->form], group, columns);
      const Record* const earlier = &recording.records[group.first];
      absorb(earlier, earlier + group.jobs, group, columns.data() + group.first_column);
    }
    group.even = group.jobs == 0 && length == run;
    group.jobs += static_cast<std::uint32_t>(length);
    group.last = static_cast<std::uint32_t>(job + length - 1);
    if (group.loose()) continue;

    Column* const own = &columns[group.first_column];
    if (length == 1) {
      absorb(lead, lead + 1, group, own);
    } else if (length == run && run > 2 && small_steps(lead, group)) {
      // Whatever holds of its first step and its two ends holds of the whole run.
      absorb(lead, lead + 2, group, own);
      absorb(lead + run - 1, lead + run, group, own);
    } else {
      absorb(lead, lead + length, group, own);
    }
  }
}

}  // namespace nppbatch::detail::plan
