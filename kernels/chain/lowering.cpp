#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <nppbatch/error.hpp>

#include "kernels/chain/compiled_chain.hpp"
#include "kernels/chain/launcher.hpp"
#include "kernels/reduce/statistics.hpp"
#include "kernels/registry.hpp"
#include "kernels/stencil/lowering.hpp"

namespace nppbatch::detail::kernels {
namespace chain {
namespace {

/// The bodies that are kept to compare chains with. A loop has a few for each of its chains: some
/// iterations store what the others drop.
constexpr std::size_t kept_bodies = 8;

/// About as many as a large GPU runs at once.
constexpr std::uint64_t enough_threads = 100'000;
constexpr std::uint32_t max_passes = 4;

constexpr std::uint32_t unplaced = UINT32_MAX;

std::uint32_t log_ceiling(std::uint64_t count) {
  return count <= 1 ? 0 : 64 - __builtin_clzll(count - 1);
}

/// The chains of a wave that use one kernel.
struct Group {
  Array<Span> spans;
  Array<Slot> entries;
  Array<Body> bodies;
  Array<Head> heads;
  Array<Form> forms;
  Array<ImageProgram> programs;
  /// The table of an earlier wave. A loop that stays in order has the same bodies in each.
  std::size_t last_bodies = nowhere;
  std::uint32_t first_job = 0, jobs = 0;
  std::uint32_t shared_bytes = 0;
  std::uint32_t channels = 0;    ///< The most that a sampler writes.
  bool converts = false;         ///< A sampler reads through a conversion.
  bool wants_registers = false;  ///< A sampler has a reader for any channels.

  void clear() {
    spans.clear(), entries.clear(), bodies.clear(), heads.clear(), forms.clear(), programs.clear();
    jobs = shared_bytes = channels = 0;
    converts = wants_registers = false;
  }
};

class ChainLowering final : public Lowering {
 public:
  void lower(Jobs jobs) override {
    for (Group& group : groups_) group.clear();
    for (Known& known : known_) known.places.fill(unplaced);
    const Slice<const Link> links = batch().links;
    for (const std::uint32_t* next = jobs.begin(); next != jobs.end();) {
      // A conversion that is stored also runs by itself, and is not among these jobs.
      const std::uint32_t first = *next - (links[*next].joins() ? 1 : 0);
      std::uint32_t end = first + 1;
      while (end < links.size() && links[end].joins()) ++end;
      add_chain(first, end, end - *next);
      next += end - *next;
    }
    for (std::uint32_t kernel = 0; kernel < kernel_count; ++kernel) {
      if (!groups_[kernel].spans.empty()) add_launch(kernel, groups_[kernel]);
    }
  }

 private:
  struct Known {
    CompiledChain chain;
    std::array<std::uint32_t, kernel_count> places;  ///< Among the bodies of each group.
    /// The group, the span and the first job of the last chain that got a span.
    std::uint32_t kernel, span, first;
  };

  void take_new_batch() override {
    compiled_ = 0;
    for (Group& group : groups_) group.last_bodies = nowhere;
  }

  Known& find_body(std::uint32_t first, std::uint32_t end) {
    if (last_ < compiled_ && known_[last_].chain.fits(first, end)) return known_[last_];
    for (last_ = 0; last_ < std::min(compiled_, kept_bodies); ++last_) {
      if (known_[last_].chain.fits(first, end)) return known_[last_];
    }
    Known& fresh = known_[last_ = compiled_++ % kept_bodies];
    fresh.chain.compile(batch(), first, end);
    fresh.places.fill(unplaced);
    return fresh;
  }

  void add_chain(std::uint32_t first, std::uint32_t end, std::uint32_t jobs) {
    Known& known = find_body(first, end);
    CompiledChain& chain = known.chain;
    const bool new_constants = chain.take_constants(first);
    Span span = shape_of(chain, first);
    const std::uint32_t kernel = kernel_for(chain, first, span);
    Group& group = groups_[kernel];
    if (group.jobs == 0) group.first_job = end - jobs;
    group.jobs += jobs;

    std::uint32_t& body = known.places[kernel];
    const bool follows = body != unplaced && known.kernel == kernel;
    if (body == unplaced) {
      body = static_cast<std::uint32_t>(group.bodies.size());
      group.bodies.append() = chain.body();
      if (chain.head() != Part::none) group.forms.append() = chain.head_form();
    } else if (follows && !new_constants && chain.head() == Part::none &&
               extend_run(chain, first, span, group.spans[known.span], group)) {
      return;
    }
    span.body = body;
    span.entry = static_cast<std::uint32_t>(group.entries.size());
    span.slots = static_cast<std::uint8_t>(chain.slots());
    span.units = static_cast<std::uint8_t>(chain.units());
    group.entries.resize(span.entry + span.units);
    chain.write_entry(first, group.entries.data() + span.entry);
    if (chain.head() != Part::none) {
      const bool same = follows && batch().program_of[chain.head_job(first)] ==
                                       batch().program_of[chain.head_job(known.first)];
      if (!same) group.programs.append() = chain.head_program(first);
      span.program = same ? group.spans[known.span].program
                          : static_cast<std::uint32_t>(group.programs.size() - 1);
      add_head(chain, first, span, group);
    }
    known.first = first;
    known.kernel = kernel;
    known.span = static_cast<std::uint32_t>(group.spans.size());
    group.spans.append() = span;
  }

