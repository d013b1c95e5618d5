// NPP's functions that move or sample pixels. A job's views are just the pixels that it touches.

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/image_geometry.hpp"
#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using namespace kernels;
using areas::box, areas::intersection;

/// Whole numbers below this are exact as floats, with room to spare.
constexpr std::int64_t max_coordinate = 1 << 22;

void shift(Geometry& geometry, int axis, std::int64_t sign, std::int64_t offset) {
  geometry.whole[4 * axis] = static_cast<std::int32_t>(sign);
  geometry.whole[3 * axis + 2] = static_cast<std::int32_t>(offset);
}

bool add_border(Draft& draft) {
  Geometry& geometry = draft.program.geometry;
  draft.source = box(draft.size(0));
  draft.out = box(draft.size(1));
  const auto top = static_cast<std::int64_t>(draft.number(0));
  const auto left = static_cast<std::int64_t>(draft.number(1));
  geometry.mapping = Mapping::shifted;
  geometry.edge = draft.recipe == Recipe::constant_border  ? Edge::constant
                  : draft.recipe == Recipe::wrapped_border ? Edge::wrap
                                                           : Edge::replicate;
  shift(geometry, 0, 1, -left);
  shift(geometry, 1, 1, -top);
  if (geometry.edge == Edge::constant)
    draft.put(2, draft.program.constants + ImageProgram::fill_constants);
  return top >= 0 && left >= 0 && left + draft.source.width <= draft.out.width &&
         top + draft.source.height <= draft.out.height;
}

bool mirror(Draft& draft) {
  Geometry& geometry = draft.program.geometry;
  const int axis = draft.choice(0);
  const bool in_place = draft.program.a.view == draft.program.out.view;
  const bool across = axis != NPP_HORIZONTAL_AXIS, down = axis != NPP_VERTICAL_AXIS;
  geometry.mapping = in_place ? Mapping::swapped : Mapping::shifted;
  shift(geometry, 0, across ? -1 : 1, across ? draft.out.width - 1 : 0);
  shift(geometry, 1, down ? -1 : 1, down ? draft.out.height - 1 : 0);
  // Some of NPP's refuse an odd size in place.
  return axis >= NPP_HORIZONTAL_AXIS && axis <= NPP_BOTH_AXIS &&
         !(in_place && ((draft.out.width | draft.out.height) & 1) != 0);
}

/// A side of a Box.
struct Side {
  std::int64_t &start, &size;

  Side(Box& box, int axis)
      : start(axis == 0 ? box.x : box.y), size(axis == 0 ? box.width : box.height) {}
  std::int64_t end() const { return start + size; }
};

/// A resize, warp, rotation or remap.
class Sampler {
 public:
  explicit Sampler(Draft& draft)
      : draft_(draft),
        geometry_(draft.program.geometry),
        image_(box(draft.size(0))),
        asked_(box(draft.rect(0))),
        from_(intersection(asked_, image_)) {
    draft.program.floats = true;
    geometry_.edge = Edge::replicate;
    if (draft.recipe != Recipe::remap) draft.out = box(draft.rect(1));
  }

  bool describe() {
    const auto is_plain = [](const Box& part) {
      return (part.x | part.y) >= 0 && part.width > 0 && part.height > 0 &&
             std::max(part.x + part.width, part.y + part.height) < max_coordinate;
    };
    const int pixel_bytes = draft_.program.a.channels * draft_.program.a.element_bytes;
    const int step =
        draft_.function.argument<int>(draft_.arguments, draft_.function.layout.planes[0].step);
    if (!take_filter() || !is_plain(image_) || !is_plain(asked_) || !is_plain(draft_.out) ||
        from_.width < 2 || from_.height < 2 || step < image_.width * pixel_bytes)
      return false;
    draft_.program.out.finite = geometry_.filter > Filter::linear;
    switch (draft_.recipe) {
      case Recipe::resize:
        return resize();
      case Recipe::resize_square_pixel:
        return resize_square_pixel();
      case Recipe::rotate:
        return rotate();
      case Recipe::remap:
        geometry_.mapping = Mapping::mapped;
        keep_inside(0.5F, /*to_far_edge=*/true);
        return true;
      default:
        return warp();
    }
  }

 private:
  bool take_filter() {
    const bool resizes = draft_.recipe <= Recipe::resize_square_pixel;
    switch (draft_.choice(0)) {  // clang-format off
      case NPPI_INTER_NN: geometry_.filter = Filter::nearest; return true;
      case NPPI_INTER_LINEAR: geometry_.filter = Filter::linear; return true;
      case NPPI_INTER_CUBIC: geometry_.filter = Filter::lagrange; return true;
      case NPPI_INTER_SUPER: geometry_.filter = Filter::box; return resizes;
      case NPPI_INTER_LANCZOS: geometry_.filter = Filter::lanczos; return resizes || draft_.recipe == Recipe::remap;
      default: return false;
    }  // clang-format on
  }

