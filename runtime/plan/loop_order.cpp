#include "runtime/plan/loop_order.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/plan/accumulations.hpp"
#include "runtime/plan/packer.hpp"

namespace nppbatch::detail::plan {
namespace {

/// These keep the work on pairs of accesses small beside that on the jobs.
constexpr std::uint32_t min_iterations = 8, max_period = 32, max_outside = 8;

/// Ragged sizes leave about ln(n) steps.
constexpr std::size_t max_steps = 64;

/// In the place of a shift, which is always a multiple of the alignment that a version keeps.
constexpr std::uint64_t dropped = 1;

bool meet(const Column& a, const Column& b) {
  return (a.writes() || b.writes()) && a.bounds.overlaps(b.bounds);
}

}  // namespace

bool LoopOrderer::order(const jobs::Recording& recording, const RenamingRules& rules,
                        Analysis& analysis) {
  recording_ = &recording;
  analysis_ = &analysis;
  if (rules.budget == 0 || !analysis.only_kernels || !analysis.aliases.empty() ||
      !recording.temporaries.empty() || !find_loop() || !list_accesses())
    return false;
  join_variables();
  temporaries_.clear();
  pieces_.clear();
  for (std::uint32_t i = 0; i < accesses_.size(); ++i) {
    if (accesses_[i].variable == i && !take_variable(i, *rules.memory)) return false;
  }
  if (temporaries_.empty() || !fit_budget(rules.budget)) return false;
  assign_waves();
  // Many groups may take longer than the loop does as it is.
  if (groups_.size() > 1 && waves_ * jobs_in_a_wide_wave > recording.records.size()) return false;
  rename();
  hand_over();
  return true;
}

/// The form that has the fewest jobs, of those that have many, is taken to come once an iteration.
/// False if that gives no loop.
bool LoopOrderer::find_loop() {
  const std::vector<FormJobs>& forms = recording_->jobs_of;
  const std::size_t jobs = recording_->records.size();
  if (forms.size() > max_period + max_outside) return false;
  const FormJobs* lead = nullptr;
  bool reuses = false;
  first_ = UINT32_MAX;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (forms[form].jobs < min_iterations) continue;
    if (lead == nullptr || forms[form].jobs < lead->jobs) lead = &forms[form];
    first_ = std::min(first_, forms[form].first);
    const JobGroup& group = analysis_->summary.groups[form];
    const Column* columns = analysis_->summary.columns_of(group);
    reuses = reuses || std::any_of(columns, columns + group.columns, [](const Column& column) {
               return column.effect == Effect::overwrite && !column.rising;
             });
  }
  if (!reuses) return false;
  iterations_ = lead->jobs;
  period_ = (lead->last - lead->first) / (iterations_ - 1);
  // A job before the loop may have the form of one in it.
  const Record* const records = recording_->records.data();
  while (first_ < lead->first && records[first_].form != records[first_ + period_].form) ++first_;
  const std::size_t end = first_ + std::size_t{iterations_} * period_;
  if (period_ > max_period || end > jobs || jobs - (end - first_) > max_outside) return false;

  const Site* const sites = analysis_->sites.data();
  std::uint32_t differs = 0;
  for (std::size_t job = first_ + period_; job < end; ++job)
    differs |= records[job].form ^ records[job - period_].form;
  for (std::size_t job = 1; analysis_->storage.size() > 1 && job < jobs; ++job)
    differs |= sites[job].device ^ sites[0].device;
  const Array<kernels::Link>& links = analysis_->links;
  if (!links.empty() && (links[first_].joins() || analysis_->link_of(end).joins() ||
                         std::memcmp(&links[first_], &links[first_ + period_],
                                     (end - first_ - period_) * sizeof(kernels::Link)) != 0))
    return false;

  statements_.clear();
  for (std::size_t job = 0; job < jobs; job = job + 1 == first_ + period_ ? end : job + 1)
    statements_.push_back({static_cast<std::uint32_t>(job), job >= first_ && job < end});
  return differs == 0;
}