  /// A span with only its items and their shape.
  Span shape_of(const CompiledChain& chain, std::uint32_t first) const {
    const Record& record = batch().records[chain.shape_job(first)];
    Span span{};
    span.items = static_cast<std::uint32_t>(batch().forms[record.form].count);
    span.size[0] = span.row_width = static_cast<std::int32_t>(record.width);
    span.size[1] = static_cast<std::int32_t>(record.height);
    if (record.height == 1 || chain.head() != Part::none) return span;
    // A sum of floats takes the rows as one wherever its own input has no gaps.
    const Body& body = chain.body();
    const bool gapless = chain.is_gapless(record.width);
    span.wraps =
        !gapless && body.reduced.type == Type::f32 &&
        static_cast<std::uint64_t>(body.pitch[body.reduced.view]) == record.width * sizeof(float);
    if (gapless || span.wraps != 0) span.size[0] *= std::exchange(span.size[1], 1);
    return span;
  }

  std::uint32_t kernel_for(const CompiledChain& chain, std::uint32_t first,
                           const Span& span) const {
    const Body& body = chain.body();
    if (chain.head() == Part::filter) return filter_kernel;
    if (chain.head() == Part::sampler) {
      const ImageProgram& program = batch().programs[batch().program_of[chain.head_job(first)]];
      return program.geometry.filter <= Filter::linear ? light_sampler_kernel
                                                       : heavy_sampler_kernel;
    }
    switch (body.reduced.type) {  // clang-format off
      case Type::none: return map_kernel;
      case Type::u8: return bytes_kernel;
      case Type::u16: return words_kernel;
      case Type::s16: return shorts_kernel;
      default: break;
    }  // clang-format on
    if (!only_sums(body) || body.pixels || span.wraps != 0) return floats_kernel;
    const bool long_row = span.size[1] == 1 && log_threads_for(span.size[0] * sizeof(float)) ==
                                                   tuning::log_block_threads;
    return long_row ? row_sum_kernel : sum_kernel;
  }

  /// Makes a chain of one item the next item of `run`, if it has that shape and is evenly spaced.
  bool extend_run(const CompiledChain& chain, std::uint32_t first, const Span& own, Span& run,
                  Group& group) const {
    if (own.items != 1 || own.pixels() != run.pixels() || own.row_width != run.row_width)
      return false;
    Slot* const slots = group.entries.data() + run.entry;
    for (std::uint32_t i = 0; i < run.slots; ++i) {
      const std::uint64_t distance = chain.address_of(first, i) - slots[i].address;
      if (run.items == 1) slots[i].stride = distance;
      if (distance != run.items * slots[i].stride) return false;
    }
    ++run.items;
    return true;
  }

  void add_head(const CompiledChain& chain, std::uint32_t first, Span& span, Group& group) const {
    span.head = static_cast<std::uint32_t>(group.heads.size());
    const ImageProgram& program = group.programs[span.program];
    Head& head = group.heads.append() = chain.head_of(first, program);
    group.channels = std::max<std::uint32_t>(group.channels, program.out.channels);
    if (chain.head() != Part::filter) {
      group.converts = group.converts || chain.body().first_step != 0;
      group.wants_registers =
          group.wants_registers ||
          image::SamplingKernel::numbered(head.kernel).reader < image::Reader::ycbcr;
      return;
    }
    const stencil::Tiles tiles = stencil::tiles_for(batch(), chain.head_job(first), 1);
    head.layout = tiles.shape.layout();
    span.tiling = {log_block_threads, static_cast<std::uint32_t>(tiles.count), 1, 0, 0};
    group.shared_bytes = std::max(group.shared_bytes, tiles.shared_bytes);
  }

  /// In a large launch a thread takes more, which shares the cost of finding its work.
  static std::uint32_t grown(std::uint32_t least, std::uint32_t most, std::uint64_t threads) {
    for (; 2 * least <= most && threads >= 2 * enough_threads; threads /= 2) least *= 2;
    return least;
  }

  static void tile_maps(Group& group, KernelLaunch& launch) {
    const auto threads_for = [&](const Span& span) {
      return ceil_div<std::uint32_t>(ceil_div(span.size[0], 4) * span.size[1],
                                     group.bodies[span.body].pixels ? 1U : 4U);
    };
    std::uint64_t threads = 0;
    for (const Span& span : group.spans) threads += std::uint64_t{threads_for(span)} * span.items;
    const std::uint32_t passes = launch.images.thread_rows = grown(1, max_passes, threads);
    for (Span& span : group.spans) {
      span.tiling = {std::min(log_ceiling(threads_for(span)), log_block_threads),
                     ceil_div(threads_for(span), passes * image::block_threads), 1, 0, 0};
    }
  }

