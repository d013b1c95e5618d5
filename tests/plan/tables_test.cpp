#include "kernels/tables.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace nppbatch::test {
namespace {

using detail::kernels::Tables;

void append(Tables& tables, std::size_t bytes, std::size_t padding, char value) {
  const std::size_t offset = tables.append(bytes, padding);
  std::fill_n(&tables[offset], bytes, static_cast<std::byte>(value));
}

std::string text_of(const Tables& tables) {
  return {reinterpret_cast<const char*>(tables.data()), tables.size()};
}

TEST(Tables, PaddingIsZeroInUsedStorageAndContentsSurviveGrowthAndCopies) {
  Tables tables;
  append(tables, 64, 0, 'x');
  tables.clear();
  append(tables, 3, 5, 'a');
  append(tables, 1000, 24, 'b');
  const std::string expected =
      "aaa" + std::string(5, '\0') + std::string(1000, 'b') + std::string(24, '\0');
  EXPECT_EQ(text_of(tables), expected);

  const Tables copy = tables;
  tables = Tables();
  EXPECT_TRUE(tables.empty());
  EXPECT_EQ(text_of(copy), expected);
}

}  // namespace
}  // namespace nppbatch::test
