#include "tests/differential/job.hpp"

#include <ostream>

namespace nppbatch::test::differential {

bool Operand::touches(Zone zone, int begin, int end) const {
  if (zone != slot.zone) return false;
  const int first_end = offset + row_bytes();
  const int row = begin < first_end ? 0 : (begin - first_end) / pitch + 1;  // First to end later.
  return row < size.height && offset + row * pitch < end;
}

bool Operand::comes_within(int gap, const Operand& other) const {
  for (int row = 0; row < other.size.height; ++row) {
    const int begin = other.offset + row * other.pitch;
    if (touches(other.slot.zone, begin - gap, begin + other.row_bytes() + gap)) return true;
  }
  return false;
}

std::ostream& operator<<(std::ostream& out, Zone zone) {
  constexpr const char* names[zone_count] = {"integers", "halves", "floats", "pinned", "pageable"};
  return out << names[static_cast<int>(zone)];
}

std::ostream& operator<<(std::ostream& out, const Job& job) {
  out << job.function->name << ' ' << job.size.width << 'x' << job.size.height << ", constant "
      << job.constant << (job.declared ? ", declared" : "");
  for (const Operand& operand : job.operands) {
    out << (operand.slot.written ? "; writes " : "; reads ") << operand.slot.zone << '+'
        << operand.offset << ' ' << operand.row_bytes() << 'x' << operand.size.height << " pitch "
        << (operand.bottom_up ? -operand.pitch : operand.pitch);
  }
  return out;
}

}  // namespace nppbatch::test::differential
