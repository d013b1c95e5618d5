#include <array>
#include <utility>

#include "kernels/image/block.cuh"
#include "kernels/image/resize.hpp"
#include "kernels/image/warp.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

__device__ __attribute__((noinline)) bool take_item(const Block block, Work& work) {
  return block.begin_sampling(work);
}

template <Sampler sampler, Reader reader, Taps taps>
__global__ void __launch_bounds__(block_threads, taps == Taps::cubic || taps == Taps::lanczos ? 5
                                                 : reader == Reader::ycbcr                    ? 6
                                                                                              : 8)
    sample_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  const Block block(launch, job_of_block(launch), blockIdx.x);
  stage(launch, block, work);
  if (work.program.geometry.textbook && !take_item(block, work)) return;
  const Column column(work, spot_of(block, work, threadIdx.x));
  if constexpr (sampler == Sampler::warp) {
    warp<PixelAccess<reader>, taps>(work, column);
  } else {
    resize<PixelAccess<reader>, taps>(work, column);
  }
}

template <std::uint32_t number>
const void* entry_of() {
  constexpr auto kernel = SamplingKernel::numbered(number);
  if constexpr (kernel.exists()) {
    return reinterpret_cast<const void*>(sample_kernel<kernel.sampler, kernel.reader, kernel.taps>);
  } else {
    return nullptr;
  }
}

template <std::uint32_t... i>
std::array<const void*, sizeof...(i)> all_entries(
    std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return {entry_of<plain_kernels + i>()...};
}

}  // namespace

const void* sampling_entry(std::uint32_t kernel) {
  static const auto entries =
      all_entries(std::make_integer_sequence<std::uint32_t, kernel_count - plain_kernels>());
  return entries[kernel - plain_kernels];
}

}  // namespace nppbatch::detail::kernels::image
