// Each typed filter, on random views of every kind, against its definition in double.

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <nppbatch/filters.hpp>

#include "tests/image/reference_fixture.hpp"

namespace nppbatch::test {
namespace {

/// One filter of one item. The weights are in the order of the pixels that they meet.
struct Definition {
  ImageOp op;
  Filtering filtering;
  NppiSize window;
  Point before;  ///< How far the window begins left of and above its pixel.
  std::vector<double> weights;

  /// Steps a place back into `first` to `last`, one edge at a time. -1 for the fill.
  int fold(int place, int first, int last) const {
    while (place < first || place > last) {
      const bool low = place < first;
      if (filtering.border == Border::constant) return -1;
      if (filtering.border == Border::replicate || first == last) return low ? first : last;
      place = filtering.border == Border::wrap ? place + (low ? 1 : -1) * (last - first + 1)
                                               : 2 * (low ? first : last) - place;
    }
    return place;
  }

  double at(const Picture& source, int item, const Rect& region, int x, int y, int channel) const {
    Rect known{0, 0, source.width, source.height};
    if (filtering.isolated) {
      known = {std::max(region.x, 0), std::max(region.y, 0),
               std::min(region.x + region.width, source.width),
               std::min(region.y + region.height, source.height)};
    }
    double result = op == ImageOp::erode ? INFINITY : op == ImageOp::dilate ? -INFINITY : 0;
    for (int j = 0; j < window.height; ++j) {
      const int row = fold(region.y + y + j - before.y, known.y, known.height - 1);
      for (int i = 0; i < window.width; ++i) {
        const int column = fold(region.x + x + i - before.x, known.x, known.width - 1);
        const double value =
            row < 0 || column < 0 ? filtering.fill[channel] : source.at(item, column, row, channel);
        const double weight = weights[j * window.width + i];
        if (op == ImageOp::erode && weight != 0) result = std::min(result, value);
        if (op == ImageOp::dilate && weight != 0) result = std::max(result, value);
        if (op != ImageOp::erode && op != ImageOp::dilate) result += weight * value;
      }
    }
    return result;
  }
};

class FilterReference : public ReferenceTest {
 protected:
  /// Most windows are small. Some need several bands, and some images several tiles.
  static Picture draw_source(Draw& draw, NppiSize window, int count, int channels) {
    const bool large = draw.one_in(6) && window.width * window.height < 100;
    return {count, window.width + draw.from_to(0, large ? 140 : 20),
            window.height + draw.from_to(0, large ? 150 : 12), channels};
  }

  static NppiSize draw_window(Draw& draw, ImageOp op, float& sigma) {
    const int most = draw.one_in(30) ? 60 : draw.one_in(4) ? 20 : 7;
    sigma = static_cast<float>(draw.real(0, most / 7.0));
    const int side = op == ImageOp::sobel ? 3 : 2 * static_cast<int>(std::lround(4.0 * sigma)) + 1;
    if (op == ImageOp::sobel || op == ImageOp::gaussian) return {side, side};
    if (draw.one_in(40))
      return draw.one_in(2) ? NppiSize{255, draw.from_to(1, 9)} : NppiSize{draw.from_to(1, 9), 255};
    return {draw.from_to(1, most), draw.from_to(1, most)};
  }

  /// Returns the job, with no source and no output yet.
  ImageJob define(Draw& draw, Definition& filter, float sigma) {
    const NppiSize window = filter.window;
    const int taps = window.width * window.height;
    const Point anchor =
        filter.filtering.anchor.value_or(Point{window.width / 2, window.height / 2});
    const auto none = image(static_cast<float*>(nullptr), 0, 0, 0);
    filter.before = anchor;
    filter.weights.assign(taps, 1);
    if (filter.op == ImageOp::box) {
      filter.weights.assign(taps, 1.0 / taps);
      return box(none, window, none, filter.filtering);
    }
    if (filter.op == ImageOp::sobel) {
      const bool across = draw.one_in(2);
      filter.weights = across ? std::vector<double>{-1, 0, 1, -2, 0, 2, -1, 0, 1}
                              : std::vector<double>{-1, -2, -1, 0, 0, 0, 1, 2, 1};
      return sobel(none, across ? Axis::x : Axis::y, none, filter.filtering);
    }
    if (filter.op == ImageOp::gaussian) {
      double total = 0;
      for (int i = 0; i < taps; ++i) {
        const int x = i % window.width - window.width / 2, y = i / window.width - window.height / 2;
        total += filter.weights[i] = std::exp(-(x * x + y * y) / (2.0 * sigma * sigma));
      }
      for (double& weight : filter.weights) weight /= total;
      return gaussian(none, sigma, none, filter.filtering);
    }
    if (filter.op == ImageOp::convolve) {
      std::vector<float> values(taps);
      for (float& value : values) value = static_cast<float>(draw.real(-1, 3) / taps);
      filter.weights.assign(values.rbegin(), values.rend());
      filter.before = {window.width - 1 - anchor.x, window.height - 1 - anchor.y};
      taps_ = upload(values);
      return convolve(none, image(taps_, window.width * sizeof(float), window), none,
                      filter.filtering);
    }
    const bool erodes = filter.op == ImageOp::erode;
    if (draw.one_in(2))
      return erodes ? erode(none, window, none, filter.filtering)
                    : dilate(none, window, none, filter.filtering);
    std::vector<std::uint8_t> values(taps);
    for (std::uint8_t& value : values)
      value = static_cast<std::uint8_t>(draw.below(256) * draw.below(2));
    values[draw.below(taps)] = 1;
    filter.weights.assign(values.begin(), values.end());
    mask_ = upload(values);
    const auto mask = image(mask_, window.width, window);
    return erodes ? erode(none, mask, none, filter.filtering)
                  : dilate(none, mask, none, filter.filtering);
  }

