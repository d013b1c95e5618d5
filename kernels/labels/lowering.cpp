// Gives each job of labels its scratch, and runs its kernels in turn.
#include "kernels/lowering.hpp"

#include <algorithm>

#include <nppbatch/limits.hpp>

#include "kernels/host_threads.hpp"
#include "kernels/labels/launch.hpp"
#include "kernels/registry.hpp"
#include "kernels/tiled/launch_builder.hpp"
#include "kernels/tiled/launcher.hpp"

namespace nppbatch::detail::kernels {
namespace {

using labels::LabelLaunch;

// The kernels number pixels in 32 bits, and a quantile may have them all in one item.
static_assert(limits::max_label_pixels <= INT32_MAX);

/// The argument of a job's kernels, but for its scratch.
LabelLaunch shape_of_launch(const Record& record, const Form& form) {
  LabelLaunch launch{};
  launch.record = record;
  launch.form = form;
  // The selection leaves out what it must, and takes the channels apart.
  if (labels::is_grouped(form)) launch.form.flags = 0;
  const bool shared = labels::is_grouped(form) || schema_of(form.op).operands.has(ShapeRule::item);
  launch.entries_per_label = shared ? 1 : form.channels;
  launch.across = ceil_div(launch.width(), labels::patch_width);
  const std::uint32_t patches = launch.across * ceil_div(record.height, labels::patch_height);
  launch.patches = patches * launch.entries_per_label;
  launch.pieces_per_patch = static_cast<std::uint32_t>(
      record.width * record.height * labels::pieces_per_whole_patch /
      (std::uint64_t{std::max(patches, 1U)} * labels::patch_width * labels::patch_height));
  return launch;
}

LabelLaunch argument_of(const KernelLaunch& launch, const Bases& bases) {
  LabelLaunch argument = shape_of_launch(launch.launch.record, launch.launch.form);
  const KernelLaunch::Labels& at = launch.labels;
  argument.states = bases.in_zeroed<std::byte>(at.totals);
  argument.counters = bases.in_zeroed<labels::Counters>(at.counters);
  argument.pieces = argument.grouped = bases.in_scratch<std::byte>(at.pieces);
  std::uint32_t* const lists = argument.piece_counts = bases.in_scratch<std::uint32_t>(at.lists);
  if (labels::is_grouped(argument.form))
    argument.lists = {lists, lists + argument.form.count, lists + 2 * argument.form.count};
  return argument;
}

/// A job of labels as one of windows of its grouped pixels, which has no label image.
void make_windows(Record& record, Form& form, const LabelLaunch& grouping) {
  const auto drop_labels = [](auto& words) {
    std::rotate(words + 1, words + 2, words + max_words);
    words[max_words - 1] = {};
  };
  drop_labels(record.word), drop_labels(form.word), drop_labels(form.stride),
      drop_labels(form.pitch);
  record.word[0] = address_of(grouping.grouped);
  record.width *= record.height;
  record.height = 1;
  form.shapes.source = ShapeSource::windows;
  form.shapes.starts = grouping.lists.starts;
  form.shapes.lengths = grouping.lists.lengths;
  form.shapes.starts_type = form.shapes.lengths_type = Type::u32;
  form.shapes.report = nullptr;
}

KernelLaunch selection_of(KernelLaunch launch, const LabelLaunch& grouping) {
  make_windows(launch.launch.record, launch.launch.form, grouping);
  return launch;
}

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target) {
  constexpr std::uint32_t threads = tuning::block_threads, warps = threads / labels::patch_width;
  const LabelLaunch argument = argument_of(launch, bases);
  const labels::DeviceKernels kernels = labels::device_kernels(argument.form);
  const auto blocks_of = [&](const void* kernel) {
    return std::clamp<std::uint32_t>(ceil_div(argument.patches, warps), 1,
                                     target.resident_blocks(kernel));
  };
  const std::uint32_t blocks = blocks_of(kernels.first_pass);
  target.push({kernels.first_pass, blocks, threads, &argument});
  if (kernels.second_pass != nullptr)
    target.push({kernels.second_pass, blocks, threads, &argument});
  const auto entries = static_cast<std::uint32_t>(argument.form.count * argument.entries_per_label);
  target.push({kernels.per_entry, std::max(ceil_div(entries, threads), 1U), threads, &argument});
  if (kernels.scatter == nullptr) return;
  target.push({kernels.scatter, blocks_of(kernels.scatter), threads, &argument});
  launch_tiles(selection_of(launch, argument), bases, target);
}

void launch_on_host(const KernelLaunch& launch, const Bases& bases) {
  const LabelLaunch argument = argument_of(launch, bases);
  with_threads(launch.bytes, [&](bool parallel) { labels::run_on_host(argument, parallel); });
  if (labels::is_grouped(argument.form)) run_tiles_on_host(selection_of(launch, argument), bases);
}

constexpr Launcher labels_launcher{launch_on_device, launch_on_host};

class LabelsLowering final : public Lowering {
 public:
  void lower(Jobs jobs) override {
    for (const std::uint32_t job : jobs) add(job);
  }

 private:
  void add(std::uint32_t job) {
    const Record& record = batch().records[job];
    const Form& form = batch().form_of(job);
    const std::uint64_t pixels = record.width * record.height;
    const LabelLaunch shape = shape_of_launch(record, form);

    KernelLaunch launch;
    if (labels::is_grouped(form)) {
      launch = reserve_selection(job, shape);
      launch.labels.pieces = list().reserve_scratch(pixels * form.word[0].bytes);
      launch.labels.lists = list().reserve_scratch(3 * form.count * sizeof(std::uint32_t));
      launch.earlier_kernels = 3;
    } else {
      launch.launch.grid.blocks =
          ceil_div(shape.patches, tuning::block_threads / labels::patch_width);
      launch.earlier_kernels = 1;
    }
    labels::with_tally(form, [&](auto tag) {
      using Tally = typename decltype(tag)::type;
      launch.labels.totals = list().reserve_zeroed(form.count * shape.entries_per_label *
                                                   sizeof(labels::State<Tally>));
      if (!labels::has_second_pass<Tally>) return;
      const std::size_t patches = shape.patches;
      launch.labels.pieces =
          list().reserve_scratch(patches * shape.pieces_per_patch * sizeof(labels::Piece<Tally>));
      launch.labels.lists = list().reserve_scratch(patches * sizeof(std::uint32_t));
      ++launch.earlier_kernels;
    });
    launch.labels.counters = list().reserve_zeroed(sizeof(labels::Counters));
    launch.launcher = &labels_launcher;
    launch.launch.record = record;
    launch.launch.form = form;
    launch.first_job = job;
    launch.jobs = 1;
    launch.items = form.count;
    launch.bytes = pixels * (form.word[0].bytes + form.word[1].bytes);
    list().append(launch);
  }

  KernelLaunch reserve_selection(std::uint32_t job, const LabelLaunch& shape) {
    Record record = batch().records[job];
    Form form = batch().form_of(job);
    make_windows(record, form, shape);
    form.shapes.source = ShapeSource::segments;  // Like those, they cannot overlap.
    const Type type = form.word[0].type;
    return LaunchBuilder::device_shaped(
        record, form, find_kernel({form.op, type, type, type, Variant::gathered}), job, list());
  }
};

}  // namespace

template <>
std::unique_ptr<Lowering> make_lowering<Family::labels>() {
  return std::make_unique<LabelsLowering>();
}

}  // namespace nppbatch::detail::kernels
