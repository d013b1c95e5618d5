#pragma once

#include <array>
#include <vector>

#include "tests/operations/keys.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/values.hpp"

// What each element-wise operation means, written from the public comments.
namespace nppbatch::test {

/// The arguments of a job that are not views.
struct Arguments {
  std::array<Number, 4> scalars;
  Rounding rounding = Rounding::nearest_even;
  int scale = 0;
};

struct Element {
  const Key& key;
  const Arguments& arguments;
  Number a, b, old;
  bool npp_accuracy;
};

bool has_elementwise_reference(Op op);

/// Whether the output is read too.
bool accumulates(Op op);

/// The type of each scalar, in the order of the job's words.
std::vector<Type> scalar_types(const Key& key);

/// A few choices of arguments, which the scalars' types hold exactly.
std::vector<Arguments> every_arguments(const Key& key);

/// The kinds of data on which the operation has one right answer.
std::vector<Values> elementwise_values_for(const Key& key);

using ElementReference = Expected (*)(const Element&);
ElementReference reference_of(Op op);

}  // namespace nppbatch::test
