// Finds a steady loop, and the temporaries in which its iterations meet.
#include "runtime/plan/loop_order.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/plan/accumulations.hpp"
#include "runtime/plan/packer.hpp"

namespace nppbatch::detail::plan {
namespace {

/// These keep the work on pairs of accesses small beside that on the jobs.
constexpr std::uint32_t min_iterations = 8, max_period = 32, max_outside = 8, max_declared = 32;

/// Ragged sizes leave about ln(n) steps.
constexpr std::size_t max_steps = 64;

}  // namespace

bool LoopOrderer::order(const jobs::Recording& recording, const RenamingRules& rules,
                        Analysis& analysis) {
  recording_ = &recording;
  analysis_ = &analysis;
  if (rules.budget == 0 || !analysis.only_kernels || !analysis.aliases.empty() ||
      recording.temporaries.size() > max_declared || !find_loop() || !list_accesses())
    return false;
  join_variables();
  temporaries_.clear();
  pieces_.clear();
  for (std::uint32_t i = 0; i < accesses_.size(); ++i) {
    if (accesses_[i].variable == i && !take_variable(i, *rules.memory)) return false;
  }
  if (temporaries_.empty() || declares_more() || !fit_budget(rules.budget)) return false;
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
      if (!in_loop(a) || !a.meets(b)) continue;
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
  own_accesses_.clear();
  for (const Access& access : accesses_) {
    if (access.variable == variable) own_accesses_.push_back(&access);
  }
  if (own_accesses_.size() == 1 && (!first.writes() || first.rising)) return true;
  if (!first.fixed_address()) return iterations_follow_in_memory() || iterations_are_tiles();
  return is_accumulator() || take_temporary(variable, memory);
}

/// Whether it is only the view that one statement's jobs update, as the terms of one accumulation.
bool LoopOrderer::is_accumulator() const {
  const Access& first = *own_accesses_.front();
  const std::uint32_t job = statements_[first.statement].first_job;
  if (!is_term(first.statement)) return false;
  for (const Access* other : own_accesses_) {
    if (other->statement != first.statement || other->column.differing_bits != 0) return false;
  }
  for (std::uint32_t iteration = 1; iteration < iterations_; ++iteration) {
    if (!are_alike_terms(*recording_, job, job + iteration * period_)) return false;
  }
  return true;
}

/// Whether each iteration's part lies past that of the one before.
bool LoopOrderer::iterations_follow_in_memory() const {
  std::uint64_t reached = 0;
  for (std::size_t iteration = 0; iteration < iterations_; ++iteration) {
    const std::uint64_t before = reached;
    for (const Access* access : own_accesses_) {
      const jobs::Range bounds = bounds_of(*access, iteration);
      if (bounds.begin < before) return false;
      reached = std::max(reached, bounds.end);
    }
  }
  return true;
}

/// Whether the iterations' parts lie in one image in reading order: each is to the right of the one
/// before and below the earlier rows of tiles, or else begins a row of its own.
bool LoopOrderer::iterations_are_tiles() const {
  jobs::Plane plane{UINT64_MAX, own_accesses_.front()->column.pitch};
  for (const Access* access : own_accesses_) {
    const Column& column = access->column;
    if (!column.view || column.fixed != 0 || column.pitch != plane.pitch || column.pitch == 0)
      return false;
    plane.origin = std::min(plane.origin, column.bounds.begin);
  }

  std::uint64_t right = 0, bottom = 0, earlier_rows_bottom = 0;
  for (std::size_t iteration = 0; iteration < iterations_; ++iteration) {
    jobs::Rectangle tile{UINT64_MAX, UINT64_MAX, 0, 0};
    const auto extend = [&](const jobs::Rectangle& part) {
      tile = {std::min(tile.left, part.left), std::min(tile.top, part.top),
              std::max(tile.right, part.right), std::max(tile.bottom, part.bottom)};
    };
    for (const Access* access : own_accesses_)
      plane.cut(access->column.rows_in(record_of(*access, iteration), access->argument), extend);
    if (tile.top >= bottom) {
      earlier_rows_bottom = bottom;
    } else if (tile.left < right || tile.top < earlier_rows_bottom) {
      return false;
    }
    right = tile.right;
    bottom = std::max(bottom, tile.bottom);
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

/// Whether one call of `Batch::temporary` names all that it touches.
bool LoopOrderer::is_declared(const Access& access) const {
  const std::size_t differing = is_invariant(access) ? 1 : iterations_;
  const auto names_all = [&](const detail::Access& declared) {
    if (jobs::is_empty(declared.region)) return false;
    const jobs::Rows rows = jobs::rows_of(jobs::simplified(jobs::ascending(declared.region)));
    for (std::size_t i = 0; i < differing; ++i) {
      if (!contains(rows, access.column.rows_in(record_of(access, i), access.argument)))
        return false;
    }
    return true;
  };
  return std::any_of(recording_->temporaries.begin(), recording_->temporaries.end(), names_all);
}

/// Whether `Batch::temporary` may name other written memory than whole temporaries of the loop.
/// Only the renamer saves the stores and write-backs of that.
bool LoopOrderer::declares_more() const {
  for (const detail::Access& declared : recording_->temporaries) {
    if (jobs::is_empty(declared.region)) continue;
    const jobs::Range bounds = jobs::bounds_of(jobs::ascending(declared.region));
    for (const Access& access : accesses_) {
      const auto is_its_own = [&](const Temporary& temporary) {
        return temporary.declared && temporary.variable == access.variable;
      };
      if (access.column.writes() && access.column.bounds.overlaps(bounds) &&
          std::none_of(temporaries_.begin(), temporaries_.end(), is_its_own))
        return true;
    }
  }
  return false;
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
  if (is_declared(first)) {
    temporaries_.push_back(
        {variable, /*declared=*/true, /*last_stays=*/false, held, first_piece, first_piece});
    return true;
  }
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
  temporaries_.push_back({variable, /*declared=*/false, last_stays, held, first_piece,
                          static_cast<std::uint32_t>(pieces_.size())});
  return true;
}

}  // namespace nppbatch::detail::plan
