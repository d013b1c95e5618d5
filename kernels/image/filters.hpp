#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/image/block.hpp"
#include "kernels/image/memory.hpp"

// The taps of one axis: which pixels a place takes in, and with what weights.
namespace nppbatch::detail::kernels::image {

/// NPP's Lanczos weights are a table in steps of 0.01, from 0 to 3 and one more.
inline constexpr int lanczos_steps = 100, lanczos_entries = 3 * lanczos_steps + 2;

/// From the index of a tap to a row or column of the source view.
struct Axis {
  const Work& work;
  int axis;
  std::int32_t shift;
  /// The taps that need only the shift.
  std::int32_t first, end;

  NPPBATCH_HOST_DEVICE Axis(const Work& its_work, int its_axis) : work(its_work), axis(its_axis) {
    const Interval region = work.region[axis];
    const std::int32_t corner = axis == 0 ? work.program.geometry.left : work.program.geometry.top;
    const std::int64_t room = std::int64_t{work.source_size[axis]} - region.start;
    shift = region.start - corner;
    first = corner + (region.start < 0 ? -region.start : 0);
    end = corner + static_cast<std::int32_t>(room < region.size ? room : region.size);
  }

  /// -1 for the fill.
  NPPBATCH_HOST_DEVICE std::int32_t index_of(std::int32_t tap) const;

  NPPBATCH_HOST_DEVICE bool holds(std::int32_t tap, int count) const {
    return tap >= first && tap + count <= end;
  }

  /// As `index_of`. A resize keeps to its item, and a warp takes that for its image.
  NPPBATCH_HOST_DEVICE std::int32_t resolve(std::int32_t tap) const {
    const Geometry& geometry = work.program.geometry;
    const Interval region = work.region[axis];
    const std::int32_t within =
        folded(tap + shift - region.start, region.size,
               geometry.mapping == Mapping::stretched ? Edge::replicate : geometry.edge);
    return within < 0 ? -1 : folded(within + region.start, work.source_size[axis], geometry.edge);
  }
};

NPPBATCH_OUT_OF_LINE std::int32_t resolve_at_edge(const Work& work, int axis, std::int32_t tap) {
  return Axis(work, axis).resolve(tap);
}

NPPBATCH_HOST_DEVICE std::int32_t Axis::index_of(std::int32_t tap) const {
  return holds(tap, 1) ? tap + shift : resolve_at_edge(work, axis, tap);
}

NPPBATCH_HOST_DEVICE float catmull_rom(float distance) {
  const float d = fabsf(distance);
  return d < 1   ? fmaf(fmaf(1.5F, d, -2.5F), d * d, 1)
         : d < 2 ? fmaf(fmaf(fmaf(-0.5F, d, 2.5F), d, -4), d, 2)
                 : 0;
}

/// A place on one axis: the sum of the two.
struct Place {
  std::int32_t origin;
  float offset;

  NPPBATCH_HOST_DEVICE float sum() const { return static_cast<float>(origin) + offset; }
};

template <Taps taps>
struct Weights {
  static constexpr int count = taps == Taps::nearest  ? 1
                               : taps == Taps::linear ? 2
                               : taps == Taps::cubic  ? 4
                                                      : 6;
  std::int32_t first;  ///< The tap of the first weight.
  float weight[count];

  Weights() = default;

  NPPBATCH_HOST_DEVICE Weights(const Work& work, Place place) {
    const float whole = floorf(place.offset), part = place.offset - whole;
    first = place.origin + static_cast<std::int32_t>(whole) - (count - 1) / 2;
    if constexpr (taps == Taps::nearest) {
      first += part >= 0.5F ? 1 : 0;
      weight[0] = 1;
    } else if constexpr (taps == Taps::linear) {
      weight[0] = 1 - part;
      weight[1] = part;
    } else if constexpr (taps == Taps::cubic) {
      work.program.geometry.filter == Filter::lagrange ? take_lagrange(place.offset - (whole - 1))
                                                       : take_catmull_rom(part);
    } else {
      take_lanczos(work.lanczos, part + 2);
    }
  }

