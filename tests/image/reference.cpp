#include "tests/image/reference.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace nppbatch::test {
namespace {

using Taps = std::vector<std::pair<int, double>>;

std::optional<int> inside(int index, int size, Border border) {
  while (index < 0 || index >= size) {
    if (border == Border::constant) return std::nullopt;
    if (border == Border::replicate || size == 1) return std::clamp(index, 0, size - 1);
    if (border == Border::wrap) index += index < 0 ? size : -size;
    if (border == Border::reflect) index = index < 0 ? -index : 2 * (size - 1) - index;
  }
  return index;
}

double kernel(Interpolation interpolation, double distance) {
  const double d = std::abs(distance);
  if (interpolation == Interpolation::linear) return std::max(1 - d, 0.0);
  return d < 1   ? 1.5 * d * d * d - 2.5 * d * d + 1
         : d < 2 ? -0.5 * d * d * d + 2.5 * d * d - 4 * d + 2
                 : 0;
}

Taps taps_at(Interpolation interpolation, double place, double width = 1) {
  if (interpolation == Interpolation::nearest)
    return {{static_cast<int>(std::floor(place + 0.5)), 1}};
  Taps taps;
  for (int i = static_cast<int>(std::floor(place - 2 * width)); i <= place + 2 * width; ++i)
    taps.emplace_back(i, kernel(interpolation, (i - place) / width));
  return taps;
}

Taps resize_taps(const Sampling& sampling, int index, int from, int to) {
  const double scale = static_cast<double>(from) / to;
  const double centre = ((2.0 * index + 1) * from - to) / (2.0 * to);
  Taps taps;
  if (sampling.interpolation == Interpolation::area) {
    for (int i = 0; i < from; ++i)
      taps.emplace_back(
          i,
          std::max(std::min(i + 1.0, (index + 1) * scale) - std::max(1.0 * i, index * scale), 0.0));
  } else if (sampling.antialias && sampling.interpolation != Interpolation::nearest) {
    for (const auto& tap : taps_at(sampling.interpolation, centre, std::max(scale, 1.0))) {
      if (tap.first >= 0 && tap.first < from) taps.push_back(tap);
    }
  } else {
    taps = taps_at(sampling.interpolation, centre);
    for (auto& tap : taps) tap.first = std::clamp(tap.first, 0, from - 1);
  }
  return taps;
}

double weighted(const SourceItem& source, const Sampling& sampling, const Taps& across,
                const Taps& down, int channel) {
  const auto in_image = [&](int index, int start, int size, int whole) {
    const std::optional<int> in_item = inside(index, size, sampling.border);
    return in_item ? inside(start + *in_item, whole, sampling.border) : std::nullopt;
  };
  double sum = 0, total = 0;
  for (const auto& [j, row_weight] : down) {
    for (const auto& [i, weight] : across) {
      if (weight * row_weight == 0) continue;
      const auto x = in_image(i, source.rect.x, source.rect.width, source.picture.width);
      const auto y = in_image(j, source.rect.y, source.rect.height, source.picture.height);
      sum += weight * row_weight *
             (x && y ? source.picture.at(source.item, *x, *y, channel) : sampling.fill[channel]);
      total += weight * row_weight;
    }
  }
  return sum / total;
}

struct Standard {
  double kr, kb, black, luma, chroma;

  explicit Standard(ColorSpace space) : Standard{0.299, 0.114, 16, 219, 224} {
    if (space == ColorSpace::bt709 || space == ColorSpace::bt709_full) kr = 0.2126, kb = 0.0722;
    if (space == ColorSpace::bt601_full || space == ColorSpace::bt709_full)
      black = 0, luma = chroma = 255;
  }
  Standard(double r, double b, double k, double y, double c)
      : kr(r), kb(b), black(k), luma(y), chroma(c) {}
};

bool is_ycbcr(const detail::Pixels& pixels) {
  return pixels.arrangement >= detail::Arrangement::nv12;
}

}  // namespace

