#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string_view>

#include <nppbatch/device.hpp>

namespace nppbatch::test {

inline bool have_gpu() {
  static const bool found = query_devices().status == DeviceStatus::ok;
  return found;
}

inline bool gpu_required() {
  const char* setting = std::getenv("NPPBATCH_REQUIRE_GPU");
  return setting != nullptr && std::string_view(setting) == "1";
}

}  // namespace nppbatch::test

/// Leaves a test, or its SetUp, where there is no GPU: skipped, or failed if one is required.
#define NPPBATCH_NEED_GPU()                                                       \
  do {                                                                            \
    if (::nppbatch::test::have_gpu()) break;                                      \
    if (::nppbatch::test::gpu_required()) {                                       \
      FAIL() << "NPPBATCH_REQUIRE_GPU=1: " << ::nppbatch::query_devices().reason; \
    }                                                                             \
    GTEST_SKIP() << ::nppbatch::query_devices().reason;                           \
  } while (false)
