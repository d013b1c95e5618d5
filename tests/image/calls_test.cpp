// Each function that the image kernels compute leaves every byte as NPP does, round its outputs
// too.

#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <set>
#include <string>

#include "tests/image/call_set.hpp"
#include "tests/npp/each_function.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test {
namespace {

using detail::npp::Binding;

/// Under a sanitizer, one function for each recipe and layout of pixels.
std::vector<const Binding*> functions() {
  std::vector<const Binding*> chosen;
  std::set<std::pair<detail::npp::Recipe, int>> kinds;
  for (const Binding* function : under_test(CallSet::functions())) {
    const int layout =
        function->layout.channels + 4 * static_cast<int>(function->layout.planes.size() / 4);
    if (!quick() || kinds.emplace(function->interface.meaning.recipe, layout).second)
      chosen.push_back(function);
  }
  return chosen;
}

TEST(ImageCalls, OnTheCpuGiveWhatNppWasRecordedToGive) {
  std::map<std::string, std::uint64_t, std::less<>> digests;
  std::ifstream file(NPPBATCH_IMAGE_DIGESTS);
  for (std::string name; file >> name;) file >> digests[name];
  ASSERT_TRUE(file.eof());
  ASSERT_GT(digests.size(), 1500U);

  Runtime runtime(Backend::cpu);
  for (const Binding* function : functions()) {
    const auto recorded = digests.find(function->name);
    ASSERT_NE(recorded, digests.end()) << function->name << " has not been recorded";
    CallSet calls(*function, CallSet::Sizes::small);
    EXPECT_NE(calls.size(), 0U) << function->name;
    EXPECT_EQ(CallSet::digest_of(calls.run_batch(runtime, Strategy::fused)), recorded->second)
        << function->name << "; the test on a GPU tells where it differs";
  }
}

TEST(ImageCalls, OnAGpuGiveWhatNppGives) {
  NPPBATCH_NEED_GPU();
  Runtime gpu(Backend::gpu), cpu(Backend::cpu);
  for (const Binding* function : functions()) {
    CallSet calls(*function, quick() ? CallSet::Sizes::small : CallSet::Sizes::also_large);
    // NPP itself reads outside some of its images, which a sanitizer would report.
    const CallSet::Bytes on_cpu = calls.run_batch(cpu, Strategy::fused);
    const CallSet::Bytes expected = quick() ? on_cpu : calls.run_npp(gpu);
    std::string difference = calls.difference(expected, on_cpu);
    const auto check = [&](const char* way, Strategy strategy, bool together) {
      if (!difference.empty()) return;
      difference = calls.difference(expected, calls.run_batch(gpu, strategy, together));
      if (!difference.empty()) difference += way;
    };
    check(" in one launch", Strategy::fused, true);
    check(" in a launch of its own", Strategy::fused, false);
    if (!quick()) check(" through NPP", Strategy::streams, true);
    EXPECT_EQ(difference, "");
  }
}

}  // namespace
}  // namespace nppbatch::test
