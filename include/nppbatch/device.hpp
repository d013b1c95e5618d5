#pragma once

#include <nppdefs.h>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/stream.hpp>

/// \file
/// The queries that NPP 13 dropped from nppcore.h. All are thread safe and need no Runtime.

namespace nppbatch {

/// A GPU's architecture as CUDA numbers it: 9.0 is `{9, 0}`.
struct ComputeCapability {
  int major = 0,  ///< The 8 of 8.6.
      minor = 0;  ///< The 6 of 8.6.
};

/// "Hopper" for 9.0, and so on; "unknown" for one newer than this library.
NPPBATCH_API std::string_view architecture_name(ComputeCapability capability) noexcept;

/// What one GPU is. Sizes are in bytes.
struct DeviceInfo {
  int id = 0;                                        ///< Its CUDA device number.
  std::string name;                                  ///< Such as "NVIDIA H100 80GB HBM3".
  ComputeCapability compute_capability;              ///< Its architecture.
  int multiprocessors = 0;                           ///< How many SMs it has.
  int warp_size = 0;                                 ///< Threads in a warp.
  int max_threads_per_multiprocessor = 0;            ///< Resident at once.
  int max_threads_per_block = 0;                     ///< The largest block.
  int max_blocks_per_multiprocessor = 0;             ///< Resident at once.
  int registers_per_multiprocessor = 0;              ///< Of 32 bits.
  int registers_per_block = 0;                       ///< The most that a block may use.
  std::size_t shared_memory_per_block = 0;           ///< The most that a block may use by default.
  std::size_t shared_memory_per_block_optin = 0;     ///< Once a kernel's limit has been raised.
  std::size_t shared_memory_per_multiprocessor = 0;  ///< Divided among its resident blocks.
  std::size_t global_memory = 0;                     ///< All of it, free or not.
  std::size_t l2_cache = 0;                          ///< The size of the L2 cache.
  std::array<int, 3> max_grid_size{};                ///< In blocks, along x, y and z.
  bool tcc_mode = false;                 ///< Whether it uses the Tesla Compute Cluster driver.
  bool reaches_pageable_memory = false;  ///< Whether its kernels can use plain host memory.
};

/// Whether GPUs can be used here.
enum class DeviceStatus {
  ok,                 ///< There is at least one.
  no_capable_device,  ///< No driver is installed, or it sees no GPU.
  query_failed,       ///< There is a driver, and it does not work.
};

/// What `query_devices` found.
struct DeviceQuery {
  DeviceStatus status = DeviceStatus::ok;  ///< Whether there are any.
  std::string reason;                      ///< Why there are no devices; empty if there are.
  std::vector<DeviceInfo> devices;         ///< By id.
};

/// Describes every visible GPU, or says why there is none. Throws no Error, and creates no context.
NPPBATCH_API DeviceQuery query_devices();

/// Describes one GPU. Throws NoDevice, CudaError, or InvalidArgument if there is no such device.
NPPBATCH_API DeviceInfo device_info(int device);
/// The same, by DeviceId.
inline DeviceInfo device_info(DeviceId device) { return device_info(device.id); }

/// A release number.
struct Version {
  int major = 0,  ///< The 13 of 13.0.1.
      minor = 0,  ///< Its 0.
      patch = 0;  ///< Its 1.
};

/// The releases that this process runs with.
struct Versions {
  Version nppbatch;      ///< The library; version.hpp has that of the headers.
  Version npp;           ///< The library that is loaded; all zero where there is none.
  Version npp_headers;   ///< The one that nppbatch was compiled against.
  Version cuda_runtime;  ///< The CUDA runtime.
  Version cuda_driver;   ///< The newest CUDA that the driver supports; all 0 with no driver.
};

/// The releases of nppbatch, NPP and CUDA. Works with no GPU.
NPPBATCH_API Versions versions() noexcept;

/// A fully filled context for the caller's own stream, which may be under capture. Throws NoDevice
/// or CudaError. It queries the device each time; `Runtime::context` does not.
NPPBATCH_API NppStreamContext stream_context(Stream stream);

/// The names of the NPP functions that have a fused kernel, sorted. Works with no GPU.
NPPBATCH_API std::vector<std::string> fused_npp_functions();

}  // namespace nppbatch
