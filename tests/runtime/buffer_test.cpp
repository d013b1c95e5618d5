#include <cstdint>
#include <utility>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"

namespace nppbatch::test {
namespace {

using Buffers = RuntimeTest;

TEST_P(Buffers, HoldWhatWasUploaded) {
  Buffer<int> buffer = upload<int>({1, 2, 3});
  EXPECT_EQ(buffer.size(), 3U);
  EXPECT_EQ(buffer.device(), on_gpu() ? 0 : -1);
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(buffer.data()) % 256, 0U);
  EXPECT_TRUE(same_elements(buffer.download(), {1, 2, 3}));
  buffer.upload({4, 5, 6}, stream());
  EXPECT_TRUE(same_elements(buffer.download(stream()), {4, 5, 6}));
  EXPECT_TRUE(same_elements(runtime().upload<int>({7}, DeviceId{0}).download(DeviceId{0}), {7}));
}

TEST_P(Buffers, EmptyOnesHoldNothing) {
  const Buffer<int> made = runtime().allocate<int>(0), plain;
  EXPECT_TRUE(made.empty() && plain.empty());
  EXPECT_EQ(made.data(), nullptr);
  EXPECT_TRUE(made.download().empty() && plain.download().empty());
  EXPECT_EQ(runtime().counters().allocations, 0U);
}

TEST_P(Buffers, MoveTheirMemoryAndFreeItOnce) {
  Buffer<int> first = upload<int>({1, 2}), second = upload<int>({3});
  EXPECT_EQ(runtime().counters().device_bytes, 3 * sizeof(int));
  const int* data = first.data();
  second = std::move(first);
  EXPECT_EQ(second.data(), data);
  EXPECT_EQ(runtime().counters().device_bytes, 2 * sizeof(int));
  second = {};
  EXPECT_EQ(runtime().counters().device_bytes, 0U);
}

TEST_P(Buffers, OutliveTheirRuntime) {
  Buffer<int> buffer = Runtime(options()).upload<int>({1, 2});
  EXPECT_TRUE(same_elements(buffer.download(), {1, 2}));
}

TEST_P(Buffers, BadRequestsAreNamed) {
  Buffer<int> buffer = upload<int>({1, 2});
  EXPECT_TRUE(throws<InvalidArgument>("`values`", [&] { buffer.upload({1, 2, 3}); }));
  EXPECT_TRUE(throws<InvalidArgument>("device 99", [&] { buffer.download(DeviceId{99}); }));
  EXPECT_TRUE(throws<InvalidArgument>("overflows", [&] { runtime().allocate<int>(SIZE_MAX / 2); }));
  EXPECT_TRUE(same_elements(buffer.download(), {1, 2}));
}

NPPBATCH_TEST_ON(Buffers, both_backends());

using BufferOrder = RuntimeTest;

TEST_P(BufferOrder, WithoutAStreamTransfersFollowSubmittedWork) {
  Buffer<int> buffer = upload<int>({0, 0});
  const Batch batch = batch_of(fill(5, signal(buffer.data(), 2)));
  run(batch);
  stall(stream());
  runtime().submit(batch, stream());
  buffer.upload({1, 2});
  synchronize(stream());
  EXPECT_TRUE(same_elements(buffer.download(), {1, 2}));

  stall(stream());
  runtime().submit(batch, stream());
  EXPECT_TRUE(same_elements(buffer.download(), {5, 5}));
}

TEST_P(BufferOrder, ValuesMayBeReusedOnceAnUploadOnAStreamReturns) {
  for (const std::size_t count : {4, 1'000'000}) {
    std::vector<int> values(count, 1);
    Buffer<int> buffer = runtime().allocate<int>(count);
    stall(stream());
    buffer.upload(values, stream());
    values.assign(count, 2);
    EXPECT_TRUE(same_elements(buffer.download(stream()), std::vector<int>(count, 1)));
  }
}

TEST_P(BufferOrder, ValuesInPinnedMemoryMayBeReusedToo) {
  std::vector<int> values(1 << 16, 1);
  auto buffer = runtime().allocate<int>(values.size());
  ASSERT_EQ(cudaHostRegister(values.data(), values.size() * sizeof(int), 0), cudaSuccess);
  stall(stream());
  buffer.upload(values, stream());
  values.assign(values.size(), 2);
  EXPECT_TRUE(same_elements(buffer.download(stream()), std::vector<int>(values.size(), 1)));
  EXPECT_EQ(cudaHostUnregister(values.data()), cudaSuccess);
}

NPPBATCH_TEST_ON(BufferOrder, gpu_only());

}  // namespace
}  // namespace nppbatch::test
