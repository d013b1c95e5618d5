#include "runtime/npp/layout.hpp"

#include <string_view>

namespace nppbatch::detail::npp {

Layout::Layout(const Interface& interface) {
  for (const OperandFacts& operand : interface.operands) {
    if (operand.memory == Memory::result) results.push_back(operand.pointer);
    if (operand.memory == Memory::result || operand.memory == Memory::array) continue;
    if (planes.empty()) {
      image = operand.memory == Memory::image;
      channels = operand.channels;
    }
    masked = masked || operand.memory == Memory::mask;
    planes.push_back({operand.pointer, operand.step,
                      operand.memory == Memory::mask   ? Role::mask
                      : operand.effect == Effect::read ? Role::input
                                                       : Role::output,
                      &operand});
  }
  for (int i = 0; i < interface.parameters.size(); ++i) {
    const ParameterFacts& parameter = interface.parameters[i];
    if (parameter.part == Part::value) values.push_back(i);
    if (parameter.part == Part::size) size = i;
    if (parameter.part == Part::shape) shape = i;
    if (parameter.part == Part::shape || parameter.part == Part::window) window = i;
    if (parameter.part == Part::scale) scale = i;
    if (parameter.part == Part::mode) mode = i;
    if (parameter.part == Part::interpolation) interpolation = i;
    // With several channels it is a host array.
    if (std::string_view(parameter.name) == "nLevels") level_count = i;
  }
}

}  // namespace nppbatch::detail::npp
