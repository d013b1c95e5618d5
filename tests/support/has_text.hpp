#pragma once

#include <gtest/gtest.h>

#include <string_view>

namespace nppbatch::test {

inline testing::AssertionResult has_text(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in \"" << text << '"';
}

}  // namespace nppbatch::test
