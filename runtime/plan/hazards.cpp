#include "runtime/plan/hazards.hpp"

#include <algorithm>
#include <array>

namespace nppbatch::detail::plan {
namespace {

/// From here on, past all that a check accepts, one byte stands for each block that is mapped
/// twice.
constexpr std::uint64_t first_block_byte = UINT64_MAX - jobs::max_range / 2;

/// Gives a reference the rows of a region of several blocks.
void take_blocks(const Region& blocks, Reference& reference) {
  const Region region = jobs::simplified(blocks);
  reference.blocks = region.count > 1;
  reference.rows =
      reference.blocks ? jobs::rows_of(jobs::bounds_of(region)) : jobs::rows_of(region);
}

}  // namespace

Region region_of(const jobs::Recording& recording, const Reference& reference) {
  if (reference.opaque) {
    const jobs::Opaque& job = recording.opaque_of(reference.job);
    return jobs::ascending(recording.accesses_of(job)[reference.argument].region);
  }
  Region region{};
  for_each_use(recording, reference.job, [&](const jobs::Use& use) {
    if (use.argument == reference.argument) region = use.region;
  });
  return region;
}

void HazardFinder::find(const jobs::Recording& recording, const Analysis& analysis,
                        Hazards& hazards) {
  recording_ = &recording;
  analysis_ = &analysis;
  hazards_ = &hazards;
  hazards.references.clear();
  hazards.clusters.clear();
  hazards.barriers.clear();
  list_loose_jobs();
  list_columns();
  drop_unrelated_reads();
  form_clusters();
  if (hazards.clusters.empty()) return;
  list_references();
  split_clusters();
}

NPPBATCH_INLINE HazardFinder::Interval HazardFinder::interval_of(const Reference& reference) {
  return {widened(reference.rows.bounds(), reference.unit),
          reference.job,
          none,
          none,
          static_cast<std::uint8_t>(reference.effect == Effect::overwrite),
          reference.writes(),
          false,
          false};
}

ColumnJobs HazardFinder::column_of(const Interval& interval) const {
  return {*recording_, analysis_->summary, interval.owner, interval.word};
}

void HazardFinder::list_loose_jobs() {
  const std::vector<JobGroup>& groups = analysis_->summary.groups;
  const bool aliased = !analysis_->aliases.empty();
  std::size_t first = aliased ? 0 : SIZE_MAX, end = aliased ? recording_->records.size() : 0;
  for (std::size_t form = 0; form < groups.size(); ++form) {
    if (!groups[form].loose()) continue;
    first = std::min<std::size_t>(first, recording_->jobs_of[form].first);
    end = std::max<std::size_t>(end, recording_->jobs_of[form].last + 1);
  }
  loose_.clear();
  for (std::size_t job = first; job < end; ++job) {
    if (aliased) list_blocks(static_cast<std::uint32_t>(job));
    if (groups[recording_->records[job].form].loose()) list_loose(static_cast<std::uint32_t>(job));
  }
  intervals_.resize(loose_.size());
  for (std::size_t i = 0; i < loose_.size(); ++i) intervals_[i] = interval_of(loose_[i]);
}

NPPBATCH_INLINE void HazardFinder::add_loose(std::uint32_t job, std::uint32_t argument,
                                             const Region& used, Effect effect, bool widens,
                                             bool opaque) {
  Reference& reference = loose_.append();
  reference = {jobs::rows_of(used),
               job,
               argument,
               none,
               none,
               effect,
               static_cast<std::uint8_t>(argument < max_words ? 1U << argument : 0),
               widens && effect != Effect::read ? jobs::npp_write_unit : std::uint8_t{1},
               false,
               opaque};
  if (used.count > 1) take_blocks(used, reference);
}

void HazardFinder::list_loose(std::uint32_t job) {
  const Route route = analysis_->sites[job].route;
  const std::size_t first = loose_.size();
  if (route == Route::opaque) {
    const jobs::Opaque& opaque = recording_->opaque_of(job);
    if (!opaque.known) hazards_->barriers.append() = job;
    std::uint32_t argument = 0;
    for (const jobs::OpaqueAccess& access : recording_->accesses_of(opaque)) {
      // A task's body commonly calls NPP.
      if (!jobs::is_empty(access.region))
        add_loose(job, argument, jobs::ascending(access.region), access.effect, !access.exact,
                  true);
      ++argument;
    }
  } else {
    for_each_use(*recording_, job, [&](const jobs::Use& use) {
      const bool view =
          use.argument < max_words && is_view(recording_->form_of(job).word[use.argument].role);
      add_loose(job, use.argument, use.region, use.effect, view && route == Route::npp, false);
    });
  }
  std::partition(loose_.begin() + first, loose_.end(),
                 [](const Reference& reference) { return reference.effect != Effect::overwrite; });
}

/// Lists each block that the job touches and that is mapped twice.
void HazardFinder::list_blocks(std::uint32_t job) {
  const std::vector<Alias>& aliases = analysis_->aliases;
  for_each_use(*recording_, job, [&](const jobs::Use& use) {
    const jobs::Range bounds = jobs::bounds_of(use.region);
    const auto before = [&](const Alias& alias) { return alias.range.end <= bounds.begin; };
    for (auto alias = std::partition_point(aliases.begin(), aliases.end(), before);
         alias != aliases.end() && alias->range.begin < bounds.end; ++alias) {
      loose_.append() =
          Reference::fixed({first_block_byte + alias->block, 1, 1, 0}, job, use.argument,
                           use.writes() ? Effect::update : Effect::read);
    }
  });
}

void HazardFinder::list_columns() {
  const Summary& summary = analysis_->summary;
  for (std::uint32_t form = 0; form < summary.groups.size(); ++form) {
    const JobGroup& group = summary.groups[form];
    const Column* columns = summary.columns_of(group);
    bool in_place = false;
    for (std::uint32_t word = 0; word < group.columns; ++word) {
      const Column& column = columns[word];
      if (column.follows_last_view() && columns[group.last_view].writes()) {
        in_place = true;
      } else if (column.touched()) {
        const bool overwrites = column.effect == Effect::overwrite && !(in_place && column.view);
        intervals_.append() = {widened(column.bounds, group.write_unit(column)),
                               form,
                               word,
                               none,
                               static_cast<std::uint8_t>(overwrites ? 2 : 0),
                               column.writes(),
                               !column.fixed_address(),
                               false};
      }
    }
  }
}

/// Inputs in separate allocations have bounds that take in the outputs too. Where those are few, it
/// is quicker to compare each input with them than to sort the inputs.
void HazardFinder::drop_unrelated_reads() {
  std::array<jobs::Range, 8> written;
  std::size_t count = 0;
  for (const Interval& interval : intervals_) {
    if (!interval.writes) continue;
    if (count == written.size()) return;
    written[count++] = interval.bounds;
  }
  const auto unrelated = [&](const Interval& interval) {
    const auto misses = [&](const jobs::Range& write) {
      return !write.overlaps(interval.bounds) || column_of(interval).surely_misses(write);
    };
    return !interval.writes && interval.moves &&
           std::all_of(written.begin(), written.begin() + count, misses);
  };
  intervals_.resize(std::remove_if(intervals_.begin(), intervals_.end(), unrelated) -
                    intervals_.begin());
}

/// Adds a cluster for each set of overlapping intervals in which jobs may conflict.
void HazardFinder::form_clusters() {
  // Without the inputs that lie elsewhere, the outputs are often sorted already.
  jobs::Range written{UINT64_MAX, 0};
  for (const Interval& interval : intervals_) {
    if (interval.writes)
      written = {std::min(written.begin, interval.bounds.begin),
                 std::max(written.end, interval.bounds.end)};
  }
  keys_.clear();
  for (std::size_t i = 0; i < intervals_.size(); ++i) {
    if (intervals_[i].bounds.overlaps(written)) keys_.add(intervals_[i].bounds.begin, i);
  }
  const Slice<const kernels::KeySort::Pair> sorted = keys_.sorted();

  for (const auto *first = sorted.begin(), *last = first; first != sorted.end(); first = last) {
    const Interval& lead = intervals_[first->value];
    jobs::Range bounds = lead.bounds;
    std::uint64_t overwrites = 0;
    std::uint64_t spanned_to = 0;  // By something that begins with the cluster, and does not move.
    bool writes = false, several = false, moves = false;
    for (; last != sorted.end() && last->key < bounds.end; ++last) {
      const Interval& interval = intervals_[last->value];
      bounds.end = std::max(bounds.end, interval.bounds.end);
      overwrites += interval.overwrites;
      writes = writes || interval.writes;
      several = several || interval.shared ||
                (last != first &&
                 (interval.owner != lead.owner || interval.word != none || lead.word != none));
      moves = moves || interval.moves;
      if (!interval.moves && last->key == bounds.begin)
        spanned_to = std::max(spanned_to, interval.bounds.end);
    }
    if (!writes) continue;
    if (!several && (lead.word == none || column_of(lead).writes_are_distinct(taken_))) continue;
    for (const auto* pair = first; pair != last; ++pair)
      intervals_[pair->value].cluster = static_cast<std::uint32_t>(hazards_->clusters.size());
    hazards_->clusters.append() = {bounds, overwrites > (recording_->temporaries.empty() ? 1 : 0),
                                   !moves || spanned_to == bounds.end};
  }
}

void HazardFinder::list_references() {
  const Summary& summary = analysis_->summary;
  patterns_.clear();
  first_of_form_.resize(summary.groups.size() + 1);
  std::size_t most = loose_.size();
  const Interval* interval = intervals_.begin() + loose_.size();
  for (std::uint32_t form = 0; form < summary.groups.size(); ++form) {
    first_of_form_[form] = static_cast<std::uint32_t>(patterns_.size());
    for (; interval != intervals_.end() && interval->owner == form; ++interval) {
      if (interval->cluster == none) continue;
      patterns_.append() = pattern_of(*interval);
      most += recording_->jobs_of[form].jobs;
    }
  }
  first_of_form_.back() = static_cast<std::uint32_t>(patterns_.size());

  hazards_->references.resize(most);
  Reference* next = hazards_->references.data();
  std::size_t loose = 0;
  for (std::uint32_t job = 0; job < recording_->records.size(); ++job) {
    for (; loose < loose_.size() && loose_[loose].job == job; ++loose) {
      if (intervals_[loose].cluster == none) continue;
      *next++ = loose_[loose].in(intervals_[loose].cluster, intervals_[loose].cluster);
    }
    const Record& record = recording_->records[job];
    prefetch_after(record);
    for (std::uint32_t i = first_of_form_[record.form]; i < first_of_form_[record.form + 1]; ++i) {
      prefetch_after(*next);
      next += fill(patterns_[i], job, *next) ? 1 : 0;
    }
  }
  hazards_->references.resize(next - hazards_->references.data());
}

HazardFinder::Pattern HazardFinder::pattern_of(const Interval& interval) const {
  const JobGroup& group = analysis_->summary.groups[interval.owner];
  const Column* columns = analysis_->summary.columns_of(group);
  const Column& column = columns[interval.word];
  Reference pattern{{},
                    none,
                    interval.word,
                    interval.cluster,
                    interval.cluster,
                    column.effect,
                    static_cast<std::uint8_t>(1U << interval.word),
                    group.write_unit(column),
                    column.view && column.fixed != 0,
                    false};
  for (std::uint32_t word = 0;
       interval.word == group.last_view && column.writes() && word < interval.word; ++word) {
    if (!columns[word].follows_last_view()) continue;
    pattern.words |= 1U << word;
    pattern.effect = Effect::update;
  }
  return {pattern, &column};
}

/// False if the job touches nothing there.
NPPBATCH_INLINE bool HazardFinder::fill(const Pattern& pattern, std::uint32_t job,
                                        Reference& reference) const {
  const Record& record = recording_->records[job];
  const Column& column = *pattern.column;
  if (column.view && jobs::is_empty(record)) return false;
  reference = pattern.reference;
  reference.job = job;
  reference.rows = column.rows_in(record, reference.argument);
  if (reference.unit != 1 && analysis_->sites[job].route != Route::npp) reference.unit = 1;
  if (reference.blocks) take_blocks(region_of(*recording_, reference), reference);
  return true;
}

/// Forms those clusters again that only columns' bounds may have held together.
void HazardFinder::split_clusters() {
  Array<Cluster>& clusters = hazards_->clusters;
  Array<Reference>& references = hazards_->references;
  if (std::all_of(clusters.begin(), clusters.end(),
                  [](const Cluster& cluster) { return cluster.settled; }))
    return;
  // A loop's temporaries begin at a few addresses, which are sorted once each.
  std::array<std::uint32_t, 64> recent;
  recent.fill(none);
  intervals_.clear();
  for (Reference& reference : references) {
    if (clusters[reference.cluster].settled) continue;
    const Interval own = interval_of(reference);
    std::uint32_t& known = recent[own.bounds.begin * 0x9e3779b97f4a7c15 >> 58U];
    if (known != none && intervals_[known].bounds.begin == own.bounds.begin) {
      intervals_[known].absorb(own);
    } else {
      known = static_cast<std::uint32_t>(intervals_.size());
      intervals_.append() = own;
    }
    reference.location = known;
  }
  form_clusters();

  Reference* kept = references.begin();
  for (Reference& reference : references) {
    if (!clusters[reference.cluster].settled)
      reference.cluster = reference.location = intervals_[reference.location].cluster;
    if (reference.cluster == none) continue;
    if (kept != &reference) *kept = reference;
    ++kept;
  }
  references.resize(kept - references.begin());
  for (Cluster& cluster : clusters) cluster.reused = cluster.reused && cluster.settled;
}

}  // namespace nppbatch::detail::plan
