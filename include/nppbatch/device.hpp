#pragma once

#include <nppdefs.h>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/stream.hpp>

// The queries that NPP 13 dropped from nppcore.h. All are thread safe and need no Runtime.
namespace nppbatch {

struct ComputeCapability {
  int major = 0, minor = 0;
};

/// "Hopper" for 9.0, and so on; "unknown" for one newer than this library.
NPPBATCH_API std::string_view architecture_name(ComputeCapability capability) noexcept;

/// What one GPU is. Sizes are in bytes.
struct DeviceInfo {
  int id = 0;
  std::string name;
  ComputeCapability compute_capability;
  int multiprocessors = 0;
  int warp_size = 0;
  int max_threads_per_multiprocessor = 0;
  int max_threads_per_block = 0;
  int max_blocks_per_multiprocessor = 0;
  int registers_per_multiprocessor = 0;
  int registers_per_block = 0;
  std::size_t shared_memory_per_block = 0;
  std::size_t shared_memory_per_block_optin = 0;  ///< Once a kernel's limit has been raised.
  std::size_t shared_memory_per_multiprocessor = 0;
  std::size_t global_memory = 0;
  std::size_t l2_cache = 0;
  std::array<int, 3> max_grid_size{};
  bool tcc_mode = false;
  bool reaches_pageable_memory = false;
};

enum class DeviceStatus {
  ok,
  no_capable_device,  ///< No driver is installed, or it sees no GPU.
  query_failed,       ///< There is a driver, and it does not work.
};

struct DeviceQuery {
  DeviceStatus status = DeviceStatus::ok;
  std::string reason;  ///< Why there are no devices; empty if there are.
  std::vector<DeviceInfo> devices;
};

/// Describes every visible GPU, or says why there is none. Throws no Error, and creates no context.
NPPBATCH_API DeviceQuery query_devices();

/// Describes one GPU. Throws NoDevice, CudaError, or InvalidArgument if there is no such device.
NPPBATCH_API DeviceInfo device_info(int device);

struct Version {
  int major = 0, minor = 0, patch = 0;
};

struct Versions {
  Version nppbatch;
  Version npp;          ///< The library that is loaded.
  Version npp_headers;  ///< The one that nppbatch was compiled against.
  Version runtime;
  Version driver;  ///< The newest CUDA that the driver supports; all 0 with no driver.
};

/// Works with no GPU.
NPPBATCH_API Versions versions() noexcept;

/// A fully filled context for the caller's own stream, which may be under capture. Throws NoDevice
/// or CudaError. It queries the device each time; `Runtime::context` does not.
NPPBATCH_API NppStreamContext stream_context(Stream stream);

/// The names of the NPP functions that have a fused kernel, sorted. Works with no GPU.
NPPBATCH_API std::vector<std::string> fused_npp_functions();

}  // namespace nppbatch
