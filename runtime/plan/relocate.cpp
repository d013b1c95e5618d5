#include "runtime/plan/relocate.hpp"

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
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    pointer = reinterpret_cast<void*>(moved(address_of(pointer), moves));
  };
  move(shapes.starts);
  move(shapes.lengths);
  move(shapes.count);
  move(shapes.report);
}

}  // namespace

bool relocate(Recording& recording, const std::vector<Relocation>& moves) {
  bool faithful = check_moves(moves);
  for (std::size_t job = 0; job < recording.records.size(); ++job) {
    const bool opaque = recording.form_of(job).op == Op::opaque;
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
              recording.records[job].word[use.argument] += move.to - move.from.begin;
            }
            return;
          }
          faithful = faithful && !displaced;
        });
  }
  for (Opaque& opaque : recording.opaques) relocate(opaque, moves);
  for (Form& form : recording.forms) relocate(form.shapes, moves);
  return faithful;
}

}  // namespace nppbatch::detail
