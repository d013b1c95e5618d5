#include "kernels/tiled/launch_builder.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <nppbatch/detail/device/items.hpp>

#include "kernels/tiled/launcher.hpp"
#include "kernels/tiled/size_classes.hpp"

namespace nppbatch::detail::kernels {
namespace {

constexpr std::uint32_t unseen = UINT32_MAX;

/// Overlapping items on the device can have any total size. This many tiles are 48 GiB of reads;
/// past that, the tiles grow.
constexpr std::uint64_t max_overlapping_slots = std::uint64_t{1} << 18U;
/// Where each split item has kilobytes of state, they grow once there are enough to fill a GPU.
constexpr std::uint64_t max_slots_with_state = 2048;

/// So many regions fill a large GPU. Each thread must find its region and fold what it has, so they
/// then get about half as many threads, where that changes no result.
constexpr std::size_t many_regions = 512;

/// The class of an unsplit item for each cost, in units of the least that a thread gets. Ragged
/// items would defeat the prediction of the loop in `log_threads_for`.
class SizeClassTable {
 public:
  SizeClassTable() {
    for (std::size_t units = 0; units < classes_.size(); ++units) {
      classes_[units] = static_cast<std::uint8_t>(
          class_of({log_threads_for(units * tuning::thread_bytes), 1, 1, 0, 0}));
    }
  }

  std::uint32_t operator()(std::uint64_t cost) const {
    return classes_[std::min(ceil_div(cost, tuning::thread_bytes), classes_.size() - 1)];
  }

