#pragma once

#include <nppdefs.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

// The pixels that an NPP function touches through one pointer. families.toml says which of these
// applies to which pointer, and to which of the function's arguments.
namespace nppbatch::detail::npp {

/// A rectangle of pixels, or a stretch of elements, counted from a pointer.
struct Box {
  std::int64_t width, height = 1, x = 0, y = 0;

  bool empty() const { return width == 0 || height == 0; }
};

struct Area {
  Box named;                    ///< What the arguments name: a filter's region without its margin.
  Box reach;                    ///< All that NPP may touch.
  bool exact;                   ///< It touches all of `named`, which is then its reach.
  const char* fault = nullptr;  ///< Why the arguments make no sense.
};

namespace areas {

inline Box box(NppiSize size) { return {size.width, size.height}; }
inline Box box(NppiRect rect) { return {rect.width, rect.height, rect.x, rect.y}; }

inline Box bounding(const Box& a, const Box& b) {
  const std::int64_t x = std::min(a.x, b.x), y = std::min(a.y, b.y);
  return {std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y,
          x, y};
}

inline Box intersection(const Box& a, const Box& b) {
  const std::int64_t x = std::max(a.x, b.x), y = std::max(a.y, b.y);
  const std::int64_t right = std::min(a.x + a.width, b.x + b.width);
  const std::int64_t bottom = std::min(a.y + a.height, b.y + b.height);
  return {std::max(right, x) - x, std::max(bottom, y) - y, x, y};
}

inline bool inside(NppiRect rect, NppiSize size) {
  const Box both = bounding(box(rect), box(size));
  return both.width == size.width && both.height == size.height;
}

inline Area whole(const Box& pixels) { return {pixels, pixels, true}; }
inline Area whole(std::int64_t elements) { return whole(Box{elements}); }
inline Area whole(NppiSize size) { return whole(box(size)); }
inline Area size_of(NppiRect rect) { return whole(Box{rect.width, rect.height}); }
inline Area transposed(NppiSize size) { return whole(Box{size.height, size.width}); }
inline Area taps(NppiSize window) { return whole(std::int64_t{window.width} * window.height); }

/// Some of these pixels.
inline Area bound(NppiSize size) { return {box(size), box(size), false}; }

/// Only what lies right of and below the pointer is sure to be memory.
inline Area bound(NppiRect rect) {
  if (rect.width < 0 || rect.height < 0) return whole(box(rect));
  const Box named = intersection(box(rect), {INT32_MAX, INT32_MAX});
  return {named.empty() ? box(rect) : named, box(rect), false};
}

inline Area palette(std::int64_t bits) {
  return bound(NppiSize{1 << std::clamp<std::int64_t>(bits, 0, 16), 1});
}

inline Area bins(std::int64_t levels) {
  if (levels < 2) return {{}, {}, false, "fewer than 2 levels"};
  return whole(levels - 1);
}

inline Area integral(NppiSize size) { return whole(Box{size.width + 1LL, size.height + 1LL}); }

/// The corners of a rectangle that is slid over a region.
inline Area slid(NppiSize size, NppiRect rect) {
  return whole(Box{std::int64_t{size.width} + rect.width, std::int64_t{size.height} + rect.height,
                   rect.x, rect.y});
}

/// NPP refuses a template that is larger than its image, wherever it may lie.
inline Area sought(NppiSize image, NppiSize pattern) {
  if (image.width > 0 && image.height > 0 &&
      (pattern.width > image.width || pattern.height > image.height))
    return {{}, {}, false, "the template is larger than the image"};
  return whole(pattern);
}

/// A pixel for each place at which a template overlaps an image.
inline Area every_overlap(NppiSize image, NppiSize pattern) {
  return whole(Box{image.width - 1LL + pattern.width, image.height - 1LL + pattern.height});
}

/// A pixel for each place at which it lies inside.
inline Area every_fit(NppiSize image, NppiSize pattern) {
  return whole(Box{image.width + 1LL - pattern.width, image.height + 1LL - pattern.height});
}

/// A region with a margin.
inline Area around(NppiSize size, std::int64_t across, std::int64_t down) {
  across = std::max<std::int64_t>(across, 0);
  down = std::max<std::int64_t>(down, 0);
  return {box(size),
          {size.width + 2 * across, size.height + 2 * down, -across, -down},
          across == 0 && down == 0};
}

/// Some filters mirror their window about the anchor and some do not, so this covers both.
inline std::int64_t radius(std::int64_t window, std::int64_t anchor) {
  return std::max(std::abs(anchor), std::abs(window - 1 - anchor));
}

inline Area windowed(NppiSize size, NppiSize window, NppiPoint anchor) {
  return around(size, radius(window.width, anchor.x), radius(window.height, anchor.y));
}

/// With a window that is an NppiMaskSize. The windows of one row or column count as squares.
inline Area masked(NppiSize size, std::int64_t mask) {
  // From 7 x 7 on, the enumerators are 100 times one more than the radius.
  const std::int64_t margin = mask >= NPP_MASK_SIZE_7_X_7 ? mask / 100 - 1 : 1 + mask % 2;
  return around(size, margin, margin);
}

inline Area blurred(NppiSize size, float blur_radius) {
  const auto margin = static_cast<std::int64_t>(std::fmin(std::fabs(blur_radius), 1e6F)) + 2;
  return around(size, margin, margin);
}

/// The source of a Border function, whose pointer is `offset` into an image of `image` pixels. Some
/// borders come from the far side, so the whole image is within reach.
inline Area bordered(NppiSize size, NppiSize image, NppiPoint offset) {
  const Box all{image.width, image.height, -std::int64_t{offset.x}, -std::int64_t{offset.y}};
  return {box(size), bounding(box(size), all), false};
}

/// The source of a resize or warp. These read past their rectangle, but not past the image.
inline Area sampled(NppiSize image, NppiRect rect) {
  return {intersection(box(rect), box(image)), box(image), false};
}

inline Area resized(NppiSize source, NppiRect from, NppiSize destination, NppiRect to) {
  // NPP would read or write outside the image.
  if ((from.x | from.y) < 0) return {{}, {}, false, "the source's region begins outside its image"};
  if ((to.x | to.y) < 0) return {{}, {}, false, "its region begins outside its image"};
  return inside(from, source) && inside(to, destination) ? whole(box(to)) : bound(to);
}

/// A plane with one sample for every `shared` pixels, of a function that works on each `group` of
/// pixels at once. Of a group that the region cuts, NPP does all, some or none.
inline Area subsampled(NppiSize size, NppiSize group, NppiSize shared) {
  const auto samples = [](std::int64_t pixels, int to_a_group, int to_a_sample) {
    return pixels < 0 ? pixels : (pixels + to_a_group - 1) / to_a_group * to_a_group / to_a_sample;
  };
  const Box reach{samples(size.width, group.width, shared.width),
                  samples(size.height, group.height, shared.height)};
  return {reach, reach, size.width % group.width == 0 && size.height % group.height == 0};
}

}  // namespace areas
}  // namespace nppbatch::detail::npp
