#include "runtime/jobs/rows.hpp"

#include <nppbatch/elementwise.hpp>

namespace nppbatch::detail::jobs {
namespace {

constexpr std::size_t max_pieces = 32;

/// Appends what is left of a rectangle that `hole` overlaps: the bands above and below, and the
/// parts beside it.
void add_remainder(const Plane& plane, const Rectangle& whole, const Rectangle& hole,
                   std::vector<Rows>& pieces) {
  const std::uint64_t top = std::max(whole.top, hole.top);
  const std::uint64_t bottom = std::min(whole.bottom, hole.bottom);
  for (const Rectangle& part : {Rectangle{whole.left, whole.top, whole.right, top},
                                Rectangle{whole.left, top, hole.left, bottom},
                                Rectangle{hole.right, top, whole.right, bottom},
                                Rectangle{whole.left, bottom, whole.right, whole.bottom}}) {
    if (part.left < part.right && part.top < part.bottom) pieces.push_back(plane.rows_in(part));
  }
}

/// If the piece has bytes of `removed`, appends pieces that make it up with at least some of those
/// left out.
bool split(const Rows& piece, const Rows& removed, std::vector<Rows>& pieces) {
  const Rows& pitched = piece.height > 1 ? piece : removed;
  if (removed.height > 1 && removed.pitch != pitched.pitch) return false;
  const Plane plane{std::min(piece.begin, removed.begin),
                    pitched.height > 1 ? pitched.pitch : max_range};
  const std::size_t before = pieces.size();
  bool met = false;
  plane.cut(piece, [&](const Rectangle& part) {
    bool holed = false;
    plane.cut(removed, [&](const Rectangle& hole) {
      if (holed || !part.overlaps(hole)) return;
      add_remainder(plane, part, hole, pieces);
      holed = true;
    });
    if (!holed) pieces.push_back(plane.rows_in(part));
    met = met || holed;
  });
  if (!met) pieces.resize(before);
  return met;
}

}  // namespace

Job copy_to(const Rows& rows, std::uint64_t from) {
  // With one pitch for all single rows, their jobs share a form.
  const std::uint64_t pitch = rows.height == 1 ? INT32_MAX : rows.pitch;
  const auto at = [&](std::uint64_t address) {
    return image(reinterpret_cast<std::uint8_t*>(address), pitch, rows.width, rows.height);
  };
  return copy(at(from), at(rows.begin));
}

void subtract(std::vector<Rows>& pieces, std::size_t first, const Rows& removed) {
  // A piece that is split gives its place to another, so its parts are all looked at in turn.
  for (std::size_t i = first; i < pieces.size();) {
    const Rows piece = pieces[i];
    if (piece.bounds().overlaps(removed.bounds()) &&
        (contains(removed, piece) ||
         (pieces.size() - first < max_pieces && split(piece, removed, pieces)))) {
      pieces[i] = pieces.back();
      pieces.pop_back();
    } else {
      ++i;
    }
  }
}

}  // namespace nppbatch::detail::jobs
