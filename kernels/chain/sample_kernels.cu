#include "kernels/chain/block.cuh"
#include "kernels/chain/sample.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

template <bool heavy>
__global__ void __launch_bounds__(image::block_threads, heavy ? 7 : 8)
    sample_chain(const __grid_constant__ ChainLaunch launch) {
  __shared__ SamplerWork work;
  const Span span = span_of_block(launch);
  const image::Block block = block_of_head(launch, span, blockIdx.x);
  stage(launch, span, block, work);
  sample_tile<heavy>(launch, span, block, work);
}

}  // namespace

const void* sampler_entry(std::uint32_t kernel) {
  return reinterpret_cast<const void*>(kernel == heavy_sampler_kernel ? sample_chain<true>
                                                                      : sample_chain<false>);
}

}  // namespace nppbatch::detail::kernels::chain
