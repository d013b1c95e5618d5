#include "runtime/jobs/form_index.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <type_traits>

namespace nppbatch::detail::jobs {
namespace {

static_assert(std::has_unique_object_representations_v<Form>);

constexpr std::size_t least_slots = 16;

std::uint32_t hash_of(const Form& form) {
  constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
  std::uint64_t words[sizeof form / sizeof(std::uint64_t)];
  std::memcpy(words, &form, sizeof words);
  // No product waits for another, so they overlap in the processor.
  std::uint64_t sum = 0, factor = golden;
  for (const std::uint64_t word : words) {
    sum += (word ^ word >> 32U) * factor;
    factor *= golden;
  }
  return static_cast<std::uint32_t>((sum ^ sum >> 32U) * golden >> 32U);
}

}  // namespace

std::uint32_t FormIndex::intern(const Form& form, std::vector<Form>& forms) {
  if (slots_.size() <= 2 * known_.size()) grow();
  const std::uint32_t hash = hash_of(form);
  const auto matches = [&](const Entry& entry) {
    return entry.hash == hash && std::memcmp(&forms[entry.form], &form, sizeof form) == 0;
  };
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  while (slots_[slot].form != vacant && !matches(slots_[slot])) slot = (slot + 1) & mask;

  if (slots_[slot].form == vacant) {
    forms.push_back(form);
    known_.push_back(slots_[slot] = {hash, static_cast<std::uint32_t>(forms.size() - 1)});
  }
  return slots_[slot].form;
}

void FormIndex::grow() {
  const std::size_t size = std::max(2 * slots_.size(), least_slots);
  // With this room, a form that has been stored cannot fail to become known.
  known_.reserve(size / 2);
  slots_.assign(size, {});
  for (const Entry& entry : known_) {
    std::size_t slot = entry.hash & (size - 1);
    while (slots_[slot].form != vacant) slot = (slot + 1) & (size - 1);
    slots_[slot] = entry;
  }
}

void FormIndex::clear() noexcept {
  known_.clear();
  slots_.clear();
}

}  // namespace nppbatch::detail::jobs
