#pragma once

#include <nppbatch/device.hpp>

#include "runtime/cuda/driver.hpp"

namespace nppbatch::detail::cuda {

/// Throws NoDevice or CudaError.
std::vector<DeviceInfo> list_devices();

/// NPP's version is all zero if there is none, or if it would have to be loaded and may not be.
Versions list_versions(bool load_npp) noexcept;

NppStreamContext make_context(const DeviceInfo& device, cudaStream_t stream, unsigned flags);

/// The caller's stream, with what is known of it.
struct CallersStream {
  cudaStream_t handle;
  StreamState state;
  int device;
};

/// Finds the stream's device and leaves it current in `scope`, which has none yet. A stream under
/// capture cannot be asked, and is taken to be the current device's.
CallersStream enter_stream(Driver& driver, Scope& scope, Stream stream, std::size_t devices);

/// A stream under capture cannot be asked. NPP forks streams of its own only from a blocking one,
/// so this answer keeps its work where it was put.
unsigned flags_of(Driver& driver, const CallersStream& stream);

}  // namespace nppbatch::detail::cuda
