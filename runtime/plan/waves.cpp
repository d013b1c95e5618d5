#include "runtime/plan/waves.hpp"

#include <algorithm>
#include <utility>

#include "runtime/plan/accumulations.hpp"

namespace nppbatch::detail::plan {
namespace {

/// A reference that is not one rectangle of its image is cut into rows. Past this many for each
/// reference, and the second number for the batch, its bounds stand for it, which is safe.
constexpr std::size_t pieces_per_reference = 16, pieces_per_batch = 1 << 16;

/// A smaller tree is searched as quickly in any order.
constexpr std::size_t min_sorted_leaves = 9;

/// Up to 30 bits of `value`, at every other place.
std::uint64_t spread(std::uint64_t value) {
  value = std::min<std::uint64_t>(value, UINT32_MAX >> 2U);
  value = (value | value << 16U) & 0x0000ffff0000ffff;
  value = (value | value << 8U) & 0x00ff00ff00ff00ff;
  value = (value | value << 4U) & 0x0f0f0f0f0f0f0f0f;
  value = (value | value << 2U) & 0x3333333333333333;
  return (value | value << 1U) & 0x5555555555555555;
}

int log2_of(std::uint64_t value) { return 63 - __builtin_clzll(value | 1U); }

/// From 0 to 3, for a side that is this many cells long.
std::uint64_t size_class_of(std::uint64_t cells) { return std::min(log2_of(cells / 2) / 2, 3); }

/// The rows with all of each unit that they meet. Where the pitch is no multiple of the unit, they
/// get up to a unit more.
jobs::Rows widened(const jobs::Rows& rows, std::uint64_t unit) {
  if (rows.height > 1 && rows.pitch % unit != 0)
    return jobs::rows_of(rows.begin - (unit - 1), rows.width + 2 * (unit - 1), rows.height,
                         rows.pitch);
  const jobs::Range row = jobs::widened({rows.begin, rows.begin + rows.width}, unit);
  return jobs::rows_of(row.begin, row.end - row.begin, rows.height, rows.pitch);
}

}  // namespace

void WaveAssigner::assign(const jobs::Recording& recording, const Analysis& analysis,
                          const Hazards& hazards, const Renaming* renaming) {
  const auto jobs = static_cast<std::uint32_t>(recording.records.size());
  const Reference* const first_write_back =
      std::partition_point(hazards.references.begin(), hazards.references.end(),
                           [&](const Reference& own) { return own.job < jobs; });
  const auto own_references =
      static_cast<std::size_t>(first_write_back - hazards.references.begin());
  jobs_ = jobs;
  recording_ = &recording;
  analysis_ = &analysis;
  hazards_ = &hazards;
  renaming_ = renaming;
  location_ = renaming != nullptr ? &Reference::location : &Reference::cluster;
  references_ = {hazards.references.data(),
                 renaming != nullptr ? hazards.references.size() : own_references};
  const Slice<const Renaming::Position> write_backs =
      renaming != nullptr ? Slice<const Renaming::Position>(renaming->write_backs)
                          : Slice<const Renaming::Position>();

  find_images();
  pieces_.clear();
  if (!images_.empty()) choose_planes();
  if (!images_.empty()) {
    cut_into_pieces(recording);
    plant_trees();
  }
  pieces_.append() = {{}, none, none};  // So that a cursor stops.
  groups_.resize(renaming != nullptr && renaming->grouped ? hazards.clusters.size() : 0);
  std::fill(groups_.begin(), groups_.end(), Group{0, 0, 0});

  wave_.resize(jobs + write_backs.size());
  edges_.resize(wave_.size());
  waves_ = deepest_job_ = last_barrier_ = 0;
  const auto is_own = [&](const Piece& piece) { return piece.reference < own_references; };
  Cursor own{references_.begin(), pieces_.begin()};
  Cursor added{first_write_back, std::partition_point(pieces_.begin(), pieces_.end(), is_own)};
  const std::uint32_t* barrier = hazards.barriers.begin();
  std::uint32_t earliest = 0, copy = 0;
  const auto copy_is_due = [&] { return copy < write_backs.size() && !write_backs[copy].last; };
  for (std::uint32_t job = 0; job < jobs || copy_is_due();) {
    const std::uint32_t next_barrier = barrier != hazards.barriers.end() ? *barrier : jobs;
    const bool copies = copy_is_due() && write_backs[copy].after_job < next_barrier;
    const std::uint32_t end = copies ? write_backs[copy].after_job + 1 : next_barrier;
    place(std::exchange(job, end), end, earliest, own);
    if (copies) {
      place(jobs + copy, jobs + copy + 1, earliest, added);
      ++copy;
    } else if (job < jobs) {
      edges_[job] = {none, deepest_job_};
      wave_[job] = waves_;
      earliest = ++waves_;
      last_barrier_ = deepest_job_ = job++;
      ++barrier;
    }
  }

  // These are put off to the last wave, so that those of all temporaries share a launch.
  deepest_before_put_off_ = deepest_job_;
  place(jobs + copy, static_cast<std::uint32_t>(wave_.size()), std::max(earliest, waves_ - 1),
        added);
}

void WaveAssigner::find_images() {
  locations_.resize(hazards_->clusters.size() +
                    (renaming_ != nullptr ? renaming_->groups.size() : 0));
  std::fill(locations_.begin(), locations_.end(), Location{0, 0, 0, none});
  images_.clear();
  for (const Reference& reference : references_) {
    prefetch_after(reference);
    Location& location = locations_[location_of(reference)];
    if (location.begin == reference.rows.begin) continue;
    if (location.begin == 0) {
      location.begin = reference.rows.begin;
    } else if (location.image == none) {
      location.image = static_cast<std::uint32_t>(images_.size());
      const std::uint64_t origin =
          hazards_->clusters[reference.cluster].bounds.begin - jobs::npp_write_unit;
      images_.append() = {{origin, jobs::max_range}, 0, {}, 0, 0, 0, {}};
    }
  }
}

/// An image gets the pitch that most of its references have, if there is such a one.
void WaveAssigner::choose_planes() {
  for (std::uint32_t i = 0; i < references_.size(); ++i) {
    const Reference& reference = references_[i];
    prefetch_after(reference);
    const std::uint32_t index = locations_[location_of(reference)].image;
    if (index == none) continue;
    Image& image = images_[index];
    if (image.first.begin == 0) image.first = reference.rows;
    if (reference.blocks || !contains(image.first, reference.rows)) {
      image.partial_writes += 2;
    } else if (reference.rows.width != image.first.width ||
               reference.rows.height != image.first.height) {
      ++(reference.writes() ? image.partial_writes : image.partial_reads);
    }
    if (reference.writes()) image.last_write = i;
    if (reference.rows.height == 1) continue;
    if (image.votes == 0) image.plane.pitch = reference.rows.pitch;
    image.votes += reference.rows.pitch == image.plane.pitch ? 1 : -1;
  }
  drop_simple_images();
}

void WaveAssigner::drop_simple_images() {
  bool any_left = false;
  for (Location& location : locations_) {
    if (location.image == none) continue;
    const Image& image = images_[location.image];
    if (image.partial_writes == 0 || image.partial_writes + image.partial_reads == 1)
      location.image = none;
    any_left = any_left || location.image != none;
  }
  if (!any_left) images_.clear();
}

void WaveAssigner::cut_into_pieces(const jobs::Recording& recording) {
  spare_pieces_ = pieces_per_batch;
  for (std::uint32_t i = 0; i < references_.size(); ++i) {
    const Reference& reference = references_[i];
    prefetch_after(reference);
    const std::uint32_t index = locations_[location_of(reference)].image;
    if (index != none) cut(recording, i, images_[index]);
  }
}

NPPBATCH_INLINE void WaveAssigner::cut(const jobs::Recording& recording, std::uint32_t index,
                                       Image& image) {
  const Reference& reference = references_[index];
  const bool followed = reference.writes() || index < image.last_write;
  std::uint32_t& leaves = image.trees[reference.writes() ? 1 : 0].leaves;
  const auto add = [&](const jobs::Rows& rows) {
    image.plane.cut(reference.unit == 1 ? rows : widened(rows, reference.unit),
                    [&](const jobs::Rectangle& part) {
                      pieces_.append() = {part, index, followed ? leaves++ : none};
                    });
  };
  const jobs::Rows& rows = reference.rows;
  const auto fits = [&](std::uint64_t height, std::uint64_t pitch) {
    return height == 1 || (pitch == image.plane.pitch && (pitch & (reference.unit - 1U)) == 0);
  };
  if (!reference.blocks && fits(rows.height, rows.pitch)) return add(rows);

  const Region region =
      reference.blocks ? jobs::simplified(region_of(recording, reference)) : rows.region();
  const bool by_blocks = fits(region.height, region.pitch);
  const std::uint64_t count = saturating_product(region.count, by_blocks ? 1 : region.height);
  if (count > pieces_per_reference + spare_pieces_) {
    return add(rows.pitch == image.plane.pitch ? rows : jobs::rows_of(rows.bounds()));
  }
  spare_pieces_ -= count - std::min<std::uint64_t>(count, pieces_per_reference);
  if (!by_blocks)
    return jobs::for_each_piece(region, [&](const jobs::Range& row) { add(jobs::rows_of(row)); });
  for (std::uint64_t block = 0; block < region.count; ++block)
    add({region.base + block * region.stride, region.width, region.height, region.pitch});
}

void WaveAssigner::plant_trees() {
  trees_.clear();
  bool any_large = false;
  std::size_t leaves = 0;
  for (Image& image : images_) {
    for (RectangleTrees::Tree& tree : image.trees) {
      tree = trees_.add_tree(tree.leaves);
      any_large = any_large || tree.leaves >= min_sorted_leaves;
      leaves += tree.leaves;
    }
  }
  if (!any_large) return;

  // A tree has two nodes for each leaf.
  leaves_.resize(leaves);
  for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
    if (pieces_[i].leaf == none) continue;
    const Reference& reference = references_[pieces_[i].reference];
    const Image& image = images_[locations_[location_of(reference)].image];
    leaves_[image.trees[reference.writes() ? 1 : 0].base / 2 + pieces_[i].leaf] = i;
  }
  for (const Image& image : images_) {
    for (const RectangleTrees::Tree& tree : image.trees) {
      if (tree.leaves >= min_sorted_leaves) sort_leaves({&leaves_[tree.base / 2], tree.leaves});
    }
  }
}

