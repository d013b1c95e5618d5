#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/plan/dead_bytes.hpp"
#include "runtime/plan/versions.hpp"

namespace nppbatch::detail::plan {

/// With this many jobs to a wave, renaming has surely paid. With fewer, ordering the batch once
/// more costs little beside its launches.
inline constexpr std::size_t jobs_in_a_wide_wave = 8;

/// How many groups to try next, where that many took `bytes`, which is over the budget.
inline std::size_t more_groups(std::size_t groups, std::uint64_t bytes, std::uint64_t budget) {
  return groups == 1 ? ceil_div(bytes, budget) : groups + 1 + groups / 8;
}

struct RenamingRules {
  MemoryMap* memory = nullptr;
  std::size_t budget = 0;  ///< Of scratch. With none, nothing else is read.
  bool moves_tasks = false;
};

/// What ordering needs to know of the renaming, beside the references' locations.
struct Renaming {
  /// Where a write-back stands among the jobs. Its two references follow all the jobs', in this
  /// order.
  struct Position {
    std::uint32_t after_job;
    bool last;  ///< Nothing waits for it.
  };

  /// That of each renamed version. A cluster's groups take turns in one part of the scratch, so
  /// each waits for all of the one before.
  Array<std::uint32_t> groups;
  Array<Position> write_backs;
  bool grouped = false;
};

/// Moves versions into the runtime's scratch, so that only true dependences order their jobs. The
/// bytes that no later version overwrites are written back; where those are just the last
/// version's, that one stays in place. It keeps its storage from one batch to the next.
class Renamer {
 public:
  /// Gives references their locations, and appends those of the write-backs. Fills in
  /// the analysis but for its waves. False if nothing is renamed.
  bool rename(const jobs::Recording& recording, const RenamingRules& rules, Hazards& hazards,
              Analysis& analysis);

  const Renaming& renaming() const { return renaming_; }

  /// Whether chains keep any version out of memory.
  bool drops() const { return drops_; }

  /// Whether a chain has references on both sides of a write-back or of the end of a group, and so
  /// cannot be one wave.
  bool splits_a_chain() const { return splits_a_chain_; }

  /// Why a reference overwrites the memory of an earlier one, in place of a version of its own.
  Obstacle obstacle_between(std::size_t earlier_reference, std::size_t reference) const;

 private:
  /// A version that is to be renamed.
  struct Choice {
    std::uint32_t version;  ///< `none` for the last of a run, where that stays in place after all.
    std::uint32_t first_piece, end_piece;  ///< To write back.
    bool ends_run;  ///< What comes next in its cluster is in place, or sees the caller's memory.
    bool in_last_run;
    bool dropped;  ///< It is held and has no pieces, and so gets no memory.
    std::uint32_t group;
    std::uint64_t offset;  ///< Of its first byte, in its cluster's part of the scratch.
  };

  /// The choices of one cluster, the latest first.
  struct Part {
    std::uint32_t cluster, first, end;
    std::uint64_t bytes;
  };

  struct Placement {
    std::uint64_t shift;
    std::uint32_t location;
    bool dropped;
  };

  struct Pending {
    Renaming::Position position;
    std::uint32_t version, piece, cluster;
  };

  void list_temporaries(const jobs::Recording& recording);
  void choose_versions(std::uint32_t cluster);
  bool is_too_large(const Version& version) const;
  bool can_move(Version& version) const;
  std::uint32_t choose_run(std::uint32_t latest, bool last_run);
  void keep_in_place(std::size_t first, std::size_t end, Cause obstacle);
  void fit_budget();
  void lay_out(Part& part, std::size_t groups);
  void place(const Part& part, Analysis& analysis);
  void note_end_of_group(std::uint32_t cluster, std::uint32_t last_job, const Analysis& analysis);
  void redirect_references(Analysis& analysis);
  void add_write_backs(std::size_t jobs, Analysis& analysis);

  const jobs::Recording* recording_ = nullptr;
  Hazards* hazards_ = nullptr;
  std::uint64_t budget_ = 0;
  std::size_t unexamined_ = 0;
  bool drops_ = false, splits_a_chain_ = false;
  VersionFinder finder_;
  Renaming renaming_;

  std::vector<jobs::Rows> temporaries_;         ///< By address.
  std::vector<std::uint64_t> temporaries_end_;  ///< The furthest that those up to each one reach.
  DeadBytes dead_;
  std::vector<jobs::Rows> pieces_;
  Array<Choice> choices_;
  Array<Part> parts_;
  Array<Placement> placements_;  ///< For each version.
  Array<Pending> pending_;
};

}  // namespace nppbatch::detail::plan
