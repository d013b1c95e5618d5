#include "kernels/image/launcher.hpp"

#include "kernels/host_threads.hpp"
#include "kernels/image/bytes.hpp"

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
  if (own.program != nullptr) argument.program = *own.program;
  return argument;
}

Work work_of(const ImageLaunch& launch, const Block& block) {
  Work work;
  work.program = *block.program;
  for (std::uint32_t word = 0; word < max_words; ++word) work.planes[word] = block.plane(word);
  block.take_sizes(launch, work);
  return work;
}

LoneLaunch lone_argument_of(const ImageLaunch& launch) {
  const Block block(launch, 0, 0);
  LoneLaunch lone{work_of(launch, block), block.layout, false};
  Work& work = lone.work;
  if (work.program.geometry.mapping == Mapping::stretched) block.take_item(work);
  if (work.program.stencil.isolated) Block::take_isolated_item(work);
  lone.aligned_rows = has_aligned_rows(work);
  return lone;
}

}  // namespace

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target,
                      EntriesOf* entries_of) {
  const ImageLaunch argument = argument_of(launch, bases);
  const Entries entries = entries_of(launch.images.kernel);
  const auto push = [&](const void* kernel, const auto& its_argument) {
    target.push({kernel, launch.launch.grid.blocks, block_threads, &its_argument, nullptr,
                 launch.images.shared_bytes});
  };
  if (entries.lone != nullptr && is_lone(launch.jobs, argument.form))
    return push(entries.lone, lone_argument_of(argument));
  push(entries.any, argument);
}

void launch_on_host(const KernelLaunch& launch, const Bases& bases, HostBlock* run_block) {
  const ImageLaunch argument = argument_of(launch, bases);
  with_threads(launch.bytes, [&](bool parallel) {
#pragma omp parallel for schedule(guided) if (parallel)
    for (std::uint32_t number = 0; number < launch.launch.grid.blocks; ++number) {
      const Block block(argument, span_at(argument.spans, argument.jobs, number), number);
      Work work = work_of(argument, block);
      run_block(argument, launch.images.kernel, block, work);
    }
  });
}

}  // namespace nppbatch::detail::kernels::image
