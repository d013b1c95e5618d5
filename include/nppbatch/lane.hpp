#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <cstddef>

#include <nppbatch/detail/config.hpp>

namespace nppbatch {

class Lease;

namespace detail {
class ScratchSource {
 public:
  virtual void* reserve(std::size_t bytes) = 0;

 protected:
  ~ScratchSource() = default;
};
}  // namespace detail

/// A stream, its NppStreamContext and scratch that no other stream uses. A task's lane is valid
/// while its body runs; a lease's, while the lease lives. For one thread at a time.
class Lane {
 public:
  /// \cond INTERNAL
  Lane(const NppStreamContext& context, detail::ScratchSource& scratch) noexcept
      : context_(context), scratch_(&scratch) {}
  /// \endcond

  /// `Lane lane = runtime.lease()` does not compile, as the lease would end at once.
  Lane(const Lease&& lease) = delete;

  /// Where the lane's work is enqueued.
  cudaStream_t stream() const noexcept { return context_.hStream; }

  /// Fully filled, for NPP's `_Ctx` functions.
  const NppStreamContext& context() const noexcept { return context_; }

  /// The CUDA number of the stream's device.
  int device() const noexcept { return context_.nCudaDeviceId; }

  /// At least `bytes` of device memory, aligned to 256 and holding anything, for work on this
  /// stream. Calls may return the same memory, so ask once for all that is needed at one time.
  /// Allocates only to grow, and then throws OutOfMemory if it cannot.
  Npp8u* scratch(std::size_t bytes) const { return static_cast<Npp8u*>(scratch_->reserve(bytes)); }

 private:
  NppStreamContext context_;
  detail::ScratchSource* scratch_;
};

}  // namespace nppbatch
