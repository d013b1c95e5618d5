#include <algorithm>
#include <cstdlib>
#include <memory>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/reservation.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t mebibyte = 1 << 20, floats_per_mebibyte = mebibyte / sizeof(float);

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

  /// The memory holds ones.
  void expect_read_only(float* data, std::size_t count) {
    Buffer<float> other = upload(std::vector<float>(count));
    Buffer<double> total = upload<double>({0});
    const auto constant = signal(data, count), writable = signal(other.data(), count);
    Batch reading = batch_of(sum(constant, total.data()));
    reading.add(copy(constant, writable));
    run(reading);
    EXPECT_EQ(total.download()[0], static_cast<double>(count));
    EXPECT_TRUE(same_elements(other.download(), std::vector<float>(count, 1)));

    const char* const cause = "argument `out`: it is written, but some of it is read-only";
    for (const Job& job : {fill(2, constant), copy(writable, constant)}) {
      EXPECT_TRUE(throws<InvalidArgument>(cause, [&] { runtime().plan(batch_of(job)); }));
    }
    Plan plan = runtime().plan(batch_of(fill(2, writable)));
    EXPECT_TRUE(throws<InvalidArgument>(cause, [&] {
      plan.rebind({{other.data(), data, count}});
    }));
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

TEST_P(MemoryCheck, VirtualMemoryIsUsedOnlyAsFarAsEachPieceAllows) {
  Reservation reservation(4);
  for (const std::size_t piece : {0, 1, 2, 3}) reservation.map(piece);
  float* data = reservation.data();
  const std::size_t piece = reservation.floats_per_piece();
  ASSERT_TRUE(usable(data, 4 * piece));
  reservation.grant(1, CU_MEM_ACCESS_FLAGS_PROT_READ);
  reservation.grant(3, CU_MEM_ACCESS_FLAGS_PROT_NONE);

  expect_read_only(data + piece, piece);
  expect_read_only(data, 3 * piece);
  EXPECT_TRUE(refused(data + 3 * piece, 1, "no access"));
  EXPECT_TRUE(refused(data + 3 * piece - 1, 2, "no access"));
  EXPECT_TRUE(usable(data, piece));
  EXPECT_TRUE(usable(data + 2 * piece, piece));
}

TEST_P(MemoryCheck, MemoryRegisteredAsReadOnlyIsOnlyRead) {
  int supported = 0;
  NPPBATCH_CUDA_OK(cudaDeviceGetAttribute(&supported, cudaDevAttrHostRegisterReadOnlySupported, 0));
  if (supported == 0) return;
  const std::unique_ptr<void, void (*)(void*)> host(std::aligned_alloc(mebibyte, mebibyte),
                                                    std::free);
  std::fill_n(static_cast<float*>(host.get()), floats_per_mebibyte, 1.0F);
  NPPBATCH_CUDA_OK(cudaHostRegister(host.get(), mebibyte, cudaHostRegisterReadOnly));
  const CudaMemory<float> registered(static_cast<float*>(host.get()), cudaHostUnregister);
  expect_read_only(registered.get(), floats_per_mebibyte);
}

NPPBATCH_TEST_ON(MemoryCheck, gpu_only());

class MappedTwice : public RuntimeTest {
 protected:
  /// Leaves 3 in each of `count` floats, and sums as many of another address.
  static Batch write_and_sum(float* written, const float* read, std::size_t count, double* total) {
    Batch batch = batch_of(fill(1, signal(written, count)));
    batch.add(add(signal(written, count), 2, signal(written, count)));
    batch.add(sum(signal(read, count), total));
    return batch;
  }

  void clear(float* data, std::size_t count) { run(fill(0, signal(data, count))); }
};

TEST_P(MappedTwice, AMirroredRingGivesTheLoopsResult) {
  Reservation ring(2);
  ring.map(0);
  ring.mirror(1, ring.data());
  const std::size_t size = ring.floats_per_piece();
  Buffer<double> total = upload<double>({0});
  // All the mirror, and all the ring from a place that takes the range across the seam.
  for (const std::size_t start : {size, size - 100}) {
    const Batch batch = write_and_sum(ring.data(), ring.data() + start, size, total.data());
    clear(ring.data(), size);
    run(batch);
    EXPECT_EQ(total.download()[0], 3.0 * size);
    clear(ring.data(), size);
    runtime().plan(batch, strategy()).launch(stream()).wait();
    EXPECT_EQ(total.download()[0], 3.0 * size);
  }
}

TEST_P(MappedTwice, ARebindMayBringTheSecondMapping) {
  Reservation first(1), second(1);
  first.map(0);
  second.mirror(0, first.data());
  const std::size_t size = first.floats_per_piece();
  Buffer<float> other = upload(std::vector<float>(size, 5));
  Buffer<double> total = upload<double>({0});
  Plan plan =
      runtime().plan(write_and_sum(first.data(), other.data(), size, total.data()), strategy());
  plan.launch(stream()).wait();
  EXPECT_EQ(total.download()[0], 5.0 * size);

  clear(first.data(), size);
  plan.rebind({{other.data(), second.data(), size}});
  plan.launch(stream()).wait();
  EXPECT_EQ(total.download()[0], 3.0 * size);
}

TEST_P(MappedTwice, SmallAllocationsThatShareABlockAreNot) {
  std::vector<CudaMemory<float>> allocations;
  Batch batch;
  for (int i = 0; i < 8; ++i) {
    float* pooled = nullptr;
    NPPBATCH_CUDA_OK(cudaMallocAsync(reinterpret_cast<void**>(&pooled), 1024, stream()));
    allocations.emplace_back(pooled, cudaFree);
    allocations.push_back(device_memory<float>(256));
    allocations.push_back(pinned_memory<float>(256));
  }
  synchronize(stream());
  for (const CudaMemory<float>& memory : allocations) batch.add(fill(1, signal(memory.get(), 256)));
  EXPECT_EQ(runtime().plan(batch, strategy()).summary().waves, 1U);
}

NPPBATCH_TEST_ON(MappedTwice, gpu_targets());

using Realigned = RuntimeTest;

TEST_P(Realigned, AResultMayMoveToWhereNppCannotStoreIt) {
  Buffer<Npp8u> pixels = upload<Npp8u>({1, 2, 3, 4, 3, 4, 5, 6});
  Buffer<double> means = upload(std::vector<double>(10));
  Batch batch;
  batch.call<nppiMean_8u_C4R_Ctx>(pixels.data(), 8, {2, 1}, means.data());
  Plan plan = runtime().plan(batch, strategy());
  plan.launch(stream()).wait();
  plan.rebind({{means.data(), means.data() + 6, 4}});
  plan.launch(stream()).wait();
  EXPECT_TRUE(same_elements(means.download(), {2, 3, 4, 5, 0, 0, 2, 3, 4, 5}));
}

NPPBATCH_TEST_ON(Realigned, all_targets());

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
