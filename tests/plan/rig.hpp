#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include <nppbatch/nppbatch.hpp>

#include "tests/plan/simulated_driver.hpp"

namespace nppbatch::test {

inline constexpr Strategy every_strategy_on_gpus[] = {
    Strategy::automatic, Strategy::sequential, Strategy::streams, Strategy::graph, Strategy::fused};

inline std::string name_of_strategy(const testing::TestParamInfo<Strategy>& info) {
  return std::string(to_string(info.param));
}

/// An application on simulated devices. Declare it before the runtimes it makes: when it goes, the
/// test fails for any violation or leak.
class Rig {
 public:
  explicit Rig(int devices);
  ~Rig();
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  SimulatedDriver& gpus() const { return *driver_; }
  const Timeline& timeline() const { return driver_->timeline; }
  const Work& writer_of(const void* byte) const {
    return timeline().all()[timeline().last_to_touch(byte, true)];
  }

  Runtime runtime(const Options& options = {}) const;
  cudaStream_t stream(int device = 0);
  float* memory(std::size_t count, int device = 0);
  float* pinned(std::size_t count);

  /// Captures what `record` enqueues, in global mode. The graph is gone once the result is and its
  /// launches are over. Passes on what `record` throws, having ended the capture.
  std::shared_ptr<CUgraphExec_st> capture(cudaStream_t stream, const std::function<void()>& record);
  void replay(const std::shared_ptr<CUgraphExec_st>& graph, cudaStream_t stream);

  /// Adds two waves that use tables, partials, tickets, sort scratch, a task and NPP calls, all on
  /// `device` and all capturable. They read `input`, which has `input_size` elements. Returns the
  /// last output.
  float* add_work(Batch& batch, float* input, int device = 0);
  float* add_work(Batch& batch, int device = 0) {
    return add_work(batch, memory(input_size, device), device);
  }
  static constexpr std::size_t input_size = 70'000;

 private:
  std::shared_ptr<SimulatedDriver> driver_;
};

/// Adds a call of `filter_name`, an NPP function that has no fused kernel, on 16 elements.
void add_filter(Batch& batch, const float* in, float* out);
inline constexpr const char* filter_name = "nppiFilterBox_64f_C1R_Ctx";

/// The same for `unsafe_filter_name`, which may neither overlap nor be captured.
void add_unsafe_filter(Batch& batch, const float* in, float* out);
inline constexpr const char* unsafe_filter_name = "nppiFilterBilateralGaussBorder_32f_C1R_Ctx";

/// The error that `action` throws. Throws std::logic_error if there is none.
template <class Thrown, class Action>
Thrown thrown_by(Action action) {
  try {
    action();
  } catch (const Thrown& error) {
    return error;
  }
  throw std::logic_error("nothing was thrown");
}

inline testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

}  // namespace nppbatch::test