/// In Morton order, on a grid whose cells are a little smaller than the usual piece. Far larger
/// pieces are kept apart, as each would swell the bounds of all the nodes above it.
void WaveAssigner::sort_leaves(Slice<const std::uint32_t> leaves) {
  std::size_t across = 0, down = 0;
  for (const std::uint32_t piece : leaves) {
    const jobs::Rectangle& rectangle = pieces_[piece].rectangle;
    across += log2_of((rectangle.right - rectangle.left) / 2);
    down += log2_of((rectangle.bottom - rectangle.top) / 2);
  }
  across /= leaves.size();
  down /= leaves.size();
  keys_.clear();
  for (const std::uint32_t piece : leaves) {
    const jobs::Rectangle& rectangle = pieces_[piece].rectangle;
    const std::uint64_t size_class = size_class_of((rectangle.right - rectangle.left) >> across)
                                         << 2U |
                                     size_class_of((rectangle.bottom - rectangle.top) >> down);
    keys_.add(size_class << 60U | spread((rectangle.left + rectangle.right) / 2 >> across) |
                  spread((rectangle.top + rectangle.bottom) / 2 >> down) << 1U,
              piece);
  }
  std::uint32_t leaf = 0;
  for (const kernels::KeySort::Pair& pair : keys_.sorted()) pieces_[pair.value].leaf = leaf++;
}

