#include "runtime/plan/order.hpp"

#include <algorithm>
#include <array>

namespace nppbatch::detail {
namespace {

/// A view in more pieces than this is ordered by its hull, which is safe and bounds the work.
constexpr std::uint64_t max_pieces = std::uint64_t{1} << 20U;

bool unknown_footprint(const Recording& recording, std::size_t job) {
  return recording.form_of(job).op == Op::opaque && !recording.opaque_of(job).footprint.known();
}

template <class Iterator, class Less>
void sort_unless_sorted(Iterator first, Iterator last, Less less) {
  if (!std::is_sorted(first, last, less)) std::sort(first, last, less);
}

/// Cells whose values only rise: a segment tree in which raising and reading a run both take
/// logarithmic time, however many earlier runs it crosses.
class RisingCells {
 public:
  RisingCells(std::vector<std::uint32_t>& storage, std::size_t cells) : nodes_(storage) {
    while (leaves_ < cells) leaves_ *= 2;
    nodes_.assign(4 * leaves_, 0);
  }

  std::uint32_t highest(const Range& run) {
    std::uint32_t value = 0;
    for_each_node(
        run, [&](std::size_t node) { value = std::max(value, within(node)); },
        [&](std::size_t node) { value = std::max(value, throughout(node)); });
    return value;
  }

  void raise(const Range& run, std::uint32_t value) {
    const auto raise_within = [&](std::size_t node) {
      within(node) = std::max(within(node), value);
    };
    for_each_node(
        run,
        [&](std::size_t node) {
          raise_within(node);
          throughout(node) = std::max(throughout(node), value);
        },
        raise_within);
  }

 private:
  std::uint32_t& within(std::size_t node) { return nodes_[2 * node]; }
  std::uint32_t& throughout(std::size_t node) { return nodes_[2 * node + 1]; }

  /// Visits the nodes that make up the run, and those above its two ends.
  template <class Inside, class Above>
  void for_each_node(const Range& run, Inside inside, Above above) {
    std::size_t left = run.begin + leaves_, right = run.end + leaves_;
    for (std::size_t a = left / 2, b = (right - 1) / 2; a != 0; a /= 2, b /= 2) {
      above(a);
      if (b != a) above(b);
    }
    for (; left < right; left /= 2, right /= 2) {
      if (left % 2 != 0) inside(left++);
      if (right % 2 != 0) inside(--right);
    }
  }

