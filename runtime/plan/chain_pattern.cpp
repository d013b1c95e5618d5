#include "runtime/plan/chain_pattern.hpp"

#include <utility>

namespace nppbatch::detail::plan {

bool ChainPattern::take(const jobs::Recording& recording, const Analysis& analysis,
                        const ChainedJobs& chain) {
  model_ = chain;
  pointers_.clear();
  equals_.clear();
  image_jobs_.clear();
  const Summary& summary = analysis.summary;
  const Record* const records = &recording.records[chain.first];
  const auto column_of = [&](Pointer pointer) -> const Column& {
    return summary.columns_of(summary.groups[records[pointer.job].form])[pointer.word];
  };

  for (std::uint32_t job = 0; job < chain.end - chain.first; ++job) {
    const JobGroup& group = summary.groups[records[job].form];
    const kernels::Member member = analysis.links[chain.first + job].member;
    // The view of a source or a fill meets another that is not the same.
    if (group.loose() || member == kernels::Member::source || member == kernels::Member::inset)
      return false;
    if (jobs::has_program(recording.forms[records[job].form])) image_jobs_.push_back(job);
    for (std::uint32_t word = 0; word < group.columns; ++word) {
      const Pointer own{job, word};
      bool is_known = false;
      for (const Pointer other : pointers_) {
        const Column &a = column_of(own), &b = column_of(other);
        const bool same = records[job].word[word] == records[other.job].word[other.word];
        // The check has seen to the views of one job.
        if (!same && other.job != job && (a.writes() || b.writes()) && a.bounds.overlaps(b.bounds))
          return false;
        // Two that never move are the same in every chain.
        if (same && !std::exchange(is_known, true) && !(a.fixed_address() && b.fixed_address()))
          equals_.push_back({own, other});
      }
      pointers_.push_back(own);
    }
  }
  return true;
}

bool ChainPattern::matches(const jobs::Recording& recording, const Analysis& analysis,
                           std::uint32_t first) const {
  const std::uint32_t length = model_.end - model_.first;
  if (length > recording.records.size() - first) return false;
  const Record *const own = &recording.records[first], *const model =
                                                           &recording.records[model_.first];
  const Site* const sites = &analysis.sites[first];
  const kernels::Link* const links = &analysis.links[first];
  // One row has no pitch, so views that are the same as one row may differ as several.
  if ((model->height == 1 && own->height != 1) || !fits_a_chain(*own)) return false;
  for (std::uint32_t i = 0; i < length; ++i) {
    if (own[i].form != model[i].form || own[i].width != own->width ||
        own[i].height != own->height || sites[i].device != sites->device ||
        sites[i].route != Route::kernel || links[i].member != kernels::Member::none)
      return false;
  }
  for (const auto& [a, b] : equals_) {
    if (own[a.job].word[a.word] != own[b.job].word[b.word]) return false;
  }

  const jobs::ImageJobs& images = recording.images();
  for (const std::uint32_t job : image_jobs_) {
    const std::uint32_t a = images.program_of[first + job],
                        b = images.program_of[model_.first + job];
    if (a != b && !kernels::have_same_steps(images.programs[a], images.programs[b])) return false;
  }
  return true;
}

}  // namespace nppbatch::detail::plan
