#include "runtime/npp/equivalent.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <vector>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/binding.hpp"
#include "runtime/npp/flaws.hpp"
#include "runtime/npp/invoke.hpp"

namespace nppbatch::detail::npp {
namespace {

/// All that a job and its NPP equivalent must have in common, whatever the job's numbers are.
std::uint64_t key_of(const Form& form) {
  constexpr int field_bits = 6;
  constexpr int mask_field = type_count;
  std::uint64_t key = static_cast<std::uint64_t>(form.op);
  int shift = 8 * sizeof(Op);
  const auto append = [&](auto field) {
    key |= static_cast<std::uint64_t>(field) << shift;
    shift += field_bits;
  };
  append(!form.image ? 0 : is_elementwise(form) ? 1 : form.channels);

  for (const Word& word : form.word) {
    if (!jobs::is_pointer(word.role)) break;
    if (word.role == Role::mask) {
      append(mask_field);
    } else if (form.op == Op::copy) {
      append(facts_of(word.type).bytes);
    } else {
      append(word.type);
    }
  }
  return key;
}

using EquivalentIndex = std::unordered_map<std::uint64_t, std::vector<const Binding*>>;

/// Under each key, the plainest function comes first: not in place, and with no scale factor.
const EquivalentIndex& equivalent_index() {
  static const EquivalentIndex& index = *[] {
    std::vector<const Binding*> bindings = fused_bindings();
    std::stable_sort(bindings.begin(), bindings.end(), [](const Binding* a, const Binding* b) {
      return a->name.size() < b->name.size();
    });
    auto* built = new EquivalentIndex;
    for (const Binding* binding : bindings) {
      const Translation& translation = *binding->translation;
      if (!translation.is_redundant()) (*built)[key_of(translation.form())].push_back(binding);
    }
    return built;
  }();
  return index;
}

bool can_be_called(const Binding& binding) {
  return (binding.scratch == 0 || !binding.size_queries.empty()) && binding.symbol.is_installed();
}

bool serves(const Binding& binding, const Form& form, const Record& record) {
  return binding.translation->serves(form, record) && can_be_called(binding);
}

}  // namespace

const jobs::NppFunction* find_equivalent(const Form& form, const Record& record) {
  if (!has_schema(form.op) || form.shapes.source != ShapeSource::host || form.flags != 0)
    return nullptr;
  if (form.function != nullptr) {
    return serves(Binding::of(*form.function), form, record) ? form.function : nullptr;
  }
  if (is_wrong_in_npp(form)) return nullptr;
  const EquivalentIndex& index = equivalent_index();
  const auto found = index.find(key_of(form));
  if (found == index.end()) return nullptr;
  for (const Binding* binding : found->second) {
    if (serves(*binding, form, record)) return binding;
  }
  return nullptr;
}

const jobs::NppFunction* find_equivalent(const jobs::Recording& recording, std::size_t job) {
  const Form& form = recording.form_of(job);
  if (form.op != Op::image) return find_equivalent(form, recording.records[job]);
  if (form.function == nullptr) return nullptr;
  const Binding& binding = Binding::of(*form.function);
  return binding.image->npp_is_right(recording, job) && can_be_called(binding) ? form.function
                                                                               : nullptr;
}

int call_equivalent(const jobs::NppFunction& equivalent, const jobs::Recording& recording,
                    std::size_t job, std::uint64_t item, const Lane& lane) {
  const Binding& binding = Binding::of(equivalent);
  if (binding.image) return binding.image->call_npp(recording, job, lane);
  std::uint64_t arguments[max_call_words];
  binding.translation->to_arguments(recording.form_of(job), recording.records[job], item,
                                    arguments);
  return invoke(binding, arguments, {}, lane);
}

}  // namespace nppbatch::detail::npp
