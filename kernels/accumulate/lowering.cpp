#include "kernels/lowering.hpp"

#include <nppbatch/error.hpp>

#include "kernels/accumulate/block.hpp"
#include "kernels/host_threads.hpp"
#include "kernels/image/launcher.hpp"
#include "kernels/key_sort.hpp"

namespace nppbatch::detail::kernels {
namespace accumulate {
namespace {

AccumulateLaunch argument_of(const KernelLaunch& launch, const Bases& bases) {
  return {reinterpret_cast<const Accumulation*>(bases.tables + launch.spans),
          reinterpret_cast<const Term*>(bases.tables + launch.records), launch.launch.grid.spans};
}

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target) {
  const AccumulateLaunch argument = argument_of(launch, bases);
  target.push({entry(), launch.launch.grid.blocks, image::block_threads, &argument});
}

void launch_on_host(const KernelLaunch& launch, const Bases& bases) {
  const AccumulateLaunch all = argument_of(launch, bases);
  with_threads(launch.bytes, [&](bool parallel) {
#pragma omp parallel for schedule(guided) if (parallel)
    for (std::uint32_t block = 0; block < launch.launch.grid.blocks; ++block)
      run_on_host(all, block);
  });
}

constexpr Launcher launcher{launch_on_device, launch_on_host};

/// Unlike any other family's, its jobs need not be independent: those with one output are the terms
/// of one accumulation.
class AccumulateLowering final : public Lowering {
 public:
  void lower(Jobs jobs) override {
    outputs_.clear();
    for (const std::uint32_t job : jobs)
      outputs_.add(batch().records[job].word[last_view_of(batch().form_of(job))], job);
    accumulations_.clear();
    terms_.clear();
    KernelLaunch launch;
    launch.launcher = &launcher;
    launch.name = "accumulation";
    launch.first_job = jobs[0];
    launch.jobs = static_cast<std::uint32_t>(jobs.size());

    const Slice<const KeySort::Pair> sorted = outputs_.sorted();
    for (const auto *first = sorted.begin(), *end = first; first != sorted.end(); first = end) {
      while (end != sorted.end() && end->key == first->key) ++end;
      add({first, static_cast<std::size_t>(end - first)}, launch);
    }
    launch.launch.grid.spans = static_cast<std::uint32_t>(accumulations_.size());
    launch.spans = list().add_table(accumulations_);
    launch.records = list().add_table(terms_);
    list().append(launch);
  }

 private:
  void add(Slice<const KeySort::Pair> jobs, KernelLaunch& launch) {
    const std::uint32_t lead = jobs[0].value;
    const Record& record = batch().records[lead];
    const Form& form = batch().forms[record.form];
    const std::uint32_t out = last_view_of(form), in_place = words_in_place(form, record, out);
    // The term's words are the first that are neither the output nor the same view.
    const std::uint32_t a = in_place == 1 ? 1 : 0, b = a + 1 < out ? a + 1 : out + 1;
    const auto steps_of = [&](std::uint32_t word) {
      return Accumulation::Steps{form.pitch[word], form.stride[word]};
    };

    Accumulation& own = accumulations_.append();
    own = {launch.launch.grid.blocks,
           0,
           static_cast<std::uint32_t>(terms_.size()),
           static_cast<std::uint32_t>(jobs.size()),
           static_cast<std::uint32_t>(record.width),
           record.height,
           record.word[out],
           steps_of(out),
           {steps_of(a), steps_of(b)},
           form.op,
           form.word[out].type,
           in_place == 1,
           {},
           {}};
    if (form.op == Op::image) {
      own.program = batch().programs[batch().program_of[lead]];
      own.width *= own.program.out.channels;
      own.updates_first = in_place == 1U << own.program.a.view;
    }
    for (const KeySort::Pair& job : jobs) {
      const Record& term = batch().records[job.value];
      terms_.append() = {{term.word[a], term.word[b]}};
    }

    const std::uint64_t elements = std::uint64_t{own.width} * own.height;
    own.blocks_per_item =
        static_cast<std::uint32_t>(ceil_div<std::uint64_t>(elements, image::block_threads));
    launch.launch.grid.blocks =
        checked_blocks(launch.launch.grid.blocks + own.blocks_per_item * form.count, lead);
    launch.items += form.count * jobs.size();
    launch.bytes += form.count * jobs.size() * elements * facts_of(own.type).bytes;
  }

  KeySort outputs_;
  Array<Accumulation> accumulations_;
  Array<Term> terms_;
};

}  // namespace

void run_on_host(const AccumulateLaunch& launch, std::uint32_t block) {
  const std::uint32_t own = image::span_at(launch.accumulations, launch.count, block);
  run_block(launch.accumulations[own], launch.terms, block);
}

}  // namespace accumulate

template <>
std::unique_ptr<Lowering> make_lowering<Family::accumulate>() {
  return std::make_unique<accumulate::AccumulateLowering>();
}

}  // namespace nppbatch::detail::kernels
