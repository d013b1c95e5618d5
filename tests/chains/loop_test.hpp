#pragma once

#include <gtest/gtest.h>
#include <npp.h>

#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/has_text.hpp"
#include "tests/support/random.hpp"
#include "tests/support/same_elements.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test {

constexpr NppiRect whole(NppiSize size) { return {0, 0, size.width, size.height}; }

/// Hands a loop its memory, and the batch for each of its jobs.
class Loop {
 public:
  Loop(std::uint8_t* memory, std::function<Batch&()> next)
      : next_(std::move(next)), free_(memory) {}

  template <class T>
  T* take(std::size_t count) {
    return reinterpret_cast<T*>(
        std::exchange(free_, free_ + (count * sizeof(T) + 255) / 256 * 256));
  }

  Batch* operator->() const { return &next_(); }

 private:
  std::function<Batch&()> next_;
  std::uint8_t* free_;
};

/// Holds a loop as one plan to the same loop run job by job.
class LoopTest : public TargetTest {
 protected:
  /// Runs a loop both ways on random memory, which also holds small floats. Returns its plan.
  Plan check(const std::function<void(Loop)>& record, std::size_t bytes = 1 << 20) {
    Random random(bytes);
    std::vector<float> floats(bytes / sizeof(float));
    for (float& value : floats) value = static_cast<float>(random.between(-4, 4));
    std::vector<std::uint8_t> initial(bytes);
    std::memcpy(initial.data(), floats.data(), bytes);

    Buffer<std::uint8_t> expected = upload(initial);
    std::vector<Batch> jobs;
    record({expected.data(), [&]() -> Batch& { return jobs.emplace_back(); }});
    for (const Batch& job : jobs) run(job);

    memory_ = upload(initial);
    Batch batch;
    record({memory_.data(), [&]() -> Batch& { return batch; }});
    Plan plan = runtime().plan(batch, strategy());
    plan.launch(nullptr).wait();
    EXPECT_TRUE(same_elements(memory_.download(), expected.download())) << plan.explain();
    return plan;
  }

  static testing::AssertionResult takes(const Plan& plan, std::size_t launches,
                                        const std::string& text) {
    if (plan.summary().launches != launches) return testing::AssertionFailure() << plan.explain();
    return has_text(plan.explain(), text);
  }

 private:
  Buffer<std::uint8_t> memory_;
};

}  // namespace nppbatch::test
