#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <cstddef>
#include <cstdint>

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

class AddressMap {
 public:
  virtual std::uintptr_t moved(std::uintptr_t address) const = 0;

 protected:
  ~AddressMap() = default;
};
}  // namespace detail

/// A stream, its NppStreamContext and scratch that no other stream uses. A task's lane is valid
/// while its body runs; a lease's, while the lease lives. For one thread at a time.
class Lane {
 public:
  /// \cond INTERNAL
  Lane(const NppStreamContext& context, detail::ScratchSource& scratch) noexcept
      : context_(context), scratch_(&scratch) {}
  Lane(const Lane& lane, const detail::AddressMap& addresses) noexcept
      : context_(lane.context_), scratch_(lane.scratch_), addresses_(&addresses) {}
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

  /// For a relocatable task, where the element at `pointer` lies in this run of its body. Throws
  /// InvalidArgument unless `pointer` is within the task's footprint. Any other lane returns it as
  /// it is.
  template <class T>
  T* address(T* pointer) const {
    if (addresses_ == nullptr) return pointer;
    return reinterpret_cast<T*>(addresses_->moved(reinterpret_cast<std::uintptr_t>(pointer)));
  }

 private:
  NppStreamContext context_;
  detail::ScratchSource* scratch_;
  const detail::AddressMap* addresses_ = nullptr;
};

}  // namespace nppbatch
