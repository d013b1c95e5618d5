// The wave of each statement of a steady loop, in each group of its iterations.
#include <algorithm>
#include <utility>

#include "runtime/plan/loop_order.hpp"

namespace nppbatch::detail::plan {

/// Within the loop, only in one iteration of the group.
bool LoopOrderer::conflict(const Access& earlier, const Access& later, const Group& group) const {
  if (!earlier.meets(later)) return false;
  if (!in_loop(earlier) || !in_loop(later)) return true;
  for (std::size_t iteration = group.first; iteration < group.end; ++iteration) {
    if (bounds_of(earlier, iteration).overlaps(bounds_of(later, iteration))) return true;
  }
  return false;
}

void LoopOrderer::assign_waves() {
  const std::size_t count = statements_.size();
  places_.assign(groups_.size() * count, {});
  for (std::uint32_t group = 0; group < groups_.size(); ++group) {
    // Terms keep their order, and a job after the loop follows every group.
    for (std::size_t i = 0; group != 0 && i < count; ++i) {
      if (!statements_[i].in_loop || is_term(i))
        places_[group * count + i] = places_[(group - 1) * count + i];
    }
    place_group(group);
  }
  waves_ = 0;
  for (const Place& place : places_) waves_ = std::max(waves_, place.wave + 1);
}

/// The statements of a chain wait together.
void LoopOrderer::place_group(std::uint32_t group) {
  Place* const places = &places_[group * statements_.size()];
  const auto joins = [&](std::size_t index) {
    return index < statements_.size() && analysis_->link_of(statements_[index].first_job).joins();
  };
  for (std::uint32_t own = 0; own < accesses_.size(); ++own) {
    const Access& access = accesses_[own];
    std::uint32_t first = access.statement, end = first + 1;
    while (joins(first)) --first;
    while (joins(end)) ++end;
    for (std::uint32_t earlier = 0; accesses_[earlier].statement < first; ++earlier) {
      const std::uint32_t wave = places[accesses_[earlier].statement].wave + 1;
      // Of the groups that hold a job after the loop back equally, the last is named.
      const bool wins_tie = !in_loop(access) && places[first].group != group;
      if (wave + (wins_tie ? 1 : 0) > places[first].wave &&
          conflict(accesses_[earlier], access, groups_[group]))
        std::fill(places + first, places + end, Place{wave, group, own, earlier, false});
    }

    // The access that begins a temporary's versions waits for all that used their memory before.
    const auto begins = [&](const Temporary& temporary) { return temporary.variable == own; };
    if (!groups_[group].takes_turn ||
        std::none_of(temporaries_.begin(), temporaries_.end(), begins))
      continue;
    const Place* const before = places - statements_.size();
    for (auto user = static_cast<std::uint32_t>(accesses_.size()); user-- > own;) {
      const std::uint32_t wave = before[accesses_[user].statement].wave + 1;
      if (wave > places[first].wave && accesses_[user].variable == own)
        std::fill(places + first, places + end, Place{wave, group, own, user, true});
    }
  }
}

void LoopOrderer::hand_over() {
  const auto is_deepest = [&](const Place& place) { return place.wave + 1 == waves_; };
  std::size_t deepest = std::find_if(places_.begin(), places_.end(), is_deepest) - places_.begin();
  if (const std::size_t statement = deepest % statements_.size(); !statements_[statement].in_loop)
    deepest = places_.size() - statements_.size() + statement;
  analysis_->waves = waves_;

  // The write-backs share the last wave, unless that writes their versions. They have one group.
  auto write_back = static_cast<std::uint32_t>(recording_->records.size());
  for (const Temporary& temporary : temporaries_) {
    for (const Access& access : accesses_) {
      if (temporary.first_piece == temporary.end_piece || access.variable != temporary.variable ||
          !access.column.writes() || places_[access.statement].wave + 1 < analysis_->waves)
        continue;
      ++analysis_->waves;
      analysis_->longest_path.append() = {write_back, job_of(access, 0), 0, Cause::value,
                                          write_back};
      deepest = access.statement;
    }
    write_back += temporary.end_piece - temporary.first_piece;
  }
  trace_path(deepest);

  if (analysis_->waves == 1) return;
  Array<std::uint32_t>& waves = analysis_->wave;
  waves.resize(analysis_->sites.size());
  std::fill(waves.begin() + recording_->records.size(), waves.end(), analysis_->waves - 1);
  const Place* place = places_.data();
  for (const Group& group : groups_) {
    for (const Statement& statement : statements_) {
      std::uint32_t* const own = &waves[statement.first_job];
      const std::uint32_t wave = (place++)->wave;
      const std::size_t end = statement.in_loop ? group.end : 1, period = period_;
      for (std::size_t i = statement.in_loop ? group.first : 0; i < end; ++i)
        own[i * period] = wave;
    }
  }
}

/// Completes the longest path, from that place back to the first wave.
void LoopOrderer::trace_path(std::size_t deepest) {
  Array<Wait>& path = analysis_->longest_path;
  std::uint32_t group = none, iteration = 0;
  for (const Place* place = &places_[deepest]; place->wave != 0;) {
    const Access &own = accesses_[place->own_access], &earlier = accesses_[place->earlier_access];
    // A term waits for whatever the first of its wave does.
    if (std::exchange(group, place->group) != place->group || is_term(own.statement))
      iteration = groups_[group].first;
    const std::uint32_t job = job_of(own, iteration);
    const bool reads = own.column.effect != Effect::overwrite && earlier.column.writes();
    Cause cause = reads ? Cause::value : Cause::both_needed;
    if (place->waits_for_turn) {
      cause = Cause::over_budget;
      --group;
    }
    if (place->waits_for_turn || (!in_loop(own) && groups_.size() > 1))
      iteration = groups_[group].end - 1;
    path.append() = {job, job_of(earlier, iteration), own.argument, cause, job};
    place = &places_[group * statements_.size() + earlier.statement];
  }
  std::reverse(path.begin(), path.end());
}

}  // namespace nppbatch::detail::plan
