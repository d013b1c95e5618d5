// How the executors run a launch of chains. After a sampler or a filter the CPU runs the code of
// each of the GPU's threads. Other chains it runs in strips, and reduces in its own order.
#include "kernels/chain/launcher.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <new>
#include <type_traits>
#include <vector>

#include <nppbatch/detail/device/host_agents.hpp>

#include "kernels/chain/filter.hpp"
#include "kernels/chain/map.hpp"
#include "kernels/chain/reduce.hpp"
#include "kernels/chain/sample.hpp"
#include "kernels/chain/strip.hpp"
#include "kernels/host_threads.hpp"
#include "kernels/image/launcher.hpp"
#include "kernels/registry.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

ChainLaunch argument_of(const KernelLaunch& launch, const Bases& bases) {
  const KernelLaunch::Chains& own = launch.chains;
  return {bases.table<Span>(launch.spans),
          bases.table<Body>(own.bodies),
          bases.table<Slot>(launch.records),
          bases.table<Head>(own.heads),
          bases.table<Form>(launch.forms),
          bases.table<ImageProgram>(launch.images.programs),
          bases.in_scratch<std::byte>(launch.partials),
          bases.in_zeroed<std::uint32_t>(launch.tickets),
          launch.launch.grid.spans,
          launch.images.blocks_per_job,
          own.log_threads,
          launch.images.thread_rows,
          false};
}

void run_on_device(const KernelLaunch& launch, const Bases& bases, Target& target) {
  ChainLaunch argument = argument_of(launch, bases);
  argument.streams_past_cache = launch.bytes > target.info().l2_cache;
  target.push({entry_of(launch.images.kernel), launch.launch.grid.blocks,
               1U << argument.log_threads, &argument, nullptr, launch.images.shared_bytes});
}

void run_head(const ChainLaunch& launch, std::uint32_t kernel, const Span& span,
              std::uint32_t number) {
  const image::Block block = block_of_head(launch, span, number);
  SamplerWork work{};
  work.program = *block.program;
  copy_chain(launch, span, 0, 1, work.chain);
  for (std::uint32_t part = 0; part <= max_words; ++part)
    work.take(launch, launch.heads[span.head], block, part);
  // What these leave unwritten only reaches values that are not stored.
  stencil::Lookups lookups;
  std::uint32_t pixels[stencil::max_tile_words];
  work.host_tile = pixels;
  if (kernel == filter_kernel) return filter_tile(launch, span, block, work, lookups);
  sample_tile<true>(launch, span, block, work);
}

/// Takes the same quads as the GPU's block.
void map_block(const ChainLaunch& launch, const Span& span, const Chain& chain,
               std::uint32_t number) {
  const auto across = static_cast<std::uint32_t>(ceil_div(span.size[0], 4));
  const std::uint32_t quads = launch.thread_rows * quads_at_once(chain.body) * image::block_threads;
  for (std::uint32_t thread = 0; thread < image::block_threads;
       thread += 1U << span.tiling.log_threads) {
    const Share share(launch, span, number, thread);
    if (share.idle) return;
    Strip strip(chain, share.item);
    const std::uint32_t end = std::min(across * span.extent().height, (share.tile + 1) * quads);
    for (std::uint32_t quad = share.tile * quads; quad < end;) {
      const auto x = static_cast<std::int32_t>(quad % across * 4);
      const std::int32_t most =
          std::min(span.size[0] - x, static_cast<std::int32_t>(end - quad) * 4);
      quad += ceil_div(strip.run(x, static_cast<std::int32_t>(quad / across), most), 4);
    }
  }
}

