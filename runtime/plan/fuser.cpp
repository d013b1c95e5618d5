#include "runtime/plan/fuser.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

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

auto input_of(const Recording& recording, std::uint32_t job) {
  const Record& record = recording.records[job];
  const Form& form = recording.forms[record.form];
  return std::make_tuple(record.word[0], record.width, record.height, form.word[0].type, form.count,
                         form.stride[0], form.pitch[0]);
}

/// How many jobs from `jobs[first]` on differ only by even steps in their words.
std::size_t run_length(const Recording& recording, const std::vector<std::uint32_t>& jobs,
                       std::size_t first) {
  const Record& lead = recording.records[jobs[first]];
  if (recording.forms[lead.form].count != 1 || first + 1 == jobs.size()) return 1;
  const Record& second = recording.records[jobs[first + 1]];
  const Record* last = &lead;
  std::size_t end = first + 1;
  for (; end < jobs.size(); ++end) {
    const Record& record = recording.records[jobs[end]];
    if (record.form != lead.form || record.width != lead.width || record.height != lead.height)
      break;
    std::uint64_t differs = 0;
    for (int i = 0; i < max_words; ++i) {
      differs |= (record.word[i] - last->word[i]) ^ (second.word[i] - lead.word[i]);
    }
    if (differs != 0) break;
    last = &record;
  }
  return end - first;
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

  for (std::size_t first = 0; first < jobs.size();) {
    const Record& lead = recording.records[jobs[first]];
    const Form& form = recording.forms[lead.form];
    const Kernel* kernel = analysis.kernels[lead.form];
    if (form.shapes.source != ShapeSource::host) {
      builder.add_alone(jobs[first++], kernel);
      continue;
    }
    std::vector<Entry>& entries = entries_for(kernel);
    const std::size_t length = run_length(recording, jobs, first);
    if (length >= min_run || (length > 1 && length == jobs.size())) {
      Form run = form;
      run.count = length;
      const Record& second = recording.records[jobs[first + 1]];
      for (int i = 0; i < max_words; ++i) run.stride[i] = second.word[i] - lead.word[i];
      entries.push_back({jobs[first], builder.add_form(run), static_cast<std::uint32_t>(length)});
      first += length;
    } else {
      // The last of them may begin a longer run.
      const std::size_t end = first + std::max<std::size_t>(length - 1, 1);
      for (; first < end; ++first) entries.push_back({jobs[first], lead.form, 1});
    }
  }
  for (std::size_t i = 0; i < used_; ++i) {
    builder.add_launch(groups_[i].kernel, groups_[i].entries, shared_);
  }
}

/// Fills `shared_` with the members of each pass in turn, and `unshared_` with the other jobs.
void Fuser::share_passes(const std::vector<std::uint32_t>& jobs, KernelFinder find_kernel,
                         LaunchBuilder& builder) {
  const Recording& recording = builder.recording();
  shared_.clear();
  if (recording.forms.size() < 2) return;

  candidates_.clear();
  std::int32_t first_needs = 0;
  bool varied = false;
  for (const std::uint32_t job : jobs) {
    const Form& form = recording.form_of(job);
    if (!can_share(form)) continue;
    if (candidates_.empty()) first_needs = statistics_of(form.op);
    varied = varied || statistics_of(form.op) != first_needs;
    candidates_.push_back({recording.records[job].word[0], job});
  }
  if (!varied) return;

  std::sort(candidates_.begin(), candidates_.end(), [&](const Candidate& a, const Candidate& b) {
    if (a.address != b.address) return a.address < b.address;
    const auto key = [&](std::uint32_t job) {
      return std::make_tuple(input_of(recording, job), precision_of(recording.form_of(job)), job);
    };
    return key(a.job) < key(b.job);
  });
  for (std::size_t first = 0, end = 0; first < candidates_.size(); first = end) {
    const std::uint32_t lead = candidates_[first].job;
    const auto fits = [&](std::uint32_t job) {
      return input_of(recording, job) == input_of(recording, lead) &&
             precision_of(recording.form_of(job)) * precision_of(recording.form_of(lead)) >= 0;
    };
    end = first + 1;
    while (end < candidates_.size() && end - first < max_members && fits(candidates_[end].job))
      ++end;
    if (end - first > 1) add_pass(first, end, find_kernel, builder);
  }

  candidates_.clear();
  for (const std::uint32_t job : shared_) candidates_.push_back({0, job});
  std::sort(candidates_.begin(), candidates_.end(),
            [](const Candidate& a, const Candidate& b) { return a.job < b.job; });
  unshared_.clear();
  auto taken = candidates_.begin();
  for (const std::uint32_t job : jobs) {
    if (taken != candidates_.end() && taken->job == job) {
      ++taken;
    } else {
      unshared_.push_back(job);
    }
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
    const Form& member = recording.form_of(candidates_[i].job);
    pass.option |= statistics_of(member.op) | (precision_of(member) > 0 ? needs_double : 0);
    shared_.push_back(candidates_[i].job);
  }
  const Type type = lead.word[0].type;
  entries_for(find_kernel({Op::shared_pass, type, type, type, Variant::plain}))
      .push_back({candidates_[first].job, builder.add_form(pass),
                  static_cast<std::uint32_t>(end - first), first_member});
}

}  // namespace nppbatch::detail
