#pragma once

#include <cstdint>
#include <string_view>

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail::jobs {

/// Whether calls of a function may overlap others and be captured.
enum class Concurrency : std::uint8_t {
  /// It only enqueues kernels and memsets on its stream.
  safe,
  /// Nothing is known. It runs in order at each launch, and enters only the caller's own capture.
  unproven,
  /// It keeps state, blocks or uses other streams. It runs in order, and enters no capture.
  unsafe,
};

/// NPP may load and store again the bytes that share an aligned unit with either end of a row that
/// it writes. The survey finds 4 bytes, in some 340 functions. It cannot try every path of the
/// others, so all are ordered as if they did.
inline constexpr std::uint8_t npp_write_unit = 4;

/// What the planner knows of an NPP function. runtime/npp derives from it to add how it is called.
/// Each lives as long as the program.
struct NppFunction {
  std::string_view name;
  bool npps_own = false;  ///< Rather than a function of the caller's with an NPP signature.
  Concurrency concurrency = Concurrency::unproven;
  std::string_view in_place_form = {};  ///< Its name, for errors; empty if NPP has none.
  /// Where it has a fused kernel, the names of the parameters that fill its job's words.
  const char* parameter_of_word[max_words] = {};
  /// For a row of the catalogue, those that give the job's size, scale and option, or null.
  const char *size_parameter = nullptr, *scale_parameter = nullptr, *option_parameter = nullptr;

  /// Even so, some arguments are left to NPP.
  bool has_kernel() const { return parameter_of_word[0] != nullptr; }
};

}  // namespace nppbatch::detail::jobs
