#include "runtime/plan/versions.hpp"

#include <algorithm>
#include <utility>

namespace nppbatch::detail::plan {
namespace {

/// These bound the work for each reference. A loop body seldom builds one temporary from more
/// parts.
constexpr int max_definitions = 16, max_merged = 16;

}  // namespace

void VersionFinder::find(const jobs::Recording& recording, const Analysis& analysis,
                         const Hazards& hazards, MemoryMap& memory, bool moves_tasks) {
  recording_ = &recording;
  analysis_ = &analysis;
  references_ = hazards.references.data();
  moves_tasks_ = moves_tasks;
  versions.clear();
  links_.resize(hazards.references.size());
  states_.resize(hazards.clusters.size());
  std::fill(states_.begin(), states_.end(), ClusterState{{0, 0}, MemoryKind::pageable, none});

  barriers_ = hazards.barriers;
  barriers_passed_ = 0;

  MappingCache mappings(memory);
  for (std::uint32_t i = 0; i < hazards.references.size(); ++i) {
    links_[i] = {none, none};
    if (hazards.clusters[references_[i].cluster].reused) visit(i, mappings);
  }
}

NPPBATCH_INLINE void VersionFinder::visit(std::uint32_t index, MappingCache& mappings) {
  const Reference& reference = references_[index];
  while (barriers_passed_ < barriers_.size() && barriers_[barriers_passed_] < reference.job)
    ++barriers_passed_;
  const std::int16_t device = analysis_->sites[reference.job].device;
  const bool overwrites = reference.effect == Effect::overwrite;

  // All that one job touches of a cluster is in one version, since it may reach it by one pointer.
  std::uint32_t& current = states_[reference.cluster].current;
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
                         1,
                         no_obstacle};
    current = static_cast<std::uint32_t>(versions.size() - 1);
  }
  links_[index].version = current;
  Version& version = versions[current];
  version.last_job = reference.job;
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
  } else if (!is_defined(version, reference.rows) && !merge_to_define(current, reference.rows)) {
    version.obstacle = Cause::partly_overwritten;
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
    device_only = job.function == nullptr;
    if (!job.relocatable || (device_only && !moves_tasks_)) return Cause::fixed_address;
  } else if (reference.words == 0) {
    return Cause::fixed_address;  // The arrays of shapes are in the form, which jobs share.
  }
  const bool suits =
      state.kind == MemoryKind::device || (state.kind == MemoryKind::managed && !device_only);
  return suits || state.known.end == 0 ? no_obstacle : Cause::not_device_memory;
}

NPPBATCH_INLINE bool VersionFinder::is_defined(const Version& version,
                                               const jobs::Rows& rows) const {
  for (std::uint32_t i = version.first_definition; i != none; i = next_definition(i)) {
    if (contains(references_[i].rows, rows)) return true;
  }
  return false;
}

void VersionFinder::define(Version& version, std::uint32_t reference) {
  const jobs::Rows& rows = references_[reference].rows;
  if (is_defined(version, rows)) return;
  if (++version.definitions > max_definitions) version.obstacle = Cause::partly_overwritten;
  std::uint32_t& second = links_[version.first_definition].next_definition;
  links_[reference].next_definition = std::exchange(second, reference);
  version.bounds = {std::min(version.bounds.begin, rows.begin),
                    std::max(version.bounds.end, rows.end())};
}

/// If the last few versions have written all of `rows` between them, makes them one.
bool VersionFinder::merge_to_define(std::uint32_t& current, const jobs::Rows& rows) {
  const Version& latest = versions[current];
  undefined_.assign(1, rows);
  std::uint32_t root = current;
  for (int merged = 1;; ++merged, root = versions[root].previous) {
    if (root == none || merged > max_merged) return false;
    const Version& version = versions[root];
    if (!version.movable() || version.barriers != latest.barriers ||
        version.device != latest.device)
      return false;
    for (std::uint32_t i = version.first_definition; i != none; i = next_definition(i))
      subtract(undefined_, 0, references_[i].rows);
    if (undefined_.empty()) break;
  }

  versions[root].last_job = latest.last_job;
  for (; current != root; current = versions[current].previous) {
    versions[current].merged_into = root;
    for (std::uint32_t i = versions[current].first_definition, next = 0; i != none; i = next) {
      next = next_definition(i);
      if (versions[root].movable()) define(versions[root], i);
    }
  }
  return true;
}

}  // namespace nppbatch::detail::plan