  /// Narrows the source to the taps of the places from `low` to `high`. Those count from `origin`,
  /// and no tap lies before that.
  void take_taps(int axis, float low, float high, std::int64_t origin = 0) {
    const Filter filter = geometry_.filter;
    const int before = filter == Filter::lanczos ? 2 : filter == Filter::lagrange ? 1 : 0;
    const std::int64_t last = Side(image_, axis).size - 1 - origin;
    const auto tap = [&](float place, int more) {
      return std::clamp<std::int64_t>(static_cast<std::int64_t>(std::floor(place)) + more, 0, last);
    };
    const std::int64_t first = tap(low, -before);
    Side side(draft_.source, axis);
    side.start = origin + first;
    const float highest = std::max(high, 0.0F);
    const bool rounds_down = filter == Filter::nearest && highest - std::floor(highest) < 0.5F;
    side.size = std::max(tap(highest, rounds_down ? 0 : before + 1), first) + 1 - first;
    (axis == 0 ? geometry_.left : geometry_.top) = static_cast<std::int32_t>(first);
  }

  /// Narrows the output to the pixels whose places pass both tests, of which each fails on one side
  /// only. Their indices begin with `first`. False if there are none.
  template <class Begun, class Unended>
  bool take_scaled(int axis, std::int64_t first, Begun begun, Unended unended,
                   std::int64_t origin) {
    Side out(draft_.out, axis);
    const auto place = [&](std::int64_t i) {
      return scaled_place(geometry_, axis, static_cast<int>(first + i));
    };
    const auto first_where = [&](auto holds) {
      std::int64_t low = 0, high = out.size;
      if (holds(place(0))) return low;
      if (!holds(place(high - 1))) return high;
      while (low < high) {
        const std::int64_t middle = (low + high) / 2;
        holds(place(middle)) ? high = middle : low = middle + 1;
      }
      return low;
    };
    const std::int64_t begin = first_where(begun),
                       end = first_where([&](float x) { return !unended(x); });
    if (begin >= end) return false;
    out.start += begin;
    out.size = end - begin;
    (axis == 0 ? geometry_.first_column : geometry_.first_row) =
        static_cast<std::int32_t>(first + begin);
    if (axis == 1) geometry_.rows_left_out = static_cast<std::uint8_t>(begin % 8);

    const bool boxes = geometry_.filter == Filter::box;
    geometry_.mapping = Mapping::scaled;
    geometry_.least[axis] =
        geometry_.filter == Filter::linear ? 0 : -std::numeric_limits<float>::max();
    geometry_.most[axis] = static_cast<float>(Side(from_, axis).end() - origin);
    const float high = place(end - 1);
    take_taps(axis, place(begin),
              boxes ? std::min(high + geometry_.m[4 * axis], geometry_.most[axis]) : high, origin);
    draft_.overwrites = true;
    return true;
  }

  bool resize() {
    Box to = draft_.out;
    draft_.out = intersection(to, box(draft_.size(1)));
    for (int axis = 0; axis < 2; ++axis) {
      const Side from(from_, axis);
      const auto scale = static_cast<float>(static_cast<double>(Side(asked_, axis).size) /
                                            static_cast<double>(Side(to, axis).size));
      const std::int64_t pixels = Side(draft_.out, axis).size;
      geometry_.m[4 * axis] = scale;
      geometry_.m[3 * axis + 2] = from.size < pixels ? -0.25F : 0;
      const auto unended = [&](float x) { return x < static_cast<float>(from.size); };
      if (pixels < 1 || (geometry_.filter == Filter::box && scale <= 1) ||
          !take_scaled(
              axis, 0, [](float /*x*/) { return true; }, unended, from.start))
        return false;
    }
    return true;
  }

  bool resize_square_pixel() {
    const bool boxes = geometry_.filter == Filter::box;
    draft_.npp_is_wrong =
        (draft_.out.x | draft_.out.y) != 0 &&
        (geometry_.filter == Filter::lagrange || geometry_.filter == Filter::lanczos);
    for (int axis = 0; axis < 2; ++axis) {
      const double factor = draft_.number(axis), offset = draft_.number(2 + axis);
      if (!(factor > 1e-6 && factor < (boxes ? 1 : 1e6) && std::fabs(offset) < max_coordinate))
        return false;
      const Side from(from_, axis), out(draft_.out, axis);
      const double scale = geometry_.m[4 * axis] = static_cast<float>(1 / factor);
      geometry_.m[3 * axis + 2] =
          -static_cast<float>(offset * scale + (boxes ? 0 : (1 - scale) * 0.5));
      const float least = static_cast<float>(from.start) - (from.size < out.size ? 0.25F : 0);
      if (!take_scaled(
              axis, out.start, [&](float x) { return x + 0.5F >= least; },
              [&](float x) { return x < static_cast<float>(from.end()); }, 0))
        return false;
    }
    return true;
  }