  static void tile_samplers(Group& group, std::uint64_t pixels, KernelLaunch& launch) {
    constexpr std::uint32_t strips = image::block_threads / tile_columns;
    const std::uint32_t most_rows = max_tile_rows / strips;
    launch.images.thread_rows = grown(image::strip_rows, most_rows, pixels / image::strip_rows);
    // A small launch needs the threads more.
    if (group.converts || (group.wants_registers && launch.images.thread_rows > image::strip_rows))
      launch.images.kernel = heavy_sampler_kernel;
    // The tallest span's tiles are evened out, or its last would have warps with nothing to do.
    std::uint32_t tallest = 1;
    for (const Span& span : group.spans) tallest = std::max<std::uint32_t>(tallest, span.size[1]);
    const std::uint32_t tiles = ceil_div(tallest, strips * launch.images.thread_rows);
    launch.images.thread_rows =
        image::round_up<std::uint32_t>(ceil_div(tallest, strips * tiles), image::strip_rows);
    const std::uint32_t rows = strips * launch.images.thread_rows;
    for (Span& span : group.spans) {
      const std::uint32_t across = ceil_div<std::uint32_t>(span.size[0], tile_columns);
      span.tiling = {log_block_threads, across * ceil_div<std::uint32_t>(span.size[1], rows),
                     across, 0, 0};
    }
    group.shared_bytes = group.channels * rows * tile_columns * sizeof(std::uint32_t);
  }

  /// Items are cut up as floats would be alone. A block has no more threads than some span can use.
  static void tile_reductions(Group& group, KernelLaunch& launch) {
    std::uint32_t log_threads = tuning::log_warp_threads;
    for (Span& span : group.spans) {
      span.tiling = tiling_of(span.extent(), sizeof(float));
      log_threads = std::max(log_threads, span.tiling.log_threads + log_ceiling(span.items));
    }
    launch.chains.log_threads = std::min(log_threads, tuning::log_block_threads);
    if (launch.images.kernel != sum_kernel)
      group.shared_bytes = 16 * sizeof(std::uint32_t) << launch.chains.log_threads;
  }

  void number_blocks(Group& group, KernelLaunch& launch) const {
    std::uint64_t blocks = 0, partials = 0;
    std::uint32_t& each = launch.images.blocks_per_job;
    for (Span& span : group.spans) {
      const std::uint64_t sharing = 1U << (launch.chains.log_threads - span.tiling.log_threads);
      const std::uint64_t own = ceil_div<std::uint64_t>(span.items, sharing) * span.tiling.tiles;
      each = blocks == 0 || each == own ? static_cast<std::uint32_t>(own) : 0;
      span.first_block = static_cast<std::uint32_t>(blocks);
      span.first_partial = static_cast<std::uint32_t>(partials);
      blocks = checked_blocks(blocks + own, group.first_job);
      if (span.tiling.tiles > 1) partials += own;
    }
    launch.launch.grid = {static_cast<std::uint32_t>(group.spans.size()),
                          static_cast<std::uint32_t>(blocks)};
    const Type type = group.bodies[0].reduced.type;
    if (type == Type::none || partials == 0) return;
    const Kernel* const pass = find_kernel({Op::shared_pass, type, type, type, Variant::plain});
    launch.partials = list().reserve_scratch(partials * pass->partial_bytes);
    launch.tickets = list().reserve_zeroed(partials * sizeof(std::uint32_t));
  }

  void add_launch(std::uint32_t kernel, Group& group) {
    KernelLaunch launch;
    launch.launcher = &launcher;
    launch.name = "chain";
    launch.images.kernel = kernel;
    launch.chains.log_threads = log_block_threads;
    launch.first_job = group.first_job;
    launch.jobs = group.jobs;
    std::uint64_t pixels = 0;
    for (const Span& span : group.spans) {
      launch.items += span.items;
      pixels += std::uint64_t{span.pixels()} * span.items;
    }
    launch.bytes = pixels * sizeof(float);

    if (kernel == map_kernel) {
      tile_maps(group, launch);
    } else if (kernel >= row_sum_kernel) {
      tile_reductions(group, launch);
    } else if (kernel != filter_kernel) {
      tile_samplers(group, pixels, launch);
    }
    number_blocks(group, launch);
    launch.images.shared_bytes = group.shared_bytes;
    launch.spans = list().add_table(group.spans);
    launch.records = list().add_table(group.entries);
    launch.forms = list().add_table(group.forms);
    launch.images.programs = list().add_table(group.programs);
    launch.chains.bodies = group.last_bodies = list().share_table(group.bodies, group.last_bodies);
    launch.chains.heads = list().add_table(group.heads);
    list().append(launch);
  }

  std::array<Known, kept_bodies> known_{};
  std::size_t compiled_ = 0, last_ = 0;
  std::array<Group, kernel_count> groups_;
};

}  // namespace
}  // namespace chain

template <>
std::unique_ptr<Lowering> make_lowering<Family::chain>() {
  return std::make_unique<chain::ChainLowering>();
}

}  // namespace nppbatch::detail::kernels
