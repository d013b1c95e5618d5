#include "runtime/npp/call_footprint.hpp"

#include <string>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/operand_memory.hpp"

namespace nppbatch::detail::npp {
namespace {

bool is_empty(const Region& region) { return region.width == 0 || region.height == 0; }

/// A source that NPP reads only some of is ordered as one range where its rows fill most of that,
/// which is much less work than ordering each row.
Region coarsened(const Region& rows) {
  const Region region = jobs::ascending(rows);
  return region.width > region.pitch / 2 ? Region{region.base, jobs::block_size(region), 1, 0, 1, 0}
                                         : rows;
}

}  // namespace

bool declare_footprint(const Binding& binding, const std::uint64_t* arguments, jobs::Opaque& call) {
  const Interface& interface = binding.interface;
  bool writes = false;
  call.operands.reserve(static_cast<std::size_t>(interface.operands.size()));
  for (const OperandFacts& operand : interface.operands) {
    const OperandMemory memory(operand, *binding.symbol.signature, arguments);
    if (operand.optional && memory.pointer == 0) continue;
    const char* name = interface.parameters[operand.pointer].name;
    if (memory.fault != nullptr) {
      call.fault = std::string("argument `") + name + "`: " + memory.fault;
      return true;
    }

    const bool written = operand.effect != Effect::read;
    const bool bound = !memory.exact && !is_empty(memory.reach);
    jobs::Clash clash = jobs::Clash::none;
    if (written && (interface.apart == Apart::always ||
                    (interface.apart == Apart::with_margin && call.operands.front().bound))) {
      // A warp may read one part of an image and write another, though its rectangles meet.
      clash = memory.exact && operand.effect == Effect::overwrite ? jobs::Clash::any_byte
                                                                  : jobs::Clash::same_pixels;
    }
    call.footprint.add({bound && !written ? coarsened(memory.reach) : memory.reach, written,
                        Fault::none, operand.memory == Memory::result});
    call.operands.push_back({name, memory.pointer, memory.named, bound, clash});
    writes = writes || (written && !is_empty(memory.reach));
  }
  return writes;
}

}  // namespace nppbatch::detail::npp