  /// Only places in the source's region are sampled: up to its last pixel's centre, or to its edge.
  void keep_inside(float slack, bool to_far_edge) {
    geometry_.slack = slack;
    geometry_.first_column = static_cast<std::int32_t>(draft_.out.x);
    geometry_.first_row = static_cast<std::int32_t>(draft_.out.y);
    for (int axis = 0; axis < 2; ++axis) {
      const Side from(from_, axis);
      const auto end = static_cast<float>(from.end());
      geometry_.least[axis] = static_cast<float>(from.start);
      geometry_.most[axis] = to_far_edge ? std::nextafter(end, 0.0F) : end - 1;
      take_taps(axis, geometry_.least[axis], geometry_.most[axis]);
    }
  }

  /// The corners tell whether every pixel is written. A perspective needs room for its rounding.
  bool covers_output() const {
    const Box& out = draft_.out;
    const float* m = geometry_.m;
    const auto right = static_cast<int>(out.x + out.width - 1),
               bottom = static_cast<int>(out.y + out.height - 1);
    const auto terms = [&](int row) {
      return std::fabs(m[3 * row]) * static_cast<float>(right) +
             std::fabs(m[3 * row + 1]) * static_cast<float>(bottom) + std::fabs(m[3 * row + 2]);
    };
    const auto divisor = [&](int x, int y) {
      return m[6] * static_cast<float>(x) + m[7] * static_cast<float>(y) + m[8];
    };
    const int xs[] = {static_cast<int>(out.x), right}, ys[] = {static_cast<int>(out.y), bottom};
    float margin = 0;
    if (geometry_.mapping == Mapping::perspective) {
      const auto [low, high] = std::minmax({divisor(xs[0], ys[0]), divisor(xs[1], ys[0]),
                                            divisor(xs[0], ys[1]), divisor(xs[1], ys[1])});
      const float smallest = low > 0 ? low : -high;
      if (!(smallest > 1e-3F * terms(2))) return false;
      margin = 0x1p-20F *
               (terms(0) + terms(1) + (geometry_.most[0] + geometry_.most[1]) * terms(2)) /
               smallest;
    }
    for (int corner = 0; corner < 4; ++corner) {
      const Position place = warped_place(geometry_, xs[corner % 2], ys[corner / 2]);
      if (!is_kept(geometry_, {place.x - margin, place.y - margin}) ||
          !is_kept(geometry_, {place.x + margin, place.y + margin}))
        return false;
    }
    return true;
  }

  bool warp() {
    const bool affine = draft_.entries(0) == 6;
    double m[9] = {0, 0, 0, 0, 0, 0, 0, 0, 1};
    for (std::size_t i = 0; i < draft_.entries(0); ++i) m[i] = draft_.number(0, i);
    if (!take_inverse(m, geometry_)) return false;
    if (draft_.recipe == Recipe::warp_back) {
      std::transform(m, m + 9, geometry_.m, [](double entry) { return static_cast<float>(entry); });
    } else if (affine) {
      // NPP rounds the factors before it works out the shift.
      for (float* row : {geometry_.m, geometry_.m + 3})
        row[2] = static_cast<float>(-(row[0] * m[2] + row[1] * m[5]));
    }
    geometry_.mapping = affine ? Mapping::affine : Mapping::perspective;
    keep_inside(0, /*to_far_edge=*/false);
    draft_.overwrites = covers_output();
    return true;
  }

  bool rotate() {
    const double angle = draft_.number(0) * M_PI / 180, cosine = std::cos(angle),
                 sine = std::sin(angle);
    const double shifts[] = {draft_.number(1), draft_.number(2)};
    // NPP warns if the rotated region misses the output's.
    for (int axis = 0; axis < 2; ++axis) {
      const auto corner = [&](std::int64_t right, std::int64_t down) {
        const auto x = static_cast<double>(asked_.x + right * (asked_.width - 1));
        const auto y = static_cast<double>(asked_.y + down * (asked_.height - 1));
        return (axis == 0 ? cosine * x + sine * y : cosine * y - sine * x) + shifts[axis];
      };
      const auto [low, high] =
          std::minmax({corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)});
      const Side out(draft_.out, axis);
      if (!(high > static_cast<double>(out.start) && low < static_cast<double>(out.end())))
        return false;
      geometry_.m[3 * axis + 2] = static_cast<float>(shifts[axis]);
    }
    geometry_.mapping = Mapping::rotated;
    geometry_.m[0] = static_cast<float>(cosine);
    geometry_.m[1] = static_cast<float>(sine);
    keep_inside(0.5F, /*to_far_edge=*/false);
    draft_.overwrites = covers_output();
    return true;
  }

  Draft& draft_;
  Geometry& geometry_;
  Box image_, asked_, from_;  ///< The source, its region, and what of that lies in it.
};

}  // namespace

bool describe_geometry(Draft& draft) {
  if (draft.recipe <= Recipe::wrapped_border) return add_border(draft);
  if (draft.recipe == Recipe::mirror) return mirror(draft);
  if (draft.recipe != Recipe::transpose) return Sampler(draft).describe();
  draft.program.geometry.mapping = Mapping::transposed;
  draft.out = {draft.source.height, draft.source.width};
  return true;
}

}  // namespace nppbatch::detail::npp
