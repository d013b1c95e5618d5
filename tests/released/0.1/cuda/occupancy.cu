// Sizing and launching the user's own kernels.

#include <nppbatch/occupancy.hpp>

#include "../check.hpp"

namespace {

template <int threads>
__global__ void reverse(int* values, int add) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = values[threadIdx.x];
  npb::barrier<threads>();
  values[threadIdx.x] = staged[threads - 1 - threadIdx.x] + add;
}

__global__ void nothing() {}

template <class Kernel>
void expect_sizes(const npb::DeviceInfo& device, Kernel kernel) {
  const npb::KernelAttributes attributes = npb::kernel_attributes(kernel);
  cudaFuncAttributes cuda{};
  CHECK(cudaFuncGetAttributes(&cuda, reverse<64>) == cudaSuccess);
  CHECK(attributes.registers_per_thread == cuda.numRegs);
  CHECK(attributes.max_threads_per_block == cuda.maxThreadsPerBlock);
  CHECK(attributes.static_shared_memory == cuda.sharedSizeBytes);
  CHECK(static_cast<int>(attributes.max_dynamic_shared_memory) == cuda.maxDynamicSharedSizeBytes);
  CHECK(attributes.local_memory_per_thread == cuda.localSizeBytes);
  CHECK(attributes.constant_memory == cuda.constSizeBytes);
  CHECK(attributes.ptx_version.major == cuda.ptxVersion / 10);
  CHECK(attributes.binary_version.major == cuda.binaryVersion / 10);
  CHECK(npb::registers_per_block(kernel, 64) >= 64 * attributes.registers_per_thread);

  const int blocks = npb::active_blocks_per_multiprocessor(kernel, 64);
  const int fewer = npb::active_blocks_per_multiprocessor(kernel, 64, 32 << 10);
  CHECK(fewer > 0 && fewer < blocks);
  CHECK(npb::active_blocks_per_device(kernel, 64) == blocks * device.multiprocessors);
  CHECK(npb::active_blocks_per_device(kernel, 64, 32 << 10) == fewer * device.multiprocessors);

  const npb::BlockSize plain = npb::best_block_size(kernel);
  const npb::BlockSize best = npb::best_block_size(kernel, sizeof(int));
  CHECK(plain.shared_bytes == 0 && best.shared_bytes == best.threads_per_block * sizeof(int));
  CHECK(best.active_blocks_per_device > 0 && best.occupancy > 0 && best.occupancy <= 1);
}

void sizes(npb::Runtime& runtime) {
  if (npb::query_devices().devices.empty()) {
    CHECK(throws<npb::NoDevice>([] { npb::best_block_size(nothing); }));
  }
  if (!on_gpu(runtime)) return;
  void (*const kernel)(int*, int) = reverse<64>;
  expect_sizes(runtime.devices().at(0), kernel);
  expect_sizes(runtime.devices().at(0), reinterpret_cast<const void*>(kernel));
}

void launches(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) return;
  std::vector<int> values(64);
  values.front() = 5;
  auto x = runtime.upload(values);
  npb::LaunchShape shape;
  shape.grid = 1;
  shape.block = dim3(64);
  shape.shared_bytes = 64 * sizeof(int);
  npb::checked_launch(reverse<32>, {1, 32, 32 * sizeof(int)}, nullptr, x.data(), short{1});
  npb::checked_launch(reverse<64>, shape, cudaStreamLegacy, x.data(), 10);
  npb::checked_launch(nothing, {1, 1}, nullptr);
  CHECK(x.download(nullptr)[32] == 16);
  CHECK(throws<npb::CudaError>([] { npb::checked_launch(nothing, {1, 4096}, nullptr); }));
}

}  // namespace

int main() { return run_parts({sizes, launches}); }