/// Null unless the reference is to a version that takes turns with others.
NPPBATCH_INLINE WaveAssigner::Group* WaveAssigner::group_of(const Reference& reference) {
  if (groups_.empty() || reference.location == reference.cluster) return nullptr;
  const std::uint32_t number = renaming_->groups[reference.location - hazards_->clusters.size()];
  Group& group = groups_[reference.cluster];
  if (group.number != number) group = {number, group.after_all, group.after_all};
  return &group;
}

/// Gives the jobs from `first` up to `end` their waves.
void WaveAssigner::place(std::uint32_t first, std::uint32_t end, std::uint32_t earliest,
                         Cursor& cursor) {
  const Reference *const all = references_.begin(), *const all_end = references_.end();
  const Reference* next = cursor.reference;
  Location* const locations = locations_.data();
  const auto member = location_;
  const bool grouped = !groups_.empty();
  const Stamp floor = stamp_of(earliest, last_barrier_);
  for (std::uint32_t job = first; job < end;) {
    const std::uint32_t last = analysis_->last_of_chain(job);
    const bool term = analysis_->link_of(job).member == kernels::Member::term;
    Stamp stamp = floor;
    Edge edge{none, last_barrier_};
    const Reference* own = next;
    for (const Piece* piece = cursor.piece; next != all_end && next->job - job <= last - job;
         ++next) {
      prefetch_after(*next);
      const Location& location = locations[next->*member];
      Stamp latest = next->writes() ? location.after_use : location.after_write;
      if (grouped || location.image != none)
        latest = latest_in_general(*next, piece, location.image != none ? stamp : latest);
      if (next_wave(latest) <= next_wave(stamp)) continue;
      if (term && accumulates_onto(*next, latest)) {
        const std::uint32_t earlier = all[reference_of(latest)].job;
        stamp = stamp_of(wave_[earlier], reference_of(latest));
        edge = edges_[earlier];
      } else {
        stamp = latest;
        edge = {static_cast<std::uint32_t>(next - all), reference_of(latest)};
      }
    }
    const std::uint32_t wave = next_wave(stamp);
    for (; job <= last; ++job) {
      wave_[job] = wave;
      edges_[job] = edge;
    }
    for (; own != next; ++own) {
      Location& location = locations[own->*member];
      const Stamp use = stamp_of(wave + 1, own - all);
      location.after_use = std::max(location.after_use, use);
      if (own->writes()) location.after_write = use;
      if (grouped || location.image != none) note_in_general(*own, cursor.piece, use);
    }
    if (wave < waves_) continue;
    waves_ = wave + 1;
    deepest_job_ = last;
  }
  cursor.reference = next;
}

