#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <optional>

#include <nppbatch/detail/config.hpp>

// What stream 0 means in the file that includes this one.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define NPPBATCH_STREAM_ZERO cudaStreamPerThread
#else
#define NPPBATCH_STREAM_ZERO cudaStreamLegacy
#endif

namespace nppbatch {

/// The caller's stream, as an argument. Stream 0 keeps the meaning that the caller's compile flags
/// give it. It belongs to its device's primary context, the one that the CUDA runtime uses. The CPU
/// backend ignores streams.
class Stream {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor)
  Stream(cudaStream_t stream, cudaStream_t zero = NPPBATCH_STREAM_ZERO) noexcept
      : handle_(stream != nullptr ? stream : zero) {}

  /// The stream of a context made elsewhere. Throws InvalidArgument, naming the field, if the
  /// context is not fully filled in.
  // NOLINTNEXTLINE(google-explicit-constructor)
  NPPBATCH_API Stream(const NppStreamContext& context);

  cudaStream_t handle() const noexcept { return handle_; }

 private:
  cudaStream_t handle_;
};

/// Where an allocation, a transfer or a blocking run happens: on a device, on a stream, or by
/// default on the calling thread's current device.
class Place {
 public:
  Place() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  Place(int device) noexcept : device_(device) {}
  Place(Stream stream) noexcept : stream_(stream) {}
  Place(const NppStreamContext& context) : stream_(Stream(context)) {}
  Place(cudaStream_t stream, cudaStream_t zero = NPPBATCH_STREAM_ZERO) noexcept
      : stream_(Stream(stream, zero)) {}
  // NOLINTEND(google-explicit-constructor)

  const std::optional<int>& device() const noexcept { return device_; }
  const std::optional<Stream>& stream() const noexcept { return stream_; }

 private:
  std::optional<int> device_;
  std::optional<Stream> stream_;
};

}  // namespace nppbatch
