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
                         launch.kernel->element_bytes,
                         launch.slots,
                         reinterpret_cast<SortCounters*>(bases.zeroed + at.counters),
                         reinterpret_cast<std::uint32_t*>(bases.scratch + at.items),
                         reinterpret_cast<Span*>(bases.scratch + at.spans),
                         reinterpret_cast<Grid*>(bases.scratch + at.grid)};
    target.push({sort_items_kernel(), sort_blocks(argument.form.count), sort_threads, &sort});
  }
  if (launch.prepares()) target.push({kernels.prepare, blocks, tuning::block_threads, &argument});
  target.push({kernel, blocks, tuning::block_threads, &argument,
               kernels.launch != nullptr ? &kernels : nullptr});
}

}  // namespace nppbatch::detail::kernels
