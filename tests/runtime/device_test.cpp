#include <cstdint>
#include <set>

#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

int attribute(cudaDeviceAttr which, int device) {
  int value = 0;
  NPPBATCH_CUDA_OK(cudaDeviceGetAttribute(&value, which, device));
  return value;
}

void expect_filled(const NppStreamContext& context, cudaStream_t stream, unsigned flags) {
  int device = -1;
  NPPBATCH_CUDA_OK(cudaGetDevice(&device));
  EXPECT_EQ(context.hStream, stream);
  EXPECT_EQ(context.nStreamFlags, flags);
  EXPECT_EQ(context.nCudaDeviceId, device);
  EXPECT_EQ(context.nMultiProcessorCount, attribute(cudaDevAttrMultiProcessorCount, device));
  EXPECT_EQ(context.nMaxThreadsPerMultiProcessor,
            attribute(cudaDevAttrMaxThreadsPerMultiProcessor, device));
  EXPECT_EQ(context.nMaxThreadsPerBlock, attribute(cudaDevAttrMaxThreadsPerBlock, device));
  EXPECT_EQ(static_cast<int>(context.nSharedMemPerBlock),
            attribute(cudaDevAttrMaxSharedMemoryPerBlock, device));
  EXPECT_EQ(context.nCudaDevAttrComputeCapabilityMajor,
            attribute(cudaDevAttrComputeCapabilityMajor, device));
  EXPECT_EQ(context.nCudaDevAttrComputeCapabilityMinor,
            attribute(cudaDevAttrComputeCapabilityMinor, device));
}

TEST(Architectures, HaveTheirNames) {
  const std::pair<ComputeCapability, std::string_view> names[] = {
      {{1, 3}, "Tesla"},   {{2, 0}, "Fermi"},   {{3, 5}, "Kepler"},     {{5, 2}, "Maxwell"},
      {{6, 1}, "Pascal"},  {{7, 2}, "Volta"},   {{7, 5}, "Turing"},     {{8, 7}, "Ampere"},
      {{8, 9}, "Ada"},     {{9, 0}, "Hopper"},  {{10, 0}, "Blackwell"}, {{12, 0}, "Blackwell"},
      {{0, 0}, "unknown"}, {{99, 0}, "unknown"}};
  for (const auto& [capability, name] : names) EXPECT_EQ(architecture_name(capability), name);
}

TEST(Versions, AreThoseOfTheHeadersAndLibraries) {
  const Versions found = versions();
  EXPECT_EQ(found.nppbatch.major, NPPBATCH_VERSION_MAJOR);
  EXPECT_EQ(found.nppbatch.minor, NPPBATCH_VERSION_MINOR);
  EXPECT_EQ(found.npp_headers.major, NPP_VER_MAJOR);
  EXPECT_EQ(found.npp.major, nppGetLibVersion()->major);
  EXPECT_EQ(found.npp.minor, nppGetLibVersion()->minor);
  EXPECT_EQ(found.cuda_runtime.major, CUDART_VERSION / 1000);
  if (have_gpu()) {
    EXPECT_GE(found.cuda_driver.major, found.cuda_runtime.major);
  }
}

TEST(Backends, TheDefaultIsTheGpuOrElseTheCpuWithAWarning) {
  const DeviceQuery query = query_devices();
  std::string log;
  Options options;
  options.log_level = LogLevel::warning;
  options.log = [&](LogLevel /*level*/, std::string_view message) { log += message; };
  const Runtime runtime(options);
  EXPECT_EQ(runtime.devices().size(), query.devices.size());
  if (have_gpu()) {
    EXPECT_EQ(runtime.backend(), Backend::gpu);
    EXPECT_EQ(log + query.reason, "");
    return;
  }
  EXPECT_EQ(runtime.backend(), Backend::cpu);
  EXPECT_EQ(query.status, DeviceStatus::no_capable_device);
  EXPECT_TRUE(has_text(query.reason, "driver"));
  EXPECT_TRUE(has_text(log, query.reason));
  EXPECT_TRUE(throws<NoDevice>(query.reason, [] { const Runtime insisting(Backend::gpu); }));
  EXPECT_TRUE(throws<NoDevice>(query.reason, [] { device_info(0); }));
  EXPECT_TRUE(throws<NoDevice>(query.reason, [] { device_info(DeviceId{0}); }));
}

TEST(Backends, TheCpuHasNoContexts) {
  Runtime runtime(Backend::cpu);
  EXPECT_TRUE(runtime.devices().empty());
  EXPECT_TRUE(throws<Unsupported>("CPU backend", [&] { runtime.lease(); }));
  EXPECT_TRUE(throws<Unsupported>("CPU backend", [&] { runtime.context(cudaStreamLegacy); }));
}

using Devices = RuntimeTest;

