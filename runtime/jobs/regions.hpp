#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/shapes.hpp>

#include "runtime/jobs/recording.hpp"

// The bytes that jobs touch.
namespace nppbatch::detail::jobs {

/// More than any machine maps, and far from overflowing when a few are added.
inline constexpr std::uint64_t max_range = std::uint64_t{1} << 57U;

struct Range {
  std::uint64_t begin, end;

  bool overlaps(const Range& other) const { return begin < other.end && other.begin < end; }
  bool holds(const Range& other) const { return begin <= other.begin && other.end <= end; }
  bool has(std::uint64_t byte) const { return begin <= byte && byte < end; }
};

inline bool is_bottom_up(std::uint64_t pitch) { return pitch > INT64_MAX; }

/// The distance between neighbouring rows.
inline std::uint64_t magnitude_of(std::uint64_t pitch) {
  return is_bottom_up(pitch) ? 0 - pitch : pitch;
}

/// The same bytes, with the lowest row first. Every Use is made so, and all that follows takes only
/// such regions. A null pointer stays null, to be refused as that.
NPPBATCH_INLINE Region ascending(Region region) {
  if (!is_bottom_up(region.pitch)) return region;
  if (region.base != 0) region.base += (region.height - 1) * region.pitch;
  region.pitch = 0 - region.pitch;
  return region;
}

inline bool is_empty(const Region& region) {
  return region.width == 0 || region.height == 0 || region.count == 0;
}

/// Whether a size or step of a region that is not empty is more than any memory has.
NPPBATCH_INLINE bool overflows(const Region& region) {
  return region.width >= max_range || region.base >= UINT64_MAX - 4 * max_range ||
         ((region.count | region.height) != 1 &&
          (saturating_product(region.count - 1, region.stride) >= max_range ||
           saturating_product(region.height - 1, region.pitch) >= max_range));
}

/// From the first byte to past the last. The region's size must have been checked.
inline Range bounds_of(const Region& region) {
  return {region.base, region.base + (region.count - 1) * region.stride +
                           (region.height - 1) * region.pitch + region.width};
}

inline std::uint64_t block_size(const Region& region) {
  return (region.height - 1) * region.pitch + region.width;
}

inline std::uint64_t pieces_of(const Region& region) { return region.count * region.height; }

/// All the aligned units that the range meets. A unit's size is a power of two.
inline Range widened(const Range& range, std::uint64_t unit) {
  return {range.begin & ~(unit - 1), (range.end + unit - 1) & ~(unit - 1)};
}

/// The same bytes in as few pieces as there can be.
Region simplified(Region region);

/// Calls `visit(Range)` for each row of each block.
template <class Visit>
void for_each_piece(const Region& region, Visit visit) {
  for (std::uint64_t block = 0; block < region.count; ++block) {
    for (std::uint64_t row = 0; row < region.height; ++row) {
      const std::uint64_t begin = region.base + block * region.stride + row * region.pitch;
      visit(Range{begin, begin + region.width});
    }
  }
}

/// Whether they share a byte.
bool overlap(const Region& a, const Region& b);

/// Whether two blocks of the region share a byte.
bool blocks_overlap(const Region& region);

/// Whether two blocks of the region meet one aligned unit.
bool blocks_share_unit(const Region& region, std::uint64_t unit);

/// The arguments of a catalogue job that are not its words.
enum ShapeArgument : std::uint32_t {
  starts_argument = max_words,
  lengths_argument,
  count_argument,
  report_argument
};
inline constexpr int max_uses = report_argument + 1;

/// One argument's memory.
struct Use {
  Region region;
  /// A word or a ShapeArgument; of an opaque job, the place in its footprint.
  std::uint32_t argument;
  std::uint32_t alignment;
  Effect effect;
  bool bottom_up = false;  ///< The caller's pointer is to the last of the region's rows.