/// Makes a tile's elements in a buffer, and has the shared pass of the catalogue reduce them there.
template <class T>
void reduce_tile(const Span& span, const Chain& chain, const Share& share,
                 typename SharedPass<T>::Partial& partial) {
  const Tile tile = tile_of(span.extent(), span.tiling, share.tile);
  thread_local std::vector<T> buffer;  // So that a warm submit allocates nothing.
  buffer.resize(std::size_t{tile.width} * tile.height);
  const auto left = static_cast<std::int32_t>(tile.x);
  const auto right = static_cast<std::int32_t>(tile.x + tile.width);
  T* next = buffer.data();
  Strip strip(chain, share.item);
  for (std::uint32_t y = tile.y; y < tile.y + tile.height; ++y) {
    for (std::int32_t x = left; x < right;) {
      const std::int32_t made = strip.run(x, static_cast<std::int32_t>(y), right - x);
      strip.copy_to(next);
      x += made, next += made;
    }
  }

  Item item{};
  item.form.option = chain.body.needs;
  item.form.pitch[0] = tile.width * sizeof(T);
  item.record.width = span.size[0];
  item.record.word[0] = reinterpret_cast<std::uintptr_t>(buffer.data()) -
                        tile.y * item.form.pitch[0] - tile.x * sizeof(T);
  if constexpr (std::is_same_v<T, float>) {
    if (only_sums(chain.body)) {  // Several times quicker than a shared pass with one part.
      item.form.word[1].type = parameters_of_all(chain.body).type[0];
      partial = SharedPass<T>(parameters_of_all(chain.body)).identity();
      return host::reduce_tile<Sum<T>>(item, tile, &partial.totals.moments.sum);
    }
  }
  const Type type = chain.body.reduced.type;
  find_kernel({Op::shared_pass, type, type, type, Variant::plain})->host.tile(item, tile, &partial);
}

template <class T>
void finish_item(const Span& span, const Chain& chain, std::uint32_t item,
                 const typename SharedPass<T>::Partial* partials) {
  const SharedPass<T> functor(parameters_of_all(chain.body));
  host::Cascade<SharedPass<T>> parts(functor);
  for (std::uint32_t tile = 0; tile < span.tiling.tiles; ++tile) parts.add(partials[tile]);
  finish_all(functor, parts.total(), {chain, item});
}

/// The last tile of an item to take a ticket finishes it.
template <class T>
void reduce_block(const ChainLaunch& launch, const Span& span, const Chain& chain,
                  std::uint32_t number) {
  using Partial = typename SharedPass<T>::Partial;
  for (std::uint32_t thread = 0; thread < 1U << launch.log_threads;
       thread += 1U << span.tiling.log_threads) {
    const Share share(launch, span, number, thread);
    if (share.idle) return;
    const std::uint32_t tiles = span.tiling.tiles, first = span.first_partial + share.item * tiles;
    Partial only;
    Partial* const partials =
        tiles == 1 ? &only : reinterpret_cast<Partial*>(launch.partials) + first;
    reduce_tile<T>(span, chain, share, partials[share.tile]);
    if (tiles > 1) {
      if (__atomic_add_fetch(launch.tickets + first, 1, __ATOMIC_ACQ_REL) != tiles) return;
      launch.tickets[first] = 0;
    }
    finish_item<T>(span, chain, share.item, partials);
  }
}

void run_on_host(const KernelLaunch& launch, const Bases& bases) {
  const ChainLaunch argument = argument_of(launch, bases);
  // A reduction grows its thread's buffer, and an exception may not leave a parallel loop.
  std::atomic<bool> out_of_memory{false};
  const auto run_blocks = [&](bool parallel) {
#pragma omp parallel for schedule(guided) if (parallel)
    for (std::uint32_t number = 0; number < launch.launch.grid.blocks; ++number) {
      try {
        run_block(argument, launch.images.kernel, number);
      } catch (const std::bad_alloc&) {
        out_of_memory = true;
      }
    }
  };
  with_threads(launch.bytes, std::cref(run_blocks));  // A copy of it would be allocated.
  if (out_of_memory) throw std::bad_alloc();
}

}  // namespace

void run_block(const ChainLaunch& launch, std::uint32_t kernel, std::uint32_t number) {
  const Span& span = launch.spans[image::span_at(launch.spans, launch.span_count, number)];
  if (launch.heads != nullptr) return run_head(launch, kernel, span, number);
  Chain chain{};
  copy_chain(launch, span, 0, 1, chain);
  switch (kernel) {
    case map_kernel:
      return map_block(launch, span, chain, number);
    case bytes_kernel:
      return reduce_block<std::uint8_t>(launch, span, chain, number);
    case words_kernel:
      return reduce_block<std::uint16_t>(launch, span, chain, number);
    case shorts_kernel:
      return reduce_block<std::int16_t>(launch, span, chain, number);
    default:
      return reduce_block<float>(launch, span, chain, number);
  }
}

const Launcher launcher{run_on_device, run_on_host};

}  // namespace nppbatch::detail::kernels::chain
