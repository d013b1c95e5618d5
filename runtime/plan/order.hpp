#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/strategy.hpp>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/key_sort.hpp"
#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {

/// Has a checked job run as its twin, unless the calls for its items are to overlap in time and NPP
/// would rewrite one's bytes with another's.
void route_to_twin(const Recording& recording, std::size_t job, Strategy strategy,
                   Analysis& analysis);

/// Puts each job in the earliest wave after every earlier job it conflicts with. It looks ever more
/// closely at the memory that is still contested: first whole columns, then the hulls of single
/// uses, then their rows. It keeps its storage from one batch to the next.
///
/// What NPP may write counts in whole write units. Memory that is mapped twice counts in whole
/// blocks, since nothing tells where in its block a mapping begins.
class Orderer {
 public:
  /// The analysis must come from checking this batch.
  void order(const Recording& recording, Analysis& analysis);

 private:
  /// What a cluster of overlapping claims is like.
  enum class Contest : std::uint8_t {
    none,     ///< It has no write, or one owner.
    stacked,  ///< All begin at one byte, which can stand for them.
    tangled,
  };

  struct Claim {
    Range range;
    std::uint32_t owner;     ///< A job; for a column, a number past all jobs.
    std::uint32_t argument;  ///< For a column, its form.
    std::uint32_t stack;     ///< For Contest::stacked, an index of `stacks_`.
    std::uint8_t unit;       ///< To which the range has been widened, and each row will be.
    bool write;
    Contest contest;
  };

  /// The first waves that may follow the jobs so far on some bytes.
  struct Stack {
    std::uint32_t after_use, after_write;
  };

  static void add_claim(std::vector<Claim>& claims, const Range& range, std::size_t owner,
                        std::uint32_t argument, bool write, std::uint8_t unit = 1);
  bool sift(std::vector<Claim>& claims);
  bool find_contested_columns(const Recording& recording, const Analysis& analysis);
  bool entries_distinct(const Recording& recording, const Survey& survey, std::uint32_t form,
                        std::uint32_t word);
  void claim_uses(const Recording& recording, const Analysis& analysis);
  void claim_blocks(const Recording& recording, std::size_t job, const std::vector<Alias>& aliases);
  void claim_rows(const Recording& recording);
  std::uint64_t number_cells();
  void assign_waves(const Recording& recording, std::uint64_t cells, Analysis& analysis);

  KeySort keys_;
  std::vector<std::uint8_t> contested_words_;  ///< For each form, a bit for each column.
  std::vector<std::uint64_t> taken_;
  std::vector<Claim> uses_, rows_;  ///< In the order of their jobs.
  std::vector<Stack> stacks_;
  std::vector<std::uint32_t> last_use_, last_write_;
};

}  // namespace nppbatch::detail
