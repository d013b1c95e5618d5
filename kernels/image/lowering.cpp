#include "kernels/lowering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

#include <nppbatch/error.hpp>

#include "kernels/image/dispatch.hpp"
#include "kernels/image/filters.hpp"

namespace nppbatch::detail::kernels {
namespace image {
namespace {

/// The threads of an item, and the elements of a row with those that its threads have past its end,
/// are numbered in 32 bits.
constexpr std::uint64_t max_item_blocks = (std::uint64_t{1} << 32U) / block_threads - 1;
constexpr std::uint64_t max_row_elements = INT32_MAX;

/// As NPP has it: each entry is rounded to eight decimal places.
const std::array<float, lanczos_entries>& lanczos_table() {
  static const auto table = [] {
    const auto sinc = [](float x) {
      const double angle = static_cast<float>(x * M_PI);
      return static_cast<float>(std::sin(angle) / angle);
    };
    std::array<float, lanczos_entries> entries{1};
    for (int i = 1; i < 3 * lanczos_steps; ++i) {
      const auto x = static_cast<float>(static_cast<double>(i) / lanczos_steps);
      if (i % lanczos_steps != 0)
        entries[i] = static_cast<float>(std::rint(double{sinc(x) * sinc(x / 3)} * 1e8) / 1e8);
    }
    return entries;
  }();
  return table;
}

/// Numbers the entries of one of the batch's lists in the order in which a launch needs them.
class Selection {
 public:
  void clear(std::size_t entries) {
    for (const std::uint32_t entry : chosen_) places_[entry] = unplaced;
    chosen_.clear();
    if (places_.size() < entries) places_.resize(entries, unplaced);
  }

  std::uint32_t place_of(std::uint32_t entry) {
    if (places_[entry] == unplaced) {
      chosen_.push_back(entry);
      places_[entry] = static_cast<std::uint32_t>(chosen_.size() - 1);
    }
    return places_[entry];
  }

  /// Returns the offset of a table of those entries.
  template <class T>
  std::size_t write(Slice<const T> entries, LaunchList& list) const {
    const std::size_t offset = list.reserve_table(chosen_.size() * sizeof(T));
    auto* next = reinterpret_cast<T*>(list.table_at(offset));
    for (const std::uint32_t entry : chosen_) *next++ = entries[entry];
    return offset;
  }

 private:
  static constexpr std::uint32_t unplaced = UINT32_MAX;
  std::vector<std::uint32_t> places_, chosen_;
};

/// Makes one launch for each kernel.
class ImageLowering final : public Lowering {
 public:
  void begin_batch(const CheckedBatch& batch, LaunchList& list) override {
    batch_ = &batch;
    list_ = &list;
  }

  void lower(Jobs jobs) override {
    for (const std::uint32_t kernel : used_) groups_[kernel].clear();
    used_.clear();
    std::uint32_t last = no_job, kernel = 0;
    for (const std::uint32_t job : jobs) {
      const Record& record = batch_->records[job];
      const Form& form = batch_->forms[record.form];
      const bool empty = form.count == 0 || record.width == 0 || record.height == 0;
      if (empty && form.shapes.report == nullptr) continue;
      if (!is_like(job, last)) kernel = kernel_for(program_of(job), form, record);
      last = job;
      if (groups_[kernel].empty()) used_.push_back(kernel);
      groups_[kernel].push_back(job);
    }
    for (const std::uint32_t used : used_) add_launch(used, groups_[used]);
  }

 private:
  static constexpr std::uint32_t no_job = UINT32_MAX;

  /// Whether the two have one program, size and alignment, and so one kernel.
  bool is_like(std::uint32_t job, std::uint32_t other) const {
    if (other == no_job || batch_->program_of[job] != batch_->program_of[other]) return false;
    const Record &a = batch_->records[job], &b = batch_->records[other];
    std::uint64_t differing_bits = 0;
    for (int word = 0; word < max_words; ++word) differing_bits |= a.word[word] ^ b.word[word];
    return a.form == b.form && a.width == b.width && a.height == b.height &&
           differing_bits % pack_bytes == 0;
  }

  const ImageProgram& program_of(std::uint32_t job) const {
    return batch_->programs[batch_->program_of[job]];
  }

