#include "runtime/npp/opaque_call.hpp"

#include <nppdefs.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <nppbatch/detail/call/name.hpp>

#include "runtime/npp/call_footprint.hpp"
#include "runtime/npp/invoke.hpp"
#include "runtime/npp/levels.hpp"
#include "runtime/npp/owned_arguments.hpp"

namespace nppbatch::detail::npp {
namespace {

/// Host arrays hold coefficients and pointers. The limit keeps positions within 16 bits.
constexpr std::size_t max_host_bytes = std::size_t{1} << 18;

constexpr std::size_t usual_pointers = 8;

/// Sorts a call's pointers into the caller's memory, host arrays to copy, and scratch.
class PointerSorter {
 public:
  PointerSorter(const Binding& binding, const Arguments& arguments, jobs::Opaque& call)
      : binding_(binding), signature_(*binding.symbol.signature), call_(call) {
    owned.words.assign(arguments.words, arguments.words + signature_.words);
    call.pointer_words.reserve(usual_pointers);
    const Attachment* attachment = arguments.attachments;
    const Attachment* const end = attachment + arguments.attachment_count;
    for (int i = 0; i < signature_.count; ++i) {
      if (has(binding.scratch, i)) continue;
      ++position_;
      if (attachment != end && attachment->parameter == i) {
        take(i, (attachment++)->argument);
      } else if (signature_[i].is_pointer()) {
        take(i, {binding.argument<const void*>(arguments.words, i), 0, Origin::pointer});
      }
    }
  }

  OwnedArguments owned;
  std::vector<NamedScratch> scratch;
  /// Scratch of the caller's own, whose size is not known.
  bool has_callers_buffer = false;
  /// An output goes to scratch, and so has no address yet.
  bool discards_output = false;

 private:
  void refuse(const std::string& cause) {
    if (call_.fault.empty()) call_.fault = "argument " + std::to_string(position_) + ": " + cause;
  }

  void note_pointer(std::size_t word) {
    if (owned.words[word] != 0) call_.pointer_words.push_back(static_cast<std::uint16_t>(word));
  }

  bool is_overwritten(int parameter) const {
    const Entries<OperandFacts>& operands = binding_.interface.operands;
    return std::any_of(operands.begin(), operands.end(), [&](const OperandFacts& operand) {
      return operand.pointer == parameter && operand.effect == Effect::overwrite;
    });
  }

  void take(int parameter, const PointerArgument& argument) {
    const Entries<ParameterFacts>& facts = binding_.interface.parameters;
    const Part part = facts.empty() ? Part::other : facts[parameter].part;
    const bool on_device = part == Part::memory || part == Part::buffer;
    const int word = signature_[parameter].word;
    if (argument.origin == Origin::scratch) {
      if (part == Part::host_array || (part == Part::memory && !is_overwritten(parameter))) {
        return refuse("not a scratch buffer");
      }
      discards_output = discards_output || part == Part::memory;
      scratch.push_back({word, *static_cast<const Scratch*>(argument.address)});
      owned.words[word] = 0;  // It was the address of a temporary, which equal calls do not share.
    } else if (part == Part::host_array) {
      take_entries(parameter, facts[parameter], argument);
    } else if (argument.origin == Origin::host && on_device) {
      refuse("a host array, where NPP takes device memory");
    } else if (argument.origin == Origin::pointer || on_device) {
      note_pointer(static_cast<std::size_t>(word));
      has_callers_buffer = has_callers_buffer || (part == Part::buffer && owned.words[word] != 0);
    } else {
      copy(parameter, argument.address, argument.bytes);
    }
  }

  /// The length of such an array is known, so it is copied however it was passed.
  void take_entries(int parameter, const ParameterFacts& facts, const PointerArgument& array) {
    const std::size_t bytes = host_array_bytes(facts, signature_[parameter]);
    if (array.origin != Origin::pointer && array.bytes < bytes) {
      return refuse("a host array of fewer than " + std::to_string(facts.entries) + " entries");
    }
    copy(parameter, array.address, bytes);
  }

  void copy(int parameter, const void* array, std::size_t bytes) {
    if (bytes == 0) return refuse("an empty host array");
    if (array == nullptr) return refuse("null pointer");
    if (bytes > max_host_bytes - host_bytes_) {
      return refuse("more than " + std::to_string(max_host_bytes) + " bytes of host arrays");
    }
    host_bytes_ += bytes;
    copy_host_array(signature_, parameter, bytes, owned);
    if (!signature_[parameter].holds_pointers) return;
    for (std::size_t word = owned.words[signature_[parameter].word]; word < owned.words.size();
         ++word) {
      note_pointer(word);
    }
  }

