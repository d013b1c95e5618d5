#include <nppbatch/occupancy.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <numeric>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "tests/support/gpu.hpp"

namespace nppbatch {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

__global__ void count_from(std::int64_t first, std::int64_t* out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = first + i;
}

__global__ void no_parameters() {}

template <int threads>
__global__ void __launch_bounds__(threads) reverse(int* values) {
  __shared__ int staged[threads];
  staged[threadIdx.x] = values[threadIdx.x];
  barrier<threads>();
  values[threadIdx.x] = staged[threads - 1 - threadIdx.x];
}

struct SharedBytes {
  std::size_t per_thread;
  __host__ __device__ std::size_t operator()(int threads) const { return per_thread * threads; }
};

DeviceInfo current_device() {
  int device = 0;
  EXPECT_EQ(cudaGetDevice(&device), cudaSuccess);
  return device_info(device);
}

class KernelOccupancy : public testing::Test {
 protected:
  void SetUp() override { NPPBATCH_NEED_GPU(); }
  void TearDown() override {
    if (test::have_gpu()) {
      EXPECT_EQ(cudaPeekAtLastError(), cudaSuccess);
    }
  }
};

TEST(KernelQueries, ThrowNoDeviceExactlyWhereThereIsNone) {
  const auto finds_no_device = [](const auto& query) {
    try {
      query();
    } catch (const NoDevice&) {
      return true;
    }
    return false;
  };
  const bool none = !test::have_gpu();
  EXPECT_EQ(finds_no_device([] { active_blocks_per_device(count_from, 128); }), none);
  EXPECT_EQ(finds_no_device([] { best_block_size(count_from); }), none);
  EXPECT_EQ(finds_no_device([] { checked_launch(no_parameters, {1, 1}, cudaStreamLegacy); }), none);
}

TEST_F(KernelOccupancy, AttributesDescribeTheKernel) {
  const KernelAttributes attributes = kernel_attributes(reverse<256>);
  EXPECT_EQ(attributes.max_threads_per_block, 256);
  EXPECT_GE(attributes.static_shared_memory, 256 * sizeof(int));
  EXPECT_GT(attributes.registers_per_thread, 0);
  EXPECT_EQ(attributes.binary_version.major, current_device().compute_capability.major);
  EXPECT_EQ(registers_per_block(reverse<256>, 256),
            (attributes.registers_per_thread + 7) / 8 * 8 * 256);
}

TEST_F(KernelOccupancy, ALightKernelIsBoundByThreadsOrBlocks) {
  const DeviceInfo device = current_device();
  const int blocks = device.max_threads_per_multiprocessor / 256;
  EXPECT_EQ(active_blocks_per_multiprocessor(count_from, 256), blocks);
  EXPECT_EQ(active_blocks_per_device(count_from, 256), blocks * device.multiprocessors);
  EXPECT_EQ(active_blocks_per_multiprocessor(count_from, 32), device.max_blocks_per_multiprocessor);
}

TEST_F(KernelOccupancy, SharedMemoryBoundsTheBlocks) {
  const std::size_t bytes = 40 << 10;
  const int blocks = active_blocks_per_multiprocessor(count_from, 32, bytes);
  EXPECT_GE(blocks, 1);
  EXPECT_LE(blocks * bytes, current_device().shared_memory_per_multiprocessor);
}

TEST_F(KernelOccupancy, ABlockThatCannotLaunchGivesZero) {
  EXPECT_EQ(active_blocks_per_device(reverse<256>, 257), 0);
  EXPECT_EQ(active_blocks_per_device(count_from, 32, SIZE_MAX), 0);
  EXPECT_THROW(active_blocks_per_device(count_from, 0), InvalidArgument);
}

TEST_F(KernelOccupancy, BestBlockSizeAgreesWithCuda) {
  EXPECT_EQ(best_block_size(count_from).occupancy, 1.0);
  for (const std::size_t per_thread : {0, 4, 100, 200, 1000}) {
    SCOPED_TRACE(per_thread);
    int grid = 0, threads = 0;
    const SharedBytes bytes{per_thread};
    ASSERT_EQ(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &threads, count_from, bytes),
              cudaSuccess);
    const BlockSize best = best_block_size(count_from, per_thread);
    EXPECT_EQ(best.threads_per_block, threads);
    EXPECT_EQ(best.active_blocks_per_device, grid);
    EXPECT_EQ(best.shared_bytes, bytes(threads));
  }
  EXPECT_THAT([] { best_block_size(count_from, SIZE_MAX); },
              ThrowsMessage<InvalidArgument>(HasSubstr("`shared_bytes_per_thread`")));
}

TEST_F(KernelOccupancy, CheckedLaunchConvertsItsArguments) {
  Runtime runtime(Backend::gpu);
  Buffer<std::int64_t> out = runtime.allocate<std::int64_t>(192);
  checked_launch(count_from, {3, 64}, cudaStreamLegacy, short{-5}, out.data());
  checked_launch(no_parameters, {1, 1}, cudaStreamLegacy);

  std::vector<std::int64_t> expected(out.size());
  std::iota(expected.begin(), expected.end(), -5);
  EXPECT_EQ(out.download(cudaStreamLegacy), expected);
}

TEST_F(KernelOccupancy, ARefusedLaunchGivesTheShapeAndTheLimits) {
  const auto launch = [] { checked_launch(reverse<256>, {2, 512}, cudaStreamLegacy, nullptr); };
  EXPECT_THAT(launch, ThrowsMessage<CudaError>(AllOf(HasSubstr("2x1x1 blocks of 512x1x1 threads"),
                                                     HasSubstr("up to 256 threads"))));
}

template <int threads>
void expect_reversed(Runtime& runtime) {
  std::vector<int> values(threads);
  std::iota(values.begin(), values.end(), 1);
  Buffer<int> buffer = runtime.upload(values);
  checked_launch(reverse<threads>, {1, threads}, cudaStreamLegacy, buffer.data());
  EXPECT_EQ(buffer.download(cudaStreamLegacy), std::vector<int>(values.rbegin(), values.rend()));
}

TEST_F(KernelOccupancy, BarriersOrderSharedMemory) {
  Runtime runtime(Backend::gpu);
  expect_reversed<7>(runtime);
  expect_reversed<32>(runtime);
  expect_reversed<33>(runtime);
  expect_reversed<1024>(runtime);
}

}  // namespace
}  // namespace nppbatch
