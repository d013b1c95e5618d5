#include "kernels/match/match.hpp"

namespace nppbatch::detail::kernels::match {
namespace {

template <class Scorer>
void run_with(const ImageLaunch& launch, const Block& block, const Work& work) {
  Shared<Scorer> shared;
  match_tiles(launch, block, work, shared);
}

}  // namespace

void run_block_on_host(const ImageLaunch& launch, std::uint32_t kernel, const Block& block,
                       Work& work) {
  (kernel == bytes_kernel ? run_with<ByteScorer> : run_with<FloatScorer>)(launch, block, work);
}

}  // namespace nppbatch::detail::kernels::match
