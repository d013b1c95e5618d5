#include "runtime/plan/summary.hpp"

#include <algorithm>
#include <iterator>

#include <nppbatch/limits.hpp>

namespace nppbatch::detail::plan {
namespace {

/// A run with steps below this cannot go round the address space and end where it might be valid.
constexpr std::uint64_t max_step = std::uint64_t{1} << 30U;
static_assert(max_step * limits::max_jobs <= 2 * jobs::max_range);

/// Records are read this many at a time, so that each column finds them in the cache.
constexpr std::size_t chunk = 128;

void add_columns(const Form& form, JobGroup& group, std::vector<Column>& columns) {
  if (form.op == Op::opaque || form.count == 0 || form.shapes.source != ShapeSource::host) return;
  if (std::any_of(std::begin(form.pitch), std::end(form.pitch), jobs::is_bottom_up)) return;
  if (has_own_shapes(form)) return;
  group.first_column = static_cast<std::uint32_t>(columns.size());
  for (std::uint32_t i = 0; i < max_words && jobs::is_pointer(form.word[i].role); ++i) {
    const jobs::Use unit = jobs::use_of(form, i, 0, 1, 1);
    Column& column = columns.emplace_back();
    column.view = is_view(form.word[i].role);
    column.effect = unit.effect;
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
    prefetch_after(*record);
    group.widest = std::max(group.widest, record->width);
    group.tallest = std::max(group.tallest, record->height);
    has_empty = has_empty || jobs::is_empty(*record);
  }
  group.has_empty = group.has_empty || has_empty;

  const std::uint32_t last_view = group.last_view;
  for (std::uint32_t word = 0; word < group.columns; ++word) {
    Column& column = columns[word];
    jobs::Range bounds = column.bounds;
    std::uint64_t bits = column.bits, common_bits = column.common_bits,
                  differing_bits = column.differing_bits;
    bool rising = column.rising;
    const auto take = [&](const jobs::Range& own) {
      rising &= own.begin >= bounds.end;
      bounds = {std::min(bounds.begin, own.begin), std::max(bounds.end, own.end)};
      bits |= own.begin;
      common_bits &= own.begin;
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
    column.common_bits = common_bits;
    column.differing_bits = differing_bits;
    column.rising = rising;
  }
}

bool is_short_run(const FormJobs& run, const JobGroup& group) {
  return run.even && std::all_of(run.step, run.step + group.columns,
                                 [](std::uint64_t step) { return step + max_step < 2 * max_step; });
}

/// Whatever holds of its first step and its two ends holds of the whole run.
void absorb_run(const jobs::Recording& recording, const FormJobs& run, JobGroup& group,
                Column* columns) {
  Record samples[] = {recording.records[run.first], recording.records[run.first],
                      recording.records[run.last]};
  for (int word = 0; word < max_words; ++word) samples[1].word[word] += run.step[word];
  absorb(samples, samples + std::min(run.jobs, 3U), group, columns);
}

}  // namespace

void Summary::take(const jobs::Recording& recording) {
  groups.assign(recording.forms.size(), {});
  columns.clear();
  const Record* const records = recording.records.data();
  std::size_t first_scattered = recording.records.size(), end_scattered = 0;
  for (std::size_t form = 0; form < groups.size(); ++form) {
    const FormJobs& own = recording.jobs_of[form];
    JobGroup& group = groups[form];
    if (own.jobs > 1) add_columns(recording.forms[form], group, columns);
    if (group.loose()) continue;
    group.scattered = !own.unbroken() && !is_short_run(own, group);
    if (group.scattered) {
      first_scattered = std::min<std::size_t>(first_scattered, own.first);
      end_scattered = std::max<std::size_t>(end_scattered, own.last + 1);
    } else if (is_short_run(own, group)) {
      absorb_run(recording, own, group, &columns[group.first_column]);
    } else {
      for (std::size_t job = own.first; job <= own.last; job += chunk) {
        absorb(records + job, records + std::min<std::size_t>(job + chunk, own.last + 1), group,
               &columns[group.first_column]);
      }
    }
  }
  for (std::size_t job = first_scattered; job < end_scattered; ++job) {
    JobGroup& group = groups[records[job].form];
    if (group.scattered)
      absorb(records + job, records + job + 1, group, &columns[group.first_column]);
  }
}

}  // namespace nppbatch::detail::plan
