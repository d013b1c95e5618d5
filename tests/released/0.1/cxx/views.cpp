// Every view, with shapes on the host and on the device.

#include <cstdint>
#include <numeric>

#include "../check.hpp"

namespace {

using Sums = std::vector<double>;

/// 0, 1, 2 and so on, which is also an image of 6 by 4.
npb::Buffer<float> ramp(npb::Runtime& runtime) {
  std::vector<float> values(24);
  std::iota(values.begin(), values.end(), 0.0F);
  return runtime.upload(values);
}

constexpr std::size_t pitch = 6 * sizeof(float);

template <class T>
Sums sums(npb::Runtime& runtime, const npb::View<T>& view, std::size_t count) {
  return RESULTS(double, count, npb::sum(view, out));
}

void signals(npb::Runtime& runtime) {
  npb::Buffer<float> x = ramp(runtime);
  const npb::Buffer<float>& constant = x;
  const npb::SignalView<float> whole = npb::signal(x);
  const npb::SignalView<const float> read_only = npb::signal(constant);
  CHECK(sums(runtime, whole, 1) == Sums{276});
  CHECK(sums(runtime, read_only, 1) == Sums{276});
  CHECK(sums(runtime, npb::signal(x.data() + 1, 3), 1) == Sums{6});

  npb::HostShapedView<float> rows = npb::rows(x.data(), 2, 3);
  CHECK(sums(runtime, rows, 2) == Sums{3, 12});
  rows = npb::rows(x.data(), 2, 3, 10);
  CHECK(sums(runtime, rows, 2) == Sums{3, 33});
  CHECK(sums(runtime, npb::rows(constant.data(), 2, 3, 1), 2) == Sums{3, 6});
  CHECK(sums(runtime, npb::rows(constant.data(), 2, 3, 0), 2) == Sums{3, 3});

  const npb::View<float> any = rows;
  const npb::HostShapedView<float> host_shaped = whole;
  CHECK(RESULTS(float, 2, max_value(any, out)) == std::vector<float>{2, 12});
  run(runtime, npb::fill(1, host_shaped));
  CHECK(sums(runtime, whole, 1) == Sums{24});
}

void images(npb::Runtime& runtime) {
  npb::Buffer<float> x = ramp(runtime);
  const npb::ImageView<float> picture = npb::image(x.data(), pitch, 6, 4);
  const npb::Rect rect{1, 2, 2, 1};
  CHECK(sums(runtime, picture, 1) == Sums{276});
  CHECK(sums(runtime, picture.region(rect), 1) == Sums{27});
  CHECK(sums(runtime, picture.region(NppiRect{0, 0, 2, 2}).region({1, 1, 1, 1}), 1) == Sums{7});
  CHECK(sums(runtime, npb::image(x.data(), pitch, 2, 1, 3), 3) == Sums{3, 5, 7});
  CHECK(sums(runtime, npb::image(x.data(), pitch, 1, 2, 4), 4) == Sums{6, 8, 10, 12});

  const npb::ImageView<float> two = npb::planes(picture.region({0, 0, 2, 2}), 2, 2 * pitch);
  CHECK(sums(runtime, two, 2) == Sums{14, 62});
  CHECK(sums(runtime, two.region({1, 0, 1, 2}), 2) == Sums{8, 32});

  const auto flags = runtime.upload<std::uint8_t>({0, 9, 0, 1, 1, 0, 0, 0});
  const auto mask = npb::image(flags.data(), 2, 2, 2);
  const auto corner = picture.region({0, 0, 2, 2}).masked(mask);
  CHECK(sums(runtime, corner, 1) == Sums{8});
  CHECK(sums(runtime, corner.region({0, 1, 2, 1}), 1) == Sums{7});
  CHECK(sums(runtime, npb::planes(corner, 2, 2 * pitch), 2) == Sums{8, 32});
  CHECK(sums(runtime, two.masked(mask), 2) == Sums{8, 32});
  CHECK(sums(runtime, two.masked(npb::planes(mask, 2, 4)), 2) == Sums{8, 12});

  run(runtime, npb::fill(0, npb::image(x.data(), pitch, 2, 4, 2)));
  CHECK(sums(runtime, picture, 1) == Sums{108});
}

template <class Integer>
void expect_device_shapes(npb::Runtime& runtime) {
  const npb::Buffer<float> x = ramp(runtime);
  const auto whole = npb::signal(x);
  const auto edges = runtime.upload<Integer>({0, 3, 3, 5});
  const auto lengths = runtime.upload<Integer>({2, 1, 3});
  const auto two = runtime.upload<Integer>({2});
  const npb::Count three = 3, counted = npb::device_count(two.data(), 3);

  const npb::DeviceShapedView<const float> ragged = npb::segments(whole, edges.data(), 3);
  CHECK(sums(runtime, ragged, 3) == Sums{3, 0, 7});
  CHECK(sums(runtime, npb::segments(whole, edges.data(), counted), 3) == Sums{3, 0, 0});
  CHECK(sums(runtime, npb::windows(whole, edges.data(), 2, three), 3) == Sums{1, 7, 7});
  CHECK(sums(runtime, npb::windows(whole, edges.data(), 2, counted), 3) == Sums{1, 7, 0});
  CHECK(sums(runtime, npb::windows(whole, edges.data(), lengths.data(), 3), 3) == Sums{1, 3, 12});
  CHECK(RESULTS(double, 3, npb::dot(ragged, ragged, out)) == Sums{5, 0, 25});

  const auto rects = runtime.upload<npb::Rect>({{0, 0, 2, 2}, {5, 3, 1, 1}, {5, 3, 2, 1}});
  const auto picture = npb::image(x.data(), pitch, 6, 4);
  CHECK(sums(runtime, npb::regions(picture, rects.data(), counted), 3) == Sums{14, 23, 0});
}

void device_shapes(npb::Runtime& runtime) {
  expect_device_shapes<std::int32_t>(runtime);
  expect_device_shapes<std::uint32_t>(runtime);
  expect_device_shapes<std::int64_t>(runtime);
  expect_device_shapes<std::size_t>(runtime);
}

void reports(npb::Runtime& runtime) {
  const npb::Buffer<float> x = ramp(runtime);
  const auto rects = runtime.upload<npb::Rect>({{0, 0, 2, 2}, {5, 3, 2, 1}});
  const auto flags = runtime.upload(std::vector<std::uint8_t>(24, 1));
  const auto picture = npb::image(x.data(), pitch, 6, 4).masked(npb::image(flags.data(), 6, 6, 4));
  auto report = runtime.allocate<npb::ShapeReport>(1);
  const auto boxes = npb::regions(picture, rects.data(), rects.size()).reporting(report.data());
  CHECK(sums(runtime, boxes, 2) == Sums{14, 0});
  const npb::ShapeReport met = report.download()[0];
  CHECK(met.bad == 1 && met.first == 1);

  const auto starts = runtime.upload<std::int64_t>({22});
  const auto lengths = runtime.upload<int>({2});
  const auto last = npb::windows(npb::signal(x), starts.data(), lengths.data(), 1);
  CHECK(sums(runtime, last.reporting(report.data()), 1) == Sums{45});
  CHECK(report.download()[0].bad == 0 && report.download()[0].first == -1);
}

}  // namespace

int main() { return run_parts({signals, images, device_shapes, reports}); }
