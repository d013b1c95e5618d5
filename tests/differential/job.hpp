#pragma once

#include <nppdefs.h>

#include <cstddef>
#include <iosfwd>
#include <string_view>
#include <vector>

// A job of the differential test as plain data: a function, and where its operands lie.
namespace nppbatch::test::differential {

/// The parts of the memory under test. The first three share one device allocation. Halves and
/// floats are written only as such, so they hold no NaN, infinity or denormal, on which NPP and the
/// fused kernels may differ.
enum class Zone { integers, halves, floats, pinned, pageable };
inline constexpr int zone_count = 5;

/// The size of an operand, given that of its job.
enum class Extent {
  same,
  with_margin,  ///< `margin` pixels more on every side.
  any,
  one_pixel,
};
inline constexpr int margin = 2;

/// What a function asks of one of its operands.
struct Slot {
  Zone zone;
  int pixel_bytes;
  int alignment;
  bool written = false;
  Extent extent = Extent::same;
};

enum Trait : unsigned {
  one_row = 1,           ///< Its operands are signals.
  top_down = 2,          ///< It is given no negative step.
  planar = 4,            ///< Its last three operands have one step.
  is_task = 8,           ///< A plan that holds it cannot be rebound.
  on_cpu_too = 16,       ///< The CPU backend runs it, though it is no fused NPP function.
  in_strips = 32,        ///< NPP gets some of its wide rows wrong; see docs/npp-differences.md.
  fused_bottom_up = 64,  ///< A batch has a kernel for it even with a negative step.
};

class Player;

struct Function {
  std::string_view name;
  void (*play)(Player&);
  std::vector<Slot> slots;
  unsigned traits = 0;

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// Every function that the test draws from.
const std::vector<Function>& functions();

/// Rows of bytes in one zone.
struct Operand {
  Slot slot;
  NppiSize size;
  int offset;  ///< Of the lowest row.
  int pitch;
  bool bottom_up;

  int row_bytes() const { return size.width * slot.pixel_bytes; }
  int end() const { return offset + (size.height - 1) * pitch + row_bytes(); }

  /// Whether one of its bytes lies in `[begin, end)` of that zone.
  bool touches(Zone zone, int begin, int end) const;

  /// Whether it has a byte in common with `other` made `gap` bytes wider on each side.
  bool comes_within(int gap, const Operand& other) const;
};

struct Job {
  const Function* function;
  NppiSize size;
  std::vector<Operand> operands;
  int constant;   ///< From 1 to 7.
  bool declared;  ///< Whether a call has clauses, and a task a footprint.
};

std::ostream& operator<<(std::ostream& out, Zone zone);
std::ostream& operator<<(std::ostream& out, const Job& job);

}  // namespace nppbatch::test::differential
