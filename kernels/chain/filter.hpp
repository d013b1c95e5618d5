#pragma once

#include <cstdint>

#include "kernels/chain/interpreter.hpp"
#include "kernels/stencil/filter.hpp"

// A block's part of a chain that begins with a filter. Its tile has one patch for each thread at
// most, which stays in that thread's registers.
namespace nppbatch::detail::kernels::chain {

struct Patch {
  Values values;
  std::int32_t x, y;  ///< Of its first pixel; x is -1 if there is none.
};

using Patches = image::PerThread<Patch>;

/// Each is a function of its own, since one that spills would slow all the others.
template <std::uint32_t number>
NPPBATCH_OUT_OF_LINE Patches make_patches(const image::Block block, HeadWork& work,
                                          stencil::Lookups& lookups) {
  image::assume_shared(&work, &lookups);
  Patches patches;
  image::for_each_thread([&](std::uint32_t thread) { patches[thread].x = -1; });
  const auto keep = [&](std::uint32_t thread, bool /*one_channel*/, std::int32_t x, std::int32_t y,
                        const Values& results) {
    Patch& own = patches[thread];
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) own.values[i] = results[i];
    own.x = x, own.y = y;
  };
  constexpr auto kernel = stencil::StencilKernel::numbered(number);
  if (stencil::begin_filtering(block, work)) {
    stencil::for_each_patch<kernel.combine, kernel.separable>(
        work, stencil::TileShape::of(block.layout), block.block_of_item, lookups, work.tile(),
        keep);
  }
  return patches;
}

template <std::uint32_t number = 0>
NPPBATCH_HOST_DEVICE Patches patches_of(std::uint32_t kernel, const image::Block& block,
                                        HeadWork& work, stencil::Lookups& lookups) {
  if constexpr (number + 1 < stencil::StencilKernel::count) {
    if (kernel != number) return patches_of<number + 1>(kernel, block, work, lookups);
  }
  return make_patches<number>(block, work, lookups);
}

NPPBATCH_HOST_DEVICE void filter_tile(const ChainLaunch& launch, const Span& span,
                                      const image::Block& block, HeadWork& work,
                                      stencil::Lookups& lookups) {
  Patches patches = patches_of(launch.heads[span.head].kernel, block, work, lookups);
  image::for_each_thread([&](std::uint32_t thread) {
    Patch& own = patches[thread];
    if (own.x < 0) return;
    const bool one_channel = !work.chain.body.pixels;
    stencil::encode_patch(work, one_channel, own.x, own.y, own.values);
    Cells cells = Cells::of_pixels(own.x, own.y, Cells::bits_for(work.size[0] - own.x));
    if (one_channel) {
      cells.enabled &= Cells::all >> 4 * greater(own.y + 4 - work.size[1], 0);
      NPPBATCH_UNROLL
      for (int q = 1; q < 4; ++q) cells.x[q] = own.x, cells.y[q] = own.y + q;
    } else {
      image::rearrange<true>(PixelFormat{}, own.values);
    }
    Interpreter<Reach::any>({work.chain, work.item}, cells).run(own.values);
  });
}

}  // namespace nppbatch::detail::kernels::chain
