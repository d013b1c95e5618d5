#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/key_sort.hpp"
#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {

/// Puts each job in the earliest wave after every earlier job it conflicts with. It looks ever more
/// closely at the memory that is still contested: first whole columns, then the hulls of single
/// uses, then their rows. It keeps its storage from one batch to the next.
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
    bool write;
    Contest contest;
  };

  /// The first waves that may follow the jobs so far on some bytes.
  struct Stack {
    std::uint32_t after_use, after_write;
  };

  static void add_claim(std::vector<Claim>& claims, const Range& range, std::size_t owner,
                        std::uint32_t argument, bool write);
  bool sift(std::vector<Claim>& claims);
  bool find_contested_columns(const Recording& recording, const Survey& survey);
  bool entries_distinct(const Recording& recording, const Survey& survey, std::uint32_t form,
                        std::uint32_t word);
  void claim_uses(const Recording& recording, const Survey& survey);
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
