#include "runtime/npp/opaque_call.hpp"

#include <nppdefs.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "runtime/npp/call_footprint.hpp"
#include "runtime/npp/invoke.hpp"
#include "runtime/npp/levels.hpp"
#include "runtime/npp/owned_arguments.hpp"

namespace nppbatch::detail {
namespace {

/// Host arrays hold coefficients and pointers. The limit keeps positions within 16 bits.
constexpr std::size_t max_host_bytes = std::size_t{1} << 18;

/// Small numbers pick a kernel (a mask's size, an interpolation), so they count exactly. Of a large
/// one only the magnitude does, or a batch of ragged regions would need a trial for each call.
std::uint64_t coarsen(std::uint64_t value) {
  constexpr std::uint64_t exact = 64;
  return value <= exact ? value : exact + static_cast<std::uint64_t>(64 - __builtin_clzll(value));
}

std::uint64_t trial_key(const Binding& binding, const std::uint64_t* arguments) {
  auto key = reinterpret_cast<std::uint64_t>(binding.callee.function);
  const auto mix = [&](std::uint64_t value) {
    key = (key ^ key >> 32 ^ value) * 0x9e3779b97f4a7c15;
  };
  const auto mix_size = [&](int width, int height) {
    mix(coarsen(static_cast<std::uint32_t>(width)));
    mix(coarsen(static_cast<std::uint32_t>(height)));
  };
  mix(0);
  for (int i = 0; i < binding.callee.signature->count; ++i) {
    const Parameter& parameter = binding.parameter(i);
    const std::uint64_t* word = arguments + parameter.word;
    switch (parameter.kind) {
      case Kind::number:
        if (contains(types::s32 | types::u32, parameter.type)) mix(coarsen(*word));
        break;
      case Kind::length:
        mix(coarsen(*word));
        break;
      case Kind::size:
        mix_size(read_as<NppiSize>(*word).width, read_as<NppiSize>(*word).height);
        break;
      case Kind::rect:
        mix_size(read_as<NppiRect>(*word).width, read_as<NppiRect>(*word).height);
        break;
      case Kind::rounding:
      case Kind::comparison:
      case Kind::crossing:
      case Kind::enumeration:
        mix(*word);
        break;
      case Kind::pointer:
      case Kind::const_pointer:
        // A null pointer turns an optional output off.
        mix(*word == 0 ? 0 : 1);
        break;
      case Kind::context:
      case Kind::other:
        break;
    }
  }
  return key;
}

/// Sorts a call's pointers into the caller's memory, host arrays to copy, and scratch.
class PointerSorter {
 public:
  PointerSorter(const Binding& binding, const Arguments& arguments, Opaque& call)
      : binding_(binding), signature_(*binding.callee.signature), call_(call) {
    owned.words.assign(arguments.words, arguments.words + signature_.words);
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

 private:
  void refuse(const std::string& cause) {
    if (call_.fault.empty()) call_.fault = "argument " + std::to_string(position_) + ": " + cause;
  }

  void note_pointer(std::size_t word) {
    if (owned.words[word] != 0) call_.pointer_words.push_back(static_cast<std::uint16_t>(word));
  }

  void take(int parameter, const PointerArgument& argument) {
    const bool on_device = has(binding_.layout.on_device, parameter);
    const bool on_host = has(binding_.layout.on_host, parameter);
    const int word = signature_[parameter].word;
    if (argument.origin == Origin::scratch) {
      if (on_device || on_host) return refuse("not a scratch buffer");
      scratch.push_back({word, *static_cast<const Scratch*>(argument.address)});
      owned.words[word] = 0;  // It was the address of a temporary, which equal calls do not share.
    } else if (on_host) {
      take_channels(parameter, argument);
    } else if (argument.origin == Origin::host && on_device) {
      refuse("a host array, where NPP takes device memory");
    } else if (argument.origin == Origin::pointer || on_device) {
      note_pointer(static_cast<std::size_t>(word));
    } else {
      copy(parameter, argument.address, argument.bytes);
    }
  }

  /// The length of such an array is known, so it is copied however it was passed.
  void take_channels(int parameter, const PointerArgument& array) {
    const Parameter& described = signature_[parameter];
    const int channels = binding_.parts.used_channels;
    const std::size_t entry =
        described.holds_pointers ? sizeof(void*) : facts_of(described.type).bytes;
    const std::size_t bytes = entry * static_cast<std::size_t>(channels);
    if (array.origin != Origin::pointer && array.bytes < bytes) {
      return refuse("a host array of fewer than " + std::to_string(channels) + " entries");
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
  Opaque& call_;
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
  for (int channel = 0; channel < binding.parts.used_channels; ++channel) {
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

Opaque make_opaque_call(const Binding& binding, const Arguments& arguments) {
  Opaque call;
  call.name = binding.name;
  call.function = &binding;
  call.known_unsafe = is_known_unsafe(binding.parts);
  call.trial_key = trial_key(binding, arguments.words);
  if (binding.scratch != 0 && binding.size_queries.empty()) {
    call.fault = "this NPP has no size query for the function's scratch buffer";
  }

  PointerSorter sorted(binding, arguments, call);
  if (call.fault.empty() && binding.layout.geometry != Geometry::unknown) {
    declare_footprint(binding, arguments.words, call);
    if (binding.family.op == Op::histogram) trim_levels(binding, sorted.owned);
  }
  call.arguments = std::move(sorted.owned.words);
  if (!sorted.scratch.empty()) {
    call.list_scratch = [scratch = sorted.scratch](const NppStreamContext& context,
                                                   std::vector<std::uint64_t>& words) {
      return list_scratch(scratch, context, words);
    };
  }
  call.body = [&binding, copied = sorted.owned.copied, scratch = std::move(sorted.scratch)](
                  const Opaque& job, const Lane& lane) {
    std::uint64_t words[max_call_words];
    resolve(*binding.callee.signature, job.arguments.data(), copied, words);
    return invoke(binding, words, scratch, lane);
  };
  return call;
}

}  // namespace nppbatch::detail
