#pragma once

#include "runtime/npp/binding.hpp"
#include "tests/npp/cases.hpp"

namespace nppbatch::test {

/// Why the fused kernel may differ from NPP in this case; null if it may not.
const char* known_difference(const detail::Binding& function, const Case& spec);

}  // namespace nppbatch::test