bool LoopOrderer::list_accesses() {
  accesses_.clear();
  for (std::uint32_t index = 0; index < statements_.size(); ++index) {
    const std::uint32_t job = statements_[index].first_job, form = recording_->records[job].form;
    if (!statements_[index].in_loop) {
      for_each_use(*recording_, job, [&](const jobs::Use& use) {
        Column column{};
        column.bounds = jobs::bounds_of(use.region);
        column.effect = use.effect;
        accesses_.push_back({column, index, use.argument, none});
      });
      continue;
    }
    // The summary has the columns already, unless the form has other jobs too.
    columns_.clear();
    const bool whole = recording_->jobs_of[form].jobs == iterations_;
    const JobGroup group = whole
                               ? analysis_->summary.groups[form]
                               : summarize_every(*recording_, job, period_, iterations_, columns_);
    if (group.loose() || group.has_empty) return false;
    const Column* columns = whole ? analysis_->summary.columns_of(group) : columns_.data();
    for (std::uint32_t word = 0; word < group.columns; ++word)
      accesses_.push_back(
          {columns[word], index, word, static_cast<std::uint32_t>(accesses_.size())});
  }
  return true;
}

void LoopOrderer::join_variables() {
  for (std::size_t later = 1; later < accesses_.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later && in_loop(accesses_[later]); ++earlier) {
      const Access &a = accesses_[earlier], &b = accesses_[later];
      if (!in_loop(a) || !meet(a.column, b.column)) continue;
      const std::uint32_t kept = std::min(a.variable, b.variable),
                          gone = std::max(a.variable, b.variable);
      for (Access& access : accesses_)
        access.variable = access.variable == gone ? kept : access.variable;
    }
  }
}

/// False if it may carry a dependence from one iteration to another.
bool LoopOrderer::take_variable(std::uint32_t variable, MemoryMap& memory) {
  const Column& first = accesses_[variable].column;
  const auto is_own = [&](const Access& access) { return access.variable == variable; };
  if (std::count_if(accesses_.begin(), accesses_.end(), is_own) == 1 &&
      (!first.writes() || first.rising))
    return true;
  if (!first.fixed_address()) return iterations_keep_apart(variable);
  return is_accumulator(variable) || take_temporary(variable, memory);
}

/// Whether it is only the view that one statement's jobs update, as the terms of one accumulation.
bool LoopOrderer::is_accumulator(std::uint32_t variable) const {
  const Access& first = accesses_[variable];
  const std::uint32_t job = statements_[first.statement].first_job;
  if (!is_term(first.statement)) return false;
  for (const Access& other : accesses_) {
    if (other.variable == variable &&
        (other.statement != first.statement || other.column.differing_bits != 0))
      return false;
  }
  for (std::uint32_t iteration = 1; iteration < iterations_; ++iteration) {
    if (!are_alike_terms(*recording_, job, job + iteration * period_)) return false;
  }
  return true;
}

/// Whether each iteration's part lies past that of the one before.
bool LoopOrderer::iterations_keep_apart(std::uint32_t variable) const {
  const auto is_own = [&](const Access& access) { return access.variable == variable; };
  const auto end = std::find_if(accesses_.rbegin(), accesses_.rend(), is_own).base();
  std::uint64_t reached = 0;
  for (std::size_t iteration = 0; iteration < iterations_; ++iteration) {
    const std::uint64_t before = reached;
    for (auto access = accesses_.begin() + variable; access != end; ++access) {
      if (!is_own(*access)) continue;
      const jobs::Range bounds = bounds_of(*access, iteration);
      if (bounds.begin < before) return false;
      reached = std::max(reached, bounds.end);
    }
  }
  return true;
}

