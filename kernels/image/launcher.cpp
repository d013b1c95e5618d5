#include "kernels/image/launcher.hpp"

#include "kernels/host_threads.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

ImageLaunch argument_of(const KernelLaunch& launch, const Bases& bases) {
  const KernelLaunch::Images& own = launch.images;
  const Launch placed = launch.placed(bases);
  ImageLaunch argument{bases.table<JobSpan>(launch.spans),
                       placed.records,
                       placed.forms,
                       bases.table<ImageProgram>(own.programs),
                       bases.table<float>(own.lanczos),
                       static_cast<std::byte*>(placed.partials),
                       placed.tickets,
                       launch.jobs,
                       own.blocks_per_job,
                       own.thread_rows,
                       {0, own.blocks_per_item, own.layout, 0},
                       placed.record,
                       placed.form,
                       {}};
  if (own.program != nullptr) argument.work.program = *own.program;
  return argument;
}

/// Fills in all of a block's work but its program.
void place_work(const ImageLaunch& launch, const Block& block, Work& work) {
  for (std::uint32_t word = 0; word < max_words; ++word) work.planes[word] = block.plane(word);
  block.take_sizes(launch, work);
}

}  // namespace

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target,
                      EntriesOf* entries_of) {
  ImageLaunch argument = argument_of(launch, bases);
  const Entries entries = entries_of(launch.images.kernel);
  const bool lone = entries.lone != nullptr && is_lone(launch.jobs, argument.form);
  if (lone) {
    const Block block(argument, 0, 0);
    Work& work = argument.work;
    place_work(argument, block, work);
    if (work.program.geometry.mapping == Mapping::stretched) block.take_item(work);
    if (work.program.stencil.isolated) Block::take_isolated_item(work);
  }
  target.push({lone ? entries.lone : entries.any, launch.launch.grid.blocks, block_threads,
               &argument, nullptr, launch.images.shared_bytes});
}

void launch_on_host(const KernelLaunch& launch, const Bases& bases, HostBlock* run_block) {
  const ImageLaunch argument = argument_of(launch, bases);
  with_threads(launch.bytes, [&](bool parallel) {
#pragma omp parallel for schedule(guided) if (parallel)
    for (std::uint32_t number = 0; number < launch.launch.grid.blocks; ++number) {
      const Block block(argument, span_at(argument.spans, argument.jobs, number), number);
      Work work;
      work.program = *block.program;
      place_work(argument, block, work);
      run_block(argument, launch.images.kernel, block, work);
    }
  });
}

}  // namespace nppbatch::detail::kernels::image
