// This program is linked to none of NPP's libraries, as on a machine that lacks them.

#include <gtest/gtest.h>
#include <link.h>

#include <string_view>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {
namespace {

bool is_loaded(std::string_view library) {
  const auto matches = [](dl_phdr_info* object, std::size_t /*size*/, void* sought) -> int {
    return std::string_view(object->dlpi_name).find(*static_cast<std::string_view*>(sought)) !=
           std::string_view::npos;
  };
  return dl_iterate_phdr(matches, &library) != 0;
}

TEST(WithoutNpp, ALibraryIsLoadedOnlyOnceAJobNeedsIt) {
  Runtime runtime;
  const Buffer<float> samples = runtime.upload(std::vector<float>{1, 7, 3});
  Buffer<float> peak = runtime.allocate<float>(1);
  Batch batch;
  batch.add(max_value(signal(samples), peak.data()));

  runtime.run(batch);
  EXPECT_EQ(peak.download()[0], 7);
  EXPECT_FALSE(fused_npp_functions().empty());
  EXPECT_FALSE(is_loaded("libnppc.so"));

  runtime.run(batch, Strategy::sequential);
  EXPECT_EQ(peak.download()[0], 7);
  const bool calls_npp = runtime.backend() == Backend::gpu;
  EXPECT_EQ(runtime.counters().calls, calls_npp ? 1U : 0U);
  EXPECT_EQ(is_loaded("libnpps.so"), calls_npp);
  EXPECT_FALSE(is_loaded("libnppist.so"));

  EXPECT_EQ(versions().npp.major, versions().npp_headers.major);
}

}  // namespace
}  // namespace nppbatch::test
