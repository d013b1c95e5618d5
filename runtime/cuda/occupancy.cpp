#include <nppbatch/occupancy.hpp>

#include <cuda_occupancy.h>

#include <climits>
#include <cstdint>
#include <string>

#include <nppbatch/detail/device/ops/numbers.hpp>

#include "runtime/cuda/status.hpp"

namespace nppbatch {
namespace {

constexpr int warp_size = 32;

void require_kernel(const void* kernel) {
  if (kernel == nullptr) throw InvalidArgument("argument `kernel`: null pointer");
}

void require_at_least(int value, int least, const char* name) {
  if (value >= least) return;
  throw InvalidArgument("argument `" + std::string(name) + "`: " + std::to_string(value) +
                        " is less than " + std::to_string(least));
}

int current_device_attribute(cudaDeviceAttr attribute) {
  int device = 0, value = 0;
  detail::cuda::check_cuda(cudaGetDevice(&device), "finding the current device");
  detail::cuda::check_cuda(cudaDeviceGetAttribute(&value, attribute, device),
                           "querying the current device");
  return value;
}

ComputeCapability capability_of(int version) { return {version / 10, version % 10}; }

std::string describe(dim3 size) {
  return std::to_string(size.x) + "x" + std::to_string(size.y) + "x" + std::to_string(size.z);
}

// CUDA's answer for a block past the kernel's limits is not documented, so it is never asked.
int resident_blocks(const void* kernel, const KernelAttributes& attributes, int threads,
                    std::size_t shared_bytes) {
  if (threads > attributes.max_threads_per_block ||
      shared_bytes > attributes.max_dynamic_shared_memory) {
    return 0;
  }
  int blocks = 0;
  detail::cuda::check_cuda(
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes),
      "computing a kernel's occupancy");
  return blocks;
}

}  // namespace

AllocationUnits allocation_units(ComputeCapability capability) {
  cudaOccDeviceProp device;
  device.computeMajor = capability.major;
  device.computeMinor = capability.minor;

  AllocationUnits units;
  int shared_memory_unit = 0;
  if (cudaOccRegAllocationGranularity(&units.register_unit, &device) != CUDA_OCC_SUCCESS ||
      cudaOccSMemAllocationGranularity(&shared_memory_unit, &device) != CUDA_OCC_SUCCESS ||
      cudaOccSubPartitionsPerMultiprocessor(&units.sub_partitions, &device) != CUDA_OCC_SUCCESS ||
      cudaOccMaxBlocksPerMultiprocessor(&units.max_blocks_per_multiprocessor, &device) !=
          CUDA_OCC_SUCCESS) {
    throw Unsupported("compute capability " + std::to_string(capability.major) + "." +
                      std::to_string(capability.minor) +
                      " is unknown to the CUDA toolkit that nppbatch was built with");
  }
  units.shared_memory_unit = static_cast<std::size_t>(shared_memory_unit);
  // Every sub-partition has as many registers, and so admits as many warps.
  units.warp_multiple = units.sub_partitions;
  return units;
}

int registers_per_block(ComputeCapability capability, int registers_per_thread,
                        int threads_per_block) {
  require_at_least(registers_per_thread, 0, "registers_per_thread");
  require_at_least(threads_per_block, 1, "threads_per_block");
  const int unit = allocation_units(capability).register_unit;
  const std::int64_t per_warp =
      detail::ceil_div<std::int64_t>(std::int64_t{registers_per_thread} * warp_size, unit) * unit;
  const std::int64_t registers =
      per_warp * detail::ceil_div<std::int64_t>(threads_per_block, warp_size);
  if (registers > INT_MAX) {
    throw InvalidArgument("arguments `registers_per_thread` and `threads_per_block`: " +
                          std::to_string(registers) + " registers are more than any block has");
  }
  return static_cast<int>(registers);
}

