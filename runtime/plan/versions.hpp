#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "runtime/plan/hazards.hpp"
#include "runtime/plan/mapping_cache.hpp"

namespace nppbatch::detail::plan {

/// References to one cluster that follow each other. Unless it has an obstacle, they read only
/// bytes that they have overwritten, so nothing flows into it and it could be anywhere in memory.
struct Version {
  jobs::Range bounds;         ///< Of its definitions.
  std::uint32_t previous;     ///< In its cluster.
  std::uint32_t merged_into;  ///< The earliest version whose bytes it turned out to need.
  /// The references that overwrite bytes, as a list. With an obstacle, only the first is sure.
  std::uint32_t first_definition;
  std::uint32_t last_job;
  std::uint32_t culprit;   ///< The job that gave it its obstacle, or had it merged.
  std::uint32_t barriers;  ///< How many came before it.
  std::int16_t device;
  std::uint8_t parts;  ///< The blocks of its definitions.
  Cause obstacle;
  bool held;  ///< Chains hold all its references, so it needs memory only if the caller can see it.

  bool movable() const { return obstacle == no_obstacle; }
};

/// Splits the references to reused memory into versions. It keeps its storage from one batch to the
/// next.
class VersionFinder {
 public:
  void find(const jobs::Recording& recording, const Analysis& analysis, const Hazards& hazards,
            MemoryMap& memory, bool moves_tasks);

  Array<Version> versions;

  /// Forgets the last batch.
  void clear() {
    versions.clear();
    memberships_.clear();
  }

  /// As it was when the reference was met: it may have been merged since. `none` outside reused
  /// memory, and for a read of bytes that no job writes.
  std::uint32_t version_of(std::size_t reference) const {
    return reference < memberships_.size() ? memberships_[reference].version : none;
  }
  std::uint32_t root_of(std::uint32_t version) const {
    return std::min(version, versions[version].merged_into);
  }
  std::uint32_t next_definition(std::uint32_t reference) const {
    return memberships_[reference].next_definition;
  }
  std::uint32_t last_version(std::size_t cluster) const { return states_[cluster].current; }

 private:
  /// The version that a reference is in, and its place in the list of that one's definitions.
  struct Membership {
    std::uint32_t version, next_definition;
  };

  struct ClusterState {
    jobs::Range known;  ///< Memory that is all of this kind.
    MemoryKind kind;
    std::uint32_t current;
  };

  void visit(std::uint32_t index, MappingCache& mappings);
  Cause obstacle_of(const Reference& reference, MappingCache& mappings);
  int parts_of(const Reference& reference) const;
  bool is_never_written(const Reference& reference);
  void find_written_rows();
  void define(Version& version, std::uint32_t reference);
  bool is_defined(const Version& version, const Reference& reference);
  void subtract_definitions(const Version& version);
  bool list_undefined(const Reference& reference);
  Cause merge_to_define(std::uint32_t& current, const Reference& reference);

  const jobs::Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  Slice<const Reference> references_;
  bool moves_tasks_ = false;

  Array<Membership> memberships_;  ///< For each reference.
  Array<ClusterState> states_;     ///< For each cluster.
  /// For each cluster, one rectangle that holds all its writes. Empty until a read needs it.
  std::vector<jobs::Rows> written_;
  Slice<const std::uint32_t> barriers_;
  std::uint32_t barriers_passed_ = 0;
  std::vector<jobs::Rows> undefined_;
};

}  // namespace nppbatch::detail::plan
