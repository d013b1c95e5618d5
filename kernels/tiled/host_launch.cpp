#include "kernels/tiled/launcher.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

#include <nppbatch/detail/device/items.hpp>

#include "kernels/host_threads.hpp"
#include "kernels/tiled/written_shapes.hpp"

namespace nppbatch::detail::kernels {
namespace {

Tile tile_of(const Item& item, const Tiling& tiling, std::uint32_t index) {
  return tile_of(extent_of(item.form, item.record.width, item.record.height), tiling, index);
}

void finish(const Kernel& kernel, const Launch& launch, ItemId id, const Item& item,
            const void* partials, std::uint32_t count) {
  if (kernel.host.finish == nullptr) return;
  if (item.form.op != Op::shared_pass) return kernel.host.finish(item, partials, count, item);
  const auto first = static_cast<std::uint32_t>(item.record.word[first_member_word]);
  for (std::uint32_t i = 0; i < item.record.word[member_count_word]; ++i) {
    kernel.host.finish(item, partials, count, item_of(launch, {first + i, id.index}));
  }
}

std::byte* slot(const Kernel& kernel, const Launch& launch, const Span& span, std::size_t tile) {
  if (launch.partials == nullptr) return nullptr;
  return static_cast<std::byte*>(launch.partials) + (span.first_slot + tile) * kernel.partial_bytes;
}

void run_block(const Kernel& kernel, const Launch& launch, const Span& span, std::uint32_t block) {
  const std::uint32_t share = tuning::block_threads >> span.tiling.log_threads;
  const std::uint32_t tiles = span.tiling.tiles, first = block / tiles * share,
                      tile = block % tiles;
  alignas(max_partial_alignment) std::byte partial[max_partial_bytes];
  for (std::uint32_t unit = first; unit < std::min(span.count, first + share); ++unit) {
    const ItemId id = id_of(launch, span, unit);
    const Item item = item_of<true, true>(launch, id);
    if (kernel.host.tile != nullptr) {
      kernel.host.tile(
          item, tile_of(item, span.tiling, tile),
          tiles == 1 ? partial : slot(kernel, launch, span, std::size_t{unit} * tiles + tile));
    }
    if (tiles == 1) finish(kernel, launch, id, item, partial, 1);
  }
}

void run_spans(const Kernel& kernel, const Launch& launch, bool parallel) {
  const Span* spans = launch.spans != nullptr ? launch.spans : &launch.span;
  const Span* end = spans + launch.grid.spans;
#pragma omp parallel for schedule(guided) if (parallel)
  for (std::uint32_t block = 0; block < launch.grid.blocks; ++block) {
    const Span& span =
        *(std::partition_point(spans, end, [&](const Span& s) { return s.first_block <= block; }) -
          1);
    run_block(kernel, launch, span, block - span.first_block);
  }

  for (const Span* span = spans; span != end && span->tiling.tiles > 1; ++span) {
#pragma omp parallel for if (parallel && kernel.host.tile == nullptr && span->count > 1)
    for (std::uint32_t unit = 0; unit < span->count; ++unit) {
      const ItemId id = id_of(launch, *span, unit);
      finish(kernel, launch, id, item_of(launch, id),
             slot(kernel, launch, *span, std::size_t{unit} * span->tiling.tiles),
             span->tiling.tiles);
    }
  }
}

/// Marks each shape that overlaps an earlier one as bad. It sweeps along the axis that they cover
/// fewer times over, so that each is compared with few.
void mark_overlaps(std::vector<Shape>& shapes, const Record& whole) {
  double widths = 0, heights = 0;
  for (const Shape& shape : shapes)
    widths += static_cast<double>(shape.width), heights += shape.height;
  const bool down = heights * static_cast<double>(whole.width) < widths * whole.height;
  const auto start = [&](std::uint32_t item) { return down ? shapes[item].y : shapes[item].x; };

  std::vector<std::uint32_t> order(shapes.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](auto a, auto b) { return start(a) < start(b); });
  for (auto a = order.begin(); a != order.end(); ++a) {
    const std::uint64_t end = start(*a) + (down ? shapes[*a].height : shapes[*a].width);
    for (auto b = a + 1; b != order.end() && start(*b) < end; ++b) {
      if (meet(shapes[*a], shapes[*b])) shapes[std::max(*a, *b)].bad = true;
    }
  }
}

/// The host can read the shapes itself, so it gives each item a span and runs those.
void run_device_shaped(const Kernel& kernel, Launch launch, bool parallel) {
  const ItemCount count = count_of(launch.form);
  std::vector<std::uint32_t> items(count.items + std::size_t{1});
  std::vector<Span> spans;
  std::uint32_t blocks = 0, slots = 0, unsplit = 0, first_bad = 0;
  std::int64_t bad = 0;
  const Form& form = launch.form;
  std::vector<Shape> written(may_write_twice(form) ? count.items : 0);
  for (std::uint32_t index = 0; index < written.size(); ++index)
    written[index] = fitting_shape_of(form, launch.record, index);
  mark_overlaps(written, launch.record);

  for (std::uint32_t index = 0, end = count.items; index < end; ++index) {
    const Shape shape =
        written.empty() ? fitting_shape_of(form, launch.record, index) : written[index];
    if (shape.bad && bad++ == 0) {
      first_bad = index;
      end = end_of_written(form, count.items, bad, first_bad);
    }
    if (shape.bad && maps(form)) continue;
    const Tiling tiling = tiling_of(extent_of(form, shape.width, shape.height),
                                    kernel.element_bytes, 0, kernel.split);
    if (tiling.tiles == 1) {
      items[unsplit++] = index;
      continue;
    }
    const auto place = static_cast<std::uint32_t>(count.items - 1 - spans.size());
    items[place] = index;
    spans.push_back({blocks, 1, 0, 0, place, slots, tiling});
    blocks = slots += tiling.tiles;
  }
  spans.push_back({blocks, unsplit, 0, 0, 0, 0, {tuning::log_warp_threads, 1, 1, 0, 0}});

  std::vector<std::byte> partials(std::size_t{slots} * kernel.partial_bytes);
  launch.items = items.data();
  launch.spans = spans.data();
  launch.partials = partials.data();
  launch.grid = {static_cast<std::uint32_t>(spans.size()),
                 blocks + static_cast<std::uint32_t>(spans.back().blocks())};
  run_spans(kernel, launch, parallel);
  if (auto* report = static_cast<ShapeReport*>(launch.form.shapes.report)) {
    *report = report_of(count, bad, first_bad);
  }
}

void run_launch(const KernelLaunch& launch, const Bases& bases, bool parallel) {
  if (launch.sorts()) return run_device_shaped(*launch.kernel, launch.launch, parallel);
  run_spans(*launch.kernel, launch.placed(bases), parallel);
}

}  // namespace

void run_tiles_on_host(const KernelLaunch& launch, const Bases& bases) {
  with_threads(launch.bytes, [&](bool parallel) { run_launch(launch, bases, parallel); });
}

}  // namespace nppbatch::detail::kernels
