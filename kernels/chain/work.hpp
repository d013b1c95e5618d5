#pragma once

#include <cstdint>

#include "kernels/chain/launch.hpp"
#include "kernels/image/block.hpp"
#include "kernels/image/memory.hpp"

// From a launch's tables to what the threads of one block share.
namespace nppbatch::detail::kernels::chain {

#ifdef __CUDACC__
extern __shared__ uint4 dynamic_shared[];
#endif

struct Chain {
  Span span;
  Body body;
  Slot slots[max_chain_slots];
  /// An instruction may read a whole matrix of constants, and use only its own.
  alignas(16) std::uint32_t constants[max_chain_constants + 20];
};

/// Copies the units from `first` on, `step` apart, of a span, its body and its entry.
NPPBATCH_HOST_DEVICE void copy_chain(const ChainLaunch& launch, const Span& span,
                                     std::uint32_t first, std::uint32_t step, Chain& chain) {
  constexpr std::uint32_t body_units = sizeof(Body) / sizeof(Slot);
  const auto* const body = reinterpret_cast<const Slot*>(launch.bodies + span.body);
  for (std::uint32_t unit = first; unit < body_units + span.units; unit += step) {
    const Slot copy =
        *(unit < body_units ? body + unit : launch.entries + span.entry + (unit - body_units));
    const std::uint32_t gap = unit >= body_units + span.slots ? max_chain_slots - span.slots : 0;
    memcpy(__builtin_assume_aligned(
               reinterpret_cast<char*>(&chain) + sizeof(Span) + (unit + gap) * sizeof(Slot),
               sizeof(Slot)),
           &copy, sizeof copy);
  }
  if (first == 0) chain.span = span;
}

/// A thread's place in its span. Small items share a block, and a large one has several.
struct Share {
  std::uint32_t item, tile;
  std::uint32_t rank;  ///< Among the threads of its tile.
  bool idle;           ///< It is past the last item, and has that one's number.

  NPPBATCH_HOST_DEVICE Share(const ChainLaunch& launch, const Span& span, std::uint32_t block,
                             std::uint32_t thread) {
    const Tiling& tiling = span.tiling;
    const std::uint32_t offset = block - span.first_block;
    item = tiling.tiles > 1 ? offset / tiling.tiles
                            : (offset << (launch.log_threads - tiling.log_threads)) +
                                  (thread >> tiling.log_threads);
    tile = tiling.tiles > 1 ? offset - item * tiling.tiles : 0;
    rank = thread & ((1U << tiling.log_threads) - 1);
    idle = item >= span.items;
    if (idle) item = span.items - 1;
  }
};

struct View {
  std::uint64_t address;
  std::int32_t pitch;

  NPPBATCH_HOST_DEVICE std::uint64_t row(std::int32_t y) const {
    return advanced(address, y, pitch);
  }
};

/// The views of one item, by their slots.
struct Views {
  const Chain& chain;
  std::uint32_t item;

  NPPBATCH_HOST_DEVICE View operator[](int slot) const {
    const Slot own = chain.slots[slot];
    return {own.address + item * own.stride, chain.body.pitch[slot]};
  }
};

/// The rows or columns of the source that a linear filter takes.
struct alignas(16) TwoTaps {
  std::int32_t index[2];
  float weight[2];
};

/// What a block with a head shares. The head sees the Work that it would have alone.
struct HeadWork : image::Work {
  Chain chain;
  std::uint32_t item;
  Corner source;          ///< As the Head's.
  Corner corner, origin;  ///< Of a sampler's tile, in the chain's views and in the head's output.
  std::uint32_t* host_tile;
  bool awaits_item;  ///< A sampler has yet to call `Block::begin_sampling`.

  /// The block's dynamic shared memory. A sampler's has a plane of elements for each channel.
  NPPBATCH_HOST_DEVICE std::uint32_t* tile() const {
#ifdef __CUDA_ARCH__
    return reinterpret_cast<std::uint32_t*>(dynamic_shared);
#else
    return host_tile;
#endif
  }

  /// Sets all but the program and the chain, from a thread each for the words and for the rest.
  NPPBATCH_HOST_DEVICE void take(const ChainLaunch& launch, const Head& head,
                                 const image::Block& block, std::uint32_t part) {
    if (part < max_words) {
      planes[part] = block.plane(part);
      return;
    }
    const Geometry& geometry = block.program->geometry;
    const bool letterbox = geometry.letterbox;
    const bool resizes = geometry.textbook && geometry.mapping == Mapping::stretched;
    awaits_item = geometry.textbook && (!resizes || block.form->shapes.report != nullptr);
    block.take_sizes(*this);
    if (!awaits_item && resizes && size[1] != 0) block.take_resized_item(*this, letterbox);
    thread_rows = launch.thread_rows;
    item = block.item;
    source = head.source;
  }
};

/// What only a sampler's block has besides.
struct SamplerWork : HeadWork {
  TwoTaps rows[max_tile_rows];  ///< Of a linear resize.
  /// Likewise, but with only the second weight, to save room.
  struct {
    std::int32_t index[2];
    float weight;
  } columns[tile_columns];
};

static_assert(
    sizeof(SamplerWork) <= 3552,
    "with the largest tiles of three channels, 8 blocks fit one of Hopper's multiprocessors");

NPPBATCH_HOST_DEVICE image::Block block_of_head(const ChainLaunch& launch, const Span& span,
                                                std::uint32_t number) {
  const Share share(launch, span, number, 0);
  const Head& head = launch.heads[span.head];
  image::Block block;
  block.record = &head.record;
  block.form = launch.forms + span.body;
  block.program = launch.programs + span.program;
  block.number = number;
  block.item = share.item;
  block.block_of_item = share.tile;
  block.blocks_per_item = span.tiling.tiles;
  block.layout = head.layout;
  return block;
}

}  // namespace nppbatch::detail::kernels::chain
