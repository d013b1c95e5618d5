#include "runtime/plan/loop_order.hpp"

#include <algorithm>
#include <array>
#include <cstring>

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
  if (temporaries_.empty() || !rename(rules.budget)) return false;
  assign_waves();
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
  const std::size_t end = first_ + std::size_t{iterations_} * period_;
  if (period_ > max_period || end > jobs || jobs - (end - first_) > max_outside) return false;

  const Record* const records = recording_->records.data();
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
    statements_.push_back(
        {static_cast<std::uint32_t>(job), job >= first_ && job < end, 0, none, none});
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
  if (analysis_->link_of(job).member != kernels::Member::term) return false;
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

NPPBATCH_INLINE jobs::Rows LoopOrderer::rows_of(const Access& access, std::size_t iteration) const {
  const Column& column = access.column;
  const Record& record = record_of(access, iteration);
  if (!column.view || column.fixed != 0)
    return jobs::rows_of(column.bounds_in(record, access.argument));
  const ViewShape shape = column.shape_in(record);
  return jobs::rows_of(record.word[access.argument], shape.width * column.element, shape.height,
                       column.pitch);
}

/// Whether it is known to touch the same bytes in every iteration.
bool LoopOrderer::is_invariant(const Access& access) const {
  return access.column.fixed_address() && access.column.shape_bits == 0 &&
         recording_->jobs_of[record_of(access, 0).form].even;
}

