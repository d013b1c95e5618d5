#include <array>
#include <utility>

#include "kernels/image/block.cuh"
#include "kernels/image/bytes.hpp"
#include "kernels/image/elements.hpp"
#include "kernels/image/moves.hpp"
#include "kernels/image/packs.hpp"
#include "kernels/image/pixels.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

template <std::uint32_t kernel>
constexpr PacksKernel packs = PacksKernel::numbered(kernel);

template <std::uint32_t kernel>
__device__ NPPBATCH_INLINE void run_thread(const Work& work, Spot spot, bool aligned_rows) {
  if constexpr (kernel == elements_kernel) {
    map_elements(work, spot);
  } else if constexpr (kernel == moves_kernel) {
    move_elements(work, spot);
  } else if constexpr (kernel == pixels_kernel) {
    map_pixels(work, spot);
  } else if constexpr (kernel == bytes_kernel) {
    map_bytes(work, spot, aligned_rows);
  } else {
    __shared__ std::uint32_t words[PackStore::words * block_threads];
    map_packs<packs<kernel>.in_bytes, packs<kernel>.out_bytes>(
        work, spot, {words + threadIdx.x, block_threads});
  }
}

template <std::uint32_t kernel>
__global__ void __launch_bounds__(block_threads, 8)
    image_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  const Block block(launch, job_of_block(launch), blockIdx.x);
  stage(launch, block, work);
  run_thread<kernel>(work, spot_of(work, block.layout, block.block_of_item, threadIdx.x),
                     kernel == bytes_kernel && has_aligned_rows(work));
}

template <std::uint32_t kernel>
__global__ void __launch_bounds__(block_threads, lone_resident_blocks(kernel == bytes_kernel))
    lone_image_kernel(const __grid_constant__ LoneLaunch launch) {
  run_thread<kernel>(launch.work, spot_of(launch.work, launch.layout, blockIdx.x, threadIdx.x),
                     launch.aligned_rows);
}

template <std::uint32_t... i>
std::array<Entries, sizeof...(i)> all_entries(std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return {Entries{reinterpret_cast<const void*>(image_kernel<i>),
                  reinterpret_cast<const void*>(lone_image_kernel<i>)}...};
}

}  // namespace

Entries plain_entries(std::uint32_t kernel) {
  static const auto entries =
      all_entries(std::make_integer_sequence<std::uint32_t, plain_kernels>());
  return entries[kernel];
}

}  // namespace nppbatch::detail::kernels::image
