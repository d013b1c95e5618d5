// A detector's pre-processing: a letterboxed tensor of a BGR frame for the first network, then a
// crop and two statistics of each box for the second. Boxes and their count lie on the device.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;
using Bytes = std::vector<std::uint8_t>;

constexpr int frame_width = 1280, frame_height = 720, pitch = 4096, capacity = 32;
constexpr NppiSize input_size{320, 320}, crop_size{48, 96};
constexpr int input_floats = 3 * input_size.width * input_size.height;
constexpr int crop_floats = 3 * crop_size.width * crop_size.height;
constexpr std::array<float, 3> offset{123.7F, 116.3F, 103.5F}, divisor{58.4F, 57.1F, 57.4F};
constexpr float bars = 114;

// Channel c of RGB.
double pixel(const Bytes& frame, int x, int y, int c) { return frame[y * pitch + 3 * x + 2 - c]; }

// Pixel (x, y) of `from`, stretched bilinearly to `to`.
double stretched(const Bytes& frame, npb::Rect from, NppiSize to, int x, int y, int c) {
  const double u = std::clamp((x + .5) * from.width / to.width - .5, 0., from.width - 1.);
  const double v = std::clamp((y + .5) * from.height / to.height - .5, 0., from.height - 1.);
  const int i = int(u), j = int(v);
  const auto at = [&](int a, int b) {
    return pixel(frame, from.x + std::min(a, from.width - 1), from.y + std::min(b, from.height - 1),
                 c);
  };
  const auto row = [&](int b) { return at(i, b) + (u - i) * (at(i + 1, b) - at(i, b)); };
  return row(j) + (v - j) * (row(j + 1) - row(j));
}

// Unlike std::max, it does not lose a NaN.
void worsen(double& worst, double error) {
  worst = std::isnan(error) ? INFINITY : std::max(worst, std::abs(error));
}

// The greatest error of a planar tensor that has `from` at `place`, and bars elsewhere.
double tensor_error(const float* tensor, NppiSize size, npb::Rect place, const Bytes& frame,
                    npb::Rect from) {
  double worst = 0;
  for (int c = 0; c < 3; ++c)
    for (int y = -place.y; y < size.height - place.y; ++y)
      for (int x = -place.x; x < size.width - place.x; ++x) {
        const bool inside = x >= 0 && y >= 0 && x < place.width && y < place.height;
        const double value =
            inside ? stretched(frame, from, {place.width, place.height}, x, y, c) : bars;
        worsen(worst, *tensor++ - (value - offset[c]) / divisor[c]);
      }
  return worst;
}

double statistics_error(const float* mean, const float* stddev, const Bytes& frame, npb::Rect box) {
  double worst = 0;
  for (int c = 0; c < 3; ++c) {
    double sum = 0, squares = 0;
    for (int y = box.y; y < box.y + box.height; ++y)
      for (int x = box.x; x < box.x + box.width; ++x) {
        sum += pixel(frame, x, y, c);
        squares += std::pow(pixel(frame, x, y, c), 2);
      }
    const double n = box.width * box.height, m = sum / n;
    worsen(worst, mean[2 - c] - m);  // Statistics are in the frame's order, BGR.
    worsen(worst, stddev[2 - c] - std::sqrt(squares / n - m * m));
  }
  return worst;
}

npb::Rect clip(npb::Rect r) {
  const int x = std::max(r.x, 0), y = std::max(r.y, 0);
  return {x, y, std::min(r.x + r.width, frame_width) - x,
          std::min(r.y + r.height, frame_height) - y};
}

int main() try {
  npb::Runtime runtime;
  auto pixels = runtime.allocate<std::uint8_t>(pitch * frame_height);
  auto input = runtime.allocate<float>(input_floats);
  auto boxes = runtime.allocate<npb::Rect>(capacity);
  auto count = runtime.allocate<int>(1);
  auto crops = runtime.allocate<float>(capacity * crop_floats);
  auto means = runtime.allocate<float>(capacity * 3);
  auto stddevs = runtime.allocate<float>(capacity * 3);
  auto report = runtime.allocate<npb::ShapeReport>(1);
  const auto frame = npb::image(pixels, pitch, {frame_width, frame_height}, 3);

  npb::Sampling letterbox;
  letterbox.letterbox = true;
  letterbox.fill = bars;
  const auto first_input = npb::planar(input, input_size, 3);
  npb::Batch batch;
  batch.add(npb::resize(npb::bgr(frame), first_input, letterbox));
  batch.add(npb::normalize(first_input, offset, divisor, first_input));
  const npb::Plan before_detector = runtime.plan(batch);

  const npb::Count found = npb::device_count(count, capacity);
  const auto objects = npb::regions(frame, boxes, found).clipped();
  const auto second_input = npb::planar(crops, crop_size, 3, found);
  batch.clear();
  batch.add(npb::resize(npb::bgr(objects.reporting(report.data())), second_input));
  batch.add(npb::normalize(second_input, offset, divisor, second_input));
  batch.add(npb::mean_stddev(objects, means.data(), stddevs.data()));
  const npb::Plan after_detector = runtime.plan(batch);

  std::mt19937 random(1);
  const auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
  bool ok = true;
  for (const int n : {7, capacity, 0, 19}) {
    Bytes picture(pitch * frame_height);
    for (int y = 0; y < frame_height; ++y)
      for (int x = 0; x < 3 * frame_width; ++x)
        picture[y * pitch + x] =
            70 + 40 * (x % 3) + 50 * std::sin(x * .004 + y * .02 + n) + between(0, 30);
    pixels.upload(picture);
    before_detector.launch(nullptr).wait();

    // These stand for the first network. Some overhang the frame.
    std::vector<npb::Rect> rects(capacity);
    for (int i = 0; i < n; ++i)
      rects[i] = {between(-20, frame_width - 10), between(-20, frame_height - 10), between(24, 300),
                  between(24, 300)};
    boxes.upload(rects);
    count.upload({n});
    after_detector.launch(nullptr).wait();

    const int height = input_size.width * frame_height / frame_width;
    const npb::Rect place{0, (input_size.height - height) / 2, input_size.width, height};
    const double input_error = tensor_error(input.download().data(), input_size, place, picture,
                                            {0, 0, frame_width, frame_height});
    const auto tensor = crops.download(), mean = means.download(), stddev = stddevs.download();
    double crop_error = 0, error = 0;
    for (int i = 0; i < n; ++i) {
      const npb::Rect box = clip(rects[i]);
      worsen(crop_error, tensor_error(&tensor[i * crop_floats], crop_size,
                                      {0, 0, crop_size.width, crop_size.height}, picture, box));
      worsen(error, statistics_error(&mean[3 * i], &stddev[3 * i], picture, box));
    }
    std::printf("%2d boxes: errors of input %.1e, crops %.1e, statistics %.1e\n", n, input_error,
                crop_error, error);
    ok &= input_error < 1e-3 && crop_error < 1e-3 && error < 1e-3 && report.download()[0].bad == 0;
  }
  std::printf("detector on the %s: %s\n", runtime.backend() == npb::Backend::gpu ? "GPU" : "CPU",
              ok ? "ok" : "WRONG");
  return !ok;
} catch (const std::exception& error) {
  std::fprintf(stderr, "detector: %s\n", error.what());
  return 2;
}
