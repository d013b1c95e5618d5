// Batches of calls that go to NPP itself, with no clauses, on a GPU.

#include <gtest/gtest.h>

#include <array>
#include <numeric>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/targets.hpp"

namespace nppbatch::test {
namespace {

namespace mine {
/// Named as NPP would name it, but its output is twice as long as its input.
NppStatus nppsUpsample2_32f_Ctx(const Npp32f* source, Npp32f* destination, std::size_t length,
                                NppStreamContext context) {
  const NppStatus status = nppsCopy_32f_Ctx(source, destination, length, context);
  return status < 0 ? status : nppsCopy_32f_Ctx(source, destination + length, length, context);
}
}  // namespace mine

std::vector<Target> on_the_gpu() {
  std::vector<Target> targets = all_targets();
  targets.erase(targets.begin(), targets.begin() + targets.size() / 2);
  return targets;
}

using UnfusedBatch = TargetTest;

TEST_P(UnfusedBatch, AnArrayOfPlanesMayBeRefilledInEachIteration) {
  constexpr int images = 100, pixels = 8;
  std::vector<float> packed(images * pixels * 3), expected(packed.size());
  std::iota(packed.begin(), packed.end(), 0.0F);
  const auto source = upload(packed);
  auto tensor = upload(expected);
  Batch batch;
  std::array<float*, 3> planes{};
  for (int i = 0; i < images; ++i) {
    for (int c = 0; c < 3; ++c) {
      planes[c] = tensor.data() + (3 * i + c) * pixels;
      for (int x = 0; x < pixels; ++x) {
        expected[(3 * i + c) * pixels + x] = packed[3 * (i * pixels + x) + c];
      }
    }
    batch.call<nppiCopy_32f_C3P3R_Ctx>(source.data() + 3 * i * pixels, 12 * pixels, planes.data(),
                                       4 * pixels, {pixels, 1});
  }
  run(batch);
  EXPECT_EQ(tensor.download(), expected);
}

TEST_P(UnfusedBatch, TheCallersFunctionComesBeforeAReaderOfAnyOfItsOutput) {
  constexpr std::size_t length = 1 << 20;
  const auto ones = upload(std::vector<float>(length, 1));
  auto doubled = upload(std::vector<float>(2 * length, 0));
  auto total = upload(std::vector<float>(1));
  Batch batch;
  batch.call<mine::nppsUpsample2_32f_Ctx>(ones.data(), doubled.data(), length);
  batch.call<nppsSum_32f_Ctx>(doubled.data() + length, length, total.data());
  run(batch);
  EXPECT_EQ(total.download()[0], length);
}

TEST_P(UnfusedBatch, EmptyCallsAreSkippedAlsoUnderCapture) {
  constexpr int calls = 256, width = 16, empty = 100;
  auto pixels = upload(std::vector<Npp8u>(calls * width, 1));
  Batch batch;
  for (int i = 0; i < calls; ++i) {
    // A negative step leaves the call to NPP.
    batch.call<nppiAddC_8u_C1IRSfs_Ctx>(2, pixels.data() + i * width, -width,
                                        {i == empty ? 0 : width, 1}, 0);
  }
  batch.call<nppsArctan_32f_Ctx>(nullptr, nullptr, 0);
  EXPECT_TRUE(runtime().run(batch, strategy()).warnings().empty());

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  ASSERT_EQ(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal), cudaSuccess);
  EXPECT_NO_THROW(runtime().submit(batch, cudaStreamPerThread, strategy()));
  ASSERT_EQ(cudaStreamEndCapture(cudaStreamPerThread, &graph), cudaSuccess);
  ASSERT_EQ(cudaGraphInstantiate(&executable, graph, 0), cudaSuccess);
  EXPECT_EQ(cudaGraphLaunch(executable, cudaStreamPerThread), cudaSuccess);

  std::vector<Npp8u> expected(calls * width, 5);
  std::fill_n(&expected[empty * width], width, 1);
  EXPECT_EQ(pixels.download(cudaStreamPerThread), expected);
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
}

TEST_P(UnfusedBatch, MirroringAnImageOntoItselfIsRefused) {
  const std::vector<Npp8u> before{1, 2, 3, 4};
  auto pixels = upload(before);
  Batch batch;
  batch.call<nppiMirror_8u_C1R_Ctx>(pixels.data(), 2, pixels.data(), 2, {2, 2}, NPP_BOTH_AXIS);
  EXPECT_THROW(run(batch), InvalidArgument);
  EXPECT_EQ(pixels.download(), before);
}

TEST_P(UnfusedBatch, ABottomUpImageGoesToNpp) {
  const auto source = upload(std::vector<Npp8u>{10, 11, 12, 20, 21, 22, 30, 31, 32});
  auto flipped = upload(std::vector<Npp8u>(9));
  Batch batch;
  batch.call<nppiCopy_8u_C3R_Ctx>(source.data() + 6, -3, flipped.data(), 3, {1, 3});
  run(batch);
  EXPECT_EQ(flipped.download(), (std::vector<Npp8u>{30, 31, 32, 20, 21, 22, 10, 11, 12}));
}

TEST_P(UnfusedBatch, ASourceIsOrderedAndMovedWithItsMargin) {
  // The filter is told of more image than was allocated, which is harmless as it needs none of it.
  constexpr int side = 16;
  auto front = upload(std::vector<Npp8u>(side * side, 1)), back = upload(front.download());
  auto out = upload(std::vector<Npp8u>(4));
  Batch batch;
  batch.add(fill(9, signal(front.data(), side)));
  batch.call<nppiFilterMaxBorder_8u_C1R_Ctx>(front.data() + side + 4, side, {side, 4 * side},
                                             {4, 1}, out.data(), 4, {4, 1}, {3, 3}, {1, 1},
                                             NPP_BORDER_REPLICATE);
  Plan plan = runtime().plan(batch, strategy());
  plan.rebind({Move(front.data(), back.data(), front.size())});
  plan.launch(cudaStreamPerThread).wait();
  EXPECT_EQ(out.download(), std::vector<Npp8u>(4, 9));
  EXPECT_EQ(front.download(), std::vector<Npp8u>(side * side, 1));
}

NPPBATCH_TEST_ON(UnfusedBatch, on_the_gpu());

}  // namespace
}  // namespace nppbatch::test
