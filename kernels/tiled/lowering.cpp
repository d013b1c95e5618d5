#include "kernels/tiled/lowering.hpp"

#include <algorithm>

namespace nppbatch::detail::kernels {
namespace {

/// A run has blocks of its own, so one that cannot fill a block of the smallest items is listed.
constexpr std::size_t min_run = tuning::block_threads;

/// The length of the run that begins these jobs, as far as `count` of them.
std::size_t run_among(const CheckedBatch& batch, const std::uint32_t* jobs, std::size_t count) {
  const Form& form = batch.form_of(jobs[0]);
  // How columns are cut depends on their count, which the rest of the batch must not change.
  if (form.count != 1 || form.shapes.source != ShapeSource::host || form.has(in_columns)) return 1;
  const FormJobs& all = batch.jobs_of[batch.records[jobs[0]].form];
  if (all.even && all.unbroken() && all.jobs <= count && jobs[0] == all.first &&
      jobs[all.jobs - 1] == all.last) {
    return all.jobs;
  }
  const Record* const records = batch.records.data();
  return run_length(count, [&](std::size_t i) -> const Record& { return records[jobs[i]]; });
}

}  // namespace

TiledLowering::Group& TiledLowering::group_for(const Kernel* kernel) {
  for (std::size_t i = used_; i-- > 0;) {
    if (groups_[i].kernel == kernel) return groups_[i];
  }
  if (used_ == groups_.size()) groups_.emplace_back();
  Group& group = groups_[used_++];
  group.kernel = kernel;
  group.entries.clear();
  group.members.clear();
  return group;
}

void TiledLowering::lower(Jobs jobs) {
  if (jobs.size() == 1) {
    return builder_.add_alone(jobs[0], batch().kernels[batch().records[jobs[0]].form]);
  }
  used_ = 0;
  const Jobs rest = merge(jobs);

  for (std::size_t first = 0, taken = 0; first < rest.size(); first += taken) {
    const std::uint32_t* const next = &rest[first];
    const std::size_t left = rest.size() - first;
    taken = run_among(batch(), next, left);
    if (taken >= min_run || (taken > 1 && taken == rest.size())) {
      add_run(next, taken);
      continue;
    }
    // A long run that began up to `probe` jobs on would take in the three from there.
    constexpr std::size_t probe = min_run - 3;
    if (left <= min_run) {
      taken = left;
    } else if (run_among(batch(), next + probe, 3) < 3) {
      taken = probe + 1;
    } else {
      taken = std::max<std::size_t>(taken - 1, 1);  // The last of them may begin a longer run.
    }
    add_singly(next, taken);
  }
  for (std::size_t i = 0; i < used_; ++i) {
    builder_.add_launch(groups_[i].kernel, groups_[i].entries, groups_[i].members);
  }
}

void TiledLowering::add_run(const std::uint32_t* jobs, std::size_t length) {
  const Record &lead = batch().records[jobs[0]], &second = batch().records[jobs[1]];
  Form run = batch().form_of(jobs[0]);
  run.count = length;
  for (int i = 0; i < max_words; ++i) run.stride[i] = second.word[i] - lead.word[i];
  group_for(batch().kernels[lead.form]).entries.append() = {jobs[0], add_form(run),
                                                            static_cast<std::uint32_t>(length), 0};
}

void TiledLowering::add_singly(const std::uint32_t* jobs, std::size_t count) {
  const Record* const records = batch().records.data();
  for (std::size_t i = 0; i < count;) {
    const std::uint32_t form = records[jobs[i]].form;
    const Kernel* const kernel = batch().kernels[form];
    const FormJobs& all = batch().jobs_of[form];
    if (batch().forms[form].shapes.source != ShapeSource::host) {
      builder_.add_alone(jobs[i++], kernel);
      continue;
    }
    Array<Entry>& entries = group_for(kernel).entries;
    // Jobs with none between them need not be read to know their form.
    const std::uint32_t known = all.unbroken() ? all.jobs : 0;
    const std::uint32_t first = all.first;
    const std::size_t size = entries.size();
    entries.resize(size + (count - i));
    Entry* next = &entries[size];
    for (; i < count && (jobs[i] - first < known || records[jobs[i]].form == form); ++i)
      *next++ = {jobs[i], form, 1, 0};
    entries.resize(next - entries.data());
  }
}

}  // namespace nppbatch::detail::kernels
