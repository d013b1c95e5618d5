// Device code that the manual quotes, here so that it is compiled.

#include <cmath>
#include <cstddef>
#include <cstdint>

#include <nppbatch/custom.cuh>
#include <nppbatch/device.cuh>
#include <nppbatch/nppbatch.hpp>
#include <nppbatch/occupancy.hpp>

namespace npb = nppbatch;

namespace device_code {

__global__ void find_peaks(const float* x, std::size_t length, std::int64_t* index) {
  const auto peak = npb::device::max_index(npb::device::block, x + blockIdx.x * length, length);
  if (threadIdx.x == 0) index[blockIdx.x] = peak.index;
}

void launch(const float* x, unsigned rows, std::size_t length, std::int64_t* index,
            cudaStream_t stream) {
  const unsigned threads = npb::best_block_size(find_peaks).threads_per_block;
  npb::checked_launch(find_peaks, {rows, threads}, stream, x, length, index);
}

struct Decibels {
  float reference;
  __host__ __device__ float operator()(float x) const { return 10 * log10f(x / reference); }
};

void to_decibels(npb::Batch& batch, float* power, std::size_t n) {
  batch.add(npb::transform(npb::signal(power, n), Decibels{1e-3F}, npb::signal(power, n)));
}

}  // namespace device_code
