#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/device/gather.hpp>
#include <nppbatch/detail/device/items.hpp>

#include "kernels/labels/extremes.hpp"
#include "kernels/labels/moments.hpp"
#include "kernels/labels/tallies.hpp"

// What the kernels of the family of labels are handed, and the steps that both backends share.
namespace nppbatch::detail::labels {

/// A warp takes a patch of the image at a time, with a column for each thread.
inline constexpr std::uint32_t patch_width = 32, patch_height = 16;
/// There is room to keep this many pieces of a whole patch for a second pass. A warp that has more
/// reads its patches again.
inline constexpr std::uint32_t pieces_per_whole_patch = 96;

/// All zero between launches.
struct Counters {
  Total bad, not_first_bad;  ///< Of the pixels whose label is beyond the count.
  Total grouped;             ///< The pixels that have been given places in LabelLaunch::grouped.
};

/// Of the labels of a quantile, each with an entry for each label.
struct Lists {
  std::uint32_t *starts, *lengths, *ends;
};

struct LabelLaunch {
  Record record;
  Form form;
  std::uint32_t entries_per_label;  ///< Its channels, or 1 if they share a result.
  std::uint32_t across, patches;    ///< With a patch for each entry of a label.
  std::uint32_t pieces_per_patch;   ///< Fewer where the image does not fill its patches.
  void* states;                     ///< A State for each entry. Zero before and after.
  Counters* counters;
  void* pieces;                 ///< `pieces_per_patch` for each patch.
  std::uint32_t* piece_counts;  ///< Of each warp, at the place of its first patch.
  /// For a quantile: the pixels of each label side by side, in any order.
  std::byte* grouped;
  Lists lists;

  NPPBATCH_HOST_DEVICE std::uint32_t width() const {
    return static_cast<std::uint32_t>(record.width);
  }

  /// The address of a pixel of the image (view 0), or of its label (view 1).
  NPPBATCH_HOST_DEVICE std::uint64_t at(int view, std::uint32_t x, std::uint32_t y) const {
    return record.word[view] + y * form.pitch[view] + std::uint64_t{x} * form.word[view].bytes;
  }

  template <class Tally>
  NPPBATCH_HOST_DEVICE State<Tally>& state(std::uint32_t entry) const {
    return static_cast<State<Tally>*>(states)[entry];
  }
};

template <class Tally>
inline constexpr bool has_second_pass = is_present<typename Tally::Second>;

/// The pivot of a piece that has this value. One that is not finite would turn an infinite sum into
/// NaN.
template <class Value>
NPPBATCH_HOST_DEVICE Value pivot_from(Value value) {
  if constexpr (std::is_floating_point_v<Value>) return is_finite(value) ? value : 0;
  return value;
}

/// A label as the kernels hold it. What is negative or too large for that is beyond any count.
template <class T>
NPPBATCH_HOST_DEVICE std::uint32_t label_of(T stored) {
  if constexpr (sizeof(T) == 8) {
    return static_cast<std::uint32_t>(lesser<std::uint64_t>(stored, UINT32_MAX));
  } else {
    return static_cast<std::uint32_t>(std::int64_t{stored});
  }
}

NPPBATCH_HOST_DEVICE void note_bad_pixels(Counters& counters, std::uint32_t count,
                                          std::uint32_t first_index) {
  add_atomically(counters.bad, count);
  raise_atomically(counters.not_first_bad, ~Total{first_index});
}

/// Once, after the first pass.
NPPBATCH_HOST_DEVICE void write_report(const LabelLaunch& launch) {
  Counters& counters = *launch.counters;
  if (auto* report = static_cast<ShapeReport*>(launch.form.shapes.report)) {
    *report = {static_cast<std::int64_t>(counters.bad),
               static_cast<std::int64_t>(~counters.not_first_bad)};
  }
  counters.bad = counters.not_first_bad = 0;
}

/// Stores the results of one entry, and clears its state.
template <class Tally>
NPPBATCH_HOST_DEVICE void finish_entry(const LabelLaunch& launch, std::uint32_t entry) {
  const State<Tally> state = launch.state<Tally>(entry);
  launch.state<Tally>(entry) = {};
  Item item{launch.record, launch.form};
  move_to(item, entry / launch.entries_per_label);
  move_to_channel(item, entry % launch.entries_per_label);
  Tally(launch.form).finish(state, item);
}

/// Whether a job's pixels are grouped by label, for the family that selects.
inline bool is_grouped(const Form& form) { return schema_of(form.op).family == Family::select; }

/// Calls `visit(Tag<Tally>())` for the tally of a job.
template <class Visit>
void with_tally(const Form& form, Visit visit) {
  const Type type = form.word[0].type;
  const bool wide = facts_of(type).bytes == 8;
  switch (form.op) {
    case Op::count:
    case Op::median:
    case Op::quantile:
      return visit(Tag<CountTally>());
    case Op::bounding_box:
      return visit(Tag<BoxTally>());
    case Op::centroid:
      return visit(Tag<CentroidTally>());
    case Op::sum:
    case Op::mean:
      if (has_integers(form)) return visit(Tag<IntegerSumTally>());
      return wide ? visit(Tag<MomentsTally<double, false>>())
                  : visit(Tag<MomentsTally<float, false>>());
    case Op::stddev:
    case Op::mean_stddev:
      return contains(types::narrow, type) ||
                     (!has_integers(form) && !wide && form.word[2].type == Type::f32)
                 ? visit(Tag<MomentsTally<float, true>>())
                 : visit(Tag<MomentsTally<double, true>>());
    default:
      return wide ? visit(Tag<WideExtremesTally>()) : visit(Tag<ExtremesTally>());
  }
}

/// The `__global__` functions of a job, in their order. Each takes a LabelLaunch.
struct DeviceKernels {
  const void* first_pass;
  const void* second_pass;  ///< Null if there is none. It must have the grid of the first.
  const void* per_entry;    ///< With a thread for each: stores results, or makes the lists.
  const void* scatter;      ///< Null unless the pixels are grouped.
};

DeviceKernels device_kernels(const Form& form);

/// Does what those do.
void run_on_host(const LabelLaunch& launch, bool parallel);

}  // namespace nppbatch::detail::labels
