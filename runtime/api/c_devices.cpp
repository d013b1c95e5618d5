#include <algorithm>
#include <cstring>

#include <nppbatch/device.hpp>
#include <nppbatch/version.hpp>

#include "runtime/api/c_status.hpp"

using namespace nppbatch;
using namespace nppbatch::detail::api;

int32_t nppbatch_version() {
  return 10000 * NPPBATCH_VERSION_MAJOR + 100 * NPPBATCH_VERSION_MINOR + NPPBATCH_VERSION_PATCH;
}

nppbatch_status nppbatch_device_count(int32_t* count) {
  return guarded([&] {
    required(count, "count") = 0;
    const DeviceQuery query = query_devices();
    if (query.status == DeviceStatus::no_capable_device) throw NoDevice(query.reason, 0);
    if (query.status != DeviceStatus::ok) throw CudaError(query.reason, 0);
    *count = static_cast<int32_t>(query.devices.size());
  });
}

nppbatch_status nppbatch_device_describe(int32_t device, nppbatch_device_info* info) {
  return guarded([&] {
    required(info, "info") = {};
    const DeviceInfo found = device_info(device);
    found.name.copy(info->name, sizeof info->name - 1);
    info->compute_capability_major = found.compute_capability.major;
    info->compute_capability_minor = found.compute_capability.minor;
    info->multiprocessors = found.multiprocessors;
    info->warp_size = found.warp_size;
    info->max_threads_per_multiprocessor = found.max_threads_per_multiprocessor;
    info->max_threads_per_block = found.max_threads_per_block;
    info->max_blocks_per_multiprocessor = found.max_blocks_per_multiprocessor;
    info->registers_per_multiprocessor = found.registers_per_multiprocessor;
    info->registers_per_block = found.registers_per_block;
    std::copy(found.max_grid_size.begin(), found.max_grid_size.end(), info->max_grid_size);
    info->tcc_mode = found.tcc_mode;
    info->reaches_pageable_memory = found.reaches_pageable_memory;
    info->shared_memory_per_block = found.shared_memory_per_block;
    info->shared_memory_per_block_optin = found.shared_memory_per_block_optin;
    info->shared_memory_per_multiprocessor = found.shared_memory_per_multiprocessor;
    info->global_memory = found.global_memory;
    info->l2_cache = found.l2_cache;
  });
}

nppbatch_status nppbatch_stream_context(nppbatch_stream stream, void* context, size_t bytes) {
  return guarded([&] {
    if (context == nullptr) refuse("context", "null pointer");
    if (bytes != sizeof(NppStreamContext)) {
      refuse("bytes", "an NppStreamContext has " + std::to_string(sizeof(NppStreamContext)) +
                          ", not " + std::to_string(bytes));
    }
    const NppStreamContext filled = stream_context(Stream(stream, cudaStreamLegacy));
    std::memcpy(context, &filled, sizeof filled);
  });
}
