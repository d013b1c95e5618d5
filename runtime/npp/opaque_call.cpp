#include "runtime/npp/opaque_call.hpp"

#include <nppdefs.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>

#include <nppbatch/detail/call/name.hpp>

#include "runtime/npp/call_footprint.hpp"
#include "runtime/npp/levels.hpp"
#include "runtime/npp/owned_arguments.hpp"

namespace nppbatch::detail::npp {
namespace {

/// Host arrays hold coefficients and pointers. The limit keeps positions within 16 bits.
constexpr std::size_t max_host_bytes = std::size_t{1} << 18;

/// Sorts a call's pointers into the caller's memory, host arrays to copy, and scratch.
class PointerSorter {
 public:
  PointerSorter(jobs::Recording& recording, const Arguments& arguments, jobs::Opaque& call)
      : recording_(recording),
        binding_(Binding::of(*call.function)),
        signature_(*binding_.symbol.signature),
        call_(call) {
    Array<std::uint64_t>& words = recording.arguments;
    if (words.size() % 2 != 0) words.append() = 0;
    call.arguments = {words.size(), static_cast<std::size_t>(signature_.words)};
    call.pointers.first = recording.pointers.size();
    call.scratch.first = recording.attachments.scratch.size();
    words.resize(words.size() + call.arguments.size);
    std::copy_n(arguments.words, signature_.words, &word_at(0));

    if (arguments.attachment_count == 0 && binding_.memory_words) {
      for (const std::size_t word : *binding_.memory_words) note_pointer(word);
      return;
    }
    const Attachment* attachment = arguments.attachments;
    const Attachment* const end = attachment + arguments.attachment_count;
    for (int i = 0; i < signature_.count; ++i) {
      if (has(binding_.scratch, i)) continue;
      ++position_;
      if (attachment != end && attachment->parameter == i) {
        take(i, (attachment++)->argument);
      } else if (signature_[i].is_pointer()) {
        take(i, {binding_.argument<const void*>(arguments.words, i), 0, Origin::pointer});
      }
    }
  }

  /// Scratch of the caller's own, whose size is not known.
  bool has_callers_buffer = false;
  /// An output goes to scratch, and so has no address yet.
  bool discards_output = false;

 private:
  std::uint64_t& word_at(std::size_t word) {
    return recording_.arguments[call_.arguments.first + word];
  }

  void refuse(const std::string& cause) {
    recording_.blame(call_, "argument " + std::to_string(position_) + ": " + cause);
  }

  void note_pointer(std::size_t word) {
    if (word_at(word) == 0) return;
    recording_.pointers.append() = static_cast<std::uint16_t>(word);
    ++call_.pointers.size;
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
      recording_.attachments.scratch.push_back(
          {word, *static_cast<const Scratch*>(argument.address)});
      ++call_.scratch.size;
      word_at(word) = 0;  // It was the address of a temporary, which equal calls do not share.
    } else if (part == Part::host_array) {
      take_entries(parameter, facts[parameter], argument);
    } else if (argument.origin == Origin::host && on_device) {
      refuse("a host array, where NPP takes device memory");
    } else if (argument.origin == Origin::pointer || on_device) {
      note_pointer(static_cast<std::size_t>(word));
      has_callers_buffer = has_callers_buffer || (part == Part::buffer && word_at(word) != 0);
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
    copy_host_array(signature_[parameter].word, bytes, recording_.arguments, call_.arguments.first);
    call_.arguments.size = recording_.arguments.size() - call_.arguments.first;
    call_.copied |= only(parameter);
    if (!signature_[parameter].holds_pointers) return;
    for (std::size_t word = word_at(signature_[parameter].word); word < call_.arguments.size;
         ++word) {
      note_pointer(word);
    }
  }

  jobs::Recording& recording_;
  const Binding& binding_;
  const Signature& signature_;
  jobs::Opaque& call_;
  int position_ = 0;  ///< Among the caller's arguments, from 1.
  std::size_t host_bytes_ = 0;
};

/// Replaces each channel's levels with the range that HistogramEven counts.
void trim_levels(const Binding& binding, std::uint64_t* words, ParameterSet copied) {
  const auto entry = [&](int parameter, int channel) {
    std::uint64_t* word = &words[binding.parameter(parameter).word];
    if (has(copied, parameter)) word = &words[*word];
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

}  // namespace

void add_opaque_call(jobs::Recording& recording, const Binding& binding,
                     const Arguments& arguments) {
  jobs::Opaque call;
  call.function = &binding;
  call.concurrency = binding.concurrency_with(arguments.words);
  call.accesses.first = recording.accesses.size();
  if (binding.scratch != 0 && binding.size_queries.empty()) {
    recording.blame(call, "this NPP has no size query for the function's scratch buffer");
  }

  const PointerSorter sorted(recording, arguments, call);
  const bool described = binding.npps_own && !binding.interface.operands.empty();
  if (described && call.fault.size == 0 && !sorted.discards_output) {
    declare_footprint(recording, arguments.words, call);
  }
  if (sorted.has_callers_buffer) {
    call.accesses.size = 0;
    call.known = call.relocatable = false;
  }
  if (described && call.fault.size == 0 && binding.layout.level_count != no_parameter &&
      includes(binding.name, "HistogramEven")) {
    trim_levels(binding, &recording.arguments[call.arguments.first], call.copied);
  }
  recording.add(call);
}

}  // namespace nppbatch::detail::npp
