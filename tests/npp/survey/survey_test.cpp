// Holds the table of NPP's functions to what NPP does on this GPU: every function that has a
// footprint is called at several sizes, alignments and modes.
//
// With NPPBATCH_RECORD_SURVEY set to a path, it also writes there what belongs in
// runtime/npp/table/surveyed.txt.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

#include "runtime/npp/equivalent.hpp"
#include "tests/npp/each_function.hpp"
#include "tests/npp/survey/all_functions.hpp"
#include "tests/npp/survey/isolation.hpp"
#include "tests/support/gpu.hpp"

namespace nppbatch::test::survey {
namespace {

using detail::jobs::Concurrency;
using detail::npp::Binding;

constexpr Placement placements[] = {Placement::aligned, Placement::unaligned, Placement::bottom_up};
constexpr const char* placement_names[] = {"aligned", "unaligned", "bottom-up"};

std::vector<const Binding*> functions_with_footprints() {
  std::vector<const Binding*> functions = under_test(all_functions());
  const auto unknown = [](const Binding* function) { return function->interface.operands.empty(); };
  functions.erase(std::remove_if(functions.begin(), functions.end(), unknown), functions.end());
  return functions;
}

void expect_footprint_holds(Placement placement, const Findings& found) {
  const char* where = placement_names[static_cast<int>(placement)];
  EXPECT_STREQ(found.flaw, "") << where;
  EXPECT_LE(found.write_unit, detail::jobs::npp_write_unit) << where;
  if (placement != Placement::aligned) return;
  // Elsewhere a refusal or a fault is NPP's own affair, and the caller's loop would meet it too.
  EXPECT_TRUE(found.finished) << "it crashed at " << found.trial << ": " << found.crash;
  EXPECT_GT(found.conclusive, 0) << "its footprint could not be checked; the last status was "
                                 << detail::npp::status_name(found.refusal);
}

/// A function's line of surveyed.txt, less its name.
std::string concurrency_found(std::uint32_t captured, std::uint32_t uncapturable) {
  if ((captured & ~uncapturable) == 0) return "unsafe";
  std::string text = "safe";
  for (int mode = 0; mode < 32; ++mode) {
    if ((uncapturable >> mode & 1U) != 0) text += ' ' + std::to_string(mode);
  }
  return text;
}

TEST(Survey, NppKeepsToTheTable) {
  if (!gpu_in_children()) NPPBATCH_NEED_GPU();
  const std::vector<const Binding*> functions = functions_with_footprints();
  ASSERT_FALSE(functions.empty());
  std::vector<Examination> examinations;
  for (const Binding* function : functions) {
    for (const Placement placement : placements) examinations.push_back({function, placement});
  }
  const std::vector<Findings> findings = examine_all(examinations);

  std::string record =
      "# Written by npp_survey_test. A function, whether it may overlap and be captured, and the\n"
      "# interpolations with which it may not.\n";
  std::size_t rewriters = 0;
  auto found = findings.begin();
  for (const Binding* function : functions) {
    const std::string name(function->name);
    SCOPED_TRACE(name);
    std::uint32_t captured = 0, uncapturable = 0, write_unit = 0;
    for (const Placement placement : placements) {
      expect_footprint_holds(placement, *found);
      if (!found->finished) std::cout << name << " crashed: " << found->crash << '\n';
      if (found->glitches != 0) std::cout << name << " gave another result, once\n";
      captured |= found->captured;
      uncapturable |= found->uncapturable;
      write_unit |= (found++)->write_unit;
    }
    rewriters += write_unit != 0 ? 1 : 0;
    if (function->concurrency == Concurrency::safe) {
      EXPECT_EQ(uncapturable & ~function->description.unsafe_interpolations, 0U)
          << "the table calls it safe";
    }
    record += name + ' ' + concurrency_found(captured, uncapturable) + '\n';
  }
  std::cout << functions.size() << " functions, of which " << rewriters
            << " rewrite bytes beside their rows\n";
  if (const char* path = std::getenv("NPPBATCH_RECORD_SURVEY")) {
    EXPECT_TRUE(std::ofstream(path) << record << std::flush) << "cannot write " << path;
  }
}

}  // namespace
}  // namespace nppbatch::test::survey
