#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/key_sort.hpp"
#include "runtime/plan/rectangle_trees.hpp"
#include "runtime/plan/rename.hpp"

namespace nppbatch::detail::plan {

/// Puts each job in the earliest wave after every earlier job that it conflicts with, and keeps for
/// each the dependence that decides it. A chain counts as one job, and the terms of an accumulation
/// may share a wave. It keeps its storage from one batch to the next.
///
/// In most locations each write overlaps every other reference, because all begin at one byte or
/// the writes take in all the rest. Two stamps are then enough. Any other location is seen as an
/// image, in which references are rectangles.
class WaveAssigner {
 public:
  /// Without `renaming`, references count where the caller has them, and there are no write-backs.
  void assign(const jobs::Recording& recording, const Analysis& analysis, const Hazards& hazards,
              const Renaming* renaming);

  std::uint32_t waves() const { return waves_; }

  /// Gives the analysis these waves, and a longest path of waits.
  void hand_over(const Renamer& renamer, Analysis& analysis) const;

 private:
  struct Location {
    std::uint64_t begin;  ///< Of its first reference.
    Stamp after_use, after_write;
    std::uint32_t image;  ///< `none` where the two stamps are enough.
  };

  struct Image {
    jobs::Plane plane;
    std::uint64_t votes;  ///< By which its pitch leads among the references so far.
    jobs::Rows first;     ///< Its first reference.
    /// The references that are only part of that. One that is outside it, or in blocks, counts as
    /// two writes.
    std::uint32_t partial_reads, partial_writes;
    std::uint32_t last_write;       ///< A reference.
    RectangleTrees::Tree trees[2];  ///< Of the reads that a write follows, and of the writes.
  };

  struct Piece {
    jobs::Rectangle rectangle;
    std::uint32_t reference;
    std::uint32_t leaf;  ///< `none` if nothing later can conflict with it.
  };

  struct Group {
    std::uint32_t number;
    Stamp after_earlier, after_all;
  };

  /// What decided a job's wave: two references, or `none` and the earlier job.
  struct Edge {
    std::uint32_t own, earlier;
  };

  struct Cursor {
    const Reference* reference;
    const Piece* piece;
  };

  std::uint32_t location_of(const Reference& reference) const { return reference.*location_; }

  void find_images();
  void choose_planes();
  void drop_simple_images();
  void cut_into_pieces(const jobs::Recording& recording);
  void cut(const jobs::Recording& recording, std::uint32_t index, Image& image);
  void plant_trees();
  void sort_leaves(Slice<const std::uint32_t> leaves);
  Group* group_of(const Reference& reference);
  void place(std::uint32_t first, std::uint32_t end, std::uint32_t earliest, Cursor& cursor);
  bool accumulates_onto(const Reference& own, Stamp latest) const;
  Stamp latest_in_general(const Reference& reference, const Piece*& piece, Stamp floor);
  void note_in_general(const Reference& reference, const Piece*& piece, Stamp stamp);
  Wait wait_of(std::uint32_t job, const Renamer& renamer) const;

  const jobs::Recording* recording_ = nullptr;
  const Analysis* analysis_ = nullptr;
  const Hazards* hazards_ = nullptr;
  const Renaming* renaming_ = nullptr;
  std::uint32_t Reference::*location_ = nullptr;
  Slice<const Reference> references_;

  Array<Location> locations_;
  Array<Image> images_;
  Array<Piece> pieces_;  ///< In the order of their references.
  std::size_t spare_pieces_ = 0;
  Array<std::uint32_t> leaves_;  ///< The pieces of each tree.
  kernels::KeySort keys_;
  RectangleTrees trees_;
  Array<Group> groups_;  ///< For each cluster, if versions take turns.

  Array<std::uint32_t> wave_;
  Array<Edge> edges_;
  std::uint32_t jobs_ = 0, waves_ = 0, last_barrier_ = 0;
  std::uint32_t deepest_job_ = 0, deepest_before_put_off_ = 0;
};

}  // namespace nppbatch::detail::plan
