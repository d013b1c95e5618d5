#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace nppbatch::test {

/// Equality of long vectors, which names the first difference in place of printing both.
template <class T>
testing::AssertionResult same_elements(const std::vector<T>& got, const std::vector<T>& expected) {
  if (got.size() != expected.size()) {
    return testing::AssertionFailure() << got.size() << " elements, not " << expected.size();
  }
  const auto [actual, wanted] = std::mismatch(got.begin(), got.end(), expected.begin());
  if (actual == got.end()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "element " << actual - got.begin() << " of " << got.size()
                                     << ": expected " << +*wanted << ", got " << +*actual;
}

}  // namespace nppbatch::test
