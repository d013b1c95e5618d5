#include "runtime/plan/fuser.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <nppbatch/detail/items.hpp>
#include <nppbatch/detail/statistics.hpp>

namespace nppbatch::detail {
namespace {

/// One thread stores the results of a pass, so very many would hold its block up.
constexpr std::size_t max_members = 16;

/// A run has blocks of its own, so one that cannot fill a block of the smallest items is listed.
constexpr std::size_t min_run = tuning::block_threads;

bool can_share(const Form& form) {
  return statistics_of(form.op) != 0 && contains(shared_pass_types, form.word[0].type) &&
         form.word[1].role == Role::result && form.channels == 1 && form.count != 0 &&
         form.shapes.source == ShapeSource::host;
}

/// A pass over floats computes either quickly (-1) or in double (1). Extremes fit both (0).
int precision_of(const Form& form) {
  if (form.word[0].type != Type::f32 || statistics_of(form.op) < needs_sum) return 0;
  return form.word[1].type == Type::f64 ? 1 : -1;
}

/// Whether, of these forms, some that can share a pass need different things of it.
template <class Things, class FormOf>
bool needs_vary(const Things& things, FormOf form_of) {
  std::int32_t first = 0;
  return std::any_of(things.begin(), things.end(), [&](const auto& thing) {
    const Form& form = form_of(thing);
    if (!can_share(form)) return false;
    if (first == 0) first = statistics_of(form.op);
    return statistics_of(form.op) != first;
  });
}

/// The length of the run that begins these jobs, as far as `count` of them.
std::size_t run_among(const Recording& recording, const Survey& survey, const std::uint32_t* jobs,
                      std::size_t count) {
  const std::uint32_t index = recording.records[jobs[0]].form;
  const Form& form = recording.forms[index];
  if (form.count != 1 || form.shapes.source != ShapeSource::host) return 1;
  const Cohort& cohort = survey.cohorts[index];
  if (cohort.even && cohort.jobs <= count && jobs[0] == cohort.first &&
      jobs[cohort.jobs - 1] == cohort.last) {
    return cohort.jobs;
  }
  return run_length(count,
                    [&](std::size_t i) -> const Record& { return recording.records[jobs[i]]; });
}

}  // namespace

std::vector<Entry>& Fuser::entries_for(const Kernel* kernel) {
  for (std::size_t i = used_; i-- > 0;) {
    if (groups_[i].kernel == kernel) return groups_[i].entries;
  }
  if (used_ == groups_.size()) groups_.emplace_back();
  Group& group = groups_[used_++];
  group.kernel = kernel;
  group.entries.clear();
  return group.entries;
}

void Fuser::fuse(const std::vector<std::uint32_t>& all_jobs, const Analysis& analysis,
                 KernelFinder find_kernel, LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  used_ = 0;
  share_passes(all_jobs, find_kernel, builder);
  const std::vector<std::uint32_t>& jobs = shared_.empty() ? all_jobs : unshared_;

  for (std::size_t first = 0, taken = 0; first < jobs.size(); first += taken) {
    const std::uint32_t* const next = &jobs[first];
    const std::size_t left = jobs.size() - first;
    taken = run_among(recording, analysis.survey, next, left);
    if (taken >= min_run || (taken > 1 && taken == jobs.size())) {
      add_run(next, taken, analysis, builder);
      continue;
    }
    // A long run that began up to `probe` jobs on would take in the three from there.
    constexpr std::size_t probe = min_run - 3;
    if (left <= min_run) {
      taken = left;
    } else if (run_among(recording, analysis.survey, next + probe, 3) < 3) {
      taken = probe + 1;
    } else {
      taken = std::max<std::size_t>(taken - 1, 1);  // The last of them may begin a longer run.
    }
    add_singly(next, taken, analysis, builder);
  }
  for (std::size_t i = 0; i < used_; ++i) {
    builder.add_launch(groups_[i].kernel, groups_[i].entries, shared_);
  }
}

void Fuser::add_run(const std::uint32_t* jobs, std::size_t length, const Analysis& analysis,
                    LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  const Record &lead = recording.records[jobs[0]], &second = recording.records[jobs[1]];
  Form run = recording.forms[lead.form];
  run.count = length;
  for (int i = 0; i < max_words; ++i) run.stride[i] = second.word[i] - lead.word[i];
  entries_for(analysis.kernels[lead.form])
      .push_back({jobs[0], builder.add_form(run), static_cast<std::uint32_t>(length)});
}

void Fuser::add_singly(const std::uint32_t* jobs, std::size_t count, const Analysis& analysis,
                       LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  const Record* const records = recording.records.data();
  for (std::size_t i = 0; i < count;) {
    const std::uint32_t form = records[jobs[i]].form;
    if (recording.forms[form].shapes.source != ShapeSource::host) {
      builder.add_alone(jobs[i++], analysis.kernels[form]);
      continue;
    }
    std::vector<Entry>& entries = entries_for(analysis.kernels[form]);
    // The jobs of an unbroken cohort need not be read to know their form.
    const Cohort& cohort = analysis.survey.cohorts[form];
    const std::uint32_t known = cohort.unbroken() ? cohort.jobs : 0;
    for (; i < count && (jobs[i] - cohort.first < known || records[jobs[i]].form == form); ++i) {
      Entry& entry = entries.emplace_back();
      entry.job = jobs[i];
      entry.form = form;
    }
  }
}

/// Fills `shared_` with the members of each pass in turn, and `unshared_` with the other jobs.
void Fuser::share_passes(const std::vector<std::uint32_t>& jobs, KernelFinder find_kernel,
                         LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  shared_.clear();
  const auto itself = [](const Form& form) -> const Form& { return form; };
  const auto form_of = [&](std::uint32_t job) -> const Form& { return recording.form_of(job); };
  if (recording.forms.size() < jobs.size() && !needs_vary(recording.forms, itself)) return;
  if (!needs_vary(jobs, form_of)) return;

  inputs_.clear();
  for (const std::uint32_t job : jobs) {
    if (can_share(form_of(job))) inputs_.add(recording.records[job].word[0], job);
  }
  const std::vector<KeySort::Pair>& inputs = inputs_.sorted();
  for (auto first = inputs.begin(), end = first; first != inputs.end(); first = end) {
    while (end != inputs.end() && end->key == first->key) ++end;
    if (end - first == 1) continue;
    candidates_.resize(end - first);
    for (Candidate& candidate : candidates_) {
      const std::uint32_t job = (first++)->value;
      const Record& record = recording.records[job];
      const Form& form = form_of(job);
      candidate = {{record.width, record.height, static_cast<std::uint64_t>(form.word[0].type),
                    form.count, form.stride[0], form.pitch[0]},
                   precision_of(form),
                   statistics_of(form.op),
                   job};
    }
    add_passes(find_kernel, builder);
  }

  unshared_.clear();
  if (shared_.empty() || shared_.size() == jobs.size()) return;
  // Marks are taken off as they are read, so that a wave pays only for its own jobs.
  in_pass_.resize(std::max(in_pass_.size(), recording.records.size()));
  unshared_.reserve(jobs.size());
  for (const std::uint32_t job : shared_) in_pass_[job] = 1;
  for (const std::uint32_t job : jobs) {
    if (std::exchange(in_pass_[job], 0) == 0) unshared_.push_back(job);
  }
}

/// Makes passes of those `candidates_` that fit together.
void Fuser::add_passes(KernelFinder find_kernel, LaunchBuilder& builder) {
  std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
    if (!a.reads_as(b)) return a.input < b.input;
    return std::tie(a.precision, a.job) < std::tie(b.precision, b.job);
  });
  for (std::size_t first = 0, end = 0; first < candidates_.size(); first = end) {
    const auto fits = [&lead = candidates_[first]](const Candidate& other) {
      return other.reads_as(lead) && other.precision * lead.precision >= 0;
    };
    end = first + 1;
    while (end < candidates_.size() && end - first < max_members && fits(candidates_[end])) ++end;
    if (end - first > 1) add_pass(first, end, find_kernel, builder);
  }
}

void Fuser::add_pass(std::size_t first, std::size_t end, KernelFinder find_kernel,
                     LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  const Form& lead = recording.form_of(candidates_[first].job);
  Form pass{};
  pass.op = Op::shared_pass;
  pass.count = lead.count;
  pass.word[0] = lead.word[0];
  pass.stride[0] = lead.stride[0];
  pass.pitch[0] = lead.pitch[0];

  const auto first_member = static_cast<std::uint32_t>(shared_.size());
  for (std::size_t i = first; i < end; ++i) {
    pass.option |= candidates_[i].needs | (candidates_[i].precision > 0 ? needs_double : 0);
    shared_.push_back(candidates_[i].job);
  }
  const Type type = lead.word[0].type;
  entries_for(find_kernel({Op::shared_pass, type, type, type, Variant::plain}))
      .push_back({candidates_[first].job, builder.add_form(pass),
                  static_cast<std::uint32_t>(end - first), first_member});
}

}  // namespace nppbatch::detail
