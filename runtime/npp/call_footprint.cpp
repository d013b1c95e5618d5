#include "runtime/npp/call_footprint.hpp"

#include <algorithm>
#include <string>

#include "runtime/npp/operand_memory.hpp"
#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {
namespace {

bool is_empty(const Region& region) { return region.width == 0 || region.height == 0; }

/// What is wrong with an output that overlaps the input, with the function to call in its place if
/// NPP has one: nppiMirror_8u_C1IR_Ctx for nppiMirror_8u_C1R_Ctx.
std::string overlap_fault(const Binding& binding) {
  std::string in_place(binding.name);
  in_place.insert(in_place.rfind('R'), "I");
  const Entries<Description> all = all_descriptions();
  const bool exists = std::any_of(all.begin(), all.end(),
                                  [&](const Description& other) { return other.name == in_place; });
  return "it overlaps the source, which this function would overwrite while it reads it; " +
         (exists ? "to work in place, call " + in_place : "give it another image");
}

/// Rows that are missing or nonsense are left to the planner's checks.
bool share_bytes(const Region& a, const Region& b) {
  const auto plausible = [](const Region& region) {
    return region.base != 0 && !is_empty(region) && region.base < max_range &&
           region.width < max_range;
  };
  const Region first = ascending(a), second = ascending(b);
  return plausible(first) && plausible(second) && overlap(first, second);
}

/// A source that NPP reads some of is ordered as one range, which is much less work than its rows.
Region as_one_range(const Region& rows) {
  const Region region = ascending(rows);
  return {region.base, block_size(region), 1, 0, 1, 0};
}

}  // namespace

bool declare_footprint(const Binding& binding, const std::uint64_t* arguments, Opaque& call) {
  const Interface& interface = binding.interface;
  Region source{};
  bool writes = false;
  call.operands.reserve(static_cast<std::size_t>(interface.operands.size()));
  for (const OperandFacts& operand : interface.operands) {
    const OperandMemory memory(operand, *binding.callee.signature, arguments);
    if (operand.optional && memory.pointer == 0) continue;
    const char* name = interface.parameters[operand.pointer].name;
    const bool written = operand.effect != Effect::read;
    const bool apart = interface.apart == Apart::always ||
                       (interface.apart == Apart::with_margin && !memory.exact);
    if (apart && &operand == interface.operands.begin()) source = memory.named;
    if (memory.fault != nullptr || (written && share_bytes(source, memory.named))) {
      call.fault = std::string("argument `") + name +
                   "`: " + (memory.fault != nullptr ? memory.fault : overlap_fault(binding));
      return true;
    }

    const bool in_part = !memory.exact && !is_empty(memory.reach);
    call.footprint.add({in_part && !written ? as_one_range(memory.reach) : memory.reach, written,
                        Fault::none, operand.memory == Memory::result});
    call.operands.push_back({name, memory.pointer, in_part ? memory.named.base : 0});
    writes = writes || (written && !is_empty(memory.reach));
  }
  return writes;
}

}  // namespace nppbatch::detail
