#include "kernels/tiled/lowering.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "kernels/key_sort.hpp"
#include "kernels/reduce/statistics.hpp"
#include "kernels/registry.hpp"

namespace nppbatch::detail::kernels {
namespace {

/// One thread stores the results of a pass, so very many would hold its block up.
constexpr std::size_t max_members = 16;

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

/// Has different statistics of one input share a pass over it.
class ReduceLowering final : public TiledLowering {
  /// A reduction that might join a shared pass.
  struct Candidate {
    /// Its width, height, type, count, stride and pitch.
    std::array<std::uint64_t, 6> input;
    int precision;
    std::int32_t needs;
    std::uint32_t job;

    bool reads_as(const Candidate& other) const {
      std::uint64_t differs = 0;
      for (std::size_t i = 0; i < input.size(); ++i) differs |= input[i] ^ other.input[i];
      return differs == 0;
    }
  };

  Jobs merge(Jobs jobs) override;
  void add_passes();
  void add_pass(std::size_t first, std::size_t end);

  KeySort inputs_;
  std::vector<Candidate> candidates_;  ///< Of one address.
  std::vector<std::uint32_t> shared_, unshared_;
  std::vector<std::uint8_t> in_pass_;  ///< For each job; all zero between calls.
};

Jobs ReduceLowering::merge(Jobs jobs) {
  shared_.clear();
  const auto itself = [](const Form& form) -> const Form& { return form; };
  const auto form_of = [&](std::uint32_t job) -> const Form& { return batch().form_of(job); };
  if (batch().forms.size() < jobs.size() && !needs_vary(batch().forms, itself)) return jobs;
  if (!needs_vary(jobs, form_of)) return jobs;

  inputs_.clear();
  for (const std::uint32_t job : jobs) {
    if (can_share(form_of(job))) inputs_.add(batch().records[job].word[0], job);
  }
  const Slice<const KeySort::Pair> inputs = inputs_.sorted();
  for (const auto *first = inputs.begin(), *end = first; first != inputs.end(); first = end) {
    while (end != inputs.end() && end->key == first->key) ++end;
    if (end - first == 1) continue;
    candidates_.resize(end - first);
    for (Candidate& candidate : candidates_) {
      const std::uint32_t job = (first++)->value;
      const Record& record = batch().records[job];
      const Form& form = form_of(job);
      candidate = {{record.width, record.height, static_cast<std::uint64_t>(form.word[0].type),
                    form.count, form.stride[0], form.pitch[0]},
                   precision_of(form),
                   statistics_of(form.op),
                   job};
    }
    add_passes();
  }

  unshared_.clear();
  if (shared_.empty()) return jobs;
  if (shared_.size() == jobs.size()) return unshared_;
  // Marks are taken off as they are read, so that a wave pays only for its own jobs.
  in_pass_.resize(std::max(in_pass_.size(), batch().records.size()));
  unshared_.reserve(jobs.size());
  for (const std::uint32_t job : shared_) in_pass_[job] = 1;
  for (const std::uint32_t job : jobs) {
    if (std::exchange(in_pass_[job], 0) == 0) unshared_.push_back(job);
  }
  return unshared_;
}

/// Makes passes of those `candidates_` that fit together.
void ReduceLowering::add_passes() {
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
    if (end - first > 1) add_pass(first, end);
  }
}

void ReduceLowering::add_pass(std::size_t first, std::size_t end) {
  const Form& lead = batch().form_of(candidates_[first].job);
  Form pass{};
  pass.op = Op::shared_pass;
  pass.count = lead.count;
  pass.word[0] = lead.word[0];
  pass.stride[0] = lead.stride[0];
  pass.pitch[0] = lead.pitch[0];

  const Type type = lead.word[0].type;
  Group& group = group_for(find_kernel({Op::shared_pass, type, type, type, Variant::plain}));
  const auto first_member = static_cast<std::uint32_t>(group.members.size());
  for (std::size_t i = first; i < end; ++i) {
    pass.option |= candidates_[i].needs | (candidates_[i].precision > 0 ? needs_double : 0);
    shared_.push_back(candidates_[i].job);
    group.members.push_back(candidates_[i].job);
  }
  group.entries.append() = {candidates_[first].job, add_form(pass),
                            static_cast<std::uint32_t>(end - first), first_member};
}

}  // namespace

template <>
std::unique_ptr<Lowering> make_lowering<Family::reduce>() {
  return std::make_unique<ReduceLowering>();
}

}  // namespace nppbatch::detail::kernels
