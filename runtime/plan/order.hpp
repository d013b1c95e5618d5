#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/strategy.hpp>

#include "kernels/key_sort.hpp"
#include "runtime/jobs/regions.hpp"
#include "runtime/plan/analysis.hpp"

namespace nppbatch::detail::plan {

/// Has a checked job run as its NPP equivalent, unless the calls for its items are to overlap in
/// time and NPP would rewrite one's bytes with another's.
void route_to_npp(const jobs::Recording& recording, std::size_t job, Strategy strategy,
                  Analysis& analysis);

/// Memory that several jobs use, as a run of numbered cells. Two jobs conflict if they share a cell
/// and either writes it.
struct CellAccess {
  std::uint32_t job;
  jobs::Range cells;
  bool write;
};

/// Puts each job in the earliest wave after every earlier job it conflicts with. It looks ever more
/// closely at the memory that may still have a hazard: first whole columns, then the bounds of
/// single uses, then their rows. It keeps its storage from one batch to the next.
///
/// What NPP may write counts in whole write units. Memory that is mapped twice counts in whole
/// blocks, since nothing tells where in its block a mapping begins.
class Orderer {
 public:
  /// The analysis must come from checking this batch.
  void order(const jobs::Recording& recording, Analysis& analysis);

  /// What the last `order` went by, in the order of the jobs. It must have found several waves.
  std::vector<CellAccess> accesses(const jobs::Recording& recording) const;

 private:
  /// How a cluster of overlapping intervals can conflict.
  enum class Hazard : std::uint8_t {
    none,        ///< It has no write, or one owner.
    same_start,  ///< All begin at one byte, which can stand for them.
    partial,     ///< Only their rows can tell.
  };

  struct Interval {
    jobs::Range range;
    std::uint32_t owner;     ///< A job; for a column, a number past all jobs.
    std::uint32_t argument;  ///< For a column, its form.
    std::uint32_t location;  ///< For Hazard::same_start, an index of `locations_`.
    std::uint8_t unit;       ///< To which the range has been widened, and each row will be.
    bool write;
    Hazard hazard;
  };

  /// The first waves that may follow the jobs so far on some bytes.
  struct Location {
    std::uint32_t after_use, after_write;
  };

  static void add_interval(std::vector<Interval>& intervals, const jobs::Range& range,
                           std::size_t owner, std::uint32_t argument, bool write,
                           std::uint8_t unit = 1);
  bool find_hazards(std::vector<Interval>& intervals);
  bool find_column_hazards(const jobs::Recording& recording, const Analysis& analysis);
  bool entries_distinct(const jobs::Recording& recording, const Summary& summary,
                        std::uint32_t form, std::uint32_t word);
  void list_uses(const jobs::Recording& recording, const Analysis& analysis);
  void list_blocks(const jobs::Recording& recording, std::size_t job,
                   const std::vector<Alias>& aliases);
  void list_rows(const jobs::Recording& recording);
  std::uint64_t number_cells();
  void assign_waves(const jobs::Recording& recording, std::uint64_t cells, Analysis& analysis);

  kernels::KeySort keys_;
  std::vector<std::uint8_t> hazard_words_;  ///< For each form, a bit for each column.
  std::vector<std::uint64_t> taken_;
  std::vector<Interval> uses_, rows_;  ///< In the order of their jobs.
  std::vector<Location> locations_;
  std::vector<std::uint32_t> last_use_, last_write_;
};

}  // namespace nppbatch::detail::plan
