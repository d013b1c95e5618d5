#include "runtime/plan/summary.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <nppbatch/limits.hpp>

namespace nppbatch::detail::plan {
namespace {

/// A run with steps below this cannot go round the address space and end where it might be valid.
constexpr std::uint64_t max_step = std::uint64_t{1} << 30U;
static_assert(max_step * limits::max_jobs <= 2 * jobs::max_range);

/// Records are read this many at a time, so that each column finds them in the cache.
constexpr std::size_t chunk = 128;

void add_columns(const jobs::Recording& recording, const Form& form, JobGroup& group,
                 std::vector<Column>& columns) {
  if (form.op == Op::opaque || form.count == 0 || form.shapes.source != ShapeSource::host) return;
  if (form.has(per_item_values)) return;  // Its pointers need not be its first words.
  if (std::any_of(std::begin(form.pitch), std::end(form.pitch), jobs::is_bottom_up)) return;
  // Among several shapes, an update gets a column only in an image job that cannot work in place,
  // such as a warp, and only if it is an update in every job: a promise makes some overwrites.
  const auto updates = [](const Word& word) { return word.role == Role::update; };
  group.has_own_shapes = has_own_shapes(form);
  if (group.has_own_shapes && std::any_of(std::begin(form.word), std::end(form.word), updates) &&
      (!jobs::has_program(form) || works_in_place(form) || recording.images().any_promised))
    return;
  group.first_column = static_cast<std::uint32_t>(columns.size());
  for (std::uint32_t i = 0; i < max_words && jobs::is_pointer(form.word[i].role); ++i) {
    const jobs::Use unit = jobs::use_of(form, i, 0, 1, 1);
    Column& column = columns.emplace_back();
    column.view = is_view(form.word[i].role);
    column.effect = unit.effect;
    column.shape_bits = static_cast<std::uint8_t>(shape_bits(form, i));
    column.element = column.view ? unit.region.width : 0;
    column.pitch = unit.region.pitch;
    column.fixed = jobs::bounds_of(unit.region).end - column.element;
    if (column.view) group.last_view = i;
    ++group.columns;
  }
}

/// Takes in some jobs of one group, a column at a time, so that it stays in registers.
template <class RecordAt>
NPPBATCH_INLINE void absorb(std::size_t count, RecordAt record_at, JobGroup& group,
                            Column* columns) {
  std::uint64_t widest = group.largest.width;
  std::uint32_t tallest = group.largest.height;
  bool has_empty = false;
  for (std::size_t i = 0; i < count; ++i) {
    const Record& record = record_at(i);
    prefetch_after(record);
    widest = std::max(widest, record.width);
    tallest = std::max(tallest, record.height);
    if (jobs::is_empty(record)) has_empty = true;
  }
  group.largest.width = widest;
  group.largest.height = tallest;
  group.has_empty = group.has_empty || has_empty;

  const std::uint32_t last_view = group.last_view;
  for (std::uint32_t word = 0; word < group.columns; ++word) {
    Column column = columns[word];
    const auto take = [&](const jobs::Range& own) {
      if (own.begin < column.bounds.end) column.rising = false;
      column.bounds = {std::min(column.bounds.begin, own.begin),
                       std::max(column.bounds.end, own.end)};
      column.bits |= own.begin;
    };
    for (std::size_t i = 0; i < count && !column.view; ++i)
      take({record_at(i).word[word], record_at(i).word[word] + column.fixed});
    const auto take_views = [&](auto look_at) {
      for (std::size_t i = 0; i < count && column.view; ++i) {
        const Record& record = record_at(i);
        look_at(record);
        if (has_empty && jobs::is_empty(record)) continue;
        take(column.bounds_in(record, word));
        column.differing_bits |= record.word[word] ^ record.word[last_view];
      }
    };
    // The first loop is compiled for a view that has its record's shape.
    if (column.shape_bits == 0) {
      take_views([](const Record& /*record*/) {});
    } else {
      const std::uint32_t own = column.shape_bits & shape_word_bits;
      ViewShape most = shape_with(own, group.largest);
      take_views([&](const Record& record) {
        const ViewShape shape = shape_with(own, record);
        most = {std::max(most.width, shape.width), std::max(most.height, shape.height)};
      });
      if (own != 0) group.largest.word[own] = shape_as_word(most.width, most.height);
    }
    columns[word] = column;
  }
}

template <class RecordAt>
NPPBATCH_INLINE void absorb_in_chunks(std::size_t count, RecordAt record_at, JobGroup& group,
                                      Column* columns) {
  for (std::size_t first = 0; first < count; first += chunk) {
    absorb(
        std::min(chunk, count - first),
        [&](std::size_t i) -> const Record& { return record_at(first + i); }, group, columns);
  }
}

bool is_short_run(const FormJobs& run, const JobGroup& group) {
  const auto stays = [](std::uint64_t step) { return step == 0; };
  if (group.has_own_shapes && !std::all_of(run.step + group.columns, std::end(run.step), stays))
    return false;
  return run.even && std::all_of(run.step, run.step + group.columns,
                                 [](std::uint64_t step) { return step + max_step < 2 * max_step; });
}

/// Whatever holds of its first step and its two ends holds of the whole run.
void absorb_run(const jobs::Recording& recording, const FormJobs& run, JobGroup& group,
                Column* columns) {
  Record samples[] = {recording.records[run.first], recording.records[run.first],
                      recording.records[run.last]};
  for (int word = 0; word < max_words; ++word) samples[1].word[word] += run.step[word];
  absorb(
      std::min(run.jobs, 3U), [&](std::size_t i) -> const Record& { return samples[i]; }, group,
      columns);
}

}  // namespace

JobGroup summarize_every(const jobs::Recording& recording, std::size_t first, std::size_t step,
                         std::size_t count, std::vector<Column>& columns) {
  JobGroup group;
  add_columns(recording, recording.form_of(first), group, columns);
  const Record* const records = &recording.records[first];
  if (!group.loose()) {
    absorb_in_chunks(
        count, [=](std::size_t i) -> const Record& { return records[i * step]; }, group,
        &columns[group.first_column]);
  }
  return group;
}

void Summary::take(const jobs::Recording& recording) {
  groups.assign(recording.forms.size(), {});
  columns.clear();
  ends_.resize(groups.size());
  std::uint32_t scattered = 0;
  for (std::size_t form = 0; form < groups.size(); ++form) {
    const FormJobs& own = recording.jobs_of[form];
    JobGroup& group = groups[form];
    ends_[form] = UINT32_MAX;
    if (own.jobs > 1) add_columns(recording, recording.forms[form], group, columns);
    if (group.loose()) continue;
    group.is_run = is_short_run(own, group);
    if (group.is_run) {
      absorb_run(recording, own, group, columns_of(group));
    } else if (own.unbroken()) {
      const Record* const first = &recording.records[own.first];
      absorb_in_chunks(
          own.jobs, [=](std::size_t i) -> const Record& { return first[i]; }, group,
          columns_of(group));
    } else {
      ends_[form] = std::exchange(scattered, scattered + own.jobs);
    }
  }
  if (scattered != 0) absorb_scattered(recording, scattered);
}

void Summary::absorb_scattered(const jobs::Recording& recording, std::size_t jobs) {
  scattered_.resize(jobs);
  const Record* const records = recording.records.data();
  std::uint32_t *const scattered = scattered_.data(), *const ends = ends_.data();
  for (std::size_t job = 0, end = recording.records.size(); job < end; ++job) {
    std::uint32_t& next = ends[records[job].form];
    if (next != UINT32_MAX) scattered[next++] = static_cast<std::uint32_t>(job);
  }
  for (std::size_t form = 0; form < groups.size(); ++form) {
    if (ends[form] == UINT32_MAX) continue;
    const std::uint32_t count = recording.jobs_of[form].jobs, *const own =
                                                                  scattered + ends[form] - count;
    absorb_in_chunks(
        count, [=](std::size_t i) -> const Record& { return records[own[i]]; }, groups[form],
        columns_of(groups[form]));
  }
  scattered_.clear();  // Copies need not have it.
}

}  // namespace nppbatch::detail::plan
