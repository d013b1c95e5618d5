#include "runtime/plan/accumulations.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace nppbatch::detail::plan {
namespace {

/// Fewer are more likely steps of one loop body, which do better as a chain.
constexpr std::uint32_t min_terms = 8;

/// The updates of one view, with no other write between them.
struct Streak {
  std::uint64_t address;
  std::uint32_t length;
  std::array<std::uint32_t, min_terms> latest;  ///< By their numbers modulo `min_terms`.
};

/// Whether another kind of job has just made the job's output.
bool updates_a_temporary(const jobs::Recording& recording, const TraitsCache& traits,
                         const Summary& summary, std::uint32_t job) {
  if (job == 0) return false;
  const Record &own = recording.records[job], &before = recording.records[job - 1];
  return before.form != own.form && traits.of_form(before.form).out.exists() &&
         before.word[summary.groups[before.form].last_view] ==
             own.word[summary.groups[own.form].last_view];
}

bool may_accumulate(const jobs::Recording& recording, const TraitsCache& traits,
                    const Summary& summary, std::size_t form) {
  const JobGroup& group = summary.groups[form];
  const FormJobs& own = recording.jobs_of[form];
  if (!traits.of_form(form).accumulates || own.jobs < min_terms || group.loose()) return false;
  const Column *const columns = summary.columns_of(group), &out = columns[group.last_view];
  const bool in_place = out.effect == Effect::update ||
                        std::any_of(columns, &out, std::mem_fn(&Column::follows_last_view));
  return in_place && !out.rising &&
         !(out.fixed_address() && updates_a_temporary(recording, traits, summary, own.last));
}

}  // namespace

bool are_alike_terms(const jobs::Recording& recording, std::uint32_t a, std::uint32_t b) {
  const Record &first = recording.records[a], &second = recording.records[b];
  if (first.form != second.form || first.width != second.width || first.height != second.height)
    return false;
  const Form& form = recording.forms[first.form];
  const std::uint32_t out = kernels::last_view_of(form);
  return first.word[out] == second.word[out] &&
         kernels::words_in_place(form, first, out) == kernels::words_in_place(form, second, out) &&
         (!jobs::has_program(form) ||
          recording.images().program_of[a] == recording.images().program_of[b]);
}

void find_accumulations(const jobs::Recording& recording, TraitsCache& traits, Analysis& analysis) {
  const Summary& summary = analysis.summary;
  std::uint32_t first = UINT32_MAX, last = 0;
  for (std::size_t form = 0; form < recording.forms.size(); ++form) {
    if (!may_accumulate(recording, traits, summary, form)) continue;
    first = std::min(first, recording.jobs_of[form].first);
    last = std::max(last, recording.jobs_of[form].last);
  }

  std::array<Streak, 16> streaks;
  Streak* end = streaks.data();
  for (std::uint32_t job = first; job <= last; ++job) {
    const Record& record = recording.records[job];
    const JobGroup& group = summary.groups[record.form];
    const std::uint64_t address = record.word[group.last_view];
    const auto is_own = [&](const Streak& streak) { return streak.address == address; };
    Streak* own = std::find_if(streaks.data(), end, is_own);
    const bool updates = traits.of_form(record.form).accumulates &&
                         !updates_a_temporary(recording, traits, summary, job) &&
                         traits.of(job).accumulates && analysis.sites[job].route == Route::kernel &&
                         fits_a_chain(record) &&
                         __builtin_popcount(kernels::words_in_place(
                             recording.forms[record.form], record, group.last_view)) == 1 &&
                         !group.loose();
    if (!updates) {
      if (own != end && traits.of_form(record.form).out.exists()) *own = *--end;
      continue;
    }

    if (own == streaks.data() + streaks.size()) {
      own = std::min_element(streaks.data(), end,
                             [](const Streak& a, const Streak& b) { return a.length < b.length; });
      own->length = 0;
    } else if (own == end) {
      (end++)->length = 0;
    } else if (!are_alike_terms(recording, own->latest[(own->length - 1) % min_terms], job)) {
      own->length = 0;
    }
    own->address = address;
    own->latest[own->length++ % min_terms] = job;
    if (own->length < min_terms) continue;
    analysis.make_links(recording.records.size());
    analysis.links[job].member = kernels::Member::term;
    for (std::uint32_t i = 0; own->length == min_terms && i < min_terms; ++i)
      analysis.links[own->latest[i]].member = kernels::Member::term;
  }
}

}  // namespace nppbatch::detail::plan
