#include <array>
#include <utility>

#include "kernels/stencil/filter.hpp"

namespace nppbatch::detail::kernels::stencil {
namespace {

template <std::uint32_t... i>
constexpr auto all_filters(std::integer_sequence<std::uint32_t, i...> /*i*/) {
  return std::array{
      filter<StencilKernel::numbered(i).combine, StencilKernel::numbered(i).separable>...};
}

}  // namespace

void run_block_on_host(const ImageLaunch& /*launch*/, std::uint32_t kernel, const Block& block,
                       Work& work) {
  constexpr auto filters =
      all_filters(std::make_integer_sequence<std::uint32_t, StencilKernel::count>());
  // What a tile leaves unwritten only reaches results that are not stored.
  Lookups lookups;
  std::uint32_t pixels[max_tile_words];
  if (begin_filtering(block, work))
    filters[kernel](work, TileShape::of(block.layout), block.block_of_item, lookups, pixels);
}

}  // namespace nppbatch::detail::kernels::stencil