  std::vector<std::uint32_t>& nodes_;
  std::size_t leaves_ = 1;
};

}  // namespace

void Orderer::order(const Recording& recording, Analysis& analysis) {
  analysis.wave.clear();
  analysis.waves = 1;
  if (recording.records.size() < 2 || surely_independent(recording)) return;
  find_contested_pieces(recording);
  assign_waves(recording, analysis);
  if (analysis.waves == 1) analysis.wave.clear();
}

/// The quick proof for most batches: no written hull meets another hull. An argument that a loop
/// steps through memory becomes one range, so there is seldom much to sort.
bool Orderer::surely_independent(const Recording& recording) {
  reads_.clear();
  writes_.clear();
  std::array<std::array<Range, max_uses>, 2> open{};
  const auto close = [&](const Range& range, bool write) {
    if (range.end != 0) (write ? writes_ : reads_).push_back(range);
  };

  for (std::size_t job = 0; job < recording.records.size(); ++job) {
    if (unknown_footprint(recording, job)) return false;
    const Record& record = recording.records[job];
    const Form& form = recording.forms[record.form];
    const int out = form.word[1].role == Role::input ? 2 : 1;
    const bool maps = form.word[out].role == Role::output || form.word[out].role == Role::update;
    for_each_use(
        recording, job, [&](const Use& use) __attribute__((always_inline)) {
          if (maps && !use.write && use.region.base == record.word[out]) return;  // In place.
          const Range hull = hull_of(use.region);
          Range& range = open[use.write ? 1 : 0][use.argument % max_uses];
          if (hull.begin == range.end) {
            range.end = hull.end;
          } else if (use.write || !range.holds(hull)) {
            close(range, use.write);
            range = hull;
          }
        });
  }
  for (const Range& range : open[0]) close(range, false);
  for (const Range& range : open[1]) close(range, true);
  if (writes_.empty()) return true;

  sort_unless_sorted(writes_.begin(), writes_.end(),
                     [](const Range& a, const Range& b) { return a.begin < b.begin; });
  const auto meet = [](const Range& a, const Range& b) { return a.overlaps(b); };
  if (std::adjacent_find(writes_.begin(), writes_.end(), meet) != writes_.end()) return false;
  const Range written{writes_.front().begin, writes_.back().end};
  return std::none_of(reads_.begin(), reads_.end(), [&](const Range& read) {
    if (!read.overlaps(written)) return false;
    return std::partition_point(writes_.begin(), writes_.end(),
                                [&](const Range& write) { return write.end <= read.begin; })
        ->overlaps(read);
  });
}

/// Only claims in a cluster of overlapping hulls with a write and two jobs can conflict, so only
/// those are cut into their rows.
void Orderer::find_contested_pieces(const Recording& recording) {
  claims_.clear();
  sorted_.clear();
  for (std::uint32_t job = 0; job < recording.records.size(); ++job) {
    for_each_use(recording, job, [&](const Use& use) {
      sorted_.emplace_back(use.region.base, claims_.size());
      claims_.push_back({hull_of(use.region), use.region, job, use.write, false});
    });
  }
  std::sort(sorted_.begin(), sorted_.end());
  for (std::size_t first = 0, last = 0; first < sorted_.size(); first = last) {
    const Claim& lead = claims_[sorted_[first].second];
    bool write = false, several = false;
    for (std::uint64_t end = lead.hull.end; last < sorted_.size() && sorted_[last].first < end;
         ++last) {
      const Claim& claim = claims_[sorted_[last].second];
      end = std::max(end, claim.hull.end);
      write = write || claim.write;
      several = several || claim.job != lead.job;
    }
    for (std::size_t i = first; i < last; ++i)
      claims_[sorted_[i].second].contested = write && several;
  }

  pieces_.clear();
  sorted_.clear();
  for (const Claim& claim : claims_) {
    if (!claim.contested) continue;
    const auto add = [&](const Range& range) {
      sorted_.emplace_back(range.begin, 2 * pieces_.size());
      sorted_.emplace_back(range.end, 2 * pieces_.size() + 1);
      pieces_.push_back({{}, claim.job, claim.write});
    };
    const Region region = simplified(claim.region);
    if (saturating_product(region.count, region.height) > max_pieces ||
        pieces_.size() > 64 * max_pieces) {
      add(claim.hull);
    } else {
      for_each_piece(region, add);
    }
  }
  std::sort(sorted_.begin(), sorted_.end());
  std::uint64_t cell = 0;
  for (std::size_t i = 0; i < sorted_.size(); ++i) {
    if (i != 0 && sorted_[i].first != sorted_[i - 1].first) ++cell;
    Range& cells = pieces_[sorted_[i].second / 2].cells;
    (sorted_[i].second % 2 == 0 ? cells.begin : cells.end) = cell;
  }
}

void Orderer::assign_waves(const Recording& recording, Analysis& analysis) {
  std::uint64_t cells = 0;
  for (const Piece& piece : pieces_) cells = std::max(cells, piece.cells.end);
  // Each holds the first wave that may follow.
  RisingCells after_use(last_use_, cells), after_write(last_write_, cells);

  analysis.wave.resize(recording.records.size());
  std::uint32_t waves = 0, after_barrier = 0;
  auto piece = pieces_.begin();
  for (std::uint32_t job = 0; job < recording.records.size(); ++job) {
    std::uint32_t wave = after_barrier;
    if (unknown_footprint(recording, job)) {
      wave = waves;
      after_barrier = wave + 1;
    }
    const auto first = piece;
    for (; piece != pieces_.end() && piece->job == job; ++piece) {
      wave = std::max(wave, (piece->write ? after_use : after_write).highest(piece->cells));
    }
    for (auto own = first; own != piece; ++own) {
      after_use.raise(own->cells, wave + 1);
      if (own->write) after_write.raise(own->cells, wave + 1);
    }
    analysis.wave[job] = wave;
    waves = std::max(waves, wave + 1);
  }
  analysis.waves = waves;
}

}  // namespace nppbatch::detail