  void add_launch(std::uint32_t kernel, const std::vector<std::uint32_t>& jobs) {
    KernelLaunch launch;
    launch.launcher = &launcher;
    launch.images.kernel = kernel;
    launch.first_job = jobs[0];
    launch.jobs = static_cast<std::uint32_t>(jobs.size());
    launch.launch.record = batch_->records[jobs[0]];
    launch.launch.form = batch_->form_of(jobs[0]);
    prepare(jobs, launch.images);
    if (jobs.size() == 1) {
      launch.images.program = &program_of(jobs[0]);
      count_job(jobs[0], launch);
    } else {
      write_tables(jobs, launch);
    }
    list_->append(launch);
  }

  void prepare(const std::vector<std::uint32_t>& jobs, KernelLaunch::Images& launch) {
    launch.thread_rows = strip_rows;
    if (has_patches(launch.kernel)) return;
    std::uint64_t threads = 0;
    for (const std::uint32_t job : jobs) {
      const Record& record = batch_->records[job];
      const Threads own = threads_for(launch, program_of(job), record);
      threads += own.columns * own.rows * batch_->forms[record.form].count;
    }
    launch.thread_rows = thread_rows_for(launch.kernel, threads);
    if (launch.kernel < plain_kernels ||
        SamplingKernel::numbered(launch.kernel).taps != Taps::lanczos)
      return;
    launch.lanczos = list_->reserve_table(sizeof lanczos_table());
    std::memcpy(list_->table_at(launch.lanczos), &lanczos_table(), sizeof lanczos_table());
  }

  void write_tables(const std::vector<std::uint32_t>& jobs, KernelLaunch& launch) {
    launch.spans = list_->reserve_table(jobs.size() * sizeof(JobSpan));
    launch.records = list_->reserve_table(jobs.size() * sizeof(Record));
    auto* span = reinterpret_cast<JobSpan*>(list_->table_at(launch.spans));
    auto* record = reinterpret_cast<Record*>(list_->table_at(launch.records));
    forms_.clear(batch_->forms.size());
    programs_.clear(batch_->programs.size());
    for (const std::uint32_t job : jobs) {
      const std::uint32_t first_block = launch.launch.grid.blocks;
      *span++ =
          span_of(count_job(job, launch), first_block, programs_.place_of(batch_->program_of[job]));
      *record = batch_->records[job];
      const Form &form = batch_->forms[record->form], &first = launch.launch.form;
      if (form.function != first.function || form.option != first.option)
        launch.name = "several image operations";
      record->form = forms_.place_of(record->form);
      ++record;
    }
    launch.forms = forms_.write(batch_->forms, *list_);
    launch.images.programs = programs_.write(batch_->programs, *list_);
  }

  /// Adds the job to the launch's totals.
  Threads count_job(std::uint32_t job, KernelLaunch& launch) const {
    const Record& record = batch_->records[job];
    const std::uint64_t items = batch_->forms[record.form].count;
    const ImageProgram& program = program_of(job);
    const Threads threads = threads_for(launch.images, program, record);
    const std::uint64_t row = record.width * program.out.channels;
    if (threads.blocks() > max_item_blocks || row > max_row_elements)
      throw LimitExceeded("an image is too large for one launch", job);
    const std::uint64_t blocks = std::max<std::uint64_t>(threads.blocks() * items, 1);
    if (blocks > INT32_MAX - launch.launch.grid.blocks)
      throw LimitExceeded("a launch has at most 2147483647 blocks", job);

    std::uint32_t& each = launch.images.blocks_per_job;
    each = job == launch.first_job || each == blocks ? static_cast<std::uint32_t>(blocks) : 0;
    launch.launch.grid.blocks += static_cast<std::uint32_t>(blocks);
    launch.items += items;
    launch.bytes +=
        items * row * record.height * (program.a.element_bytes + program.out.element_bytes);
    return threads;
  }

  const CheckedBatch* batch_ = nullptr;
  LaunchList* list_ = nullptr;
  std::array<std::vector<std::uint32_t>, kernel_count> groups_;
  std::vector<std::uint32_t> used_;  ///< The kernels whose groups have jobs.
  Selection forms_, programs_;
};

}  // namespace
}  // namespace image

template <>
std::unique_ptr<Lowering> make_lowering<Family::image>() {
  return std::make_unique<image::ImageLowering>();
}

}  // namespace nppbatch::detail::kernels
