#include "kernels/chain/block.cuh"
#include "kernels/chain/map.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

__global__ void __launch_bounds__(image::block_threads, 8)
    map_chain(const __grid_constant__ ChainLaunch launch) {
  __shared__ Chain chain;
  stage(launch, chain);
  __shared__ Cells cells[image::block_threads];
  map(launch, chain, Share(launch, chain.span, blockIdx.x, threadIdx.x), cells[threadIdx.x]);
}

}  // namespace

const void* map_entry() { return reinterpret_cast<const void*>(map_chain); }

}  // namespace nppbatch::detail::kernels::chain
