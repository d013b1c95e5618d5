// Versions, and the queries of devices and architectures.

#include <algorithm>
#include <string>

#include <nppbatch/occupancy.hpp>
#include <nppbatch/version.hpp>

#include "../check.hpp"

#if NPPBATCH_VERSION_MAJOR == 0 && NPPBATCH_VERSION_MINOR < 1
#error "This needs nppbatch 0.1 or later."
#endif

namespace {

void versions(npb::Runtime& runtime) {
  const npb::Versions all = npb::versions();
  const npb::Version own = all.nppbatch;
  CHECK(own.major == NPPBATCH_VERSION_MAJOR && own.minor == NPPBATCH_VERSION_MINOR &&
        own.patch == NPPBATCH_VERSION_PATCH);
  CHECK(std::string(NPPBATCH_VERSION_STRING).find(std::to_string(own.major) + ".") == 0);
  CHECK(all.npp.major == NPP_VER_MAJOR && all.npp_headers.major == NPP_VER_MAJOR);
  CHECK(all.cuda_runtime.major == CUDART_VERSION / 1000);
  CHECK(!on_gpu(runtime) || all.cuda_driver.major >= all.cuda_runtime.major);

  const std::vector<std::string> fused = npb::fused_npp_functions();
  CHECK(std::is_sorted(fused.begin(), fused.end()));
  CHECK(std::binary_search(fused.begin(), fused.end(), "nppsMaxIndx_32f_Ctx"));
}

void architectures(npb::Runtime& /*runtime*/) {
  const npb::ComputeCapability hopper{9, 0};
  CHECK(hopper.major == 9 && hopper.minor == 0 && npb::architecture_name(hopper) == "Hopper");
  const npb::AllocationUnits units = npb::allocation_units({9, 0});
  CHECK(units.register_unit == 256 && units.shared_memory_unit == 128 && units.warp_multiple == 4);
  CHECK(units.sub_partitions == 4 && units.max_blocks_per_multiprocessor == 32);
  CHECK(npb::registers_per_block(hopper, 33, 256) == 40 * 256);
  CHECK(throws<npb::Unsupported>([] { npb::allocation_units({999, 9}); }));
}

void devices(npb::Runtime& runtime) {
  const npb::DeviceQuery query = npb::query_devices();
  CHECK(query.status != npb::DeviceStatus::query_failed);
  if (query.status == npb::DeviceStatus::no_capable_device) {
    CHECK(query.devices.empty() && !query.reason.empty());
    CHECK(throws<npb::NoDevice>([] { npb::device_info(0); }));
    CHECK(throws<npb::NoDevice>([] { npb::stream_context(nullptr); }));
    return;
  }
  CHECK(query.status == npb::DeviceStatus::ok && query.reason.empty());
  if (!on_gpu(runtime)) return;

  cudaDeviceProp cuda{};
  CHECK(cudaGetDeviceProperties(&cuda, 0) == cudaSuccess);
  for (const npb::DeviceInfo& device : {query.devices.at(0), runtime.devices().at(0),
                                        npb::device_info(0), npb::device_info(npb::DeviceId{0})}) {
    CHECK(device.id == 0 && device.name == cuda.name);
    CHECK(device.compute_capability.major == cuda.major);
    CHECK(device.compute_capability.minor == cuda.minor);
    CHECK(device.multiprocessors == cuda.multiProcessorCount && device.warp_size == cuda.warpSize);
    CHECK(device.max_threads_per_multiprocessor == cuda.maxThreadsPerMultiProcessor);
    CHECK(device.max_threads_per_block == cuda.maxThreadsPerBlock);
    CHECK(device.max_blocks_per_multiprocessor == cuda.maxBlocksPerMultiProcessor);
    CHECK(device.registers_per_multiprocessor == cuda.regsPerMultiprocessor);
    CHECK(device.registers_per_block == cuda.regsPerBlock);
    CHECK(device.shared_memory_per_block == cuda.sharedMemPerBlock);
    CHECK(device.shared_memory_per_block_optin == cuda.sharedMemPerBlockOptin);
    CHECK(device.shared_memory_per_multiprocessor == cuda.sharedMemPerMultiprocessor);
    CHECK(device.global_memory == cuda.totalGlobalMem);
    CHECK(device.l2_cache == static_cast<std::size_t>(cuda.l2CacheSize));
    CHECK(device.max_grid_size.at(1) == cuda.maxGridSize[1]);
    CHECK(device.tcc_mode == (cuda.tccDriver != 0));
    CHECK(device.reaches_pageable_memory == (cuda.pageableMemoryAccess != 0));
  }
}

}  // namespace

int main() { return run_parts({versions, architectures, devices}); }
