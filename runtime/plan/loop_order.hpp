#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/plan/rename.hpp"
#include "runtime/plan/staircase.hpp"

namespace nppbatch::detail::plan {

/// Orders the commonest batch that needs renaming by looking at its body once, as a compiler would:
/// one loop of kernels, between a few other jobs, whose iterations meet only in temporaries that
/// each overwrites before it uses them, or in accumulations. That is far quicker than following
/// every reference. It keeps its storage from one batch to the next.
class LoopOrderer {
 public:
  /// False, with the analysis as it was, for any other batch.
  bool order(const jobs::Recording& recording, const RenamingRules& rules, Analysis& analysis);

 private:
  /// The jobs at one place of the body, or else one job outside the loop.
  struct Statement {
    std::uint32_t first_job;
    bool in_loop;
  };

  /// Iterations whose versions lie side by side. A loop that passes the budget has several, which
  /// take turns in the scratch, and then one for the last iteration, whose versions stay in place.
  struct Group {
    std::uint32_t first, end;
    bool takes_turn;  ///< It waits for the one before.
  };

  /// Where one group's jobs of a statement run.
  struct Place {
    std::uint32_t wave;
    /// What decides that: an access of its own in some group, and one of an earlier statement or
    /// else of the group before.
    std::uint32_t group, own_access, earlier_access;
    bool waits_for_turn;
  };

  /// One argument of a statement. Outside the loop, its column has only bounds and an effect.
  struct Access {
    Column column;
    std::uint32_t statement, argument;
    /// The first of the loop's accesses that it meets, directly or through others, where one
    /// writes.
    std::uint32_t variable;

    bool meets(const Access& other) const {
      return (column.writes() || other.column.writes()) &&
             column.bounds.overlaps(other.column.bounds);
    }
  };

  /// A variable that is renamed, with a version for each iteration.
  struct Temporary {
    std::uint32_t variable;
    bool declared;    ///< The caller sees none of its versions.
    bool last_stays;  ///< The last iteration's version is not renamed.
    bool held;        ///< By chains, so only the versions that the caller sees are stored.
    std::uint32_t first_piece, end_piece;
  };

  /// Bytes of a version that no later one overwrites.
  struct Piece {
    jobs::Rows rows;
    std::uint32_t iteration;
  };

  bool find_loop();
  bool list_accesses();
  void join_variables();
  bool take_variable(std::uint32_t variable, MemoryMap& memory);
  bool iterations_follow_in_memory() const;
  bool iterations_are_tiles() const;
  bool is_accumulator() const;
  bool is_invariant(const Access& access) const;
  bool is_declared(const Access& access) const;
  bool declares_more() const;
  bool take_temporary(std::uint32_t variable, MemoryMap& memory);
  bool covers(const Access& outer, const Access& inner) const;

  // In loop_versions.cpp.
  bool fit_budget(std::uint64_t budget);
  std::uint64_t lay_out(const Temporary& temporary, std::uint64_t base,
                        std::uint64_t* shifts) const;
  void rename();
  void redirect_jobs(std::uint32_t variable, Slice<const std::uint64_t> versions);

  // In loop_waves.cpp.
  bool conflict(const Access& earlier, const Access& later, const Group& group) const;
  void assign_waves();
  void place_group(std::uint32_t group);
  void hand_over();
  void trace_path(std::size_t deepest);

  /// Those that are renamed.
  std::uint32_t versions_of(const Temporary& temporary) const {
    return iterations_ - (temporary.last_stays ? 1 : 0);
  }
  bool in_loop(const Access& access) const { return statements_[access.statement].in_loop; }
  bool is_term(std::size_t statement) const {
    return analysis_->link_of(statements_[statement].first_job).member == kernels::Member::term;
  }
  std::uint32_t job_of(const Access& access, std::uint32_t iteration) const {
    return statements_[access.statement].first_job + (in_loop(access) ? iteration * period_ : 0);
  }
  const Record& record_of(const Access& access, std::size_t iteration) const {
    return recording_->records[statements_[access.statement].first_job + iteration * period_];
  }
  jobs::Range bounds_of(const Access& access, std::size_t iteration) const {
    return access.column.bounds_in(record_of(access, iteration), access.argument);
  }

  const jobs::Recording* recording_ = nullptr;
  Analysis* analysis_ = nullptr;
  std::uint32_t first_ = 0, period_ = 0, iterations_ = 0;

  std::vector<Statement> statements_;
  std::vector<Access> accesses_;             ///< In the order of their statements.
  std::vector<const Access*> own_accesses_;  ///< Those of the variable that is being taken.
  std::vector<Column> columns_;
  std::vector<Temporary> temporaries_;
  std::vector<Piece> pieces_;
  std::vector<Group> groups_;
  std::vector<Place> places_;  ///< For each group, of each statement.
  std::uint32_t waves_ = 0;
  std::uint64_t bytes_ = 0;  ///< Of all versions.
  Staircase overwritten_;
  Array<std::uint64_t> shifts_;  ///< For each temporary, of each iteration's version, or `dropped`.
};

}  // namespace nppbatch::detail::plan
