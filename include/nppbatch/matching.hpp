#pragma once

#include <cstdint>
#include <type_traits>

#include <nppbatch/images.hpp>

/// \file
/// Template matching. Areas and templates are each an `image`, `planes` or `regions` of one
/// channel, and have one type: uint8_t, uint16_t, int16_t, half or float. Either may be one image
/// that serves every item. A template may be no larger than its area. Each returns a job and never
/// throws. An item of `regions` is bad, and has only NaN for scores, if either rectangle is empty,
/// or if the template reaches past its image, is larger than its area or has over
/// `limits::max_template_region` pixels.

namespace nppbatch {

/// How a template t is compared with the window s that it covers.
enum class Score {
  /// Zero-mean normalised cross-correlation, from -1 to 1. It is 0 if either is flat.
  pearson,
  cosine,            ///< The sum of s * t over the norms of both. It is 0 if either is all 0.
  product,           ///< The sum of s * t.
  squared_distance,  ///< The sum of (s - t)^2, of which the least is the best.
};

/// The places that are scored, which make a surface. Outside its area a template covers zeros.
enum class Overlap {
  valid,  ///< The template lies inside. At (x, y) its corner is on the area's pixel (x, y).
  same,   ///< Its pixel (width / 2, height / 2) is on the area's (x, y).
  full,   ///< Its last pixel is on (x, y), which goes on until its first is on the area's last.
};

/// The curve through a peak and its two neighbours along an axis.
enum class PeakFit {
  parabolic,  ///< A parabola through the scores.
  gaussian,   ///< Parabolic unless all three are positive, and for `squared_distance`.
};

/// How `match_template` and `match_peak` compare, and where.
struct Matching {
  Score score = Score::pearson;      ///< The measure of likeness.
  Overlap overlap = Overlap::valid;  ///< The places that are scored.
  PeakFit fit = PeakFit::parabolic;  ///< For `match_peak`.
};

/// The best score of a surface. With none but NaN, `x` and `y` are -1 and the rest is NaN.
struct Peak {
  std::int32_t x,  ///< Its column on the surface.
      y;           ///< Its row. Of equal scores, the first in row-major order wins.
  float dx,        ///< From `x` to the top of the fit: up to 0.5, and 0 at the surface's edge.
      dy;          ///< The same from `y`.
  float score;     ///< The surface's value at (`x`, `y`).
  /// `score` divided by that of the second peak, which is the best other place that none of its 8
  /// neighbours beats. It is infinite if there is none above 0, and 0 if `score` is not above 0.
  /// For `squared_distance` it is the second over the best, and 1 if both are 0.
  float ratio;
};

namespace detail {
template <class T, class U>
ImageJob match_job(ImageOp op, const View<T>& areas, const View<U>& templates, const Pixels& out,
                   const Peak* peaks, const Matching& matching) {
  require_pixel_type<T>();
  static_assert(type_of<T> == type_of<U>, "nppbatch: areas and templates have one type");
  ImageJob job{{op, pixels_of(areas), out, {}, pixels_of(templates)}};
  job.detail.match = {static_cast<int>(matching.score), static_cast<int>(matching.overlap),
                      static_cast<int>(matching.fit), address_of(peaks)};
  return job;
}
}  // namespace detail

/// Writes each item's surface. With `regions`, an item of `out` may be larger than its surface, and
/// the rest of it is NaN.
template <class T, class U>
ImageJob match_template(const View<T>& areas, const View<U>& templates, const ImageView<float>& out,
                        const Matching& matching = {}) {
  return detail::match_job(detail::ImageOp::match_template, areas, templates,
                           detail::pixels_of(out), nullptr, matching);
}

/// Writes the Peak of each item's surface, and not the surface.
template <class T, class U>
ImageJob match_peak(const View<T>& areas, const View<U>& templates, Peak* peaks,
                    const Matching& matching = {}) {
  return detail::match_job(detail::ImageOp::match_peak, areas, templates, {}, peaks, matching);
}

}  // namespace nppbatch
