#include "runtime/cuda/devices.hpp"

#include <npp.h>

#include <string>

#include <nppbatch/error.hpp>
#include <nppbatch/version.hpp>

#include "runtime/cuda/cuda_driver.hpp"
#include "runtime/cuda/status.hpp"
#include "runtime/npp/symbol.hpp"

namespace nppbatch {
namespace {

int count_devices() {
  detail::cuda::refuse_forked_child();
  int count = 0;
  detail::cuda::check_cuda(cudaGetDeviceCount(&count), "cudaGetDeviceCount");
  if (count == 0) detail::cuda::throw_cuda_error(cudaErrorNoDevice, "cudaGetDeviceCount");
  detail::cuda::note_cuda_in_use();
  return count;
}

Version cuda_version(cudaError_t (*query)(int*)) {
  int number = 0;
  detail::cuda::ignore_cuda(query(&number));
  return {number / 1000, number % 1000 / 10, number % 10};
}

}  // namespace

std::string_view architecture_name(ComputeCapability capability) noexcept {
  switch (capability.major) {
    case 1:
      return "Tesla";
    case 2:
      return "Fermi";
    case 3:
      return "Kepler";
    case 5:
      return "Maxwell";
    case 6:
      return "Pascal";
    case 7:
      return capability.minor < 5 ? "Volta" : "Turing";
    case 8:
      return capability.minor < 9 ? "Ampere" : "Ada";
    case 9:
      return "Hopper";
    case 10:
    case 11:
    case 12:
      return "Blackwell";
    default:
      return "unknown";
  }
}

DeviceInfo device_info(int device) {
  if (const int count = count_devices(); device < 0 || device >= count) {
    throw InvalidArgument("there is no device " + std::to_string(device) + "; the last is " +
                          std::to_string(count - 1));
  }
  cudaDeviceProp properties{};
  detail::cuda::check_cuda(cudaGetDeviceProperties(&properties, device), "cudaGetDeviceProperties");
  DeviceInfo info;
  info.id = device;
  info.name = properties.name;
  info.compute_capability = {properties.major, properties.minor};
  info.multiprocessors = properties.multiProcessorCount;
  info.warp_size = properties.warpSize;
  info.max_threads_per_multiprocessor = properties.maxThreadsPerMultiProcessor;
  info.max_threads_per_block = properties.maxThreadsPerBlock;
  info.max_blocks_per_multiprocessor = properties.maxBlocksPerMultiProcessor;
  info.registers_per_multiprocessor = properties.regsPerMultiprocessor;
  info.registers_per_block = properties.regsPerBlock;
  info.shared_memory_per_block = properties.sharedMemPerBlock;
  info.shared_memory_per_block_optin = properties.sharedMemPerBlockOptin;
  info.shared_memory_per_multiprocessor = properties.sharedMemPerMultiprocessor;
  info.global_memory = properties.totalGlobalMem;
  info.l2_cache = static_cast<std::size_t>(properties.l2CacheSize);
  info.max_grid_size = {properties.maxGridSize[0], properties.maxGridSize[1],
                        properties.maxGridSize[2]};
  info.tcc_mode = properties.tccDriver != 0;
  info.reaches_pageable_memory = properties.pageableMemoryAccess != 0;
  return info;
}

DeviceQuery query_devices() {
  try {
    return {DeviceStatus::ok, "", detail::cuda::list_devices()};
  } catch (const NoDevice& absence) {
    return {DeviceStatus::no_capable_device, absence.what(), {}};
  } catch (const Error& failure) {
    return {DeviceStatus::query_failed, failure.what(), {}};
  }
}

Versions versions() noexcept { return detail::cuda::list_versions(/*load_npp=*/true); }

Versions detail::cuda::list_versions(bool load_npp) noexcept {
  AnyFunction function = npp::find_loaded_function("nppGetLibVersion");
  if (function == nullptr && load_npp) function = npp::find_function("nppGetLibVersion");
  const NppLibraryVersion npp = function != nullptr
                                    ? *reinterpret_cast<decltype(&nppGetLibVersion)>(function)()
                                    : NppLibraryVersion{};
  return {{NPPBATCH_VERSION_MAJOR, NPPBATCH_VERSION_MINOR, NPPBATCH_VERSION_PATCH},
          {npp.major, npp.minor, npp.build},
          {NPP_VER_MAJOR, NPP_VER_MINOR, NPP_VER_PATCH},
          cuda_version(cudaRuntimeGetVersion),
          cuda_version(cudaDriverGetVersion)};
}

NppStreamContext stream_context(Stream stream) {
  const int devices = count_devices();
  const auto driver = detail::cuda::make_cuda_driver();
  detail::cuda::Scope scope(*driver);
  const detail::cuda::CallersStream entered =
      detail::cuda::enter_stream(*driver, scope, stream, devices);
  return detail::cuda::make_context(device_info(entered.device), entered.handle,
                                    detail::cuda::flags_of(*driver, entered));
}

Stream::Stream(const NppStreamContext& context) : Stream(context.hStream) {
  const auto require = [](bool holds, const char* field, std::int64_t value) {
    if (holds) return;
    throw InvalidArgument(std::string("the NppStreamContext is not filled in: `") + field +
                          "` is " + std::to_string(value));
  };
  const auto positive = [&](const char* field, auto value) {
    require(value > 0, field, static_cast<std::int64_t>(value));
  };
  positive("nMultiProcessorCount", context.nMultiProcessorCount);
  positive("nMaxThreadsPerMultiProcessor", context.nMaxThreadsPerMultiProcessor);
  positive("nMaxThreadsPerBlock", context.nMaxThreadsPerBlock);
  positive("nSharedMemPerBlock", context.nSharedMemPerBlock);
  positive("nCudaDevAttrComputeCapabilityMajor", context.nCudaDevAttrComputeCapabilityMajor);
  detail::cuda::refuse_forked_child();
  int devices = 0;
  detail::cuda::ignore_cuda(cudaGetDeviceCount(&devices));
  require(context.nCudaDeviceId >= 0 && context.nCudaDeviceId < devices, "nCudaDeviceId",
          context.nCudaDeviceId);
}

namespace detail::cuda {

std::vector<DeviceInfo> list_devices() {
  std::vector<DeviceInfo> devices(count_devices());
  // In a forked child the count and the properties are remembered, but this fails.
  int multiprocessors = 0;
  check_cuda(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0),
             "cudaDeviceGetAttribute");
  for (std::size_t i = 0; i < devices.size(); ++i) devices[i] = device_info(static_cast<int>(i));
  return devices;
}

NppStreamContext make_context(const DeviceInfo& device, cudaStream_t stream, unsigned flags) {
  NppStreamContext context{};
  context.hStream = stream;
  context.nCudaDeviceId = device.id;
  context.nMultiProcessorCount = device.multiprocessors;
  context.nMaxThreadsPerMultiProcessor = device.max_threads_per_multiprocessor;
  context.nMaxThreadsPerBlock = device.max_threads_per_block;
  context.nSharedMemPerBlock = device.shared_memory_per_block;
  context.nCudaDevAttrComputeCapabilityMajor = device.compute_capability.major;
  context.nCudaDevAttrComputeCapabilityMinor = device.compute_capability.minor;
  context.nStreamFlags = flags;
  return context;
}

CallersStream enter_stream(Driver& driver, Scope& scope, Stream stream, std::size_t devices) {
  CallersStream entered{stream.handle(), {}, devices == 1 ? 0 : driver.current_device()};
  scope.use(entered.device);
  entered.state = driver.inspect(entered.handle);
  if (devices > 1 && !entered.state.capturing) {
    entered.device = driver.stream_device(entered.handle);
    scope.use(entered.device);
  }
  return entered;
}

unsigned flags_of(Driver& driver, const CallersStream& stream) {
  return stream.state.capturing ? cudaStreamNonBlocking : driver.stream_flags(stream.handle);
}

}  // namespace detail::cuda
}  // namespace nppbatch