/// Whether it is known to touch the same bytes in every iteration.
bool LoopOrderer::is_invariant(const Access& access) const {
  return access.column.fixed_address() && access.column.shape_bits == 0 &&
         recording_->jobs_of[record_of(access, 0).form].even;
}

/// Whether in each iteration the one, which is a single block, has all the bytes of the other.
bool LoopOrderer::covers(const Access& outer, const Access& inner) const {
  const Column a = outer.column, b = inner.column;
  // Of two views with one corner and one layout, the larger has the smaller.
  const bool aligned = a.view && b.view && b.fixed == 0 && b.fixed_address() &&
                       b.bounds.begin == a.bounds.begin && b.pitch == a.pitch &&
                       b.element == a.element;
  const std::size_t differing = is_invariant(outer) && is_invariant(inner) ? 1 : iterations_;
  const Record *x = &record_of(outer, 0), *y = &record_of(inner, 0);
  for (std::size_t i = 0, period = period_; i < differing * period; i += period) {
    const ViewShape large = a.shape_in(x[i]), small = b.shape_in(y[i]);
    if (aligned && small.width <= large.width && small.height <= large.height) continue;
    if (!contains(a.rows_in(x[i], outer.argument),
                  b.fixed != 0 ? jobs::rows_of(b.bounds_in(y[i], inner.argument))
                               : b.rows_in(y[i], inner.argument)))
      return false;
  }
  return true;
}

/// Its first access must overwrite, in each iteration, all that the others touch.
bool LoopOrderer::take_temporary(std::uint32_t variable, MemoryMap& memory) {
  const Access& first = accesses_[variable];
  const Column column = first.column;
  const std::uint64_t origin = column.bounds.begin;
  if (column.effect != Effect::overwrite || (column.view && column.fixed != 0) ||
      column.bounds.end - origin > max_version_bytes)
    return false;
  bool held = true;
  for (const Access& other : accesses_) {
    if (!in_loop(other) && other.column.bounds.overlaps(column.bounds)) return false;
    if (other.variable != variable) continue;
    held = held &&
           analysis_->link_of(statements_[other.statement].first_job).holds(1U << other.argument);
    if (&other == &first) continue;
    if (other.statement == first.statement || !covers(first, other)) return false;
  }
  const MemoryKind kind = memory.locate({origin, origin + 1}).kind;
  if (kind != MemoryKind::device && kind != MemoryKind::managed) return false;

  const auto first_piece = static_cast<std::uint32_t>(pieces_.size());
  const jobs::Plane plane{origin, column.pitch};
  overwritten_.clear();
  const std::uint32_t earliest = is_invariant(first) ? iterations_ - 1 : 0;
  const Record* const records = &record_of(first, 0);
  const std::size_t period = period_;
  for (std::uint32_t iteration = iterations_; iteration-- > earliest;) {
    const ViewShape shape = column.shape_in(records[iteration * period]);
    const std::uint64_t width = shape.width * column.element + column.fixed,
                        height = column.view ? shape.height : 1;
    overwritten_.add(width, height, [&](const jobs::Rectangle& part) {
      pieces_.push_back({plane.rows_in(part), iteration});
    });
    if (overwritten_.steps() > max_steps) return false;
  }
  const bool last_stays = pieces_.size() == first_piece + 1;
  if (last_stays) pieces_.pop_back();
  temporaries_.push_back(
      {variable, last_stays, held, first_piece, static_cast<std::uint32_t>(pieces_.size())});
  return true;
}