  bool writes() const { return effect != Effect::read; }
};

inline bool is_pointer(Role role) { return role != Role::unused && role != Role::scalar; }

inline bool is_written(Role role) { return role >= Role::output && role <= Role::result; }

/// Whether the word is a view of a job of the catalogue whose shapes are on the device.
inline bool is_device_shaped_view(const Form& form, Role role) {
  return form.shapes.source != ShapeSource::host && form.op != Op::image && is_view(role);
}

inline Effect effect_of(const Form& form, Role role) {
  if (!is_written(role)) return Effect::read;
  // Entries past a count that is on the device are left as they are, as is all outside the shapes.
  return role == Role::update || form.shapes.count != nullptr || is_device_shaped_view(form, role)
             ? Effect::update
             : Effect::overwrite;
}

/// Whether the views of a catalogue job touch nothing.
inline bool is_empty(const Record& record) { return record.width == 0 || record.height == 0; }

/// What a pointer word touches in a job of this form, address and shape.
NPPBATCH_INLINE Use use_of(const Form& form, std::uint32_t i, std::uint64_t address,
                           std::uint64_t width, std::uint32_t height) {
  const Word& word = form.word[i];
  Region region{address, form.count * word.bytes, 1, 0, 1, 0};
  if (is_view(word.role)) {
    const bool shared = form.stride[i] == 0 && (word.role <= Role::mask || writes_cut(form, i));
    region = ascending({address, width * word.bytes, height, form.pitch[i], shared ? 1 : form.count,
                        form.stride[i]});
  }
  return {region, i, word.alignment, effect_of(form, word.role),
          is_view(word.role) && is_bottom_up(form.pitch[i])};
}

/// The bytes behind one pointer word of a job, by the shape that it has in that job.
NPPBATCH_INLINE Region region_of_word(const Form& form, const Record& record, std::uint32_t word) {
  const ViewShape shape = shape_of_view(form, record, word);
  return use_of(form, word, record.word[word], shape.width, shape.height).region;
}

/// Calls `visit(Use)` for each argument of a job that touches any memory. The job's count and width
/// must be within the limits.
template <class Visit>
NPPBATCH_INLINE void for_each_use(const Recording& recording, std::size_t job, Visit visit) {
  const Record& record = recording.records[job];
  const Form& form = recording.forms[record.form];
  if (form.op == Op::opaque) {
    std::uint32_t index = 0;
    for (const Access& access : recording.accesses_of(recording.opaque_of(job))) {
      const Region& region = access.region;
      if (!is_empty(region)) {
        visit(Use{ascending(region), index, 1, access.effect, is_bottom_up(region.pitch)});
      }
      ++index;
    }
    return;
  }

  // Labels are read for their report even if there are no items.
  const bool idle = form.count == 0 && form.shapes.source != ShapeSource::labels;
  for (std::uint32_t i = 0; i < max_words && !idle; ++i) {
    if (!is_pointer(form.word[i].role)) {
      if (form.has(per_item_values)) continue;
      break;
    }
    const bool view = is_view(form.word[i].role);
    const ViewShape shape = view ? shape_of_view(form, record, i) : ViewShape{};
    if (view ? shape.width == 0 || shape.height == 0 : form.count == 0) continue;
    Use use = use_of(form, i, record.word[i], shape.width, shape.height);
    if (form.op == Op::image && use.effect == Effect::update &&
        (recording.images().call_of[job] & ImageJobs::promised) != 0) {
      use.effect = Effect::overwrite;
    }
    visit(use);
  }

  const DeviceShapes& shapes = form.shapes;
  if (shapes.source == ShapeSource::host) return;
  const auto array = [&](const void* data, std::uint64_t count, std::uint32_t bytes,
                         std::uint32_t alignment, ShapeArgument argument) {
    if (count == 0) return;
    visit(Use{{address_of(data), count * bytes, 1, 0, 1, 0},
              argument,
              alignment,
              argument == report_argument ? Effect::update : Effect::read});
  };
  const auto positions = [&](const void* data, Type type, std::uint64_t count, ShapeArgument name) {
    if (type != Type::none) array(data, count, facts_of(type).bytes, facts_of(type).bytes, name);
  };
  if (shapes.source == ShapeSource::regions) {
    array(shapes.starts, form.count, 4 * sizeof(int), alignof(int), starts_argument);
  }
  const bool fenced = shapes.source == ShapeSource::segments && form.count != 0;
  positions(shapes.starts, shapes.starts_type, form.count + (fenced ? 1 : 0), starts_argument);
  positions(shapes.lengths, shapes.lengths_type, form.count, lengths_argument);
  positions(shapes.count, shapes.count_type, 1, count_argument);
  array(shapes.report, shapes.report != nullptr ? 1 : 0, sizeof(ShapeReport), alignof(ShapeReport),
        report_argument);
}

/// In a call that NPP takes, the output of a partial warp and the margin of a filter's source may
/// run out of their allocations. Of such a use, gives the bytes that may not; otherwise none.
inline Range sure_bytes(const Recording& recording, std::size_t job, const Use& use) {
  const Record& record = recording.records[job];
  const Form& form = recording.forms[record.form];
  const std::uint32_t word = use.argument;
  if (recording.images().is_partial_warp(job, form, word))
    return {record.word[word], record.word[word] + 1};
  if (!ImageJobs::has_margin(form, word)) return {0, 0};
  const std::uint64_t first = record.word[word] - recording.images().call(job).offsets[word];
  const std::uint64_t end =
      first + (record.height - 1) * form.pitch[word] + record.width * form.word[word].bytes;
  // With a border, the region may pass the end of its image, where the view stops.
  return {first, std::min(end, bounds_of(use.region).end)};
}

}  // namespace nppbatch::detail::jobs