TEST_P(Devices, AreDescribedAsCudaDescribesThem) {
  int count = 0;
  NPPBATCH_CUDA_OK(cudaGetDeviceCount(&count));
  ASSERT_EQ(static_cast<int>(runtime().devices().size()), count);
  for (int id = 0; id < count; ++id) {
    const DeviceInfo& info = runtime().devices()[id];
    EXPECT_EQ(info.id, id);
    EXPECT_NE(info.name, "");
    EXPECT_EQ(info.name, device_info(id).name);
    EXPECT_EQ(device_info(DeviceId{id}).id, id);
    EXPECT_GT(info.global_memory, info.l2_cache);
    const std::pair<cudaDeviceAttr, std::size_t> facts[] = {
        {cudaDevAttrComputeCapabilityMajor, info.compute_capability.major},
        {cudaDevAttrComputeCapabilityMinor, info.compute_capability.minor},
        {cudaDevAttrMultiProcessorCount, info.multiprocessors},
        {cudaDevAttrWarpSize, info.warp_size},
        {cudaDevAttrMaxThreadsPerMultiProcessor, info.max_threads_per_multiprocessor},
        {cudaDevAttrMaxThreadsPerBlock, info.max_threads_per_block},
        {cudaDevAttrMaxBlocksPerMultiprocessor, info.max_blocks_per_multiprocessor},
        {cudaDevAttrMaxRegistersPerMultiprocessor, info.registers_per_multiprocessor},
        {cudaDevAttrMaxRegistersPerBlock, info.registers_per_block},
        {cudaDevAttrMaxSharedMemoryPerBlock, info.shared_memory_per_block},
        {cudaDevAttrMaxSharedMemoryPerBlockOptin, info.shared_memory_per_block_optin},
        {cudaDevAttrMaxSharedMemoryPerMultiprocessor, info.shared_memory_per_multiprocessor},
        {cudaDevAttrL2CacheSize, info.l2_cache},
        {cudaDevAttrMaxGridDimX, info.max_grid_size[0]},
        {cudaDevAttrMaxGridDimY, info.max_grid_size[1]},
        {cudaDevAttrMaxGridDimZ, info.max_grid_size[2]},
        {cudaDevAttrTccDriver, info.tcc_mode},
        {cudaDevAttrPageableMemoryAccess, info.reaches_pageable_memory}};
    for (const auto& [which, value] : facts) {
      EXPECT_EQ(static_cast<int>(value), attribute(which, id)) << "attribute " << which;
    }
  }
}

TEST_P(Devices, OneThatDoesNotExistIsNamed) {
  EXPECT_TRUE(throws<InvalidArgument>("device 99", [] { device_info(99); }));
  EXPECT_TRUE(throws<InvalidArgument>("device 99", [&] { runtime().lease(DeviceId{99}); }));
  EXPECT_TRUE(
      throws<InvalidArgument>("device 99", [&] { runtime().allocate<int>(1, DeviceId{99}); }));
  EXPECT_TRUE(throws<InvalidArgument>("device 99", [&] { runtime().run(Batch(), DeviceId{99}); }));
  const Batch batch = batch_of(task(independent(), [](const Lane& /*lane*/) {}).on_device(99));
  EXPECT_TRUE(throws<InvalidArgument>("device 99", [&] { run(batch); }));
}

NPPBATCH_TEST_ON(Devices, gpu_only());

using Contexts = RuntimeTest;

TEST_P(Contexts, ThoseOfTheCallersStreamsAreFullyFilled) {
  for (const unsigned flags : {cudaStreamDefault, cudaStreamNonBlocking}) {
    const OwnStream own(flags);
    expect_filled(stream_context(own.get()), own.get(), flags);
    expect_filled(runtime().context(own.get()), own.get(), flags);
  }
  expect_filled(runtime().context(nullptr), cudaStreamLegacy, cudaStreamDefault);
}

TEST_P(Contexts, OneCanBeHadUnderCapture) {
  Capture capture(stream());
  const NppStreamContext queried = stream_context(stream()), kept = runtime().context(stream());
  capture.end();
  expect_filled(queried, stream(), cudaStreamNonBlocking);
  expect_filled(kept, stream(), cudaStreamNonBlocking);
}

TEST_P(Contexts, ATaskGetsAFullyFilledOne) {
  std::vector<NppStreamContext> contexts;
  Batch batch;
  for (int i = 0; i < 4; ++i) {
    batch.add(task(independent(), [&](const Lane& lane) { contexts.push_back(lane.context()); }));
  }
  runtime().submit(batch, stream(), Strategy::streams);
  ASSERT_EQ(contexts.size(), 4U);
  for (const auto& context : contexts)
    expect_filled(context, context.hStream, cudaStreamNonBlocking);
}

