#include <algorithm>
#include <chrono>
#include <numeric>
#include <thread>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t capacity = 4'096;

/// Where `count` rectangles lie, in elements. With a pitch of 0 they are signals.
struct Placement {
  std::size_t pitch, stride;
};

struct Route {
  const char* name;
  std::size_t count, width, height;
  Placement host, device;

  HostShapedView<float> view(float* data, const Placement& at) const {
    if (at.pitch == 0) return rows(data, count, width, at.stride);
    return planes(image(data, at.pitch * sizeof(float), width, height), count,
                  at.stride * sizeof(float));
  }
};

constexpr Route routes[] = {
    {"a signal", 1, 1'001, 1, {0, 0}, {0, 0}},
    {"packed rows", 5, 33, 1, {0, 33}, {0, 33}},
    {"rows that are spaced on the host", 5, 33, 1, {0, 50}, {0, 33}},
    {"rows that are spaced on both sides", 5, 33, 1, {0, 35}, {0, 64}},
    {"a packed image", 1, 20, 7, {20, 0}, {20, 0}},
    {"a pitched image", 1, 19, 7, {21, 0}, {32, 0}},
    {"packed planes", 3, 20, 7, {20, 140}, {20, 140}},
    {"pitched planes", 3, 19, 7, {21, 200}, {32, 256}},
};

class Transfers : public RuntimeTest {
 protected:
  /// Up, doubled and down again in one batch, by every route.
  void expect_round_trips(float* source, float* target) {
    std::iota(source, source + capacity, 1.0F);
    Buffer<float> device = runtime().allocate<float>(capacity);
    for (const Route& route : routes) {
      const auto on_device = route.view(device.data(), route.device);
      Batch batch;
      batch.add(copy(route.view(source, route.host), on_device));
      batch.add(multiply(on_device, 2, on_device));
      batch.add(copy(on_device, route.view(target, route.host)));

      std::vector<float> expected(capacity, -1);
      for (std::size_t row = 0; row < route.count * route.height; ++row) {
        const std::size_t first =
            row / route.height * route.host.stride + row % route.height * route.host.pitch;
        for (std::size_t i = first; i < first + route.width; ++i) expected[i] = 2 * source[i];
      }
      for (const bool planned : {false, true}) {
        std::fill_n(target, capacity, -1.0F);
        device.upload(std::vector<float>(capacity));
        (planned ? runtime().plan(batch, strategy()).launch(stream())
                 : runtime().submit(batch, stream(), strategy()))
            .wait();
        EXPECT_TRUE(same_elements(std::vector<float>(target, target + capacity), expected))
            << route.name << (planned ? ", planned" : "");
      }
    }
  }
};

TEST_P(Transfers, OfPageableMemoryKeepTheirOrderAndTheirBounds) {
  std::vector<float> source(capacity), target(capacity);
  expect_round_trips(source.data(), target.data());
}

NPPBATCH_TEST_ON(Transfers, all_targets());

using PinnedTransfers = Transfers;

TEST_P(PinnedTransfers, KeepTheirOrderAndTheirBounds) {
  expect_round_trips(pinned_memory<float>(capacity).get(), pinned_memory<float>(capacity).get());
}

TEST_P(PinnedTransfers, ReadTheHostInStreamOrderAndNeverBlock) {
  const CudaMemory<int> host = pinned_memory<int>(2);
  Buffer<int> device = runtime().allocate<int>(1);
  Batch batch = batch_of(copy(signal(&host[0], 1), signal(device.data(), 1)));
  batch.add(copy(signal(device.data(), 1), signal(&host[1], 1)));
  host[0] = 1;
  runtime().submit(batch, stream(), strategy()).wait();

  Gate gate(stream());
  const Submission submission = runtime().submit(batch, stream(), strategy());
  host[0] = 2;
  EXPECT_TRUE(gate.open());
  submission.wait();
  EXPECT_EQ(host[1], 2);
}

TEST_P(PinnedTransfers, TurnAnImageOverOrRepeatARow) {
  const CudaMemory<int> host = pinned_memory<int>(3);
  std::iota(host.get(), host.get() + 3, 1);
  Buffer<int> device = runtime().allocate<int>(3);
  const auto column = [](int* first, int pitch) {
    return image(first, static_cast<std::size_t>(pitch) * sizeof(int), 1, 3);
  };
  const auto copied = [&](const ImageView<int>& from, const ImageView<int>& to) {
    runtime().plan(batch_of(copy(from, to)), strategy()).launch(stream());
    return device.download();
  };
  EXPECT_TRUE(same_elements(copied(column(&host[2], -1), column(device.data(), 1)), {3, 2, 1}));
  EXPECT_TRUE(
      same_elements(copied(column(&host[2], -1), column(device.data() + 2, -1)), {1, 2, 3}));
  EXPECT_TRUE(same_elements(copied(column(&host[1], 0), column(device.data(), 1)), {2, 2, 2}));
}

NPPBATCH_TEST_ON(PinnedTransfers, gpu_targets());

using PageableTransfers = Transfers;

void increment_late(cudaStream_t stream, int* value) {
  const auto increment = [](void* data) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    ++*static_cast<int*>(data);
  };
  NPPBATCH_CUDA_OK(cudaLaunchHostFunc(stream, increment, value));
}

TEST_P(PageableTransfers, FollowEarlierHostFunctions) {
  std::vector<int> host{0};
  Buffer<int> device = upload<int>({0});
  const auto on_host = signal(host.data(), 1);
  const Job up = copy(on_host, signal(device));
  Batch after_task = batch_of(
      task(writes(on_host), [&](const Lane& lane) { increment_late(lane.stream(), host.data()); }));
  after_task.add(up);
  runtime().submit(after_task, stream(), strategy());
  EXPECT_EQ(device.download()[0], 1);

  increment_late(cudaStreamLegacy, host.data());
  runtime().run(batch_of(up), strategy());
  EXPECT_EQ(device.download()[0], 2);

  increment_late(stream(), host.data());
  runtime().run(batch_of(copy(signal(device), on_host)), strategy(), stream());
  EXPECT_EQ(host[0], 2);
}

NPPBATCH_TEST_ON(PageableTransfers, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
