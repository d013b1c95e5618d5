#include "kernels/image/program_lowering.hpp"

#include <algorithm>

#include <nppbatch/error.hpp>

#include "kernels/image/launch.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

/// The threads of an item, and the elements of a row with those that its threads have past its end,
/// are numbered in 32 bits.
constexpr std::uint64_t max_item_blocks = (std::uint64_t{1} << 32U) / block_threads - 1;
constexpr std::uint64_t max_row_elements = INT32_MAX;

constexpr std::uint32_t no_job = UINT32_MAX;

}  // namespace

void ProgramLowering::lower(Jobs jobs) {
  for (const std::uint32_t kernel : used_) groups_[kernel].clear();
  used_.clear();
  std::uint32_t last = no_job, kernel = 0;
  for (const std::uint32_t job : jobs) {
    const Record& record = batch().records[job];
    const Form& form = batch().forms[record.form];
    const bool empty = form.count == 0 || record.width == 0 || record.height == 0;
    if (empty && form.shapes.report == nullptr) continue;
    if (!is_like(job, last)) kernel = kernel_for(job);
    last = job;
    if (groups_[kernel].empty()) used_.push_back(kernel);
    groups_[kernel].push_back(job);
  }
  for (const std::uint32_t used : used_) add_launch(used, groups_[used]);
}

/// Whether the two have one program, the same shapes and one alignment, and so one kernel.
NPPBATCH_INLINE bool ProgramLowering::is_like(std::uint32_t job, std::uint32_t other) const {
  if (other == no_job || batch().program_of[job] != batch().program_of[other]) return false;
  const Record &a = batch().records[job], &b = batch().records[other];
  if (a.form != b.form || a.width != b.width || a.height != b.height) return false;
  std::uint64_t differing_bits = 0;
  for (int word = 0; word < max_words; ++word) {
    const std::uint64_t differing = a.word[word] ^ b.word[word];
    if (differing != 0 && batch().forms[a.form].word[word].role == Role::scalar) return false;
    differing_bits |= differing;
  }
  return differing_bits % pack_bytes == 0;
}

void ProgramLowering::add_launch(std::uint32_t kernel, Jobs jobs) {
  KernelLaunch launch;
  launch.launcher = &launcher_;
  launch.images.kernel = kernel;
  launch.first_job = jobs[0];
  launch.jobs = static_cast<std::uint32_t>(jobs.size());
  launch.launch.record = batch().records[jobs[0]];
  launch.launch.form = batch().form_of(jobs[0]);
  prepare(jobs, launch.images);
  if (jobs.size() == 1) {
    launch.images.program = &program_of(jobs[0]);
    count_job(jobs[0], launch);
  } else {
    write_tables(jobs, launch);
  }
  finish(launch);
  list().append(launch);
}

void ProgramLowering::write_tables(Jobs jobs, KernelLaunch& launch) {
  launch.spans = list().reserve_table(jobs.size() * sizeof(JobSpan));
  launch.records = list().reserve_table(jobs.size() * sizeof(Record));
  auto* span = reinterpret_cast<JobSpan*>(list().table_at(launch.spans));
  auto* record = reinterpret_cast<Record*>(list().table_at(launch.records));
  forms_.clear(batch().forms.size());
  programs_.clear(batch().programs.size());
  for (const std::uint32_t job : jobs) {
    const std::uint32_t first_block = launch.launch.grid.blocks;
    count_job(job, launch);
    *span++ = {first_block, launch.images.blocks_per_item, launch.images.layout,
               programs_.place_of(batch().program_of[job])};
    *record = batch().records[job];
    const Form &form = batch().forms[record->form], &first = launch.launch.form;
    if (form.function != first.function || form.option != first.option)
      launch.name = "several image operations";
    record->form = forms_.place_of(record->form);
    ++record;
  }
  launch.forms = forms_.write(batch().forms, list());
  launch.images.programs = programs_.write(batch().programs, list());
}

/// Adds the job to the launch's totals.
NPPBATCH_INLINE void ProgramLowering::count_job(std::uint32_t job, KernelLaunch& launch) {
  const Record& record = batch().records[job];
  const std::uint64_t items = batch().forms[record.form].count;
  const ImageProgram& program = program_of(job);
  const ItemBlocks own = blocks_for(job, launch.images);
  const std::uint64_t row = record.width * program.out.channels;
  if (row > max_row_elements)
    throw LimitExceeded("a row of an image has at most 2^31 - 1 elements", job);
  if (own.count > max_item_blocks)
    throw LimitExceeded("an image needs 2^32 threads or more; cut it into regions", job);
  const std::uint64_t blocks = std::max<std::uint64_t>(own.count * items, 1);
  checked_blocks(launch.launch.grid.blocks + blocks, job);

  launch.images.blocks_per_item = static_cast<std::uint32_t>(own.count);
  launch.images.layout = own.layout;
  std::uint32_t& each = launch.images.blocks_per_job;
  each = job == launch.first_job || each == blocks ? static_cast<std::uint32_t>(blocks) : 0;
  launch.launch.grid.blocks += static_cast<std::uint32_t>(blocks);
  launch.items += items;
  launch.bytes +=
      items * row * record.height * (program.a.element_bytes + program.out.element_bytes);
}

}  // namespace nppbatch::detail::kernels::image
