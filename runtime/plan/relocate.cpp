#include "runtime/plan/relocate.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"

namespace nppbatch::detail::plan {
namespace {

/// Whether a job may run as its NPP equivalent depends on the alignment of its addresses, as does
/// what its writes are widened to. Neither looks past this, which is the alignment of an
/// allocation.
constexpr std::uint64_t npp_alignment = 256;

/// The project's kernels move packs of this many bytes.
constexpr std::uint64_t pack_alignment = 16;

bool may_run_npp(const jobs::Recording& recording, const Summary& summary) {
  return !recording.opaques.empty() ||
         std::any_of(summary.groups.begin(), summary.groups.end(),
                     [](const JobGroup& group) { return group.calls_npp; });
}

/// A custom operation's types may ask for more than any pack.
std::uint64_t kernel_alignment(const jobs::Recording& recording) {
  std::uint64_t alignment = pack_alignment;
  for (const Form& form : recording.forms) {
    for (const Word& word : form.word)
      alignment = std::max<std::uint64_t>(alignment, word.alignment);
  }
  return alignment;
}

/// An operand moves with its pointer, which need not lie in it.
void relocate(jobs::Footprints& footprints, const Moves& moves) {
  for (const jobs::Opaque& job : footprints.opaques) {
    std::uint64_t* const arguments = footprints.arguments.data() + job.arguments.first;
    for (std::size_t i = 0; i < job.accesses.size; ++i) {
      jobs::OpaqueAccess& access = footprints.accesses[job.accesses.first + i];
      const std::uint64_t anchor =
          access.is_operand() ? arguments[access.word] : access.region.base;
      access.move(moves.moved(anchor) - anchor);
    }
    for (std::size_t i = 0; i < job.pointers.size; ++i) {
      std::uint64_t& pointer = arguments[footprints.pointers[job.pointers.first + i]];
      pointer = moves.moved(pointer);
    }
  }
  for (std::size_t i = 0; i < footprints.temporaries.size(); ++i) {
    Region& region = footprints.temporaries[i].region;
    if (jobs::is_empty(region)) continue;
    const jobs::Range bounds = jobs::bounds_of(jobs::ascending(region));
    if (const Relocation* move = moves.taking_from(bounds);
        move != nullptr && !move->from.holds(bounds)) {
      throw InvalidArgument("temporary " + std::to_string(i) + ": it lies only partly in a move");
    }
    region.base = moves.moved(region.base);
  }
}

void relocate(DeviceShapes& shapes, const Moves& moves) {
  const auto move = [&](auto*& pointer) {
    pointer = reinterpret_cast<void*>(moves.moved(address_of(pointer)));
  };
  move(shapes.starts);
  move(shapes.lengths);
  move(shapes.count);
  move(shapes.report);
}

}  // namespace

Moves::Moves(std::vector<Relocation> moves, std::uint64_t unit) : moves_(std::move(moves)) {
  for (const Relocation& move : moves_) {
    if (move.from.begin == 0 || move.to == 0)
      throw InvalidArgument("rebind: null pointer in a move");
    if (move.from.end < move.from.begin || move.target().end < move.to ||
        move.target().end > UINT64_MAX - unit) {
      throw InvalidArgument("rebind: the size of a move overflows");
    }
    targets_.push_back(widened(move.target(), unit));
  }

  std::sort(moves_.begin(), moves_.end(),
            [](const Relocation& a, const Relocation& b) { return a.from.begin < b.from.begin; });
  const auto collide = [](const Relocation& a, const Relocation& b) {
    return a.from.overlaps(b.from);
  };
  if (std::adjacent_find(moves_.begin(), moves_.end(), collide) != moves_.end()) {
    throw InvalidArgument("rebind: two moves take from the same memory");
  }

  std::sort(targets_.begin(), targets_.end(),
            [](const jobs::Range& a, const jobs::Range& b) { return a.begin < b.begin; });
  std::size_t kept = 0;
  for (const jobs::Range& target : targets_) {
    if (kept != 0 && targets_[kept - 1].overlaps(target)) {
      targets_[kept - 1].end = std::max(targets_[kept - 1].end, target.end);
    } else {
      targets_[kept++] = target;
    }
  }
  targets_.resize(kept);
}

const Relocation* Moves::taking_from(const jobs::Range& range) const {
  const auto move =
      std::partition_point(moves_.begin(), moves_.end(),
                           [&](const Relocation& other) { return other.from.end <= range.begin; });
  return move != moves_.end() && move->from.overlaps(range) ? &*move : nullptr;
}

bool Moves::any_lands_on(const jobs::Range& range) const {
  const auto target =
      std::partition_point(targets_.begin(), targets_.end(),
                           [&](const jobs::Range& other) { return other.end <= range.begin; });
  return target != targets_.end() && target->overlaps(range);
}

std::uint64_t Moves::moved(std::uint64_t address) const {
  const Relocation* move = taking_from({address, address + 1});
  return move != nullptr ? address + move->shift() : address;
}

bool Moves::targets_keep_apart() const { return targets_.size() == moves_.size(); }

bool Moves::keep_alignment(std::uint64_t alignment) const {
  return std::all_of(moves_.begin(), moves_.end(),
                     [&](const Relocation& move) { return move.shift() % alignment == 0; });
}

Displacement::Displacement(const jobs::Recording& recording, const Summary& summary,
                           const std::vector<Relocation>& relocations, bool moves_tasks)
    : shifts_(recording.forms.size()),
      forms_(recording.forms),
      jobs_of_(recording.jobs_of),
      footprints_(recording),
      summary_(summary),
      moves_tasks_(moves_tasks) {
  // Jobs that NPP runs conflict as soon as they come to share a write unit.
  const std::uint64_t unit = may_run_npp(recording, summary) ? npp_alignment : 1;
  const Moves moves(relocations, unit);
  faithful_ = moves.targets_keep_apart() &&
              moves.keep_alignment(std::max(unit, kernel_alignment(recording)));

  bool any_loose = false;
  for (std::size_t form = 0; form < forms_.size(); ++form) {
    if (shift_group(form, moves)) continue;
    any_loose = true;
    shifts_[form] = {};
    summary_.groups[form].columns = 0;
    jobs_of_[form].even = false;
  }
  for (std::uint32_t job = 0; any_loose && job < recording.records.size(); ++job) {
    if (summary_.groups[recording.records[job].form].loose()) move_job(recording, job, moves);
  }
  relocate(footprints_, moves);
  for (Form& form : forms_) relocate(form.shapes, moves);
}

/// False unless each column lies wholly in one move, or clear of them all.
bool Displacement::shift_group(std::size_t form, const Moves& moves) {
  const JobGroup& group = summary_.groups[form];
  if (group.loose() || group.has_empty) return false;
  for (std::uint32_t word = 0; word < group.columns; ++word) {
    jobs::Range& bounds = summary_.columns[group.first_column + word].bounds;
    const Relocation* move = moves.taking_from(bounds);
    if (move != nullptr && move->from.holds(bounds)) {
      const std::uint64_t shift = shifts_[form][word] = move->shift();
      bounds = {bounds.begin + shift, bounds.end + shift};
    } else if (move != nullptr || moves.any_lands_on(bounds)) {
      return false;
    }
  }
  return true;
}

void Displacement::move_job(const jobs::Recording& recording, std::uint32_t job,
                            const Moves& moves) {
  const jobs::Opaque* opaque =
      recording.form_of(job).op == Op::opaque ? &recording.opaque_of(job) : nullptr;
  Record* record =
      opaque != nullptr ? nullptr : &records_.emplace_back(job, recording.records[job]).second;
  for_each_use(
      recording, job, [&](const jobs::Use& use) __attribute__((always_inline)) {
        const jobs::Range bounds = jobs::bounds_of(use.region);
        const Relocation* move = moves.taking_from(bounds);
        bool whole = move == nullptr || move->from.holds(bounds);
        const jobs::OpaqueAccess* access =
            opaque != nullptr ? &recording.accesses_of(*opaque)[use.argument] : nullptr;
        if (access != nullptr && access->is_operand()) {
          const std::uint64_t pointer = recording.arguments_of(*opaque)[access->word];
          whole = whole && move == moves.taking_from({pointer, pointer + 1});
          if (!whole && access->bound) {
            faithful_ = false;  // A bound may overhang, and meets other memory after the move.
            return;
          }
        }
        const jobs::Range sure = jobs::sure_bytes(recording, job, use);
        if (!whole && sure.end != 0) {
          faithful_ = false;
          move = moves.taking_from({sure.begin, sure.begin + 1});
        } else if (!whole) {
          refuse(recording, job, argument_name(recording, job, use.argument),
                 "it lies only partly in a move");
        }
        if (move == nullptr) {
          faithful_ = faithful_ && !moves.any_lands_on(bounds);
          return;
        }
        if (opaque != nullptr && opaque->is_task() && !(opaque->relocatable && moves_tasks_)) {
          throw Unsupported(job_label(recording, job) +
                                ": a task cannot be pointed at other memory, unless it is "
                                "relocatable and on a GPU",
                            job);
        }
        if (record != nullptr && use.argument < max_words)
          record->word[use.argument] += move->shift();
      });
}

void Displacement::toggle(jobs::Recording& recording, Summary& summary) noexcept {
  for (Record& record : recording.records) {
    const Shifts shifts = shifts_[record.form];
    for (int i = 0; i < max_words; ++i) record.word[i] += shifts[i];
  }
  for (Shifts& shifts : shifts_) {
    for (std::uint64_t& shift : shifts) shift = 0 - shift;
  }
  for (auto& [job, record] : records_) std::swap(recording.records[job], record);
  recording.forms.swap(forms_);
  recording.jobs_of.swap(jobs_of_);
  std::swap<jobs::Footprints>(recording, footprints_);
  std::swap(summary, summary_);
}

}  // namespace nppbatch::detail::plan
