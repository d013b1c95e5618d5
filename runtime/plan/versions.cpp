#include "runtime/plan/versions.hpp"

#include <algorithm>
#include <utility>

namespace nppbatch::detail::plan {
namespace {

/// One rectangle that holds both, with the pitch of the first where that leaves gaps.
jobs::Rows enclosing(const jobs::Rows& a, const jobs::Rows& b) {
  const jobs::Range bounds{std::min(a.begin, b.begin), std::max(a.end(), b.end())};
  const std::uint64_t pitch = a.height > 1 ? a.pitch : b.pitch;
  if ((a.height == 1 && b.height == 1) || (b.height > 1 && b.pitch != pitch))
    return jobs::rows_of(bounds);
  // The later one is right of the earlier, or left of it from the next row on.
  const jobs::Rows &early = a.begin <= b.begin ? a : b, &late = a.begin <= b.begin ? b : a;
  const std::uint64_t x = (late.begin - early.begin) % pitch,
                      y = (late.begin - early.begin) / pitch;
  const std::uint64_t if_right = std::max(early.width, x + late.width),
                      if_left = std::max(pitch - x + early.width, late.width);
  if (if_right <= if_left)
    return jobs::rows_of(early.begin, if_right, std::max(early.height, y + late.height), pitch);
  return jobs::rows_of(early.begin - (pitch - x), if_left,
                       std::max(early.height, y + 1 + late.height), pitch);
}

}  // namespace

void VersionFinder::find(const jobs::Recording& recording, const Analysis& analysis,
                         const Hazards& hazards, MemoryMap& memory, bool moves_tasks) {
  recording_ = &recording;
  analysis_ = &analysis;
  references_ = hazards.references;
  moves_tasks_ = moves_tasks;
  versions.clear();
  written_.clear();
  memberships_.resize(hazards.references.size());
  states_.resize(hazards.clusters.size());
  std::fill(states_.begin(), states_.end(), ClusterState{{0, 0}, MemoryKind::pageable, none});

  barriers_ = hazards.barriers;
  barriers_passed_ = 0;

  MappingCache mappings(memory);
  for (std::uint32_t i = 0; i < hazards.references.size(); ++i) {
    memberships_[i] = {none, none};
    if (hazards.clusters[references_[i].cluster].reused) visit(i, mappings);
  }
  for (Version& version : versions) {
    if (version.merged_into != none) version.merged_into = root_of(version.merged_into);
  }
}

NPPBATCH_INLINE void VersionFinder::visit(std::uint32_t index, MappingCache& mappings) {
  const Reference& reference = references_[index];
  while (barriers_passed_ < barriers_.size() && barriers_[barriers_passed_] < reference.job)
    ++barriers_passed_;
  const std::int16_t device = analysis_->sites[reference.job].device;
  const kernels::Link link = analysis_->link_of(reference.job);
  const bool held = !reference.opaque && link.holds(reference.words);
  // An inset is stored as part of its fill's view, and so must stay in that one's version.
  const bool inset = held && link.member == kernels::Member::inset;
  const int parts = reference.effect == Effect::overwrite && !inset ? parts_of(reference) : 0;
  const bool overwrites = parts != 0 && parts <= max_parts;
  std::uint32_t& current = states_[reference.cluster].current;
  const bool defined = !overwrites && current != none && is_defined(versions[current], reference);
  if (!defined && !reference.writes() && is_never_written(reference)) return;

  // All else that one job touches of a cluster is in one version, since it may reach it by one
  // pointer.
  const bool begins =
      current == none || (overwrites && versions[current].last_job != reference.job);
  if (begins) {
    versions.append() = {reference.rows.bounds(),
                         current,
                         none,
                         overwrites ? index : none,
                         reference.job,
                         reference.job,
                         barriers_passed_,
                         device,
                         static_cast<std::uint8_t>(parts),
                         no_obstacle,
                         true};
    current = static_cast<std::uint32_t>(versions.size() - 1);
  }
  memberships_[index].version = current;
  Version& version = versions[current];
  version.last_job = reference.job;
  version.held = version.held && held;
  if (!version.movable()) return;

  version.culprit = reference.job;
  Cause obstacle = obstacle_of(reference, mappings);
  if (version.device != device) obstacle = Cause::not_device_memory;
  if (version.barriers != barriers_passed_) {
    obstacle = Cause::unknown_footprint;
    version.culprit = barriers_[version.barriers];
  }
  if (obstacle != no_obstacle) {
    version.obstacle = obstacle;
  } else if (overwrites) {
    if (!begins) define(version, index);
  } else if (!defined) {
    version.obstacle = merge_to_define(current, reference);
  }
}

NPPBATCH_INLINE Cause VersionFinder::obstacle_of(const Reference& reference,
                                                 MappingCache& mappings) {
  ClusterState& state = states_[reference.cluster];
  if (!state.known.has(reference.rows.begin) && reference.effect == Effect::overwrite) {
    const Mapping& mapping = mappings.locate({reference.rows.begin, reference.rows.begin + 1}, 0);
    state.known = mapping.range;
    state.kind =
        mapping.block != 0 && !analysis_->aliases.empty() ? MemoryKind::pageable : mapping.kind;
  }
  // The host may be what touches a task's managed memory, and could not reach the scratch.
  bool device_only = false;
  if (reference.opaque) {
    const jobs::Opaque& job = recording_->opaque_of(reference.job);
    device_only = job.is_task();
    if (!job.relocatable || (device_only && !moves_tasks_)) return Cause::fixed_address;
  } else if (reference.words == 0) {
    return Cause::fixed_address;  // The arrays of shapes are in the form, which jobs share.
  } else if (analysis_->sites[reference.job].route == Route::npp && !reference.writes() &&
             shape_word(recording_->form_of(reference.job), reference.argument) != 0) {
    return Cause::fixed_address;  // NPP is given a whole image, of which this is what matters.
  }
  const bool suits =
      state.kind == MemoryKind::device || (state.kind == MemoryKind::managed && !device_only);
  return suits || state.known.end == 0 ? no_obstacle : Cause::not_device_memory;
}

/// How many blocks the reference has, counted up to one more than `max_parts`.
NPPBATCH_INLINE int VersionFinder::parts_of(const Reference& reference) const {
  if (!reference.blocks) return 1;
  const Region region = jobs::simplified(region_of(*recording_, reference));
  return static_cast<int>(std::min<std::uint64_t>(region.count, max_parts + 1));
}

/// Whether no job writes what the reference reads, as with a source that lies beside the temporary
/// in one image. It must have a pointer of its own, to stay behind when the job's other references
/// move.
bool VersionFinder::is_never_written(const Reference& reference) {
  if (reference.opaque) {
    const Slice<const jobs::OpaqueAccess> accesses =
        recording_->accesses_of(recording_->opaque_of(reference.job));
    if (!accesses[accesses.size() - 1].is_operand()) return false;
  }
  if (written_.empty()) find_written_rows();
  const jobs::Rows& written = written_[reference.cluster];
  if (contains(written, reference.rows)) return false;
  // With one pitch the comparison takes no time.
  const bool alike = reference.rows.height == 1 || reference.rows.pitch == written.pitch;
  return alike && !jobs::overlap(written.region(), reference.rows.region());
}

void VersionFinder::find_written_rows() {
  written_.resize(states_.size(), {});
  for (const Reference& reference : references_) {
    jobs::Rows& written = written_[reference.cluster];
    if (!reference.writes() || (written.width != 0 && contains(written, reference.rows))) continue;
    written = written.width == 0 ? reference.rows : enclosing(written, reference.rows);
  }
}

/// It may say no where several definitions are needed for one block.
NPPBATCH_INLINE bool VersionFinder::is_defined(const Version& version, const Reference& reference) {
  bool in_blocks = reference.blocks;
  for (std::uint32_t i = version.first_definition; i != none; i = next_definition(i)) {
    if (!references_[i].blocks && contains(references_[i].rows, reference.rows)) return true;
    in_blocks = in_blocks || references_[i].blocks;
  }
  if (!in_blocks || !version.movable() || !list_undefined(reference)) return false;
  subtract_definitions(version);
  return undefined_.empty();
}

/// Makes the blocks of a reference the undefined ones. False if they are too many.
bool VersionFinder::list_undefined(const Reference& reference) {
  undefined_.clear();
  if (parts_of(reference) > max_parts) return false;
  for_each_block(*recording_, reference,
                 [&](const jobs::Rows& rows) { undefined_.push_back(rows); });
  return true;
}

void VersionFinder::subtract_definitions(const Version& version) {
  for (std::uint32_t i = version.first_definition; i != none; i = next_definition(i)) {
    for_each_block(*recording_, references_[i],
                   [&](const jobs::Rows& rows) { subtract(undefined_, 0, rows); });
  }
}

void VersionFinder::define(Version& version, std::uint32_t index) {
  const Reference& reference = references_[index];
  if (is_defined(version, reference)) return;
  version.parts = static_cast<std::uint8_t>(version.parts + parts_of(reference));
  if (version.parts > max_parts) version.obstacle = Cause::too_many_parts;
  std::uint32_t& second = memberships_[version.first_definition].next_definition;
  memberships_[index].next_definition = std::exchange(second, index);
  version.bounds = {std::min(version.bounds.begin, reference.rows.begin),
                    std::max(version.bounds.end, reference.rows.end())};
}

/// If the last few versions have written all of the reference between them, makes them one.
/// Otherwise returns the obstacle of the current one.
Cause VersionFinder::merge_to_define(std::uint32_t& current, const Reference& reference) {
  const Version& latest = versions[current];
  if (!list_undefined(reference)) return Cause::too_many_parts;
  std::uint32_t root = current;
  for (int merged = 1;; ++merged, root = versions[root].previous) {
    if (root == none) return Cause::partly_overwritten;
    const Version& version = versions[root];
    if (!version.movable() || version.barriers != latest.barriers ||
        version.device != latest.device)
      return Cause::partly_overwritten;
    if (merged > max_parts) return Cause::too_many_parts;
    subtract_definitions(version);
    if (undefined_.empty()) break;
  }

  versions[root].last_job = latest.last_job;
  for (; current != root; current = versions[current].previous) {
    versions[current].merged_into = root;
    versions[root].held = versions[root].held && versions[current].held;
    for (std::uint32_t i = versions[current].first_definition, next = 0; i != none; i = next) {
      next = next_definition(i);
      if (versions[root].movable()) define(versions[root], i);
    }
  }
  return no_obstacle;
}

}  // namespace nppbatch::detail::plan
