#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/runtime/cuda_handles.hpp"
#include "tests/support/has_text.hpp"
#include "tests/support/same_elements.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test {

/// A runtime on the Target's backend, and on a GPU a non-blocking stream.
class RuntimeTest : public TargetTest {
 protected:
  void SetUp() override;

  static bool on_gpu() { return GetParam().backend == Backend::gpu; }
  static bool fuses() { return strategy() == Strategy::fused || strategy() == Strategy::automatic; }
  cudaStream_t stream() const { return stream_ ? stream_->get() : nullptr; }

  /// The defaults, on the Target's backend.
  static Options options();

 private:
  std::optional<OwnStream> stream_;
};

/// Every strategy on the GPU.
std::vector<Target> gpu_targets();

/// For what no strategy bears on.
std::vector<Target> gpu_only();
std::vector<Target> both_backends();

Batch batch_of(const Job& job);
Batch batch_of(const Task& task);

/// Calls `body(0)` to `body(threads - 1)` at once. Rethrows what any of them throws.
void on_threads(std::size_t threads, const std::function<void(std::size_t)>& body);

/// Whether `action` throws an `Exception` whose message has `part` in it.
template <class Exception>
testing::AssertionResult throws(std::string_view part, const std::function<void()>& action) {
  try {
    action();
  } catch (const Exception& error) {
    return has_text(error.what(), part);
  } catch (const std::exception& error) {
    return testing::AssertionFailure() << "another type of exception: " << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace nppbatch::test
