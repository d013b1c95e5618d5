#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/call.hpp>
#include <nppbatch/footprint.hpp>

#include "runtime/jobs/npp_function.hpp"

// Jobs that the library runs but cannot see into: tasks, and NPP calls with no fused kernel.
namespace nppbatch::detail::jobs {

/// Which overlap with a call's first operand spoils one of its outputs.
enum class Clash : std::uint8_t { none, any_byte, same_pixels };

/// Part of a footprint: an operand that the library knows an NPP call to have, or what the caller
/// declared.
struct OpaqueAccess : Access {
  const char* name;  ///< Of an operand; otherwise null.
  Region named;      ///< What an operand's arguments name: a filter's region without its margin.
  /// How far renaming or a rebind has moved it from where a task's body thinks it is.
  std::uint64_t shift;
  std::uint16_t word;  ///< Where an operand's pointer is among the call's arguments.
  /// NPP touches only some of the region, which may well pass the end of the allocation. The first
  /// byte of `named` is checked in its place.
  bool bound;
  /// Of a write: the bytes beside its rows are sure to be left alone, as with a statistic's result.
  bool exact;
  Clash clash;

  bool is_operand() const { return name != nullptr; }
  bool writes() const { return effect != Effect::read; }

  /// An operand's pointer must be moved with it.
  void move(std::uint64_t by) {
    region.base += by;
    named.base += by;
    shift += by;
  }
};

inline OpaqueAccess declared(const Access& access) {
  return {access, nullptr, {}, 0, 0, false, false, Clash::none};
}

/// A scratch buffer that the caller asked for among a call's arguments.
struct NamedScratch {
  int word;
  Scratch size;
};

/// Neighbouring entries of one of a Recording's lists.
struct Section {
  std::size_t first = 0, size = 0;
};

/// Whatever varies in length is in the lists of its Recording, so a warm batch allocates nothing.
struct Opaque {
  const NppFunction* function = nullptr;  ///< Null for a task.
  std::size_t task = 0;
  Section accesses;  ///< The operands come first.
  /// A call's arguments as words, then the host arrays that they point to.
  Section arguments;
  /// Which of those words are the caller's pointers. They tell the device where the footprint does
  /// not, and move with Plan::rebind.
  Section pointers;
  Section scratch;
  /// A mistake in the arguments, as "argument `name`: cause". The batch is refused for it.
  Section fault;
  /// The parameters whose word is not an address but the position of their array.
  ParameterSet copied = 0;

  /// Its function's, or less for these arguments.
  Concurrency concurrency = Concurrency::safe;
  bool known = false;        ///< It has a footprint.
  bool may_clash = false;    ///< Some operand has a Clash.
  bool relocatable = false;  ///< It would work as well on that memory at another address.
  bool skipped = false;      ///< A call that has nothing to write, and so is not made.
  bool brief = false;  ///< A call that the GPU is likely to finish before the next is enqueued.

  bool is_task() const { return function == nullptr; }

  /// False for a task, and for a function of the caller's that only has an NPP signature. Either
  /// may do anything on the host.
  bool is_npps_own() const { return function != nullptr && function->npps_own; }
};

}  // namespace nppbatch::detail::jobs
