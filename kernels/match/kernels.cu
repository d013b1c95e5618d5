#include "kernels/image/block.cuh"
#include "kernels/match/match.hpp"

namespace nppbatch::detail::kernels::match {
namespace {

/// The same object of shared memory, at an address that the compiler cannot work out again. Short
/// of registers, it would spend four instructions on that at every access.
template <class T>
__device__ NPPBATCH_INLINE T& in_register(T& object) {
  const auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(&object));
  return *static_cast<T*>(__cvta_shared_to_generic(__shfl_sync(UINT32_MAX, address, 0)));
}

template <class Scorer, int resident_blocks>
__global__ void __launch_bounds__(block_threads, resident_blocks)
    match_kernel(const __grid_constant__ ImageLaunch launch) {
  __shared__ Work work;
  __shared__ Shared<Scorer> shared;
  const Block block(launch, job_of_block(launch), blockIdx.x);
  stage(launch, block, work);
  match_tiles(launch, block, work, in_register(shared));
}

}  // namespace

const void* entry_of(std::uint32_t kernel) {
  return kernel == bytes_kernel ? reinterpret_cast<const void*>(match_kernel<ByteScorer, 5>)
                                : reinterpret_cast<const void*>(match_kernel<FloatScorer, 4>);
}

}  // namespace nppbatch::detail::kernels::match