/// Whether a term's reference is to its accumulator, and what it would wait for is an earlier term.
/// That one has waited for all else that used the view.
bool WaveAssigner::accumulates_onto(const Reference& own, Stamp latest) const {
  const Reference& earlier = references_[reference_of(latest)];
  return earlier.writes() && earlier.rows.begin == own.rows.begin &&
         location_of(earlier) == location_of(own) &&
         analysis_->link_of(earlier.job).member == kernels::Member::term &&
         are_alike_terms(*recording_, earlier.job, own.job);
}

/// The latest stamp that a reference must follow where its location is an image, or its version
/// takes turns with others. It moves `piece` past those of the reference.
__attribute__((noinline)) Stamp WaveAssigner::latest_in_general(const Reference& reference,
                                                                const Piece*& piece, Stamp floor) {
  for (; piece->reference == &reference - references_.begin(); ++piece) {
    const Image& image = images_[locations_[location_of(reference)].image];
    if (reference.writes()) floor = trees_.latest(image.trees[0], piece->rectangle, floor);
    floor = trees_.latest(image.trees[1], piece->rectangle, floor);
  }
  const Group* group = group_of(reference);
  return group != nullptr && next_wave(group->after_earlier) > next_wave(floor)
             ? group->after_earlier
             : floor;
}

/// Leaves the reference's own stamp there for later ones, and moves `piece` in the same way.
__attribute__((noinline)) void WaveAssigner::note_in_general(const Reference& reference,
                                                             const Piece*& piece, Stamp stamp) {
  for (; piece->reference == &reference - references_.begin(); ++piece) {
    const Image& image = images_[locations_[location_of(reference)].image];
    if (piece->leaf != none)
      trees_.set(image.trees[reference.writes() ? 1 : 0], piece->leaf, piece->rectangle, stamp);
  }
  if (Group* group = group_of(reference)) group->after_all = std::max(group->after_all, stamp);
}

Wait WaveAssigner::wait_of(std::uint32_t job, const Renamer& renamer) const {
  const Edge& edge = edges_[job];
  if (edge.own == none) {
    const bool barrier =
        std::binary_search(hazards_->barriers.begin(), hazards_->barriers.end(), job);
    return {job, edge.earlier, 0, Cause::unknown_footprint, barrier ? job : edge.earlier};
  }
  const Reference &own = references_[edge.own], &earlier = references_[edge.earlier];
  Obstacle why{earlier.writes() ? Cause::value : Cause::updated, own.job};
  if (location_of(own) != location_of(earlier)) {
    why.cause = Cause::over_budget;
  } else if (own.effect == Effect::overwrite) {
    why = renamer.obstacle_between(edge.earlier, edge.own);
  }
  return {own.job, earlier.job, own.argument, why.cause, why.job};
}

void WaveAssigner::hand_over(const Renamer& renamer, Analysis& analysis) const {
  analysis.waves = waves_;
  Array<Wait>& path = analysis.longest_path;
  path.clear();
  for (std::uint32_t job = deepest_job_; wave_[job] != 0;) {
    const bool put_off = job >= jobs_ && job != deepest_before_put_off_ &&
                         edges_[job].own == none && wave_[job] == wave_[deepest_before_put_off_];
    if (!put_off) path.append() = wait_of(job, renamer);
    job = put_off ? deepest_before_put_off_ : path.back().earlier;
  }
  std::reverse(path.begin(), path.end());
  if (waves_ > 1) analysis.wave = wave_;
}

}  // namespace nppbatch::detail::plan
