#include "kernels/tiled/launch_builder.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <nppbatch/detail/device/items.hpp>
#include <nppbatch/error.hpp>

#include "kernels/tiled/launcher.hpp"
#include "kernels/tiled/size_classes.hpp"

namespace nppbatch::detail::kernels {
namespace {

constexpr std::uint32_t unseen = UINT32_MAX;

/// Overlapping items on the device can have any total size. This many tiles are 48 GiB of reads;
/// past that, the tiles grow.
constexpr std::uint64_t max_overlapping_slots = std::uint64_t{1} << 18U;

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

void LaunchBuilder::reserve_slots(KernelLaunch& launch, std::uint64_t slots) {
  launch.slots = static_cast<std::uint32_t>(slots);
  if (slots == 0 || launch.kernel->partial_bytes == 0) return;
  launch.partials = list_->reserve_scratch(slots * launch.kernel->partial_bytes);
  launch.tickets = list_->reserve_zeroed(slots * sizeof(std::uint32_t));
}

void LaunchBuilder::add_alone(std::uint32_t job, const Kernel* kernel) {
  if (batch_->form_of(job).shapes.source != ShapeSource::host) {
    return add_device_shaped(job, kernel);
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
  number_blocks(launch);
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
  std::uint64_t jobs = 0, items = 0, elements = 0, tallest = 0;
  std::uint32_t known_form = unseen;
  std::uint64_t count = 0, pitch = 0, element = 0;
  for (const Entry& entry : entries) {
    const Record& record = all[entry.job];
    prefetch_after(record);
    if (entry.form != known_form) {
      const Form& shared = form(known_form = entry.form);
      count = shared.count;
      pitch = shared.pitch[0];
      element = shared.word[0].bytes;
    }
    const bool plain = record.height == 1 ||
                       (record.width * element != pitch && record.width * record.height != 0);
    const Extent extent = plain ? Extent{record.width, record.height}
                                : extent_of(form(entry.form), record.width, record.height);
    tallest = std::max<std::uint64_t>(tallest, extent.height);
    jobs += entry.jobs;
    const std::uint64_t cost = row_cost(extent, kernel.element_bytes) * extent.height;
    if (count == 1 && cost <= kernel.split.whole) {
      const std::uint32_t size_class = class_of_whole(cost);
      ++listed[size_class];
      *place++ = first_class + size_class;
      items += 1;
      elements += extent.width * extent.height;
      continue;
    }
    // An empty item has nothing to do unless it has a result.
    const bool idle = count == 0 || (extent.width == 0 && kernel.host.finish == nullptr);
    if (count == 1 && extent.width == split_extent.width && extent.height == split_extent.height) {
      spans_.back().listed = 1;
      ++spans_.back().count;
    } else if (!idle) {
      spans_.push_back({0, static_cast<std::uint32_t>(count), records, 0, 0, 0,
                        tiling_of(extent, kernel.element_bytes, 0, kernel.split)});
    }
    split_extent = count == 1 ? extent : Extent{0, 0};
    items += idle ? 0 : count;
    elements += count * extent.width * extent.height;
    *place++ = records++;
  }
  launch.gapless = tallest == 1;
  launch.jobs = static_cast<std::uint32_t>(jobs);
  launch.items = items;
  launch.bytes = elements * kernel.element_bytes;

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

void LaunchBuilder::number_blocks(KernelLaunch& launch) {
  const auto before = [](const Span& a, const Span& b) {
    return std::make_pair(class_of(a.tiling), a.record) <
           std::make_pair(class_of(b.tiling), b.record);
  };
  if (!std::is_sorted(spans_.begin(), spans_.end(), before)) {
    std::sort(spans_.begin(), spans_.end(), before);
  }
  std::uint64_t blocks = 0, slots = 0;
  for (Span& span : spans_) {
    span.first_block = static_cast<std::uint32_t>(blocks);
    span.first_slot = static_cast<std::uint32_t>(slots);
    blocks += span.blocks();
    if (span.tiling.tiles > 1) slots += span.blocks();
    if (blocks > INT32_MAX) {
      throw LimitExceeded("its launch would need more than 2^31 - 1 blocks", launch.first_job);
    }
  }
  launch.launch.grid = {static_cast<std::uint32_t>(spans_.size()),
                        static_cast<std::uint32_t>(blocks)};
  reserve_slots(launch, slots);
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

void LaunchBuilder::add_device_shaped(std::uint32_t job, const Kernel* kernel) {
  const Record& whole = batch_->records[job];
  const Form& shared = batch_->form_of(job);
  KernelLaunch launch;
  launch.launcher = &tiled_launcher;
  launch.kernel = kernel;
  launch.launch.record = whole;
  launch.launch.form = shared;
  launch.first_job = job;
  launch.jobs = 1;
  launch.items = shared.count;
  launch.bytes = whole.width * whole.height * kernel->element_bytes;

  const DeviceShapes& shapes = shared.shapes;
  const bool fixed = shapes.source == ShapeSource::windows && shapes.lengths == nullptr;
  const std::uint64_t widest = fixed ? std::min(shapes.length, whole.width) : whole.width;
  launch.gapless = shapes.source != ShapeSource::regions;
  if (fixed && shapes.count == nullptr && shapes.report == nullptr) {
    // Their size class is known here, so no kernel need sort them.
    if (shared.count == 0) return;
    spans_.assign(1, {0, static_cast<std::uint32_t>(shared.count), 0, 0, 0, 0,
                      tiling_of({widest, 1}, kernel->element_bytes)});
    number_blocks(launch);
    launch.launch.span = spans_.front();
    launch.bytes = shared.count * widest * kernel->element_bytes;
    return list_->append(launch);
  }
  const std::uint64_t largest =
      row_cost({widest, whole.height}, kernel->element_bytes) * whole.height;
  // A split item's tiles are more than half full, give or take its last.
  const std::uint64_t per_item =
      largest <= tuning::whole_bytes ? 0 : 2 * largest / tuning::tile_bytes + 2;
  const std::uint64_t slots = shapes.source == ShapeSource::segments
                                  ? per_item
                                  : std::min(shared.count * per_item, max_overlapping_slots);
  reserve_slots(launch, slots);

  launch.launch.grid.blocks = static_cast<std::uint32_t>(shared.count + slots);
  launch.sorting.grid = list_->reserve_scratch(sizeof(Grid));
  launch.sorting.items =
      list_->reserve_scratch(size_classes * shared.count * sizeof(std::uint32_t));
  launch.sorting.spans =
      list_->reserve_scratch((size_classes + (slots == 0 ? 0 : shared.count)) * sizeof(Span));
  launch.sorting.counters = list_->reserve_zeroed(sizeof(SortCounters));
  list_->append(launch);
}

}  // namespace nppbatch::detail::kernels
