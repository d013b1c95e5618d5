#include "kernels/image/block.cuh"
#include "kernels/match/match.hpp"

namespace nppbatch::detail::kernels::match {
namespace {

/// Where all items have as many blocks, the first block of each starts first. An item's last tiles
/// are its smallest, and so fill the gaps at the end of the launch.
__device__ NPPBATCH_INLINE std::uint32_t block_number(const ImageLaunch& launch) {
  const std::uint32_t each = launch.jobs == 1 ? launch.span.blocks_per_item : launch.blocks_per_job;
  if (each <= 1 || gridDim.x < each) return blockIdx.x;
  const std::uint32_t items = gridDim.x / each;
  return blockIdx.x % items * each + blockIdx.x / items;
}

template <class Scorer, int resident_blocks>
__global__ void __launch_bounds__(block_threads, resident_blocks)
    match_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  __shared__ Shared<Scorer> shared;
  const std::uint32_t number = block_number(launch);
  const Block block(launch, job_of_block(launch, number), number);
  stage(launch, block, work);
  match_tiles(launch, block, work, shared);
}

}  // namespace

Entries entries_of(std::uint32_t kernel) {
  return {kernel == bytes_kernel ? reinterpret_cast<const void*>(match_kernel<ByteScorer, 5>)
                                 : reinterpret_cast<const void*>(match_kernel<FloatScorer, 4>)};
}

}  // namespace nppbatch::detail::kernels::match
