#pragma once

#include <gtest/gtest.h>
#include <nppbatch/nppbatch.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/gpu.hpp"
#include "tests/support/has_text.hpp"

namespace nppbatch::test {

using CArguments = std::vector<nppbatch_argument>;

inline testing::AssertionResult ok(nppbatch_status status) {
  if (status == NPPBATCH_OK) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << ": " << nppbatch_last_message();
}

inline testing::AssertionResult fails(nppbatch_status status, std::string_view text,
                                      nppbatch_status wanted = NPPBATCH_INVALID_ARGUMENT) {
  if (status == wanted) return has_text(nppbatch_last_message(), text);
  return testing::AssertionFailure() << "status " << status << ", not " << wanted << ": "
                                     << (status != NPPBATCH_OK ? nppbatch_last_message() : "");
}

class CBatch {
 public:
  CBatch() { EXPECT_TRUE(ok(nppbatch_batch_create(&handle_))); }
  CBatch(const CBatch&) = delete;
  CBatch& operator=(const CBatch&) = delete;
  ~CBatch() { nppbatch_batch_destroy(handle_); }

  operator nppbatch_batch*() const { return handle_; }

  nppbatch_status call(const char* function, const CArguments& arguments) {
    return nppbatch_batch_call(handle_, function, arguments.data(), arguments.size());
  }
  nppbatch_status add(const char* operation, const CArguments& arguments) {
    return nppbatch_batch_add(handle_, operation, arguments.data(), arguments.size());
  }

 private:
  nppbatch_batch* handle_ = nullptr;
};

/// Runs a batch from C and its twin from C++ on the same bytes, on the backend that is its
/// parameter. Other tests hold the C++ interface to its references.
class TwinTest : public testing::TestWithParam<Backend> {
 protected:
  static constexpr std::size_t block_bytes = 1 << 14, blocks = 16;

  void SetUp() override {
    if (on_gpu()) NPPBATCH_NEED_GPU();
    nppbatch_options options;
    ASSERT_TRUE(ok(nppbatch_options_init(&options)));
    options.backend = on_gpu() ? NPPBATCH_BACKEND_GPU : NPPBATCH_BACKEND_CPU;
    ASSERT_TRUE(ok(nppbatch_runtime_create(&options, &runtime)));
    ASSERT_TRUE(ok(nppbatch_runtime_allocate(runtime, initial_.size(), -1, &memory_)));
    twin_runtime_ = std::make_unique<Runtime>(GetParam());
    // No byte has bit 6, so that they are finite as any float.
    for (std::size_t i = 0; i < initial_.size(); ++i)
      initial_[i] = static_cast<std::uint8_t>(i * i * 2654435761U >> 13 & 0xBF);
  }
  void TearDown() override { nppbatch_runtime_destroy(runtime); }

  static bool on_gpu() { return GetParam() == Backend::gpu; }

  template <class T = std::uint8_t>
  T* block(std::size_t i) const {
    return reinterpret_cast<T*>(static_cast<char*>(memory_) + i * block_bytes);
  }

  /// A block that holds these values when either batch begins.
  template <class T>
  T* block(std::size_t i, const std::vector<T>& values) {
    std::copy_n(reinterpret_cast<const std::uint8_t*>(values.data()), values.size() * sizeof(T),
                &initial_[i * block_bytes]);
    return block<T>(i);
  }

  /// Expects one schedule, and the same bytes with some changed. Then clears both batches.
  void compare() {
    char text[4096];
    nppbatch_plan* plan = nullptr;
    ASSERT_TRUE(ok(nppbatch_plan_create(runtime, batch, NPPBATCH_STRATEGY_AUTOMATIC, &plan)));
    EXPECT_TRUE(ok(nppbatch_plan_explain(plan, text, sizeof text, nullptr)));
    nppbatch_plan_destroy(plan);
    EXPECT_EQ(text, twin_runtime_->plan(twin).explain().substr(0, sizeof text - 1));

    reset();
    ASSERT_TRUE(ok(nppbatch_runtime_run(runtime, batch, nullptr, NPPBATCH_STRATEGY_AUTOMATIC)));
    const std::vector<std::uint8_t> from_c = contents();
    reset();
    twin_runtime_->run(twin);
    EXPECT_TRUE(from_c == contents());
    EXPECT_TRUE(from_c != initial_);
    EXPECT_TRUE(ok(nppbatch_batch_clear(batch)));
    twin.clear();
  }

  void reset() { transfer(initial_.data(), block(0)); }

  std::vector<std::uint8_t> contents() {
    std::vector<std::uint8_t> bytes(initial_.size());
    transfer(block(0), bytes.data());
    return bytes;
  }

  nppbatch_runtime* runtime = nullptr;
  CBatch batch;
  Batch twin;

 private:
  void transfer(const std::uint8_t* from, std::uint8_t* to) {
    Batch one;
    one.add(copy(signal(from, initial_.size()), signal(to, initial_.size())));
    twin_runtime_->run(one);
  }

  std::vector<std::uint8_t> initial_ = std::vector<std::uint8_t>(blocks * block_bytes);
  void* memory_ = nullptr;
  std::unique_ptr<Runtime> twin_runtime_;
};

}  // namespace nppbatch::test

#define NPPBATCH_ON_BOTH_BACKENDS(Suite)                                         \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(Backend::cpu, Backend::gpu), \
                           [](const auto& test) { return std::string(to_string(test.param)); })
