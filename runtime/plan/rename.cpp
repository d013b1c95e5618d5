#include "runtime/plan/rename.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "runtime/plan/packer.hpp"

namespace nppbatch::detail::plan {
namespace {

/// If more than half of what this many versions write is live, the memory is no temporary.
constexpr std::size_t telling_versions = 32;

}  // namespace

bool Renamer::rename(const jobs::Recording& recording, const RenamingRules& rules, Hazards& hazards,
                     Analysis& analysis) {
  budget_ = rules.budget;
  drops_ = splits_a_chain_ = false;
  finder_.clear();
  if (budget_ == 0 || std::none_of(hazards.clusters.begin(), hazards.clusters.end(),
                                   [](const Cluster& cluster) { return cluster.reused; })) {
    return false;
  }
  recording_ = &recording;
  hazards_ = &hazards;
  finder_.find(recording, analysis, hazards, *rules.memory, rules.moves_tasks);

  list_temporaries(recording);
  pieces_.clear();
  choices_.clear();
  parts_.clear();
  for (std::uint32_t cluster = 0; cluster < hazards.clusters.size(); ++cluster)
    choose_versions(cluster);
  fit_budget();

  placements_.resize(finder_.versions.size());
  std::fill(placements_.begin(), placements_.end(), Placement{0, none, false});
  renaming_.groups.clear();
  pending_.clear();
  for (const Part& part : parts_) place(part, analysis);
  analysis.versions = renaming_.groups.size();
  redirect_references(analysis);
  add_write_backs(recording.records.size(), analysis);
  return analysis.versions != 0;
}

Obstacle Renamer::obstacle_between(std::size_t earlier_reference, std::size_t reference) const {
  if (budget_ == 0) return {Cause::over_budget, 0};
  const std::uint32_t own = finder_.version_of(reference),
                      earlier = finder_.version_of(earlier_reference);
  if (own == none || earlier == none) return {Cause::both_needed, 0};
  for (const std::uint32_t index : {earlier, own}) {
    const Version& version = finder_.versions[finder_.root_of(index)];
    if (!version.movable()) return {version.obstacle, version.culprit};
  }
  if (finder_.root_of(own) != finder_.root_of(earlier)) return {Cause::no_gain, 0};
  // Between two writes of one version, such as a fill and what is drawn on it, nothing is amiss.
  if (finder_.root_of(own) == own || hazards_->references[earlier_reference].writes())
    return {Cause::both_needed, 0};
  return {Cause::partly_overwritten, finder_.versions[own].culprit};
}

void Renamer::list_temporaries(const jobs::Recording& recording) {
  temporaries_.clear();
  for (const Access& declared : recording.temporaries) {
    if (jobs::is_empty(declared.region)) continue;
    const Region region = jobs::simplified(jobs::ascending(declared.region));
    for (std::uint64_t block = 0; block < std::min<std::uint64_t>(region.count, max_parts); ++block)
      temporaries_.emplace_back(jobs::rows_of(region)).begin += block * region.stride;
  }
  std::sort(temporaries_.begin(), temporaries_.end(),
            [](const jobs::Rows& a, const jobs::Rows& b) { return a.begin < b.begin; });
  temporaries_end_.clear();
  std::uint64_t end = 0;
  for (const jobs::Rows& rows : temporaries_)
    temporaries_end_.push_back(end = std::max(end, rows.end()));
}

/// Goes from the last version to the first, since the later ones decide what of each is seen.
void Renamer::choose_versions(std::uint32_t cluster) {
  Array<Version>& versions = finder_.versions;
  std::uint32_t index = finder_.last_version(cluster);
  if (index == none || (versions[index].previous == none && !versions[index].held)) return;

  const jobs::Range& bounds = hazards_->clusters[cluster].bounds;
  dead_.clear();
  for (auto i = static_cast<std::size_t>(
           std::upper_bound(temporaries_end_.begin(), temporaries_end_.end(), bounds.begin) -
           temporaries_end_.begin());
       i < temporaries_.size() && temporaries_[i].begin < bounds.end && !dead_.full(); ++i) {
    dead_.add(temporaries_[i]);
  }

  unexamined_ = 0;
  const auto first = static_cast<std::uint32_t>(choices_.size());
  auto barriers = static_cast<std::uint32_t>(hazards_->barriers.size());
  for (bool last = true; index != none; last = false) {
    Version& version = versions[index];
    const bool seen = version.barriers != std::exchange(barriers, version.barriers);
    if (seen) dead_.clear();
    if (can_move(version)) {
      index = choose_run(index, last && !seen);
      continue;
    }
    // It may read anything but what its first job overwrites.
    dead_.clear();
    if (version.first_definition != none) {
      for_each_block(*recording_, hazards_->references[version.first_definition],
                     [&](const jobs::Rows& rows) { dead_.add(rows); });
    }
    index = version.previous;
  }
  if (choices_.size() != first)
    parts_.append() = {cluster, first, static_cast<std::uint32_t>(choices_.size()), 0};
}

/// Two versions must fit side by side for anything to be gained.
NPPBATCH_INLINE bool Renamer::is_too_large(const Version& version) const {
  return version.bounds.end - version.bounds.begin > std::min(budget_ / 2, max_version_bytes);
}

NPPBATCH_INLINE bool Renamer::can_move(Version& version) const {
  if (version.movable() && !version.held && is_too_large(version))
    version.obstacle = Cause::over_budget;
  return version.movable();
}

/// Takes the movable versions from `latest` back to a barrier or to one that stays. Returns the
/// next to look at, which is `latest` again if they all turn out to stay.
std::uint32_t Renamer::choose_run(std::uint32_t latest, bool last_run) {
  Array<Version>& versions = finder_.versions;
  const std::size_t first = choices_.size();
  std::uint64_t written = 0, live = 0;  // Of all but the latest.
  std::uint32_t index = latest;
  while (index != none && versions[index].barriers == versions[latest].barriers &&
         can_move(versions[index])) {
    const auto first_piece = static_cast<std::uint32_t>(pieces_.size());
    for (std::uint32_t i = versions[index].first_definition; i != none;
         i = finder_.next_definition(i)) {
      for_each_block(*recording_, hazards_->references[i], [&](const jobs::Rows& rows) {
        dead_.overwrite(rows, pieces_);
        if (index != latest) written += rows.bytes();
      });
    }
    for (std::size_t i = first_piece; index != latest && i < pieces_.size(); ++i)
      live += pieces_[i].bytes();
    choices_.append() = {index,
                         first_piece,
                         static_cast<std::uint32_t>(pieces_.size()),
                         index == latest,
                         last_run,
                         versions[index].held && first_piece == pieces_.size(),
                         0,
                         0};
    index = versions[index].previous;
    if (choices_.size() - first >= telling_versions && live > written / 2) break;
  }

  Choice& own = choices_[first];
  const bool stays = live == 0 && own.first_piece != own.end_piece;
  const bool fits = std::none_of(&own + (stays ? 1 : 0), choices_.end(), [&](const Choice& choice) {
    return !choice.dropped && is_too_large(versions[choice.version]);
  });
  if (fits && live <= written / 2) {
    if (stays) own.version = none;
    return index;
  }
  keep_in_place(first, choices_.size(), fits ? Cause::kept : Cause::over_budget);
  if (choices_.size() - first >= telling_versions) {
    // These are likely boxes drawn all over an image, so ever more are left in place unexamined.
    unexamined_ = 2 * unexamined_ + 8 * telling_versions;
    for (std::size_t left = unexamined_; left != 0 && index != none;
         --left, index = versions[index].previous) {
      if (versions[index].movable()) versions[index].obstacle = Cause::kept;
    }
  }
  choices_.resize(first);
  return latest;
}

void Renamer::keep_in_place(std::size_t first, std::size_t end, Cause obstacle) {
  for (std::size_t i = first; i < end; ++i) {
    if (choices_[i].version != none) finder_.versions[choices_[i].version].obstacle = obstacle;
  }
}

/// All clusters are split into as many groups, so that a loop's groups end at the same iterations.
void Renamer::fit_budget() {
  for (std::size_t groups = 1;;) {
    std::uint64_t bytes = 0;
    Part* kept = parts_.begin();
    for (Part& part : parts_) {
      if (groups > 1 && part.end - part.first <= groups) {
        keep_in_place(part.first, part.end, Cause::over_budget);
        continue;
      }
      lay_out(part, groups);
      bytes += part.bytes;
      *kept++ = part;
    }
    parts_.resize(kept - parts_.begin());
    renaming_.grouped = groups > 1;
    if (bytes <= budget_) return;
    groups = more_groups(groups, bytes, budget_);
  }
}

void Renamer::lay_out(Part& part, std::size_t groups) {
  const std::size_t group_size = ceil_div<std::size_t>(part.end - part.first, groups);
  part.bytes = 0;
  std::uint32_t group = 0;
  for (std::size_t next = part.end; next != part.first; ++group) {
    Packer packer;
    for (const std::size_t end = next - std::min(group_size, next - part.first); next != end;) {
      Choice& choice = choices_[--next];
      if (choice.version == none) continue;
      const Version& version = finder_.versions[choice.version];
      choice.group = group;
      if (choice.dropped) continue;
      choice.offset = version.parts == 1
                          ? packer.add(hazards_->references[version.first_definition].rows)
                          : packer.add(version.bounds);
    }
    part.bytes = std::max(part.bytes, packer.size());
  }
}

/// Gives a cluster its part of the scratch, on each device that has any of its versions.
void Renamer::place(const Part& part, Analysis& analysis) {
  std::uint64_t base = 0;
  for (const Storage& storage : analysis.storage) base = std::max(base, storage.versions);

  Renaming::Position position{};
  std::uint32_t group = none;
  for (std::uint32_t i = part.first; i < part.end; ++i) {
    const Choice& choice = choices_[i];
    if (choice.version == none) continue;
    const Version& version = finder_.versions[choice.version];
    analysis.storage[version.device].versions = base + part.bytes;
    placements_[choice.version] = {
        base + choice.offset - version.bounds.begin,
        static_cast<std::uint32_t>(hazards_->clusters.size() + renaming_.groups.size()),
        choice.dropped};
    drops_ = drops_ || choice.dropped;
    renaming_.groups.append() = choice.group;

    // A group's write-backs stand together after its last job, so that they share a launch.
    if (choice.ends_run || choice.group != group) {
      position = {analysis.last_of_chain(version.last_job), choice.in_last_run && group == none};
      if (!position.last) note_end_of_group(part.cluster, version.last_job, analysis);
    }
    group = choice.group;
    for (std::uint32_t piece = choice.first_piece; piece < choice.end_piece; ++piece)
      pending_.append() = {position, choice.version, piece, part.cluster};
  }
}

void Renamer::note_end_of_group(std::uint32_t cluster, std::uint32_t last_job,
                                const Analysis& analysis) {
  const Array<Reference>& references = hazards_->references;
  const std::uint32_t last_of_chain = analysis.last_of_chain(last_job);
  if (last_of_chain == last_job) return;
  for (const Reference* later =
           std::partition_point(references.begin(), references.end(),
                                [&](const Reference& own) { return own.job <= last_job; });
       later != references.end() && later->job <= last_of_chain; ++later) {
    splits_a_chain_ = splits_a_chain_ || later->cluster == cluster;
  }
}

void Renamer::redirect_references(Analysis& analysis) {
  Array<Reference>& references = hazards_->references;
  analysis.renamed.resize(references.size());
  Shift* shift = analysis.renamed.data();
  for (std::size_t i = 0; i < references.size(); ++i) {
    Reference& reference = references[i];
    const std::uint32_t index = finder_.version_of(i);
    if (index == none) continue;
    const Placement& placement = placements_[finder_.root_of(index)];
    if (placement.location == none) continue;
    reference.location = placement.location;
    if (placement.dropped) {
      if (reference.writes()) analysis.drop_output(reference.job);
      continue;
    }
    *shift++ = {placement.shift, reference.job,
                reference.opaque ? reference.argument : reference.words};
  }
  analysis.renamed.resize(shift - analysis.renamed.data());
}

void Renamer::add_write_backs(std::size_t jobs, Analysis& analysis) {
  const auto key = [](const Pending& copy) {
    return std::make_tuple(copy.position.last, copy.position.after_job, copy.version, copy.piece);
  };
  std::sort(pending_.begin(), pending_.end(),
            [&](const Pending& a, const Pending& b) { return key(a) < key(b); });
  renaming_.write_backs.clear();
  for (const Pending& copy : pending_) {
    const jobs::Rows& rows = pieces_[copy.piece];
    const Placement& placement = placements_[copy.version];
    const auto job = static_cast<std::uint32_t>(jobs + analysis.write_backs.size());
    hazards_->references.append() =
        Reference::fixed(rows, job, 0, Effect::read).in(copy.cluster, placement.location);
    hazards_->references.append() =
        Reference::fixed(rows, job, 1, Effect::overwrite).in(copy.cluster, copy.cluster);
    renaming_.write_backs.append() = copy.position;
    analysis.write_backs.append() = {rows, placement.shift};
    analysis.sites.append() = {finder_.versions[copy.version].device, Route::kernel,
                               Restraint::none};
  }
}

}  // namespace nppbatch::detail::plan
