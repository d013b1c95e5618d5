// The operations on pixels: sampling, colour, arithmetic, filters and matching.

#include <nppbatch/filters.hpp>
#include <nppbatch/images.hpp>
#include <nppbatch/matching.hpp>
#include <nppbatch/pixels.hpp>

#include "check.hpp"

static_assert(npb::limits::max_averaged_side >= 1 << 20 && npb::limits::max_window_side >= 255 &&
              npb::limits::max_template_region >= 1 << 16);

namespace {

void interpolations(npb::Runtime& runtime) {
  auto spike = UPLOAD(float, 0, 0, 0, 16, 0, 0, 0, 0);
  auto map = UPLOAD(float, 2.75, 0, NAN, 0), whole_place = UPLOAD(float, 3, 0);
  npb::Sampling how;
  how.fill = 5;
  how.interpolation = npb::Interpolation::nearest;
  GIVES(float, npb::remap(line(spike), line(map, 2), line(out), how), 16, 5);
  how.interpolation = npb::Interpolation::cubic;  // Catmull-Rom's weight at 1/4 is 111/128.
  GIVES(float, npb::remap(line(spike), line(map, 2), line(out), how), 13.875, 5);
  GIVES(float, npb::remap(line(spike), line(whole_place, 2), line(out)), 16);
  how.interpolation = npb::Interpolation::area;
  GIVES(float, npb::resize(line(spike), line(out), how), 4, 0);
  how.interpolation = npb::Interpolation::linear;
  how.antialias = true;  // The weights are 1, 3, 3 and 1 eighths.
  GIVES(float, npb::resize(line(spike), line(out), how), 0, 6, 2, 0);
}

void warps(npb::Runtime& runtime) {
  auto pixels = UPLOAD(Byte, 10, 20, 30, 40);
  const auto in = line(pixels);
  const double shift[2][3] = {{1, 0, 2}, {0, 1, 0}}, mirror[2][3] = {{-1, 0, 3}, {0, 1, 0}};
  const double tilt[3][3] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 1}};  // out(x) = in(x / (1 + x)).
  const double halves[3][3] = {{-2, 0, 6}, {0, 2, 0}, {0, 0, 2}};
  GIVES(Byte, npb::warp_affine(in, mirror, line(out)), 40, 30, 20, 10);
  GIVES(Byte, npb::warp_perspective(in, halves, line(out)), 40, 30, 20, 10);
  npb::Sampling how;
  how.interpolation = npb::Interpolation::linear;
  how.border = npb::Border::replicate;
  GIVES(float, npb::warp_perspective(in, tilt, line(out), how), 10, 15, 50 / 3., 17.5);
  GIVES(Byte, npb::warp_affine(in, shift, line(out), how), 10, 10, 10, 20);
  how.border = npb::Border::reflect;
  GIVES(Byte, npb::warp_affine(in, shift, line(out), how), 30, 20, 10, 20);
  how.border = npb::Border::wrap;
  GIVES(Byte, npb::warp_affine(in, shift, line(out), how), 30, 40, 10, 20);

  how.border = npb::Border::constant;
  how.fill = 5;
  auto affine = UPLOAD(float, 1, 0, -2, 0, 1, 0, /* singular: */ 0, 0, 0, 0, 0, 0);
  auto projective = UPLOAD(double, 2, 0, -2, 0, 2, 0, 0, 0, 2);
  auto report = runtime.allocate<npb::ShapeReport>(1);
  const npb::Matrices two = npb::matrices(affine, 2).reporting(report.data());
  const npb::Matrices one = npb::matrices(projective.data(), 1);
  GIVES(Byte, npb::warp_affine(in, two, npb::planes(npb::image(out, 3, 3, 1), 2, 3), how), 30, 40,
        5, 5, 5, 5);
  CHECK(report.download()[0].bad == 1 && report.download()[0].first == 1);
  GIVES(Byte, npb::warp_affine(in, npb::matrices(affine, 1), line(out)), 30, 40);
  GIVES(Byte, npb::warp_perspective(in, one, line(out), how), 20, 30, 40, 5);
  GIVES(Byte, npb::warp_perspective(in, one, line(out)), 20, 30, 40);
}

