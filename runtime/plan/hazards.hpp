#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/key_sort.hpp"
#include "runtime/plan/analysis.hpp"
#include "runtime/plan/column_jobs.hpp"

namespace nppbatch::detail::plan {

inline constexpr std::uint32_t none = UINT32_MAX;

/// What keeps memory from being renamed.
struct Obstacle {
  Cause cause;
  std::uint32_t job;
};

/// One argument of one job that may conflict with another job's.
struct Reference {
  jobs::Rows rows;
  std::uint32_t job;
  std::uint32_t argument;  ///< As in a Use.
  std::uint32_t cluster;
  /// The memory that it is ordered in: its cluster, or a number past those for a renamed version.
  std::uint32_t location;
  Effect effect;
  std::uint8_t words;  ///< Of a catalogue job, a bit for this argument and each input in its place.
  std::uint8_t unit;   ///< It may rewrite all of the aligned units of this size that it writes to.
  bool blocks;         ///< `rows` is only the bounds of several blocks.
  bool opaque;

  bool writes() const { return effect != Effect::read; }

  /// Of memory that no argument can be pointed away from, and whose neighbours are left alone.
  static Reference fixed(const jobs::Rows& rows, std::uint32_t job, std::uint32_t argument,
                         Effect effect) {
    return {rows, job, argument, none, none, effect, 0, 1, false, false};
  }

  Reference in(std::uint32_t its_cluster, std::uint32_t its_location) const {
    Reference placed = *this;
    placed.cluster = its_cluster;
    placed.location = its_location;
    return placed;
  }
};

/// References whose bounds overlap, directly or through others.
struct Cluster {
  jobs::Range bounds;
  bool reused;   ///< It may be overwritten more than once, or be declared temporary.
  bool settled;  ///< A closer look at its jobs would not split it.
};

struct Hazards {
  /// In the order of their jobs. Of one job, those that overwrite come last.
  Array<Reference> references;
  Array<Cluster> clusters;
  /// The jobs with an unknown footprint, which conflict with all others.
  Array<std::uint32_t> barriers;
};

/// The whole Region of a reference.
Region region_of(const jobs::Recording& recording, const Reference& reference);

/// Calls `visit(Rows)` for each block of a reference.
template <class Visit>
NPPBATCH_INLINE void for_each_block(const jobs::Recording& recording, const Reference& reference,
                                    Visit visit) {
  if (!reference.blocks) return visit(reference.rows);
  const Region region = jobs::simplified(region_of(recording, reference));
  jobs::Rows rows = jobs::rows_of(region);
  for (std::uint64_t block = 0; block < region.count; ++block, rows.begin += region.stride)
    visit(rows);
}

/// Sets aside the memory in which no two jobs can conflict, which in most batches is all. It looks
/// first at whole columns, and at single jobs only where those overlap. It keeps its storage from
/// one batch to the next.
///
/// Memory that is mapped twice counts in whole blocks, since nothing tells where in its block a
/// mapping begins.
class HazardFinder {
 public:
  void find(const jobs::Recording& recording, const Analysis& analysis, Hazards& hazards);

 private:
  /// The bounds of a column, or of one reference.
  struct Interval {
    jobs::Range bounds;
    std::uint32_t owner;  ///< A job; for a column, its form.
    std::uint32_t word;   ///< Of a column; otherwise `none`.
    std::uint32_t cluster;
    std::uint8_t overwrites;  ///< How often, up to 2.
    bool writes;
    bool moves;   ///< It is a column whose jobs have different addresses.
    bool shared;  ///< It stands for references of several jobs.

    /// Of another reference that begins where this one does.
    void absorb(const Interval& other) {
      bounds.end = std::max(bounds.end, other.bounds.end);
      overwrites = static_cast<std::uint8_t>(std::min(overwrites + other.overwrites, 2));
      writes = writes || other.writes;
      shared = shared || owner != other.owner;
    }
  };

  /// What the references of a column have in common.
  struct Pattern {
    Reference reference;
    const Column* column;
  };

  static Interval interval_of(const Reference& reference);
  ColumnJobs column_of(const Interval& interval) const;
  void list_loose_jobs();
  void list_loose(std::uint32_t job);
  void add_loose(std::uint32_t job, std::uint32_t argument, const Region& used, Effect effect,
                 bool widens, bool opaque);
  void list_blocks(std::uint32_t job);
  void list_columns();
  void drop_unrelated_reads();
  void form_clusters();
  void list_references();
  Pattern pattern_of(const Interval& interval) const;
  bool fill(const Pattern& pattern, std::uint32_t job, Reference& reference) const;
  void split_clusters();

  const jobs::Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  Hazards* hazards_ = nullptr;

  Array<Reference> loose_;
  Array<Interval> intervals_;  ///< Those of `loose_` come first.
  Array<Pattern> patterns_;
  Array<std::uint32_t> first_of_form_;  ///< Among the patterns.
  kernels::KeySort keys_;
  std::vector<std::uint64_t> taken_;
};

}  // namespace nppbatch::detail::plan
