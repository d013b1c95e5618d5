// NPP's functions that match a template.

#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {

using kernels::Surface, kernels::Similarity;

bool describe_match(Draft& draft) {
  // Far inside what the kernels take, and past what NPP's own `int`s can index.
  constexpr std::int64_t max_side = 1 << 24, max_places = INT32_MAX;
  // With more in both sides, NPP is wrong wherever the template overhangs.
  constexpr int max_sound_side = 16;

  kernels::Match& match = draft.program.match;
  match.similarity = draft.recipe == Recipe::correlation              ? Similarity::product
                     : draft.recipe == Recipe::normalized_correlation ? Similarity::cosine
                     : draft.recipe == Recipe::level_correlation      ? Similarity::pearson
                                                                 : Similarity::normalized_distance;
  const Box &area = draft.source, &pattern = draft.second = areas::box(draft.window({}));
  draft.out = {match.places(area.width, pattern.width), match.places(area.height, pattern.height)};
  draft.least = pattern;
  draft.overwrites = true;
  draft.npp_is_wrong = match.similarity == Similarity::pearson && match.surface != Surface::valid &&
                       std::min(pattern.width, pattern.height) > max_sound_side;
  return pattern.width > 0 && pattern.height > 0 && pattern.width <= area.width &&
         pattern.height <= area.height && std::max(area.width, area.height) <= max_side &&
         draft.out.width * draft.out.height <= max_places;
}

}  // namespace nppbatch::detail::npp
