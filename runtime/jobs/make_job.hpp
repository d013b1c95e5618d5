#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include <nppbatch/detail/job/typed_jobs.hpp>

namespace nppbatch::detail::jobs {

/// A view, an array or a scalar, whose type is known only at run time. An array holds results, or
/// in a scalar's place a value for each item.
struct Argument {
  enum class Kind : std::uint8_t { view, array, scalar };

  /// An input brings its mask along.
  static Argument view(Type type, const Operand& view) { return {Kind::view, type, view}; }
  static Argument array(Type type, void* entries) { return {Kind::array, type, {}, entries}; }
  /// Copies the value.
  static Argument scalar(Type type, const void* value) {
    Argument argument{Kind::scalar, type, {}};
    std::memcpy(argument.value, value, facts_of(type).bytes);
    return argument;
  }

  Kind kind;
  Type type;
  Operand operand;
  void* entries = nullptr;
  std::uint64_t value[2]{};
};

/// The job that the typed function of `op` makes of these arguments, which are in the order of its
/// schema. Throws InvalidArgument where that function would not compile; any other mistake is
/// reported when the batch is checked. Exported for the project's own programs.
NPPBATCH_API Job make_job(Op op, const std::vector<Argument>& arguments, Settings settings = {});

}  // namespace nppbatch::detail::jobs
