#pragma once

#include <vector>

#include "tests/npp/trials.hpp"
#include "tests/support/numbers.hpp"

namespace nppbatch::test {

/// What the naive references of tests/operations say of a trial, for each element of each output.
/// They know the typed operations' meaning, so this is for trials in which `call` has the same.
std::vector<Expected> naive_answer(const Trials& trials, const Trial& trial);

}  // namespace nppbatch::test