void colours(npb::Runtime& runtime) {
  auto pixels = UPLOAD(Byte, 200, 0, 0, 0, 0, 100), six = UPLOAD(Byte, 1, 2, 3, 4, 5, 6);
  const auto rgb = line(pixels, 3);
  const npb::PixelView<Byte> planar = npb::planar(npb::image(six, 2, 2, 1), 3);
  GIVES_WITHIN(0.05, float, npb::convert_color(rgb, line(out)), .299 * 200, .114 * 100);
  GIVES(Byte, npb::convert_color(npb::bgr(planar), line(out, 4)), 5, 3, 1, 255, 6, 4, 2, 255);
  GIVES(Byte, npb::convert_color(line(six, 3), npb::planar(out.data(), {2, 1}, 3)), 1, 4, 2, 5, 3,
        6);
  auto box = UPLOAD(npb::Rect, {1, 0, 5, 1});
  auto report = UPLOAD(npb::ShapeReport, {kept, kept});
  const auto last = npb::regions(planar, box.data(), 1).clipped().reporting(report.data());
  GIVES(Byte, npb::resize(last, line(out, 3)), 2, 4, 6);
  CHECK(report.download()[0].bad == 0);

  // One pixel, through the equations of BT.601 and BT.709.
  using Space = npb::ColorSpace;
  auto luma = UPLOAD(Byte, 120), cb = UPLOAD(Byte, 100), cr = UPLOAD(Byte, 160);
  auto pair = UPLOAD(Byte, 100, 160);
  const auto y = line(luma);
#define IS_RGB(view, ...) GIVES_WITHIN(1, Byte, npb::convert_color(view, line(out, 3)), __VA_ARGS__)
  IS_RGB(npb::nv12(y, pair, 2, Space::bt601), 172.2, 106.1, 64.6);
  IS_RGB(npb::nv12(y, pair.data(), 2, Space::bt709), 178.5, 110, 61.9);
  IS_RGB(npb::yuv420(y, cb, cr, 1, Space::bt601_full), 164.9, 106.8, 70.4);
  IS_RGB(npb::yuv420(y, cb.data(), cr.data(), 1, Space::bt709_full), 170.4, 110.3, 68);
  // Chroma is written as the mean of its pixels: of 94.3 and 178, and of 228 and 119.9.
  const auto written = npb::yuv420(line(pair), cb, cr, 1, Space::bt601_full);
  run(runtime, npb::convert_color(rgb, written));
  CHECK(close_to(pair, {59.8, 11.4}, 1) && close_to(cb, {136.1}, 1) && close_to(cr, {173.9}, 1));
  // Every space has this gray.
  luma.upload({113});
  pair.upload({128, 128});
  IS_RGB(npb::nv12(y, pair, 2), 113, 113, 113);
  IS_RGB(npb::nv12(y, pair.data(), 2), 113, 113, 113);
  IS_RGB(npb::yuv420(y, pair, pair, 1), 113, 113, 113);
  IS_RGB(npb::yuv420(y, pair.data(), pair.data(), 1), 113, 113, 113);
}

void arithmetic(npb::Runtime& runtime) {
  auto pixels = UPLOAD(Byte, 10, 20, 30, 40);
  const float array[2] = {2, 4};
  const npb::PerChannel three(1, 2, 3);
  CHECK(three[2] == 3 && three[3] == 0 && npb::PerChannel(5)[3] == 5 && npb::PerChannel()[0] == 0);
  GIVES(Byte, npb::add(line(pixels, 4), {1, 2, 3, 250}, line(out, 4)), 11, 22, 33, 255);
  GIVES(std::int16_t, npb::subtract(line(pixels, 2), {15, 1}, line(out, 2)), -5, 19, 15, 39);
  GIVES(std::uint16_t, npb::multiply(line(pixels, 2), array, line(out, 2)), 20, 80, 60, 160);
  GIVES(float, npb::divide(line(pixels, 2), array, line(out, 2)), 5, 5, 15, 10);
  GIVES(float, npb::normalize(line(pixels, 2), 10, {2, 5}, line(out, 2)), 0, 2, 10, 6);
  GIVES(Byte, npb::add(line(pixels), 1, line(out)), 11, 21, 31, 41);
  GIVES(Byte, npb::subtract(line(pixels), 15, line(out)), 0, 5, 15, 25);
  GIVES(Byte, npb::multiply(line(pixels), 7, line(out)), 70, 140, 210, 255);
  GIVES(Byte, npb::divide(line(pixels), 3, line(out)), 3, 7, 10, 13);
  GIVES(float, npb::normalize(line(pixels), 20, 10, line(out)), -1, 0, 1, 2);
}

