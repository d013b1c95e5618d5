#include "kernels/tiled/dispatch.hpp"

#include <algorithm>

#include <nppbatch/detail/device/tuning.hpp>

#include "kernels/tiled/size_classes.hpp"

namespace nppbatch::detail::kernels {
namespace {

/// A block of a packed run takes more items once the grid would fill the device this many times.
constexpr std::uint64_t packed_waves = 4;
/// Of items for each group of threads. On an H100 this brings items of one byte near the floor.
constexpr std::uint64_t most_packed_turns = 16;

/// Of an item of bytes that has edges. Wider elements have fewer, and gain only on shorter items.
constexpr std::uint64_t most_packed_bytes = 1000;

/// Up to here, a thread for each element is a few blocks on each multiprocessor.
constexpr std::uint64_t most_single_elements = 1 << 17;

std::uint64_t item_bytes(const KernelLaunch& launch) {
  return launch.launch.record.width * launch.launch.record.height * launch.kernel->element_bytes;
}

/// The items that a block's threads can work on at once.
std::uint32_t side_by_side(const KernelLaunch& launch) {
  return tuning::block_threads >> launch.launch.span.tiling.log_threads;
}

/// Looking an item up matters where it is small, or where a launch is too small to hide that.
bool is_run(const KernelLaunch& launch, const DeviceInfo& info) {
  const Tiling& tiling = launch.launch.span.tiling;
  return launch.kernel->device.run != nullptr && launch.gapless && !launch.device_shaped() &&
         launch.records == nowhere && tiling.tiles == 1 &&
         (tiling.log_threads <= tuning::log_warp_threads ||
          launch.launch.grid.blocks <= 3U * info.multiprocessors);
}

/// Copying a run to shared memory pays where an item is less than a thread's round, or where much
/// of it is single elements at its edges.
bool is_packed(const KernelLaunch& run) {
  const std::uint64_t bytes = item_bytes(run), stride = run.launch.form.stride[0];
  if (bytes == 0 || stride > bytes) return false;
  const bool has_edges = (run.launch.record.word[0] | stride | bytes) % vector_bytes != 0;
  return bytes < tuning::thread_bytes ||
         (has_edges && bytes * run.kernel->element_bytes <= most_packed_bytes);
}

std::uint32_t stretch_of(const KernelLaunch& launch, std::uint32_t resident) {
  const std::uint64_t items = side_by_side(launch);
  return static_cast<std::uint32_t>(
      items * std::min({ceil_div(launch.items, items * resident * packed_waves),
                        tuning::stretch_bytes / (items * item_bytes(launch)), most_packed_turns}));
}

/// Whether the data stay cached from one launch to the next only if each multiprocessor reads the
/// same part every time, as it does in a grid that the device holds at once. On an H100 that is a
/// tenth quicker at 40 MB, and slower at 48.
bool needs_fixed_readers(const KernelLaunch& launch, const tuning::Architecture& architecture,
                         std::uint64_t cache) {
  return architecture.split_cache && launch.kernel->device.repeats && launch.bytes > cache / 2 &&
         launch.bytes <= cache - cache / 8;
}

}  // namespace

Dispatch dispatch(const KernelLaunch& launch, const Bases& bases, const DeviceInfo& info,
                  const std::function<int(const void*)>& resident_blocks) {
  const tuning::Architecture architecture =
      tuning::architecture(info.compute_capability.major * 10 + info.compute_capability.minor);
  const Kernel::Device& kernels = launch.kernel->device;
  const void* lean = launch.short_rows        ? kernels.regions
                     : !launch.gapless        ? nullptr
                     : launch.device_shaped() ? kernels.gapless_device_shaped
                                              : kernels.gapless;

  Dispatch chosen{lean != nullptr ? lean : kernels.any, launch.launch.grid.blocks,
                  launch.placed(bases)};
  chosen.argument.streams_past_cache = launch.bytes > info.l2_cache;
  // A user's kernel may be unknown to this library's CUDA runtime; any fits two blocks.
  const auto resident = [&]() -> std::uint32_t {
    return kernels.launch != nullptr ? 2 * info.multiprocessors : resident_blocks(chosen.kernel);
  };

  const std::uint64_t elements = launch.launch.record.width * launch.launch.record.height;
  if (kernels.single != nullptr && launch.records == nowhere && launch.items == 1 &&
      elements <= most_single_elements) {
    chosen.kernel = kernels.single;
    chosen.blocks = static_cast<std::uint32_t>(
        std::max<std::uint64_t>(ceil_div<std::uint64_t>(elements, tuning::block_threads), 1));
    return chosen;
  }
  if (is_run(launch, info)) {
    chosen.kernel = kernels.run;
    if (is_packed(launch)) {
      chosen.kernel = kernels.packed_run;
      chosen.argument.stretch = stretch_of(launch, resident());
      chosen.blocks = ceil_div(chosen.argument.span.count, chosen.argument.stretch);
    }
  }
  if (chosen.kernel == kernels.gapless_device_shaped && !launch.sorts() &&
      launch.bytes <= launch.items * short_item_bytes) {
    chosen.argument.grid = {};
    chosen.argument.grid.end_of_short = static_cast<std::uint32_t>(launch.items);
    chosen.blocks = ceil_div(chosen.argument.grid.end_of_short, tuning::block_threads);
  }
  if (needs_fixed_readers(launch, architecture, info.l2_cache)) {
    chosen.blocks = std::clamp(chosen.blocks, 1U, resident());
  } else if (launch.sorts()) {
    chosen.blocks = std::clamp(chosen.blocks, 1U, architecture.device_shaped_waves * resident());
  }
  return chosen;
}

}  // namespace nppbatch::detail::kernels
