#include "runtime/npp/binding.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include <nppbatch/call.hpp>
#include <nppbatch/device.hpp>

#include "runtime/npp/installed.hpp"

namespace nppbatch::detail::npp {
namespace {

constexpr Interface unknown_interface{{}, {}, Apart::no, {Op::opaque, 0, false}};
constexpr Description unknown_function{"", &unknown_interface, jobs::Concurrency::unproven, 0};

/// A function of the caller's that is named as one of NPP's statistics, such as a wrapper, is
/// called as that is: it needs the row for its scratch and host arrays.
const Description& description_of(const Callee& callee, bool own, ParameterSet scratch) {
  const Description* found =
      own || scratch != 0 ? find_description(callee.name, *callee.signature) : nullptr;
  return found != nullptr ? *found : unknown_function;
}

/// nppiMirror_8u_C1IR_Ctx for nppiMirror_8u_C1R_Ctx.
std::string_view in_place_form_of(std::string name) {
  const Description* found = find_description(name.insert(name.rfind('R'), "I"));
  return found != nullptr ? found->name : "";
}

std::optional<std::vector<std::size_t>> memory_words_of(const Binding& binding) {
  if (binding.interface.parameters.empty()) return std::nullopt;
  std::vector<std::size_t> words;
  for (int i = 0; i < binding.interface.parameters.size(); ++i) {
    if (!binding.parameter(i).is_pointer() || has(binding.scratch, i)) continue;
    if (binding.interface.parameters[i].part != Part::memory) return std::nullopt;
    words.push_back(binding.parameter(i).word);
  }
  return words;
}

}  // namespace

Binding::Binding(const Callee& function, bool own)
    : spelling_(function.name),
      symbol({spelling_, function.function, function.signature}),
      scratch(scratch_parameters(spelling_, *symbol.signature)),
      description(description_of(function, own, scratch)),
      interface(*description.interface),
      layout(interface),
      size_queries(find_size_queries(*symbol.signature, description, layout, scratch)),
      memory_words(memory_words_of(*this)),
      translation(own ? Translation::prepare(*this) : std::nullopt),
      image(own && !translation ? ImageTranslation::prepare(*this) : std::nullopt) {
  name = spelling_;
  npps_own = own && &description != &unknown_function;
  if (!npps_own) return;
  for (int word = 0; translation && word < max_words; ++word) {
    for (int i = 0; i < interface.parameters.size(); ++i) {
      if (parameter(i).word == translation->source_of(word))
        parameter_of_word[word] = interface.parameters[i].name;
    }
  }
  if (translation) {
    const auto name_at = [&](int position) {
      return position == no_parameter ? nullptr : interface.parameters[position].name;
    };
    size_parameter = name_at(layout.size);
    scale_parameter = name_at(layout.scale);
    option_parameter = name_at(layout.mode != no_parameter ? layout.mode : layout.level_count);
  }
  if (image) image->name_words(parameter_of_word);
  concurrency = description.concurrency;
  if (interface.apart != Apart::no) in_place_form = in_place_form_of(spelling_);
}

jobs::Concurrency Binding::concurrency_with(const std::uint64_t* arguments) const {
  if (layout.interpolation == no_parameter) return concurrency;
  const unsigned mode = argument<unsigned>(arguments, layout.interpolation) & ~NPPI_SMOOTH_EDGE;
  const bool unsafe = mode < 32 && (description.unsafe_interpolations >> mode & 1U) != 0;
  return unsafe ? jobs::Concurrency::unsafe : concurrency;
}

namespace {

struct FusedBindings {
  std::vector<const Binding*> of_catalogue, of_images;
};

const FusedBindings& all_fused() {
  static const FusedBindings& fused = *[] {
    auto* found = new FusedBindings;
    for (const Callee& candidate : installed_candidates()) {
      const Binding& binding = Binding::of(bind_function(candidate, /*npps_own=*/true));
      if (binding.translation) found->of_catalogue.push_back(&binding);
      if (binding.image) found->of_images.push_back(&binding);
    }
    return found;
  }();
  return fused;
}

}  // namespace

const std::vector<const Binding*>& fused_bindings() { return all_fused().of_catalogue; }
const std::vector<const Binding*>& image_bindings() { return all_fused().of_images; }

}  // namespace nppbatch::detail::npp

namespace nppbatch {

// Each caller keeps its binding in a static of its own. Sharing them by name would leave one
// module's thunk in use after that module has been unloaded.
const detail::jobs::NppFunction& detail::bind_function(const Callee& callee, bool npps_own) {
  struct Registry {
    std::mutex mutex;
    std::deque<npp::Binding> bindings;
  };
  // Never destroyed: the destructor of a static may still run a batch.
  static Registry& registry = *new Registry;
  const std::lock_guard lock(registry.mutex);
  return registry.bindings.emplace_back(callee, npps_own);
}

std::vector<std::string> fused_npp_functions() {
  std::vector<std::string> names;
  for (const auto* bindings : {&detail::npp::fused_bindings(), &detail::npp::image_bindings()}) {
    for (const detail::npp::Binding* binding : *bindings) names.emplace_back(binding->name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace nppbatch
