#pragma once

#include <string_view>

namespace nppbatch::detail {

/// What the planner knows of an NPP function. runtime/npp derives from it to add how it is called.
/// Each lives as long as the program.
struct NppFunction {
  std::string_view name;
  bool npps_own = false;  ///< Rather than a function of the caller's with an NPP signature.
};

}  // namespace nppbatch::detail
