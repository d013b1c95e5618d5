#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <optional>
#include <type_traits>

#include <nppbatch/detail/config.hpp>

/// \cond INTERNAL
// What stream 0 means in the file that includes this one. It is a default argument, and so is
// evaluated there: files with different flags can share one program.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define NPPBATCH_STREAM_ZERO cudaStreamPerThread
#else
#define NPPBATCH_STREAM_ZERO cudaStreamLegacy
#endif
/// \endcond

namespace nppbatch {

/// The caller's stream, as an argument: a plain value that owns nothing. The stream belongs to its
/// device's primary context, the one that the CUDA runtime uses. The CPU backend ignores streams.
class Stream {
 public:
  /// Stream 0 keeps the meaning that the caller's compile flags give it; leave `zero` out.
  Stream(cudaStream_t stream, cudaStream_t zero = NPPBATCH_STREAM_ZERO) noexcept
      : handle_(stream != nullptr ? stream : zero) {}

  /// The stream of a context made elsewhere. Throws InvalidArgument, naming the field, if the
  /// context is not fully filled in.
  NPPBATCH_API Stream(const NppStreamContext& context);

  /// Never null: stream 0 has become cudaStreamLegacy or cudaStreamPerThread.
  cudaStream_t handle() const noexcept { return handle_; }

 private:
  cudaStream_t handle_;
};

/// A GPU by its CUDA device number, as an argument: `runtime.allocate<int>(100, DeviceId{1})`.
struct DeviceId {
  int id = 0;  ///< As cudaSetDevice takes it.
};

/// Where an allocation, a transfer or a blocking run happens: on a device, on a stream, or by
/// default on the calling thread's current device. A plain value.
class Place {
 public:
  /// On the calling thread's current device.
  Place() = default;

  /// On that device. The function that is given it checks the number.
  Place(DeviceId device) noexcept : device_(device.id) {}

  /// On that stream, and so on its device.
  Place(Stream stream) noexcept : stream_(stream) {}
  /// On the stream of that context. Throws InvalidArgument if the context is not fully filled in.
  Place(const NppStreamContext& context) : stream_(Stream(context)) {}
  /// On that stream. Stream 0 keeps the meaning that the caller's flags give it; leave `zero` out.
  Place(cudaStream_t stream, cudaStream_t zero = NPPBATCH_STREAM_ZERO) noexcept
      : stream_(Stream(stream, zero)) {}

  /// A bare number does not compile: the 0 of `allocate<int>(100, 0)` could be meant as a device, a
  /// stream or the value of the elements.
  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, bool> = true>
  Place(Number /*number*/) {
    static_assert(!std::is_arithmetic_v<Number>,
                  "nppbatch: name a device as DeviceId{n}, and stream 0 as nullptr");
  }

  /// The device, if it was made from one and not from a stream.
  const std::optional<int>& device() const noexcept { return device_; }
  /// The stream, if it was made from one.
  const std::optional<Stream>& stream() const noexcept { return stream_; }

 private:
  std::optional<int> device_;
  std::optional<Stream> stream_;
};

}  // namespace nppbatch

#undef NPPBATCH_STREAM_ZERO
