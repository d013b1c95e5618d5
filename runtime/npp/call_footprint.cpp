#include "runtime/npp/call_footprint.hpp"

#include <string>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/operand_memory.hpp"

namespace nppbatch::detail::npp {
namespace {

/// The host takes 3 to 4 us to enqueue a call. An H100 does about this much in that time.
constexpr std::uint64_t brief_bytes = 1 << 20;
constexpr std::int64_t brief_taps = 49, brief_sorted_taps = 9;

/// Whether the work for one pixel is little. A filter that needs scratch sorts its window.
bool has_small_window(const Binding& binding, const std::uint64_t* arguments,
                      const jobs::Opaque& call) {
  if (binding.layout.window == no_parameter) return true;
  const auto window = binding.argument<NppiSize>(arguments, binding.layout.window);
  return std::int64_t{window.width} * window.height <=
         (call.scratch.size != 0 ? brief_sorted_taps : brief_taps);
}

}  // namespace

void declare_footprint(jobs::Recording& recording, const std::uint64_t* arguments,
                       jobs::Opaque& call) {
  const Binding& binding = Binding::of(*call.function);
  const Interface& interface = binding.interface;
  // Only of these has the survey proved what they overwrite, and that they keep no address.
  const bool proven = call.concurrency == jobs::Concurrency::safe;
  bool writes = false;
  std::uint64_t bytes = 0;
  for (const OperandFacts& operand : interface.operands) {
    const OperandMemory memory(operand, *binding.symbol.signature, arguments);
    if (operand.optional && memory.pointer() == 0) continue;
    const char* name = interface.parameters[operand.pointer].name;
    if (memory.fault() != nullptr) {
      return recording.blame(call, std::string("argument `") + name + "`: " + memory.fault());
    }

    const bool overwritten = memory.exact() && operand.effect == Effect::overwrite;
    const Effect effect = operand.effect == Effect::read ? Effect::read
                          : overwritten && proven        ? Effect::overwrite
                                                         : Effect::update;
    std::uint64_t word = binding.parameter(operand.pointer).word;
    if (has(call.copied, operand.pointer))
      word = recording.arguments_of(call)[word] + operand.entry;
    jobs::OpaqueAccess& access = recording.accesses.append();
    // Member by member: a copy of the whole would wait for the stores that made it.
    access.region = memory.reach();
    access.named = memory.named();
    access.effect = effect;
    access.fault = Fault::none;
    access.name = name;
    access.shift = 0;
    access.word = static_cast<std::uint16_t>(word);
    access.bound = !memory.exact() && !jobs::is_empty(access.region);
    access.exact = operand.memory == Memory::result;
    access.clash = jobs::Clash::none;
    ++call.accesses.size;
    bytes += access.named.width * access.named.height;
    if (effect == Effect::read) continue;

    writes = writes || !jobs::is_empty(access.region);
    // The first operand of a function that works in place is its output.
    const jobs::OpaqueAccess& source = *recording.accesses_of(call).begin();
    if (!source.writes() && (interface.apart == Apart::always ||
                             (interface.apart == Apart::with_margin && source.bound))) {
      call.may_clash = true;
      // A warp may read one part of an image and write another, though its rectangles meet.
      access.clash = overwritten ? jobs::Clash::any_byte : jobs::Clash::same_pixels;
    }
  }
  call.known = true;
  call.relocatable = proven;
  call.brief = bytes <= brief_bytes && has_small_window(binding, arguments, call);
  // NPP would refuse it, or warn of it, or neither, by the function.
  call.skipped = !writes;
  if (call.skipped) call.concurrency = jobs::Concurrency::safe;
}

}  // namespace nppbatch::detail::npp
