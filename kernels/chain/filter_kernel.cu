#include "kernels/chain/block.cuh"
#include "kernels/chain/filter.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

static_assert(sizeof(HeadWork) + sizeof(stencil::Lookups) + 4 * stencil::max_tile_words + 128 <=
                  48 << 10,
              "a kernel has no more shared memory unless it asks");

__global__ void __launch_bounds__(image::block_threads, 6)
    filter_chain(const __grid_constant__ ChainLaunch launch) {
  __shared__ HeadWork work;
  __shared__ stencil::Lookups lookups;
  const Span span = span_of_block(launch);
  const image::Block block = block_of_head(launch, span, blockIdx.x);
  stage(launch, span, block, work);
  __syncthreads();
  filter_tile(launch, span, block, work, lookups);
}

}  // namespace

const void* filter_entry() { return reinterpret_cast<const void*>(filter_chain); }

}  // namespace nppbatch::detail::kernels::chain
