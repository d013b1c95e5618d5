#include "runtime/plan/recording.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

#include <nppbatch/error.hpp>
#include <nppbatch/limits.hpp>

namespace nppbatch::detail {
namespace {

static_assert(std::has_unique_object_representations_v<Form>);
static_assert(sizeof(Record) == 64);

/// A loop repeats a few forms; looking further back would tax batches that repeat none.
constexpr std::size_t recent_forms = 8;

}  // namespace

void require_room(std::size_t jobs) {
  if (jobs > max_jobs) {
    throw LimitExceeded("a batch holds at most " + std::to_string(max_jobs) + " jobs");
  }
}

void Recording::add(const Job& job) {
  require_room(records.size() + 1);
  const Form& form = job.detail.form;
  std::size_t index = forms.size();
  const std::size_t oldest = index - std::min(index, recent_forms);
  while (index > oldest && std::memcmp(&forms[index - 1], &form, sizeof form) != 0) --index;
  if (index == oldest) {
    forms.push_back(form);
    index = forms.size();
  }
  records.push_back(job.detail.record);
  records.back().form = static_cast<std::uint32_t>(index - 1);
}

Opaque& Recording::add(Opaque opaque) {
  Job job{};
  job.detail.form.op = Op::opaque;
  job.detail.record.word[0] = opaques.size();
  // In this order a failure leaves no record without its job.
  opaques.push_back(std::move(opaque));
  add(job);
  return opaques.back();
}

void Recording::clear() noexcept {
  records.clear();
  forms.clear();
  opaques.clear();
}

}  // namespace nppbatch::detail
