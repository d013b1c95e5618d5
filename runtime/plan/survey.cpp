#include "runtime/plan/survey.hpp"

#include <algorithm>
#include <iterator>

#include <nppbatch/limits.hpp>

namespace nppbatch::detail {
namespace {

/// A run with steps below this cannot go round the address space and end where it might be valid.
constexpr std::uint64_t max_step = std::uint64_t{1} << 30U;
static_assert(max_step * limits::max_jobs <= 2 * max_range);

/// After looking for a run in vain, this many jobs are taken one by one.
constexpr std::size_t jobs_between_looks = 64;

void add_columns(const Form& form, Cohort& cohort, std::vector<Column>& columns) {
  if (form.op == Op::opaque || form.count == 0 || form.shapes.source != ShapeSource::host) return;
  if (std::any_of(std::begin(form.pitch), std::end(form.pitch), is_bottom_up)) return;
  cohort.first_column = static_cast<std::uint32_t>(columns.size());
  for (std::uint32_t i = 0; i < max_words && is_pointer(form.word[i].role); ++i) {
    const Use unit = use_of(form, i, 0, 1, 1);
    Column& column = columns.emplace_back();
    column.view = is_view(form.word[i].role);
    column.write = unit.write;
    column.element = column.view ? unit.region.width : 0;
    column.pitch = unit.region.pitch;
    column.fixed = hull_of(unit.region).end - column.element;
    if (column.view) cohort.last_view = i;
    ++cohort.columns;
  }
}

/// Takes in neighbouring jobs of one cohort, a column at a time, so that it stays in registers.
NPPBATCH_INLINE void absorb(const Record* first, const Record* end, Cohort& cohort,
                            Column* columns) {
  bool has_empty = false;
  for (const Record* record = first; record != end; ++record) {
    prefetch_after(*record);
    cohort.widest = std::max(cohort.widest, record->width);
    cohort.tallest = std::max(cohort.tallest, record->height);
    has_empty = has_empty || is_empty(*record);
  }
  cohort.has_empty = cohort.has_empty || has_empty;

  const std::uint32_t last_view = cohort.last_view;
  for (std::uint32_t word = 0; word < cohort.columns; ++word) {
    Column& column = columns[word];
    Range hull = column.hull;
    std::uint64_t bits = column.bits, strays = column.strays;
    bool rising = column.rising;
    const auto take = [&](const Range& own) {
      rising &= own.begin >= hull.end;
      hull = {std::min(hull.begin, own.begin), std::max(hull.end, own.end)};
      bits |= own.begin;
    };
    if (column.view) {
      for (const Record* record = first; record != end; ++record) {
        if (has_empty && is_empty(*record)) continue;
        take(column.hull_in(*record, word));
        strays |= record->word[word] ^ record->word[last_view];
      }
    } else {
      for (const Record* record = first; record != end; ++record) {
        take({record->word[word], record->word[word] + column.fixed});
      }
    }
    column.hull = hull;
    column.bits = bits;
    column.strays = strays;
    column.rising = rising;
  }
}

bool small_steps(const Record* run, const Cohort& cohort) {
  for (std::uint32_t word = 0; word < cohort.columns; ++word) {
    if (run[1].word[word] - run[0].word[word] + max_step >= 2 * max_step) return false;
  }
  return true;
}

}  // namespace

void Survey::take(const Recording& recording) {
  cohorts.assign(recording.forms.size(), {});
  columns.clear();
  const std::size_t count = recording.records.size();
  for (std::size_t job = 0, length = 0; job < count; job += length) {
    const Record* const lead = &recording.records[job];
    const std::size_t left = count - job;
    const bool repeats = left > 1 && lead[1].form == lead->form;
    const std::size_t run =
        repeats ? run_length(left, [&](std::size_t i) -> const Record& { return lead[i]; }) : 1;
    length = run;
    while (repeats && length < std::min(left, jobs_between_looks) &&
           lead[length].form == lead->form)
      ++length;

    Cohort& cohort = cohorts[lead->form];
    if (cohort.jobs == 0) cohort.first = static_cast<std::uint32_t>(job);
    if (cohort.jobs < 2 && cohort.jobs + length >= 2) {
      add_columns(recording.forms[lead->form], cohort, columns);
      const Record* const earlier = &recording.records[cohort.first];
      absorb(earlier, earlier + cohort.jobs, cohort, columns.data() + cohort.first_column);
    }
    cohort.even = cohort.jobs == 0 && length == run;
    cohort.jobs += static_cast<std::uint32_t>(length);
    cohort.last = static_cast<std::uint32_t>(job + length - 1);
    if (cohort.loose()) continue;

    Column* const own = &columns[cohort.first_column];
    if (length == 1) {
      absorb(lead, lead + 1, cohort, own);
    } else if (length == run && run > 2 && small_steps(lead, cohort)) {
      // Whatever holds of its first step and its two ends holds of the whole run.
      absorb(lead, lead + 2, cohort, own);
      absorb(lead + run - 1, lead + run, cohort, own);
    } else {
      absorb(lead, lead + length, cohort, own);
    }
  }
}

}  // namespace nppbatch::detail