  const Binding& binding_;
  const Signature& signature_;
  jobs::Opaque& call_;
  int position_ = 0;  ///< Among the caller's arguments, from 1.
  std::size_t host_bytes_ = 0;
};

/// Replaces each channel's levels with the range that HistogramEven counts.
void trim_levels(const Binding& binding, OwnedArguments& owned) {
  const auto entry = [&](int parameter, int channel) {
    std::uint64_t* word = &owned.words[binding.parameter(parameter).word];
    if (has(owned.copied, parameter)) word = &owned.words[*word];
    return reinterpret_cast<char*>(word) + static_cast<std::size_t>(channel) * sizeof(int);
  };
  for (int channel = 0; channel < static_cast<int>(binding.layout.results.size()); ++channel) {
    const int first = binding.layout.level_count;
    int levels = 0;
    LevelRange range{};
    std::memcpy(&levels, entry(first, channel), sizeof(int));
    std::memcpy(&range.lower, entry(first + 1, channel), sizeof(int));
    std::memcpy(&range.upper, entry(first + 2, channel), sizeof(int));
    range = counted_range(range, levels);
    std::memcpy(entry(first + 1, channel), &range.lower, sizeof(int));
    std::memcpy(entry(first + 2, channel), &range.upper, sizeof(int));
  }
}

jobs::Concurrency concurrency_of(const Binding& binding, const std::uint64_t* arguments) {
  if (binding.layout.interpolation == no_parameter) return binding.concurrency;
  const unsigned mode =
      binding.argument<unsigned>(arguments, binding.layout.interpolation) & ~NPPI_SMOOTH_EDGE;
  const bool unsafe = mode < 32 && (binding.description.unsafe_interpolations >> mode & 1U) != 0;
  return unsafe ? jobs::Concurrency::unsafe : binding.concurrency;
}

int run(const Binding& binding, const jobs::Opaque& job, ParameterSet copied,
        const std::vector<NamedScratch>& scratch, const Lane& lane) {
  std::uint64_t words[max_call_words];
  resolve(*binding.symbol.signature, job.arguments.data(), copied, words);
  return invoke(binding, words, scratch, lane);
}

}  // namespace

jobs::Opaque make_opaque_call(const Binding& binding, const Arguments& arguments) {
  jobs::Opaque call;
  call.name = binding.name;
  call.function = &binding;
  call.concurrency = concurrency_of(binding, arguments.words);
  if (binding.scratch != 0 && binding.size_queries.empty()) {
    call.fault = "this NPP has no size query for the function's scratch buffer";
  }

  PointerSorter sorted(binding, arguments, call);
  const bool known = call.fault.empty() && binding.npps_own && !binding.interface.operands.empty();
  const bool empty =
      known && !sorted.discards_output && !declare_footprint(binding, arguments.words, call);
  if (sorted.has_callers_buffer) {
    call.footprint = {};
    call.operands.clear();
  }
  if (known && call.fault.empty() && binding.layout.level_count != no_parameter &&
      includes(binding.name, "HistogramEven")) {
    trim_levels(binding, sorted.owned);
  }
  call.arguments = std::move(sorted.owned.words);
  if (empty) {
    // NPP would refuse it, or warn of it, or neither, by the function.
    call.concurrency = jobs::Concurrency::safe;
    call.body = [](const jobs::Opaque& /*job*/, const Lane& /*lane*/) { return NPP_SUCCESS; };
    return call;
  }
  const ParameterSet copied = sorted.owned.copied;
  if (sorted.scratch.empty()) {
    // This is small enough for std::function to hold with no allocation.
    call.body = [&binding, copied](const jobs::Opaque& job, const Lane& lane) {
      return run(binding, job, copied, {}, lane);
    };
    return call;
  }
  call.list_scratch = [scratch = sorted.scratch](const NppStreamContext& context,
                                                 std::vector<std::uint64_t>& words) {
    return list_scratch(scratch, context, words);
  };
  call.body = [&binding, copied, scratch = std::move(sorted.scratch)](const jobs::Opaque& job,
                                                                      const Lane& lane) {
    return run(binding, job, copied, scratch, lane);
  };
  return call;
}

}  // namespace nppbatch::detail::npp
