#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {

/// Puts each job in the earliest wave after every earlier job it conflicts with. It keeps its
/// storage from one batch to the next.
class Orderer {
 public:
  /// The batch must have been checked.
  void order(const Recording& recording, Analysis& analysis);

 private:
  /// The hull of one Use.
  struct Claim {
    Range hull;
    Region region;
    std::uint32_t job;
    bool write;
    bool contested;
  };

  /// Contested bytes, as a run of cells between neighbouring bounds.
  struct Piece {
    Range cells;
    std::uint32_t job;
    bool write;
  };

  bool surely_independent(const Recording& recording);
  void find_contested_pieces(const Recording& recording);
  void assign_waves(const Recording& recording, Analysis& analysis);

  std::vector<Range> reads_, writes_;
  std::vector<Claim> claims_;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> sorted_;
  std::vector<Piece> pieces_;
  std::vector<std::uint32_t> last_use_, last_write_;
};

}  // namespace nppbatch::detail
