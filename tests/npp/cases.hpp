#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "runtime/npp/binding.hpp"
#include "tests/npp/inputs.hpp"

namespace nppbatch::test {

/// The constants, levels and bounds of a call.
enum class Scalars {
  usual,
  zero,
  reversed,  ///< A negative level, or bounds in the wrong order.
};

/// One call of a function, apart from the function.
struct Case {
  Data data = Data::benign;
  std::size_t width = 1, height = 1;
  std::size_t shift = 0;  ///< Pixels from an aligned address.
  std::uint32_t seed = 0;
  int scale = 0;
  int mode = 0;  ///< Chooses among the function's modes, or among sets of histogram levels.
  Scalars scalars = Scalars::usual;
  bool empty_mask = false;
};

std::string text_of(const Case& spec);

inline constexpr int histogram_modes = 6;

/// Small inputs that show what the function means. The fixture holds NPP's outputs for these.
std::vector<Case> small_cases(const detail::npp::Binding& function);

/// Those, and benign inputs in every size class of the kernels, at several alignments.
std::vector<Case> all_cases(const detail::npp::Binding& function);

}  // namespace nppbatch::test
