#include <algorithm>
#include <cstdlib>
#include <memory>

#include "tests/runtime/driver_function.hpp"
#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t mebibyte = 1 << 20, floats_per_mebibyte = mebibyte / sizeof(float);

/// Reserved addresses, of which chosen pieces have device memory behind them.
class Reservation {
 public:
  explicit Reservation(std::size_t pieces) : pieces_(pieces) {
    properties_.type = CU_MEM_ALLOCATION_TYPE_PINNED;
    properties_.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemGetAllocationGranularity)(
        &piece_bytes_, &properties_, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemAddressReserve)(&base_, pieces * piece_bytes_, 0, 0, 0));
  }

  ~Reservation() {
    cudaDeviceSynchronize();
    for (const CUdeviceptr piece : mapped_) NPPBATCH_DRIVER(cuMemUnmap)(piece, piece_bytes_);
    NPPBATCH_DRIVER(cuMemAddressFree)(base_, pieces_ * piece_bytes_);
  }

  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;

  void map(std::size_t piece) {
    const CUdeviceptr address = base_ + piece * piece_bytes_;
    CUmemGenericAllocationHandle handle = 0;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemCreate)(&handle, piece_bytes_, &properties_, 0));
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemMap)(address, piece_bytes_, 0, handle, 0));
    mapped_.push_back(address);
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemRelease)(handle));
    const CUmemAccessDesc access{properties_.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemSetAccess)(address, piece_bytes_, &access, 1));
  }

  float* data() const { return reinterpret_cast<float*>(base_); }
  std::size_t floats_per_piece() const { return piece_bytes_ / sizeof(float); }

 private:
  CUmemAllocationProp properties_{};
  std::size_t pieces_, piece_bytes_ = 0;
  CUdeviceptr base_ = 0;
  std::vector<CUdeviceptr> mapped_;
};

class MemoryCheck : public RuntimeTest {
 protected:
  /// Whether all of that memory can be filled and summed.
  testing::AssertionResult usable(float* data, std::size_t count) {
    Buffer<double> total = upload<double>({0});
    Batch batch;
    batch.add(fill(1, signal(data, count)));
    batch.add(sum(signal(data, count), total.data()));
    try {
      run(batch);
    } catch (const InvalidArgument& error) {
      return testing::AssertionFailure() << count << " floats at " << data << ": " << error.what();
    }
    return same_elements(total.download(), {static_cast<double>(count)});
  }

  /// It only plans, so that a check that fails to refuse does not fault the device.
  testing::AssertionResult refused(const float* data, std::size_t count, std::string_view cause) {
    Buffer<double> total = upload<double>({0});
    const Batch batch = batch_of(sum(signal(data, count), total.data()));
    return throws<InvalidArgument>(cause, [&] { runtime().plan(batch); })
           << " (" << count << " floats at " << data << ")";
  }

  void expect_exact_bounds(float* data, std::size_t count) {
    EXPECT_TRUE(usable(data, count));
    EXPECT_TRUE(usable(data + count - 1, 1));
    EXPECT_TRUE(refused(data, count + 1, "argument `input`: the range runs 4 bytes past"));
    EXPECT_TRUE(refused(data + count - 1, 3, "8 bytes past"));
  }

  bool reaches_pageable_memory() { return runtime().devices()[0].reaches_pageable_memory; }
};