void filters(npb::Runtime& runtime) {
  auto pixels = UPLOAD(float, 3, 6, 12, 24), spike = UPLOAD(float, 0, 0, 100, 0);
  auto taps = UPLOAD(float, 1, 10), ramp = UPLOAD(float, 0, 1, 2, 3, 4, 5, 6, 7, 8);
  auto mask = UPLOAD(Byte, 0, 1, 1);
  const auto in = line(pixels);
  npb::Filtering how;
  how.border = npb::Border::replicate;
  // The weights go as 1, e^-2 and e^-8.
  GIVES(float, npb::gaussian(line(spike), 0.5, line(out), how), .0264, 10.645, 78.657, 10.645);
  GIVES(float, npb::sobel(in, npb::Axis::x, line(out), how), 12, 36, 72, 48);
  GIVES(float, npb::erode(in, {3, 1}, line(out), how), 3, 3, 6, 12);
  GIVES(float, npb::dilate(in, {3, 1}, line(out), how), 6, 12, 24, 24);
  GIVES(float, npb::erode(in, line(mask), line(out), how), 3, 6, 12, 24);
  GIVES(float, npb::dilate(in, line(mask), line(out), how), 6, 12, 24, 24);
  how.anchor = npb::Point{0, 0};
  GIVES(float, npb::convolve(in, line(taps), line(out), how), 33, 36, 72, 144);
  how.anchor = npb::Point{1, 0};
  how.region = npb::Rect{1, 0, 3, 1};
  how.border = npb::Border::constant;
  how.fill = 9;
  how.isolated = false;
  GIVES(float, npb::box(in, {3, 1}, line(out), how), 7, 14, 15);
  how.isolated = true;
  GIVES(float, npb::box(in, {3, 1}, line(out), how), 9, 14, 15);
  how.region.reset();
  auto box = UPLOAD(npb::Rect, {0, 0, 3, 1});
  GIVES(float, npb::box(npb::regions(in, box, 1), {3, 1}, line(out), how), 6, 7, 9, 9);

  // With no Filtering, only pixels whose windows lie inside are checked.
  GIVES(float, npb::sobel(npb::image(ramp, 12, 3, 3), npb::Axis::y, npb::image(out, 12, 3, 3)), any,
        any, any, any, 24, any, any, any, any);
  GIVES(float, npb::gaussian(in, 0.1F, line(out)), 3, 6, 12, 24);
  GIVES(float, npb::box(in, {3, 1}, line(out)), any, 7, 14, any);
  GIVES(float, npb::convolve(in, line(taps), line(out)), 36, 72, 144, any);
  GIVES(float, npb::erode(in, {3, 1}, line(out)), any, 3, 6, any);
  GIVES(float, npb::dilate(in, {3, 1}, line(out)), any, 12, 24, any);
  GIVES(float, npb::erode(in, line(mask), line(out)), any, 6, 12, any);
  GIVES(float, npb::dilate(in, line(mask), line(out)), any, 12, 24, any);
}

void matching(npb::Runtime& runtime) {
  auto pixels = UPLOAD(Byte, 1, 0, 2, 3, 1), pattern = UPLOAD(Byte, 1, 2), zero = UPLOAD(Byte, 0);
  const auto area = line(pixels), wanted = line(pattern);
  npb::Matching how;
  how.overlap = npb::Overlap::valid;
  how.score = npb::Score::pearson;
  GIVES(float, npb::match_template(area, wanted, line(out), how), -1, 1, 1, -1);
  how.score = npb::Score::cosine;
  GIVES(float, npb::match_template(area, wanted, line(out), how), .4472, .8944, .9923, .7071);
  how.score = npb::Score::squared_distance;
  GIVES(float, npb::match_template(area, wanted, line(out), how), 4, 1, 2, 5);
  how.score = npb::Score::product;
  auto box = UPLOAD(npb::Rect, {1, 0, 3, 1});
  GIVES(float, npb::match_template(npb::regions(area, box, 1), wanted, line(out), how), 4, 8, NAN);
  how.overlap = npb::Overlap::same;
  GIVES(float, npb::match_template(area, wanted, line(out), how), 2, 1, 4, 8, 5);
  how.overlap = npb::Overlap::full;
  GIVES(float, npb::match_template(area, wanted, line(out), how), 2, 1, 4, 8, 5, 1);

  how.fit = npb::PeakFit::parabolic;  // Through 4, 8 and 5. The second peak is the 2.
  npb::Peak peak = RESULT(npb::Peak, npb::match_peak(area, wanted, out, how));
  CHECK(peak.x == 3 && peak.y == 0 && std::fabs(peak.dx - 1 / 14.) < 1e-4 && peak.dy == 0);
  CHECK(near(peak.score, 8) && near(peak.ratio, 4));
  how.fit = npb::PeakFit::gaussian;
  peak = RESULT(npb::Peak, npb::match_peak(area, wanted, out, how));
  CHECK(std::fabs(peak.dx - std::log(4 / 5.) / (2 * std::log(4 * 5 / 64.))) < 1e-4);

  // Every Matching gives this.
  GIVES(float, npb::match_template(line(zero), line(zero), line(out)), 0);
  CHECK(RESULT(npb::Peak, npb::match_peak(line(zero), line(zero), out)).score == 0);
}

}  // namespace

int main() { return run_parts({interpolations, warps, colours, arithmetic, filters, matching}); }
