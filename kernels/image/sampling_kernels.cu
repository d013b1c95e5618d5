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

constexpr int resident_blocks(Reader reader, Taps taps) {
  if (taps == Taps::cubic || taps == Taps::lanczos) return 5;
  return reader == Reader::ycbcr ? 6 : 8;
}

template <Sampler sampler, Reader reader, Taps taps>
__global__ void __launch_bounds__(block_threads, resident_blocks(reader, taps))
    sample_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  const Block block(launch, job_of_block(launch), blockIdx.x);
  stage(launch, block, work);
  if (work.program.geometry.textbook && !take_item(block, work)) return;
  const Column column(work, spot_of(work, block.layout, block.block_of_item, threadIdx.x));
  if constexpr (sampler == Sampler::warp) {
    warp<PixelAccess<reader>, taps>(work, column);
  } else {
    resize<PixelAccess<reader>, taps>(work, column);
  }
}

template <Reader reader, Taps taps>
__global__ void __launch_bounds__(block_threads, lone_resident_blocks(taps == Taps::nearest))
    lone_resize_kernel(const __grid_constant__ LoneLaunch launch) {
  const Work& work = launch.work;
  resize<PixelAccess<reader>, taps>(
      work, Column(work, spot_of(work, launch.layout, blockIdx.x, threadIdx.x)));
}

/// In any other sampler the arithmetic hides the time to find a block's work.
constexpr bool earns_lone_kernel(SamplingKernel kernel) {
  return kernel.sampler == Sampler::resize && kernel.reader > Reader::ycbcr &&
         kernel.taps != Taps::cubic && kernel.taps != Taps::lanczos;
}

template <std::uint32_t number>
Entries entries_of() {
  constexpr auto kernel = SamplingKernel::numbered(number);
  Entries entries;
  if constexpr (kernel.exists()) {
    entries.any =
        reinterpret_cast<const void*>(sample_kernel<kernel.sampler, kernel.reader, kernel.taps>);
  }
  if constexpr (earns_lone_kernel(kernel))
    entries.lone = reinterpret_cast<const void*>(lone_resize_kernel<kernel.reader, kernel.taps>);
  return entries;
}

template <std::uint32_t... i>
std::array<Entries, sizeof...(i)> all_entries(std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return {entries_of<plain_kernels + i>()...};
}

}  // namespace

Entries sampling_entries(std::uint32_t kernel) {
  static const auto entries =
      all_entries(std::make_integer_sequence<std::uint32_t, kernel_count - plain_kernels>());
  return entries[kernel - plain_kernels];
}

}  // namespace nppbatch::detail::kernels::image