TEST_P(MemoryCheck, PageableMemoryIsRefusedUnlessTheDeviceReachesIt) {
  std::vector<float> host(1'000);
  EXPECT_TRUE(reaches_pageable_memory() ? usable(host.data(), host.size())
                                        : refused(host.data(), host.size(), "pageable"));
}

TEST_P(MemoryCheck, FreedMemoryIsRefusedThoughItPassedBefore) {
  CudaMemory<float> memory = device_memory<float>(4 * floats_per_mebibyte);
  const Batch batch = batch_of(fill(1, signal(memory.get(), 100)));
  EXPECT_NO_THROW(run(batch));
  memory.reset();
  // To a device that reaches all the host's memory, no address looks wrong.
  if (reaches_pageable_memory()) return;
  EXPECT_TRUE(throws<InvalidArgument>("freed", [&] { runtime().plan(batch); }));
}

TEST_P(MemoryCheck, DeviceMemoryPassesUpToItsEnd) {
  for (const std::size_t count :
       {std::size_t{250}, floats_per_mebibyte, 40 * floats_per_mebibyte + 1}) {
    expect_exact_bounds(device_memory<float>(count).get(), count);
  }
}

TEST_P(MemoryCheck, ARangeMayNotRunIntoAnAdjoiningAllocation) {
  int pairs = 0;
  for (const std::size_t count : {std::size_t{1'024}, 2 * floats_per_mebibyte}) {
    std::vector<CudaMemory<float>> blocks;
    for (int i = 0; i < 12; ++i) blocks.push_back(device_memory<float>(count));
    std::sort(blocks.begin(), blocks.end());
    const auto first = std::adjacent_find(
        blocks.begin(), blocks.end(),
        [&](const auto& low, const auto& high) { return low.get() + count == high.get(); });
    if (first == blocks.end()) continue;
    ++pairs;
    expect_exact_bounds(first->get(), count);
    EXPECT_TRUE(refused(first->get(), 2 * count, "past the end"));
  }
  EXPECT_GT(pairs, 0) << "cudaMalloc gave no two adjoining blocks";
}

TEST_P(MemoryCheck, PinnedMemoryPassesUpToItsEnd) {
  for (const std::size_t count : {std::size_t{1'024}, 4 * floats_per_mebibyte}) {
    expect_exact_bounds(pinned_memory<float>(count).get(), count);
  }
}

TEST_P(MemoryCheck, RegisteredMemoryPassesUpToItsEnd) {
  const std::unique_ptr<void, void (*)(void*)> host(std::aligned_alloc(mebibyte, 2 * mebibyte),
                                                    std::free);
  NPPBATCH_CUDA_OK(cudaHostRegister(host.get(), mebibyte, cudaHostRegisterDefault));
  const CudaMemory<float> registered(static_cast<float*>(host.get()), cudaHostUnregister);
  expect_exact_bounds(registered.get(), floats_per_mebibyte);
}

TEST_P(MemoryCheck, ManagedMemoryPassesUpToItsEnd) {
  for (const std::size_t count : {std::size_t{1'024}, 5 * floats_per_mebibyte}) {
    float* data = nullptr;
    NPPBATCH_CUDA_OK(cudaMallocManaged(&data, count * sizeof(float)));
    const CudaMemory<float> managed(data, cudaFree);
    expect_exact_bounds(data, count);
  }
}

TEST_P(MemoryCheck, PoolMemoryPassesUpToItsEnd) {
  // All are held at once, so that they adjoin and the large ones span the pool's own mappings.
  std::vector<std::pair<CudaMemory<float>, std::size_t>> blocks;
  for (const std::size_t kibibytes : {4, 4, 1'024, 40 << 10, 300 << 10, 4}) {
    float* data = nullptr;
    NPPBATCH_CUDA_OK(cudaMallocAsync(reinterpret_cast<void**>(&data), kibibytes << 10, stream()));
    blocks.emplace_back(CudaMemory<float>(data, cudaFree), (kibibytes << 10) / sizeof(float));
  }
  synchronize(stream());
  for (const auto& [memory, count] : blocks) expect_exact_bounds(memory.get(), count);
}

TEST_P(MemoryCheck, VirtualMemoryPassesAcrossPiecesButNotAcrossAHole) {
  Reservation reservation(6);
  for (const std::size_t piece : {0, 1, 2, 4}) reservation.map(piece);
  float* data = reservation.data();
  const std::size_t piece = reservation.floats_per_piece();
  expect_exact_bounds(data, 3 * piece);
  expect_exact_bounds(data + 4 * piece, piece);
  EXPECT_TRUE(usable(data + piece - 1, 2));
  EXPECT_TRUE(refused(data + 2 * piece, 3 * piece, "past the end"));
  if (!reaches_pageable_memory()) {
    EXPECT_TRUE(refused(data + 3 * piece, 1, "cannot reach"));
  }
  reservation.map(3);
  EXPECT_TRUE(usable(data, 5 * piece));
}

NPPBATCH_TEST_ON(MemoryCheck, gpu_only());

using BufferBounds = RuntimeTest;

TEST_P(BufferBounds, ARefusedBatchWritesNothingAndLeavesTheRuntimeUsable) {
  Buffer<int> first = upload<int>({0, 0}), second = upload<int>({0, 0});
  Batch batch = batch_of(fill(1, signal(first.data(), 2)));
  const Batch good = batch;
  batch.add(fill(1, signal(second.data(), 3)));
  EXPECT_TRUE(throws<InvalidArgument>("job 1 (fill), argument `out`", [&] { run(batch); }));
  EXPECT_TRUE(same_elements(first.download(), {0, 0}));
  run(good);
  EXPECT_TRUE(same_elements(first.download(), {1, 1}));
}

TEST_P(BufferBounds, AnOptionSkipsTheMemoryChecksAndNoOthers) {
  Options settings = options();
  settings.check_memory = false;
  Runtime trusting(settings);
  Buffer<int> out = trusting.upload<int>({0, 0});
  EXPECT_NO_THROW(trusting.plan(batch_of(fill(1, signal(out.data(), 3)))));
  const Batch null = batch_of(fill(1, signal<int>(nullptr, 2)));
  EXPECT_TRUE(throws<InvalidArgument>("null pointer", [&] { trusting.run(null); }));

  std::vector<int> host(2);
  Batch batch = batch_of(fill(4, signal(out.data(), 2)));
  batch.add(copy(signal(out.data(), 2), signal(host.data(), 2)));
  trusting.run(batch);
  EXPECT_TRUE(same_elements(host, {4, 4}));
}

NPPBATCH_TEST_ON(BufferBounds, both_backends());

}  // namespace
}  // namespace nppbatch::test
