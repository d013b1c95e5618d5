#pragma once

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>
#include <utility>

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test {

/// Another thread of the host program, which repeats an action for as long as this lives. The test
/// fails if the action throws.
class Background {
 public:
  Background(std::chrono::microseconds pause, std::function<void()> action)
      : thread_([this, pause, action = std::move(action)] {
          do {
            ASSERT_NO_THROW(action());
            std::this_thread::sleep_for(pause);
          } while (!done_);
        }) {}

  ~Background() {
    done_ = true;
    thread_.join();
  }

 private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

inline Background synchronize_the_device_often() {
  return {std::chrono::microseconds(200), [] { NPPBATCH_CUDA_OK(cudaDeviceSynchronize()); }};
}

}  // namespace nppbatch::test