/// Lays the versions out, in as few groups as the budget allows. False if it allows none, or if
/// there would be write-backs between them.
bool LoopOrderer::fit_budget(std::uint64_t budget) {
  shifts_.resize(temporaries_.size() * iterations_);
  groups_.assign(1, {0, iterations_, false});
  for (std::size_t groups = 1;;) {
    bytes_ = 0;
    for (std::size_t i = 0; i < temporaries_.size(); ++i)
      bytes_ += lay_out(temporaries_[i], bytes_, &shifts_[i * iterations_]);
    if (bytes_ <= budget) return true;
    groups = more_groups(groups, bytes_, budget);
    if (groups >= iterations_ || !pieces_.empty()) return false;

    const auto size = static_cast<std::uint32_t>(ceil_div<std::size_t>(iterations_, groups));
    const std::uint32_t last = iterations_ - 1;
    groups_.clear();
    for (std::uint32_t first = 0; first < last; first += size)
      groups_.push_back({first, std::min(first + size, last), first != 0});
    groups_.push_back({last, iterations_, false});
  }
}

/// Gives each version its shift, in a part of the scratch that begins at `base`. Returns its size.
std::uint64_t LoopOrderer::lay_out(const Temporary& temporary, std::uint64_t base,
                                   std::uint64_t* shifts) const {
  std::fill_n(shifts, iterations_, temporary.held ? dropped : 0);
  for (std::uint32_t piece = temporary.first_piece; piece < temporary.end_piece; ++piece)
    shifts[pieces_[piece].iteration] = 0;
  const Access access = accesses_[temporary.variable];
  const Record* const records = &record_of(access, 0);
  const std::uint32_t versions = iterations_ - (temporary.last_stays ? 1 : 0);
  std::uint64_t bytes = 0;
  for (const Group& group : groups_) {
    Packer packer;
    for (std::size_t i = group.first, end = std::min(group.end, versions); i < end; ++i) {
      if (shifts[i] == dropped) continue;
      const jobs::Rows rows = access.column.rows_in(records[i * period_], access.argument);
      shifts[i] = base + packer.add(rows) - rows.begin;
    }
    bytes = std::max(bytes, packer.size());
  }
  return bytes;
}

void LoopOrderer::rename() {
  analysis_->storage[analysis_->sites[0].device].versions = bytes_;
  const std::uint64_t* shift = shifts_.data();
  for (const Temporary& temporary : temporaries_) {
    const std::uint32_t versions = iterations_ - (temporary.last_stays ? 1 : 0);
    analysis_->versions += versions;
    redirect_jobs(temporary.variable, {shift, versions});
    for (std::uint32_t piece = temporary.first_piece; piece < temporary.end_piece; ++piece) {
      analysis_->write_backs.append() = {pieces_[piece].rows, shift[pieces_[piece].iteration]};
      const std::int16_t device = analysis_->sites[0].device;
      analysis_->sites.append() = {device, Route::kernel, Restraint::none};
    }
    shift += iterations_;
  }
}

/// Points each job that uses the variable at its iteration's version.
void LoopOrderer::redirect_jobs(std::uint32_t variable, Slice<const std::uint64_t> versions) {
  const std::uint32_t period = period_;
  for (auto access = accesses_.begin(); access != accesses_.end();) {
    const std::uint32_t statement = access->statement;
    std::uint32_t arguments = 0;
    bool writes = false;
    for (; access != accesses_.end() && access->statement == statement; ++access) {
      if (access->variable != variable) continue;
      arguments |= 1U << access->argument;
      writes = writes || access->column.writes();
    }
    if (arguments == 0) continue;

    Array<Shift>& renamed = analysis_->renamed;
    renamed.resize(renamed.size() + versions.size());
    Shift* next = renamed.end() - versions.size();
    std::uint32_t job = statements_[statement].first_job;
    for (const std::uint64_t shift : versions) {
      if (shift != dropped) {
        *next++ = {shift, job, arguments};
      } else if (writes) {
        analysis_->drop_output(job);
      }
      job += period;
    }
    renamed.resize(next - renamed.begin());
  }
}

/// Within the loop, only in one iteration of the group.
bool LoopOrderer::conflict(const Access& earlier, const Access& later, const Group& group) const {
  if (!meet(earlier.column, later.column)) return false;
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
      if (temporary.last_stays || access.variable != temporary.variable ||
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
