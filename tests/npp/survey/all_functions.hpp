#pragma once

#include <vector>

#include "runtime/npp/binding.hpp"

namespace nppbatch::test::survey {

/// Every function of the installed NPP that Batch::call takes, by name.
std::vector<const detail::npp::Binding*> all_functions();

}  // namespace nppbatch::test::survey