  void try_filter(ImageOp op) {
    for (std::uint64_t seed = 0; seed < trials() / 2 && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      Draw draw(seed + 1000 * static_cast<std::uint64_t>(op));
      float sigma = 0;
      const Sampling border = draw.sampling(false);
      Definition filter{op, {border.border, border.fill}, draw_window(draw, op, sigma), {}, {}};
      Filtering& filtering = filter.filtering;
      filtering.isolated = draw.one_in(2);
      if (draw.one_in(3))
        filtering.anchor = {draw.from_to(0, filter.window.width - 1),
                            draw.from_to(0, filter.window.height - 1)};

      const int count = draw.from_to(1, 2), channels = draw.pick({1, 1, 1, 2, 3, 4});
      const bool boxed = draw.one_in(3), whole = !boxed && draw.one_in(2);
      const bool any_size = (op == ImageOp::gaussian || op == ImageOp::sobel) && draw.one_in(3);
      StoredPicture source = draw.picture(
          draw_source(draw, any_size ? NppiSize{1, 1} : filter.window, boxed ? 1 : count, channels),
          false, draw.type());
      const Picture picture = source.read();
      std::vector<Rect> rects(count, {0, 0, picture.width, picture.height});
      Picture expected{count, picture.width, picture.height, channels};
      if (!whole)
        expected = {count, draw.from_to(1, picture.width), draw.from_to(1, picture.height),
                    channels};
      for (Rect& rect : rects) {
        if (!boxed) break;
        rect = {0, 0, draw.from_to(1, expected.width), draw.from_to(1, expected.height)};
        rect.x = draw.from_to(1 - rect.width, picture.width - 1),
        rect.y = draw.from_to(1 - rect.height, picture.height - 1);
      }
      if (!boxed && !whole) {
        filtering.region = {draw.from_to(0, picture.width - expected.width),
                            draw.from_to(0, picture.height - expected.height), expected.width,
                            expected.height};
        rects.assign(count, *filtering.region);
      }
      StoredPicture out =
          draw.picture(expected, false, draw.one_in(2) ? source.format.type : draw.type());
      out.format.bgr = source.format.bgr;

      ImageJob job = define(draw, filter, sigma);
      for (std::size_t i = 0; i < expected.values.size(); ++i) {
        const int channel = static_cast<int>(i) % channels, pixel = static_cast<int>(i) / channels;
        const int x = pixel % expected.width, y = pixel / expected.width % expected.height,
                  item = pixel / expected.width / expected.height;
        const Rect& rect = rects[item];
        expected.values[i] = x < rect.width && y < rect.height
                                 ? filter.at(picture, boxed ? 0 : item, rect, x, y, channel)
                                 : filtering.fill[channel];
      }
      const Buffer<Rect> boxes = upload(rects);
      if (boxed) job.detail.source.image = regions(image(&sigma, 0, 0, 0), boxes, count).operand();
      const bool exact = op == ImageOp::erode || op == ImageOp::dilate;
      expect_to_give(job, source, out, expected, exact ? 0 : range_of(source) * 4e-6);
    }
  }

 private:
  Buffer<float> taps_;
  Buffer<std::uint8_t> mask_;
};

TEST_P(FilterReference, Gaussian) { try_filter(ImageOp::gaussian); }
TEST_P(FilterReference, Box) { try_filter(ImageOp::box); }
TEST_P(FilterReference, Convolve) { try_filter(ImageOp::convolve); }
TEST_P(FilterReference, Sobel) { try_filter(ImageOp::sobel); }
TEST_P(FilterReference, Erode) { try_filter(ImageOp::erode); }
TEST_P(FilterReference, Dilate) { try_filter(ImageOp::dilate); }

NPPBATCH_TEST_ON(FilterReference, fused_targets());

}  // namespace
}  // namespace nppbatch::test