/// Its first access must overwrite, in each iteration, all that the others touch.
bool LoopOrderer::take_temporary(std::uint32_t variable, MemoryMap& memory) {
  const Access& first = accesses_[variable];
  const Column& column = first.column;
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
    if (other.statement == first.statement) return false;
    const std::size_t differing = is_invariant(first) && is_invariant(other) ? 1 : iterations_;
    for (std::size_t iteration = 0; iteration < differing; ++iteration) {
      if (!contains(rows_of(first, iteration), rows_of(other, iteration))) return false;
    }
  }
  const MemoryKind kind = memory.locate({origin, origin + 1}).kind;
  if (kind != MemoryKind::device && kind != MemoryKind::managed) return false;

  const auto first_piece = static_cast<std::uint32_t>(pieces_.size());
  const jobs::Plane plane{origin, column.pitch};
  overwritten_.clear();
  const std::uint32_t earliest = is_invariant(first) ? iterations_ - 1 : 0;
  for (std::uint32_t iteration = iterations_; iteration-- > earliest;) {
    const ViewShape shape = column.shape_in(record_of(first, iteration));
    overwritten_.add(shape.width * column.element + column.fixed, column.view ? shape.height : 1,
                     [&](const jobs::Rectangle& part) {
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

/// Lays the versions out. False, with nothing done, if they pass the budget.
bool LoopOrderer::rename(std::uint64_t budget) {
  shifts_.resize(temporaries_.size() * iterations_);
  std::uint64_t bytes = 0, *shift = shifts_.data();
  for (const Temporary& temporary : temporaries_) {
    Packer packer;
    std::fill_n(shift, iterations_, temporary.held ? dropped : 0);
    for (std::uint32_t piece = temporary.first_piece; piece < temporary.end_piece; ++piece)
      shift[pieces_[piece].iteration] = 0;
    for (std::size_t iteration = 0; iteration < iterations_ - (temporary.last_stays ? 1 : 0);
         ++iteration) {
      if (shift[iteration] == dropped) continue;
      const jobs::Rows rows = rows_of(accesses_[temporary.variable], iteration);
      shift[iteration] = bytes + packer.add(rows) - rows.begin;
    }
    bytes += packer.size();
    shift += iterations_;
  }
  if (bytes > budget) return false;
  analysis_->storage[analysis_->sites[0].device].versions = bytes;

  shift = shifts_.data();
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
  return true;
}

/// Points each job that uses the variable at its iteration's version, in the order of the jobs.
void LoopOrderer::redirect_jobs(std::uint32_t variable, Slice<const std::uint64_t> versions) {
  std::array<Shift, max_period> body;
  std::array<std::uint32_t, max_period> writers;
  std::size_t users = 0, writer_count = 0;
  for (const Access& access : accesses_) {
    if (access.variable != variable) continue;
    const std::uint32_t job = statements_[access.statement].first_job;
    if (users == 0 || body[users - 1].job != job) body[users++] = {0, job, 0};
    body[users - 1].arguments |= 1U << access.argument;
    if (access.column.writes() && (writer_count == 0 || writers[writer_count - 1] != job))
      writers[writer_count++] = job;
  }
  Array<Shift>& renamed = analysis_->renamed;
  renamed.resize(renamed.size() + users * versions.size());
  Shift* next = renamed.end() - users * versions.size();
  const std::uint32_t period = period_;
  for (std::uint32_t iteration = 0; iteration < versions.size(); ++iteration) {
    if (versions[iteration] == dropped) {
      for (std::size_t i = 0; i < writer_count; ++i)
        analysis_->drop_output(writers[i] + iteration * period);
      continue;
    }
    for (std::size_t i = 0; i < users; ++i)
      *next++ = {versions[iteration], body[i].job + iteration * period, body[i].arguments};
  }
  renamed.resize(next - renamed.begin());
}

/// Within the loop, only in one iteration.
bool LoopOrderer::conflict(const Access& earlier, const Access& later) const {
  if (!meet(earlier.column, later.column)) return false;
  if (!in_loop(earlier) || !in_loop(later)) return true;
  for (std::size_t iteration = 0; iteration < iterations_; ++iteration) {
    if (bounds_of(earlier, iteration).overlaps(bounds_of(later, iteration))) return true;
  }
  return false;
}

/// The statements of a chain wait together.
void LoopOrderer::assign_waves() {
  const auto joins = [&](std::size_t index) {
    return index < statements_.size() && analysis_->link_of(statements_[index].first_job).joins();
  };
  for (std::uint32_t own = 0; own < accesses_.size(); ++own) {
    std::uint32_t first = accesses_[own].statement, end = first + 1;
    while (joins(first)) --first;
    while (joins(end)) ++end;
    for (std::uint32_t earlier = 0; accesses_[earlier].statement < first; ++earlier) {
      const std::uint32_t wave = statements_[accesses_[earlier].statement].wave + 1;
      if (wave <= statements_[first].wave || !conflict(accesses_[earlier], accesses_[own]))
        continue;
      for (std::uint32_t i = first; i < end; ++i)
        statements_[i] = {statements_[i].first_job, statements_[i].in_loop, wave, own, earlier};
    }
  }
}

void LoopOrderer::hand_over() {
  const auto by_wave = [](const Statement& a, const Statement& b) { return a.wave < b.wave; };
  const Statement* deepest = &*std::max_element(statements_.begin(), statements_.end(), by_wave);
  Array<Wait>& path = analysis_->longest_path;
  analysis_->waves = deepest->wave + 1;

  // The write-backs share the last wave, unless that writes their versions.
  auto write_back = static_cast<std::uint32_t>(recording_->records.size());
  for (const Temporary& temporary : temporaries_) {
    for (const Access& access : accesses_) {
      const Statement& writer = statements_[access.statement];
      if (temporary.last_stays || access.variable != temporary.variable ||
          !access.column.writes() || writer.wave + 1 < analysis_->waves)
        continue;
      ++analysis_->waves;
      path.append() = {write_back, writer.first_job, 0, Cause::value, write_back};
      deepest = &writer;
    }
    write_back += temporary.end_piece - temporary.first_piece;
  }
  for (const Statement* own = deepest; own->wave != 0;) {
    const Access &access = accesses_[own->own_access], &earlier = accesses_[own->earlier_access];
    const Statement& other = statements_[earlier.statement];
    const bool reads = access.column.effect != Effect::overwrite && earlier.column.writes();
    const std::uint32_t job = statements_[access.statement].first_job;
    path.append() = {job, other.first_job, access.argument,
                     reads ? Cause::value : Cause::both_needed, job};
    own = &other;
  }
  std::reverse(path.begin(), path.end());

  if (analysis_->waves == 1) return;
  Array<std::uint32_t>& waves = analysis_->wave;
  waves.resize(analysis_->sites.size());
  std::fill(waves.begin() + recording_->records.size(), waves.end(), analysis_->waves - 1);
  for (const Statement& statement : statements_) {
    std::uint32_t* const own = &waves[statement.first_job];
    const std::size_t count = statement.in_loop ? iterations_ : 1, period = period_;
    for (std::size_t i = 0; i < count; ++i) own[i * period] = statement.wave;
  }
}

}  // namespace nppbatch::detail::plan
