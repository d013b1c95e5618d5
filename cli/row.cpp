#include "cli/row.hpp"

#include <charconv>
#include <cmath>
#include <cstdint>
#include <iterator>

namespace nppbatch::cli {
namespace {

void append(std::string& text, long double value) {
  char digits[32];
  if (std::isnan(value)) {
    text += "nan";
  } else if (value != 0 && std::fabs(value) < 0x1p63L && value == std::floor(value)) {
    text.append(digits,
                std::to_chars(digits, std::end(digits), static_cast<std::int64_t>(value)).ptr);
  } else {
    text.append(digits, std::to_chars(digits, std::end(digits), static_cast<double>(value)).ptr);
  }
}

}  // namespace

Row row_of(const std::vector<Array>& results, std::size_t item) {
  Row row;
  for (const Array& output : results) {
    const std::size_t columns = output.shape[1];
    for (std::size_t i = 0; i < columns; ++i) row.push_back(output.number(item * columns + i));
  }
  return row;
}

std::string to_csv(const Row& row) {
  std::string text;
  for (const long double value : row) {
    if (!text.empty()) text += ',';
    append(text, value);
  }
  return text;
}

}  // namespace nppbatch::cli
