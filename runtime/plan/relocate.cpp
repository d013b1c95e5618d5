#include "runtime/plan/relocate.hpp"

#include <algorithm>

#include <nppbatch/error.hpp>

#include "runtime/plan/names.hpp"

namespace nppbatch::detail {
namespace {

/// Throws for moves that contradict each other. Returns whether their targets keep apart and keep
/// every element aligned.
bool check_moves(const std::vector<Relocation>& moves) {
  bool faithful = true;
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    if (move->from.begin == 0 || move->to == 0)
      throw InvalidArgument("rebind: null pointer in a move");
    if (move->from.end < move->from.begin || move->target().end < move->to) {
      throw InvalidArgument("rebind: the size of a move overflows");
    }
    faithful = faithful && (move->to - move->from.begin) % 16 == 0;
    for (auto earlier = moves.begin(); earlier != move; ++earlier) {
      if (earlier->from.overlaps(move->from)) {
        throw InvalidArgument("rebind: two moves take from the same memory");
      }
      faithful = faithful && !earlier->target().overlaps(move->target());
    }
  }
  return faithful;
}

std::uint64_t moved(std::uint64_t address, const std::vector<Relocation>& moves) {
  for (const Relocation& move : moves) {
    if (move.from.holds({address, address + 1})) return address - move.from.begin + move.to;
  }
  return address;
}

void relocate(Opaque& opaque, const std::vector<Relocation>& moves) {
  for (const std::uint16_t word : opaque.pointer_words) {
    opaque.arguments[word] = moved(opaque.arguments[word], moves);
  }
  if (opaque.footprint.accesses().empty()) return;
  Footprint footprint;
  for (Access access : opaque.footprint.accesses()) {
    access.region.base = moved(access.region.base, moves);
    footprint.add(access);
  }
  opaque.footprint = std::move(footprint);
}

void relocate(DeviceShapes& shapes, const std::vector<Relocation>& moves) {
  const auto move = [&](auto*& pointer) {
    pointer = reinterpret_cast<void*>(moved(address_of(pointer), moves));
  };
  move(shapes.starts);
  move(shapes.lengths);
  move(shapes.count);
  move(shapes.report);
}

}  // namespace

Displacement::Displacement(const Recording& recording, const Survey& survey,
                           const std::vector<Relocation>& moves)
    : shifts_(recording.forms.size()),
      forms_(recording.forms),
      opaques_(recording.opaques),
      survey_(survey),
      faithful_(check_moves(moves)) {
  bool any_loose = false;
  for (std::size_t form = 0; form < forms_.size(); ++form) {
    if (shift_cohort(form, moves)) continue;
    any_loose = true;
    shifts_[form] = {};
    survey_.cohorts[form].columns = 0;
    survey_.cohorts[form].even = false;
  }
  for (std::uint32_t job = 0; any_loose && job < recording.records.size(); ++job) {
    if (survey_.cohorts[recording.records[job].form].loose()) move_job(recording, job, moves);
  }
  for (Opaque& opaque : opaques_) relocate(opaque, moves);
  for (Form& form : forms_) relocate(form.shapes, moves);
}

/// False unless each column lies wholly in one move, or clear of them all.
bool Displacement::shift_cohort(std::size_t form, const std::vector<Relocation>& moves) {
  const Cohort& cohort = survey_.cohorts[form];
  if (cohort.loose() || cohort.has_empty) return false;
  for (std::uint32_t word = 0; word < cohort.columns; ++word) {
    Range& hull = survey_.columns[cohort.first_column + word].hull;
    const auto holds = [&](const Relocation& move) { return move.from.holds(hull); };
    const auto meets = [&](const Relocation& move) {
      return move.from.overlaps(hull) || move.target().overlaps(hull);
    };
    if (const auto move = std::find_if(moves.begin(), moves.end(), holds); move != moves.end()) {
      const std::uint64_t shift = shifts_[form][word] = move->to - move->from.begin;
      hull = {hull.begin + shift, hull.end + shift};
    } else if (std::any_of(moves.begin(), moves.end(), meets)) {
      return false;
    }
  }
  return true;
}

void Displacement::move_job(const Recording& recording, std::uint32_t job,
                            const std::vector<Relocation>& moves) {
  const bool opaque = recording.form_of(job).op == Op::opaque;
  Record* record = opaque ? nullptr : &records_.emplace_back(job, recording.records[job]).second;
  for_each_use(
      recording, job, [&](const Use& use) __attribute__((always_inline)) {
        const Range hull = hull_of(use.region);
        bool displaced = false;
        for (const Relocation& move : moves) {
          displaced = displaced || move.target().overlaps(hull);
          if (!move.from.overlaps(hull)) continue;
          if (!move.from.holds(hull)) {
            refuse(recording, job, argument_name(recording, job, use.argument),
                   "it lies only partly in a move");
          }
          if (opaque && recording.opaque_of(job).function == nullptr) {
            throw Unsupported(
                job_label(recording, job) + ": a task cannot be pointed at other memory", job);
          }
          if (!opaque && use.argument < max_words) {
            record->word[use.argument] += move.to - move.from.begin;
          }
          return;
        }
        faithful_ = faithful_ && !displaced;
      });
}

void Displacement::toggle(Recording& recording, Survey& survey) noexcept {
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
  std::swap(survey, survey_);
}

}  // namespace nppbatch::detail
