#pragma once

#include <cstdint>
#include <utility>

#include "kernels/chain/interpreter.hpp"
#include "kernels/stencil/filter.hpp"

// A block's part of a chain that begins with a filter. Its tile has one patch for each thread at
// most, which stays in that thread's registers.
namespace nppbatch::detail::kernels::chain {

struct Patch {
  Values values;
  std::int32_t x, y;  ///< Of its first pixel; x is -1 if there is none.
};

template <std::uint32_t... number>
NPPBATCH_HOST_DEVICE void make_patches(std::uint32_t kernel, const image::Block& block,
                                       image::Work& work, stencil::Lookups& lookups,
                                       std::uint32_t* pixels, image::PerThread<Patch>& patches,
                                       std::integer_sequence<std::uint32_t, number...> /*all*/) {
  const auto keep = [&](std::uint32_t thread, bool /*one_channel*/, std::int32_t x, std::int32_t y,
                        const Values& results) {
    Patch& own = patches[thread];
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) own.values[i] = results[i];
    own.x = x, own.y = y;
  };
  using stencil::StencilKernel;
  ((kernel == number ? stencil::for_each_patch<StencilKernel::numbered(number).combine,
                                               StencilKernel::numbered(number).separable>(
                           block, work, lookups, pixels, keep)
                     : void()),
   ...);
}

NPPBATCH_HOST_DEVICE void filter_tile(const ChainLaunch& launch, const Span& span,
                                      const image::Block& block, HeadWork& work,
                                      stencil::Lookups& lookups, std::uint32_t* pixels) {
  image::PerThread<Patch> patches;
  image::for_each_thread([&](std::uint32_t thread) { patches[thread].x = -1; });
  make_patches(launch.heads[span.head].kernel, block, work, lookups, pixels, patches,
               std::make_integer_sequence<std::uint32_t, stencil::StencilKernel::count>{});

  image::for_each_thread([&](std::uint32_t thread) {
    Patch& own = patches[thread];
    if (own.x < 0) return;
    const bool one_channel = !work.chain.body.pixels;
    stencil::encode_patch(work, one_channel, own.x, own.y, own.values);
    if (!one_channel) image::rearrange<true>(PixelFormat{}, own.values);
    Cells cells{};
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q)
      cells.set(q, own.x, own.y + q, own.y + q < work.size[1], work.size[0]);
    Interpreter<true>(Views(work.chain, span, work.item), cells).run(own.values);
  });
}

}  // namespace nppbatch::detail::kernels::chain
