#include "tests/npp/known_differences.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <string>
#include <vector>

namespace nppbatch::test {
namespace {

struct Difference {
  std::vector<const char*> functions;  ///< Shell patterns.
  bool (*applies)(const Case&);
  const char* reason;
};

template <Data... data>
bool with(const Case& spec) {
  return ((spec.data == data) || ...);
}

/// Every case in which the project's kernels do not follow NPP. docs/porting.md has the same list.
const std::vector<Difference>& differences() {
  static const std::vector<Difference> list = {
      {{"npp?Min_*", "npp?Max_*", "npp?MinMax_*", "npp?M*Indx_*"},
       with<Data::nans>,
       "a NaN can hide the extreme from NPP"},
      {{"npp?Min_??f*", "npp?Max_??f*", "npp?MinMax_??f*", "npp?M*Indx_??f*"},
       with<Data::all_bottom, Data::all_top>,
       "NPP starts from the largest finite number, not from infinity"},
      {{"nppiM*Indx_*"},
       with<Data::ties, Data::ends, Data::signed_zeros>,
       "among equal extremes NPP can take x from one and y from another"},
      {{"nppsStdDev_*", "nppsMeanStdDev_*"},
       [](const Case& spec) { return spec.width == 1; },
       "the deviation of a single sample is NaN, and nppsStdDev refuses it"},
      {{"nppsCountInRange_*", "nppiThreshold_LTValGTVal_*"},
       [](const Case& spec) { return spec.scalars == Scalars::reversed; },
       "NPP lets reversed bounds through"},
      {{"nppiMinMaxIndx_*"},
       [](const Case& spec) { return spec.empty_mask; },
       "NPP gives zeros under an empty mask, which is an empty item"},
  };
  return list;
}

}  // namespace

const char* known_difference(const detail::Binding& function, const Case& spec) {
  const std::string name(function.name);
  const auto matches = [&](const char* pattern) { return fnmatch(pattern, name.c_str(), 0) == 0; };
  for (const Difference& difference : differences()) {
    if (difference.applies(spec) &&
        std::any_of(difference.functions.begin(), difference.functions.end(), matches)) {
      return difference.reason;
    }
  }
  return nullptr;
}

}  // namespace nppbatch::test