 private:
  static_assert(tuning::line_thread_bytes % tuning::thread_bytes == 0);
  std::array<std::uint8_t, tuning::line_thread_bytes / tuning::thread_bytes * tuning::block_threads>
      classes_{};
};

/// Neighbouring threads take neighbouring columns, and those past a cache line's worth take further
/// rows of the same.
Tiling tiling_of_columns(std::uint64_t count, std::uint32_t length, std::uint32_t element_bytes) {
  const std::uint64_t side_by_side = std::min(count, tuning::column_line_bytes / element_bytes);
  std::uint32_t log_threads = 0;
  const auto needs_more = [&] {
    const bool enough_blocks =
        count << log_threads >= tuning::enough_column_blocks * tuning::block_threads;
    return (enough_blocks ? tuning::most_column_rows : tuning::least_column_rows) << log_threads <
           length;
  };
  while (tuning::block_threads >> (log_threads + 1) >= side_by_side && needs_more()) ++log_threads;

  const std::uint64_t thread_rows = ceil_div<std::uint64_t>(length, 1U << log_threads);
  const std::uint64_t sets = ceil_div<std::uint64_t>(count, tuning::block_threads >> log_threads);
  const std::uint64_t wanted = sets <= tuning::enough_column_blocks
                                   ? tuning::enough_column_blocks / sets
                                   : ceil_div(thread_rows, tuning::most_column_rows);
  const std::uint64_t tiles = std::min({wanted, ceil_div(thread_rows, tuning::least_column_rows),
                                        tuning::most_column_partials << log_threads});
  const std::uint64_t rounds = ceil_div(thread_rows, tiles * tuning::least_column_rows);
  const std::uint64_t rows = rounds * tuning::least_column_rows << log_threads;
  return {log_threads, static_cast<std::uint32_t>(ceil_div<std::uint64_t>(length, rows)), 1, 1,
          static_cast<std::uint32_t>(rows)};
}

/// For that many tiles, of that many split items.
void reserve_slots(KernelLaunch& launch, std::uint64_t slots, std::uint64_t items,
                   LaunchList& list) {
  const Kernel& kernel = *launch.kernel;
  launch.slots = checked_blocks(slots, launch.first_job);
  if (slots == 0) return;
  if (kernel.state_bytes != 0) {
    launch.tickets = list.reserve_zeroed(items * launch.launch.channels * kernel.state_bytes);
  } else if (kernel.partial_bytes != 0) {
    launch.partials = list.reserve_scratch(slots * kernel.partial_bytes);
    launch.tickets = list.reserve_zeroed(slots * sizeof(std::uint32_t));
  }
}

/// Puts the spans in the order of their size classes, and gives them their blocks and slots.
void number_blocks(KernelLaunch& launch, Span* first, Span* end, LaunchList& list) {
  const auto before = [](const Span& a, const Span& b) {
    return std::make_pair(class_of(a.tiling), a.record) <
           std::make_pair(class_of(b.tiling), b.record);
  };
  if (!std::is_sorted(first, end, before)) std::sort(first, end, before);
  std::uint64_t blocks = 0, slots = 0, split_items = 0;
  for (Span* span = first; span != end; ++span) {
    span->first_block = static_cast<std::uint32_t>(blocks);
    span->first_slot = static_cast<std::uint32_t>(slots);
    blocks = checked_blocks(blocks + span->blocks(), launch.first_job);
    if (span->tiling.tiles == 1) continue;
    span->first_item = static_cast<std::uint32_t>(split_items);
    slots += std::uint64_t{span->count} * span->tiling.tiles;
    split_items += span->count;
  }
  launch.launch.grid = {static_cast<std::uint32_t>(end - first),
                        static_cast<std::uint32_t>(blocks)};
  reserve_slots(launch, slots, split_items, list);
}

}  // namespace

void LaunchBuilder::begin_batch(const CheckedBatch& batch, LaunchList& list) {
  batch_ = &batch;
  list_ = &list;
  extra_forms_.clear();
  local_forms_.assign(batch.forms.size(), unseen);
}

std::uint32_t LaunchBuilder::add_form(const Form& form) {
  if (extra_forms_.empty() || std::memcmp(&extra_forms_.back(), &form, sizeof form) != 0) {
    extra_forms_.push_back(form);
    local_forms_.push_back(unseen);
  }
  return static_cast<std::uint32_t>(local_forms_.size() - 1);
}

const Form& LaunchBuilder::form(std::uint32_t index) const {
  const Slice<const Form> recorded = batch_->forms;
  return index < recorded.size() ? recorded[index] : extra_forms_[index - recorded.size()];
}

std::uint32_t LaunchBuilder::local_form(std::uint32_t index) {
  if (local_forms_[index] == unseen) {
    local_forms_[index] = static_cast<std::uint32_t>(forms_in_launch_.size());
    forms_in_launch_.push_back(index);
  }
  return local_forms_[index];
}

void LaunchBuilder::add_alone(std::uint32_t job, const Kernel* kernel) {
  if (batch_->form_of(job).shapes.source != ShapeSource::host) {
    const KernelLaunch launch =
        device_shaped(batch_->records[job], batch_->form_of(job), kernel, job, *list_);
    if (launch.sorts() || launch.items != 0) list_->append(launch);
    return;
  }
  const Entry alone{job, batch_->records[job].form, 1, 0};
  add_launch(kernel, {&alone, 1}, {});
}

void LaunchBuilder::add_launch(const Kernel* kernel, Slice<const Entry> entries, Jobs members) {
  KernelLaunch launch;
  launch.launcher = &tiled_launcher;
  launch.kernel = kernel;
  launch.name = members.empty() ? nullptr : "shared pass";
  launch.first_job = entries[0].job;
  place_entries(launch, entries);
  if (launch.items == 0) return;
  number_blocks(launch, spans_.data(), spans_.data() + spans_.size(), *list_);
  write_records(launch, entries, members);

  if (spans_.size() == 1) {
    launch.launch.span = spans_.front();
  } else {
    launch.spans = list_->reserve_table(spans_.size() * sizeof(Span));
    std::memcpy(list_->table_at(launch.spans), spans_.data(), spans_.size() * sizeof(Span));
  }
  list_->append(launch);
}

/// Makes the spans, and finds each entry's place. An entry of one unsplit item is listed with the
/// others of its size class, and one of a split item with its neighbours of that shape. Any other
/// has a span of its own.
void LaunchBuilder::place_entries(KernelLaunch& launch, Slice<const Entry> entries) {
  spans_.clear();
  places_.resize(entries.size());
  std::array<std::uint32_t, size_classes> listed{};
  constexpr std::uint32_t first_class = UINT32_MAX - size_classes;
  std::uint32_t records = 0;

  static const SizeClassTable class_of_whole;
  const Kernel& kernel = *launch.kernel;
  const Record* const all = batch_->records.data();
  Extent split_extent{0, 0};  // Of the last span, if that lists split items.
  std::uint32_t* place = places_.data();
  std::uint64_t jobs = 0, items = 0, elements = 0, rows = 0, tallest = 0;
  std::uint32_t known_form = unseen;
  std::uint64_t count = 0, pitch = 0, element = 0;
  bool columns = false;
  const bool spares_threads = kernel.device.regions != nullptr && entries.size() >= many_regions;
  for (const Entry& entry : entries) {
    const Record& record = all[entry.job];
    prefetch_after(record);
    if (entry.form != known_form) {
      const Form& shared = form(known_form = entry.form);
      count = shared.count;
      pitch = shared.pitch[0];
      element = shared.word[0].bytes;
      columns = kernel.gathers && shared.has(in_columns);
      launch.launch.channels = std::max(launch.launch.channels, shared.channels);
    }
    const bool plain = record.height == 1 ||
                       (record.width * element != pitch && record.width * record.height != 0);
    const Extent extent = plain ? Extent{record.width, record.height}
                                : extent_of(form(entry.form), record.width, record.height);
    tallest = std::max<std::uint64_t>(tallest, extent.height);
    jobs += entry.jobs;
    rows += count * extent.height;
    const std::uint64_t cost = row_cost(extent, kernel.element_bytes) * extent.height;
    if (count == 1 && cost <= kernel.split.whole && !columns) {
      const std::uint64_t row = extent.width * kernel.element_bytes;
      const std::uint32_t size_class =
          class_of_whole(spares_threads && extent.height > 1 && row <= tuning::short_row_bytes
                             ? (row + tuning::short_row_edge_bytes) * extent.height / 2
                             : cost);
      ++listed[size_class];
      *place++ = first_class + size_class;
      items += 1;
      elements += extent.width * extent.height;
      continue;
    }
    // An empty item has nothing to do unless it has a result.
    const bool idle = count == 0 || (extent.width == 0 && kernel.host.finish == nullptr);
    if (columns && !idle) {
      spans_.push_back({0, static_cast<std::uint32_t>(count), records, 0, 0, 0,
                        tiling_of_columns(count, record.height, kernel.element_bytes), 1});
    } else if (count == 1 && extent.width == split_extent.width &&
               extent.height == split_extent.height) {
      spans_.back().listed = 1;
      ++spans_.back().count;
    } else if (!idle) {
      spans_.push_back({0, static_cast<std::uint32_t>(count), records, 0, 0, 0,
                        tiling_of(extent, kernel.element_bytes, 0, kernel.split)});
    }
    split_extent = count == 1 && !columns ? extent : Extent{0, 0};
    items += idle ? 0 : count;
    elements += count * extent.width * extent.height;
    *place++ = records++;
  }
  launch.gapless = tallest == 1;
  launch.jobs = static_cast<std::uint32_t>(jobs);
  launch.items = items;
  launch.bytes = elements * kernel.element_bytes;
  launch.short_rows = !launch.gapless && launch.bytes <= rows * tuning::short_row_bytes;

  std::array<std::uint32_t, size_classes> next{};
  for (std::uint32_t size_class = split_class + 1; size_class < size_classes; ++size_class) {
    next[size_class] = records;
    if (listed[size_class] == 0) continue;
    spans_.push_back({0, listed[size_class], records, 1, 0, 0, tiling_of_class(size_class)});
    records += listed[size_class];
  }
  for (std::uint32_t& own : places_) {
    if (own >= first_class) own = next[own - first_class]++;
  }
}

void LaunchBuilder::write_records(KernelLaunch& launch, Slice<const Entry> entries, Jobs members) {
  const bool passes = !members.empty();
  const std::size_t count = entries.size() + (passes ? launch.jobs : 0);
  Record* records = &launch.launch.record;
  if (count > 1) {
    launch.records = list_->reserve_table(count * sizeof(Record));
    records = reinterpret_cast<Record*>(list_->table_at(launch.records));
  }

  forms_in_launch_.clear();
  std::size_t next_member = entries.size();
  const Record* const all = batch_->records.data();
  const std::uint32_t* place = places_.data();
  std::uint32_t known_form = unseen, local = 0;
  for (const Entry& entry : entries) {
    if (entry.form != known_form) local = local_form(known_form = entry.form);
    Record& record = records[*place++] = all[entry.job];
    prefetch_after(all[entry.job]);
    prefetch_after(record);
    record.form = local;
    if (!passes) continue;
    record.word[first_member_word] = next_member;
    record.word[member_count_word] = entry.jobs;
    for (std::uint32_t k = 0; k < entry.jobs; ++k) {
      Record& member = records[next_member++] = batch_->records[members[entry.first_member + k]];
      member.form = local_form(member.form);
    }
  }

  Form* forms = &launch.launch.form;
  *forms = form(forms_in_launch_.front());
  if (forms_in_launch_.size() > 1) {
    launch.forms = list_->reserve_table(forms_in_launch_.size() * sizeof(Form));
    forms = reinterpret_cast<Form*>(list_->table_at(launch.forms));
  }
  for (const std::uint32_t index : forms_in_launch_) {
    *forms++ = form(index);
    local_forms_[index] = unseen;
  }
}

KernelLaunch LaunchBuilder::device_shaped(const Record& whole, const Form& form,
                                          const Kernel* kernel, std::uint32_t job,
                                          LaunchList& list) {
  KernelLaunch launch;
  launch.launcher = &tiled_launcher;
  launch.kernel = kernel;
  launch.launch.record = whole;
  launch.launch.form = form;
  launch.launch.channels = form.channels;
  launch.first_job = job;
  launch.jobs = 1;
  launch.items = form.count;
  launch.bytes = whole.width * whole.height * kernel->element_bytes;

  const DeviceShapes& shapes = form.shapes;
  const bool fixed = has_one_length(shapes);
  const std::uint64_t widest = fixed ? std::min(shapes.length, whole.width) : whole.width;
  launch.short_rows = shapes.source == ShapeSource::regions;
  launch.gapless = !launch.short_rows;
  if (fixed && shapes.count == nullptr && shapes.report == nullptr) {
    // Their size class is known here, so no kernel need sort them.
    Span& span = launch.launch.span;
    span = {0,
            static_cast<std::uint32_t>(form.count),
            0,
            0,
            0,
            0,
            tiling_of({widest, 1}, kernel->element_bytes, 0, kernel->split)};
    number_blocks(launch, &span, &span + 1, list);
    launch.bytes = form.count * widest * kernel->element_bytes;
    return launch;
  }
  const std::uint64_t largest =
      row_cost({widest, whole.height}, kernel->element_bytes) * whole.height;
  // A split item's tiles are more than half full, give or take its last.
  const std::uint64_t per_item =
      largest <= kernel->split.whole ? 0 : 2 * largest / kernel->split.tile + 2;
  std::uint64_t slots = shapes.source == ShapeSource::segments
                            ? per_item
                            : std::min(form.count * per_item, max_overlapping_slots);
  if (kernel->state_bytes != 0) slots = std::min(slots, max_slots_with_state);
  reserve_slots(launch, slots, slots / 2, list);

  launch.launch.grid.blocks = static_cast<std::uint32_t>(form.count + slots);
  launch.sorting.grid = list.reserve_scratch(sizeof(Grid));
  launch.sorting.items = list.reserve_scratch(size_classes * form.count * sizeof(std::uint32_t));
  launch.sorting.spans =
      list.reserve_scratch((size_classes + (slots == 0 ? 0 : form.count)) * sizeof(Span));
  launch.sorting.counters = list.reserve_zeroed(sizeof(SortCounters));
  if (may_write_twice(form) && form.count > 1) {
    launch.sorting.overlaps = list.reserve_zeroed(form.count);
    launch.earlier_kernels = 1;
  }
  return launch;
}

}  // namespace nppbatch::detail::kernels
