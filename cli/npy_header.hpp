#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cli/array.hpp"

namespace nppbatch::cli {

struct NpyHeader {
  Dtype dtype = Dtype::float32;
  bool swapped = false;  ///< The byte order is not this machine's.
  bool fortran_order = false;
  std::vector<std::size_t> shape;
};

/// Parses the Python dictionary at the start of a .npy file. Throws InputError.
NpyHeader parse_npy_header(std::string_view text);

}  // namespace nppbatch::cli
