#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

#ifndef CUDA_API_PER_THREAD_DEFAULT_STREAM
#error "This file stands for a host that is compiled for per-thread default streams."
#endif

namespace nppbatch::test {
namespace {

TEST(StreamZero, IsTheThreadsOwnWhereTheCallerIsCompiledSo) {
  EXPECT_EQ(Stream(nullptr).handle(), cudaStreamPerThread);
  EXPECT_EQ(Place(cudaStream_t{}).stream()->handle(), cudaStreamPerThread);
}

using PerThreadStream = RuntimeTest;

TEST_P(PerThreadStream, StreamZeroIsOrderedWithItsThreadAndWithNoOther) {
  Peaks peaks(runtime(), 4);
  const auto process = [&](int frame) {
    peaks.stage(frame);
    stall(cudaStreamPerThread);
    peaks.produce(cudaStreamPerThread);
    runtime().submit(peaks.batch(), nullptr, strategy());
    peaks.consume(cudaStreamPerThread);
    EXPECT_TRUE(peaks.consumed(frame, cudaStreamPerThread));
  };
  process(1);

  // The legacy stream would wait for this one.
  const OwnStream blocking(cudaStreamDefault);
  Gate gate(blocking.get());
  process(2);
  EXPECT_TRUE(gate.open());
}

TEST_P(PerThreadStream, APlansLaunchesOnTwoThreadsStreamZeroFollowEachOther) {
  Buffer<float> count = upload<float>({0});
  const auto cell = signal(count.data(), 1);
  const Plan plan = runtime().plan(batch_of(add(cell, 1, cell)), strategy());
  plan.launch(nullptr);
  stall(cudaStreamPerThread);
  const Submission first = plan.launch(nullptr);
  on_threads(1, [&](std::size_t /*thread*/) { plan.launch(nullptr).wait(); });
  EXPECT_TRUE(first.ready());
  EXPECT_EQ(count.download()[0], 3);
}

NPPBATCH_TEST_ON(PerThreadStream, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
