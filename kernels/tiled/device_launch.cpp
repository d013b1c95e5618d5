#include <algorithm>

#include "kernels/tiled/dispatch.hpp"
#include "kernels/tiled/launcher.hpp"
#include "kernels/tiled/sort_items.hpp"

namespace nppbatch::detail::kernels {

void launch_tiles(const KernelLaunch& launch, const Bases& bases, Target& target) {
  const auto [kernel, blocks, argument] =
      dispatch(launch, bases, target.info(),
               [&target](const void* entry) { return target.resident_blocks(entry); });
  const Kernel::Device& kernels = launch.kernel->device;

  if (launch.sorts()) {
    const KernelLaunch::Sorting& at = launch.sorting;
    const SortItems sort{argument.record,
                         argument.form,
                         launch.kernel->split,
                         launch.kernel->element_bytes,
                         launch.slots,
                         kernel == kernels.gapless_device_shaped,
                         bases.in_zeroed<SortCounters>(at.counters),
                         bases.in_zeroed<std::uint8_t>(at.overlaps),
                         bases.in_scratch<std::uint32_t>(at.items),
                         bases.in_scratch<Span>(at.spans),
                         bases.in_scratch<Grid>(at.grid)};
    if (sort.overlaps != nullptr)
      target.push(
          {find_overlaps_kernel(), overlap_blocks(sort.form.count), overlap_threads, &sort});
    target.push({sort_items_kernel(), sort_blocks(sort.form.count), sort_threads, &sort});
  }
  for (std::uint32_t i = 0; i < launch.preparations(); ++i)
    target.push(
        {kernels.prepare, std::min(blocks, launch.slots), tuning::block_threads, &argument});
  target.push({kernel, blocks, tuning::block_threads, &argument,
               kernels.launch != nullptr ? &kernels : nullptr});
}

}  // namespace nppbatch::detail::kernels