void resize_reference(const SourceItem& source, const Sampling& sampling, Picture& out, int item) {
  const Rect& rect = source.rect;
  int width = out.width, height = out.height;
  if (sampling.letterbox) {
    const auto scaled = [](int side, int to, int from) {
      return std::max(static_cast<int>(std::floor(1.0 * side * to / from + 0.5)), 1);
    };
    if (out.width * rect.height < out.height * rect.width) {
      height = scaled(rect.height, out.width, rect.width);
    } else {
      width = scaled(rect.width, out.height, rect.height);
    }
  }
  for (int y = 0; y < out.height; ++y) {
    for (int x = 0; x < out.width; ++x) {
      const int i = x - (out.width - width) / 2, j = y - (out.height - height) / 2;
      for (int c = 0; c < out.channels; ++c) {
        out.at(item, x, y, c) =
            i < 0 || j < 0 || i >= width || j >= height
                ? sampling.fill[c]
                : weighted(source, sampling, resize_taps(sampling, i, rect.width, width),
                           resize_taps(sampling, j, rect.height, height), c);
      }
    }
  }
}

double sample_reference(const SourceItem& source, const Sampling& sampling, double x, double y,
                        int channel) {
  const auto is_tie = [](double place) { return std::abs(place - std::floor(place) - 0.5) < 1e-3; };
  if (sampling.interpolation == Interpolation::nearest && (is_tie(x) || is_tie(y))) return NAN;
  return weighted(source, sampling, taps_at(sampling.interpolation, x),
                  taps_at(sampling.interpolation, y), channel);
}

std::array<double, 2> preimage(const std::array<double, 9>& m, double x, double y) {
  const double a = m[0] - x * m[6], b = m[1] - x * m[7], e = x * m[8] - m[2];
  const double c = m[3] - y * m[6], d = m[4] - y * m[7], f = y * m[8] - m[5];
  return {(e * d - b * f) / (a * d - b * c), (a * f - e * c) / (a * d - b * c)};
}

Picture convert_reference(const Picture& source, const detail::Pixels& from,
                          const detail::Pixels& to) {
  Picture out{source.count, source.width, source.height, to.channels};
  for (std::size_t pixel = 0; pixel < source.values.size() / source.channels; ++pixel) {
    const double* in = &source.values[pixel * source.channels];
    std::array<double, 4> c{in[0], in[0], in[0], 255};
    std::copy_n(in, source.channels, c.begin());
    if (from.bgr) std::swap(c[0], c[2]);
    if (is_ycbcr(from)) {
      const Standard s(from.space);
      const double y = (c[0] - s.black) * 255 / s.luma;
      const double red = y + (c[2] - 128) * 255 / s.chroma * 2 * (1 - s.kr);
      const double blue = y + (c[1] - 128) * 255 / s.chroma * 2 * (1 - s.kb);
      c = {red, (y - s.kr * red - s.kb * blue) / (1 - s.kr - s.kb), blue, 255};
    }
    if (is_ycbcr(to) || to.channels == 1) {
      const Standard s(to.channels == 1 ? ColorSpace::bt601_full : to.space);
      const double y = s.kr * c[0] + (1 - s.kr - s.kb) * c[1] + s.kb * c[2];
      c = {s.black + y * s.luma / 255, 128 + (c[2] - y) / (2 * (1 - s.kb)) * s.chroma / 255,
           128 + (c[0] - y) / (2 * (1 - s.kr)) * s.chroma / 255, 255};
    }
    if (to.bgr) std::swap(c[0], c[2]);
    std::copy_n(c.begin(), to.channels, &out.values[pixel * to.channels]);
  }
  return out;
}

void share_chroma(Picture& picture) {
  const Picture own = picture;
  for (int item = 0; item < own.count; ++item) {
    for (int i = 0; i < own.width * own.height * 2; ++i) {
      const int channel = 1 + i % 2, x = i / 2 % own.width, y = i / 2 / own.width;
      double sum = 0;
      for (int k = 0; k < 4; ++k) {
        sum += std::clamp(own.at(item, std::min(x / 2 * 2 + k % 2, own.width - 1),
                                 std::min(y / 2 * 2 + k / 2, own.height - 1), channel),
                          0.0, 255.0);
      }
      picture.at(item, x, y, channel) = sum / 4;
    }
  }
}

}  // namespace nppbatch::test