TEST_P(Contexts, AHalfFilledForeignOneIsRefusedByItsField) {
  const NppStreamContext good = runtime().context(stream());
  runtime().submit(Batch(), good).wait();
  NppStreamContext bad = good;
  bad.nMultiProcessorCount = 0;
  const auto submit = [&] { runtime().submit(Batch(), bad); };
  EXPECT_TRUE(throws<InvalidArgument>("`nMultiProcessorCount` is 0", submit));
  bad = good;
  bad.nCudaDeviceId = 99;
  EXPECT_TRUE(throws<InvalidArgument>("`nCudaDeviceId` is 99", submit));
}

NPPBATCH_TEST_ON(Contexts, gpu_only());

using Leases = RuntimeTest;

TEST_P(Leases, AreExclusiveEvenPastTheSizeOfThePool) {
  Options settings = options();
  settings.streams = 2;
  Runtime small(settings);
  std::vector<Lease> leases;
  std::set<const void*> streams, scratch;
  for (int i = 0; i < 5; ++i) {
    const Lease& lease = leases.emplace_back(small.lease());
    expect_filled(lease.context(), lease.stream(), cudaStreamNonBlocking);
    streams.insert(lease.stream());
    scratch.insert(lease.scratch(100));
  }
  EXPECT_EQ(streams.size(), 5U);
  EXPECT_EQ(scratch.size(), 5U);

  Batch batch;
  for (int i = 0; i < 4; ++i) {
    batch.add(task(independent(), [&](const Lane& lane) {
      EXPECT_EQ(streams.count(lane.stream()) + scratch.count(lane.scratch(100)), 0U);
    }));
  }
  small.run(batch, Strategy::streams);
}

TEST_P(Leases, OneGoesBackWithItsLastCopy) {
  std::optional<Lease> first = runtime().lease(), copy = first;
  cudaStream_t leased = first->stream();
  first.reset();
  const Lease other = runtime().lease();
  EXPECT_NE(other.stream(), leased);
  copy.reset();
  EXPECT_EQ(runtime().lease().stream(), leased);
}

TEST_P(Leases, ScratchGrowsAndIsThenKept) {
  const Lease lease = runtime().lease();
  for (const std::size_t bytes : {1, 100'000, 10'000'000}) {
    Npp8u* scratch = lease.scratch(bytes);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(scratch) % 256, 0U);
    NPPBATCH_CUDA_OK(cudaMemsetAsync(scratch, 1, bytes, lease.stream()));
    EXPECT_GE(runtime().counters().device_bytes, bytes);
  }
  const std::uint64_t allocations = runtime().counters().allocations;
  EXPECT_EQ(lease.scratch(5), lease.scratch(10'000'000));
  EXPECT_EQ(runtime().counters().allocations, allocations);
  synchronize(lease.stream());
}

TEST_P(Leases, OneServesPlainNppAfterItsRuntimeIsGone) {
  const Lease lease = Runtime(Backend::gpu).lease();
  const Buffer<float> input = upload(std::vector<float>(5'000, 2));
  Buffer<float> total = runtime().allocate<float>(1);
  std::size_t bytes = 0;
  ASSERT_EQ(nppsSumGetBufferSize_32f_Ctx(input.size(), &bytes, lease.context()), NPP_SUCCESS);
  ASSERT_EQ(nppsSum_32f_Ctx(input.data(), input.size(), total.data(), lease.scratch(bytes),
                            lease.context()),
            NPP_SUCCESS);
  EXPECT_EQ(total.download(lease.stream())[0], 10'000);
}

TEST_P(Leases, ThePoolHasTheGivenSizeAndPriority) {
  Options settings = options();
  int least = 0;
  NPPBATCH_CUDA_OK(cudaDeviceGetStreamPriorityRange(&least, &settings.stream_priority));
  settings.streams = 3;
  Runtime urgent(settings);
  std::set<cudaStream_t> streams;
  Batch batch;
  for (int i = 0; i < 12; ++i) {
    batch.add(task(independent(), [&](const Lane& lane) { streams.insert(lane.stream()); }));
  }
  urgent.submit(batch, stream(), Strategy::streams);
  EXPECT_EQ(streams.size(), 3U);

  streams.erase(stream());
  streams.insert(urgent.lease().stream());
  for (cudaStream_t pooled : streams) {
    int priority = least;
    unsigned flags = 0;
    NPPBATCH_CUDA_OK(cudaStreamGetPriority(pooled, &priority));
    NPPBATCH_CUDA_OK(cudaStreamGetFlags(pooled, &flags));
    EXPECT_EQ(priority, settings.stream_priority);
    EXPECT_EQ(flags, unsigned{cudaStreamNonBlocking});
  }
}

NPPBATCH_TEST_ON(Leases, gpu_only());

}  // namespace
}  // namespace nppbatch::test
