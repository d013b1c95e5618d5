#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/device.hpp>
#include <nppbatch/error.hpp>
#include <nppbatch/stream.hpp>

/// \file
/// Launch sizing for the caller's own kernels. All of it is thread safe and needs no Runtime.
///
/// A function that takes a kernel answers for the calling thread's current device, and throws
/// InvalidArgument, NoDevice or CudaError. The kernel's program must link the shared CUDA runtime
/// (`-cudart shared`), as a private copy of that runtime keeps its kernels to itself.

namespace nppbatch {

/// The steps in which a multiprocessor hands out its resources.
struct AllocationUnits {
  int register_unit = 0;               ///< A warp's registers are rounded up to a multiple of this.
  std::size_t shared_memory_unit = 0;  ///< So are a block's bytes of shared memory.
  int warp_multiple = 0;   ///< The warps that the registers admit are rounded down to a multiple.
  int sub_partitions = 0;  ///< Each has a warp scheduler and a share of the registers.
  int max_blocks_per_multiprocessor = 0;  ///< Resident at once.
};

/// The units of an architecture. Works with no GPU. Throws Unsupported for an architecture that the
/// CUDA toolkit did not know.
NPPBATCH_API AllocationUnits allocation_units(ComputeCapability capability);

/// The registers that one block occupies, after rounding. Works with no GPU. Throws
/// InvalidArgument, or as `allocation_units` does.
NPPBATCH_API int registers_per_block(ComputeCapability capability, int registers_per_thread,
                                     int threads_per_block);

/// What the compiler made of a kernel. Sizes are in bytes.
struct KernelAttributes {
  int registers_per_thread = 0;               ///< Before rounding.
  int max_threads_per_block = 0;              ///< The largest block that it can be launched with.
  std::size_t static_shared_memory = 0;       ///< For each block.
  std::size_t max_dynamic_shared_memory = 0;  ///< The most that a launch may ask for.
  std::size_t local_memory_per_thread = 0;    ///< For each thread.
  std::size_t constant_memory = 0;            ///< What it needs of the user's constant memory.
  ComputeCapability ptx_version,  ///< The virtual architecture that it was compiled for.
      binary_version;             ///< The architecture of its machine code.
};

/// Reads them from CUDA.
NPPBATCH_API KernelAttributes kernel_attributes(const void* kernel);

/// The registers that one block of this kernel occupies, after rounding. Also throws as
/// `allocation_units` does.
NPPBATCH_API int registers_per_block(const void* kernel, int threads_per_block);

/// How many blocks, each with `shared_bytes` of dynamic shared memory, one multiprocessor holds at
/// once; 0 if such a block cannot be launched.
NPPBATCH_API int active_blocks_per_multiprocessor(const void* kernel, int threads_per_block,
                                                  std::size_t shared_bytes = 0);

/// The same for the whole device: the size of a grid that is resident all at once.
NPPBATCH_API int active_blocks_per_device(const void* kernel, int threads_per_block,
                                          std::size_t shared_bytes = 0);

/// A block size and what follows from it.
struct BlockSize {
  int threads_per_block = 0;         ///< A multiple of the warp size.
  std::size_t shared_bytes = 0;      ///< Of dynamic shared memory, for the launch.
  int active_blocks_per_device = 0;  ///< How many such blocks are resident at once.
  double occupancy = 0;              ///< Resident threads over the most that the device holds.
};

/// The largest of the block sizes, in whole warps, that keep the most threads resident. Throws
/// InvalidArgument if not even one warp fits.
NPPBATCH_API BlockSize best_block_size(const void* kernel, std::size_t shared_bytes_per_thread = 0);

/// `kernel_attributes` of a `__global__` function.
template <class... Parameters>
KernelAttributes kernel_attributes(void (*kernel)(Parameters...)) {
  return kernel_attributes(reinterpret_cast<const void*>(kernel));
}

/// `registers_per_block` of a `__global__` function.
template <class... Parameters>
int registers_per_block(void (*kernel)(Parameters...), int threads_per_block) {
  return registers_per_block(reinterpret_cast<const void*>(kernel), threads_per_block);
}

/// `active_blocks_per_multiprocessor` of a `__global__` function.
template <class... Parameters>
int active_blocks_per_multiprocessor(void (*kernel)(Parameters...), int threads_per_block,
                                     std::size_t shared_bytes = 0) {
  return active_blocks_per_multiprocessor(reinterpret_cast<const void*>(kernel), threads_per_block,
                                          shared_bytes);
}

/// `active_blocks_per_device` of a `__global__` function.
template <class... Parameters>
int active_blocks_per_device(void (*kernel)(Parameters...), int threads_per_block,
                             std::size_t shared_bytes = 0) {
  return active_blocks_per_device(reinterpret_cast<const void*>(kernel), threads_per_block,
                                  shared_bytes);
}

/// `best_block_size` of a `__global__` function.
template <class... Parameters>
BlockSize best_block_size(void (*kernel)(Parameters...), std::size_t shared_bytes_per_thread = 0) {
  return best_block_size(reinterpret_cast<const void*>(kernel), shared_bytes_per_thread);
}

/// What goes between `<<<` and `>>>`.
struct LaunchShape {
  dim3 grid,                     ///< In blocks.
      block;                     ///< In threads.
  std::size_t shared_bytes = 0;  ///< Of dynamic shared memory, for each block.
};

namespace detail {
NPPBATCH_API void launch_kernel(const void* kernel, const LaunchShape& shape, Stream stream,
                                void** arguments);

template <class T>
struct KernelParameter {
  using type = T;
};
}  // namespace detail

#ifdef __CUDACC__

/// Launches `kernel` on `stream`, which may be under capture. If CUDA refuses the launch, throws a
/// CudaError that gives the shape and the kernel's limits.
template <class... Parameters>
void checked_launch(void (*kernel)(Parameters...), const LaunchShape& shape, Stream stream,
                    typename detail::KernelParameter<Parameters>::type... arguments) {
  void* addresses[] = {&arguments..., nullptr};
  detail::launch_kernel(reinterpret_cast<const void*>(kernel), shape, stream, addresses);
}

/// The cheapest barrier for `threads` threads that work together: that of the warp for up to 32,
/// else that of the block. Every thread of that warp or block that has not exited must reach it.
template <int threads>
__device__ __forceinline__ void barrier() {
  static_assert(threads >= 1 && threads <= 1024, "nppbatch: a barrier is for 1 to 1,024 threads");
  if constexpr (threads <= 32) {
    __syncwarp();
  } else {
    __syncthreads();
  }
}

#endif

}  // namespace nppbatch