  /// A sum begins with a plain product, which in some of NPP's is that of the second tap.
  template <int channels>
  NPPBATCH_HOST_DEVICE void sum(const float (&pixels)[count][channels], bool second_first,
                                float (&result)[channels]) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) {
      result[c] = pixels[0][c];
      if constexpr (count > 1) {
        result[c] = second_first ? fmaf(weight[0], pixels[0][c], weight[1] * pixels[1][c])
                                 : fmaf(weight[1], pixels[1][c], weight[0] * pixels[0][c]);
        NPPBATCH_UNROLL
        for (int k = 2; k < count; ++k) result[c] = fmaf(weight[k], pixels[k][c], result[c]);
      }
    }
  }

 private:
  /// `p` counts from the first tap.
  NPPBATCH_HOST_DEVICE void take_lagrange(float p) {
    const float t = p - 1, m = p - 2, n = p - 3;
    weight[0] = t * m * (n / 3) * -0.5F;
    weight[1] = p * m * n * 0.5F;
    weight[2] = p * t * n * -0.5F;
    weight[3] = p / 3 * t * m * 0.5F;
  }

  NPPBATCH_HOST_DEVICE void take_catmull_rom(float part) {
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) weight[k] = catmull_rom(part + static_cast<float>(1 - k));
  }

  NPPBATCH_HOST_DEVICE void take_lanczos(const float* table, float p) {
    float total = 0;
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) {
      const float steps = fabsf(p - static_cast<float>(k)) * lanczos_steps;
      const int entry = static_cast<int>(steps);
      weight[k] =
          fmaf(table[entry + 1] - table[entry], steps - static_cast<float>(entry), table[entry]);
      total += weight[k];
    }
    NPPBATCH_UNROLL
    for (int k = 0; k < count; ++k) weight[k] /= total;
  }
};

/// The taps of a filter that is as wide as an output pixel. Those outside the item are left out.
struct Window {
  std::int32_t first, end;
  float from, to, unit = 1;
  Filter filter;

  /// Of output pixel `index`. NPP's place is the near edge of the pixel, and not its centre.
  NPPBATCH_HOST_DEVICE Window(const Work& work, int axis, std::int32_t index, float place) {
    const Geometry& geometry = work.program.geometry;
    filter = geometry.filter;
    if (!geometry.textbook) {
      from = fmaxf(place, 0);
      to = fminf(place + geometry.m[4 * axis], geometry.most[axis]);
    } else {
      const auto size = static_cast<float>(work.region[axis].size);
      const auto pixels = static_cast<float>(work.picture[axis].size);
      from = static_cast<float>(index) * size / pixels;
      to = fminf(static_cast<float>(index + 1) * size / pixels, size);
    }
    first = static_cast<std::int32_t>(floorf(from));
    end = static_cast<std::int32_t>(ceilf(to));
    if (filter == Filter::box) return;
    unit = 1 / fmaxf(to - from, 1);
    const float reach = (filter == Filter::triangle ? 1.0F : 2.0F) / unit;
    from = place;
    first = static_cast<std::int32_t>(fmaxf(floorf(place - reach) + 1, 0));
    end = clamped(static_cast<std::int32_t>(ceilf(place + reach)), 0, work.region[axis].size);
  }

  /// A box window with its filter as a constant, so that `weight` compiles to that case alone.
  NPPBATCH_HOST_DEVICE Window as_box() const {
    Window box = *this;
    box.filter = Filter::box;
    return box;
  }

  /// A box gives 0 for the taps past its end.
  NPPBATCH_HOST_DEVICE float weight(std::int32_t tap) const {
    const auto at = static_cast<float>(tap);
    if (filter == Filter::box) return fmaxf(fminf(at + 1, to) - fmaxf(at, from), 0);
    const float distance = (at - from) * unit;
    return filter == Filter::triangle ? fmaxf(1 - fabsf(distance), 0) : catmull_rom(distance);
  }
};

}  // namespace nppbatch::detail::kernels::image
