#include "tests/differential/kernels.hpp"

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test::differential {
namespace {

__global__ void mix_rows(Mix mix) {
  for (int x = threadIdx.x; x < mix.width; x += blockDim.x) mix.at(x, blockIdx.x);
}

__global__ void spin(long long cycles) {
  const long long start = clock64();
  while (clock64() - start < cycles) {
  }
}

}  // namespace

void Mix::enqueue(cudaStream_t stream) const {
  mix_rows<<<height, 64, 0, stream>>>(*this);
  NPPBATCH_CUDA_OK(cudaGetLastError());
}

void stall(cudaStream_t stream, int microseconds) {
  constexpr long long cycles_a_microsecond = 2000;
  spin<<<1, 1, 0, stream>>>(microseconds * cycles_a_microsecond);
  NPPBATCH_CUDA_OK(cudaGetLastError());
}

}  // namespace nppbatch::test::differential
