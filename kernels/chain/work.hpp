#pragma once

#include <cstdint>

#include "kernels/chain/launch.hpp"
#include "kernels/image/work.hpp"

// From a launch's tables to what the threads of one block share.
namespace nppbatch::detail::kernels::chain {

using image::Plane;

struct Chain {
  Body body;
  Slot slots[max_chain_slots];
  /// An instruction may read a whole matrix of constants, and use only its own.
  alignas(16) std::uint32_t constants[max_chain_constants + 20];
};

/// Copies the units from `first` on, `step` apart, of a span's body and entry.
NPPBATCH_HOST_DEVICE void copy_chain(const ChainLaunch& launch, const Span& span,
                                     std::uint32_t first, std::uint32_t step, Chain& chain) {
  constexpr std::uint32_t body_units = sizeof(Body) / sizeof(Slot);
  for (std::uint32_t unit = first; unit < body_units + span.units; unit += step) {
    const std::uint32_t own = unit - body_units;
    const Slot* from = unit < body_units
                           ? reinterpret_cast<const Slot*>(launch.bodies + span.body) + unit
                           : launch.entries + span.entry + own;
    const std::uint32_t gap = unit >= body_units + span.slots ? max_chain_slots - span.slots : 0;
    auto* to = static_cast<Slot*>(static_cast<void*>(&chain)) + unit + gap;
    on_device ? void(*to = *from) : void(memcpy(to, from, sizeof(Slot)));
  }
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

/// The views of one item, by their slots.
struct Views {
  struct Planes {
    const Chain& chain;
    std::uint32_t item;

    NPPBATCH_HOST_DEVICE Plane operator[](int slot) const {
      const Slot own = chain.slots[slot];
      return {own.address + item * own.stride, chain.body.pitch[slot]};
    }
  } planes;
  std::int32_t size[2];

  NPPBATCH_HOST_DEVICE Views(const Chain& chain, const Span& span, std::uint32_t item)
      : planes{chain, item},
        size{static_cast<std::int32_t>(span.width), static_cast<std::int32_t>(span.height)} {}
};

/// What a block with a head shares. The head sees the Work that it would have alone.
struct HeadWork : image::Work {
  Chain chain;
  std::uint32_t item;
  Corner source;        ///< As the Head's.
  Corner origin;        ///< Of the tile, in the head's output.
  std::uint32_t* tile;  ///< A plane of elements for each channel.

  /// Sets all but the program and the chain, from a thread each for the words and for the rest.
  NPPBATCH_HOST_DEVICE void take(const ChainLaunch& launch, const Head& head,
                                 const image::Block& block, std::uint32_t part) {
    if (part < max_words) {
      planes[part] = block.plane(part);
      return;
    }
    block.take_sizes(*this);
    thread_rows = launch.thread_rows;
    item = block.item;
    source = head.source;
  }
};

NPPBATCH_HOST_DEVICE image::Block block_of_head(const ChainLaunch& launch, const Span& span,
                                                std::uint32_t number) {
  const Share share(launch, span, number, 0);
  const Head& head = launch.heads[span.head];
  image::Block block;
  block.record = &head.record;
  block.form = launch.forms + span.body;
  block.program = &head.program;
  block.number = number;
  block.item = share.item;
  block.block_of_item = share.tile;
  block.blocks_per_item = span.tiling.tiles;
  block.layout = head.layout;
  return block;
}

}  // namespace nppbatch::detail::kernels::chain
