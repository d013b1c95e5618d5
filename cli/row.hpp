#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/array.hpp"

namespace nppbatch::cli {

/// One item's results, a value for each column. A long double holds any of them exactly.
using Row = std::vector<long double>;

/// That item's entries of arrays shaped (items, columns).
Row row_of(const std::vector<Array>& results, std::size_t item);

/// The values between commas. Each reads back exactly, as a double or in its own type.
std::string to_csv(const Row& row);

}  // namespace nppbatch::cli
