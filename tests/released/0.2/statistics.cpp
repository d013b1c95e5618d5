// Labels, quantiles, values for each item, and views of columns, finite values and Buffers.

#include <complex>

#include "check.hpp"

static_assert(npb::limits::max_label_pixels >= INT32_MAX &&
              npb::limits::max_written_regions >= 1 << 17);

namespace {

void views(npb::Runtime& runtime) {
  auto x = UPLOAD(float, 1, 2, 4, 8, 16, 32), holes = UPLOAD(float, 1, NAN, 3, INFINITY);
  auto starts = UPLOAD(int, 0, 1, 4), lengths = UPLOAD(int, 2, 3);
  const auto all = npb::signal(x, 6);
  const npb::Rect corner{1, 1, 2, 1};
#define SUMS(view, ...) GIVES(float, npb::sum(view, out.data()), __VA_ARGS__)
  SUMS(npb::columns(x.data(), 3, 2), 9, 18, 36);
  SUMS(npb::columns(x.data(), 2, 2, 3), 9, 18);
  SUMS(npb::columns(x, 2, 3), 21, 42);
  SUMS(npb::rows(x, 2, 2, 3), 3, 24);
  SUMS(npb::image(x.data(), 8, {1, 2}, 2), 5, 10);
  SUMS(npb::image(x.data(), 12, corner), 48);
  SUMS(npb::image(x, 12, corner, 1), 48);
  SUMS(npb::image(x.data() + 3, static_cast<std::size_t>(-12), 1, 2), 9);
  SUMS(npb::image(x, 0, 2, 3), 9);
  SUMS(npb::segments(all, starts, 2), 1, 14);
  SUMS(npb::windows(all, starts, lengths, 2), 3, 14);
  SUMS(npb::windows(all, starts, lengths.data(), 2), 3, 14);
  SUMS(npb::windows(all, starts, 2, 3), 3, 6, 48);

  const npb::View<float> view = npb::signal(holes);
  const npb::SignalView<float> signal = npb::signal(holes).finite();
  const npb::HostShapedView<float> rows = npb::rows(holes, 2, 2).finite();
  const npb::ImageView<float> image = line(holes, 2).finite();
  const npb::DeviceShapedView<float> parts = npb::segments(npb::signal(holes), starts, 2).finite();
  SUMS(view.finite(), 4);
  SUMS(rows, 1, 3);
  SUMS(parts, 1, 3);
  GIVES(int, npb::count(image, out.data()), 2, 0);
  GIVES(std::int64_t, npb::count(signal, out.data()), 2);
}

void ranks_and_labels(npb::Runtime& runtime) {
  auto x = UPLOAD(float, 4, 8, 5, 1, 2, NAN);
  auto q = UPLOAD(double, 0.25, 1);
  GIVES(float, npb::median(npb::rows(x, 2, 3), out.data()), 5, 1.5);
  GIVES(double, npb::quantile(npb::signal(x), 0.875, out.data()), 6.5);
  GIVES(float, npb::quantile(npb::rows(x, 2, 3), npb::per_item(q), out.data()), 4.5, 2);
  // The parabola through 4, 8 and 5 is 8 + t / 2 - 7 t^2 / 2.
  GIVES(double, npb::parabolic_peak(npb::signal(x, 4), out.data(), out.data() + 1), 8 + 1 / 56.,
        1 + 1 / 14.);

  auto marks = UPLOAD(Byte, 0, 1, 1, 2, 1, 9);
  auto report = runtime.allocate<npb::ShapeReport>(1);
  const auto cells = npb::labels(npb::image(x, 12, 3, 2), npb::image(marks, 3, 3, 2), 3);
  SUMS(cells.reporting(report.data()), 15, 1, 0);
  CHECK(report.download()[0].bad == 1 && report.download()[0].first == 5);
  GIVES(float, npb::centroid(cells, out.data(), out.data() + 3), 4 / 3., 0, NAN, 1 / 3., 1, NAN);
  const auto boxes = RESULTS(npb::Rect, 3, npb::bounding_box(cells, out));
  CHECK(boxes[0].x == 1 && boxes[0].y == 0 && boxes[0].width == 2 && boxes[0].height == 2);
}

void per_item(npb::Runtime& runtime) {
  auto values = UPLOAD(float, 6, 8), scalars = UPLOAD(float, 2, 16);
  const auto x = npb::rows(values, 2, 1);
  const npb::PerItem<float> own = npb::per_item(scalars.data());
#define EACH(name, a, b, ...) GIVES(float, npb::name(__VA_ARGS__, npb::rows(out, 2, 1)), a, b)
  EACH(add, 8, 24, x, own);
  EACH(subtract, 4, -8, x, own);
  EACH(subtract, -4, 8, own, x);
  EACH(multiply, 12, 128, x, own);
  EACH(divide, 3, 0.5, x, own);
  EACH(divide, 1 / 3., 2, own, x);
  EACH(add_product, kept + 12, kept + 128, x, own);
  EACH(normalize, 2, -4, x, own, 2);
  EACH(clamp_below, 6, 16, x, own);
  EACH(clamp_above, 2, 8, x, own);
  EACH(replace_below, 6, 0, x, own, 0);
  EACH(replace_above, 6, 16, x, 7, own);
  EACH(replace_outside, 2, 16, x, 7, own, 7, own);
  EACH(fill, 2, 16, own);
  GIVES(int, npb::count_in_range(x, own, 20, out.data()), 1, 0);
  GIVES(int, npb::histogram(x, -4, own, 2, out.data()), 0, 0, 0, 1);
}

// Each job works in place, on what the last one left in a segment of one element.
void elementwise_on_device_shapes(npb::Runtime& runtime) {
  auto values = UPLOAD(float, kept, 0), twos = UPLOAD(float, 2, 2);
  auto complex = UPLOAD(std::complex<float>, {0, 0}, {3, 4});
  auto integers = UPLOAD(int, 0, -9), offsets = UPLOAD(int, 1, 2);
  const auto part = [&](auto& buffer) { return npb::segments(npb::signal(buffer), offsets, 1); };
  const auto x = part(values), two = part(twos);
  const auto z = part(complex);
  const auto is = [&](double expected, const npb::Job& job) {
    run(runtime, job);
    return close_to(values, {kept, expected});
  };
  CHECK(is(3, npb::fill(3, x)) && is(5, npb::add(x, two, x)) && is(9, npb::add(x, 4, x)));
  CHECK(is(3, npb::sqrt(x, x)) && is(9, npb::square(x, x)) && is(7, npb::subtract(x, two, x)));
  CHECK(is(6, npb::subtract(x, 1, x)) && is(-4, npb::subtract(2, x, x)) && is(4, npb::abs(x, x)));
  CHECK(is(8, npb::multiply(x, two, x)) && is(24, npb::multiply(x, 3, x)));
  CHECK(is(12, npb::divide(x, two, x)) && is(3, npb::divide(x, 4, x)));
  CHECK(is(5, npb::divide(15, x, x)) && is(9, npb::add_product(two, two, x)));
  CHECK(is(15, npb::add_product(two, 3, x)) && is(1, npb::normalize(x, 5, 10, x)));
  CHECK(is(2.71828, npb::exp(x, x)) && is(1, npb::log(x, x)) && is(2, npb::maximum(x, two, x)));
  CHECK(is(6, npb::clamp_below(x, 6, x)) && is(4, npb::clamp_above(x, 4, x)));
  CHECK(is(2, npb::minimum(x, two, x)) && is(8, npb::replace_below(x, 3, 8, x)));
  CHECK(is(1, npb::replace_above(x, 7, 1, x)) && is(6, npb::replace_outside(x, 2, 6, 3, 7, x)));
  CHECK(is(2, npb::copy(two, x)) && is(-9, npb::convert(part(integers), x)));
  CHECK(is(25, npb::power(z, x)) && is(5, npb::magnitude(z, x)));
  CHECK(is(5, npb::multiply_conjugate(z, z, z)) && is(25, npb::magnitude(z, x)));

  // The second window overlaps the first, and so is skipped.
  auto starts = UPLOAD(int, 0, 1);
  auto report = runtime.allocate<npb::ShapeReport>(1);
  GIVES(float, npb::fill(1, npb::windows(npb::signal(out), starts, 2, 2).reporting(report.data())),
        1, 1, kept);
  CHECK(report.download()[0].bad == 1 && report.download()[0].first == 1);
}

}  // namespace

int main() { return run_parts({views, ranks_and_labels, per_item, elementwise_on_device_shapes}); }
