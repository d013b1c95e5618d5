// Where the versions of a steady loop's temporaries lie, and which jobs are pointed at them.
#include <algorithm>

#include "runtime/plan/loop_order.hpp"
#include "runtime/plan/packer.hpp"

namespace nppbatch::detail::plan {
namespace {

/// In the place of a shift, which is always a multiple of the alignment that a version keeps.
constexpr std::uint64_t dropped = 1;

}  // namespace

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
    // That group waits for no turn in the scratch, so it must not use any.
    for (Temporary& temporary : temporaries_) temporary.last_stays = true;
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
  const std::uint32_t versions = versions_of(temporary);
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
    const std::uint32_t versions = versions_of(temporary);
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

}  // namespace nppbatch::detail::plan
