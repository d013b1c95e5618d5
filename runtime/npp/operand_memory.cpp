#include "runtime/npp/operand_memory.hpp"

#include <nppbatch/detail/job/operand.hpp>

namespace nppbatch::detail::npp {

OperandMemory::OperandMemory(const OperandFacts& operand, const Signature& signature,
                             const std::uint64_t* arguments) {
  const Values values(signature, arguments, operand.entry);
  const Area area = operand.area(values);
  pointer = values.address(operand.pointer);
  exact = area.exact;
  fault = area.fault;
  if ((area.named.width | area.named.height | area.reach.width | area.reach.height) < 0) {
    fault = "negative size";
  }

  const auto bits = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
  const std::uint64_t step = operand.step == no_parameter ? 0 : bits(values.integer(operand.step));
  const std::uint64_t element = facts_of(signature[operand.pointer].type).bytes;
  const std::uint64_t pixel = element * operand.channels;
  const auto region = [&](const Box& box) {
    const std::uint64_t row = saturating_product(bits(box.width), pixel);
    return Region{pointer == 0 ? 0 : pointer + bits(box.y) * step + bits(box.x) * pixel,
                  operand.one_channel && row != 0 ? row - pixel + element : row,
                  bits(box.height),
                  step,
                  1,
                  0};
  };
  named = region(area.named);
  reach = area.named.empty() ? named : region(area.reach);
}

}  // namespace nppbatch::detail::npp
