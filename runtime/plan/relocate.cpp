#include "runtime/plan/relocate.hpp"

#include <algorithm>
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

void relocate(jobs::Opaque& opaque, const Moves& moves) {
  for (const std::uint16_t word : opaque.pointer_words) {
    opaque.arguments[word] = moves.moved(opaque.arguments[word]);
  }
  if (opaque.footprint.accesses().empty()) return;
  Footprint footprint;
  auto operand = opaque.operands.begin();
  for (Access access : opaque.footprint.accesses()) {
    if (operand == opaque.operands.end()) {
      access.region.base = moves.moved(access.region.base);
    } else {
      const std::uint64_t shift = moves.moved(operand->pointer) - operand->pointer;
      access.region.base += shift;
      operand->pointer += shift;
      operand->named.base += shift;
      ++operand;
    }
    footprint.add(access);
  }
  opaque.footprint = std::move(footprint);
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
                           const std::vector<Relocation>& relocations)
    : shifts_(recording.forms.size()),
      forms_(recording.forms),
      opaques_(recording.opaques),
      summary_(summary) {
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
    summary_.groups[form].even = false;
  }
  for (std::uint32_t job = 0; any_loose && job < recording.records.size(); ++job) {
    if (summary_.groups[recording.records[job].form].loose()) move_job(recording, job, moves);
  }
  for (jobs::Opaque& opaque : opaques_) relocate(opaque, moves);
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
  const bool opaque = recording.form_of(job).op == Op::opaque;
  Record* record = opaque ? nullptr : &records_.emplace_back(job, recording.records[job]).second;
  for_each_use(
      recording, job, [&](const jobs::Use& use) __attribute__((always_inline)) {
        const jobs::Range bounds = jobs::bounds_of(use.region);
        const Relocation* move = moves.taking_from(bounds);
        bool whole = move == nullptr || move->from.holds(bounds);
        if (const jobs::CallOperand* operand =
                opaque ? recording.opaque_of(job).operand(use.argument) : nullptr) {
          whole = whole && move == moves.taking_from({operand->pointer, operand->pointer + 1});
          if (!whole && recording.opaque_of(job).is_bound(use.argument)) {
            faithful_ = false;  // A bound may overhang, and meets other memory after the move.
            return;
          }
        }
        if (!whole) {
          refuse(recording, job, argument_name(recording, job, use.argument),
                 "it lies only partly in a move");
        }
        if (move == nullptr) {
          faithful_ = faithful_ && !moves.any_lands_on(bounds);
          return;
        }
        if (opaque && recording.opaque_of(job).function == nullptr) {
          throw Unsupported(
              job_label(recording, job) + ": a task cannot be pointed at other memory", job);
        }
        if (!opaque && use.argument < max_words) record->word[use.argument] += move->shift();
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
  recording.opaques.swap(opaques_);
  std::swap(summary, summary_);
}

}  // namespace nppbatch::detail::plan