KernelAttributes kernel_attributes(const void* kernel) {
  require_kernel(kernel);
  cudaFuncAttributes found{};
  detail::cuda::check_cuda(cudaFuncGetAttributes(&found, kernel), "reading a kernel's attributes");

  KernelAttributes attributes;
  attributes.registers_per_thread = found.numRegs;
  attributes.max_threads_per_block = found.maxThreadsPerBlock;
  attributes.static_shared_memory = found.sharedSizeBytes;
  attributes.max_dynamic_shared_memory = static_cast<std::size_t>(found.maxDynamicSharedSizeBytes);
  attributes.local_memory_per_thread = found.localSizeBytes;
  attributes.constant_memory = found.constSizeBytes;
  attributes.ptx_version = capability_of(found.ptxVersion);
  attributes.binary_version = capability_of(found.binaryVersion);
  return attributes;
}

int registers_per_block(const void* kernel, int threads_per_block) {
  require_at_least(threads_per_block, 1, "threads_per_block");
  const int registers = kernel_attributes(kernel).registers_per_thread;
  const ComputeCapability capability{current_device_attribute(cudaDevAttrComputeCapabilityMajor),
                                     current_device_attribute(cudaDevAttrComputeCapabilityMinor)};
  return registers_per_block(capability, registers, threads_per_block);
}

int active_blocks_per_multiprocessor(const void* kernel, int threads_per_block,
                                     std::size_t shared_bytes) {
  require_at_least(threads_per_block, 1, "threads_per_block");
  return resident_blocks(kernel, kernel_attributes(kernel), threads_per_block, shared_bytes);
}

int active_blocks_per_device(const void* kernel, int threads_per_block, std::size_t shared_bytes) {
  const int blocks = active_blocks_per_multiprocessor(kernel, threads_per_block, shared_bytes);
  return blocks * current_device_attribute(cudaDevAttrMultiProcessorCount);
}

BlockSize best_block_size(const void* kernel, std::size_t shared_bytes_per_thread) {
  const KernelAttributes attributes = kernel_attributes(kernel);
  int best_threads = 0, best_blocks = 0;
  for (int threads = attributes.max_threads_per_block / warp_size * warp_size; threads > 0;
       threads -= warp_size) {
    if (shared_bytes_per_thread > attributes.max_dynamic_shared_memory / threads) continue;
    const int blocks =
        resident_blocks(kernel, attributes, threads, shared_bytes_per_thread * threads);
    if (blocks * threads > best_blocks * best_threads) {
      best_threads = threads;
      best_blocks = blocks;
    }
  }
  if (best_blocks == 0) {
    throw InvalidArgument("argument `shared_bytes_per_thread`: one warp at " +
                          std::to_string(shared_bytes_per_thread) +
                          " bytes a thread does not fit the kernel's limits of " +
                          std::to_string(attributes.max_threads_per_block) + " threads and " +
                          std::to_string(attributes.max_dynamic_shared_memory) + " bytes");
  }

  BlockSize best;
  best.threads_per_block = best_threads;
  best.shared_bytes = shared_bytes_per_thread * best_threads;
  best.active_blocks_per_device =
      best_blocks * current_device_attribute(cudaDevAttrMultiProcessorCount);
  best.occupancy = static_cast<double>(best_blocks * best_threads) /
                   current_device_attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
  return best;
}

void detail::launch_kernel(const void* kernel, const LaunchShape& shape, Stream stream,
                           void** arguments) {
  require_kernel(kernel);
  const cudaError_t status = cudaLaunchKernel(kernel, shape.grid, shape.block, arguments,
                                              shape.shared_bytes, stream.handle());
  if (status == cudaSuccess) return;

  std::string action = "launching " + describe(shape.grid) + " blocks of " + describe(shape.block) +
                       " threads with " + std::to_string(shape.shared_bytes) +
                       " bytes of dynamic shared memory";
  if (cudaFuncAttributes limits{}; cudaFuncGetAttributes(&limits, kernel) == cudaSuccess) {
    action += " (the kernel takes up to " + std::to_string(limits.maxThreadsPerBlock) +
              " threads and " + std::to_string(limits.maxDynamicSharedSizeBytes) + " bytes)";
  }
  detail::cuda::throw_cuda_error(status, action);
}

}  // namespace nppbatch
