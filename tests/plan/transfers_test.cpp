#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <vector>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

using Transfers = testing::TestWithParam<Strategy>;

TEST_P(Transfers, OfPageableMemoryAreEnqueuedOnlyOnceEarlierWorkIsOver) {
  Rig rig(1);
  Runtime runtime = rig.runtime();
  cudaStream_t stream = rig.stream();
  rig.gpus().hold(stream);
  std::vector<float> host(8);
  Buffer<float> device = runtime.allocate<float>(8);
  const auto expect_to_follow = [&](const char* earlier, const std::function<void()>& action) {
    rig.gpus().enqueue(stream);
    action();
    const Timeline& timeline = rig.timeline();
    EXPECT_LE(timeline.all()[timeline.named(earlier).back()].finished_at,
              timeline.named("copy").back());
  };
  const auto on_host = signal(host.data(), 8);
  for (const Job& job : {copy(on_host, signal(device)), copy(signal(device), on_host)}) {
    Batch alone, after_task;
    alone.add(job);
    after_task.add(task({}, [](const Lane& /*lane*/) {}).capturable());
    after_task.add(job);
    expect_to_follow("caller", [&] { runtime.submit(alone, stream, GetParam()); });
    expect_to_follow("task", [&] { runtime.plan(after_task, GetParam()).launch(stream); });
  }
}

TEST_P(Transfers, TakeBottomUpImagesAndRepeatedRows) {
  constexpr std::ptrdiff_t width = 3, height = 4, middle = 32;
  const auto view = [](float* data, std::ptrdiff_t pitch) {
    return image(data + middle, static_cast<std::size_t>(pitch) * sizeof(float), width, height);
  };
  for (const std::ptrdiff_t from_pitch : {-5, -3, 0, 3, 5}) {
    for (const std::ptrdiff_t to_pitch : {-6, -3, 3, 6}) {
      Rig rig(1);
      float *from = rig.pinned(2 * middle), *to = rig.memory(2 * middle);
      std::iota(from, from + 2 * middle, 1.0F);
      std::vector<float> expected(to, to + 2 * middle);
      for (std::ptrdiff_t y = 0; y < height; ++y)
        std::copy_n(from + middle + y * from_pitch, width, &expected[middle + y * to_pitch]);
      Batch batch;
      batch.add(copy(view(from, from_pitch), view(to, to_pitch)));
      rig.runtime().run(batch, GetParam());
      EXPECT_EQ(std::vector<float>(to, to + 2 * middle), expected)
          << from_pitch << " to " << to_pitch;
      EXPECT_EQ(rig.timeline().named("copy").size(), from_pitch * to_pitch > 0 ? 1U : 4U);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Transfers, testing::ValuesIn(every_strategy_on_gpus), name_of_strategy);

}  // namespace
}  // namespace nppbatch::test
