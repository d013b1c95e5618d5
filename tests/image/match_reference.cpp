#include "tests/image/match_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nppbatch::test {
namespace {

std::vector<double> centred(std::vector<double> values) {
  const double mean =
      std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  for (double& value : values) value -= mean;
  return values;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double score_of(std::vector<double> window, const std::vector<double>& taps, Score score,
                bool normalized) {
  if (score == Score::pearson) window = centred(window);
  const double norms = std::sqrt(dot(window, window) * dot(taps, taps));
  if (score == Score::product) return dot(window, taps);
  if (score != Score::squared_distance) return norms == 0 ? 0 : dot(window, taps) / norms;
  for (std::size_t i = 0; i < taps.size(); ++i) window[i] -= taps[i];
  return dot(window, window) / (normalized ? norms : 1);
}

}  // namespace

Grid Grid::part(const Rect& rect) const {
  Grid made{rect.width, rect.height};
  for (int y = 0; y < rect.height; ++y) {
    for (int x = 0; x < rect.width; ++x)
      made.values[y * rect.width + x] = at(rect.x + x, rect.y + y);
  }
  return made;
}

Grid surface_reference(const Grid& area, const Grid& pattern, const Matching& matching,
                       bool normalized) {
  const int w = pattern.width, h = pattern.height;
  const Rect places = matching.overlap == Overlap::valid
                          ? Rect{0, 0, area.width - w + 1, area.height - h + 1}
                      : matching.overlap == Overlap::same
                          ? Rect{-(w / 2), -(h / 2), area.width, area.height}
                          : Rect{1 - w, 1 - h, area.width + w - 1, area.height + h - 1};
  const std::vector<double> taps =
      matching.score == Score::pearson ? centred(pattern.values) : pattern.values;
  Grid surface{places.width, places.height};
  for (int i = 0; i < places.width * places.height; ++i) {
    const Rect window{places.x + i % places.width, places.y + i / places.width, w, h};
    surface.values[i] = score_of(area.part(window).values, taps, matching.score, normalized);
  }
  return surface;
}

Peak peak_reference(const Grid& surface, const Matching& matching) {
  const double sign = matching.score == Score::squared_distance ? -1 : 1;
  const auto merit = [&](int x, int y) { return sign * surface.at(x, y, NAN); };
  std::vector<Point> peaks;
  for (int i = 0; i < surface.width * surface.height; ++i) {
    const int x = i % surface.width, y = i / surface.width;
    bool beaten = std::isnan(merit(x, y));
    for (int k = 0; k < 9; ++k) {
      const double other = merit(x + k % 3 - 1, y + k / 3 - 1);
      beaten = beaten || other > merit(x, y) || (k < 4 && other == merit(x, y));
    }
    if (!beaten) peaks.push_back({x, y});
  }
  if (peaks.empty()) return {-1, -1, NAN, NAN, NAN, NAN};
  std::stable_sort(peaks.begin(), peaks.end(),
                   [&](Point a, Point b) { return merit(a.x, a.y) > merit(b.x, b.y); });

  const int x = peaks[0].x, y = peaks[0].y;
  const auto offset = [&](double before, double after) {
    double top = merit(x, y);
    if (matching.fit == PeakFit::gaussian && before > 0 && after > 0)
      before = std::log(before), top = std::log(top), after = std::log(after);
    const double place = (before - after) / (2 * (before - 2 * top + after));
    return static_cast<float>(std::isfinite(place) ? place : 0);
  };
  const double best = surface.at(x, y),
               second = peaks.size() > 1 ? surface.at(peaks[1].x, peaks[1].y) : NAN;
  double ratio = best <= 0 ? 0 : second > 0 ? best / second : INFINITY;
  if (sign < 0) ratio = peaks.size() == 1 ? INFINITY : second == best ? 1 : second / best;
  return {x,
          y,
          offset(merit(x - 1, y), merit(x + 1, y)),
          offset(merit(x, y - 1), merit(x, y + 1)),
          static_cast<float>(best),
          static_cast<float>(ratio)};
}

}  // namespace nppbatch::test
