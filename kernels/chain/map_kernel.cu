#include "kernels/chain/block.cuh"
#include "kernels/chain/map.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

__global__ void __launch_bounds__(image::block_threads, 6)
    map_chain(const __grid_constant__ ChainLaunch launch) {
  __shared__ Chain chain;
  const Span span = span_of_block(launch);
  stage(launch, span, chain);
  map(launch, span, chain, Share(launch, span, blockIdx.x, threadIdx.x));
}

}  // namespace

const void* map_entry() { return reinterpret_cast<const void*>(map_chain); }

}  // namespace nppbatch::detail::kernels::chain
